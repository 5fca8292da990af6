// The messages of the live socket, as docs/live-protocol.md describes them.
import type { PartDrawing } from "../paint/painter.ts";
import type { Bounds, Point } from "../paint/viewport.ts";

export const TICKS_PER_SECOND = 60;

/** "1.25 s" */
export function seconds(tick: number): string {
  return `${(tick / TICKS_PER_SECOND).toFixed(2)} s`;
}

export interface PlacedPart {
  readonly type: string;
  /** A line's points, or else the centre alone. */
  readonly points: readonly Point[];
  readonly degrees: number;
  readonly radius: number;
}

export interface Build {
  readonly parts: readonly PlacedPart[];
}

export type Setting = number | string | boolean | Point | Build;

interface Named {
  readonly id: string;
  readonly label: string;
}
export interface Slider extends Named {
  readonly kind: "slider";
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly unit: string;
}
export interface Choice extends Named {
  readonly kind: "choice";
  readonly options: readonly string[];
}
export interface Switch extends Named {
  readonly kind: "switch";
  readonly hold: boolean;
  readonly key: string;
}
export interface Handle extends Named {
  readonly kind: "handle";
  readonly within: Bounds;
}
export interface Typed extends Named {
  readonly kind: "formula";
  readonly arguments: readonly string[];
}
/** What a kit holds of one type of part. */
export interface Stock {
  readonly type: string;
  /** For portals, the number of pairs. */
  readonly count: number;
  /** The least and greatest length of a line, or radius. */
  readonly size: readonly [number, number];
  /** A plank's thickness, or a portal's mouth. */
  readonly width: number;
}

export interface Kit extends Named {
  readonly kind: "kit";
  readonly within: Bounds;
  readonly stock: readonly Stock[];
  readonly initial: Build;
}

/** How many parts of the saved build the kit no longer takes, and the student's spare builds. */
export interface SavedBuild {
  readonly lost: number;
  readonly spares: readonly Build[];
}

export type Control = Slider | Choice | Switch | Handle | Typed | Kit;

export interface Scene {
  readonly run: string;
  readonly description: string;
  readonly view: Bounds;
  readonly overlays: readonly string[];
  readonly controls: readonly Control[];
}

export interface Start {
  readonly attempt: string;
  readonly partDrawings: readonly PartDrawing[];
  readonly channels: number;
}

export interface Readout extends Named {
  readonly unit: string;
  readonly plot: boolean;
  /** True for the scene's score, whose `best` is the student's highest, once they have one. */
  readonly score: boolean;
  readonly best: number | null;
  readonly channel: number;
}

export interface Goal {
  readonly id: string;
  /** Sanitised by the server. */
  readonly html: string;
  /** The same as plain words. */
  readonly text: string;
  readonly optional: boolean;
  readonly status:
    | "open"
    | "ruled-out"
    | "checking"
    | "failed-trial"
    | "unchecked"
    | "saving"
    | "unsaved"
    | "done"
    | "assisted";
  /** Why it is ruled out, or the numbers of the trial that failed. */
  readonly note: string;
  /** The channel that holds how much of its time it has been held, from 0 to 1. */
  readonly channel: number;
}

export interface State {
  readonly status: "held" | "class-paused" | "ready" | "waiting" | "playing" | "paused" | "ended";
  readonly slow: boolean;
  readonly showing: boolean;
  readonly goals: readonly Goal[];
  readonly readouts: readonly Readout[];
  readonly warnings: readonly string[];
  readonly fault: string;
}

/** The server's view of a typed formula. */
export interface Feedback {
  readonly control: string;
  readonly text: string;
  readonly tex: string;
  readonly advice: string;
  readonly error: string;
  readonly offset: number;
}

/** A preview's attempt in the form of a scene's `solution`, and how many of the scene's goals that meets. */
export interface AsSolution {
  readonly solution: Record<string, unknown>;
  readonly met: number;
  readonly goals: number;
}

export type Incoming =
  | ({ type: "saved-build" } & SavedBuild)
  | ({ type: "as-solution" } & AsSolution)
  | ({ type: "scene" } & Scene)
  | ({ type: "start" } & Start)
  | ({ type: "state" } & State)
  | ({ type: "feedback" } & Feedback)
  | { type: "settings"; values: Record<string, Setting> }
  | { type: "past-frames"; attempt: string; frames: readonly string[] }
  | { type: "refused"; message: string }
  | { type: "closed"; message: string }
  | { type: "pong" };

export type Outgoing =
  | { type: "open"; lesson: string; step: string; preview: string; resume: string }
  | { type: "play" | "pause" | "step" | "reset" | "show" | "past-frames" | "as-solution" | "leave" | "ping" }
  | { type: "slow" | "detail" | "hidden"; on: boolean }
  | { type: "set"; control: string; value: Setting }
  | { type: "keep-spare"; index: number; value: Build }
  | { type: "preview"; control: string; text: string }
  | { type: "move"; to: Point }
  | { type: "drag"; part: string; to: Point }
  | { type: "release"; part: string };

export interface Timed<Message> {
  readonly tick: number;
  readonly message: Message;
}

/** A moment of a replay that is worth going to. */
export interface Mark {
  readonly tick: number;
  readonly kind: "success" | "failure" | "point" | "comment";
  readonly text: string;
}

/** A whole replay. */
export interface ReplayData {
  readonly scene: Scene;
  readonly start: Start;
  readonly frames: readonly string[];
  readonly states: readonly Timed<State>[];
  readonly settings: readonly Timed<{ readonly values: Record<string, Setting> }>[];
  readonly feedback: readonly Feedback[];
  readonly marks: readonly Mark[];
  readonly passed: boolean;
  readonly faithful: boolean;
  readonly olderEngine: boolean;
}

export interface Frame {
  readonly tick: number;
  readonly values: Float32Array;
}

const HEADER_BYTES = 8;

/** A message's frames. Each names the channels that changed; the others keep their values from the frame before. */
export function decodeFrames(bytes: ArrayBuffer, before: Float32Array): [Frame, ...Frame[]] {
  const data = new DataView(bytes);
  let values = before;
  let next = 0;
  const read = (): Frame => {
    const start = next;
    values = values.slice();
    next += HEADER_BYTES + Math.ceil(values.length / 8);
    for (let channel = 0; channel < values.length; channel++) {
      if (data.getUint8(start + HEADER_BYTES + (channel >> 3)) & (1 << (channel & 7))) {
        values[channel] = data.getFloat32(next, true);
        next += 4;
      }
    }
    return { tick: data.getUint32(start, true), values };
  };
  const frames: [Frame, ...Frame[]] = [read()];
  while (next < data.byteLength) frames.push(read());
  return frames;
}

/** How many of its socket's requests the run had taken when it made the frame. */
export function requestsTaken(bytes: ArrayBuffer): number {
  return new DataView(bytes).getUint32(4, true);
}

/** As `decodeFrames`, for one frame that came as Base64 inside JSON. */
export function decodeText(text: string, before: Float32Array): Frame {
  return decodeFrames(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer, before)[0];
}

/** A whole series, each of whose frames follows from the one before. */
export function decodeSeries(texts: readonly string[], channels: number): Frame[] {
  const frames: Frame[] = [];
  for (const text of texts) frames.push(decodeText(text, frames.at(-1)?.values ?? new Float32Array(channels)));
  return frames;
}
