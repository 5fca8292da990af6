import { ChangeFlash } from "../change-flash.ts";
import { mix, withOpacity } from "../color.ts";
import type { Painter, Part, Parts, Renderer, Shape } from "../painter.ts";
import type { Mouth } from "../portal-transit.ts";
import { chevron, disc, fill, lines, polyline, stroke, transformTo, withSavedContext } from "../primitives.ts";
import { inPalette, legible, namedColor } from "../theme.ts";
import { plus, polar } from "../vector.ts";
import type { Point } from "../viewport.ts";

interface PortalShape extends Shape, Mouth {
  readonly width: number;
  readonly method: "swept" | "sensor";
  /** Of a sensor's box, which is centred on the mouth. */
  readonly depth: number;
  /** How far in front of its exit a sensor puts a body. */
  readonly offset: number;
  /** Without it, the portal is only an exit. */
  readonly to?: string;
}

type Portal = Part<PortalShape>;

/** For each pair of portals in turn: the colour of the first end, and of the second. */
const PAIRS = [
  ["blue", "orange"],
  ["green", "purple"],
  ["sky", "red"],
];
const FLASH_SECONDS = 0.4;
/** The time that a chevron takes to drift through the glow. */
const DRIFT_SECONDS = 1.4;
/** A hole is dark in either theme. */
const VOID = "#090c13";

/** Everything is drawn with the outward normal along x, so the glow lies to the right and the hole to the left. */
export const portal: Painter<PortalShape> = {
  discrete: () => true,
  prepare(part, parts) {
    const { shape } = part;
    const feeders = portalsOf(parts).filter((other) => other.shape.to === part.id);
    const { hue, second } = roleOf(part, parts);
    const flash = new ChangeFlash<number>(FLASH_SECONDS);
    // -1 is inwards. One that works both ways has a lane for each.
    const lanes = shape.to ? (feeders.length ? [-1, 1] : [-1, -1]) : [1, 1];
    return {
      mouths(renderer) {
        const color = legible(hue, renderer.theme);
        const passed = [part, ...feeders].reduce((sum, { values }) => sum + (values[0] ?? 0), 0);
        const age = flash.age(passed, renderer.time);
        transformTo(renderer, shape.at, shape.angle);
        paintGlow(renderer, shape, color, renderer.reducedMotion ? 0 : 1 - age);
        paintHole(renderer, shape, color);
        if (shape.to && shape.method === "sensor") paintSensor(renderer, shape, color);
        for (const { shape: feeder } of feeders) {
          if (feeder.method === "sensor") paintDropOff(renderer, [feeder.offset, 0], color);
        }
        paintLanes(renderer, shape, lanes, color);
      },
      // In front of a body that is passing, to hide the cut through it.
      links(renderer) {
        transformTo(renderer, shape.at, shape.angle);
        paintLip(renderer, shape, legible(hue, renderer.theme), second);
      },
      labelAnchor({ viewport }) {
        const behind = Math.max(holeDepth(shape, viewport.pixel), shape.method === "sensor" ? shape.depth / 2 : 0);
        return { at: plus(shape.at, polar(-behind, shape.angle)), towards: polar(-1, shape.angle) };
      },
    };
  },
};

function portalsOf(parts: Parts): Portal[] {
  return [...parts.values()].filter((part): part is Portal => part.type === "portal");
}

/** Which end of its pair a portal is. One that is named after a colour has that colour. */
function roleOf(part: Portal, parts: Parts): { hue: string; second: boolean } {
  const paired = new Map<string, { pair: number; second: boolean }>();
  let pairs = 0;
  for (const { id, shape } of portalsOf(parts)) {
    if (!shape.to || paired.has(id)) continue;
    const pair = paired.get(shape.to)?.pair ?? pairs++;
    paired.set(id, { pair, second: false });
    if (!paired.has(shape.to)) paired.set(shape.to, { pair, second: true });
  }
  const { pair, second } = paired.get(part.id) ?? { pair: 0, second: true };
  const usual = inPalette(part.id) ? part.id : PAIRS[pair % PAIRS.length]?.[Number(second)];
  return { hue: namedColor(part.shape.color || usual || "blue"), second };
}

function glowReach({ width }: PortalShape, pixel: number): number {
  return Math.max(22 * pixel, Math.min(0.5 * width, 46 * pixel));
}

