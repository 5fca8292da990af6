import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { icon } from "./icons.ts";
import type { Goal } from "./protocol.ts";
import type { Run } from "./run.ts";

const REMARKS: Record<Goal["status"], (note: string) => string> = {
  open: (note) => note,
  saving: () => "",
  done: () => "",
  assisted: () => "Done with help.",
  checking: () => "Checking on other numbers…",
  "failed-trial": (note) => `It works here, but not with ${note}. Change it and try again.`,
  unchecked: () => "It could not be checked on other numbers. Reset and try again.",
  "ruled-out": (note) => `${note} Reset to try again.`,
  unsaved: () => "You met this goal, but it could not be saved. Reset and try again.",
};

/** The others tell a student what to do next, which is no use to someone who is only watching. */
const REPLAY_REMARKS: typeof REMARKS = {
  ...REMARKS,
  "failed-trial": (note) => `It works here, but not with ${note}.`,
  "ruled-out": () => "This run could no longer meet it.",
};

const SETBACKS: readonly Goal["status"][] = ["failed-trial", "unchecked", "ruled-out", "unsaved"];

export function isMet({ status }: Pick<Goal, "status">): boolean {
  return status === "done" || status === "assisted";
}

export function goals(run: Run): TemplateResult | typeof nothing {
  const listed = run.state?.goals ?? [];
  if (!listed.length) return nothing;
  return html`<ul class="stage-goals" aria-label="Goals">
    ${repeat(
      listed,
      ({ id }) => id,
      (goal) => row(run, goal),
    )}
  </ul>`;
}

/** What a screen reader should say of the goals that changed. */
export function goalNews(run: Run, before: readonly Goal[], now: readonly Goal[]): string {
  return now
    .map((changed) => {
      const { id, text, status, note } = changed;
      const was = before.find((goal) => goal.id === id);
      if (was?.status === status && was.note === note) return "";
      if (!was) return `New goal: ${text}.`;
      if (status === "done") return `Goal met: ${text}.`;
      return remarkOn(run, changed) && `${text}: ${remarkOn(run, changed)}`;
    })
    .filter(Boolean)
    .join(" ");
}

function remarkOn(run: Run, { status, note }: Goal): string {
  return (run.watched ? REPLAY_REMARKS : REMARKS)[status](note);
}

function row(run: Run, goal: Goal): TemplateResult {
  const { id, html: words, optional, status } = goal;
  const progress = run.value(goal.channel) || 0;
  const met = isMet({ status });
  const failed = SETBACKS.includes(status);
  const remark = remarkOn(run, goal);
  return html`<li data-goal=${id} data-status=${status} class=${failed ? "setback" : ""}>
    <span class="stage-mark" role="img" aria-label=${met ? "Met" : "Not yet met"}
      style=${styleMap({ "--held": progress.toFixed(3) })}>${met ? icon("tick") : failed ? icon("cross") : nothing}</span>
    <span>
      <pinion-prose .innerHTML=${words}></pinion-prose>${optional ? html` <span class="stage-optional">optional</span>` : nothing}
      ${remark ? html`<span class="stage-remark">${remark}</span>` : nothing}
    </span>
  </li>`;
}
