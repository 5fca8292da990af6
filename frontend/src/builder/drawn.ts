import { pointIn } from "../paint/vector.ts";
import type { Point } from "../paint/viewport.ts";
import type { Run } from "../stage/run.ts";
import type { Geometry } from "./item.ts";

/** The fields of any part's shape that say where it is. */
interface PlacedShape extends Geometry {
  readonly anchors?: readonly Point[];
  readonly controls?: readonly Point[];
  readonly strokes?: readonly (readonly Point[])[];
  readonly static?: boolean;
  readonly bodies?: readonly string[];
  readonly visible?: boolean;
}

/** A part as the server built it, with every expression worked out. */
export interface Drawn extends Geometry {
  readonly type: string;
  readonly visible: boolean;
  /** A link's two ends, or a formula's curve. */
  readonly strokes?: readonly (readonly Point[])[];
}

/** Where each part of the run stood at its start. */
export function drawnParts({ partDrawings, history }: Run): Map<string, Drawn> {
  const values = history.frames[0]?.values ?? new Float32Array();
  const drawn = new Map<string, Drawn>();
  // Channels are floats, which would show as 0.30000001192.
  const point = (channel: number) => pointIn(values, channel)?.map((x) => Number(x.toFixed(5))) as Point | undefined;
  let channel = 0;
  for (const { id, type, channels, shape: plain } of partDrawings) {
    const shape: PlacedShape = plain;
    const isBody = shape.static !== undefined;
    const ends = shape.bodies && [point(channel), point(channel + 2)].filter((end) => end !== undefined);
    drawn.set(id, {
      type,
      visible: shape.visible !== false,
      at: isBody || type === "arrow" ? point(channel) : shape.at,
      angle: isBody ? values[channel + 2] : shape.angle,
      size: shape.size,
      radius: shape.radius,
      width: shape.width,
      points: shape.anchors ?? shape.controls ?? shape.points,
      strokes: ends?.length ? [ends] : shape.strokes,
    });
    channel += channels;
  }
  return drawn;
}