function holeDepth({ width }: PortalShape, pixel: number): number {
  return Math.max(6 * pixel, Math.min(0.12 * width, 11 * pixel));
}

/** Light that spills from the front only, and flares as something passes. */
function paintGlow(renderer: Renderer, shape: PortalShape, color: string, flare: number): void {
  withSavedContext(renderer, ({ context, viewport }) => {
    context.scale((1.3 + 0.5 * flare) * glowReach(shape, viewport.pixel), 0.62 * shape.width);
    const light = context.createRadialGradient(0, 0, 0, 0, 0, 1);
    // A canvas blends a gradient's colours apart from their opacity, so fading to "transparent" would turn it grey.
    for (const [stop, strength] of [
      [0, 0.6],
      [0.5, 0.3],
      [0.8, 0.09],
      [1, 0.004],
    ] as const) {
      light.addColorStop(stop, withOpacity(color, strength * (1 + 0.6 * flare)));
    }
    const front = new Path2D();
    front.rect(0, -1, 1, 2);
    fill(renderer, front, light);
  });
}

function paintHole(renderer: Renderer, shape: PortalShape, color: string): void {
  const depth = holeDepth(shape, renderer.viewport.pixel);
  const hole = new Path2D();
  hole.roundRect(-depth, -shape.width / 2, depth, shape.width, [depth, 0, 0, depth]);
  fill(renderer, hole, mix(color, 0.16, VOID));
  stroke(renderer, hole, mix(color, 0.6, VOID), 1);
}

/** The first end of a pair has round posts and the second square ones, for those who cannot tell their colours apart. */
function paintLip(renderer: Renderer, { width }: PortalShape, color: string, second: boolean): void {
  const size = 4 * renderer.viewport.pixel;
  const lip = polyline([polar(width / 2, Math.PI / 2), polar(width / 2, -Math.PI / 2)]);
  stroke(renderer, lip, color, 4);
  stroke(renderer, lip, mix(color, 0.3, "white"), 1.25);
  const posts = new Path2D();
  for (const y of [-width / 2, width / 2]) posts.roundRect(-size, y - size, 2 * size, 2 * size, second ? 0 : size);
  fill(renderer, posts, color);
  stroke(renderer, posts, mix(color, 0.55, renderer.theme.ink), 1.25);
}

/** Chevrons that point, and drift, the way that bodies go. */
function paintLanes(renderer: Renderer, shape: PortalShape, lanes: readonly number[], color: string): void {
  const { context, theme, viewport } = renderer;
  const reach = glowReach(shape, viewport.pixel);
  const size = Math.min(4.5 * viewport.pixel, shape.width / 7);
  const drift = renderer.reducedMotion ? 0 : renderer.time / DRIFT_SECONDS;
  for (const [lane, way] of lanes.entries()) {
    for (const start of [0.3, 0.8]) {
      const along = (start + drift) % 1;
      const x = size + reach * (way > 0 ? along : 1 - along);
      context.globalAlpha = Math.min(1, 1.6 * Math.sin(Math.PI * along));
      const mark = chevron([x, (lane - 0.5) * 0.48 * shape.width], way > 0 ? 0 : Math.PI, size);
      stroke(renderer, mark, mix(color, 0.7, theme.ink), 2);
    }
  }
}

function paintSensor(renderer: Renderer, { width, depth }: PortalShape, color: string): void {
  const box = new Path2D();
  box.rect(-depth / 2, -width / 2, depth, width);
  fill(renderer, box, mix(color, 0.14, "transparent"));
  stroke(renderer, box, mix(color, 0.6, renderer.theme.ink), 1.25, [4, 3]);
}

/** Cross hairs where a sensor puts whatever it takes. */
function paintDropOff(renderer: Renderer, at: Point, color: string): void {
  const { theme, viewport } = renderer;
  const hair = (quarter: number) =>
    [2, 7].map((reach) => plus(at, polar(reach * viewport.pixel, (quarter * Math.PI) / 2)));
  const sight = lines([0, 1, 2, 3].map(hair));
  sight.addPath(disc(at, 4 * viewport.pixel));
  stroke(renderer, sight, mix(color, 0.35, theme.ink), 1.25);
}
