/** A scene's parts as items for the builder, and the way back from an item's geometry to the fields that say it. */
import type { Drawn } from "../../builder/drawn.ts";
import { degreesOf, GEOMETRY, type Item, ORIGIN, radiansOf } from "../../builder/item.ts";
import { bearing, plus, polar } from "../../paint/vector.ts";
import type { Point } from "../../paint/viewport.ts";
import type { Control, Setting } from "../../stage/protocol.ts";
import type { Fields } from "./yaml-edits.ts";

type Keys = readonly (typeof GEOMETRY)[number][];

const SHAPES: Readonly<Record<string, readonly [Item["form"], Keys]>> = {
  circle: ["disc", ["at", "radius"]],
  gear: ["disc", ["at", "radius"]],
  player: ["disc", ["at", "radius"]],
  pulley: ["disc", ["at", "radius"]],
  box: ["box", ["at", "size", "angle"]],
  rack: ["box", ["at", "size", "angle"]],
  zone: ["box", ["at", "size"]],
  polygon: ["polygon", ["at", "angle", "points"]],
  spline: ["spline", ["points"]],
  rail: ["rail", ["points"]],
  portal: ["portal", ["at", "angle", "width"]],
  arrow: ["mark", ["at"]],
};

const DEFAULTS = { at: ORIGIN, angle: 0, size: [1, 1], radius: 0.15, width: 1, points: [] };

export const BODIES = ["circle", "box", "polygon", "player", "gear", "rack"];

