import katex, { type KatexOptions } from "katex";

// Whatever needs KaTeX takes it from here, so that the two are one download.
export { katex };

/** In ems: no rule or space in a formula may be larger, so one cannot cover the page. */
const MAX_SIZE = 20;

/** KaTeX allows these only on a line of their own. */
const NEEDS_DISPLAY = /\\begin\{(align|alignat|equation|gather|split|CD)\*?\}|\\tag\b/;

function options(tex: string, display: boolean): KatexOptions {
  return {
    displayMode: display || NEEDS_DISPLAY.test(tex),
    // Nothing can refer to a label, so it is left out. KaTeX writes to this object, so each formula has its own.
    macros: { "\\label": "\\@firstoftwo{}{#1}" },
    trust: false,
    errorColor: "var(--bad)",
    strict: "ignore",
    maxSize: MAX_SIZE,
  };
}

/** Typesets each `.math` that still holds bare TeX. */
export function typeset(root: Element): void {
  for (const element of root.querySelectorAll<HTMLElement>(".math:not(:has(*))")) {
    const tex = element.textContent ?? "";
    const settings = options(tex, element.classList.contains("display"));
    element.classList.toggle("display", settings.displayMode);
    try {
      katex.render(tex, element, settings);
      if (element.closest("label")) nameInWords(element);
    } catch (error) {
      element.replaceChildren(asWritten(tex, error));
    }
  }
}

/** Why KaTeX refuses a formula, or nothing if it does not. */
export function refusal(tex: string): string {
  try {
    katex.renderToString(tex, { ...options(tex, false), output: "mathml" });
    return "";
  } catch (error) {
    return error instanceof katex.ParseError ? error.rawMessage : "it is too complex";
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
