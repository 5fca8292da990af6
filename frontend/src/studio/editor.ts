import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, nextDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { html, render } from "lit";
import { Backup } from "./backup.ts";
import { completion } from "./completion.ts";
import { type Finding, list, summary, underline } from "./findings.ts";
import { placeImage, placeStarter } from "./insertion.ts";
import { lessonLanguage } from "./language.ts";

/** The silence that counts as a pause. With the server's work it must fit in half a second. */
const PAUSE_MS = 150;
/** An answer later than this means that the connection is down. */
const PATIENCE_MS = 5_000;
const MAX_IMAGE = 5 << 20;
/** The user event of a change that the server made, and so need not hear of. */
const FROM_SERVER = "server";

/**
 * A lesson's text. It fires `edit` after a pause in typing and `cursor` when only the line has changed; the server answers
 * through the public methods. Tab is left to move the focus, so that the editor is no trap for a keyboard.
 */
class Editor extends HTMLElement {
  declare $server: { addImage(name: string, base64: string): Promise<string> };
  private view!: EditorView;
  private backup!: Backup;
  private readonly footer = document.createElement("footer");
  private version = 0;
  /** Counts changes. The server quotes the count, so that an answer about an older text can be told. */
  private edit = 0;
  private sent = 0;
  /** While the server works on one text, later ones wait here, so that only the latest of them is read. */
  private unanswered = false;
  private pause = 0;
  private overdue = 0;
  private saving = { state: "saved", words: "Saved" };
  private findings: Finding[] = [];

  open(draft: string, text: string, version: number, vocabulary: string): void {
    this.backup = new Backup(draft);
    const unsaved = this.backup.read();
    this.version = version;
    this.view = new EditorView({
      parent: this,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        highlightSpecialChars(),
        lessonLanguage,
        completion(JSON.parse(vocabulary)),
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
          paste: (event) => !event.clipboardData?.getData("text/plain") && this.addImages(event.clipboardData?.files),
          drop: (event) => this.addImages(event.dataTransfer?.files),
          // A click on Publish must find the server up to date.
          blur: () => this.sendEdit(),
        }),
      ],
    });
    this.append(this.footer);
    this.draw();
    if (unsaved && unsaved.text !== text) {
      this.version = unsaved.version;
      this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: unsaved.text } });
      this.sendEdit({ resumed: unsaved.version });
    } else {
      this.backup.release(text);
    }
  }

  disconnectedCallback(): void {
    clearTimeout(this.pause);
    clearTimeout(this.overdue);
    this.view?.destroy();
  }

  saved(edit: number, version: number): void {
    this.version = version;
    if (edit === this.edit) {
      this.backup.release(this.text);
      this.settle("saved", "Saved");
    } else {
      this.backup.write({ text: this.text, version });
    }
  }

  notSaved(reason: string): void {
    this.settle("unsaved", `Not saved. ${reason}`);
  }

  mark(edit: number, findings: string): void {
    this.unanswered = edit < this.sent;
    if (edit !== this.edit) {
      if (!this.pause) this.paused();
      return;
    }
    const { state } = this.view;
    this.findings = JSON.parse(findings);
    this.view.dispatch(
      setDiagnostics(
        state,
        this.findings.map((finding) => underline(state.doc, finding)),
      ),
    );
    this.draw();
  }

  replace(edit: number, text: string, version: number): void {
    this.backup.release(this.text);
    if (text !== this.text) {
      this.view.dispatch({
        changes: { from: 0, to: this.view.state.doc.length, insert: text },
        userEvent: FROM_SERVER,
      });
    }
    this.edit = this.sent = edit;
    this.saved(edit, version);
  }

  insert(starter: string): void {
    const changes = placeStarter(this.text, this.view.state.selection.main.head, starter);
    const anchor = changes.from + 2;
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

  private updated(update: ViewUpdate): void {
    if (update.transactions.some((transaction) => transaction.isUserEvent(FROM_SERVER))) return;
    if (update.docChanged) {
      this.edit++;
      const kept = this.backup.write({ text: this.text, version: this.version });
      if (this.saving.state !== "unsaved") this.settle("saving", "Saving…");
      const waiting = kept ? "Your text is kept in this browser until the server answers." : "Keep this page open.";
      clearTimeout(this.overdue);
      this.overdue = setTimeout(() => {
        this.notSaved(waiting);
        this.sendEdit();
      }, PATIENCE_MS);
    }
    if (update.docChanged || update.selectionSet) {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.paused(), PAUSE_MS);
    }
  }

  private paused(): void {
    this.pause = 0;
    if (this.sent === this.edit) this.dispatchEvent(new CustomEvent("cursor", { detail: this.line }));
    else if (!this.unanswered) this.sendEdit();
  }

  private sendEdit(more: { resumed?: number } = {}): void {
    if (this.sent === this.edit) return;
    this.sent = this.edit;
    this.unanswered = true;
    this.dispatchEvent(
      new CustomEvent("edit", { detail: { edit: this.edit, text: this.text, line: this.line, ...more } }),
    );
  }

  private addImages(files?: FileList | null): boolean {
    for (const file of files ?? []) void this.addImage(file);
    return Boolean(files?.length);
  }

  private async addImage(file: File): Promise<void> {
    // One byte too many is enough for the server to refuse it, in its own words.
    const path = await this.$server.addImage(file.name, await base64(file.slice(0, MAX_IMAGE + 1)));
    if (!path) return;
    const from = placeImage(this.text, this.view.state.selection.main.head);
    const onBlankLine = this.view.state.doc.lineAt(from).length === 0;
    const before = onBlankLine ? "\n![" : "\n\n![";
    const after = this.text.startsWith("\n\n", from) ? "" : "\n";
    const description = "Describe the image";
    this.view.dispatch({
      changes: { from, insert: `${before}${description}](${path})${after}` },
      selection: { anchor: from + before.length, head: from + before.length + description.length },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  private settle(state: string, words: string): void {
    clearTimeout(this.overdue);
    this.saving = { state, words };
    this.draw();
  }

  private draw(): void {
    const { findings, saving } = this;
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

function base64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}

customElements.define("pinion-editor", Editor);
