import { type Bounds, Viewport } from "../paint/viewport.ts";

/** Shows the world's coordinates beside the pointer, over any stage inside it, in the form in which a scene takes them. */
class Ruler extends HTMLElement {
  private readonly label = Object.assign(document.createElement("span"), { className: "studio-coordinates" });

  constructor() {
    super();
    this.addEventListener("pointermove", (event) => this.measure(event));
    this.addEventListener("pointerleave", () => this.label.remove());
  }

  disconnectedCallback(): void {
    this.label.remove();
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

customElements.define("pinion-ruler", Ruler);
