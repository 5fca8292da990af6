import { arrow, fill, label, stroke } from "./marks.ts";
import type { Brush, Overlay, Painter, Part, Shape } from "./painter.ts";
import { mix } from "./theme.ts";
import { Trail } from "./trail.ts";
import type { Point } from "./viewport.ts";

export interface BodyShape extends Shape {
  readonly static: boolean;
  readonly drag: boolean;
  readonly trail: boolean;
  readonly arrows: boolean;
  readonly reach: number;
}

export interface Pose {
  readonly at: Point;
  readonly angle: number;
  readonly velocity: Point;
  readonly jumps: number;
}

export interface Tones {
  readonly face: string;
  readonly edge: string;
}

/** What sets one kind of body apart. Everything is in the body's own coordinates. */
export interface BodyLook<S extends BodyShape> {
  outline(shape: S): Path2D;
  /** Drawn over the filled outline. */
  decorate?(brush: Brush, shape: S, tones: Tones): void;
  /** How far above the centre the body ends at this angle; its label goes there. The default is its reach. */
  top?(shape: S, angle: number): number;
  overlays?(shape: S): readonly Overlay[];
}

/** A velocity arrow is as long as the body travels in this time. */
const ARROW_SECONDS = 0.25;
const MOTION: readonly Overlay[] = [
  { name: "velocities", label: "Velocities" },
  { name: "trails", label: "Trails" },
];

export function poseOf({ values }: Pick<Part, "values">): Pose {
  const [x = 0, y = 0, angle = 0, vx = 0, vy = 0, jumps = 0] = values;
  return { at: [x, y], angle, velocity: [vx, vy], jumps };
}

/** A painter with what all bodies share: pose, colours, trail, velocity arrow, label and grip. */
export function bodyPainter<S extends BodyShape>(look: BodyLook<S>): Painter<S> {
  // A gear spins on the spot, so it leaves no trail and has no velocity to show.
  const travels = (shape: S) => !shape.static && !("teeth" in shape);
  return {
    overlays: (shape) => [...(travels(shape) ? MOTION : []), ...(look.overlays?.(shape) ?? [])],
    continuous: (from, to) => poseOf({ values: from }).jumps === poseOf({ values: to }).jumps,
    grip: (part) =>
      part.shape.drag
        ? {
            id: part.id,
            label: part.shape.label || part.id,
            reach: part.shape.reach,
            outline: look.outline(part.shape),
            centre: () => poseOf(part).at,
            angle: () => poseOf(part).angle,
          }
        : undefined,
    prepare(part) {
      const { shape } = part;
      const outline = look.outline(shape);
      const trail = new Trail();
      return {
        trails(brush) {
          if (!travels(shape)) return;
          const { at, jumps } = poseOf(part);
          trail.extend(at, jumps, brush.viewport.pixel);
          if (shape.trail || brush.overlays.has("trails")) trail.paint(brush, part.color);
        },
        [shape.static ? "ground" : "bodies"](brush: Brush) {
          const { at, angle } = poseOf(part);
          const tones = tonesOf(part, brush);
          brush.context.translate(...at);
          brush.context.rotate(angle);
          fill(brush, outline, tones.face);
          stroke(brush, outline, tones.edge, shape.drag ? 2.5 : 1.5);
          look.decorate?.(brush, shape, tones);
        },
        overlays(brush) {
          if (!shape.arrows && !brush.overlays.has("velocities")) return;
          const { at, velocity } = poseOf(part);
          arrow(brush, at, [velocity[0] * ARROW_SECONDS, velocity[1] * ARROW_SECONDS], brush.theme.ink);
        },
        labels(brush) {
          if (!shape.label) return;
          const { at, angle } = poseOf(part);
          label(brush, shape.label, [at[0], at[1] + (look.top?.(shape, angle) ?? shape.reach)], 12);
        },
      };
    },
  };
}

/** Scenery is grey unless the lesson colours it, so that what moves stands out. */
function tonesOf({ shape, color }: Part<BodyShape>, { theme }: Brush): Tones {
  return shape.static && !shape.color
    ? { face: mix(theme.inkSoft, 0.28, theme.surface), edge: mix(theme.inkSoft, 0.75, theme.surface) }
    : { face: mix(color, 0.8, theme.surface), edge: mix(color, 0.6, theme.ink) };
}
