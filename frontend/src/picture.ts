import type { PartDrawing } from "./paint/painter.ts";
import { createSceneDrawing } from "./paint/scene-drawing.ts";
import { readTheme, type Theme } from "./paint/theme.ts";
import { type Bounds, Viewport } from "./paint/viewport.ts";

/** One moment of a scene. JSON has no NaN, so a channel that is not in use is null. */
interface Still {
  readonly view: Bounds;
  readonly partDrawings: readonly PartDrawing[];
  readonly channels: readonly (number | null)[];
}

/** Left around the parts, in pixels of the whole view. */
const MARGIN = 12;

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
    const { clientWidth: width, clientHeight: height } = this;
    if (!json || width === 0 || height === 0) {
      return;
    }
    const still: Still = JSON.parse(json);
    const theme = readTheme(this);
    const view = closeUp(still, new Viewport(still.view, width, height, 1), theme);
    draw(this.canvas, still, new Viewport(view, width, height, devicePixelRatio), theme);
  };
}

function draw(canvas: HTMLCanvasElement, still: Still, viewport: Viewport, theme: Theme) {
  canvas.width = Math.round(viewport.width * viewport.density);
  canvas.height = Math.round(viewport.height * viewport.density);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (context) {
    const frame = Float32Array.from(still.channels, (value) => value ?? Number.NaN);
    const renderer = { context, viewport, theme, overlays: new Set<string>(), time: 0, reducedMotion: true };
    createSceneDrawing(still.partDrawings).paint(renderer, frame, frame, 0);
  }
  return context;
}

/**
 * A scene's view leaves room for motion, which a small picture cannot spare. This narrows it to the pixels that differ
 * from an empty scene's, and so needs to know nothing of any part's shape.
 */
function closeUp(still: Still, wide: Viewport, theme: Theme): Bounds {
  const pixelsOf = (partDrawings: readonly PartDrawing[]) => {
    const context = draw(document.createElement("canvas"), { ...still, partDrawings }, wide, theme);
    return new Uint32Array(context?.getImageData(0, 0, wide.width, wide.height).data.buffer ?? new ArrayBuffer(0));
  };
  const empty = pixelsOf([]);
  let [left, top, right, bottom] = [wide.width, wide.height, 0, 0];
  pixelsOf(still.partDrawings).forEach((pixel, index) => {
    if (pixel !== empty[index]) {
      const [x, y] = [index % wide.width, Math.floor(index / wide.width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  });
  if (left > right) {
    return still.view;
  }
  return [
    ...wide.toWorld([Math.max(left - MARGIN, 0), Math.min(bottom + MARGIN, wide.height)]),
    ...wide.toWorld([Math.min(right + MARGIN, wide.width), Math.max(top - MARGIN, 0)]),
  ];
}

customElements.define("pinion-picture", PictureElement);
