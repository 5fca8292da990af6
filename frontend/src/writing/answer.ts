import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { pieces } from "./pieces.ts";
import "./text.ts";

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
  @state() private text = "";
  @state() private revising = false;
  private saving = 0;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("saved") && !changed.has("answer")) return;
    const unsaved = sessionStorage.getItem(this.key);
    this.text = unsaved ?? (this.saved || this.answer);
    if (unsaved === null) return;
    if (unsaved === this.saved || (!this.saved && unsaved.trim() === this.answer)) sessionStorage.removeItem(this.key);
    else if (!this.hasUpdated) this.saveSoon();
  }

  protected override render() {
    const { text, answer } = this;
    if (answer && !this.revising && text.trim() === answer) {
      return html`<pinion-text .text=${answer}></pinion-text>
        <div class="task-help"><button type="button" class="learn-button" @click=${this.revise}>Revise</button></div>`;
    }
    const left = this.limit - text.trim().length;
    const count = left < 0 ? `${-left} characters too long.` : `${left} characters left.`;
    return html`<textarea rows="4" dir="auto" aria-labelledby=${this.labelledBy} aria-invalid=${left < 0} placeholder="Your explanation"
        autocomplete="off" .value=${live(text)} @input=${this.edit} @blur=${this.save}></textarea>
      ${pieces(text).some(({ kind }) => kind !== "text") ? html`<pinion-text class="writing-preview" aria-hidden="true" .text=${text}></pinion-text>` : nothing}
      <div class="actions">
        <button type="button" class="learn-button" @click=${this.handIn}>Hand in</button>
        ${answer ? html`<button type="button" class="learn-button" @click=${this.cancel}>Cancel</button>` : nothing}
        <p class="note">${left < NEAR_LIMIT ? count : html`Maths goes between dollar signs: <code>$v^2$</code>`}</p>
      </div>`;
  }

  private get key(): string {
    return `pinion-writing ${this.name}`;
  }

  private edit({ target }: Event): void {
    this.revising = Boolean(this.answer);
    this.keep((target as HTMLTextAreaElement).value);
  }

  private keep(text: string): void {
    this.text = text;
    sessionStorage.setItem(this.key, text);
    this.saveSoon();
  }

  private saveSoon(): void {
    this.saving ||= window.setTimeout(() => this.save(), SAVE_MS);
  }

  private save(): void {
    if (!this.saving) return;
    clearTimeout(this.saving);
    this.saving = 0;
    const draft = this.text.trim() === this.answer ? "" : this.text;
    // The server would have nothing new to confirm.
    if (draft === this.saved) sessionStorage.removeItem(this.key);
    this.dispatchEvent(new CustomEvent("draft", { detail: draft }));
  }

  private handIn({ detail }: MouseEvent): void {
    if (detail > 1) return;
    this.save();
    this.revising = false;
    this.dispatchEvent(new CustomEvent("hand-in", { detail: this.text.trim() }));
  }

  private async revise({ detail }: MouseEvent): Promise<void> {
    if (detail > 1) return;
    this.revising = true;
    await this.updateComplete;
    this.querySelector("textarea")?.focus();
  }

  private async cancel(): Promise<void> {
    this.revising = false;
    this.keep(this.answer);
    this.save();
    await this.updateComplete;
    this.querySelector("button")?.focus();
  }
}
