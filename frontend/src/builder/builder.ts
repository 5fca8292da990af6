import { nothing, type TemplateResult } from "lit";
import { distance, minus, plus, times } from "../paint/vector.ts";
import type { Point, Viewport } from "../paint/viewport.ts";
import { clamp } from "../stage/numbers.ts";
import { ARROWS } from "../stage/pointing.ts";
import type { Run, RunEditor } from "../stage/run.ts";
import { bodyGrip, type Grip } from "./grips.ts";
import { centreOf, type Item, sameGeometry, shortened, toGrid } from "./item.ts";
import type { Model, Pick, Tool } from "./model.ts";
import { overlay } from "./overlay.ts";
import { panel } from "./panel.ts";
import { gridStep, type Snapping, snapGear, snapPoint } from "./snap.ts";

/** Pixels. A press that moves less only selects. */
const SLOP = 4;
/** Pixels from which a gear or an end draws something to it. */
const MAGNET = 12;

interface Drag {
  readonly before: Item;
  readonly grip: Grip;
  readonly from: Point;
  readonly pointer: number;
  /** The item as it would be if it were let go now. */
  draft?: Item;
}

/** Selecting, dragging and joining the items of a model, over a run that stands at its start. */
export class Builder implements RunEditor {
  selection = "";
  /** The index of the selected item's point that was last touched. */
  point = 0;
  joining?: { readonly tool: Tool; first?: Pick };
  viewport?: Viewport;
  private drag?: Drag;
  /** From when a solution starts until the run is reset, the settings are not the student's own. */
  private afterSolution = false;

  constructor(
    readonly run: Run,
    readonly model: Model,
  ) {
    run.addEventListener("change", () => {
      this.afterSolution = Boolean(run.state?.showing) || (this.afterSolution && !this.atStart);
    });
  }

  /** False while the run is under way, since the parts are then no longer where they were put. */
  get atStart(): boolean {
    return this.run.tick === 0 && !this.run.state?.showing && this.run.state?.status !== "playing";
  }

  get items(): readonly Item[] {
    const draft = this.drag?.draft;
    return this.model.items.map((item) => (item.id === draft?.id ? draft : item));
  }

  get selected(): Item | undefined {
    return this.items.find(({ id }) => id === this.selection);
  }

  get dragging(): boolean {
    return this.drag?.draft !== undefined;
  }

  /** Of the grid, in metres. */
  get step(): number {
    return gridStep(this.run.scene?.view ?? [0, 0, 8, 5]);
  }

  overlay(viewport: Viewport): TemplateResult | typeof nothing {
    this.viewport = viewport;
    return this.atStart ? overlay(this, viewport) : nothing;
  }

  panel(): TemplateResult {
    return panel(this);
  }

  /** Does something to the model, from the run's start, and shows the outcome. */
  act(work: () => void): void {
    if (this.model.locked) return;
    if (!this.atStart) this.run.send({ type: "reset" });
    this.model.notice = "";
    if (!this.afterSolution) work();
    this.run.changed();
  }

  select(id: string, point?: number): void {
    if (id !== this.selection) this.model.notice = "";
    this.point = point ?? (id === this.selection ? this.point : 0);
    this.selection = id;
    if (this.selected) this.model.selected?.(this.selected);
    this.run.changed();
  }

  /** Without a place, a part goes near the middle, clear of the last few. */
  use(tool: Tool, at?: Point): void {
    this.act(() => {
      this.joining = tool.asks && this.joining?.tool.type !== tool.type ? { tool } : undefined;
      this.selection = (!tool.asks && this.model.add(tool.type, this.placeFor(tool, at), this.step)) || "";
      this.point = 0;
    });
  }

  /** A press on an item, or on the background, while two things are being joined. */
  pick(pick: Pick): void {
    const { joining } = this;
    if (!joining) return;
    const at = toGrid(pick.at, this.step);
    this.act(() => {
      if (joining.first) {
        const made = this.model.join?.(joining.tool.type, joining.first, { ...pick, at });
        this.selection = made ?? "";
        this.joining = made ? undefined : { tool: joining.tool };
      } else if (pick.item) {
        joining.first = { ...pick, at };
        this.selection = pick.item.id;
      }
    });
  }

  reshape(before: Item, wanted: Item): void {
    this.act(() => {
      const after = this.model.allow(before, wanted);
      if (!sameGeometry(before, after)) this.model.change(before, after);
    });
  }

