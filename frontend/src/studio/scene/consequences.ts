/** What else in a scene must change when a part is moved. */
import { type Item, ORIGIN, toMillimetres } from "../../builder/item.ts";
import { meshes, sharesAxle } from "../../builder/snap.ts";
import { minus, plus } from "../../paint/vector.ts";
import { literal, named } from "./items.ts";
import { type Namer, newMesh } from "./new-parts.ts";
import { obstacleToRemoving } from "./removal.ts";
import type { Edit, SceneText } from "./scene-text.ts";

/** A pin or a weld goes along with its first body. */
export function carriedPins(scene: SceneText, before: Item, after: Item): Edit[] {
  return scene.section("parts").flatMap(([id, fields]): Edit[] => {
    const [x, y] = Array.isArray(fields.at) ? fields.at.map(literal) : [];
    const carried = (fields.type === "pin" || fields.type === "weld") && named(fields)[0] === after.id;
    if (!carried || x === undefined || y === undefined) return [];
    return [[["parts", id, "at"], toMillimetres(plus([x, y], minus(after.at ?? ORIGIN, before.at ?? ORIGIN)))]];
  });
}

/** A gear meshes with what it has snapped to, and lets go of what it has left. A new one has no `before`. */
export function remeshing(
  scene: SceneText,
  items: readonly Item[],
  before: Item | undefined,
  after: Item,
  name: Namer,
): Edit[] {
  const fit = (gear: Item | undefined, other: Item) =>
    gear && (sharesAxle(gear, other) ? "axle" : meshes(gear, other) ? "rim" : undefined);
  const changed = items.filter(
    (other) => after.type === "gear" && other.id !== after.id && fit(before, other) !== fit(after, other),
  );
  return changed.flatMap((other): Edit[] => {
    const [id, mesh] =
      scene
        .section("parts")
        .find(([, each]) => each.type === "mesh" && [after.id, other.id].every((gear) => named(each).includes(gear))) ??
      [];
    const made = fit(after, other) ? [newMesh(other, after, name)] : [];
    if (!id || !mesh) return made;
    // One that the author has given more fields, or measures, is theirs to change.
    const plain = Object.keys(mesh).length === (mesh.kind === "shaft" ? 3 : 2) && !obstacleToRemoving(scene, [id]);
    return plain && fit(before, other) ? [[["parts", id], undefined], ...made] : [];
  });
}
