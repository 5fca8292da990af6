// Colours are worked out here and given to the canvas as plain rgb(). It ignores a colour that it cannot read, and
// paints with the one before; Safari 17 cannot read CSS's relative colours.
import {
  type Color,
  formatRgb,
  interpolateWithPremultipliedAlpha,
  modeOklch,
  modeRgb,
  parse,
  useMode,
} from "culori/fn";

useMode(modeRgb);
const toOklch = useMode(modeOklch);

/** Painters ask for the same few colours in every frame. */
const known = new Map<string, string>();

/** `share` of the first colour, and the rest of the second. */
export function mix(first: string, share: number, second: string): string {
  return remembered(`mix ${first} ${share} ${second}`, () =>
    formatRgb(interpolateWithPremultipliedAlpha([parsed(second), parsed(first)], "rgb")(share)),
  );
}

export function withOpacity(color: string, alpha: number): string {
  return formatRgb({ ...parsed(color), alpha });
}

/** The same hue and chroma, with its lightness in Oklch brought within the bounds. */
export function withLightness(color: string, least: number, most: number): string {
  return remembered(`lightness ${color} ${least} ${most}`, () => {
    const oklch = toOklch(parsed(color));
    return formatRgb({ ...oklch, l: Math.max(least, Math.min(most, oklch.l)) });
  });
}

/** A lesson may give any word as a colour. */
function parsed(color: string): Color {
  return parse(color.toLowerCase()) ?? { mode: "rgb", r: 0.5, g: 0.5, b: 0.5 };
}

function remembered(key: string, compute: () => string): string {
  const color = known.get(key) ?? compute();
  known.set(key, color);
  return color;
}
