import { mix } from "./color.ts";
import type { Renderer } from "./painter.ts";
import { fill, lines, stroke } from "./primitives.ts";
import { legible, namedColor } from "./theme.ts";
import type { Point } from "./viewport.ts";

/** What the engine collides, dealt in turn into one path for each tint, so that neighbours differ. */
export interface Pieces {
  readonly paths: readonly Path2D[];
  /** True for convex polygons, false for the edges of a chain. */
  readonly filled: boolean;
}

const TINTS = ["blue", "yellow", "purple"].map(namedColor);

export function piecesOf(polygons: readonly (readonly Point[])[]): Pieces {
  return { paths: deal(polygons, TINTS.length).map((hand) => lines(hand, true)), filled: true };
}

/** A smooth curve collides as one piece. */
export function edgesOf(chains: readonly (readonly Point[])[], smooth = false): Pieces {
  if (smooth) return { paths: [lines(chains)], filled: false };
  const edges = chains.flatMap((chain) => chain.slice(1).map((_, index) => chain.slice(index, index + 2)));
  return { paths: deal(edges, 2).map((hand) => lines(hand)), filled: false };
}

export function paintPieces(renderer: Renderer, { paths, filled }: Pieces): void {
  const { context, theme } = renderer;
  context.lineCap = "butt";
  if (filled) {
    for (const [index, path] of paths.entries())
      fill(renderer, path, mix(TINTS[index] ?? theme.ink, 0.7, "transparent"));
    for (const path of paths) stroke(renderer, path, theme.ink, 0.75);
  } else {
    const tints = [theme.ink, legible(namedColor("sky"), theme)];
    for (const [index, path] of paths.entries()) stroke(renderer, path, tints[index] ?? theme.ink, 3);
  }
}

function deal<T>(items: readonly T[], hands: number): T[][] {
  return Array.from({ length: hands }, (_, hand) => items.filter((_item, index) => index % hands === hand));
}
