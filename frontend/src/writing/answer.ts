import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { pieces } from "./pieces.ts";
import "./text.ts";
import { readUnsaved, type Unsaved, writeUnsaved } from "./unsaved.ts";

/** While somebody writes, their text goes to the server this often. */
const SAVE_MS = 2_000;
/** The characters that are left are counted from this many. */
const NEAR_LIMIT = 200;

/**
 * A written answer. It fires `draft` as it is written, and `hand-in`. Only what the server has not yet confirmed is kept in
 * the tab's own storage, so a reload loses nothing, and next to nothing stays behind on a shared computer.
 */
@customElement("pinion-writing")
export class Writing extends LitElement {
  /** Tells this student's question from all others. */
  @property() name = "";
  @property({ attribute: "labelled-by" }) labelledBy = "";
  @property({ type: Number }) limit = 0;
  /** The draft that the server has, or empty. */
  @property({ attribute: false }) saved = "";
  /** The latest that was handed in, or empty. */
  @property({ attribute: false }) answer = "";
  /** The number of the last draft that the server has dealt with. */
  @property({ attribute: false }) acknowledged = 0;
  @state() private text = "";
  @state() private revising = false;
  /** Another page's draft, which this one's text has not grown from. The student must choose between the two. */
  @state() private rival = "";
  private unsaved?: Unsaved;
  /** How many drafts have been sent. */
  private sent = 0;
  /** Until the server confirms it. */
  private handedIn?: string;
  private page: Element | null = null;
  private saving = 0;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.page = this.closest(".student-pages");
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => this.save(), { signal });
    const askToStay = (event: Event) => {
      this.save();
      if (this.unsaved) event.preventDefault();
    };
    addEventListener("beforeunload", askToStay, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    clearTimeout(this.saving);
    // A teacher may have moved the class in mid-sentence. What outlasts the step passes the last words on.
    const detail = this.unsaved && { name: this.name, text: this.draft, seen: this.unsaved.seen };
    if (detail && !this.rival) this.page?.dispatchEvent(new CustomEvent("last-draft", { detail }));
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.hasUpdated) this.unsaved = readUnsaved(this.name);
    const news = changed.has("saved") || changed.has("answer") || changed.has("acknowledged");
    // While a draft is on its way, what the server says is out of date.
    if (!news || this.acknowledged < this.sent) return;
    const { unsaved, saved, answer } = this;
    this.text = unsaved?.text ?? (saved || answer);
    this.rival = "";
    if (!unsaved || this.draft === saved) {
      this.setUnsaved(undefined);
    } else if ((saved && !unsaved.seen.includes(saved)) || ![unsaved.answer, this.handedIn].includes(answer)) {
      this.rival = saved || answer;
    } else {
      this.setUnsaved({ text: this.text, seen: [saved], answer });
      if (!this.hasUpdated) this.saveSoon();
    }
  }

  /** The box that had the focus has gone. */
  protected override updated(): void {
    if (this.handedIn === this.answer && document.activeElement === document.body)
      this.querySelector("button")?.focus({ preventScroll: true });
    if (!this.querySelector("textarea")) this.handedIn = undefined;
  }

  protected override render() {
    const { text, answer } = this;
    if (answer && !this.revising && !this.rival && text.trim() === answer) {
      return html`<pinion-text .text=${answer}></pinion-text>
        <div class="task-help"><button type="button" class="learn-button" @click=${this.revise}>Revise</button></div>`;
    }
    const left = this.limit - text.trim().length;
    const count = left < 0 ? `${-left} characters too long.` : `${left} characters left.`;
    return html`<textarea rows="4" dir="auto" aria-labelledby=${this.labelledBy} aria-invalid=${left < 0} placeholder="Your explanation"
        autocomplete="off" .value=${live(text)} @input=${this.edit} @blur=${this.save}></textarea>
      ${pieces(text).some(({ kind }) => kind !== "text") ? html`<pinion-text class="writing-preview" aria-hidden="true" .text=${text}></pinion-text>` : nothing}
      ${this.rival ? this.rivalChoice() : nothing}
      <div class="actions">
        <button type="button" class="learn-button" @click=${this.handIn}>Hand in</button>
        ${answer ? html`<button type="button" class="learn-button" @click=${this.cancel}>Cancel</button>` : nothing}
        <p class="note">${left < NEAR_LIMIT ? count : html`Maths goes between dollar signs: <code>$v^2$</code>`}</p>
      </div>`;
  }

  private rivalChoice() {
    const keep = (text: string) => () => {
      this.setUnsaved({ text, seen: [this.saved], answer: this.answer });
      this.text = text;
      this.rival = "";
      this.saveSoon();
      this.querySelector("textarea")?.focus();
    };
    return html`<div class="writing-rival" role="alert">
      <p>Another tab or computer has saved a different version:</p>
      <pinion-text .text=${this.rival}></pinion-text>
      <div class="actions">
        <button type="button" class="learn-button" @click=${keep(this.rival)}>Use that version</button>
        <button type="button" class="learn-button" @click=${keep(this.text)}>Keep mine</button>
      </div>
    </div>`;
  }

  /** What the server should have. */
  private get draft(): string {
    return !this.text.trim() || this.text.trim() === this.answer ? "" : this.text;
  }

  private setUnsaved(unsaved: Unsaved | undefined): void {
    this.unsaved = unsaved;
    writeUnsaved(this.name, unsaved);
  }

  private edit({ target }: Event): void {
    this.revising = Boolean(this.answer);
    this.change((target as HTMLTextAreaElement).value);
  }

  private change(text: string): void {
    this.text = text;
    this.setUnsaved({ seen: [this.saved], answer: this.answer, ...this.unsaved, text });
    this.saveSoon();
  }

  private saveSoon(): void {
    this.saving ||= window.setTimeout(() => this.save(), SAVE_MS);
  }

  private save(): void {
    const { unsaved, draft, saving } = this;
    clearTimeout(saving);
    this.saving = 0;
    if (!saving || !unsaved || this.rival) return;
    this.dispatchEvent(new CustomEvent("draft", { detail: { text: draft, seen: unsaved.seen, number: ++this.sent } }));
    this.setUnsaved({ ...unsaved, seen: [unsaved.seen[0] ?? "", draft] });
  }

  private handIn({ detail }: MouseEvent): void {
    if (detail > 1) return;
    this.save();
    this.revising = false;
    this.handedIn = this.text.trim();
    this.dispatchEvent(new CustomEvent("hand-in", { detail: { text: this.handedIn } }));
  }

  private async revise({ detail }: MouseEvent): Promise<void> {
    if (detail > 1) return;
    this.revising = true;
    await this.updateComplete;
    this.querySelector("textarea")?.focus();
  }

  private async cancel(): Promise<void> {
    this.revising = false;
    this.change(this.answer);
    this.save();
    await this.updateComplete;
    this.querySelector("button")?.focus();
  }
}
