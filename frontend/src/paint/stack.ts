import type { LinkShape } from "./link.ts";
import type { Part, Parts, Shape } from "./painter.ts";
import { poseIn } from "./pose.ts";
import { distance } from "./vector.ts";

export interface MeshShape extends Shape {
  readonly gears: readonly [string, string];
  readonly kind: "external" | "internal" | "belt" | "shaft";
}

const levelsByScene = new WeakMap<Parts, ReadonlyMap<string, number>>();

/** Gears in mesh lie on one level, and the smaller of two on a shaft lies above the larger, so that every mesh shows. */
export function levelOf(id: string, parts: Parts): number {
  const levels = levelsByScene.get(parts) ?? findLevels(parts);
  levelsByScene.set(parts, levels);
  return levels.get(id) ?? 0;
}

/** Within a level the smaller is in front. All lie behind other bodies, which they may carry. */
export function stackHeight(part: Part, parts: Parts): number {
  return levelOf(part.id, parts) - parts.size + 1 / (2 + radiusOf(part));
}

/** Whether a body slides on another, and so must lie in front of the track between them. */
export function slidesOnBody({ id }: Part, parts: Parts): boolean {
  return [...parts.values()].some(({ type, shape }) => type === "slider" && (shape as LinkShape).bodies[1] === id);
}

/** Whether a body lies over a gear whose axle moves, as the carrier of that axle does. */
export function overCarriedGear({ values }: Part, reach: number, parts: Parts): boolean {
  return [...parts.values()].some(
    (gear) =>
      (gear.shape as { carried?: boolean }).carried &&
      distance(poseIn(gear.values).at, poseIn(values).at) < reach + radiusOf(gear) / 2,
  );
}

function findLevels(parts: Parts): ReadonlyMap<string, number> {
  const meshes = [...parts.values()].filter(({ type }) => type === "mesh").map(({ shape }) => shape as MeshShape);
  const bySize = (a: string, b: string) => radiusOf(parts.get(b)) - radiusOf(parts.get(a));
  const shafts = meshes.filter(({ kind }) => kind === "shaft").map(({ gears }) => gears.toSorted(bySize));
  const beside = meshes.filter(({ kind }) => kind !== "shaft").map(({ gears }) => gears);
  const levels = new Map<string, number>();
  const level = (id: string) => levels.get(id) ?? 0;
  // A ring of gears may allow no such order. Shafts have the last word, so that no gear is wholly hidden.
  for (let pass = 0; pass < meshes.length; pass++) {
    for (const gears of beside) {
      const highest = Math.max(...gears.map(level));
      for (const id of gears) levels.set(id, highest);
    }
    for (const [larger = "", smaller = ""] of shafts) levels.set(smaller, Math.max(level(smaller), level(larger) + 1));
  }
  return levels;
}

/** A rack is like a gear of endless radius. */
function radiusOf(part: Part | undefined): number {
  return (part?.shape as { radius?: number } | undefined)?.radius ?? Number.POSITIVE_INFINITY;
}
