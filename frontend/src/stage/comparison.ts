import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import "./canvas.ts";
import { icon } from "./icons.ts";
import { Playhead } from "./playhead.ts";
import { type Control, seconds } from "./protocol.ts";
import { format } from "./readouts.ts";
import { Replay } from "./replay.ts";

interface Chosen {
  readonly attempt: number;
  readonly caption: string;
  /** It changes when the attempt has grown longer. */
  readonly version: number;
}

/** As in projector.css, so that labels and lines can be seen from afar. */
const MAGNIFIED = 1.5;
/** Of settings and readouts, as many as fit under a canvas. */
const MAX_FIGURES = 4;

/** Several attempts replayed side by side on one clock. One that is over stays at its end. */
@customElement("pinion-comparison")
export class Comparison extends LitElement {
  @property({ attribute: false }) json = "";
  private readonly playhead = new Playhead(
    () => this.ticks,
    () => this.requestUpdate(),
  );
  private chosen: readonly Chosen[] = [];
  private readonly replays = new Map<string, Replay>();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.playhead.stopAt(0);
    for (const replay of this.replays.values()) replay.close();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("json")) this.load(this.json ? JSON.parse(this.json) : []);
    for (const replay of this.replays.values()) {
      if (replay.history.at(this.playhead.position)?.tick !== replay.tick) replay.seek(this.playhead.position);
    }
  }

  protected override render() {
    if (!this.chosen.length) return nothing;
    const tick = Math.floor(this.playhead.position);
    const { playhead } = this;
    return html`<div class="comparison-runs" data-count=${this.chosen.length}>${repeat(this.chosen, keyOf, (each) => this.tile(each))}</div>
      <div class="comparison-transport" role="group" aria-label="Playback">
        <button type="button" data-action=${playhead.playing ? "pause" : "play"} @click=${() => (playhead.playing ? playhead.stopAt(tick) : playhead.play())}>
          ${icon(playhead.playing ? "pause" : "play")}${playhead.playing ? "Pause" : "Play"}
        </button>
        <button type="button" data-action="slow" aria-pressed=${playhead.slow} @click=${() => playhead.setSlow(!playhead.slow)}>Slow</button>
        <input type="range" data-action="seek" aria-label="Time in the runs" min="0" max=${this.ticks} aria-valuetext=${seconds(tick)}
          .value=${live(String(tick))} @input=${({ target }: Event) => playhead.stopAt((target as HTMLInputElement).valueAsNumber)} />
        <span role="timer">${seconds(tick)}</span>
      </div>`;
  }

  private get ticks(): number {
    return Math.max(0, ...[...this.replays.values()].map(({ ticks }) => ticks));
  }

  private tile(chosen: Chosen) {
    const replay = this.replays.get(keyOf(chosen));
    if (!replay) return nothing;
    const retry = () => {
      this.replays.delete(keyOf(chosen));
      this.load(this.chosen);
      this.requestUpdate();
    };
    const mark = replay.stored?.marks.findLast(({ tick }) => tick <= this.playhead.position);
    const status = replay.stored
      ? replay.stored.faithful
        ? mark?.text
        : "This replay differs from the original run."
      : replay.refusal || "Loading…";
    return html`<figure data-attempt=${chosen.attempt} data-tick=${replay.tick}>
      <figcaption><b>${chosen.caption}</b><span data-mark=${mark?.kind ?? ""}>${status}</span>
        ${replay.link === "closed" ? html`<button type="button" @click=${retry}>Try again</button>` : nothing}</figcaption>
      <div class="comparison-scene" inert><pinion-canvas magnified=${MAGNIFIED} .run=${replay}></pinion-canvas></div>
      <dl>${figures(replay).map(([label, value]) => html`<div class="comparison-figure"><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    </figure>`;
  }

  private load(chosen: readonly Chosen[]): void {
    this.chosen = chosen;
    for (const [key, replay] of this.replays) {
      if (chosen.map(keyOf).includes(key)) continue;
      replay.close();
      this.replays.delete(key);
    }
    for (const each of chosen.filter((each) => !this.replays.has(keyOf(each)))) {
      const replay = new Replay(String(each.attempt));
      replay.addEventListener("change", () => this.requestUpdate());
      this.replays.set(keyOf(each), replay);
    }
  }
}

function keyOf({ attempt, version }: Chosen): string {
  return `${attempt} ${version}`;
}

/** What the student had set, and then what the run shows. */
function figures(replay: Replay): [string, string][] {
  const setting = (control: Control): [string, string][] => {
    const value = replay.settings.get(control.id);
    if (control.kind === "slider") return [[control.label, `${value} ${control.unit}`]];
    return control.kind === "choice" || control.kind === "formula" ? [[control.label, String(value)]] : [];
  };
  const readouts = (replay.state?.readouts ?? []).map(({ label, unit, channel }): [string, string] => [
    label,
    `${format(replay.value(channel))} ${unit}`,
  ]);
  const settings = (replay.scene?.controls ?? []).flatMap(setting);
  return [...settings.slice(0, Math.max(MAX_FIGURES / 2, MAX_FIGURES - readouts.length)), ...readouts].slice(
    0,
    MAX_FIGURES,
  );
}
