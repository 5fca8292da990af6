import { html, nothing } from "lit";
import type { CheckResult, Problem } from "./protocol.ts";
import type { Run } from "./run.ts";

/** What is shown under the canvas. All of it may come from a student's code, so it is only ever put in as text. */
export function results(run: Run, hasChecks: boolean, edited: boolean, goTo: (problem: Problem) => void) {
  return html`<div role="alert">${run.problem ? problem(run.problem, goTo) : nothing}</div>
    ${hasChecks ? checks(run, edited, goTo) : nothing}
    ${run.log.length ? html`<pre class="playground-log" role="group" aria-label="Console" tabindex="0">${run.log.join("\n")}</pre>` : nothing}`;
}

function problem(found: Problem, goTo: (problem: Problem) => void) {
  const place = html`<button type="button" class="playground-line" @click=${() => goTo(found)}>Line ${found.line}</button> `;
  return html`<p class="playground-problem">${found.line ? place : nothing}${found.text}</p>`;
}

function checks(run: Run, edited: boolean, goTo: (problem: Problem) => void) {
  return html`<div class="playground-checks" ?data-stale=${edited}>
    <p>
      <strong role="status">${summary(run, edited)}</strong>
      <span>Practice: not part of any score</span>
    </p>
    ${run.checks.length ? html`<ul>${run.checks.map((each) => check(each, goTo))}</ul>` : nothing}
  </div>`;
}

function summary({ state, active, checked, checks }: Run, edited: boolean): string {
  if (state === "idle" || edited) return "Run the code to check it";
  if (!checked) return active ? "Checking…" : "The checks did not finish";
  const passed = checks.filter((each) => each.passed).length;
  return `${passed} of ${checks.length} ${checks.length === 1 ? "check passes" : "checks pass"}`;
}

function check({ name, passed, text }: CheckResult, goTo: (problem: Problem) => void) {
  // An error in the student's own code ends in its line.
  const [, reason = text, line] = /^(.*) \(line (\d+)\)$/s.exec(text) ?? [];
  const place =
    line &&
    html` <button type="button" class="playground-line" @click=${() => goTo({ text: reason, line: Number(line), column: 0 })}>Line ${line}</button>`;
  return html`<li data-passed=${passed}>
    <span class="playground-mark" role="img" aria-label=${passed ? "Passes:" : "Fails:"}></span>
    <span>${name}${text ? html`<small>${reason}${place}</small>` : nothing}</span>
  </li>`;
}
