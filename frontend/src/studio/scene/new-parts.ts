/** What the palette writes. */
import { type Item, inOwn, toMillimetres, toStep } from "../../builder/item.ts";
import type { Pick, Tool } from "../../builder/model.ts";
import { portalPlaces, startingLine } from "../../builder/shapes.ts";
import { sharesAxle } from "../../builder/snap.ts";
import { distance, plus } from "../../paint/vector.ts";
import type { Bounds, Point } from "../../paint/viewport.ts";
import { BODIES, named } from "./items.ts";
import type { Edit } from "./scene-text.ts";
import type { Fields } from "./yaml-edits.ts";

/** The radius of a new gear, in steps of the grid. */
export const GEAR_STEPS = 5;

const ENDS = ["Choose a body.", "Now choose another body, or the point in the background to fix it to."] as const;

export const TOOLS: readonly Tool[] = [
  { type: "ball", label: "Ball" },
  { type: "box", label: "Box" },
  { type: "plank", label: "Plank" },
  { type: "polygon", label: "Wedge" },
  { type: "gear", label: "Gear" },
  { type: "rack", label: "Rack" },
  { type: "spline", label: "Spline" },
  { type: "rail", label: "Rail" },
  { type: "portal", label: "Portals" },
  { type: "zone", label: "Zone" },
  { type: "player", label: "Player" },
  { type: "kit", label: "Kit" },
  { type: "weld", label: "Weld", asks: ENDS },
  {
    type: "pin",
    label: "Pin",
    asks: ["Choose the point on a body where the pin goes.", "Now choose another body, or the background."],
  },
  { type: "rod", label: "Rod", asks: ENDS },
  { type: "spring", label: "Spring", asks: ENDS },
  { type: "rope", label: "Rope", asks: ENDS },
  { type: "mesh", label: "Mesh", asks: ["Choose a gear.", "Now choose another gear, or a rack."] },
  { type: "pair", label: "Pair", asks: ["Choose a portal.", "Now choose the portal that it leads to."] },
];

/** What one act changes, and anything that the teacher should be told. With no edits, that is why it was refused. */
export interface Outcome {
  readonly edits: readonly Edit[];
  readonly notice?: string;
}

/** Gives a name that nothing in the lesson has, nor any that it gave before. */
export type Namer = (stem: string) => string;

/** The first edit is of the part to select. `step` is the grid's. */
export function newPart(type: string, at: Point, step: number, view: Bounds, name: Namer): Edit[] {
  const steps = (...counts: number[]) => counts.map((count) => toStep(count * step, 0.001));
  const [radius] = steps(type === "gear" ? GEAR_STEPS : 2);
  const part = (stem: string, fields: Fields): Edit[] => [[["parts", name(stem)], fields]];
  const aside = (across: number, up = 0) => toMillimetres(plus(at, [across * step, up * step]));
  switch (type) {
    case "ball":
      return part(type, { type: "circle", at, radius });
    case "gear":
    case "player":
      return part(type, { type, at, radius });
    case "plank":
      return part(type, { type: "box", at, size: steps(20, 2), static: true });
    case "polygon":
      return part("wedge", { type, at, points: [steps(-5, -3), steps(5, -3), steps(5, 4)] });
    case "spline":
      return part(type, { type, points: startingLine(type, at, step), knots: "centripetal" });
    case "rail":
      return part(type, { type, points: startingLine(type, at, step) });
    case "portal": {
      const [blue, orange] = [name("blue"), name("orange")];
      const portal = (id: string, place: Point, to: string, color: string): Edit => [
        ["parts", id],
        { type, at: place, angle: "90deg", width: steps(10)[0], to, color },
      ];
      const [first, second] = portalPlaces(at, step, (view[0] + view[2]) / 2);
      return [portal(blue, first, orange, "blue"), portal(orange, second, blue, "orange")];
    }
    case "kit":
      return [
        [
          ["controls", name("build")],
          { label: "Your parts", kit: { plank: 2 }, within: [...aside(-20, -12), ...aside(20, 12)] },
        ],
      ];
    default:
      return part(type, {
        type,
        at,
        size: type === "rack" ? steps(20, 2) : type === "zone" ? steps(10, 10) : steps(6, 6),
      });
  }
}

export function newLink(
  type: string,
  first: Pick,
  second: Pick,
  parts: ReadonlyMap<string, Fields>,
  name: Namer,
): Outcome {
  const [one, other] = [first.item, second.item?.id === first.item?.id ? undefined : second.item];
  const both = (test: (item: Item) => boolean) => one !== undefined && other !== undefined && test(one) && test(other);
  const refused = (notice: string): Outcome => ({ edits: [], notice });
  if (type === "pair") {
    return one && other && both((item) => item.type === "portal")
      ? pairing(one.id, other.id, parts)
      : refused("Only two portals can be paired.");
  }
  if (type === "mesh") {
    const toothed =
      both((item) => item.type === "gear" || item.type === "rack") && !both((item) => item.type === "rack");
    if (!one || !other || !toothed) return refused("A mesh joins two gears, or a gear and a rack.");
    if ([...parts.values()].some((part) => part.type === "mesh" && both(({ id }) => named(part).includes(id))))
      return refused("These two are in mesh already.");
    const gap = distance(one.at ?? first.at, other.at ?? second.at) - (one.radius ?? 0) - (other.radius ?? 0);
    return { edits: [newMesh(one, other, name, both((item) => item.type === "gear") && gap > 0.02)] };
  }
  if (!one || !BODIES.includes(one.type)) return refused(`A ${type} joins bodies, such as balls, boxes and gears.`);
  const body = other && BODIES.includes(other.type) ? other : undefined;
  const bodies = body ? [one.id, body.id] : [one.id];
  const anchor = ({ at }: Pick, item: Item) => (item.form === "disc" ? [0, 0] : toMillimetres(inOwn(item, at)));
  const anchors = [anchor(first, one), body ? anchor(second, body) : second.at];
  const place =
    type === "pin" || (type === "weld" && !body)
      ? { at: first.at }
      : type !== "weld" && anchors.flat().some(Boolean) && { anchors };
  return { edits: [[["parts", name(type)], { type, bodies, ...place, ...(type === "spring" && { stiffness: 10 }) }]] };
}

/** Two portals that lose their partners get each other. One alone becomes an exit. */
function pairing(one: string, other: string, parts: ReadonlyMap<string, Fields>): Outcome {
  const lead = (from: string, to?: string): Edit => [["parts", from, "to"], to];
  const left = [one, other]
    .map((id) => [id, String(parts.get(id)?.to)] as const)
    .filter(([id, former]) => former !== one && former !== other && parts.get(former)?.to === id)
    .map(([, former]) => former);
  const [first, second] = left;
  return {
    edits: [lead(one, other), lead(other, one), ...left.map((id, index) => lead(id, left[1 - index]))],
    notice: second ? `“${first}” and “${second}” now lead to each other.` : first && `“${first}” now leads nowhere.`,
  };
}

/** Gears that are apart are joined by a belt, and those on one axle by a shaft. */
export function newMesh(one: Item, other: Item, name: Namer, apart = false): Edit {
  const kind = one.type === "gear" && sharesAxle(one, other) ? "shaft" : apart && "belt";
  return [["parts", name("mesh")], { type: "mesh", gears: [one.id, other.id], ...(kind && { kind }) }];
}
