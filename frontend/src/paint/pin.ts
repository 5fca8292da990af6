import { type LinkShape, linkPainter, paintMount, spotAround } from "./link.ts";
import { disc, enter, fill, polyline, rings, stroke } from "./marks.ts";
import type { Brush } from "./painter.ts";
import { throughPassage } from "./passage.ts";
import { poseIn } from "./pose.ts";
import { lineColor } from "./theme.ts";
import { polar, TURN } from "./vector.ts";

interface PinShape extends LinkShape {
  readonly driven: boolean;
}

export const pin = linkPainter<PinShape>({
  prepare: (link, { shape }) => ({
    cords(brush) {
      if (link.toWorld && link.ends) paintMount(brush, link.ends.from, -Math.PI / 2);
    },
    links(brush) {
      const { ends } = link;
      const body = link.bodies.at(-1);
      if (!ends || !body) return;
      const color = lineColor(shape, brush.theme.ink, brush.theme);
      throughPassage(brush, link.passage, () => {
        enter(brush, ends.to, poseIn(body.values).angle);
        if (shape.driven) paintMotor(brush, color);
        else rings(brush, [[0, 0]], 4.5, color);
        fill(brush, disc([0, 0], 1.5 * brush.viewport.pixel), color);
      });
    },
    spot: (brush) => spotAround(brush, link, link.toWorld ? 16 : 9),
  }),
});

/** A dark hub with a hexagonal drive, as on a driven gear. */
function paintMotor(brush: Brush, color: string): void {
  const { theme, viewport } = brush;
  const hub = disc([0, 0], 7.5 * viewport.pixel);
  fill(brush, hub, color);
  stroke(brush, hub, theme.surface, 1);
  const drive = Array.from({ length: 6 }, (_, corner) => polar(4.75 * viewport.pixel, (corner * TURN) / 6));
  fill(brush, polyline(drive, true), theme.surface);
}
