import type { PartDrawing } from "../paint/painter.ts";
import { createSceneDrawing, type SceneDrawing } from "../paint/scene-drawing.ts";
import type { Point, Viewport } from "../paint/viewport.ts";
import { FrameHistory } from "./history.ts";
import type { Feedback, Frame, Outgoing, SavedBuild, Scene, Setting, Start, State } from "./protocol.ts";
import { Timeline } from "./timeline.ts";

export const SLOW_SPEED = 0.25;
/** About as wide as a canvas is. */
const TRAIL_PIXELS = 800;
/** More than a trail keeps of a body in steady motion. */
const TRAIL_FRAMES = 1_200;

/** What the student has chosen among the measuring tools. None of it reaches the server. */
export interface Tools {
  open: boolean;
  ghost: boolean;
  /** The points of each instrument that is out. */
  readonly instruments: Map<"ruler" | "protractor", Point[]>;
  /** The ids of two readouts. Without the first there is no such plot, and without the second it is against time. */
  plotted: string;
  against: string;
}

/** Changes the parts of a run. It draws over the canvas, and above the controls. */
export interface RunEditor {
  overlay(viewport: Viewport): unknown;
  panel(): unknown;
}

/**
 * A run as the stage shows it, live or replayed, and the ways to act on it. Fires `change` and `frame`, and `starting`
 * just before it asks the server to play or step.
 */
export abstract class Run extends EventTarget {
  link: "connecting" | "online" | "offline" | "closed" = "connecting";
  /** Why the server closed the run, or turned down the latest request. */
  refusal = "";
  scene?: Scene;
  state?: State;
  picture?: SceneDrawing;
  partDrawings: readonly PartDrawing[] = [];
  timeline = new Timeline();
  history = new FrameHistory();
  /** The trails of the run before this one. */
  ghost?: SceneDrawing;
  readonly tools: Tools = { open: false, ghost: true, instruments: new Map(), plotted: "", against: "" };
  editor?: RunEditor;
  savedBuild?: SavedBuild;
  /** True from when a build is sent until the server has taken it. */
  buildOnItsWay = false;
  readonly settings = new Map<string, Setting>();
  readonly feedback = new Map<string, Feedback>();
  overlays = new Set<string>();

  /** True if it is someone's run to watch, and nobody's to change. */
  readonly watched: boolean = false;

  protected values: Float32Array = new Float32Array();

  abstract send(message: Outgoing): void;

  abstract close(): void;

  /** Comes to rest, and shows the last frame that is not after the tick. */
  abstract seek(tick: number): void;

  /** How far the run has come. */
  get ticks(): number {
    return this.history.last?.tick ?? 0;
  }

  /** True while it shows a moment that the run has gone past. */
  get lookingBack(): boolean {
    return this.tick < this.ticks;
  }

  /** True while the server will not let it play. */
  get held(): boolean {
    return this.state?.status === "held" || this.state?.status === "class-paused";
  }

  /** The one that is shown. */
  get tick(): number {
    return this.timeline.latest?.tick ?? 0;
  }

  get steered(): boolean {
    return this.partDrawings.some(({ type }) => type === "player");
  }

  /** Simulated seconds for each real one, right now. */
  get speed(): number {
    if (this.link !== "online" || this.state?.status !== "playing") return 0;
    return this.state.slow ? SLOW_SPEED : 1;
  }

  /** True while the student's input would have no effect. */
  get locked(): boolean {
    return this.watched || this.link !== "online" || !this.state || this.state.showing;
  }

  value(channel: number): number {
    return this.values[channel] ?? Number.NaN;
  }

  set(control: string, value: Setting): void {
    this.send({ type: "set", control, value });
    this.remember(control, value);
  }

  /** Like `set`, for a value that follows the pointer. */
  slide(control: string, value: Setting): void {
    this.stream(`control ${control}`, { type: "set", control, value });
    this.remember(control, value);
  }

  drag(part: string, to: Point): void {
    this.stream(`part ${part}`, { type: "drag", part, to });
  }

  steer(to: Point): void {
    this.stream("player", { type: "move", to });
  }

  /** A push, a drag or a held button means nothing to a world at rest, so it starts the run. */
  playIfAtRest(): void {
    if (this.state?.status === "ready" || this.state?.status === "paused") this.send({ type: "play" });
  }

  useTools(change: (tools: Tools) => void): void {
    change(this.tools);
    this.changed();
  }

  toggleOverlay(name: string): void {
    if (!this.overlays.delete(name)) this.overlays.add(name);
    this.changed();
  }

  /** For a quick series of which only the latest matters. */
  protected stream(_subject: string, message: Outgoing): void {
    this.send(message);
  }

  /** Begins a series of frames. */
  protected begin({ partDrawings, channels }: Start): void {
    this.picture = createSceneDrawing(partDrawings);
    this.partDrawings = partDrawings;
    this.values = new Float32Array(channels);
    this.timeline = new Timeline();
    this.history = new FrameHistory();
  }

  /** Shows a frame that does not follow on from the last. A trail runs through the moments that were shown, so it is laid afresh. */
  protected jumpTo(frame: Frame): void {
    this.picture = this.drawingUpTo(frame.tick);
    this.values = frame.values;
    this.timeline = new Timeline();
    this.timeline.add(frame, performance.now() / 1000);
  }

  protected drawingUpTo(end: number): SceneDrawing {
    const drawing = createSceneDrawing(this.partDrawings);
    const [left, , right] = this.scene?.view ?? [0, 0, 0];
    const frames = this.history.frames.filter(({ tick }) => tick <= end).slice(-TRAIL_FRAMES);
    for (const { values } of frames) drawing.extendTrails(values, (right - left) / TRAIL_PIXELS);
    return drawing;
  }

  protected remember(control: string, value: Setting): void {
    this.settings.set(control, value);
    this.changed();
  }

  changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
