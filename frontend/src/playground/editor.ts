import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { problemLine, problemPosition, setProblem } from "./problem-line.ts";
import type { Problem } from "./protocol.ts";

/** As in a lesson's listings. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

const notTyped = Annotation.define<boolean>();

export interface EditorOptions {
  readonly text: string;
  readonly readOnly: boolean;
  changed(text: string): void;
  left(): void;
  run(): void;
}

/** A playground's code. Tab is left to move the focus, so that the editor is no trap for a keyboard. */
export class CodeEditor {
  private readonly view: EditorView;

  constructor(parent: Element, { text, readOnly, changed, left, run }: EditorOptions) {
    const handled = (act: () => void) => () => {
      act();
      return true;
    };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        highlightSpecialChars(),
        javascriptLanguage,
        syntaxHighlighting(colours),
        problemLine,
        EditorView.lineWrapping,
        EditorState.readOnly.of(readOnly),
        keymap.of([
          { key: "Mod-Enter", run: handled(run) },
          { key: "Ctrl-Enter", run: handled(run) },
          { key: "Mod-s", run: handled(left) },
          ...defaultKeymap,
          ...historyKeymap,
          ...searchKeymap,
        ]),
        EditorView.contentAttributes.of({ "aria-label": "The playground’s code", tabindex: "0" }),
        EditorView.domEventHandlers({ blur: () => left() }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(notTyped))) changed(this.text);
        }),
      ],
    });
    const task = text.search(/\/\/ *MEND ME/);
    if (task >= 0) this.view.requestMeasure({ read: () => {}, write: () => setTimeout(() => this.scrollTo(task)) });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Changes only the part that differs, so the cursor stays where it is. Undo brings the former text back. */
  show(text: string): void {
    const old = this.text;
    if (old === text) return;
    const shorter = Math.min(old.length, text.length);
    let from = 0;
    while (from < shorter && old[from] === text[from]) from++;
    let tail = 0;
    while (from + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
      effects: setProblem.of(undefined),
      annotations: [notTyped.of(true), isolateHistory.of("full")],
    });
  }

  mark(problem: Problem | undefined): void {
    this.view.dispatch({ effects: setProblem.of(problem) });
    if (problem?.line) this.scrollTo(problemPosition(this.view.state.doc, problem));
  }

  /** Scrolls only the editor, and not the page. */
  private scrollTo(position: number): void {
    const { view } = this;
    const { top } = view.lineBlockAt(Math.min(position, view.state.doc.length));
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || top > scrollTop + 0.8 * clientHeight) view.scrollDOM.scrollTop = top - clientHeight / 3;
  }

  goTo(problem: Problem): void {
    this.view.dispatch({ selection: { anchor: problemPosition(this.view.state.doc, problem) }, scrollIntoView: true });
    this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}
