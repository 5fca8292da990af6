import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Problem } from "./protocol.ts";

export const setProblem = StateEffect.define<Problem | undefined>();

/** Tints the line of an error, and writes the message beneath it, where no hovering is needed. Editing that line clears it. */
export const problemLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, startState, newDoc }) {
    for (const effect of effects) if (effect.is(setProblem)) return decorate(newDoc, effect.value);
    if (!marks.size) return marks;
    const { from, to } = startState.doc.lineAt(marks.iter().from);
    return changes.touchesRange(from, to) ? Decoration.none : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function problemPosition(doc: Text, { line, column }: Problem): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + Math.max(column - 1, 0), to);
}

function decorate(doc: Text, problem: Problem | undefined): DecorationSet {
  if (!problem?.line) return Decoration.none;
  const at = problemPosition(doc, problem);
  const { from, to } = doc.lineAt(at);
  const length = /^(?:[\w$]+|.)/u.exec(doc.sliceString(at, to))?.[0].length;
  return Decoration.set(
    [
      Decoration.line({ class: "playground-bad-line" }).range(from),
      ...(length ? [Decoration.mark({ class: "playground-bad-word" }).range(at, at + length)] : []),
      Decoration.widget({ widget: new Message(problem.text), block: true, side: 1 }).range(to),
    ],
    true,
  );
}

class Message extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "playground-message", textContent: this.text });
  }
}
