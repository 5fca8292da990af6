/** Where new things go: between two blocks of a step, so that nothing around them changes its meaning. */
import { type TextBlock, textBlocks } from "./blocks.ts";

export interface Insertion {
  from: number;
  insert: string;
}

/** An image goes below the paragraph, list, table or fence that the cursor is in. */
export function placeImage(text: string, cursor: number, image: string): Insertion {
  const blocks = textBlocks(text);
  return below(text, blocks[blockAt(blocks, cursor)], image);
}

/** A starter goes at the end of the cursor's step, under a name that nothing else has. */
export function placeStarter(text: string, cursor: number, starter: string): Insertion {
  const blocks = textBlocks(text);
  const index = blockAt(blocks, cursor);
  const next = blocks.findIndex(({ kind }, other) => kind === "step" && other > index);
  const last = next < 0 ? blocks.at(-1) : blocks[next - 1];
  const first = blocks.findLast(({ kind }, other) => kind === "step" && other <= index);
  const headings = blocks.filter(({ kind }) => kind === "step").map(({ from, to }) => text.slice(from, to));
  const named = starter.startsWith("## ")
    ? withFreeHeading(starter, headings)
    : withFreeId(starter, text.slice(first?.from, last?.to));
  return below(text, last, named.trimEnd());
}

/**
 * The block that the cursor is in or follows. Anything put above the first step would become a step of its own, so a cursor
 * in the front matter or the title counts as being where the lesson begins.
 */
function blockAt(blocks: TextBlock[], cursor: number): number {
  const begins = blocks.findIndex(({ kind }) => kind === "step" || kind === "content");
  if (begins < 0) return blocks.length - 1;
  const earliest = blocks[begins]?.kind === "content" && begins > 0 ? begins - 1 : begins;
  return Math.max(
    earliest,
    blocks.findLastIndex(({ from }) => from <= cursor),
  );
}

function below(text: string, block: TextBlock | undefined, addition: string): Insertion {
  if (!block) return { from: 0, insert: `${addition}\n` };
  const lineEnd = text.indexOf("\n", block.to);
  const from = lineEnd < 0 ? text.length : lineEnd;
  const spaced = /^\n[ \t]*(\n|$)/.test(text.slice(from));
  return { from, insert: `${block.closing}\n\n${addition}${spaced ? "" : "\n"}` };
}

/** A repeated heading would take the id, and so the students' work, of any like it further down. */
function withFreeHeading(starter: string, headings: string[]): string {
  const taken = new Set<string>();
  for (const heading of headings) {
    const id = /\{#([^{} ]+)/.exec(heading)?.[1] ?? slug(heading);
    taken.add(numbered(id, "-", (other) => taken.has(other)));
  }
  return starter.replace(/^.*/, (heading) => numbered(heading, " ", (other) => taken.has(slug(other))));
}

/** The id may be a question's, in any style of YAML, or the key of a goal. */
function withFreeId(starter: string, step: string): string {
  const isTaken = (id: string) => new RegExp(`id["']?:\\s*["']?${id}(?![\\w-])|[^\\w-]${id}["']?:`).test(step);
  return starter.replace(/^id: (.+)$/m, (_, id: string) => `id: ${numbered(id, "-", isTaken)}`);
}

function numbered(name: string, separator: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${name}${separator}${number}`;
  return free;
}

function slug(heading: string): string {
  return (heading.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []).join("-");
}
