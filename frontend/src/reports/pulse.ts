/** Fires `pulse` every few `seconds` while the page can be seen. */
class Pulse extends HTMLElement {
  private timer?: number;

  connectedCallback(): void {
    this.timer = window.setInterval(
      () => {
        if (!document.hidden && navigator.onLine) this.dispatchEvent(new Event("pulse"));
      },
      1000 * Number(this.getAttribute("seconds")),
    );
  }

  disconnectedCallback(): void {
    clearInterval(this.timer);
  }
}

customElements.define("pinion-pulse", Pulse);
