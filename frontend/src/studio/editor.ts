import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";
import { html, render } from "lit";
import type { Stage } from "../stage/element.ts";
import { Autosave } from "./autosave.ts";
import { completion } from "./completion.ts";
import { type Finding, list, summary, underline } from "./findings.ts";
import { addImages, imageTargets } from "./images.ts";
import { placeStarter } from "./insertion.ts";
import { lessonLanguage } from "./language.ts";
import { locateSteps, scrollsOnlyItself, stepOffsets } from "./scene/scene-text.ts";
import { useRunAsSolution } from "./scene/solution.ts";
import type { Vocabulary } from "./suggest.ts";
import { refusedTex } from "./tex.ts";

/** The silence that counts as a pause. With the server's work it must fit in half a second. */
const PAUSE_MS = 150;

/**
 * A lesson's text. It fires `edit` after a pause in typing and `cursor` when only the line has changed; the server answers
 * through the public methods. `text-update` is for the scene's builder. Tab is left to move the focus, so that the editor is no trap for a keyboard.
 */
export class Editor extends HTMLElement {
  declare $server: {
    addImage(name: string, base64: string): Promise<string>;
    keep(text: string): Promise<boolean>;
    tell(news: string): void;
    askToReplaceSolution(consequence: string): void;
  };
  readonly view = new EditorView();
  vocabulary!: Vocabulary;
  /** For the server to call, once the teacher has agreed. */
  replaceSolution?: () => void;
  private readonly footer = document.createElement("footer");
  private readonly listening = new AbortController();
  private extensions: Extension = [];
  private autosave!: Autosave;
  private pause = 0;
  private stepsWhenAdded?: unknown;
  private findings: Finding[] = [];

