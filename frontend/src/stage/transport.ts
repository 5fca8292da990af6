import { html, nothing, type TemplateResult } from "lit";
import { isMet } from "./goals.ts";
import { icon } from "./icons.ts";
import { type State, seconds } from "./protocol.ts";
import type { Run } from "./run.ts";

const MAIN_BUTTON: Record<State["status"], { text: string; icon: "play" | "pause" | "reset" | "lock" | "cross" }> = {
  held: { text: "Play", icon: "lock" },
  "class-paused": { text: "Play", icon: "lock" },
  ready: { text: "Play", icon: "play" },
  paused: { text: "Play", icon: "play" },
  waiting: { text: "Cancel", icon: "cross" },
  playing: { text: "Pause", icon: "pause" },
  ended: { text: "Run again", icon: "reset" },
};

export interface TileScene {
  readonly full: boolean;
  toggle(): void;
}

/** The bar under the canvas. */
export function transport(run: Run, screen: TileScene): TemplateResult {
  const status = run.state?.status ?? "ready";
  const slow = run.state?.slow ?? false;
  const offline = run.link !== "online";
  const main = MAIN_BUTTON[status];
  const text = run.watched && status === "ended" ? "Replay" : main.text;
  const action = status === "playing" || status === "waiting" ? "pause" : "play";
  // With every goal met, the next thing to do lies outside the stage.
  const goals = run.state?.goals ?? [];
  const finished = !run.watched && goals.length > 0 && goals.every(isMet);
  const screenText = screen.full ? "Leave full screen" : "Full screen";
  return html`<div class="stage-transport" role="group" aria-label="Playback">
    <button type="button" class="stage-main ${action === "pause" || finished ? "quiet" : ""}" data-action=${action} ?disabled=${offline || run.held}
      @click=${() => run.send({ type: action })}>${icon(main.icon)}${text}</button>
    <button type="button" data-action="step" title="Step one tick" aria-label="Step one tick"
      ?disabled=${offline || run.held || status === "waiting" || status === "ended"}
      @click=${() => run.send({ type: "step" })}>${icon("step")}</button>
    <button type="button" data-action="reset" title="Reset" aria-label="Reset" ?disabled=${offline}
      @click=${() => run.send({ type: "reset" })}>${icon("reset")}</button>
    <button type="button" data-action="slow" title="A quarter of real speed" aria-pressed=${slow} ?disabled=${offline}
      @click=${() => run.send({ type: "slow", on: !slow })}>Slow</button>
    <span class="stage-clock" role="timer" aria-label="Time">${seconds(run.tick)}</span>
    ${lookInside(run)}
    <button type="button" data-action="full-screen" title=${screenText} aria-label=${screenText}
      @click=${() => screen.toggle()}>${icon(screen.full ? "shrink" : "expand")}</button>
  </div>`;
}

function lookInside(run: Run): TemplateResult | typeof nothing {
  const overlays = run.picture?.overlays ?? [];
  if (!overlays.length) return nothing;
  const dismiss = (event: KeyboardEvent) => {
    const menu = event.currentTarget as HTMLDetailsElement;
    if (event.key !== "Escape" || !menu.open) return;
    event.stopPropagation();
    menu.open = false;
    menu.querySelector("summary")?.focus();
  };
  return html`<details class="stage-menu" @keydown=${dismiss}>
    <summary data-action="look-inside" aria-label="Look inside">${icon("layers")}<span>Look inside</span></summary>
    <div>
      ${overlays.map(
        ({ name, label }) => html`<label>
          <input type="checkbox" data-overlay=${name} .checked=${run.overlays.has(name)}
            @change=${() => run.toggleOverlay(name)} />${label}
        </label>`,
      )}
    </div>
  </details>`;
}