  remove(item: Item): void {
    this.act(() => {
      const before = this.model.items.length;
      this.model.remove(item);
      if (this.model.items.length < before) this.selection = "";
    });
  }

  removePoint(item: Item, index: number): void {
    const shorter = shortened(item, index);
    if (shorter) this.reshape(item, shorter);
    else this.model.notice = `“${item.id}” has no point to spare.`;
    this.run.changed();
  }

  grab(before: Item, grip: Grip | undefined, from: Point, pointer: number): void {
    this.select(before.id, grip?.point);
    if (!this.model.locked) this.drag = { before, grip: grip ?? bodyGrip(before), from, pointer };
  }

  /** The pointer counts as staying on the canvas, so that nothing is dropped out of sight. */
  follow([x, y]: Point, { pointerId, shiftKey }: PointerEvent): void {
    const { drag, viewport } = this;
    if (drag?.pointer !== pointerId || !viewport) return;
    const [left, bottom, right, top] = viewport.bounds;
    const to: Point = [clamp(x, left, right), clamp(y, bottom, top)];
    if (!drag.draft && distance(to, drag.from) < SLOP * viewport.pixel) return;
    const snapping = this.snapping(drag.before.id, shiftKey, MAGNET * viewport.pixel);
    this.model.notice = "";
    drag.draft = this.model.allow(drag.before, drag.grip.dragged(plus(drag.grip.at, minus(to, drag.from)), snapping));
    this.run.changed();
  }

  drop({ pointerId }: PointerEvent): void {
    const { drag } = this;
    if (drag?.pointer !== pointerId) return;
    this.drag = undefined;
    // The text, or another tab, may have changed the item meanwhile.
    const now = this.model.items.find(({ id }) => id === drag.before.id);
    if (drag.draft && now && sameGeometry(now, drag.before) && !sameGeometry(now, drag.draft) && !this.model.locked)
      this.model.change(now, drag.draft);
    this.run.changed();
  }

  /** Gives up a drag or a join, or else the selection. Returns whether there was any. */
  cancel(): boolean {
    const busy = Boolean(this.drag ?? this.joining);
    const anything = busy || this.selection !== "";
    if (!busy) this.selection = "";
    this.drag = this.joining = undefined;
    this.run.changed();
    return anything;
  }

  /** Returns whether the key was an arrow. */
  nudge(item: Item, grip: Grip, { key, shiftKey }: KeyboardEvent): boolean {
    const direction = ARROWS[key];
    if (!direction) return false;
    // With a reach of under a step, a key can take the item out of mesh again.
    const snapping = this.snapping(item.id, shiftKey, 0.6 * this.step);
    const to = grip.nudged?.(direction, snapping) ?? plus(grip.at, times(direction, snapping.step));
    this.reshape(item, grip.dragged(to, snapping));
    return true;
  }

  private snapping(id: string, fine: boolean, reach: number): Snapping {
    const others = [...this.model.items.filter((other) => other.id !== id), ...this.model.fixtures];
    return fine
      ? { step: Math.max(this.step / 10, 0.001), degrees: 1, reach: 0, others }
      : { step: this.step, degrees: 5, reach, others };
  }

  private placeFor({ type, radius }: Tool, dropped: Point | undefined): Point {
    if (!dropped) return toGrid(this.freePlace(), this.step);
    const snapping = this.snapping("", false, MAGNET * (this.viewport?.pixel ?? 0));
    if (radius) return snapGear(dropped, radius, snapping);
    return type === "weld" ? snapPoint(dropped, snapping) : toGrid(dropped, this.step);
  }

  private freePlace(): Point {
    const [left, bottom, right, top] = this.model.region ?? this.run.scene?.view ?? [0, 0, 8, 5];
    const taken = [...this.model.items.filter(({ form }) => form !== "region"), ...this.model.fixtures].map(centreOf);
    const room = (place: Point) => Math.min(10 * this.step, ...taken.map((other) => distance(other, place)));
    const shares = [0.5, 0.3, 0.7, 0.4, 0.6, 0.2, 0.8];
    return shares
      .flatMap((y) => shares.map((x): Point => [left + x * (right - left), top - y * (top - bottom)]))
      .reduce((best, place) => (room(place) > room(best) ? place : best));
  }
}
