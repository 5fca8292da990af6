import { mix } from "../color.ts";
import { anchorBeside, type LinkShape, linkPainter, paintMount } from "../link.ts";
import { polyline, rings, stroke } from "../primitives.ts";
import { lineColor } from "../theme.ts";

export const rod = linkPainter<LinkShape>({
  prepare: (link, { shape }) => ({
    cords(renderer) {
      if (link.toWorld && link.ends) paintMount(renderer, link.ends.from, Math.PI / 2);
    },
    links(renderer) {
      const { ends } = link;
      if (!ends) return;
      const color = lineColor(shape, renderer.theme.inkSoft, renderer.theme);
      const bar = polyline([ends.from, ends.to]);
      stroke(renderer, bar, color, 4.5);
      stroke(renderer, bar, mix(color, 0.35, renderer.theme.surface), 1.75);
      rings(renderer, [ends.from, ends.to], 3.25, color);
    },
    labelAnchor: (renderer) => anchorBeside(renderer, link, 4),
  }),
});
