import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { createSceneDrawing, type SceneDrawing } from "../paint/scene-drawing.ts";
import { readTheme } from "../paint/theme.ts";
import { Viewport } from "../paint/viewport.ts";
import { decodeText, TICKS_PER_SECOND } from "../stage/protocol.ts";
import type { TileFrame, TileScene } from "./protocol.ts";

const STATUS: Record<TileFrame["status"], string> = {
  playing: "Running",
  waiting: "Waiting for the server",
  paused: "Paused",
  ready: "Setting up",
  ended: "Ended",
  held: "Predicting",
  "class-paused": "Paused with the class",
  showing: "Watching a solution",
  away: "In another tab",
};

/** The scene is drawn this wide and then shrunk, so that its labels and lines shrink with it. */
const DRAWN_WIDTH = 480;

/** One student's run. It draws each glimpse as it comes, and nothing in between. */
@customElement("pinion-tile")
export class Tile extends LitElement {
  @property() name = "";
  @property({ attribute: false }) screen?: TileScene;
  @property({ attribute: false }) tileFrame?: TileFrame;
  private drawn?: { screen: TileScene; picture: SceneDrawing };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const { name, screen, tileFrame } = this;
    return html`<canvas role="img" aria-label="${name}’s simulation"></canvas>
      <div class="wall-caption">
        <h2>${name}</h2>
        ${tileFrame ? html`<span class="wall-status" data-status=${tileFrame.status}>${STATUS[tileFrame.status]}</span>` : nothing}
        <p>${screen?.lesson}<br />${screen?.step}</p>
      </div>`;
  }

  protected override updated(): void {
    const { screen, tileFrame } = this;
    const canvas = this.querySelector("canvas");
    const context = canvas?.getContext("2d");
    if (!canvas?.clientWidth || !context || !screen || tileFrame?.series !== screen.series) return;
    if (this.drawn?.screen !== screen) this.drawn = { screen, picture: createSceneDrawing(screen.start.partDrawings) };
    const { tick, values } = decodeText(tileFrame.frame, new Float32Array(screen.start.channels));
    const shrink = canvas.clientWidth / DRAWN_WIDTH;
    const viewport = new Viewport(screen.view, DRAWN_WIDTH, canvas.clientHeight / shrink, devicePixelRatio * shrink);
    canvas.width = Math.round(viewport.width * viewport.density);
    canvas.height = Math.round(viewport.height * viewport.density);
    const time = tick / TICKS_PER_SECOND;
    const renderer = {
      context,
      viewport,
      theme: readTheme(this),
      overlays: new Set<string>(),
      time,
      reducedMotion: true,
    };
    this.drawn.picture.paint(renderer, values, values, 1);
    this.dataset.tick = String(tick);
  }
}
