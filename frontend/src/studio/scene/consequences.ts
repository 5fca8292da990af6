/** What else in a scene must change when a part is moved or removed. */
import { type Item, ORIGIN, toMillimetres } from "../../builder/item.ts";
import { meshes, sharesAxle } from "../../builder/snap.ts";
import { minus, plus } from "../../paint/vector.ts";
import { literal, named } from "./items.ts";
import { type Namer, newMesh } from "./new-parts.ts";
import type { Edit, SceneText } from "./scene-text.ts";
import { isFields, type Path } from "./yaml-edits.ts";

/** Their values are words, in which a part's name means nothing. */
const WORDS = [
  "type",
  "label",
  "text",
  "hints",
  "description",
  "color",
  "unit",
  "extends",
  "method",
  "kind",
  "overlays",
];

/** A body takes along the pins and welds that fix it to the world. */
export function carriedPins(scene: SceneText, before: Item, after: Item): Edit[] {
  return scene.section("parts").flatMap(([id, fields]): Edit[] => {
    const [x, y] = Array.isArray(fields.at) ? fields.at.map(literal) : [];
    if (named(fields).join() !== after.id || x === undefined || y === undefined) return [];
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
    const plain = Object.keys(mesh).length === (mesh.kind === "shaft" ? 3 : 2) && !userOf(scene, [id]);
    return plain && fit(before, other) ? [[["parts", id], undefined], ...made] : [];
  });
}

/** The edits that remove it with its links, or else what still needs it. */
export function removal(scene: SceneText, path: Path): Edit[] | string {
  const [, id = ""] = path;
  const parts = scene.section("parts");
  const links = parts.filter(([, fields]) => named(fields).includes(id)).map(([link]) => link);
  const user = userOf(scene, [id, ...links]);
  if (user) return `“${id}” is used in ${user.join(" › ")}. Change or remove that first.`;
  const pointing = parts.flatMap(([other, fields]) =>
    ["to", "carrier"].filter((key) => fields[key] === id).map((key) => ["parts", other, key]),
  );
  // What a solution did with it cannot be kept. The teacher plays another.
  const scripts = ["solution", "wrong"].filter((key) => mentions(scene.merged[key], [id]));
  return [
    ...[...links.map((link) => ["parts", link]), ...pointing, path].map((each): Edit => [each, undefined]),
    ...scripts.map((key): Edit => [[key], key === "solution" ? {} : undefined]),
  ];
}

/** The first entry, other than these parts' own, whose expressions name one of them. */
function userOf({ merged }: SceneText, ids: readonly string[]): Path | undefined {
  for (const [section, entries] of Object.entries(merged)) {
    if (["solution", "wrong", ...WORDS].includes(section)) continue;
    if (!isFields(entries)) {
      if (mentions(entries, ids)) return [section];
      continue;
    }
    for (const [key, value] of Object.entries(entries)) {
      const own = (section === "parts" || section === "controls") && ids.includes(key);
      const expressions = section === "parts" && isFields(value) ? { ...value, to: 0, carrier: 0 } : value;
      if (!own && mentions(expressions, ids)) return [section, key];
    }
  }
  return undefined;
}

function mentions(value: unknown, ids: readonly string[]): boolean {
  if (Array.isArray(value)) return value.some((item) => mentions(item, ids));
  if (isFields(value)) {
    const sets = isFields(value.set) && Object.keys(value.set).some((control) => ids.includes(control));
    return sets || Object.entries(value).some(([key, inner]) => !WORDS.includes(key) && mentions(inner, ids));
  }
  const names = String(value).match(/(?<![.\p{L}\d_])[\p{L}_][\p{L}\d_]*/gu) ?? [];
  return typeof value === "string" && [value, ...names].some((word) => ids.includes(word));
}
