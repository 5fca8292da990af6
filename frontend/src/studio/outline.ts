/** Finds its way about a lesson that is half typed, which a parser would refuse. The server alone says what is right. */

export interface Block {
  /** `front`, or a fence's language. */
  kind: string;
  from: number;
  to: number;
}

/** The front matter and the fences, by their contents' offsets; and the offset of each step's heading. */
export function outline(text: string): { blocks: Block[]; steps: number[] } {
  const blocks: Block[] = [];
  const steps: number[] = [];
  let open: { block: Block; closing: RegExp } | undefined;
  let at = 0;
  for (const line of text.split("\n")) {
    const next = at + line.length + 1;
    const fence = /^\s*(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/.exec(line);
    if (open) {
      if (open.closing.test(line)) {
        open.block.to = at - 1;
        open = undefined;
      }
    } else if (fence || (at === 0 && line === "---")) {
      const block = { kind: fence ? (fence[2] ?? "") : "front", from: next, to: text.length };
      open = { block, closing: fence ? new RegExp(`^\\s*${fence[1]}+\\s*$`) : /^---\s*$/ };
      blocks.push(block);
    } else if (line.startsWith("## ")) {
      steps.push(at);
    }
    at = next;
  }
  return { blocks, steps };
}

export interface Scan {
  /** Each plain value, by the keys that lead to it, joined with dots. */
  values: Map<string, string>;
  /** The keys that lead to the end of the text. */
  path: string[];
  /** Whether a key belongs there, and not a value. */
  atKey: boolean;
}

const TOKEN = /\n *(?:- +)*|(?<=\s)#.*|"[^"\n]*"|'[^'\n]*'|[\w-]+: |[\w-]+:(?=\n)|[\w-]+|./g;

/** Follows the keys of some YAML, through indentation and braces. */
export function scan(yaml: string): Scan {
  const values = new Map<string, string>();
  /** A key is closed by a line that is indented no further or, between braces, by a comma. */
  const keys: { name: string; indent: number; depth: number }[] = [];
  const brackets: string[] = [];
  let indent = 0;
  let atKey = true;
  const closeKeys = (closes: (key: (typeof keys)[number]) => boolean) => {
    const first = keys.findIndex(closes);
    if (first >= 0) keys.length = first;
  };
  for (const [token] of `\n${yaml}`.matchAll(TOKEN)) {
    if (token.startsWith("\n")) {
      if (brackets.length) continue;
      indent = token.length - 1;
      atKey = true;
    } else if (token === "[" || token === "{") {
      if (atKey && !brackets.length) closeKeys((key) => key.indent >= indent);
      brackets.push(token);
      atKey = token === "{";
    } else if (brackets.length && (token === "," || token === "]" || token === "}")) {
      closeKeys((key) => key.depth >= brackets.length);
      if (token !== ",") brackets.pop();
      atKey = token === "," && brackets.at(-1) === "{";
    } else if (atKey && /^[\w-]+: ?$/.test(token)) {
      if (!brackets.length) closeKeys((key) => key.indent >= indent);
      keys.push({ name: token.replace(/: ?$/, ""), indent, depth: brackets.length });
      atKey = false;
    } else if (/^[\w-]+$/.test(token)) {
      if (!atKey) values.set(keys.map(({ name }) => name).join("."), token);
    }
  }
  if (atKey && !brackets.length) closeKeys((key) => key.indent >= indent);
  return { values, path: keys.map(({ name }) => name), atKey };
}
