import type { Renderer } from "./painter.ts";
import { polyline, stroke } from "./primitives.ts";
import { legible } from "./theme.ts";
import type { Point } from "./viewport.ts";

/** Ten seconds of steady motion at 60 frames a second. */
const MAX_POINTS = 600;

/** Where a body has been. It breaks at each teleport. */
export class Trail {
  private readonly points: { at: Point; jumps: number }[] = [];

  extend(at: Point, jumps: number, pixel: number): void {
    const last = this.points.at(-1);
    if (last && Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < 2 * pixel) return;
    this.points.push({ at, jumps });
    if (this.points.length > MAX_POINTS) this.points.shift();
  }

  paint(renderer: Renderer, color: string): void {
    renderer.context.globalAlpha = 0.55;
    stroke(renderer, this.path(), legible(color, renderer.theme), 2);
  }

  /** Dotted and grey, so that it shows beside a trail on nearly the same path. */
  paintAsGhost(renderer: Renderer): void {
    renderer.context.globalAlpha = 0.7;
    stroke(renderer, this.path(), renderer.theme.inkSoft, 2, [0.1, 5]);
  }

  private path(): Path2D {
    const path = polyline([]);
    let jumpsBefore = Number.NaN;
    for (const { at, jumps } of this.points) {
      if (jumps === jumpsBefore) path.lineTo(...at);
      else path.moveTo(...at);
      jumpsBefore = jumps;
    }
    return path;
  }
}
