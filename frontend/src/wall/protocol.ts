// The messages of the wall's socket, as docs/live-protocol.md describes them.
import type { Bounds } from "../paint/viewport.ts";
import type { Start, State } from "../stage/protocol.ts";

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly present: boolean;
}

export interface TileScene {
  readonly student: number;
  readonly series: number;
  readonly lesson: string;
  readonly step: string;
  readonly view: Bounds;
  readonly start: Start;
}

export interface TileFrame {
  readonly student: number;
  readonly series: number;
  readonly status: State["status"] | "away" | "showing";
  readonly frame: string;
}

export type Incoming =
  | { type: "members"; members: readonly Member[] }
  | ({ type: "tile-scene" } & TileScene)
  | ({ type: "tile-frame" } & TileFrame)
  | { type: "closed"; message: string }
  | { type: "pong" };
