import { mix } from "./color.ts";
import { OVERLAYS, shows } from "./overlays.ts";
import type { Overlay, Painter, Part, PartLayers, Parts, Renderer, Shape } from "./painter.ts";
import { apparent, throughPortal, transitOf, wayBack } from "./portal-transit.ts";
import { JUMPS_CHANNEL, poseIn } from "./pose.ts";
import { arrow, fill, stroke, transformTo, within, withSavedContext } from "./primitives.ts";
import { overCarriedGear, slidesOnBody, stackHeight } from "./stack.ts";
import { Trail } from "./trail.ts";
import { distance, minus, rotated, TURN, times } from "./vector.ts";
import type { Point } from "./viewport.ts";

export interface BodyShape extends Shape {
  readonly static: boolean;
  readonly drag: boolean;
  readonly trail: boolean;
  readonly arrows: boolean;
  readonly reach: number;
}

export interface Tones {
  readonly face: string;
  readonly edge: string;
}

/** What sets one kind of body apart. Everything is in the body's own coordinates. */
export interface BodyLook<S extends BodyShape> {
  outline(shape: S): Path2D;
  /** The angle at which to draw the outline, if it is not the body's. */
  outlineAngle?(shape: S, angle: number): number;
  /** Drawn over the filled outline. */
  decorate?(renderer: Renderer, part: Part<S>, tones: Tones): void;
  /** How far the body extends sideways and upwards at this angle, for its label. The default is its reach. */
  clear?(shape: S, angle: number, pixel: number): Point;
  /** True for gears and racks, which lie in stacks and have a fine edge. */
  readonly toothed?: boolean;
  /** True if it only spins on the spot, so that it has no trail and no velocity to show. */
  onAxle?(shape: S): boolean;
  /** The radius of an opening in its middle, in which labels may lie. */
  hollow?(shape: S): number;
  overlays?(shape: S): readonly Overlay[];
  /** Draws those of its own overlays that are on. */
  inspect?(renderer: Renderer, shape: S): void;
}

/** A velocity arrow is as long as the body travels in this time. */
const ARROW_SECONDS = 0.25;

/** Metres a second. Labels do not dodge a body that is only passing. */
const RESTING_SPEED = 0.05;

/** A painter with what all bodies share: pose, colours, portals, trail, velocity arrow, label and grip. */
export function bodyPainter<S extends BodyShape>(look: BodyLook<S>): Painter<S> {
  const travels = (shape: S) => !shape.static && !look.onAxle?.(shape);
  return {
    overlays: (shape) => [
      ...(travels(shape) ? [OVERLAYS.velocity, OVERLAYS.trails] : []),
      ...(look.overlays?.(shape) ?? []),
    ],
    discrete: (channel) => channel >= JUMPS_CHANNEL,
    destination,
    dragTarget: (part) =>
      part.shape.drag
        ? {
            id: part.id,
            label: part.shape.label || part.id,
            reach: part.shape.reach,
            outline: look.outline(part.shape),
            centre: () => poseIn(part.values).at,
            angle: () => poseIn(part.values).angle,
          }
        : undefined,
    prepare(part, parts): PartLayers {
      const { shape } = part;
      const outline = look.outline(shape);
      const trail = new Trail();
      const visible = shape.visible !== false;
      const shownTrail = (overlays: ReadonlySet<string>) =>
        travels(shape) && ((shape.trail && visible) || overlays.has(OVERLAYS.trails.name)) ? trail : undefined;
      const inOwnAxes = (renderer: Renderer, draw: (angle: number) => void) =>
        throughPortal(renderer, transitOf(part, parts), () => {
          const { at, angle } = poseIn(part.values);
          transformTo(renderer, at, angle);
          draw(angle);
        });
      let seeThrough: boolean | undefined;
      const paint = (renderer: Renderer) =>
        inOwnAxes(renderer, (angle) => {
          const tones = tonesOf(part, renderer);
          // A carrier would hide its gears. This is settled once, so that a body that passes them does not flicker.
          seeThrough ??= !look.toothed && !shape.static && overCarriedGear(part, shape.reach, parts);
          withSavedContext(renderer, () => {
            renderer.context.rotate((look.outlineAngle?.(shape, angle) ?? angle) - angle);
            fill(renderer, outline, seeThrough ? mix(tones.face, 0.42, "transparent") : tones.face);
            stroke(renderer, outline, tones.edge, edgeWidth(shape, look, renderer));
          });
          look.decorate?.(renderer, part, tones);
        });
      return {
        height: look.toothed ? stackHeight(part, parts) : Number(slidesOnBody(part, parts)),
        [shape.static && !look.toothed ? "ground" : "bodies"]: paint,
        remember(pixel) {
          if (!travels(shape)) return;
          const { at, jumps } = apparent(part, parts);
          trail.extend(at, jumps, pixel);
        },
        trail: shownTrail,
        underlays: (renderer) => shownTrail(renderer.overlays)?.paint(renderer, part.color),
        overlays(renderer) {
          if (look.inspect) inOwnAxes(renderer, () => look.inspect?.(renderer, shape));
          if (!(shape.arrows && visible) && !shows(renderer, OVERLAYS.velocity)) return;
          const { at, velocity } = apparent(part, parts);
          arrow(renderer, at, times(velocity, ARROW_SECONDS), renderer.theme.ink);
        },
        labelAnchor: ({ viewport }) => ({
          at: apparent(part, parts).at,
          clear: look.clear?.(shape, poseIn(part.values).angle, viewport.pixel) ?? [shape.reach, shape.reach],
        }),
        covers(point) {
          const { at, angle, velocity } = poseIn(part.values);
          if (!visible || distance(point, at) > shape.reach || Math.hypot(...velocity) > RESTING_SPEED) return false;
          if (distance(point, at) < (look.hollow?.(shape) ?? 0)) return false;
          // A wheel counts as its whole disc, or a label would hop with each tooth.
          return look.onAxle?.(shape) || within(outline, rotated(minus(point, at), -angle));
        },
      };
    },
  };
}

/** Through a portal a body glides on behind the entrance, and so shows at the exit. At any other jump it waits. */
function destination(body: Part, parts: Parts): Float32Array {
  const [earlier, later] = [poseIn(body.earlier), poseIn(body.later)];
  if (earlier.jumps === later.jumps) return body.later;
  const back = wayBack(body, parts);
  if (!back) return body.earlier;
  const angle = later.angle + back.turn;
  const nearest = angle - TURN * Math.round((angle - earlier.angle) / TURN);
  return Float32Array.of(...back.carry(later.at), nearest, ...rotated(later.velocity, back.turn));
}

/** A bold edge says that a body can be dragged. On a small screen it would clog a gear's teeth. */
function edgeWidth<S extends BodyShape>(shape: S, look: BodyLook<S>, { viewport }: Renderer): number {
  const width = shape.drag ? 2.5 : 1.5;
  return look.toothed ? width * Math.min(0.8, Math.max(0.45, viewport.scale / 110)) : width;
}

/** Scenery is grey unless the lesson colours it, so that what moves stands out. */
function tonesOf({ shape, color }: Part<BodyShape>, { theme }: Renderer): Tones {
  return shape.static && !shape.color
    ? { face: mix(theme.inkSoft, 0.28, theme.surface), edge: mix(theme.inkSoft, 0.75, theme.surface) }
    : { face: mix(color, 0.8, theme.surface), edge: mix(color, 0.6, theme.ink) };
}
