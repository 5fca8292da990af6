import type { TemplateResult } from "lit";
import type { Bounds, Point } from "../paint/viewport.ts";
import type { Item } from "./item.ts";

/** An entry of the palette. */
export interface Tool {
  readonly type: string;
  readonly label: string;
  /** How many more may be added, if there is a limit. */
  readonly left?: number;
  /** That of a new gear, so that it can be dropped into mesh. */
  readonly radius?: number;
  /** What to ask for, first and second, if it joins two things that are already there. */
  readonly asks?: readonly [string, string];
}

/** Where somebody pointed while joining. Without an item it is the world. */
export interface Pick {
  readonly item?: Item;
  readonly at: Point;
}

/** Has the builder do something to the model. */
export type Act = (work: () => void) => void;

/** What the builder edits: a student's build, or the text of a teacher's scene. Each change is one act to undo. */
export interface Model {
  readonly items: readonly Item[];
  /** Gears and racks that are not items, but that a gear can mesh with. */
  readonly fixtures: readonly Item[];
  readonly tools: readonly Tool[];
  /** Where parts must stay, if anywhere. */
  readonly region?: Bounds;
  /** True while nothing can be changed. */
  readonly locked: boolean;
  /** Why it is locked, if the stage does not already say. */
  readonly obstacle?: string;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Why the last act fell short of what was asked. The builder empties it before each. */
  notice: string;
  /** Returns the id of what it has added. `unit` is a length that suits the view. */
  add(type: string, at: Point, unit: number): string | undefined;
  join?(type: string, first: Pick, second: Pick): string | undefined;
  /** The nearest to what is wanted that may be done. */
  allow(before: Item, wanted: Item): Item;
  change(before: Item, after: Item): void;
  remove(item: Item): void;
  undo(): void;
  redo(): void;
  /** Is told what the user selects. */
  selected?(item: Item): void;
  /** For the panel. `point` is the index of the point that was last touched. */
  fields(item: Item, point: number, reshape: (wanted: Item) => void): TemplateResult;
  /** Whatever belongs below the panel. */
  footer?(act: Act): unknown;
  /** For the panel while nothing is selected. */
  actions?(act: Act): unknown;
}
