/** What the palette writes. */
import { type Item, inOwn, toMillimetres, toStep } from "../../builder/item.ts";
import type { Pick, Tool } from "../../builder/model.ts";
import { portalPlaces, startingLine } from "../../builder/shapes.ts";
import { sharesAxle } from "../../builder/snap.ts";
import { distance, plus } from "../../paint/vector.ts";
import type { Bounds, Point } from "../../paint/viewport.ts";
import { BODIES } from "./items.ts";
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

/** The edits, or else why these two cannot be joined so. */
export function newLink(type: string, first: Pick, second: Pick, name: Namer): Edit[] | string {
  const [one, other] = [first.item, second.item?.id === first.item?.id ? undefined : second.item];
  const both = (test: (item: Item) => boolean) => one !== undefined && other !== undefined && test(one) && test(other);
  if (type === "pair") {
    if (!one || !other || !both((item) => item.type === "portal")) return "Only two portals can be paired.";
    return [
      [["parts", one.id, "to"], other.id],
      [["parts", other.id, "to"], one.id],
    ];
  }
  if (type === "mesh") {
    const toothed =
      both((item) => item.type === "gear" || item.type === "rack") && !both((item) => item.type === "rack");
    if (!one || !other || !toothed) return "A mesh joins two gears, or a gear and a rack.";
    const gap = distance(one.at ?? first.at, other.at ?? second.at) - (one.radius ?? 0) - (other.radius ?? 0);
    return [newMesh(one, other, name, both((item) => item.type === "gear") && gap > 0.02)];
  }
  if (!one || !BODIES.includes(one.type)) return `A ${type} joins bodies, such as balls, boxes and gears.`;
  const body = other && BODIES.includes(other.type) ? other : undefined;
  const bodies = body ? [one.id, body.id] : [one.id];
  const anchor = ({ at }: Pick, item: Item) => (item.form === "disc" ? [0, 0] : toMillimetres(inOwn(item, at)));
  const anchors = [anchor(first, one), body ? anchor(second, body) : second.at];
  const place =
    type === "pin" || (type === "weld" && !body)
      ? { at: first.at }
      : type !== "weld" && anchors.flat().some(Boolean) && { anchors };
  return [[["parts", name(type)], { type, bodies, ...place, ...(type === "spring" && { stiffness: 10 }) }]];
}

/** Gears that are apart are joined by a belt, and those on one axle by a shaft. */
export function newMesh(one: Item, other: Item, name: Namer, apart = false): Edit {
  const kind = one.type === "gear" && sharesAxle(one, other) ? "shaft" : apart && "belt";
  return [["parts", name("mesh")], { type: "mesh", gears: [one.id, other.id], ...(kind && { kind }) }];
}
