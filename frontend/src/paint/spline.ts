import {
  type BarrierShape,
  numbered,
  paintControlPolygon,
  paintNormals,
  paintSamples,
  spaced,
  spotAlong,
} from "./barrier.ts";
import { discs, fill, polyline, rings, stroke } from "./marks.ts";
import { OVERLAYS, shows } from "./overlays.ts";
import type { Brush, Painter } from "./painter.ts";
import { edgesOf, paintPieces } from "./pieces.ts";
import { legible, lineColor, mix } from "./theme.ts";
import type { Point } from "./viewport.ts";

interface SplineShape extends BarrierShape {
  /** The samples. */
  readonly points: readonly Point[];
  readonly anchors: readonly Point[];
  readonly closed: boolean;
  readonly method: "solid" | "proximity";
  /** How near a sample a body's centre must be for `proximity` to push it. */
  readonly reach: number;
}

const SADDLE_BROWN = "#8b4513";

export const spline: Painter<SplineShape> = {
  overlays: ({ method }) => [
    OVERLAYS.samples,
    OVERLAYS.controlPolygon,
    OVERLAYS.normals,
    OVERLAYS.anchors,
    method === "solid" ? OVERLAYS.pieces : OVERLAYS.band,
  ],
  prepare({ shape }) {
    const { points, anchors, reach } = shape;
    const line = polyline(points);
    const edges = edgesOf(shape.method === "solid" ? [points] : []);
    // A disc about each sample, not a wide line: the gaps between sparse samples are real.
    const centres = shape.method === "proximity" ? spaced(points, reach / 8).map(({ point }) => point) : [];
    const band = discs(centres, reach);
    const color = ({ theme }: Brush) => lineColor(shape, legible(SADDLE_BROWN, theme), theme);
    return {
      ground(brush) {
        stroke(brush, line, color(brush), shape.lineWidth);
        rings(brush, anchors, Math.max(3, shape.lineWidth / 2 + 1), color(brush));
      },
      underlays(brush) {
        if (shows(brush, OVERLAYS.band))
          fill(brush, band, mix(color(brush), brush.theme.dark ? 0.36 : 0.24, "transparent"));
      },
      overlays(brush) {
        if (shows(brush, OVERLAYS.pieces)) paintPieces(brush, edges);
        if (shows(brush, OVERLAYS.samples)) paintSamples(brush, points);
        if (shows(brush, OVERLAYS.controlPolygon)) paintControlPolygon(brush, anchors, shape.closed);
        if (shows(brush, OVERLAYS.normals)) paintNormals(brush, points);
        if (shows(brush, OVERLAYS.anchors)) rings(brush, anchors, 5, brush.theme.ink);
      },
      spot: (brush) => spotAlong(brush, points, shape.lineWidth * brush.viewport.pixel),
      notes: (brush) => (shows(brush, OVERLAYS.anchors) ? numbered(brush, anchors) : []),
    };
  },
};
