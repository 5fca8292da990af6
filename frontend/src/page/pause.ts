import { html, LitElement, nothing } from "lit";
import { customElement } from "lit/decorators.js";

/** As the server sends it. With no time left, the class is not paused. */
export interface ClassPause {
  readonly teacher: string;
  readonly secondsLeft: number;
}

let pausedBy = "";
let expiry = 0;

/** It ends by itself in the page too, so a student whose connection has gone is not left waiting. */
export function followPause({ teacher, secondsLeft }: ClassPause): void {
  pausedBy = secondsLeft > 0 ? teacher : "";
  clearTimeout(expiry);
  if (pausedBy) expiry = window.setTimeout(() => followPause({ teacher, secondsLeft: 0 }), 1000 * secondsLeft);
  for (const cover of document.querySelectorAll<Pause>("pinion-pause")) cover.requestUpdate();
}

/** Covers the element after it while the class is paused. All that is under it stays as it was. */
@customElement("pinion-pause")
export class Pause extends LitElement {
  private focused: Element | null = null;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const words = html`<div class="pause-card" tabindex="-1">
      <h2>Paused</h2>
      <p>${pausedBy} has paused every screen. Your work is kept, and will be here when the class goes on.</p>
    </div>`;
    return html`<div role="alert">${pausedBy ? words : nothing}</div>`;
  }

  protected override updated(): void {
    const paused = Boolean(pausedBy);
    if (paused === this.hasAttribute("paused")) return;
    if (paused) this.focused = document.activeElement;
    this.toggleAttribute("paused", paused);
    this.nextElementSibling?.toggleAttribute("inert", paused);
    if (paused && document.fullscreenElement) void document.exitFullscreen();
    const next = paused ? this.querySelector(".pause-card") : this.focused;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}
