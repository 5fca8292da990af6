import { MAX_TEXT } from "../protocol.ts";

const MAX_DEPTH = 2;
const MAX_ENTRIES = 12;

/** A line for `console.log`. A Matter body refers to itself and is large, so only its outside is shown. */
export function describe(values: readonly unknown[]): string {
  const text = values.map((value) => (typeof value === "string" ? value : show(value, 0))).join(" ");
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT - 1)}…` : text;
}

function show(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_TEXT));
  if (typeof value === "function") return `function ${value.name}`.trim();
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error || value instanceof Date || value instanceof RegExp) return String(value);
  const items = Symbol.iterator in value ? (value as Iterable<unknown>) : undefined;
  if (depth >= MAX_DEPTH) return items ? "[…]" : "{…}";
  // Going through an iterator would use it up.
  if (items && !("next" in value)) return `[${list(items, (item) => show(item, depth + 1))}]`;
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${show(item, depth + 1)}`)}}`;
}

function list<T>(items: Iterable<T>, write: (item: T) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MAX_ENTRIES) return `${shown.join(", ")}, …`;
    shown.push(write(item));
  }
  return shown.join(", ");
}
