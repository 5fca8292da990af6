import type { Problem } from "../protocol.ts";
import { describe } from "./describe.ts";

/** For names that code from the web expects, and that a worker lacks. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/\b(alert|prompt|confirm)\b/, "Use console.log, or draw the words on the canvas."],
  [/\b(Image|Audio)\b/, "A playground cannot load pictures or sounds."],
  [/\b(localStorage|sessionStorage)\b/, "A playground keeps nothing from one run to the next."],
  [/\brequire\b/, "Matter and decomp are here already."],
];

/** The innermost call in the student's script is the place, so an error within Matter shows on the line that caused it. */
export function problemOf(error: unknown, codeUrl: string, event?: ErrorEvent): Problem {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const [, line, column] = /^:(\d+):(\d+)/.exec(stack.split(codeUrl, 2)[1] ?? "") ?? [];
  const advice = error instanceof ReferenceError && ADVICE.find(([names]) => names.test(error.message))?.[1];
  const text = describe([error]) + (advice ? `. ${advice}` : "");
  if (line) return { text, line: Number(line), column: Number(column) };
  // What is thrown need not be an Error, and then has no stack.
  return event?.filename === codeUrl ? { text, line: event.lineno, column: event.colno } : { text, line: 0, column: 0 };
}
