import type { Text } from "@codemirror/state";
import type { Finding } from "./findings.ts";

/** A formula of the lesson, at the place where it, or the YAML text that holds it, begins. */
export interface Formula {
  line: number;
  column: number;
  tex: string;
}

/** How far into a YAML text or a block a formula is looked for. */
const MAX_SEARCHED = 2000;

/** Those of the latest check, so that an edit costs only the formulas that it changed. */
let refusals = new Map<string, string>();

/** A warning for each formula that KaTeX refuses. */
export async function refusedTex(doc: Text, formulas: readonly Formula[]): Promise<Finding[]> {
  if (!formulas.length) return [];
  const { refusal } = await import("../prose/maths.ts");
  refusals = new Map(formulas.map(({ tex }) => [tex, refusals.get(tex) ?? refusal(tex)]));
  return formulas
    .filter(({ tex }) => refusals.get(tex))
    .map((formula) => ({
      ...place(doc, formula),
      error: false,
      message: `this formula cannot be typeset, so it is shown as written: ${refusals.get(formula.tex)}`,
    }));
}

function place(doc: Text, { line, column, tex }: Formula): { line: number; column: number } {
  const from = Math.min(doc.line(Math.min(line, doc.lines)).from + column - 1, doc.length);
  const found = doc.sliceString(from, from + MAX_SEARCHED).indexOf(tex.split("\n", 1)[0] ?? "");
  const at = from + Math.max(found, 0);
  const row = doc.lineAt(at);
  return { line: row.number, column: at - row.from + 1 };
}
