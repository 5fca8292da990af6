import { mix } from "../color.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import type { Painter, Part, Renderer } from "../painter.ts";
import { poseIn } from "../pose.ts";
import { polyline, rings, stroke } from "../primitives.ts";
import { levelOf, type MeshShape } from "../stack.ts";
import { lineColor } from "../theme.ts";
import { bearing, distance, midway, minus, plus, polar, rotated } from "../vector.ts";
import type { Point } from "../viewport.ts";
import { type GearShape, moduleOf } from "./gear.ts";

/** Gears that touch need no drawing: their teeth show the link. */
export const mesh: Painter<MeshShape> = {
  overlays: () => [OVERLAYS.slip],
  prepare({ shape, values }, parts) {
    const [first, second] = shape.gears.map((id) => parts.get(id) as Part<GearShape> | undefined);
    if (!first || !second) return {};
    const at = () => {
      if (shape.kind === "external") return meeting(first, second);
      if (shape.kind !== "internal") return midway(centreOf(first), centreOf(second));
      // One gear touches the inside of another on the side to which it lies off centre.
      return first.shape.radius > second.shape.radius ? meeting(first, second) : meeting(second, first);
    };
    const color = ({ theme }: Renderer) => lineColor(shape, theme.inkSoft, theme);
    return {
      // Just behind its gears, whose teeth then bite into it.
      height: levelOf(first.id, parts) - parts.size - 0.25,
      bodies(renderer) {
        if (shape.kind === "belt") paintBelt(renderer, first, second, color(renderer));
      },
      links(renderer) {
        if (shape.kind === "shaft") paintShaft(renderer, centreOf(first), centreOf(second), color(renderer));
      },
      labelAnchor: () => ({ at: at() }),
      notes: (renderer) =>
        shows(renderer, OVERLAYS.slip)
          ? [{ text: `slip ${Math.abs(values[0] ?? 0).toFixed(2)} rad`, at: at(), clear: [0.1, 0.1], towards: [0, -1] }]
          : [],
    };
  },
};

function centreOf(gear: Part): Point {
  return poseIn(gear.values).at;
}

/** Where the teeth of a gear meet those of another, or of a rack. */
function meeting(first: Part<GearShape>, second: Part<GearShape>): Point {
  const [gear, other] = first.type === "gear" ? [first, second] : [second, first];
  const { at, angle } = poseIn(other.values);
  const side = Math.sign(rotated(minus(at, centreOf(gear)), -angle)[1]);
  const towards = other.type === "gear" ? bearing(centreOf(gear), at) : angle + (side * Math.PI) / 2;
  return plus(centreOf(gear), polar(gear.shape.radius, towards));
}

function paintBelt(renderer: Renderer, first: Part<GearShape>, second: Part<GearShape>, color: string): void {
  const { at, angle } = poseIn(first.values);
  const other = centreOf(second);
  const tooth = Math.max(moduleOf(first.shape), moduleOf(second.shape));
  const [r1, r2] = [first.shape.radius + tooth, second.shape.radius + tooth];
  const span = distance(at, other);
  if (!(span > Math.abs(r1 - r2))) return;
  // The belt leaves both rims at this angle from the line of centres.
  const leave = Math.acos((r1 - r2) / span);
  const towards = bearing(at, other);
  const belt = new Path2D();
  belt.arc(...at, r1, towards + leave, towards - leave);
  belt.arc(...other, r2, towards - leave, towards + leave);
  belt.closePath();
  const width = Math.max(5, 1.8 * tooth * renderer.viewport.scale);
  stroke(renderer, belt, color, width);
  renderer.context.lineDashOffset = -angle * first.shape.radius;
  stroke(renderer, belt, mix(color, 0.25, renderer.theme.surface), 0.3 * width, [4, 12]);
}

/** Gears on one axle need none: one lies on the other. */
function paintShaft(renderer: Renderer, from: Point, to: Point, color: string): void {
  if (distance(from, to) < 4 * renderer.viewport.pixel) return;
  stroke(renderer, polyline([from, to]), color, 7);
  stroke(renderer, polyline([from, to]), renderer.theme.line, 4);
  rings(renderer, [from, to], 4.5, color);
}
