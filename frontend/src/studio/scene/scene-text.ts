import { isolateHistory } from "@codemirror/commands";
import { ChangeSet, type EditorState, StateEffect, StateField, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { type Fields, isFields, type Path, valueAt, YamlText } from "./yaml-edits.ts";

/** Sets the value at a path or, with undefined, takes it out of the scene. */
export type Edit = readonly [Path, unknown];

/** Where the server last found a step: on the line of its heading and, unless it is 0, that of its scene's first key. */
export interface StepLines {
  readonly id: string;
  readonly heading: number;
  readonly scene: number;
}

interface StepOffsets {
  readonly heading: number;
  /** Of the line that opens its scene's fence. */
  readonly fence?: number;
}

const OPENING = /^[^`~]*(`{3,}|~{3,})[\s{]*scene/i;
const NOT_INHERITED = ["goals", "collect", "solution", "wrong"];

const located = StateEffect.define<ReadonlyMap<string, StepOffsets>>();

/** The server alone knows where the steps are. Between its answers, their places move with the text. */
export const stepOffsets = StateField.define<ReadonlyMap<string, StepOffsets>>({
  create: () => new Map(),
  update(steps, { effects, changes, docChanged }) {
    const found = effects.find((effect) => effect.is(located));
    if (found || !docChanged) return found?.value ?? steps;
    const moved = ({ heading, fence }: StepOffsets) => ({
      heading: changes.mapPos(heading, 1),
      fence: fence === undefined ? undefined : changes.mapPos(fence, 1),
    });
    return new Map([...steps].map(([id, step]) => [id, moved(step)]));
  },
});

export function locateSteps(view: EditorView, steps: readonly StepLines[]): void {
  const { doc } = view.state;
  const offset = (line: number) => doc.line(Math.min(line, doc.lines)).from;
  const opening = (line: number): number | undefined => {
    for (let above = Math.min(line, doc.lines); above > 0; above--)
      if (OPENING.test(doc.line(above).text)) return offset(above);
    return undefined;
  };
  const offsets = steps.map(
    ({ id, heading, scene }) => [id, { heading: offset(heading), fence: opening(scene) }] as const,
  );
  view.dispatch({ effects: located.of(new Map(offsets)) });
}

/** One step's scene, as it stands in the editor at one moment. */
export class SceneText {
  private constructor(
    private readonly view: EditorView,
    private readonly step: string,
    private readonly from: number,
    private readonly text: string,
    private readonly yaml: YamlText,
    /** What the step's own fence says. */
    readonly own: Fields,
    readonly inherited: Fields,
    readonly merged: Fields,
  ) {}

  /** Undefined if the step has no scene, or its YAML cannot be read. */
  static of(view: EditorView, step: string, extending: readonly string[] = []): SceneText | undefined {
    const range = fenceOf(view.state, step);
    if (!range || extending.includes(step)) return undefined;
    const text = view.state.sliceDoc(...range);
    const yaml = new YamlText(text);
    const own = yaml.fields;
    if (!own) return undefined;
    const parent =
      own.extends === undefined ? {} : SceneText.of(view, String(own.extends), [...extending, step])?.merged;
    if (!parent) return undefined;
    const inherited = Object.fromEntries(Object.entries(parent).filter(([key]) => !NOT_INHERITED.includes(key)));
    return new SceneText(view, step, range[0], text, yaml, own, inherited, laidOver(inherited, own));
  }

  /** The entries of `parts`, `controls` or `goals`. */
  section(name: string): [string, Fields][] {
    const entries = this.merged[name];
    return isFields(entries)
      ? Object.entries(entries).filter((entry): entry is [string, Fields] => isFields(entry[1]))
      : [];
  }

  /** The scenes that extend this one, however remotely, by their steps. */
  extenders(): [string, SceneText][] {
    const found = new Map<string, SceneText>();
    for (const step of this.view.state.field(stepOffsets).keys()) {
      const scene = SceneText.of(this.view, step);
      const parent = String(scene?.own.extends);
      if (scene && (parent === this.step || found.has(parent))) found.set(step, scene);
    }
    return [...found];
  }

  /**
   * Makes the edits as one change to undo, and leaves the cursor at the path. What is inherited gets an override. Returns
   * false, and changes nothing, if the YAML could then no longer be read.
   */
  apply(edits: readonly Edit[], cursor: Path): boolean {
    let text = this.text;
    let changes = ChangeSet.empty(text.length);
    for (const [path, value] of edits) {
      const yaml = new YamlText(text);
      const inherited = valueAt(this.inherited, path) !== undefined;
      const next = ChangeSet.of(
        value === undefined && !inherited ? yaml.remove(path) : yaml.set(path, value ?? null),
        text.length,
      );
      text = next.apply(Text.of(text.split("\n"))).toString();
      changes = changes.compose(next);
    }
    if (!new YamlText(text).fields) return false;
    if (changes.empty) return true;
    const inLesson: { from: number; to: number; insert: Text }[] = [];
    changes.iterChanges((from, to, _from, _to, insert) =>
      inLesson.push({ from: this.from + from, to: this.from + to, insert }),
    );
    // Undo puts the cursor back, and the preview follows the cursor, so it must be in this step beforehand.
    this.reveal(cursor);
    const anchor = this.from + offsetOf(new YamlText(text), cursor);
    this.view.dispatch({
      changes: inLesson,
      selection: { anchor },
      effects: nearby(anchor),
      annotations: isolateHistory.of("full"),
    });
    return true;
  }

  /** Moves the cursor there, but not the focus. An inherited part has no line here, so it goes to `extends`. */
  reveal(path: Path): void {
    if (this.holdsCursor(path)) return;
    const anchor = this.from + offsetOf(this.yaml, path);
    this.view.dispatch({ selection: { anchor }, effects: nearby(anchor) });
  }

  /** Whether the cursor is on one of the lines of this entry. */
  holdsCursor(path: Path): boolean {
    const { doc, selection } = this.view.state;
    const range = this.yaml.range(path);
    const { head } = selection.main;
    if (!range) return false;
    const [start, end] = [this.from + range[0], this.from + range[1]];
    const ownsLine = /^[\s>]*$/.test(doc.sliceString(doc.lineAt(start).from, start));
    return ownsLine ? head >= doc.lineAt(start).from && head <= doc.lineAt(end).to : head >= start && head <= end;
  }
}

/** Scrolls the text only. On a tablet, moving the page would carry the canvas away from under the finger. */
export const scrollsOnlyItself = EditorView.scrollHandler.of((view, { head }) => {
  if (view.hasFocus || !view.state.field(stepOffsets).size || !document.activeElement?.closest(".studio-preview"))
    return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollDOM } = view;
  if (top < scrollDOM.scrollTop || bottom > scrollDOM.scrollTop + scrollDOM.clientHeight - 24)
    scrollDOM.scrollTop = top - scrollDOM.clientHeight / 3;
  return true;
});

function nearby(anchor: number): StateEffect<unknown> {
  return EditorView.scrollIntoView(anchor, { y: "nearest" });
}

function offsetOf(yaml: YamlText, path: Path): number {
  return (yaml.range(path) ?? yaml.range(["extends"]) ?? yaml.range(path.slice(0, 1)))?.[0] ?? 0;
}

function fenceOf(state: EditorState, step: string): [number, number] | undefined {
  const { doc } = state;
  const fence = state.field(stepOffsets, false)?.get(step)?.fence;
  const opening = fence === undefined ? undefined : doc.lineAt(fence);
  const marks = opening && OPENING.exec(opening.text)?.[1];
  if (!opening || !marks) return undefined;
  const closing = new RegExp(`^[\\s>]*${marks}+\\s*$`);
  for (let number = opening.number + 1; number <= doc.lines; number++) {
    if (closing.test(doc.line(number).text)) return [opening.to + 1, doc.line(number).from];
  }
  return undefined;
}

/** As the server reads `extends`: maps merge key by key, and a null removes one. */
function laidOver(below: Fields, above: Fields): Fields {
  const merged = new Map(Object.entries(below));
  for (const [key, value] of Object.entries(above)) {
    const older = merged.get(key);
    if (value === null) merged.delete(key);
    else merged.set(key, isFields(value) ? laidOver(isFields(older) ? older : {}, value) : value);
  }
  return Object.fromEntries(merged);
}
