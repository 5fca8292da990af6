/** Fires `refresh` every few `seconds` while the page can be seen. */
class RefreshTimer extends HTMLElement {
  private timer?: number;

  connectedCallback(): void {
    this.timer = window.setInterval(
      () => {
        if (!document.hidden && navigator.onLine) this.dispatchEvent(new Event("refresh"));
      },
      1000 * Number(this.getAttribute("seconds")),
    );
  }

  disconnectedCallback(): void {
    clearInterval(this.timer);
  }
}

customElements.define("pinion-refresh-timer", RefreshTimer);
