import { html, nothing, type TemplateResult } from "lit";
import type { Build, Kit } from "../stage/protocol.ts";
import type { Run } from "../stage/run.ts";
import type { KitHistory } from "./kit-history.ts";
import type { Act } from "./model.ts";

/** What concerns a build as a whole: starting over, spare versions, and parts that an edit to the kit has left out. */
export class KitChoices {
  private asking = false;

  constructor(
    private readonly run: Run,
    private readonly history: KitHistory,
  ) {}

  /** For the panel while nothing is selected. It asks first, since a second press of Remove may land here. */
  startOver({ initial }: Kit, act: Act): TemplateResult | typeof nothing {
    const { history } = this;
    const choice = (action: string, label: string, work: () => void) => {
      const choose = ({ detail, currentTarget }: MouseEvent) => {
        if (detail > 1) return;
        const row = (currentTarget as Element).parentElement;
        this.asking = action === "start-over";
        act(work);
        requestAnimationFrame(() =>
          row?.querySelector<HTMLElement>("button:last-of-type")?.focus({ preventScroll: true }),
        );
      };
      return html`<button type="button" data-action=${action} @click=${choose}>${label}</button>`;
    };
    if (!history.build.parts.length && !initial.parts.length) return nothing;
    return html`<span class="builder-actions">${
      this.asking
        ? [
            choice("clear", "Remove every part", () => history.commit([])),
            initial.parts.length
              ? choice("restore", "Bring back the lesson’s build", () => history.commit(initial.parts))
              : nothing,
            choice("cancel", "Cancel", () => {}),
          ]
        : choice("start-over", "Start over…", () => {})
    }</span>`;
  }

  /** The question is dropped as soon as the student does something else. */
  dismiss(): void {
    this.asking = false;
  }

  news(act: Act): TemplateResult {
    const { lost = 0, spares = [] } = this.run.savedBuild ?? {};
    const parts =
      lost === 1 ? "1 of your parts no longer fits it, and is" : `${lost} of your parts no longer fit it, and are`;
    return html`${lost ? html`<p class="builder-news" role="status">The kit has changed. ${parts} left out.</p>` : nothing}
      ${spares.map(
        (
          { parts },
          index,
        ) => html`<div class="builder-fields"><p>You have another build, of ${parts.length} ${parts.length === 1 ? "part" : "parts"}, from a guest’s work, another account or an earlier kit.</p>
          <button type="button" class="builder-actions" data-action="swap" @click=${({ detail }: MouseEvent) => detail > 1 || act(() => this.swap(spares, index))}>Swap</button></div>`,
      )}`;
  }

  /** Not for Undo, which would leave two copies of one build and none of the other. */
  private swap(spares: readonly Build[], index: number): void {
    const { run, history } = this;
    run.savedBuild = { lost: 0, spares: spares.with(index, history.build) };
    run.send({ type: "keep-spare", index, value: history.build });
    history.commit(spares[index]?.parts ?? []);
    history.forget();
  }
}
