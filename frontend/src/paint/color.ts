// Colours are worked out here and given to the canvas as plain rgb(). It ignores a colour that it cannot read, and
// paints with the one before; Safari 17 cannot read CSS's relative colours.
import {
  convertOklabToRgb,
  convertRgbToOklab,
  parseHex,
  parseNamed,
  parseRgbLegacy,
  parseTransparent,
  type Rgb,
} from "culori/fn";

const GREY: Rgb = { mode: "rgb", r: 0.5, g: 0.5, b: 0.5 };

/** Painters ask for the same few colours in every frame. */
const known = new Map<string, string>();

/** `share` of the first colour, and the rest of the second. */
export function mix(first: string, share: number, second: string): string {
  return remembered(`mix ${first} ${share} ${second}`, () => {
    const [a, b] = [parsed(first), parsed(second)];
    // Each counts by its opacity too, so a transparent colour does not darken the other.
    const [ofA, ofB] = [share * (a.alpha ?? 1), (1 - share) * (b.alpha ?? 1)];
    const alpha = ofA + ofB;
    const mixed = (channel: "r" | "g" | "b") => (alpha ? (a[channel] * ofA + b[channel] * ofB) / alpha : 0);
    return written({ r: mixed("r"), g: mixed("g"), b: mixed("b"), alpha });
  });
}

export function withOpacity(color: string, alpha: number): string {
  return written({ ...parsed(color), alpha });
}

/** The same hue and chroma, with its lightness in Oklab brought within the bounds. */
export function withLightness(color: string, least: number, most: number): string {
  return remembered(`lightness ${color} ${least} ${most}`, () => {
    const oklab = convertRgbToOklab(parsed(color));
    return written(convertOklabToRgb({ ...oklab, l: Math.max(least, Math.min(most, oklab.l)) }));
  });
}

/** A lesson may give any word as a colour. The library's general parser would add 4 KB to a first visit. */
function parsed(color: string): Rgb {
  const lower = color.toLowerCase();
  return (
    parseRgbLegacy(lower) ??
    parseTransparent(lower) ??
    parseNamed(lower as Parameters<typeof parseNamed>[0]) ??
    parseHex(lower) ??
    GREY
  );
}

/** The library's writer would bring that parser with it. */
function written({ r, g, b, alpha = 1 }: Omit<Rgb, "mode">): string {
  const bytes = [r, g, b].map((share) => Math.round(255 * Math.max(0, Math.min(1, share)))).join(", ");
  return alpha === 1 ? `rgb(${bytes})` : `rgba(${bytes}, ${Math.round(100 * alpha) / 100})`;
}

function remembered(key: string, compute: () => string): string {
  const color = known.get(key) ?? compute();
  known.set(key, color);
  return color;
}
