import { html, LitElement, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { Draft } from "./draft.ts";
import { pieces } from "./pieces.ts";
import "./text.ts";

/** The characters that are left are counted from this many. */
const NEAR_LIMIT = 200;

/** A written answer. It fires `draft` as it is written, and `hand-in`. */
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
  @state() private revising = false;
  /** Until the server confirms it. */
  private handedIn?: string;
  private readonly draft = new Draft(this, {
    original: () => this.answer,
    toSave: (text) => (!text.trim() || text.trim() === this.answer ? "" : text),
  });

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("saved") || changed.has("answer") || changed.has("acknowledged"))
      this.draft.reconcile(this.handedIn);
  }

  /** The box that had the focus has gone. */
  protected override updated(): void {
    if (this.handedIn === this.answer && document.activeElement === document.body)
      this.querySelector("button")?.focus({ preventScroll: true });
    if (!this.querySelector("textarea")) this.handedIn = undefined;
  }

  protected override render() {
    const { answer } = this;
    const { text, rival } = this.draft;
    if (answer && !this.revising && !rival && text.trim() === answer) {
      return html`<pinion-text .text=${answer}></pinion-text>
        <div class="task-help"><button type="button" class="learn-button" @click=${this.revise}>Revise</button></div>`;
    }
    const left = this.limit - text.trim().length;
    const count = left < 0 ? `${-left} characters too long.` : `${left} characters left.`;
    return html`<textarea rows="4" dir="auto" aria-labelledby=${this.labelledBy} aria-invalid=${left < 0} placeholder="Your explanation"
        autocomplete="off" .value=${live(text)} @input=${this.edit} @blur=${() => this.draft.save()}></textarea>
      ${pieces(text).some(({ kind }) => kind !== "text") ? html`<pinion-text class="writing-preview" aria-hidden="true" .text=${text}></pinion-text>` : nothing}
      ${rival ? this.rivalChoice() : nothing}
      <div class="actions">
        <button type="button" class="learn-button" @click=${this.handIn}>Hand in</button>
        ${answer ? html`<button type="button" class="learn-button" @click=${this.cancel}>Cancel</button>` : nothing}
        <p class="note">${left < NEAR_LIMIT ? count : html`Maths goes between dollar signs: <code>$v^2$</code>`}</p>
      </div>`;
  }

  private rivalChoice() {
    const keep = (text: string) => () => {
      this.draft.choose(text);
      this.querySelector("textarea")?.focus();
    };
    return html`<div class="writing-rival" role="alert">
      <p>Another tab or computer has saved a different version:</p>
      <pinion-text .text=${this.draft.rival}></pinion-text>
      <div class="actions">
        <button type="button" class="learn-button" @click=${keep(this.draft.rival)}>Use that version</button>
        <button type="button" class="learn-button" @click=${keep(this.draft.text)}>Keep mine</button>
      </div>
    </div>`;
  }

  private edit({ target }: Event): void {
    this.revising = Boolean(this.answer);
    this.draft.change((target as HTMLTextAreaElement).value);
  }

  private handIn({ detail }: MouseEvent): void {
    if (detail > 1) return;
    this.draft.save();
    this.revising = false;
    this.handedIn = this.draft.text.trim();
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
    this.draft.change(this.answer);
    this.draft.save();
    await this.updateComplete;
    this.querySelector("button")?.focus();
  }
}
