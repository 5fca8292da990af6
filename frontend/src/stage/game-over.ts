import { html, nothing, type TemplateResult } from "lit";
import { format } from "./readouts.ts";
import type { Run } from "./run.ts";

/** Over the canvas, once a scene that keeps a score has ended. */
export function gameOver(run: Run): TemplateResult | typeof nothing {
  const score = run.state?.readouts.find((readout) => readout.score);
  if (!score || run.locked || run.lookingBack || run.state?.status !== "ended") return nothing;
  const { label, unit, channel, best } = score;
  const value = run.value(channel);
  // Frames carry single precision.
  const verdict =
    best !== null && (Math.fround(best) === value ? "Your best so far" : `Your best: ${format(best)} ${unit}`);
  const playAgain = ({ currentTarget }: Event) => {
    // The button is about to go, and the keyboard's place would go with it.
    (currentTarget as Element).closest<HTMLElement>(".stage")?.focus({ preventScroll: true });
    run.send({ type: "play" });
  };
  return html`<div class="stage-game-over" role="group" aria-label="Game over">
    <strong>Game over</strong>
    <p>${label}: ${format(value)} ${unit}</p>
    ${verdict ? html`<p class="stage-remark">${verdict}</p>` : nothing}
    <button type="button" @click=${playAgain}>Play again</button>
  </div>`;
}
