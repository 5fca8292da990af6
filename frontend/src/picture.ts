import type { Figure } from "./paint/painter.ts";
import { createPicture } from "./paint/picture.ts";
import { readTheme } from "./paint/theme.ts";
import { type Bounds, Viewport } from "./paint/viewport.ts";

/** One moment of a scene. JSON has no NaN, so a channel that is not in use is null. */
interface Still {
  readonly view: Bounds;
  readonly figures: readonly Figure[];
  readonly channels: readonly (number | null)[];
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** A still of a scene, drawn by the painters of the live widget. Its `still` attribute holds the JSON. */
class PictureElement extends HTMLElement {
  static readonly observedAttributes = ["still"];

  private readonly canvas = document.createElement("canvas");
  private readonly resizes = new ResizeObserver(() => this.paint());
  private readonly themeChanges = new MutationObserver(() => this.paint());

  connectedCallback(): void {
    this.append(this.canvas);
    this.resizes.observe(this);
    this.themeChanges.observe(document.documentElement, { attributes: true });
    darkScheme.addEventListener("change", this.paint);
  }

  disconnectedCallback(): void {
    this.resizes.disconnect();
    this.themeChanges.disconnect();
    darkScheme.removeEventListener("change", this.paint);
  }

  attributeChangedCallback(): void {
    this.paint();
  }

  private readonly paint = (): void => {
    const json = this.getAttribute("still");
    const context = this.canvas.getContext("2d");
    const { clientWidth: width, clientHeight: height } = this;
    if (!json || !context || width === 0 || height === 0) {
      return;
    }
    const still: Still = JSON.parse(json);
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    const viewport = new Viewport(still.view, width, height, devicePixelRatio);
    const frame = Float32Array.from(still.channels, (value) => value ?? Number.NaN);
    const brush = { context, viewport, theme: readTheme(this), overlays: new Set<string>(), time: 0, calm: true };
    createPicture(still.figures).paint(brush, frame, frame, 0);
  };
}

customElements.define("pinion-picture", PictureElement);
