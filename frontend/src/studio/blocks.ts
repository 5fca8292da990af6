/** Cuts a lesson into the top-level blocks between which something new can go. */
import { markdownLanguage } from "@codemirror/lang-markdown";

export interface TextBlock {
  /** An `aside` is a comment or a link's definition, which students do not see. */
  kind: "front" | "title" | "step" | "aside" | "content";
  from: number;
  to: number;
  /** The lines that would close it, if it is left open to the end of the text. */
  closing: string;
}

const FRONT_MATTER = /^\s*---[ \t]*\n(?:(?!```).*\n)*?(?:---|\.\.\.)[ \t]*$/m;
/** Front matter that is not closed yet is taken to end at a blank line. */
const OPEN_FRONT_MATTER = /^\s*---[ \t]*(?:\n.+)*/;
const KINDS: Record<string, TextBlock["kind"]> = {
  ATXHeading1: "title",
  SetextHeading1: "title",
  ATXHeading2: "step",
  SetextHeading2: "step",
  CommentBlock: "aside",
  LinkReference: "aside",
};

/** The parser knows CommonMark. Containers, display maths and indented call-outs may each span several of its blocks. */
export function textBlocks(text: string): TextBlock[] {
  const start = frontMatterLength(text);
  const blocks: TextBlock[] = start ? [{ kind: "front", from: 0, to: start, closing: "" }] : [];
  let containers = 0;
  let inMaths = false;
  for (let node = markdownLanguage.parser.parse(text.slice(start)).topNode.firstChild; node; node = node.nextSibling) {
    const from = text.lastIndexOf("\n", start + node.from) + 1;
    const source = text.slice(from, start + node.to).trimEnd();
    const endsMaths = /^(ATXHeading|FencedCode)/.test(node.name);
    const continues = containers > 0 || (inMaths && !endsMaths) || /^( {4}|\t)/.test(source);
    if (endsMaths) {
      inMaths = false;
    } else if (node.name !== "CommentBlock" && node.name !== "CodeBlock") {
      containers = containersOpenAfter(source, containers);
      inMaths = mathsOpenAfter(source, inMaths);
    }
    const end = { to: from + source.length, closing: closingOf(node.name, source) + "\n:::".repeat(containers) };
    const last = blocks.at(-1);
    if (last && continues) Object.assign(last, end);
    else blocks.push({ kind: KINDS[node.name] ?? "content", from, ...end });
  }
  return blocks;
}

/** A text that merely opens with a horizontal rule has none. */
function frontMatterLength(text: string): number {
  const closed = FRONT_MATTER.exec(text);
  const front = closed?.index === 0 ? closed[0] : (OPEN_FRONT_MATTER.exec(text)?.[0] ?? "");
  return /^\s*---\s*\n(?:(?:#.*)?\n)*(?:["']?[\w.-]+["']?[ \t]*:|---)/.test(front) ? front.length : 0;
}

function containersOpenAfter(source: string, before: number): number {
  let open = before;
  for (const [, kind] of source.matchAll(/^ {0,3}:{3,}(.*)$/gm)) open = Math.max(0, open + (kind?.trim() ? 1 : -1));
  return open;
}

function mathsOpenAfter(source: string, before: boolean): boolean {
  let open = before;
  for (const line of source.split("\n")) {
    open = open ? !/\$\$|\\]/.test(line) : /^ {0,3}(\$\$(?!.*\$\$)|\\\[(?!.*\\]))/.test(line);
  }
  return open;
}

function closingOf(name: string, source: string): string {
  if (name === "CommentBlock") return source.includes("-->") ? "" : "\n-->";
  const fence = name === "FencedCode" ? /[`~]+/.exec(source)?.[0] : undefined;
  return fence && !new RegExp(`\\n {0,3}${fence}+$`).test(source) ? `\n${fence}` : "";
}
