import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import { type Drawn, drawnParts } from "../../builder/drawn.ts";
import type { Item } from "../../builder/item.ts";
import type { Model, Pick, Tool } from "../../builder/model.ts";
import { gridStep } from "../../builder/snap.ts";
import type { Bounds, Point } from "../../paint/viewport.ts";
import type { Run } from "../../stage/run.ts";
import type { Vocabulary } from "../suggest.ts";
import { carriedPins, remeshing } from "./consequences.ts";
import { field, partFields } from "./fields.ts";
import { GoalForm } from "./goal-form.ts";
import { controlItems, partItems, rewrite } from "./items.ts";
import { GEAR_STEPS, type Namer, newLink, newPart, type Outcome, TOOLS } from "./new-parts.ts";
import { removal } from "./removal.ts";
import { type Edit, SceneText, stepOffsets } from "./scene-text.ts";
import { type Fields, type Path, valueAt } from "./yaml-edits.ts";

/** A body may have either, but not both. */
const RIVALS: Readonly<Record<string, string>> = { mass: "density", density: "mass" };

/** A step's scene in the lesson's text, for the builder to edit. It keeps no copy: the text is the only source. */
export class SceneModel implements Model {
  notice = "";
  readonly fixtures = [];
  private readonly goalForm: GoalForm;
  private opened: string[] = [];
  private drawn: ReadonlyMap<string, Drawn> = new Map();
  private read?: { readonly from: readonly unknown[]; readonly scene?: SceneText; readonly items: readonly Item[] };

  constructor(
    private readonly run: Run,
    private readonly view: EditorView,
    private readonly step: string,
    private readonly vocabulary: Vocabulary,
  ) {
    this.goalForm = new GoalForm({
      apply: (edits, cursor) => this.scene?.apply(edits, cursor),
      namer: () => this.namer(),
      say: (notice) => {
        this.notice = notice;
        run.changed();
      },
    });
  }

  get items(): readonly Item[] {
    return this.current().items;
  }

  get tools(): readonly Tool[] {
    return TOOLS.filter(({ type }) => type !== "kit" || !this.items.some((item) => item.type === "kit")).map((tool) =>
      tool.type === "gear" ? { ...tool, radius: GEAR_STEPS * gridStep(this.viewBounds) } : tool,
    );
  }

  get locked(): boolean {
    return !this.scene;
  }

  get obstacle(): string {
    return this.scene ? "" : "This scene’s text cannot be read. Mend the error there, or undo it, to go on building.";
  }

  get canUndo(): boolean {
    return undoDepth(this.view.state) > 0;
  }

  get canRedo(): boolean {
    return redoDepth(this.view.state) > 0;
  }

  /** The item on whose lines the cursor is. */
  get atCursor(): Item | undefined {
    return this.items.find((item) => this.scene?.holdsCursor(pathOf(item)));
  }

  add(type: string, at: Point, unit: number): string | undefined {
    const { scene } = this;
    const name = this.namer();
    const edits = newPart(type, at, unit, this.viewBounds, name);
    const [[, id = ""] = [], fields] = edits[0] ?? [];
    const [gear] = type === "gear" ? partItems([[id, fields as Fields]], new Map()) : [];
    return this.perform({
      edits: [...edits, ...(scene && gear ? remeshing(scene, this.items, undefined, gear, name) : [])],
    });
  }

  join(type: string, first: Pick, second: Pick): string | undefined {
    return this.perform(newLink(type, first, second, new Map(this.scene?.section("parts")), this.namer()));
  }

  allow(before: Item, wanted: Item): Item {
    const [low, high] = (wanted.form === "region" && wanted.points) || [];
    if (low && high && (low[0] >= high[0] || low[1] >= high[1])) return before;
    const { item, kept } = rewrite(this.written(before), before, wanted);
    this.notice = kept.length
      ? `Dragging leaves an expression as it is (${kept.join("; ")}). Change it in its field.`
      : "";
    return item;
  }

