import { html, nothing, type TemplateResult } from "lit";
import { distance } from "../paint/vector.ts";
import type { Bounds, Point } from "../paint/viewport.ts";
import type { Build, Kit, PlacedPart, Stock } from "../stage/protocol.ts";
import type { Run } from "../stage/run.ts";
import { drawnParts } from "./drawn.ts";
import { degreesOf, type Item, ORIGIN, radiansOf, toMillimetres, toStep } from "./item.ts";
import { KitChoices } from "./kit-choices.ts";
import { KitHistory } from "./kit-history.ts";
import { allowed, fitted, newParts, startingRadius } from "./kit-rules.ts";
import type { Act, Model, Tool } from "./model.ts";
import { textField, typedNumber } from "./panel.ts";
import { isLine } from "./shapes.ts";
import { gridStep, resizeGear } from "./snap.ts";

/** A student's build: the setting of a kit. Parts are named as the server names them, by type and number. */
export class KitModel implements Model {
  notice = "";
  private readonly history: KitHistory;
  private readonly choices: KitChoices;

  constructor(
    private readonly run: Run,
    id: string,
  ) {
    this.history = new KitHistory(run, id);
    this.choices = new KitChoices(run, this.history);
  }

  get items(): Item[] {
    const numbers = new Map<string, number>();
    return this.build.parts.map((part) => {
      numbers.set(part.type, (numbers.get(part.type) ?? 0) + 1);
      return this.item(part, `${part.type} ${numbers.get(part.type)}`);
    });
  }

  get fixtures(): Item[] {
    return [...drawnParts(this.run)]
      .filter(([id, { type, visible }]) => (type === "gear" || type === "rack") && visible && !id.includes(" "))
      .map(([id, drawn]) => ({ ...drawn, id, form: "disc" }));
  }

  get tools(): Tool[] {
    return (this.kit?.stock ?? []).map(({ type, count }) => ({
      type,
      radius:
        type === "gear" ? startingRadius(this.stock(type), gridStep(this.run.scene?.view ?? this.region)) : undefined,
      label: type === "portal" ? "Portals" : type.replace(/^./, (first) => first.toUpperCase()),
      left: count - this.build.parts.filter((part) => part.type === type).length / (type === "portal" ? 2 : 1),
    }));
  }

  get region(): Bounds {
    return this.kit?.within ?? [0, 0, 0, 0];
  }

  get locked(): boolean {
    return this.run.locked;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  add(type: string, at: Point, unit: number): string | undefined {
    if (!this.tools.some((tool) => tool.type === type && tool.left)) {
      this.notice = `You have placed every ${type} in the kit. Move one, or remove it.`;
      return undefined;
    }
    const stock = this.stock(type);
    const parts = newParts(stock, at, unit, this.region).map((part) =>
      placed(fitted(this.item(part, ""), stock, this.region)),
    );
    this.history.commit([...this.build.parts, ...parts]);
    return this.items.at(-parts.length)?.id;
  }

  allow(before: Item, wanted: Item): Item {
    const { item, rule } = allowed(before, wanted, this.stock(before.type), this.region);
    this.notice = rule;
    return item;
  }

  /** A weld goes along with the end of a plank, unless another plank ends there too. */
  change(before: Item, after: Item): void {
    const { items } = this;
    const isAt = (at: Point) => (point: Point) => distance(point, at) < 0.002;
    const carried = (weld: PlacedPart): PlacedPart => {
      const [at = ORIGIN] = weld.points;
      const ending = items.filter(({ type, points }) => type === "plank" && points?.some(isAt(at)));
      const to =
        ending.length === 1 && ending[0]?.id === before.id && after.points?.[before.points?.findIndex(isAt(at)) ?? 0];
      return to ? { ...weld, points: [to] } : weld;
    };
    this.history.commit(
      this.build.parts.map((part, index) =>
        items[index]?.id === before.id ? placed(after) : part.type === "weld" ? carried(part) : part,
      ),
    );
  }

  /** A portal takes its twin along. */
  remove({ id, type }: Item): void {
    const number = Number(id.split(" ")[1]);
    const gone = [id, type === "portal" ? `portal ${number % 2 ? number + 1 : number - 1}` : id];
    const { items } = this;
    this.history.commit(this.build.parts.filter((_, index) => !gone.includes(items[index]?.id ?? "")));
  }

  selected(): void {
    this.choices.dismiss();
  }

  actions(act: Act): unknown {
    return this.kit && this.choices.startOver(this.kit, act);
  }

  footer(act: Act): unknown {
    return this.choices.news(act);
  }

  undo(): void {
    this.history.undo();
  }

  redo(): void {
    this.history.redo();
  }

  fields(item: Item, point: number, reshape: (wanted: Item) => void): TemplateResult {
    const { points, radius, angle } = item;
    const [x, y] = points?.[point] ?? item.at ?? ORIGIN;
    const moved = (to: Point) =>
      points ? { points: points.with(point, toMillimetres(to)) } : { at: toMillimetres(to) };
    const others = [...this.items.filter(({ id }) => id !== item.id), ...this.fixtures];
    const resized = (to: number) =>
      item.type === "gear"
        ? resizeGear(item, to, { step: 0.002, degrees: 1, reach: 0, others })
        : { radius: toStep(to, 0.001) };
    const field = (name: string, label: string, value: number, change: (value: number) => Partial<Item>) =>
      textField(name, label, String(value), (text) => {
        const number = typedNumber(text);
        reshape(number === undefined ? item : { ...item, ...change(number) });
        if (number === undefined) this.notice = "Type a number, such as 2.5.";
      });
    return html`${points ? html`<span>point ${point + 1}</span>` : nothing}
      ${field("x", "x", x, (to) => moved([to, y]))}${field("y", "y", y, (to) => moved([x, to]))}
      ${radius === undefined ? nothing : field("radius", "radius", radius, resized)}
      ${angle === undefined ? nothing : field("angle", "angle °", degreesOf(angle), (to) => ({ angle: radiansOf(to) }))}`;
  }

  private get kit(): Kit | undefined {
    return this.run.scene?.controls.find((control) => control.kind === "kit");
  }

  private get build(): Build {
    return this.history.build;
  }

  private stock(type: string): Stock {
    return this.kit?.stock.find((stock) => stock.type === type) ?? { type, count: 0, size: [0, 0], width: 0 };
  }

  private item({ type, points, degrees, radius }: PlacedPart, id: string): Item {
    const named = { id, type, thickness: this.stock(type).width };
    if (isLine(type)) return { ...named, form: type, points, centripetal: true };
    if (type === "portal") return { ...named, form: "portal", at: points[0], angle: radiansOf(degrees) };
    return type === "weld"
      ? { ...named, form: "mark", at: points[0] }
      : { ...named, form: "disc", at: points[0], radius };
  }
}

function placed({ type, at = ORIGIN, points = [at], angle = 0, radius = 0 }: Item): PlacedPart {
  const degrees = degreesOf(angle);
  return { type, points, degrees: toStep(degrees - 360 * Math.round(degrees / 360), 0.001), radius };
}
