import type { Theme } from "./theme.ts";
import type { Trail } from "./trail.ts";
import type { Point, Viewport } from "./viewport.ts";

/** What any part's shape may say. Each painter adds its own fields. */
export interface Shape {
  readonly label?: string;
  readonly color?: string;
  readonly visible?: boolean;
}

/** A part as the server describes it, once for each run. */
export interface PartDrawing {
  readonly id: string;
  readonly type: string;
  readonly shape: Shape;
  readonly channels: number;
}

/** A part ready to be drawn. */
export interface Part<S extends Shape = Shape> {
  readonly id: string;
  readonly type: string;
  readonly shape: S;
  /** The lesson's colour for it, else one from the palette. */
  readonly color: string;
  /** Its channels at the moment being drawn. */
  readonly values: Float32Array;
  /** Its channels in the frames on either side of that moment. */
  readonly earlier: Float32Array;
  readonly later: Float32Array;
}

/** Every part of the scene by id, in the order that the server sent them. */
export type Parts = ReadonlyMap<string, Part>;

/** Everything that a painter draws with. The context is in metres, and is restored after each call. */
export interface Renderer {
  readonly context: CanvasRenderingContext2D;
  readonly viewport: Viewport;
  readonly theme: Theme;
  /** The overlays that are switched on. */
  readonly overlays: ReadonlySet<string>;
  /** Simulated seconds since the run began. */
  readonly time: number;
  /** True if the reader asked for no decorative motion. */
  readonly reducedMotion: boolean;
}

/** From back to front. A hidden part draws only in `underlays` and `overlays`. */
export const LAYERS = ["ground", "mouths", "underlays", "cords", "bodies", "links", "overlays"] as const;
export type Layer = (typeof LAYERS)[number];

/** What one part draws in each layer. */
export interface PartLayers extends Partial<Record<Layer, (renderer: Renderer) => void>> {
  /** Within a layer, a higher one is drawn in front. The default is 0. */
  readonly height?: number;
  /** Where the part's label belongs, if anywhere at present. */
  labelAnchor?(renderer: Renderer): LabelAnchor | undefined;
  /** Notes the present moment for whatever it draws of its past. `pixel` is the finest detail to keep, in metres. */
  remember?(pixel: number): void;
  /** Its trail, if one is shown while these overlays are on. */
  trail?(overlays: ReadonlySet<string>): Trail | undefined;
  /** Whether the part rests on this point, so that text had better lie elsewhere. */
  covers?(point: Point): boolean;
  /** Text that the overlays add. */
  notes?(renderer: Renderer): readonly Label[];
}

/** Something to write beside. */
export interface LabelAnchor {
  readonly at: Point;
  /** Half the width and height of what the text must leave uncovered, in metres. */
  readonly clear?: Point;
  /** The direction in which the text had best lie. The default is up. */
  readonly towards?: Point;
}

export interface Label extends LabelAnchor {
  readonly text: string;
  readonly color?: string;
  /** For one of a crowd: what to write if the text finds no free place. If this finds none either, it is left out. */
  readonly brief?: string;
  /** The points of the world at which a place is not free. */
  avoids?(point: Point): boolean;
}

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
  prepare(part: Part<S>, parts: Parts): PartLayers;
  overlays?(shape: S): readonly Overlay[];
  /** True for a channel that has no values between those of two frames, such as a count. */
  discrete?(channel: number): boolean;
  /** The values to blend towards, where the later frame's would make a streak, as across a teleport. */
  destination?(part: Part<S>, parts: Parts): Float32Array;
  /** Where a student may take hold of the part, if at all. */
  dragTarget?(part: Part<S>): DragTarget | undefined;
}

/** A body that can be dragged. */
export interface DragTarget {
  readonly id: string;
  readonly label: string;
  /** The radius that bounds it, in metres. */
  readonly reach: number;
  /** Its outline in its own coordinates. */
  readonly outline: Path2D;
  centre(): Point;
  angle(): number;
}
