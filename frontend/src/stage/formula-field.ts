import { html, nothing } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Feedback, Typed } from "./protocol.ts";
import type { Run } from "./run.ts";
import { RunView } from "./view.ts";

/** Long enough that a formula half typed is not called wrong. */
const PAUSE_MS = 300;
const MAX_FORMULA_LENGTH = 1000;

/** A typed formula. The server reads it as it is typed; Enter, Play or leaving the field puts it to use. */
@customElement("pinion-formula")
export class FormulaField extends RunView {
  @property({ attribute: false }) control!: Typed;
  @query("input") private input!: HTMLInputElement;
  @query(".stage-preview") private preview!: HTMLElement;
  private draft = "";
  private setting?: string;
  private typeset?: string;
  private pause = 0;
  private listeningTo?: Run;

  protected override willUpdate(): void {
    if (this.listeningTo !== this.run) {
      this.listeningTo = this.run;
      // On a touch screen, tapping Play need not take the focus from the field.
      this.run.addEventListener("starting", () => this.commit(), { signal: this.signal });
    }
    const setting = String(this.run.settings.get(this.control.id) ?? "");
    if (setting === this.setting || this.run.link !== "online") return;
    this.setting = this.draft = setting;
    this.askForPreview();
  }

  protected override render() {
    const { id, label } = this.control;
    const feedback = this.run.feedback.get(id);
    const mistake = feedback?.error && feedback.text === this.draft ? feedback : undefined;
    const advice = feedback?.text === this.draft && !this.run.watched ? feedback.advice : "";
    const unused = !mistake && this.draft !== this.setting;
    return html`
      <span class="stage-label" aria-hidden="true">${label} =</span>
      <input type="text" aria-label=${label} aria-invalid=${Boolean(mistake)} maxlength=${MAX_FORMULA_LENGTH}
        aria-description="A formula in ${this.control.arguments.join(", ")}. Enter puts it to use."
        autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="done"
        .value=${live(this.draft)} @input=${this.edit} @blur=${this.commit}
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && this.commit()} />
      <p class="stage-help">
        ${this.control.arguments.length ? "Use" : nothing}
        ${this.control.arguments.map(
          (name) => html`<button type="button" tabindex="-1" @pointerdown=${keepFocus}
            @click=${() => this.insert(name)}>${name}</button>`,
        )}
        ${unused ? html`<span>Press Enter to try it</span>` : nothing}
      </p>
      <span class="stage-preview ${feedback?.error ? "stale" : ""}" aria-hidden="true"></span>
      <div class="stage-error" role="status">${mistake ? explain(mistake) : advice ? html`<p>${advice}</p>` : nothing}</div>
    `;
  }

  protected override async updated(): Promise<void> {
    const tex = this.run.feedback.get(this.control.id)?.tex;
    if (!tex || tex === this.typeset) return;
    this.typeset = tex;
    const { katex } = await import("../prose/maths.ts");
    katex.render(`\\displaystyle ${this.typeset}`, this.preview, { throwOnError: false });
  }

  private edit(): void {
    this.draft = this.input.value;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.askForPreview(), PAUSE_MS);
    this.requestUpdate();
  }

  private insert(name: string): void {
    const { input } = this;
    input.setRangeText(name, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    input.focus();
    this.edit();
  }

  private commit(): void {
    if (this.draft === this.setting || this.run.locked) return;
    this.setting = this.draft;
    this.run.set(this.control.id, this.draft);
  }

  private askForPreview(): void {
    this.run.send({ type: "preview", control: this.control.id, text: this.draft });
  }
}

function keepFocus(event: Event): void {
  event.preventDefault();
}

/** The message, after the stretch of the formula around the mistake. */
function explain({ text, offset, error }: Feedback) {
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  const culprit = /^(\w+|.)/su.exec(after)?.[0] ?? "";
  const rest = after.slice(culprit.length, culprit.length + 16);
  return html`<code aria-hidden="true">${before.slice(-24)}<mark>${culprit || " "}</mark>${rest}</code> ${error}`;
}
