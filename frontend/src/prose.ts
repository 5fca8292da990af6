import "./prose.css";
import { addCopyButton } from "./prose/copy.ts";

const SCROLLERS = "pre, .table-scroll, .math.display, math[display='block']";

/** A keyboard can only scroll what it can focus, but a stop on every formula that fits would be a nuisance. */
const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = target.closest(SCROLLERS);
    if (box && box.scrollWidth > box.clientWidth + 1) {
      box.setAttribute("tabindex", "0");
    } else {
      box?.removeAttribute("tabindex");
    }
    if (!target.isConnected) {
      overflow.unobserve(target);
    }
  }
});

/** Typesets the maths and highlights the code of whatever sanitised HTML is put inside it. */
class Prose extends HTMLElement {
  readonly #changes = new MutationObserver(() => this.#enhance());

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#followFootnote(event));
  }

  connectedCallback(): void {
    this.#changes.observe(this, { childList: true, subtree: true });
    this.#enhance();
  }

  disconnectedCallback(): void {
    this.#changes.disconnect();
  }

  /** Each part skips what it has done before, so the changes that it makes itself come to rest. */
  #enhance(): void {
    for (const table of this.querySelectorAll(":not(.table-scroll) > table")) {
      wrap(table, "table-scroll");
    }
    for (const block of this.querySelectorAll<HTMLElement>(":not(.code-block) > pre")) {
      addCopyButton(wrap(block, "code-block"), block);
    }
    for (const box of this.querySelectorAll(SCROLLERS)) {
      // Content can widen, as its font arrives, while the box stays as it is.
      overflow.observe(box);
      overflow.observe(box.firstElementChild ?? box);
    }
    // If a download fails, the TeX and the code stay readable as they are.
    if (this.querySelector(".math:not(:has(*))")) {
      import("./prose/maths.ts").then(({ typeset }) => typeset(this), console.warn);
    }
    if (this.querySelector("pre > code[class^='language-']:not(.hljs)")) {
      import("./prose/highlight.ts").then(({ highlight }) => highlight(this), console.warn);
    }
  }

  /** The page has a base address, against which a bare "#fn-1" would lead away from the step. */
  #followFootnote(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    if (!link) {
      return;
    }
    event.preventDefault();
    const target = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    if (target) {
      target.tabIndex = target instanceof HTMLAnchorElement ? 0 : -1;
      target.focus({ preventScroll: true });
      target.scrollIntoView({ block: "center" });
    }
  }
}

function wrap(element: Element, className: string): HTMLElement {
  const wrapper = document.createElement("div");
  wrapper.className = className;
  element.replaceWith(wrapper);
  wrapper.append(element);
  return wrapper;
}

customElements.define("pinion-prose", Prose);