  change(before: Item, after: Item): void {
    const { scene } = this;
    if (!scene) return;
    const { fields } = rewrite(this.written(before), before, after);
    const edits = Object.entries(fields).map(([key, value]): Edit => [[...pathOf(before), key], value]);
    scene.apply(
      [...edits, ...carriedPins(scene, before, after), ...remeshing(scene, this.items, before, after, this.namer())],
      pathOf(before),
    );
  }

  remove(item: Item): void {
    if (this.scene) this.perform(removal(this.scene, pathOf(item)));
  }

  undo(): void {
    undo(this.view);
  }

  redo(): void {
    redo(this.view);
  }

  selected(item: Item): void {
    this.scene?.reveal(pathOf(item));
  }

  fields(item: Item, point: number): TemplateResult {
    const path = pathOf(item);
    const prefix = `${item.id} `;
    return partFields({
      type: item.type,
      written: this.written(item),
      point,
      vocabulary: this.vocabulary,
      opened: this.opened.filter((entry) => entry.startsWith(prefix)).map((entry) => entry.slice(prefix.length)),
      open: (key) => {
        this.opened.push(prefix + key);
        this.run.changed();
      },
      set: (keys, value) => {
        const rival = value === undefined ? undefined : RIVALS[keys.join()];
        const emptiesKit =
          keys[0] === "kit" && value === undefined && Object.keys(this.written(item).kit ?? {}).join() === keys[1];
        this.notice = emptiesKit ? "A kit needs at least one part." : "";
        if (!emptiesKit)
          this.scene?.apply(
            [[[...path, ...keys], value], ...(rival ? [[[...path, rival], undefined] as const] : [])],
            path,
          );
        this.run.changed();
      },
    });
  }

  footer(): TemplateResult | typeof nothing {
    const { scene } = this;
    if (!scene) return nothing;
    const option = (key: string) =>
      field(key, scene.merged[key], undefined, (value) => this.scene?.apply([[[key], value]], [key]));
    return html`<div class="builder-fields builder-scene">${this.goalForm.toggle()}${option("duration")}${option("description")}</div>
      ${this.goalForm.render(scene)}`;
  }

  private get viewBounds(): Bounds {
    return this.run.scene?.view ?? [0, 0, 8, 5];
  }

  private get scene(): SceneText | undefined {
    return this.current().scene;
  }

  /** Read again only when the text or the run's start has changed. */
  private current(): NonNullable<SceneModel["read"]> {
    const { run, view } = this;
    const [start] = run.history.frames;
    const from = [view.state.doc, view.state.field(stepOffsets, false), start];
    if (this.read?.from.every((source, index) => source === from[index])) return this.read;
    if (start) this.drawn = drawnParts(run);
    const scene = SceneText.of(view, this.step);
    const items = scene
      ? [
          ...partItems(scene.section("parts"), this.drawn),
          ...controlItems(scene.section("controls"), run.scene?.controls ?? [], run.settings),
        ]
      : [];
    this.read = { from, scene, items };
    return this.read;
  }

  private written(item: Item): Fields {
    return (valueAt(this.scene?.merged, pathOf(item)) ?? {}) as Fields;
  }

  /** Returns the id of the entry that the first edit is in, unless nothing was done. */
  private perform({ edits, notice = "" }: Outcome): string | undefined {
    const path = edits[0]?.[0].slice(0, 2);
    const done = !path || this.scene?.apply(edits, path);
    this.notice = done ? notice : "Other lines repeat this one through a YAML alias. Change it in the text.";
    return done ? path?.[1] : undefined;
  }

  /** A name must be new to the whole lesson, since a later step that extends this one would merge its own part with it. */
  private namer(): Namer {
    const keys = this.view.state.doc.toString().matchAll(/(?:\bid:\s*["']?([\w-]+))|([\w-]+)["']?(?:\(.*\))?\s*:/g);
    const taken = new Set([...keys].map(([, id, key]) => id ?? key));
    return (stem) => {
      let name = stem;
      for (let number = 2; taken.has(name); number++) name = `${stem}${number}`;
      taken.add(name);
      return name;
    };
  }
}

function pathOf({ id, type }: Item): Path {
  return [type === "kit" || type === "handle" ? "controls" : "parts", id];
}
