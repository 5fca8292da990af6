/** The page's colours and font, in a form that a canvas takes. */
export interface Theme {
  readonly surface: string;
  readonly ink: string;
  readonly inkSoft: string;
  readonly line: string;
  readonly accent: string;
  readonly good: string;
  readonly bad: string;
  readonly font: string;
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

/** `share` of the first colour, and the rest of the second. */
export function mix(first: string, share: number, second: string): string {
  return `color-mix(in srgb, ${first} ${Math.round(share * 100)}%, ${second})`;
}

export function readTheme(host: Element): Theme {
  // A canvas cannot resolve var() or light-dark(), so an element does it.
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
    font: getComputedStyle(probe).fontFamily,
  };
  probe.remove();
  return theme;
}
