import { paintGrid, paintScale } from "./grid.ts";
import { type Brush, type Figure, type Grip, LAYERS, type Overlay, type Part } from "./painter.ts";
import { PAINTERS } from "./registry.ts";
import { namedColor, nthColor } from "./theme.ts";

/** A run's whole drawing. */
export interface Picture {
  /** What the "Look inside" menu offers. */
  readonly overlays: readonly Overlay[];
  readonly grips: readonly Grip[];
  /** Draws the moment that lies `share` of the way between two frames. */
  paint(brush: Brush, from: Float32Array, to: Float32Array, share: number): void;
}

export function createPicture(figures: readonly Figure[]): Picture {
  const placed = place(figures);
  const parts = new Map(placed.map(({ part }) => [part.id, part]));
  const shown = placed.flatMap(({ part, painter }) =>
    painter && part.shape.visible !== false ? [{ part, painter }] : [],
  );
  const drawings = shown.map(({ part, painter }) => painter.prepare(part, parts));
  const overlays = shown.flatMap(({ part, painter }) => painter.overlays?.(part.shape) ?? []);
  return {
    overlays: [...new Map(overlays.map((overlay) => [overlay.name, overlay])).values()],
    grips: shown.flatMap(({ part, painter }) => painter.grip?.(part) ?? []),
    paint(brush, from, to, share) {
      for (const { part, painter, offset } of placed) {
        const end = offset + part.values.length;
        const [before, after] = [from.subarray(offset, end), to.subarray(offset, end)];
        const smooth = painter?.continuous?.(before, after) ?? true;
        blend(part.values, before, after, smooth ? share : Math.floor(share));
      }
      const { context, viewport } = brush;
      viewport.useScreen(context);
      context.clearRect(0, 0, viewport.width, viewport.height);
      viewport.useWorld(context);
      context.lineJoin = "round";
      context.lineCap = "round";
      const layers = LAYERS.flatMap((layer) => drawings.flatMap((drawing) => drawing[layer] ?? []));
      for (const draw of [paintGrid, ...layers, paintScale]) {
        context.save();
        draw(brush);
        context.restore();
      }
    },
  };
}

/** Gives each figure its place among a frame's channels, and each moving body the next colour of the palette. */
function place(figures: readonly Figure[]) {
  let channels = 0;
  let colors = 0;
  return figures.map(({ id, type, shape, channels: count }) => {
    const moves = "static" in shape && !shape.static;
    const color = shape.color ? namedColor(shape.color) : nthColor(moves ? colors++ : colors);
    const part: Part = { id, type, shape, color, values: new Float32Array(count) };
    channels += count;
    return { part, painter: PAINTERS[type], offset: channels - count };
  });
}

/** NaN marks a channel that is not in use, so it never spreads to the other frame's value. */
function blend(out: Float32Array, from: Float32Array, to: Float32Array, share: number): void {
  from.forEach((start, channel) => {
    const end = to[channel] ?? start;
    const between = start + (end - start) * share;
    out[channel] = Number.isNaN(between) ? (share < 1 ? start : end) : between;
  });
}
