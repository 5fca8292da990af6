import { withLightness } from "./color.ts";

/** The page's colours and font, in a form that a canvas takes. */
export interface Theme {
  readonly surface: string;
  readonly ink: string;
  readonly inkSoft: string;
  readonly line: string;
  readonly accent: string;
  readonly good: string;
  readonly bad: string;
  readonly warn: string;
  readonly font: string;
  readonly dark: boolean;
}

/** Okabe-Ito, which stays distinct under every common kind of colour blindness. */
const PALETTE = new Map([
  ["orange", "#e69f00"],
  ["sky", "#56b4e9"],
  ["green", "#009e73"],
  ["purple", "#cc79a7"],
  ["blue", "#0072b2"],
  ["red", "#d55e00"],
  ["yellow", "#f0e442"],
]);
const CYCLE = [...PALETTE.values()];

export function nthColor(index: number): string {
  return CYCLE[index % CYCLE.length] ?? "gray";
}

/** A palette colour by its plain name; any other CSS colour stays as it is. */
export function namedColor(name: string): string {
  return PALETTE.get(name) ?? name;
}

export function inPalette(name: string): boolean {
  return PALETTE.has(name);
}

/** The same hue, made just light or dark enough for a thin line to show on the page. */
export function legible(color: string, theme: Theme): string {
  return theme.dark ? withLightness(color, 0.66, 1) : withLightness(color, 0, 0.76);
}

/** The lesson's colour for a part that is drawn in lines, else the one that its type has. */
export function lineColor({ color }: { readonly color?: string }, usual: string, theme: Theme): string {
  return color ? legible(namedColor(color), theme) : usual;
}

export function readTheme(host: Element): Theme {
  // A canvas cannot resolve var(), so an element does it.
  const probe = host.appendChild(document.createElement("span"));
  const color = (name: string) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const theme = {
    surface: color("surface"),
    ink: color("ink"),
    inkSoft: color("ink-soft"),
    line: color("line"),
    accent: color("accent"),
    good: color("good"),
    bad: color("bad"),
    warn: color("warn"),
    dark: redOf(color("surface")) < redOf(color("ink")),
    font: getComputedStyle(probe).fontFamily,
  };
  probe.remove();
  return theme;
}

/** The page's surface and ink are near grey, so one component tells which is the darker. */
function redOf(rgb: string): number {
  return Number(/[\d.]+/.exec(rgb)?.[0]);
}
