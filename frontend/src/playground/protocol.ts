// What passes between the lesson's page, the sandboxed frame and the worker in which a student's code runs.

export const MAX_TEXT = 500;
export const MAX_CHECKS = 50;

/** The scripts of one run. */
export interface Job {
  readonly libraries: string;
  readonly code: string;
  readonly checks: string;
}

/** A line of 0 is no line. Lines and columns count from 1. */
export interface Problem {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface CheckResult {
  readonly name: string;
  readonly passed: boolean;
  /** The reason for a failure, or empty. */
  readonly text: string;
}

/** From the worker. The frame passes on those that are for the page, and adds `accepted` and `rerun`. */
export type Report =
  | { readonly type: "accepted" | "rerun" | "ran" | "checked" }
  | { readonly type: "log" | "checking" | "background" | "pong"; readonly text: string }
  | { readonly type: "debugging"; readonly on: boolean }
  | ({ readonly type: "check" } & CheckResult)
  | ({ readonly type: "problem" } & Problem);

/** An event for the game. A pointer's `x` and `y` are fractions of the frame. */
export interface Input {
  readonly type: string;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly at?: { readonly x: number; readonly y: number };
}

/** The student's code shares its worker with ours, and so may have sent anything. Only short text and numbers get past this. */
export function readReport(data: unknown): Report | undefined {
  const { type, text, name, passed, on, line, column } = Object(data) as Record<string, unknown>;
  const words = (value: unknown) => (typeof value === "string" ? value.slice(0, MAX_TEXT) : "");
  const count = (value: unknown) => (typeof value === "number" && Number.isInteger(value) && value > 0 ? value : 0);
  switch (type) {
    case "accepted":
    case "rerun":
    case "ran":
    case "checked":
      return { type };
    case "log":
    case "checking":
    case "background":
    case "pong":
      return { type, text: words(text) };
    case "debugging":
      return { type, on: on === true };
    case "check":
      return { type, name: words(name), passed: passed === true, text: words(text) };
    case "problem":
      return { type, text: words(text), line: count(line), column: count(column) };
    default:
      return undefined;
  }
}
