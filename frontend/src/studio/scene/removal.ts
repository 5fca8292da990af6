/** Takes a part out of a scene, with whatever means nothing without it. */
import { named } from "./items.ts";
import type { Outcome } from "./new-parts.ts";
import type { Edit, SceneText } from "./scene-text.ts";
import { type Fields, isFields, type Path, valueAt } from "./yaml-edits.ts";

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

export function removal(scene: SceneText, path: Path): Outcome {
  const [, id = ""] = path;
  const parts = scene.section("parts");
  const links = parts.filter(([, fields]) => named(fields).includes(id)).map(([link]) => link);
  const obstacle = obstacleToRemoving(scene, [id, ...links]);
  if (obstacle) return { edits: [], notice: `“${id}” is used in ${obstacle}. Change or remove that first.` };
  const pointing = parts.flatMap(([other, fields]) =>
    ["to", "carrier"].filter((key) => fields[key] === id).map((key) => ["parts", other, key]),
  );
  const [solution, wrong] = [solutionWithout(scene.own, id), entriesWithout(scene.own, ["wrong"], id)];
  const also = [
    ...links.map((link) => `“${link}”`),
    ...(solution.length ? ["what the solution did with it"] : []),
    ...(wrong.length ? ["each entry of “wrong” that used it"] : []),
  ];
  return {
    edits: [
      ...[...links.map((link) => ["parts", link]), ...pointing, path].map((each): Edit => [each, undefined]),
      ...solution,
      ...wrong,
    ],
    notice: also.length ? `Removed with it: ${also.join(", ")}.` : "",
  };
}

/** The first place, in this step or one that extends it, that would break without these parts. */
export function obstacleToRemoving(scene: SceneText, ids: readonly string[]): string | undefined {
  const here = userOf(scene.merged, ids);
  if (here) return here.join(" › ");
  for (const [step, { own }] of scene.extenders()) {
    const overridden = ids.some((id) => ["parts", "controls"].some((section) => isFields(valueAt(own, [section, id]))));
    if (overridden || mentions(own, ids)) return `the later step “${step}”`;
  }
  return undefined;
}

/** A scene with goals cannot be read without a solution, so an empty one stays. */
function solutionWithout(own: Fields, id: string): Edit[] {
  const { set = {}, inputs = [] } = isFields(own.solution) ? own.solution : {};
  const edits = entriesWithout(own, ["solution", "inputs"], id);
  if (valueAt(set, [id]) !== undefined) edits.push([["solution", "set", id], undefined]);
  const left =
    Object.keys(set as Fields).some((control) => control !== id) ||
    (inputs as unknown[]).some((input) => !mentions(input, [id]));
  return edits.length && !left ? [[["solution"], {}]] : edits;
}

/** One at a time, so that the others keep their comments. */
function entriesWithout(own: Fields, path: Path, id: string): Edit[] {
  const written = valueAt(own, path);
  let list: unknown[] = Array.isArray(written) ? written : [];
  return list
    .filter((entry) => mentions(entry, [id]))
    .map((entry) => {
      list = list.toSpliced(list.indexOf(entry), 1);
      return [path, list.length ? list : undefined];
    });
}

/** The first entry, other than these parts' own, whose expressions name one of them. */
function userOf(scene: Fields, ids: readonly string[]): Path | undefined {
  for (const [section, entries] of Object.entries(scene)) {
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
