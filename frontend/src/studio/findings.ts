import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { html } from "lit";

export interface Finding {
  line: number;
  column: number;
  error: boolean;
  message: string;
}

/** More than this many are mended from the top anyway. */
const MAX_LISTED = 50;

/** The server names where a mistake begins. The mark covers the word there. */
export function underline(doc: Text, { line, column, error, message }: Finding): Diagnostic {
  const row = doc.line(Math.min(line, doc.lines));
  const from = Math.min(row.from + column - 1, row.to);
  const length = /^(\\?[\w.-]+|.?)/.exec(row.text.slice(from - row.from))?.[0].length ?? 0;
  return { from, to: from + length, severity: error ? "error" : "warning", message };
}

export function summary(findings: readonly Finding[]): string {
  const errors = findings.filter(({ error }) => error).length;
  const counts = [count(errors, "error"), count(findings.length - errors, "warning")];
  return counts.filter(Boolean).join(", ") || "No errors";
}

export function list(findings: readonly Finding[], goTo: (line: number) => void) {
  return html`<ul class="studio-findings">
    ${findings.slice(0, MAX_LISTED).map(
      ({ line, error, message }) => html`<li ?data-error=${error}>
        <button type="button" @click=${() => goTo(line)}>${error ? "Error" : "Warning"} on line ${line}</button>
        <span>${message}</span>
      </li>`,
    )}
  </ul>`;
}

function count(number: number, noun: string): string {
  return number ? `${number} ${noun}${number === 1 ? "" : "s"}` : "";
}
