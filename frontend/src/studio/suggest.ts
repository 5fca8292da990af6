import { outline, scan } from "./outline.ts";

/** See `Vocabulary` on the server, which learns this from the lesson's readers. */
export interface Vocabulary {
  keys: Record<string, string[]>;
  words: Record<string, string[]>;
  properties: Record<string, string[]>;
  functions: string[];
}

export interface Suggestion {
  label: string;
  kind: "key" | "word" | "property" | "name" | "function";
}

const NAMING_SECTIONS = ["given", "define", "controls", "parts"];
/** Fields whose values are sentences, where a list that opens at every word would only be in the way. */
const PROSE = ["text", "label", "description", "hints", "ask", "explain", "feedback", "options", "unit", "id", "color"];

/** What could be written at an offset, which is where a word begins. */
export function suggest(vocabulary: Vocabulary, text: string, at: number): Suggestion[] {
  const { blocks, steps } = outline(text);
  const block = blocks.find(({ from, to }) => from <= at && at <= to);
  if (!block || !["front", "scene", "question"].includes(block.kind)) return [];
  const { path, atKey } = scan(text.slice(block.from, at));

  // Earlier scenes count too, as this one may extend them. A question may have the `given` of a step without one.
  const stepEnd = steps.find((step) => step > at) ?? text.length;
  const scenes = blocks.filter(({ kind, from }) => (kind === "scene" || kind === "question") && from < stepEnd);
  const known = new Map(scenes.flatMap(({ from, to }) => [...scan(text.slice(from, to)).values]));
  const type =
    block.kind === "question"
      ? scan(text.slice(block.from, block.to)).values.get("type")
      : known.get(`parts.${path[1]}.type`);
  const place = (keys: string[]) =>
    [
      keys[0] === "given" ? "scene" : block.kind,
      ...keys.map((key, index) => (index === 1 && isById(vocabulary, keys[0]) ? "*" : key)),
    ].join(".");

  if (atKey) {
    const here = place(path);
    const typed = here === "question" || here === "scene.parts.*";
    return all("key", typed ? (vocabulary.keys[`${here}:${type}`] ?? ["type"]) : vocabulary.keys[here]);
  }
  const key = path.at(-1) ?? "";
  const words = vocabulary.words[place(path)] ?? vocabulary.words[`${place(path.slice(0, -1))}:${type}.${key}`];
  if (words || block.kind === "front" || PROSE.includes(key)) return all("word", words);

  const [member, owner] = /([A-Za-z_]\w*)\.$|\w$|\.$/.exec(text.slice(block.from, at).slice(-100)) ?? [];
  if (member) return all("property", vocabulary.properties[known.get(`parts.${owner}.type`) ?? ""]);
  const names = [...known.keys()].map((each) => each.split(".")).filter(([top]) => NAMING_SECTIONS.includes(top ?? ""));
  return [
    ...all("name", [...new Set(names.flatMap(([, name]) => name ?? []))]),
    ...all("function", vocabulary.functions),
  ];
}

/** Whether the keys under this one of a scene are the author's own ids. */
function isById(vocabulary: Vocabulary, key: string | undefined): boolean {
  return Object.keys(vocabulary.keys).some((place) => place.startsWith(`scene.${key}.*`));
}

function all(kind: Suggestion["kind"], labels: string[] = []): Suggestion[] {
  return labels.map((label) => ({ label, kind }));
}
