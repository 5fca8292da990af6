import { mix } from "../color.ts";
import type { Painter, Shape } from "../painter.ts";
import { fill, stroke } from "../primitives.ts";
import { namedColor } from "../theme.ts";
import type { Point } from "../viewport.ts";

interface ZoneShape extends Shape {
  readonly at: Point;
  readonly size: Point;
}

export const zone: Painter<ZoneShape> = {
  prepare({ shape }) {
    const [x, y] = shape.at;
    const [width, height] = shape.size;
    const color = namedColor(shape.color || "green");
    const area = new Path2D();
    area.roundRect(x - width / 2, y - height / 2, width, height, Math.min(width, height) / 16);
    return {
      ground(renderer) {
        fill(renderer, area, mix(color, 0.14, "transparent"));
        stroke(renderer, area, color, 1.5, [6, 5]);
      },
      labelAnchor: () => ({ at: shape.at, clear: [width / 2, height / 2] }),
    };
  },
};
