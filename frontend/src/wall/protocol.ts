// The messages of the wall's socket, as docs/live-protocol.md describes them.
import type { Bounds } from "../paint/viewport.ts";
import type { Start, State } from "../stage/protocol.ts";

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly present: boolean;
}

export interface Screen {
  readonly student: number;
  readonly series: number;
  readonly lesson: string;
  readonly step: string;
  readonly view: Bounds;
  readonly start: Start;
}

export interface Glimpse {
  readonly student: number;
  readonly series: number;
  readonly status: State["status"] | "away" | "showing";
  readonly frame: string;
}

export type Incoming =
  | { type: "roll"; members: readonly Member[] }
  | ({ type: "screen" } & Screen)
  | ({ type: "glimpse" } & Glimpse)
  | { type: "closed"; message: string }
  | { type: "pong" };