  open(draft: string, text: string, version: number, vocabulary: string): void {
    this.vocabulary = JSON.parse(vocabulary);
    this.extensions = [
      stepOffsets,
      scrollsOnlyItself,
      highlightActiveLineGutter(),
      lineNumbers(),
      lintGutter(),
      history(),
      bracketMatching(),
      highlightSpecialChars(),
      lessonLanguage,
      imageTargets,
      completion(this.vocabulary),
      keymap.of([
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        { key: "F8", run: nextDiagnostic },
        { key: "Mod-s", run: () => true },
      ]),
      EditorView.contentAttributes.of({ "aria-label": "The lesson's text", tabindex: "0" }),
      EditorView.updateListener.of((update) => this.updated(update)),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => !clipboardData?.getData("text/plain") && this.addImages(clipboardData?.files),
        // The whole element takes files, margins included. This only keeps CodeMirror from reading them as text.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
        blur: () => this.autosave.flush(),
      }),
    ];
    this.autosave = new Autosave(
      draft,
      { text, version },
      {
        send: (edit) => this.dispatchEvent(new CustomEvent("edit", { detail: { ...edit, line: this.line } })),
        keep: (unsaved) => this.$server.keep(unsaved),
        show: () => this.draw(),
      },
    );
    this.append(this.view.dom, this.footer);
    this.load(this.autosave.resume());
    this.listen();
  }

  disconnectedCallback(): void {
    clearTimeout(this.pause);
    this.listening.abort();
    this.autosave?.stop();
    this.view.destroy();
  }

  saved(edit: number, version: number): void {
    this.autosave.saved(edit, version);
  }

  notSaved(reason: string): void {
    this.autosave.notSaved(reason);
  }

  async mark(edit: number, findings: string, formulas: string): Promise<void> {
    if (!this.autosave.answered(edit)) {
      if (!this.pause) this.paused();
      return;
    }
    const { doc } = this.view.state;
    const found: Finding[] = JSON.parse(findings);
    this.show(found);
    // KaTeX may still have to be fetched, and the text may have moved on by then.
    const refused = await refusedTex(doc, JSON.parse(formulas)).catch(() => []);
    if (refused.length && this.findings === found && this.view.state.doc === doc) {
      this.show([...found, ...refused].sort((a, b) => a.line - b.line));
    }
  }

  locate(edit: number, steps: string): void {
    if (this.autosave.answered(edit)) locateSteps(this.view, JSON.parse(steps));
  }

  /** A step without a scene gets one only once, however often this is asked before the server has answered. */
  addToStep(step: string, scene: string): void {
    const steps = this.view.state.field(stepOffsets);
    const heading = steps.get(step)?.heading;
    if (heading === undefined || steps === this.stepsWhenAdded) return;
    this.view.dispatch({ selection: { anchor: heading } });
    this.insert(scene);
    this.stepsWhenAdded = this.view.state.field(stepOffsets);
  }

  useRun(): void {
    const stage = this.closest(".studio")?.querySelector<Stage>("pinion-stage");
    const ask = (consequence: string, yes: () => void) => {
      this.replaceSolution = yes;
      this.$server.askToReplaceSolution(consequence);
    };
    if (stage) useRunAsSolution(this.view, stage, { tell: (news) => this.$server.tell(news), ask });
  }

  replace(edit: number, text: string, version: number): void {
    this.autosave.replaced(edit, { text, version });
    this.load(text);
  }

  insert(starter: string): void {
    const changes = placeStarter(this.text, this.view.state.selection.main.head, starter);
    const anchor = changes.from + changes.insert.lastIndexOf(starter.slice(0, starter.indexOf("\n")));
    this.view.dispatch({ changes, selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "start" }) });
    this.takeFocus();
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).from;
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.takeFocus();
  }

  chooseImage(): void {
    const chooser = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", multiple: true });
    chooser.addEventListener("change", () => this.addImages(chooser.files));
    chooser.click();
  }

  download(name: string): void {
    const href = URL.createObjectURL(new Blob([this.text], { type: "text/markdown;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
  }

  private show(findings: Finding[]): void {
    const { state } = this.view;
    this.findings = findings;
    this.view.dispatch(
      setDiagnostics(
        state,
        findings.map((finding) => underline(state.doc, finding)),
      ),
    );
    this.draw();
  }

  private get text(): string {
    return this.view.state.doc.toString();
  }

  private get line(): number {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  /** After a menu or a dialog that is closing has handed the focus back to its own button. */
  private takeFocus(): void {
    setTimeout(() => this.view.focus());
  }

  /** Undo starts afresh: it must not bring back a text that has given way, and save that over this one. */
  private load(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
    this.draw();
  }

  private listen(): void {
    const { signal } = this.listening;
    // A click on Publish or Export must find the server up to date, and not every click moves the focus.
    document.addEventListener("click", () => this.autosave.flush(), { capture: true, signal });
    window.addEventListener("beforeunload", (event) => this.autosave.atRisk && event.preventDefault(), { signal });
    this.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    this.ondrop = (event) => {
      const at = this.view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
      if (this.addImages(event.dataTransfer?.files, at)) event.preventDefault();
    };
  }

  private updated(update: ViewUpdate): void {
    if (update.docChanged) this.autosave.changed(this.text);
    if (update.transactions.length || update.focusChanged) this.dispatchEvent(new Event("text-update"));
    if (update.docChanged || update.selectionSet) {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.paused(), PAUSE_MS);
    }
  }

  private paused(): void {
    this.pause = 0;
    if (this.autosave.upToDate) this.dispatchEvent(new CustomEvent("cursor", { detail: this.line }));
    else this.autosave.sendWhenFree();
  }

  private addImages(files?: FileList | null, at = this.view.state.selection.main.head): boolean {
    if (!files?.length) return false;
    void addImages(this.view, [...files], at, (name, base64) => {
      // The server counts the images in the text against the limit.
      this.autosave.flush();
      return this.$server.addImage(name, base64);
    });
    return true;
  }

  private draw(): void {
    const { findings } = this;
    const saving = this.autosave.status;
    this.dataset.saving = saving.state;
    render(
      html`${list(findings, (line) => this.goTo(line))}
        <p>
          <span role="status">${summary(findings)}</span>
          <span class="studio-keys">Ctrl+Space suggests keys</span>
          <span class="studio-saving" aria-live=${saving.state === "unsaved" ? "polite" : "off"}>${saving.words}</span>
        </p>`,
      this.footer,
    );
  }
}

customElements.define("pinion-editor", Editor);
