// What splines, rails and curves share.

import { OVERLAYS } from "./overlays.ts";
import type { Label, LabelAnchor, Overlay, Renderer, Shape } from "./painter.ts";
import { arrow, discs, fill, polyline, rings, stroke } from "./primitives.ts";
import { resampled } from "./resample.ts";
import { bearing, distance, lengthOf, plus, polar, times } from "./vector.ts";
import type { Point } from "./viewport.ts";

export interface BarrierShape extends Shape {
  /** In CSS pixels. */
  readonly lineWidth: number;
  /** True for a true curve. Its points are then no samples, but an unevenly spaced polyline to draw it by. */
  readonly smooth?: boolean;
}

/** The overlay of samples, if it has any. */
export function samplesOverlay({ smooth }: BarrierShape): Overlay[] {
  return smooth ? [] : [OVERLAYS.samples];
}

/** The points at which to mark normals or put a label, or else their `vectors`. A straight stretch needs its share. */
export function stations({ smooth }: BarrierShape, points: readonly Point[], vectors = points): readonly Point[] {
  return smooth ? resampled(points, vectors) : vectors;
}

/** Pixels: the length of a unit tangent or normal, and the least distance between two pairs of them. */
const UNIT_LENGTH = 24;
const MIN_GAP = 44;

/** Dots that shrink as they crowd, so that they stay apart for as long as they can. */
export function paintSamples(renderer: Renderer, points: readonly Point[]): void {
  const { theme, viewport } = renderer;
  const gap = (lengthOf(points) * viewport.scale) / Math.max(1, points.length - 1);
  const radius = Math.max(0.75, Math.min(3, gap / 3.5));
  fill(renderer, discs(points, 1.5 * radius * viewport.pixel), theme.surface);
  fill(renderer, discs(points, radius * viewport.pixel), theme.ink);
}

/** A lesson's own normals are drawn as they are, so that one of the wrong length or direction shows. */
export function paintNormals(renderer: Renderer, points: readonly Point[], normals?: readonly Point[]): void {
  const { theme, viewport } = renderer;
  const unit = UNIT_LENGTH * viewport.pixel;
  for (const { point, index } of spaced(points, MIN_GAP * viewport.pixel)) {
    const angle = tangentAngle(points, index);
    arrow(renderer, point, polar(unit, angle), theme.ink, 1.25);
    arrow(renderer, point, times(normals?.[index] ?? polar(1, angle + Math.PI / 2), unit), theme.accent, 1.75);
  }
}

export function paintControlPolygon(renderer: Renderer, points: readonly Point[], closed = false): void {
  stroke(renderer, polyline(points, closed), renderer.theme.inkSoft, 1.25, [5, 5]);
  rings(renderer, points, 4, renderer.theme.ink);
}

/** P0, P1 and so on, clear of any handle that lies on the point. */
export function numbered(renderer: Renderer, points: readonly Point[]): Label[] {
  const clear = 10 * renderer.viewport.pixel;
  return points.map((at, index) => ({ text: `P${subscript(index)}`, at, clear: [clear, clear] }));
}

function subscript(number: number): string {
  return String(number).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)));
}

/** Beside the middle of what is in view, on the upper side. */
export function anchorAlong({ viewport }: Renderer, points: readonly Point[], thickness = 0): LabelAnchor | undefined {
  const [left, bottom, right, top] = viewport.bounds;
  const inView = points.filter(([x, y]) => x >= left && x <= right && y >= bottom && y <= top);
  // Not the very middle, where an anchor and its handle often lie.
  const index = Math.floor(0.42 * inView.length);
  const point = inView[index];
  if (!point) return undefined;
  const normal = polar(1, tangentAngle(inView, index) + Math.PI / 2);
  const towards = times(normal, normal[1] < 0 ? -1 : 1);
  return { at: plus(point, times(towards, thickness / 2 + 4 * viewport.pixel)), towards };
}

/** The first point, and each that is at least `gap` from the one kept before it. */
export function spaced(points: readonly Point[], gap: number): { point: Point; index: number }[] {
  const kept: { point: Point; index: number }[] = [];
  for (const [index, point] of points.entries()) {
    const last = kept.at(-1);
    if (!last || distance(last.point, point) >= gap) kept.push({ point, index });
  }
  return kept;
}

function tangentAngle(points: readonly Point[], index: number): number {
  const here = points[index] ?? [0, 0];
  return bearing(points[index - 1] ?? here, points[index + 1] ?? here);
}
