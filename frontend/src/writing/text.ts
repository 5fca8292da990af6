import { type PropertyValues, ReactiveElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { pieces } from "./pieces.ts";

/** What a person typed. It is only ever put in as text, and KaTeX is trusted with nothing but typesetting. */
@customElement("pinion-text")
export class TypedText extends ReactiveElement {
  @property({ attribute: false }) text = "";

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    this.dir = "auto";
    this.replaceChildren(
      ...pieces(this.text).map(({ kind, text }) =>
        kind === "text"
          ? text
          : Object.assign(document.createElement("span"), { className: `math ${kind}`, textContent: text }),
      ),
    );
    // If the download fails, the TeX stays readable as it is.
    if (this.querySelector(".math")) import("../prose/maths.ts").then(({ typeset }) => typeset(this), console.warn);
  }
}
