import { type CheckResult, MAX_CHECKS, type Report } from "../protocol.ts";
import { describe } from "./describe.ts";
import { problemOf } from "./problems.ts";

/** They are the body of a function, so they see the student's top-level names, and their own clash with none of those. */
export function runChecks(script: string, codeUrl: string, send: (report: Report) => void): void {
  let count = 0;
  const judge = (test: () => unknown): Omit<CheckResult, "name"> => {
    try {
      const result = test();
      return { passed: result === true, text: typeof result === "string" ? describe([result]) : "" };
    } catch (error) {
      return { passed: false, text: reason(error, codeUrl) };
    }
  };
  const check = (title: unknown, test: () => unknown) => {
    if (++count > MAX_CHECKS) throw new Error(`A playground may have at most ${MAX_CHECKS} checks.`);
    const name = describe([title]);
    send({ type: "checking", text: name });
    send({ type: "check", name, ...judge(test) });
  };
  try {
    new Function("check", script)(check);
  } catch (error) {
    send({ type: "check", name: "The checks could not finish", passed: false, text: reason(error, codeUrl) });
  }
  send({ type: "checked" });
}

function reason(error: unknown, codeUrl: string): string {
  const { line } = problemOf(error, codeUrl);
  return describe([error instanceof Error ? error.message : error]) + (line ? ` (line ${line})` : "");
}
