import { type Bounds, Viewport } from "../paint/viewport.ts";

/** Pixels left round whatever is scrolled to. */
const MARGIN = 16;
const SETTLING_MS = 1_500;

/** The frame of the preview. Over a stage, it shows the pointer's coordinates in the form in which a scene takes them. */
class Preview extends HTMLElement {
  private readonly label = Object.assign(document.createElement("span"), { className: "studio-coordinates" });

  constructor() {
    super();
    this.addEventListener("pointermove", (event) => this.measure(event));
    this.addEventListener("pointerleave", () => this.label.remove());
  }

  disconnectedCallback(): void {
    this.label.remove();
  }

  /** For a stage that has only now been made. It grows as its scene and its builder arrive. */
  revealAsItGrows(selector: string): void {
    const target = this.querySelector(selector);
    const growth = new ResizeObserver(() => this.reveal(selector));
    if (target) growth.observe(target);
    setTimeout(() => growth.disconnect(), SETTLING_MS);
  }

  /** Scrolls only itself, and only as far as it must: on a phone, moving the page would carry the editor away. */
  reveal(selector: string): void {
    // A stage takes its height once it has drawn itself.
    requestAnimationFrame(() => {
      const target = this.querySelector(selector)?.getBoundingClientRect();
      if (!target) return;
      const frame = this.getBoundingClientRect();
      const above = target.top - frame.top - MARGIN;
      const below = target.bottom - frame.bottom + MARGIN;
      if (above < 0 !== below > 0) this.scrollTop += Math.abs(above) < Math.abs(below) ? above : below;
    });
  }

  private measure({ target, clientX, clientY }: PointerEvent): void {
    const canvas = (target as Element).closest("pinion-canvas");
    const view = canvas?.closest<HTMLElement>("pinion-stage")?.dataset.view;
    if (!canvas || !view) {
      this.label.remove();
      return;
    }
    const box = canvas.getBoundingClientRect();
    const viewport = new Viewport(view.split(" ").map(Number) as unknown as Bounds, box.width, box.height, 1);
    const digits = Math.max(0, Math.ceil(-Math.log10(viewport.pixel)));
    const point = viewport.toWorld([clientX - box.left, clientY - box.top]);
    this.label.textContent = `[${point.map((metres) => metres.toFixed(digits)).join(", ")}]`;
    this.label.style.translate = `calc(${clientX}px - 50%) ${clientY + 22}px`;
    if (!this.label.isConnected) document.body.append(this.label);
  }
}

customElements.define("pinion-preview", Preview);
