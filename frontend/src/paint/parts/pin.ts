import { anchorAround, type LinkShape, linkPainter, paintMount } from "../link.ts";
import type { Renderer } from "../painter.ts";
import { throughPortal } from "../portal-transit.ts";
import { poseIn } from "../pose.ts";
import { disc, fill, polyline, rings, stroke, transformTo } from "../primitives.ts";
import { lineColor } from "../theme.ts";
import { polar, TURN } from "../vector.ts";

interface PinShape extends LinkShape {
  readonly driven: boolean;
}

export const pin = linkPainter<PinShape>({
  prepare: (link, { shape }) => ({
    cords(renderer) {
      if (link.toWorld && link.ends) paintMount(renderer, link.ends.from, -Math.PI / 2);
    },
    links(renderer) {
      const { ends } = link;
      const body = link.bodies.at(-1);
      if (!ends || !body) return;
      const color = lineColor(shape, renderer.theme.ink, renderer.theme);
      throughPortal(renderer, link.portalTransit, () => {
        transformTo(renderer, ends.to, poseIn(body.values).angle);
        if (shape.driven) paintMotor(renderer, color);
        else rings(renderer, [[0, 0]], 4.5, color);
        fill(renderer, disc([0, 0], 1.5 * renderer.viewport.pixel), color);
      });
    },
    labelAnchor: (renderer) => anchorAround(renderer, link, link.toWorld ? 16 : 9),
  }),
});

/** A dark hub with a hexagonal drive, as on a driven gear. */
function paintMotor(renderer: Renderer, color: string): void {
  const { theme, viewport } = renderer;
  const hub = disc([0, 0], 7.5 * viewport.pixel);
  fill(renderer, hub, color);
  stroke(renderer, hub, theme.surface, 1);
  const drive = Array.from({ length: 6 }, (_, corner) => polar(4.75 * viewport.pixel, (corner * TURN) / 6));
  fill(renderer, polyline(drive, true), theme.surface);
}
