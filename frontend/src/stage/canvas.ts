import { html, nothing } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import type { Renderer } from "../paint/painter.ts";
import { polyline, stroke } from "../paint/primitives.ts";
import { readTheme, type Theme } from "../paint/theme.ts";
import { Viewport } from "../paint/viewport.ts";
import { BodyDrag } from "./body-drag.ts";
import { handle } from "./handle.ts";
import { instruments } from "./instruments.ts";
import { type Frame, TICKS_PER_SECOND } from "./protocol.ts";
import type { Moment } from "./timeline.ts";
import { onRestyle, RunView, reducedMotion } from "./view.ts";

/** Long enough to reach the frame that changed, and for a flash to fade. */
const AFTERGLOW_TICKS = 45;

/** The picture, with the handles and draggable bodies on it. It draws only while something moves. */
@customElement("pinion-canvas")
export class Canvas extends RunView {
  /** The scale at which a style sheet shows it, so that it is still drawn sharp. */
  @property({ type: Number }) magnified = 1;
  @query("canvas") private canvas!: HTMLCanvasElement;
  private theme?: Theme;
  private viewport?: Viewport;
  private size: readonly [number, number] = [0, 0];
  private scheduled = 0;
  private stale = true;
  /** The last frame that differed from the one before it. */
  private motion?: Frame;
  private readonly bodies = new BodyDrag(this, () => this.viewport);

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    const resized = new ResizeObserver(([entry]) => {
      if (entry) this.size = [entry.contentRect.width, entry.contentRect.height];
      this.requestUpdate();
    });
    resized.observe(this);
    const restyle = () => {
      this.theme = undefined;
      this.requestUpdate();
    };
    onRestyle(restyle, signal);
    // Zooming, or moving to another screen, changes the density and may leave the size alone.
    addEventListener("resize", restyle, { signal });
    this.bodies.listen(signal);
    signal.addEventListener("abort", () => resized.disconnect());
  }

  protected override willUpdate(): void {
    const [width, height] = this.size;
    const view = this.run.scene?.view;
    this.viewport =
      view && width && height ? new Viewport(view, width, height, devicePixelRatio * this.magnified) : undefined;
  }

  protected override render() {
    const { run, viewport } = this;
    const handles = run.scene?.controls.filter((control) => control.kind === "handle") ?? [];
    return html`
      <canvas role="img" aria-label=${run.scene?.description || "The simulation"}></canvas>
      ${run.picture?.dragTargets.map((dragTarget) => this.bodies.target(dragTarget))}
      ${viewport ? run.editor?.overlay(viewport) : nothing}
      ${viewport ? handles.map((control) => handle(run, control, viewport)) : nothing}
      ${viewport && run.tools.open ? instruments(run, viewport) : nothing}
    `;
  }

  protected override updated(): void {
    this.stale = true;
    this.schedule();
  }

  private schedule(): void {
    this.scheduled ||= requestAnimationFrame((now) => {
      this.scheduled = 0;
      if (this.isConnected) this.paint(now);
    });
  }

  /** A world that plays but has come to rest is drawn only as often as its clock is. */
  private worthPainting({ to: { values }, tick }: Moment): boolean {
    const { stale, motion } = this;
    if (!motion || values.some((value, channel) => !Object.is(value, motion.values[channel]))) {
      this.motion = { values, tick };
    }
    this.stale = false;
    return stale || this.motion !== motion || tick - (motion?.tick ?? 0) < AFTERGLOW_TICKS;
  }

  private paint(now: number): void {
    const { run, viewport, canvas } = this;
    if (run.speed > 0) this.schedule();
    const moment = run.timeline.advance(now / 1000, run.speed);
    const context = canvas.getContext("2d");
    if (!moment || !viewport || !context || !run.picture || !this.worthPainting(moment)) return;
    const width = Math.round(viewport.width * viewport.density);
    const height = Math.round(viewport.height * viewport.density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.theme ??= readTheme(this);
    const renderer: Renderer = {
      context,
      viewport,
      theme: this.theme,
      overlays: run.overlays,
      time: moment.tick / TICKS_PER_SECOND,
      reducedMotion: reducedMotion.matches,
    };
    run.picture.paint(
      renderer,
      moment.from.values,
      moment.to.values,
      moment.share,
      run.tools.ghost ? run.ghost : undefined,
    );
    viewport.useWorld(context);
    const tether = this.bodies.tether();
    if (tether) stroke(renderer, polyline(tether), this.theme.accent, 2, [4, 4]);
    this.bodies.follow(viewport);
  }
}
