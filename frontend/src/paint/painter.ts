import type { Theme } from "./theme.ts";
import type { Point, Viewport } from "./viewport.ts";

/** What any part's shape may say. Each painter adds its own fields. */
export interface Shape {
  readonly label?: string;
  readonly color?: string;
  readonly visible?: boolean;
}

/** A part as the server describes it, once for each run. */
export interface Figure {
  readonly id: string;
  readonly type: string;
  readonly shape: Shape;
  readonly channels: number;
}

/** A figure ready to be drawn. */
export interface Part<S extends Shape = Shape> {
  readonly id: string;
  readonly type: string;
  readonly shape: S;
  /** The lesson's colour for it, else one from the palette. */
  readonly color: string;
  /** Its channels at the moment being drawn. */
  readonly values: Float32Array;
}

/** Everything that a painter draws with. The context is in metres, and is restored after each call. */
export interface Brush {
  readonly context: CanvasRenderingContext2D;
  readonly viewport: Viewport;
  readonly theme: Theme;
  /** The overlays that are switched on. */
  readonly overlays: ReadonlySet<string>;
  /** Simulated seconds since the run began. */
  readonly time: number;
  /** True if the reader asked for no decorative motion. */
  readonly calm: boolean;
}

/** From back to front. */
export const LAYERS = ["ground", "trails", "bodies", "links", "overlays", "labels"] as const;
export type Layer = (typeof LAYERS)[number];

/** What one part draws in each layer. */
export type Drawing = Partial<Record<Layer, (brush: Brush) => void>>;

/** An entry of the "Look inside" menu. */
export interface Overlay {
  readonly name: string;
  readonly label: string;
  /** True if it draws channels that the server fills only on request. */
  readonly detail?: boolean;
}

/** Draws one type of part. */
export interface Painter<S extends Shape = Shape> {
  /** Called once for each run, so the drawing may keep paths and history. */
  prepare(part: Part<S>, parts: ReadonlyMap<string, Part>): Drawing;
  overlays?(shape: S): readonly Overlay[];
  /** False if the two frames have nothing between them, as across a teleport. The earlier one is then drawn. */
  continuous?(from: Float32Array, to: Float32Array): boolean;
  /** Where a student may take hold of the part, if at all. */
  grip?(part: Part<S>): Grip | undefined;
}

/** A body that can be dragged. */
export interface Grip {
  readonly id: string;
  readonly label: string;
  /** The radius that bounds it, in metres. */
  readonly reach: number;
  /** Its outline in its own coordinates. */
  readonly outline: Path2D;
  centre(): Point;
  angle(): number;
}
