export interface Piece {
  readonly kind: "text" | "inline" | "display";
  readonly text: string;
}

/** As in lessons, single dollar signs must hug their maths and have no digit after the second, so that prices are safe. */
const MARKS = /\\\$|\$\$(?<display>[^$]+)\$\$|\$(?<inline>[^$\s](?:[^$]*[^$\s])?)\$(?!\d)|\\\((?<bracketed>.+?)\\\)/g;

/** Cuts what somebody typed into plain text and TeX. */
export function pieces(typed: string): Piece[] {
  const found: Piece[] = [];
  let from = 0;
  for (const { 0: whole, index, groups: { inline: dollared, bracketed, display } = {} } of typed.matchAll(MARKS)) {
    const inline = dollared ?? bracketed;
    found.push({ kind: "text", text: typed.slice(from, index) });
    found.push({ kind: inline ? "inline" : display ? "display" : "text", text: inline ?? display ?? "$" });
    from = index + whole.length;
  }
  return [...found, { kind: "text", text: typed.slice(from) } as const].filter(({ text }) => text);
}
