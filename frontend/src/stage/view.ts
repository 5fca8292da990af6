import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { Run } from "./run.ts";

/** A piece of the stage. It draws into the page's own DOM, and again whenever its parent does. */
export class RunView extends LitElement {
  @property({ attribute: false, hasChanged: () => true }) run!: Run;
  private attachment = new AbortController();

  /** Ends when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.attachment.signal;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attachment.abort();
    this.attachment = new AbortController();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Calls back when the page turns light or dark, by the system's choice or the reader's. */
export function onRestyle(restyle: () => void, signal: AbortSignal): void {
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle, { signal });
  const chosen = new MutationObserver(restyle);
  chosen.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => chosen.disconnect());
}
