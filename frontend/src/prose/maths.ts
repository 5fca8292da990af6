import katex from "katex";

// Whatever needs KaTeX takes it from here, so that the two are one download.
export { katex };

/** In ems: no rule or space in a formula may be larger, so one cannot cover the page. */
const MAX_SIZE = 20;

/** Typesets each `.math` that still holds bare TeX. */
export function typeset(root: Element): void {
  for (const element of root.querySelectorAll<HTMLElement>(".math:not(:has(*))")) {
    const tex = element.textContent ?? "";
    try {
      katex.render(tex, element, {
        displayMode: element.classList.contains("display"),
        trust: false,
        errorColor: "var(--bad)",
        strict: "ignore",
        maxSize: MAX_SIZE,
      });
      if (element.closest("label")) nameInWords(element);
    } catch (error) {
      element.replaceChildren(asWritten(tex, error));
    }
  }
}

/** A control takes its name from its label's text, and MathML gives it none. */
function nameInWords(math: HTMLElement): void {
  math.role = "img";
  math.ariaLabel = math.querySelector("semantics > :first-child")?.textContent ?? "";
}

function asWritten(tex: string, error: unknown): HTMLElement {
  const source = document.createElement("code");
  source.className = "bad-tex";
  source.textContent = tex;
  source.title = error instanceof Error ? error.message : "This formula cannot be typeset";
  return source;
}
