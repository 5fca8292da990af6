import {
  anchorAlong,
  type BarrierShape,
  numbered,
  paintControlPolygon,
  paintNormals,
  paintSamples,
  samplesOverlay,
  spaced,
  stations,
} from "../barrier.ts";
import { mix } from "../color.ts";
import { OVERLAYS, shows } from "../overlays.ts";
import type { Painter, Renderer } from "../painter.ts";
import { edgesOf, paintPieces } from "../pieces.ts";
import { discs, fill, polyline, rings, stroke } from "../primitives.ts";
import { legible, lineColor } from "../theme.ts";
import type { Point } from "../viewport.ts";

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
  overlays: (shape) => [
    ...samplesOverlay(shape),
    OVERLAYS.controlPolygon,
    OVERLAYS.normals,
    OVERLAYS.anchors,
    shape.method === "solid" ? OVERLAYS.pieces : OVERLAYS.band,
  ],
  prepare({ shape }) {
    const { anchors, reach } = shape;
    const line = polyline(shape.points);
    const points = stations(shape, shape.points);
    const edges = edgesOf(shape.method === "solid" ? [shape.points] : [], shape.smooth);
    // A disc about each sample, not a wide line: the gaps between sparse samples are real.
    const centres = shape.method === "proximity" ? spaced(points, reach / 8).map(({ point }) => point) : [];
    const band = discs(centres, reach);
    const color = ({ theme }: Renderer) => lineColor(shape, legible(SADDLE_BROWN, theme), theme);
    return {
      ground(renderer) {
        stroke(renderer, line, color(renderer), shape.lineWidth);
        rings(renderer, anchors, Math.max(3, shape.lineWidth / 2 + 1), color(renderer));
      },
      underlays(renderer) {
        if (shows(renderer, OVERLAYS.band))
          fill(renderer, band, mix(color(renderer), renderer.theme.dark ? 0.36 : 0.24, "transparent"));
      },
      overlays(renderer) {
        if (shows(renderer, OVERLAYS.pieces)) paintPieces(renderer, edges);
        if (!shape.smooth && shows(renderer, OVERLAYS.samples)) paintSamples(renderer, points);
        if (shows(renderer, OVERLAYS.controlPolygon)) paintControlPolygon(renderer, anchors, shape.closed);
        if (shows(renderer, OVERLAYS.normals)) paintNormals(renderer, points);
        if (shows(renderer, OVERLAYS.anchors)) rings(renderer, anchors, 5, renderer.theme.ink);
      },
      labelAnchor: (renderer) => anchorAlong(renderer, points, shape.lineWidth * renderer.viewport.pixel),
      notes: (renderer) => (shows(renderer, OVERLAYS.anchors) ? numbered(renderer, anchors) : []),
    };
  },
};
