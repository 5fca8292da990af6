import type { ReactiveController, ReactiveControllerHost } from "lit";
import { LIBRARIES } from "./libraries.ts";
import { type CheckResult, MAX_CHECKS, type Problem, type Report } from "./protocol.ts";
import { Sandbox } from "./sandbox.ts";
import { syntaxProblem } from "./syntax.ts";

const MAX_LOG_LINES = 200;

export interface RunHost extends ReactiveControllerHost {
  /** The student has pressed the keys for Run in the canvas. */
  rerun(): void;
  showProblem(problem: Problem | undefined): void;
}

/** The latest run of a playground's code, and what it has said. A teacher's pause ends it. */
export class Run implements ReactiveController {
  readonly sandbox = new Sandbox();
  state: "idle" | "starting" | "running" | "stopped" | "failed" = "idle";
  code = "";
  log: string[] = [];
  checks: CheckResult[] = [];
  /** Whether all the checks have run. */
  checked = false;
  problem?: Problem;
  private readonly pauses = new MutationObserver(() => isPaused() && this.stop());

  constructor(private readonly host: RunHost) {
    host.addController(this);
  }

  get active(): boolean {
    return this.state === "starting" || this.state === "running";
  }

  hostConnected(): void {
    const cover = document.querySelector("pinion-pause");
    if (cover) this.pauses.observe(cover, { attributeFilter: ["paused"] });
  }

  hostDisconnected(): void {
    this.pauses.disconnect();
    this.stop();
  }

  start(code: string, checks: string): void {
    this.state = "starting";
    this.code = code;
    this.log = [];
    this.checks = [];
    this.checked = false;
    this.setProblem(syntaxProblem(code));
    if (!this.problem)
      this.sandbox.run({ libraries: LIBRARIES.join(";\n"), code, checks }, (report) => this.hear(report));
    this.host.requestUpdate();
  }

  stop(): void {
    this.sandbox.stop();
    if (this.active) this.state = "stopped";
    this.host.requestUpdate();
  }

  private hear(report: Report): void {
    if (report.type === "rerun") this.host.rerun();
    if (report.type === "ran") this.state = "running";
    if (report.type === "log") this.log = [...this.log.slice(1 - MAX_LOG_LINES), report.text];
    // One more says why the checks could not finish.
    if (report.type === "check" && this.checks.length <= MAX_CHECKS) this.checks.push(report);
    if (report.type === "checked") this.checked = true;
    if (report.type === "problem") this.setProblem(report);
    this.host.requestUpdate();
  }

  private setProblem(problem: Problem | undefined): void {
    this.problem = problem;
    this.host.showProblem(problem);
    if (!problem) return;
    this.state = "failed";
    this.sandbox.stop();
  }
}

function isPaused(): boolean {
  return document.querySelector("pinion-pause[paused]") !== null;
}
