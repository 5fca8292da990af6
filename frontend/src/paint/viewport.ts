export type Point = readonly [x: number, y: number];
export type Bounds = readonly [left: number, bottom: number, right: number, top: number];

/** The one transform between the world (metres, y up) and the canvas (CSS pixels, y down). */
export class Viewport {
  /** CSS pixels for each metre. */
  readonly scale: number;
  /** The length of a CSS pixel, in metres. */
  readonly pixel: number;
  /** What the canvas shows: the scene's view, widened on one axis to fill it. */
  readonly bounds: Bounds;

  constructor(
    readonly view: Bounds,
    readonly width: number,
    readonly height: number,
    readonly density: number,
  ) {
    const [left, bottom, right, top] = view;
    this.scale = Math.min(width / (right - left), height / (top - bottom));
    this.pixel = 1 / this.scale;
    const marginX = (width * this.pixel - (right - left)) / 2;
    const marginY = (height * this.pixel - (top - bottom)) / 2;
    this.bounds = [left - marginX, bottom - marginY, right + marginX, top + marginY];
  }

  toScreen([x, y]: Point): Point {
    return [(x - this.bounds[0]) * this.scale, (this.bounds[3] - y) * this.scale];
  }

  toWorld([x, y]: Point): Point {
    return [this.bounds[0] + x * this.pixel, this.bounds[3] - y * this.pixel];
  }

  /** Makes the context draw in metres. */
  useWorld(context: CanvasRenderingContext2D): void {
    const scale = this.scale * this.density;
    context.setTransform(scale, 0, 0, -scale, -this.bounds[0] * scale, this.bounds[3] * scale);
  }

  /** Makes the context draw in CSS pixels. */
  useScreen(context: CanvasRenderingContext2D): void {
    context.setTransform(this.density, 0, 0, this.density, 0, 0);
  }
}
