import { outline } from "./outline.ts";

/** Where a starter goes, which is after the step that the cursor is in, and its text with an id that is free there. */
export function placeStarter(
  text: string,
  cursor: number,
  starter: string,
): { from: number; to: number; insert: string } {
  const { steps } = outline(text);
  const to = steps.find((step) => step > cursor) ?? text.length;
  const from = text.slice(0, to).trimEnd().length;
  const step = starter.startsWith("## ") ? "" : text.slice(steps.findLast((start) => start <= cursor) ?? 0, to);
  const renamed = starter.replace(/^id: (.+)$/m, (_, id: string) => {
    let free = id;
    for (let number = 2; step.includes(`id: ${free}\n`); number++) free = `${id}-${number}`;
    return `id: ${free}`;
  });
  return { from, to, insert: `\n\n${renamed}${to < text.length ? "\n" : ""}` };
}

/** An image in a fence would break its YAML, so it goes below the fence. */
export function placeImage(text: string, cursor: number): number {
  const block = outline(text).blocks.find(({ from, to }) => from <= cursor && cursor <= to);
  const end = text.indexOf("\n", block ? block.to + 1 : cursor);
  return end < 0 ? text.length : end;
}
