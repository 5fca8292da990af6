import { paintGrid, paintScale } from "./grid.ts";
import { LabelWriter } from "./labels.ts";
import { OVERLAYS } from "./overlays.ts";
import {
  type DragTarget,
  LAYERS,
  type Layer,
  type Overlay,
  type Painter,
  type Part,
  type PartDrawing,
  type PartLayers,
  type Parts,
  type Renderer,
} from "./painter.ts";
import { withSavedContext } from "./primitives.ts";
import { painterFor } from "./registry.ts";
import { namedColor, nthColor } from "./theme.ts";
import type { Trail } from "./trail.ts";
import type { Point } from "./viewport.ts";

/** A run's whole drawing. */
export interface SceneDrawing {
  /** What the "Look inside" menu offers. */
  readonly overlays: readonly Overlay[];
  readonly dragTargets: readonly DragTarget[];
  /** Draws the moment that lies `share` of the way between two frames, with any ghost's trails among its own. */
  paint(renderer: Renderer, from: Float32Array, to: Float32Array, share: number, ghost?: SceneDrawing): void;
  /** Those that are shown while these overlays are on. */
  trails(overlays: ReadonlySet<string>): Trail[];
  /** Goes through a frame without drawing it, so that trails include it. `pixel` is in metres. */
  extendTrails(values: Float32Array, pixel: number): void;
}

interface Placed {
  readonly part: Part;
  readonly painter: Painter;
  /** Of its first channel in a frame. */
  readonly offset: number;
}

const SHOWN_WHEN_HIDDEN: readonly Layer[] = ["underlays", "overlays"];

export function createSceneDrawing(partDrawings: readonly PartDrawing[]): SceneDrawing {
  const placed = place(partDrawings);
  const parts = new Map(placed.map(({ part }) => [part.id, part]));
  const drawn = placed.map(({ part, painter }) => ({ part, drawing: painter.prepare(part, parts) }));
  const stacked = drawn.toSorted((a, b) => (a.drawing.height ?? 0) - (b.drawing.height ?? 0));
  const strokes = LAYERS.map((layer) => ({
    layer,
    draws: stacked.flatMap(
      ({ part, drawing }) => ((visible(part) || SHOWN_WHEN_HIDDEN.includes(layer)) && drawing[layer]) || [],
    ),
  }));
  // What stays still is labelled first, so that only the labels of moving bodies give way.
  const labelled = drawn.toSorted((a, b) => Number(moves(a.part)) - Number(moves(b.part)));
  const offered = new Set(placed.flatMap(({ part, painter }) => painter.overlays?.(part.shape) ?? []));
  const moveTo = (from: Float32Array, to: Float32Array, share: number, pixel: number) => {
    for (const { part, offset } of placed) {
      part.earlier.set(from.subarray(offset, offset + part.values.length));
      part.later.set(to.subarray(offset, offset + part.values.length));
    }
    for (const each of placed) blend(each, parts, share);
    for (const { drawing } of drawn) drawing.remember?.(pixel);
  };
  return {
    overlays: Object.values(OVERLAYS).filter((overlay) => offered.has(overlay)),
    dragTargets: placed.flatMap(({ part, painter }) => (visible(part) && painter.dragTarget?.(part)) || []),
    extendTrails: (values, pixel) => moveTo(values, values, 1, pixel),
    trails: (overlays) => drawn.flatMap(({ drawing }) => drawing.trail?.(overlays) ?? []),
    paint(renderer, from, to, share, ghost) {
      const { context, viewport } = renderer;
      moveTo(from, to, share, viewport.pixel);
      viewport.useScreen(context);
      context.clearRect(0, 0, viewport.width, viewport.height);
      viewport.useWorld(context);
      context.lineJoin = "round";
      context.lineCap = "round";
      withSavedContext(renderer, paintGrid);
      for (const { layer, draws } of strokes) {
        const ghosts = (layer === "underlays" && ghost?.trails(renderer.overlays)) || [];
        for (const trail of ghosts) withSavedContext(renderer, () => trail.paintAsGhost(renderer));
        for (const draw of draws) withSavedContext(renderer, draw);
      }
      withSavedContext(renderer, () => paintText(renderer, labelled));
    },
  };
}

function visible({ shape }: Part): boolean {
  return shape.visible !== false;
}

function moves({ shape }: Pick<Part, "shape">): boolean {
  return "static" in shape && !shape.static;
}

/** Gives each part its place among a frame's channels, and each moving body the next colour of the palette. */
function place(partDrawings: readonly PartDrawing[]): Placed[] {
  let channels = 0;
  let colors = 0;
  return partDrawings.map(({ id, type, shape, channels: count }) => {
    const color = shape.color ? namedColor(shape.color) : nthColor(moves({ shape }) ? colors++ : colors);
    const blank = () => new Float32Array(count);
    const part: Part = { id, type, shape, color, values: blank(), earlier: blank(), later: blank() };
    channels += count;
    return { part, painter: painterFor(type), offset: channels - count };
  });
}

/** NaN marks a channel that is not in use, so it never spreads to the other frame's value. */
function blend({ part, painter }: Placed, parts: Parts, share: number): void {
  if (share >= 1) {
    part.values.set(part.later);
    return;
  }
  const destination = painter.destination?.(part, parts) ?? part.later;
  part.earlier.forEach((start, channel) => {
    const between = start + ((destination[channel] ?? start) - start) * share;
    part.values[channel] = Number.isFinite(between) && !painter.discrete?.(channel) ? between : start;
  });
}

function paintText(renderer: Renderer, drawn: readonly { part: Part; drawing: PartLayers }[]): void {
  const { ink, inkSoft } = renderer.theme;
  const labelWriter = new LabelWriter(renderer);
  labelWriter.write(paintScale(renderer), inkSoft);
  const covered = (point: Point) => drawn.some(({ drawing }) => drawing.covers?.(point));
  for (const { part, drawing } of drawn) {
    const text = visible(part) && part.shape.label;
    const labelAnchor = text && drawing.labelAnchor?.(renderer);
    if (text && labelAnchor) labelWriter.write({ ...labelAnchor, text }, ink, covered);
    for (const note of drawing.notes?.(renderer) ?? [])
      labelWriter.write(note, inkSoft, note.brief ? covered : undefined);
  }
}
