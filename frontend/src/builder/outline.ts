import { curveCatmullRomClosed, curveCatmullRomOpen, line } from "d3-shape";
import { bearing, distance, midway, minus, times } from "../paint/vector.ts";
import type { Point } from "../paint/viewport.ts";
import { centreOf, type Item, inWorld, ORIGIN } from "./item.ts";

/** Pixels. */
const MARK_RADIUS = 9;

/** An item's outline as an SVG path in metres. `pixel` is in metres too. */
export function outline(item: Item, pixel: number): string {
  const { points = [], strokes = [], thickness = 0 } = item;
  const [first = ORIGIN, last = ORIGIN] = [points[0], points.at(-1)];
  switch (item.form) {
    case "disc":
      return circle(centreOf(item), item.radius ?? 0);
    case "box":
      return rectangle(item, item.size ?? ORIGIN);
    case "region":
      return rectangle({ at: midway(first, last) }, minus(last, first));
    case "plank":
      return rectangle({ at: midway(first, last), angle: bearing(first, last) }, [distance(first, last), thickness]);
    case "portal":
      return rectangle(item, [8 * pixel, item.width ?? thickness]);
    case "polygon":
      return `M${points.map((point) => inWorld(item, point)).join(" ")}Z`;
    case "spline":
      return spline(item);
    case "rail":
      return `M${first}C${points.slice(1).join(" ")}`;
    case "path":
      return strokes.map((stroke) => `M${stroke.join(" ")}`).join("");
    case "cord":
      return strokes.map(([from, to = from]) => `M${item.at ?? from} ${to}`).join("");
    case "mark":
      return circle(centreOf(item), MARK_RADIUS * pixel);
  }
}

/** Whether the outline encloses the item, and does not only run along it. */
export function isFilled({ form }: Item): boolean {
  return ["disc", "box", "plank", "portal", "polygon", "mark"].includes(form);
}

/** The ends get the same stand-in neighbours as on the server: mirrored for centripetal knots, or else repeated. */
function spline({ points = [], closed, centripetal }: Item): string {
  const beyond = ([end = ORIGIN, next = ORIGIN]: readonly Point[]) => (centripetal ? minus(times(end, 2), next) : end);
  const curve = (closed ? curveCatmullRomClosed : curveCatmullRomOpen).alpha(centripetal ? 0.5 : 0);
  return line<Point>().curve(curve)(closed ? points : [beyond(points), ...points, beyond(points.toReversed())]) ?? "";
}

function circle([x, y]: Point, radius: number): string {
  const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}

function rectangle(pose: Pick<Item, "at" | "angle">, [width, height]: Point): string {
  const [x, y] = [width / 2, height / 2];
  const corners: Point[] = [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ];
  return `M${corners.map((corner) => inWorld(pose, corner)).join(" ")}Z`;
}
