import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import "./canvas.ts";
import { controls } from "./controls.ts";
import { gameOver } from "./game-over.ts";
import { goalNews, goals } from "./goals.ts";
import { followLayout } from "./key-labels.ts";
import { listenForKeys } from "./keys.ts";
import { LiveRun } from "./live-run.ts";
import { banner, warnings } from "./messages.ts";
import { type Mark, type Scene, type Setting, type State, TICKS_PER_SECOND } from "./protocol.ts";
import { readoutSummary, readouts } from "./readouts.ts";
import { Replay } from "./replay.ts";
import type { Run, RunEditor } from "./run.ts";
import { scrubber } from "./scrubber.ts";
import { transport } from "./transport.ts";
import { reducedMotion } from "./view.ts";

/** Numbers that change faster than this cannot be read. The canvas keeps its own pace. */
const REFRESH_MS = 100;

/** A step's live scene, or the replay of an attempt at it: the canvas, its controls, its readouts and its goals. */
@customElement("pinion-stage")
export class Stage extends LitElement {
  @property() lesson = "";
  @property() step = "";
  /** The id of a teacher's preview, to run in place of the published step. */
  @property() preview = "";
  /** The id of a stored attempt, to replay in place of a lesson's step. */
  @property() attempt = "";
  /** Moments of the replay to mark, besides its own. */
  @property({ type: Array }) marks: readonly Mark[] = [];
  @property({ type: Boolean }) autoplay = false;
  /** Makes an editor for each run, in place of the one that a kit would get. */
  @property({ attribute: false }) editorFor?: (run: Run) => RunEditor;
  @property({ type: Boolean, reflect: true }) private full = false;
  @state() run?: Run;
  private listening?: AbortController;
  private refresh = 0;
  private announced?: State;
  private news = "";
  /** The scene for whose kit the editor was last asked for. */
  private equipped?: Scene;

  /** What the controls show. A prediction is locked in on these. */
  get settings(): Record<string, Setting> {
    return Object.fromEntries(this.run?.settings ?? []);
  }

  /** Plays the solution, if the server has recorded that help. */
  async showSolution(): Promise<void> {
    await this.updateComplete;
    if (this.run instanceof LiveRun) this.run.showSolution();
    this.scrollIntoView({ block: "nearest" });
  }

  async seek(tick: number): Promise<void> {
    await this.updateComplete;
    this.run?.seek(tick);
    this.scrollIntoView({ block: "nearest" });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.close();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("lesson") || changed.has("step") || changed.has("attempt")) this.open();
    else if (changed.has("preview") && this.run instanceof LiveRun) this.run.switchTo(this.preview);
    this.equipKit();
    if (this.autoplay && this.run?.state?.status === "ready") {
      this.autoplay = false;
      if (!reducedMotion.matches && !this.equipped) this.run.playIfAtRest();
    }
    this.gatherNews();
  }

  protected override render() {
    const { run } = this;
    if (!run) return nothing;
    const [left, bottom, right, top] = run.scene?.view ?? [0, 0, 8, 5];
    return keyed(
      run,
      html`<section class="stage" aria-label="Simulation" tabindex="-1">
        <div class="stage-scene" style=${styleMap({ "--shape": (right - left) / (top - bottom) })}>
          <pinion-canvas .run=${run}></pinion-canvas>
          ${banner(run, () => this.open())}${gameOver(run)}
        </div>
        ${scrubber(run, this.marksOf(run))}
        ${transport(run, { full: this.full, toggle: () => this.toggleFullScreen() })}
        <div class="stage-panel">${run.editor?.panel()}${warnings(run)}${controls(run)}${goals(run)}${readouts(run)}</div>
        <p class="stage-spoken" role="status">${this.news}</p>
      </section>`,
    );
  }

  protected override updated(): void {
    const { run } = this;
    if (!run) return;
    const drawn = run.state && run.timeline.latest;
    this.dataset.status = run.link === "online" ? (drawn && run.state?.status) || "connecting" : run.link;
    this.dataset.tick = String(run.tick);
    this.dataset.view = run.scene?.view.join(" ") ?? "";
    this.toggleAttribute("data-showing", run.state?.showing ?? false);
  }

  private marksOf(run: Run): Mark[] {
    return run instanceof Replay && run.stored
      ? [...run.stored.marks, ...this.marks].sort((a, b) => a.tick - b.tick)
      : [];
  }

  private open(): void {
    this.close();
    if (!this.isConnected || !(this.attempt || (this.lesson && this.step))) return;
    const run = this.attempt ? new Replay(this.attempt) : new LiveRun(this.lesson, this.step, this.preview);
    run.editor = this.editorFor?.(run);
    this.run = run;
    this.announced = undefined;
    this.listening = new AbortController();
    const { signal } = this.listening;
    run.addEventListener("change", () => this.requestUpdate(), { signal });
    run.addEventListener("frame", () => this.refreshSoon(), { signal });
    addEventListener("beforeunload", (event) => run.buildOnItsWay && event.preventDefault(), { signal });
    listenForKeys(this, run, signal);
    followLayout(() => this.requestUpdate(), signal);
    document.addEventListener("visibilitychange", () => run.send({ type: "hidden", on: document.hidden }), { signal });
    document.addEventListener("fullscreenchange", () => this.followFullScreen(), { signal });
    document.addEventListener("pointerdown", (event) => this.closeMenuOutside(event), { signal });
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.full && this.toggleFullScreen(), { signal });
  }

  private equipKit(): void {
    const { run } = this;
    const kit = run?.scene?.controls.find(({ kind }) => kind === "kit");
    if (!run || !kit || run.watched || run.editor || this.equipped === run.scene) return;
    this.equipped = run.scene;
    import("../builder/load.ts")
      .then(async ({ kitBuilder }) => {
        run.editor = await kitBuilder(run, kit.id);
      })
      .catch(() => {
        run.refusal = "The parts to build with could not be loaded. Reload the page.";
      })
      .finally(() => run.changed());
  }

  private close(): void {
    this.listening?.abort();
    this.run?.close();
    this.run = undefined;
  }

  private refreshSoon(): void {
    this.refresh ||= setTimeout(
      () => {
        this.refresh = 0;
        this.requestUpdate();
      },
      this.run?.speed ? REFRESH_MS : 0,
    );
  }

  /** Goal events as they happen, and the readouts whenever the run comes to rest. */
  private gatherNews(): void {
    const { run, announced } = this;
    const now = run?.state;
    if (!run || !now || now === announced) return;
    this.announced = now;
    if (!announced) return;
    const stopped = now.status !== announced.status && (now.status === "paused" || now.status === "ended");
    const seconds = (run.tick / TICKS_PER_SECOND).toFixed(1);
    const over = now.status === "ended" && !run.watched && now.readouts.some(({ score }) => score);
    const rest = stopped
      ? `${over ? "Game over" : `The run ${now.status}`} at ${seconds} seconds. ${readoutSummary(run)}`
      : "";
    this.news = `${goalNews(run, announced.goals, now.goals)} ${rest}`.trim() || this.news;
  }

  private followFullScreen(): void {
    this.full = document.fullscreenElement === this;
  }

  /** The stage fills the window by its own styles, which is all that a phone without the Fullscreen API gets. */
  private toggleFullScreen(): void {
    this.full = !this.full;
    if (!document.fullscreenEnabled) return;
    if (this.full) void this.requestFullscreen();
    else if (document.fullscreenElement) void document.exitFullscreen();
  }

  private closeMenuOutside({ target }: Event): void {
    const menu = this.querySelector("details");
    if (menu && !menu.contains(target as Node)) menu.open = false;
  }
}
