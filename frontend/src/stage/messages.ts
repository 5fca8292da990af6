import { html, nothing, type TemplateResult } from "lit";
import type { ReplayData } from "./protocol.ts";
import { Replay } from "./replay.ts";
import type { Run } from "./run.ts";

/** Over the canvas: why the run is not simply the student's to play. */
export function banner(run: Run, reopen: () => void): TemplateResult {
  const text = bannerText(run);
  const retry = run.link === "closed" ? html`<button type="button" @click=${reopen}>Try again</button>` : nothing;
  return html`<div class="stage-banner" role="status">${text ? html`<p>${text}${retry}</p>` : nothing}</div>`;
}

/** Under the transport bar: what went wrong, and what the scene wants known. */
export function warnings(run: Run): TemplateResult {
  const problems = [divergence(run), run.state?.fault, run.link === "closed" ? "" : run.refusal].filter(Boolean);
  return html`<div class="stage-warnings" role="status">
    ${correctedPhysics(run)}
    ${problems.map((problem) => html`<p class="problem">${problem}</p>`)}
    ${run.state?.warnings.map((notice) => html`<p>${notice}</p>`)}
  </div>`;
}

function correctedPhysics(run: Run): TemplateResult | typeof nothing {
  if (!(run instanceof Replay) || !run.stored?.olderEngine) return nothing;
  const likeness = run.stored.faithful ? "It ends as the original did." : "It may not show what the student saw.";
  const text = `This attempt is older than a correction to the physics, so its settings and inputs are replayed on
    the corrected physics. ${likeness} ${storedResult(run.stored)}`;
  return html`<p>${text}</p>`;
}

function divergence(run: Run): string {
  if (!(run instanceof Replay) || !run.stored || run.stored.faithful || run.stored.olderEngine) return "";
  return `This replay does not end as the recorded run did. ${storedResult(run.stored)}`;
}

function storedResult({ passed, states }: ReplayData): string {
  if (!states[0]?.message.goals.length) return "";
  return `The stored result stands: it ${passed ? "passed" : "did not pass"}.`;
}

function bannerText({ link, state, refusal }: Run): string {
  if (link === "connecting") return "Setting up the scene…";
  if (link === "offline") return "Connection lost. Reconnecting…";
  if (link === "closed") return refusal;
  if (state?.status === "held") return "Lock in your prediction to run this scene.";
  if (state?.status === "class-paused") return "Your teacher has paused the class.";
  if (state?.status === "waiting") return "The server is full. Your run will start by itself when there is room.";
  return state?.showing ? "Showing a solution. Reset to take over." : "";
}
