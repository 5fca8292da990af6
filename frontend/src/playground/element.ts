import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Draft } from "../writing/draft.ts";
import { startOverChoice, versionChoice } from "./choices.ts";
import { download } from "./download.ts";
import { CodeEditor } from "./editor.ts";
import type { Problem } from "./protocol.ts";
import { results } from "./results.ts";
import { Run } from "./run.ts";

const RUN_KEYS = /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl+Enter";

/** Code beside its canvas. It fires `draft` as the code is edited, and `settle-spare`. Nothing runs until Run is pressed. */
@customElement("pinion-playground")
export class Playground extends LitElement {
  /** Tells this student's playground from all others. */
  @property() name = "";
  @property() heading = "";
  @property({ attribute: "file-name" }) fileName = "";
  @property({ type: Number }) limit = Number.POSITIVE_INFINITY;
  @property({ type: Boolean }) readonly = false;
  @property({ attribute: false }) starter = "";
  @property({ attribute: false }) checks = "";
  /** The code that the server has, or empty while the student has the lesson's own. */
  @property({ attribute: false }) saved = "";
  /** The number of the last draft that the server has dealt with. */
  @property({ attribute: false }) acknowledged = 0;
  /** A second version that a merge of accounts has brought, or empty. */
  @property({ attribute: false }) spare = "";
  @state() private startingOver = false;
  private editor?: CodeEditor;
  private readonly run = new Run(this);
  private readonly draft = new Draft(this, {
    original: () => this.starter,
    asksIfCleared: true,
    toSave: (text) => (text.length > this.limit ? undefined : text === this.starter ? "" : storable(text)),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.destroy();
    this.editor = undefined;
  }

  rerun(): void {
    this.draft.save();
    this.run.start(this.draft.text, this.checks);
  }

  showProblem(problem: Problem | undefined): void {
    // A line of the code that ran says nothing of code that has changed since.
    this.editor?.mark(this.run.code === this.draft.text ? problem : undefined);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("saved") || changed.has("starter") || changed.has("acknowledged")) this.draft.reconcile();
  }

  protected override updated(): void {
    const parent = this.querySelector(".playground-editor");
    if (!parent || !this.isConnected) return;
    this.editor ??= new CodeEditor(parent, {
      text: this.draft.text,
      readOnly: this.readonly,
      changed: (text) => this.draft.change(text),
      left: () => this.draft.save(),
      run: () => this.rerun(),
    });
    this.editor.show(this.draft.text);
    this.dataset.state = this.run.state;
    this.dataset.saving = this.saving;
    const { frame } = this.run.sandbox;
    // Not to the editor or a button, on which a key that is still held for the game would act.
    if (!this.run.active && document.activeElement === frame) frame.parentElement?.focus({ preventScroll: true });
    frame.inert = !this.run.active;
  }

  protected override render() {
    const { run, draft } = this;
    const edited = run.state !== "idle" && run.code !== draft.text;
    return html`<section class="playground" aria-label="Playground" @keydown=${this.runOnKeys}>
      <div class="playground-editor"></div>
      <div class="playground-bar">
        <button type="button" class="playground-button primary" data-action="run" title=${RUN_KEYS} @click=${this.play}>Run</button>
        <button type="button" class="playground-button" data-action="stop" aria-disabled=${!run.active} @click=${() => run.stop()}>Stop</button>
        <p class="playground-saving">${this.savingWords()}</p>
        ${this.readonly ? nothing : html`<button type="button" class="playground-button quiet" data-action="start-over" aria-disabled=${draft.text === this.starter} @click=${this.askToStartOver}>Start over</button>`}
        <button type="button" class="playground-button quiet" data-action="download" title="One HTML file that plays offline"
          @click=${() => download(draft.text, this.heading, this.fileName)}>Download</button>
      </div>
      ${this.notice()}
      <div class="playground-output">
        <div class="playground-canvas" tabindex="-1">
          ${run.sandbox.frame}
          ${run.active ? nothing : html`<p class="playground-cover" @click=${this.play}><span>${run.state === "idle" ? "Press Run to start" : "Stopped"}<kbd>${RUN_KEYS}</kbd></span></p>`}
        </div>
        ${results(run, Boolean(this.checks), edited, (problem) => this.editor?.goTo(problem))}
      </div>
    </section>`;
  }

  private get saving(): "saved" | "unsaved" | "too-long" | "conflict" {
    if (this.draft.rival) return "conflict";
    if (this.draft.text.length > this.limit) return "too-long";
    return this.draft.confirmed ? "saved" : "unsaved";
  }

  private savingWords(): string {
    if (this.readonly) return "";
    if (this.saving !== "saved") return "Not saved yet";
    return this.saved ? "Saved" : "";
  }

  private notice() {
    const { draft } = this;
    const closing = (act: (yes: boolean) => void) => (yes: boolean) => {
      act(yes);
      this.editor?.focus();
    };
    if (draft.rival) {
      const choose = (useOther: boolean) => {
        draft.choose(useOther ? draft.rival : draft.text);
        draft.save();
      };
      const cause = this.saved
        ? "Another tab or computer has saved a different version."
        : "Your teacher, or another tab, has brought back the lesson’s code.";
      return versionChoice(cause, draft.rival, closing(choose));
    }
    if (this.startingOver) {
      const choose = (startOver: boolean) => {
        this.startingOver = false;
        if (startOver) draft.change(this.starter);
      };
      return startOverChoice(closing(choose));
    }
    if (this.saving === "too-long") {
      const figure = (count: number) => count.toLocaleString("en");
      return html`<div class="playground-choice"><p role="alert">This is too long to be saved: ${figure(draft.text.length)}
        characters, and the limit is ${figure(this.limit)}. Shorten it, or download it to keep it.</p></div>`;
    }
    const settle = (use: boolean) => {
      draft.save();
      this.dispatchEvent(new CustomEvent("settle-spare", { detail: { text: this.spare, use } }));
    };
    const words = "You also wrote this version, as a guest or in another account.";
    return this.spare ? versionChoice(words, this.spare, closing(settle)) : nothing;
  }

  /** The editor and the canvas take these keys themselves. */
  private runOnKeys(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    event.preventDefault();
    void this.play();
  }

  private askToStartOver(): void {
    this.startingOver = this.draft.text !== this.starter;
  }

  /** Unlike the keys for Run in the editor, which leave the student typing, this hands the keyboard to the game. */
  private async play(): Promise<void> {
    this.rerun();
    await this.updateComplete;
    if (!this.run.active) return;
    this.querySelector(".playground-canvas")?.scrollIntoView({ block: "nearest" });
    this.run.sandbox.focus();
  }
}

/** An empty draft would stand for the lesson's own code, and a database holds neither a null nor half of a character. */
function storable(text: string): string {
  return text.replaceAll("\0", "\uFFFD").replace(/\p{Cs}/gu, "\uFFFD") || "\n";
}
