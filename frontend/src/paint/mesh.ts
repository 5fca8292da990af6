import { poseOf } from "./body.ts";
import type { GearShape } from "./gear.ts";
import { disc, fill, label, polyline, stroke } from "./marks.ts";
import type { Brush, Painter, Part, Shape } from "./painter.ts";
import type { Point } from "./viewport.ts";

interface MeshShape extends Shape {
  readonly gears: readonly [string, string];
  readonly kind: "external" | "belt" | "shaft";
}

/** Gears that touch need no drawing: their teeth show the link. */
export const mesh: Painter<MeshShape> = {
  overlays: () => [{ name: "slip", label: "Slip between gears" }],
  prepare({ shape, values }, parts) {
    const [first, second] = shape.gears.map((id) => parts.get(id) as Part<GearShape> | undefined);
    if (!first || !second) return {};
    return {
      links(brush) {
        if (shape.kind === "belt") paintBelt(brush, first, second);
        if (shape.kind === "shaft") paintShaft(brush, poseOf(first).at, poseOf(second).at);
      },
      labels(brush) {
        const [[x1, y1], [x2, y2]] = [poseOf(first).at, poseOf(second).at];
        const middle: Point = [(x1 + x2) / 2, (y1 + y2) / 2];
        if (shape.label) label(brush, shape.label, middle, 16);
        if (brush.overlays.has("slip")) label(brush, `slip ${Math.abs(values[0] ?? 0).toFixed(2)} rad`, middle, -16);
      },
    };
  },
};

function paintBelt(brush: Brush, first: Part<GearShape>, second: Part<GearShape>): void {
  const { at, angle } = poseOf(first);
  const other = poseOf(second).at;
  const [r1, r2] = [first.shape.radius, second.shape.radius];
  const distance = Math.hypot(other[0] - at[0], other[1] - at[1]);
  if (!(distance > Math.abs(r1 - r2))) return;
  // The belt leaves both rims at this angle from the line of centres.
  const leave = Math.acos((r1 - r2) / distance);
  const towards = Math.atan2(other[1] - at[1], other[0] - at[0]);
  const belt = new Path2D();
  belt.arc(...at, r1, towards + leave, towards - leave);
  belt.arc(...other, r2, towards - leave, towards + leave);
  belt.closePath();
  stroke(brush, belt, brush.theme.inkSoft, 6);
  brush.context.lineDashOffset = -angle * r1;
  stroke(brush, belt, brush.theme.surface, 2, [3, 11]);
}

function paintShaft(brush: Brush, from: Point, to: Point): void {
  const { theme, viewport } = brush;
  stroke(brush, polyline([from, to]), theme.ink, 8);
  stroke(brush, polyline([from, to]), theme.line, 5);
  for (const end of [from, to]) fill(brush, disc(end, 5 * viewport.pixel), theme.ink);
}
