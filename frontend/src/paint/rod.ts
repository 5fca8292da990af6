import { type LinkShape, linkPainter, paintMount, spotBeside } from "./link.ts";
import { polyline, rings, stroke } from "./marks.ts";
import { lineColor, mix } from "./theme.ts";

export const rod = linkPainter<LinkShape>({
  prepare: (link, { shape }) => ({
    cords(brush) {
      if (link.toWorld && link.ends) paintMount(brush, link.ends.from, Math.PI / 2);
    },
    links(brush) {
      const { ends } = link;
      if (!ends) return;
      const color = lineColor(shape, brush.theme.inkSoft, brush.theme);
      const bar = polyline([ends.from, ends.to]);
      stroke(brush, bar, color, 4.5);
      stroke(brush, bar, mix(color, 0.35, brush.theme.surface), 1.75);
      rings(brush, [ends.from, ends.to], 3.25, color);
    },
    spot: (brush) => spotBeside(brush, link, 4),
  }),
});
