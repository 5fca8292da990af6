/**
 * `<pinion-sign-in account="7">`: keeps a page in step with the browser's sign-in. `account` is the one that the page was
 * built for, and is empty if there is none.
 *
 * It tells the server while somebody is at the page, since a sign-in ends without use. It loads the page again once the
 * browser has passed to someone else, since an open socket would go on saving work to the former account.
 */

const REPORT_EVERY_MS = 60_000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "wheel"];

class SignInWatch extends HTMLElement {
  static readonly observedAttributes = ["account"];

  readonly #tabs = new BroadcastChannel("pinion-account");
  #reportedAt = Date.now();

  connectedCallback(): void {
    this.#tabs.onmessage = ({ data }) => {
      if (data !== this.getAttribute("account")) this.#reload();
    };
    for (const type of SIGNS_OF_USE) addEventListener(type, this.#reportUse, { capture: true, passive: true });
  }

  disconnectedCallback(): void {
    this.#tabs.onmessage = null;
    for (const type of SIGNS_OF_USE) removeEventListener(type, this.#reportUse, { capture: true });
  }

  attributeChangedCallback(): void {
    this.#tabs.postMessage(this.getAttribute("account"));
  }

  readonly #reportUse = async (): Promise<void> => {
    if (!this.getAttribute("account") || Date.now() - this.#reportedAt < REPORT_EVERY_MS) return;
    this.#reportedAt = Date.now();
    // Offline, the next report tries again.
    const answer = await fetch("in-use").catch(() => undefined);
    if (answer?.status === 401) this.#reload();
  };

  #reload(): void {
    if (this.getAttribute("account")) location.reload();
  }
}

customElements.define("pinion-sign-in", SignInWatch);
