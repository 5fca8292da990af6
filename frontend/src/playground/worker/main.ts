// Runs one job. The frame's policy is what keeps the code from the network; nothing here is relied on for that.
import { BACKGROUND, provideGlobals } from "../game/globals.ts";
import type { Input, Job, Report } from "../protocol.ts";
import { runChecks } from "./checks.ts";
import { describe } from "./describe.ts";
import { problemOf } from "./problems.ts";
import { imitateCanvas, imitateWindow } from "./window.ts";

declare function importScripts(url: string): void;

/** How many logged lines and changes of background are sent between two of the frame's pings. */
const ALLOWANCE = 100;
/** A `debugger` statement that takes this long has paused. */
const PAUSE_MS = 200;

addEventListener(
  "message",
  ({ data, ports: [port] }: MessageEvent<{ job: Job; surface: OffscreenCanvas }>) =>
    port && start(data.job, data.surface, port),
  { once: true },
);

function start(job: Job, surface: OffscreenCanvas, port: MessagePort): void {
  const send: (report: Report) => void = port.postMessage.bind(port);
  let allowance = ALLOWANCE;
  let leftOut = 0;
  let background = "";
  const log = (...values: unknown[]) => {
    if (allowance-- > 0) send({ type: "log", text: describe(values) });
    else leftOut++;
  };
  const canvas = imitateCanvas(surface, (text) => {
    background = text;
    if (allowance-- > 0) send({ type: "background", text });
  });
  const deliver = imitateWindow(canvas);
  port.onmessage = ({ data }: MessageEvent<Input | "ping">) => {
    if (data !== "ping") return deliver(data);
    if (leftOut) send({ type: "log", text: `… and ${leftOut} more` });
    [allowance, leftOut] = [ALLOWANCE, 0];
    send({ type: "pong", text: background });
  };

  const codeUrl = scriptUrl(job.code);
  addEventListener("error", (event) => {
    event.preventDefault();
    send({ type: "problem", ...problemOf(event.error ?? event.message, codeUrl, event) });
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    send({ type: "problem", ...problemOf(event.reason, codeUrl) });
  });
  addEventListener("securitypolicyviolation", () => log("A playground cannot reach the network."), { once: true });
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log });
  // With these, code could swamp the frame with messages or the computer with threads, or end without a word.
  Object.assign(globalThis, { postMessage: () => {}, close: () => {}, Worker: undefined });
  // Matter's own calls must not crowd the student's out of a stack.
  Object.assign(Error, { stackTraceLimit: 50 });

  importScripts(scriptUrl(job.libraries));
  provideGlobals(canvas);
  if (/\bdebugger\b/.test(job.code)) lookForDebugger(send);
  importScripts(codeUrl);
  if (!background) canvas.style.background = BACKGROUND;
  send({ type: "ran" });
  if (job.checks) runChecks(job.checks, codeUrl, send);
}

/** Pausing looks like an endless loop from outside. So code that may pause is let off, if a debugger is really open. */
function lookForDebugger(send: (report: Report) => void): void {
  send({ type: "debugging", on: true });
  const before = performance.now();
  new Function("// Resume to go on to your own code.\ndebugger;")();
  send({ type: "debugging", on: performance.now() - before > PAUSE_MS });
}

function scriptUrl(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript;charset=utf-8" }));
}