/** The value of a plain number, or of one in degrees. Undefined for an expression. */
export function literal(written: unknown): number | undefined {
  const [, number, degrees] = /^([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)(deg)?$/.exec(String(written).trim()) ?? [];
  if (number === undefined || Array.isArray(written)) return undefined;
  return degrees ? radiansOf(Number(number)) : Number(number);
}

/** The text is always up to date, so its numbers count. What an expression comes to is taken from the run. */
function resolved(written: unknown, known: unknown): unknown {
  if (!Array.isArray(written)) return literal(written) ?? known;
  return written.map((item, index) => resolved(item, Array.isArray(known) ? known[index] : undefined));
}

/** Whether it has numbers where the sample has them, so that a field that is half typed is never drawn. */
function isLike(value: unknown, sample: unknown): boolean {
  if (!Array.isArray(sample)) return Number.isFinite(value);
  if (!Array.isArray(value)) return false;
  return sample.length
    ? value.length === 2 && value.every(Number.isFinite)
    : value.length > 1 && value.every((point) => isLike(point, ORIGIN));
}

export function partItems(parts: readonly [string, Fields][], drawn: ReadonlyMap<string, Drawn>): Item[] {
  const shaped = new Map(parts.map(([id, fields]) => [id, shapedItem(id, fields, drawn.get(id))]));
  return parts.map(([id, fields]) => shaped.get(id) ?? linkItem(id, fields, drawn.get(id), shaped));
}

function shapedItem(id: string, fields: Fields, drawn: Drawn | undefined): Item | undefined {
  const type = String(fields.type);
  const [form, keys] = (Object.hasOwn(SHAPES, type) && SHAPES[type]) || [];
  if (!form || !keys) return undefined;
  const geometry = keys.map(
    (key) => [key, fields[key] === undefined ? DEFAULTS[key] : resolved(fields[key], drawn?.[key])] as const,
  );
  if (!geometry.every(([key, value]) => isLike(value, DEFAULTS[key]))) return { id, type, form: "mark" };
  const curve = { closed: fields.closed === true, centripetal: fields.knots === "centripetal" };
  return { id, type, form, ...curve, ...Object.fromEntries(geometry) };
}

function linkItem(
  id: string,
  fields: Fields,
  drawn: Drawn | undefined,
  shaped: ReadonlyMap<string, Item | undefined>,
): Item {
  const type = String(fields.type);
  const [first, second] = named(fields).map((name) => shaped.get(name));
  const strokes = drawn?.strokes;
  const point = (written: unknown, known: unknown) => {
    const value = resolved(written, known);
    return isLike(value, ORIGIN) ? (value as Point) : undefined;
  };
  if (type === "curve") return { id, type, form: "path", strokes };
  if (type === "mesh") {
    const [gear, other] = first?.radius ? [first, second] : [second, first];
    const rim = gear?.at && other?.at && plus(gear.at, polar(gear.radius ?? 0, bearing(gear.at, other.at)));
    return { id, type, form: "mark", strokes: rim && [[rim]] };
  }
  if (type === "pin" || type === "weld") {
    const known = strokes?.[0]?.[0] ?? (second ?? first)?.at;
    return fields.anchors
      ? { id, type, form: "mark", strokes }
      : { id, type, form: "mark", at: point(fields.at, known) };
  }
  // The end that is fixed in the world can be dragged.
  const at =
    named(fields).length === 1 && Array.isArray(fields.anchors)
      ? point(fields.anchors[1], strokes?.[0]?.[0])
      : undefined;
  return { id, type, form: "cord", strokes, at };
}

/** A handle is placed by its first value, and a kit by its region. */
export function controlItems(
  controls: readonly [string, Fields][],
  running: readonly Control[],
  settings: ReadonlyMap<string, Setting>,
): Item[] {
  return controls.flatMap(([id, fields]): Item[] => {
    if (fields.kit !== undefined) {
      const known = running.find((control) => control.kind === "kit")?.within;
      const sides = resolved(fields.within, known);
      const points = Array.isArray(sides) ? [sides.slice(0, 2), sides.slice(2)] : [];
      return [
        { id, type: "kit", form: "region", points: isLike(points, []) ? (points as unknown as Point[]) : undefined },
      ];
    }
    const at = resolved(fields.value, settings.get(id));
    return isLike(at, ORIGIN) ? [{ id, type: "handle", form: "mark", at: at as Point }] : [];
  });
}

/** The parts that a link, a mesh or a contact joins. */
export function named({ bodies, gears }: Fields): string[] {
  const names = bodies ?? gears;
  return Array.isArray(names) ? names.map(String) : [];
}

/** The item's geometry under the keys, and in the shapes, that the text has. A hole stands for what is not the item's to change. */
function asFields(item: Item): Fields {
  if (item.type === "kit") return { within: item.points?.flat() };
  if (item.type === "handle") return { value: item.at };
  if (item.form === "cord") return { anchors: [undefined, item.at] };
  return Object.fromEntries(GEOMETRY.map((key) => [key, item[key]]));
}

function withFields(item: Item, fields: Fields): Item {
  const { within, value, anchors } = fields as Partial<Record<string, number[]>>;
  if (within) return { ...item, points: [within.slice(0, 2), within.slice(2)] as unknown as Point[] };
  return value || anchors ? { ...item, at: (value ?? anchors?.[1]) as unknown as Point } : { ...item, ...fields };
}

export interface Rewrite {
  /** The item as it can be without touching an expression. */
  readonly item: Item;
  /** Each field that changes, whole, with its expressions as they were. */
  readonly fields: Fields;
  /** The expressions that were in the way, each with its field. */
  readonly kept: readonly string[];
}

export function rewrite(written: Fields, before: Item, wanted: Item): Rewrite {
  const kept = new Set<string>();
  const [from, to] = [asFields(before), asFields(wanted)];
  const fields: Record<string, unknown> = {};
  const numbers: Record<string, unknown> = { ...from };
  for (const key of Object.keys(to).filter((key) => !same(from[key], to[key]))) {
    const keep = (expression: unknown) => kept.add(`${key}: ${expression}`);
    const blockedBefore = kept.size;
    const [text, value] = merge(written[key], from[key], to[key], key === "angle", keep);
    // Moving only some of a curve's points would bend it.
    const bends =
      kept.size > blockedBefore && before.points?.every((point, index) => !same(point, wanted.points?.[index]));
    if (!bends && !same(value, from[key])) [fields[key], numbers[key]] = [text, value];
  }
  return { item: withFields(before, numbers), fields, kept: [...kept] };
}

/** What to write, and what that comes to. */
function merge(
  written: unknown,
  from: unknown,
  to: unknown,
  isAngle: boolean,
  keep: (expression: unknown) => void,
): [unknown, unknown] {
  if (same(from, to)) return [written ?? to, from];
  if (Array.isArray(from) && Array.isArray(to) && (written === undefined || Array.isArray(written))) {
    if (written && from.length !== to.length) {
      const first = [...from, undefined].findIndex((point, index) => !same(point, to[index]));
      return [written.toSpliced(first, Math.max(0, from.length - to.length), ...to.slice(from.length)), to];
    }
    const merged = to.map((item, index) => merge(written?.[index], from[index], item, false, keep));
    return [merged.map(([text]) => text), merged.map(([, value]) => value)];
  }
  if (written === undefined || literal(written) !== undefined)
    return [isAngle && to ? `${degreesOf(Number(to))}deg` : to, to];
  keep(written);
  return [written, from];
}

/** To the millimetre, or the thousandth of a radian, to which dragging rounds. */
function same(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  return a === b || Math.abs(Number(a) - Number(b)) < 6e-4;
}
