/** The panel of a selected part. It shows what is written, so an expression is seen, and replaced only by typing over it. */
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { degreesOf } from "../../builder/item.ts";
import { textField, typedNumber } from "../../builder/panel.ts";
import type { Vocabulary } from "../suggest.ts";
import { BODIES, literal } from "./items.ts";
import { type Fields, inline, isFields, type Path, YamlText } from "./yaml-edits.ts";

/** Undefined takes the field out. */
export type Setter = (path: Path, value: unknown) => void;

const PAIRS: Readonly<Record<string, readonly [string, string]>> = {
  at: ["x", "y"],
  value: ["x", "y"],
  size: ["width", "height"],
  velocity: ["vx", "vy"],
  force: ["force x", "force y"],
};

/** With their defaults. */
const SWITCHES: Readonly<Record<string, boolean>> = {
  static: false,
  drag: false,
  trail: false,
  arrows: false,
  closed: false,
  visible: true,
};

const LABELS: Readonly<Record<string, string>> = { drag: "draggable", angle: "angle °" };
const KIT_PARTS = ["spline", "rail", "plank", "portal", "gear", "ball", "weld"];
const SHOWN_OTHERWISE = ["type", "points", "kit"];

/** Shown even if they are not written. */
function usualKeys(type: string): string[] {
  if (type === "gear") return ["at", "radius", "motor", "label"];
  if (type === "spline" || type === "rail") return ["friction", "restitution", "label"];
  if (!BODIES.includes(type)) return ["label"];
  return [
    "at",
    ...(type === "circle" || type === "player" ? [] : ["angle"]),
    "static",
    "drag",
    "friction",
    "restitution",
    "label",
  ];
}

export interface Panel {
  readonly type: string;
  readonly written: Fields;
  readonly point: number;
  readonly vocabulary: Vocabulary;
  /** Keys that the teacher has asked for, and not yet given a value. */
  readonly opened: readonly string[];
  readonly set: Setter;
  open(key: string): void;
}

export function partFields({ type, written, point, vocabulary, opened, set, open }: Panel): TemplateResult {
  const place = `scene.parts.*:${type}`;
  const known = vocabulary.keys[place] ?? [];
  const geometry = ["at", "size", "radius", "width"].filter((key) => written[key] !== undefined);
  const keys = [...new Set([...geometry, ...usualKeys(type), ...Object.keys(written), ...opened])].filter(
    (key) => !SHOWN_OTHERWISE.includes(key),
  );
  const more = known.filter((key) => !keys.includes(key) && !SHOWN_OTHERWISE.includes(key));
  const { points, kit } = written;
  const choose = ({ target }: Event) => open((target as HTMLSelectElement).value);
  return html`${Array.isArray(points) ? html`<span>point ${point + 1}</span>${pair("point", ["x", "y"], points[point], (value) => value && set(["points"], points.with(point, value)))}` : nothing}
    ${repeat(keys, String, (key) => field(key, written[key], vocabulary.words[`${place}.${key}`], (value) => set([key], value)))}
    ${isFields(kit) ? KIT_PARTS.map((part) => count(part, kit, set)) : nothing}
    ${
      more.length
        ? html`<select aria-label="Show another field" data-field="more" .value=${live("")} @change=${choose}>
          <option value="">More…</option>${more.map((key) => html`<option>${key}</option>`)}</select>`
        : nothing
    }`;
}

export function field(
  key: string,
  value: unknown,
  words: readonly string[] | undefined,
  set: (value: unknown) => void,
): TemplateResult {
  const label = LABELS[key] ?? key;
  const [halves, usually] = [PAIRS[key], SWITCHES[key]];
  if (halves) return pair(key, halves, value, set);
  if (usually !== undefined && (value === undefined || typeof value === "boolean")) {
    const on = value ?? usually;
    return html`<label><input type="checkbox" data-field=${key} .checked=${live(on)} @change=${() => set(on === usually ? !on : undefined)} />${label}</label>`;
  }
  if (words && (value === undefined || words.includes(String(value)))) {
    return html`<label>${label}<select data-field=${key} @change=${({ target }: Event) => set((target as HTMLSelectElement).value || undefined)}>
      <option value="" .selected=${live(value === undefined)}>default</option>
      ${words.map((word) => html`<option .selected=${live(word === value)}>${word}</option>`)}</select></label>`;
  }
  if (key === "label" || key === "description")
    return textField(key, label, shown(value), (text) => set(text || undefined), " ".repeat(10));
  const radians = key === "angle" ? literal(value) : undefined;
  return textField(key, label, radians === undefined ? shown(value) : String(degreesOf(radians)), (text) => {
    const number = typedNumber(text.replace(/°$/, ""));
    set(key === "angle" && number ? `${number}deg` : typed(text));
  });
}

/** The name of a handle stands for both halves, and so gets one field. */
function pair(
  key: string,
  halves: readonly [string, string],
  value: unknown,
  set: (value: unknown) => void,
): TemplateResult {
  if (value !== undefined && !Array.isArray(value))
    return textField(key, key, shown(value), (text) => set(typed(text)));
  const both: unknown[] = value ?? [0, 0];
  return html`${halves.map((half, index) =>
    textField(half, half, shown(both[index]), (text) => set(both.with(index, typed(text) ?? 0))),
  )}`;
}

function count(part: string, kit: Fields, set: Setter): TemplateResult {
  const entry = kit[part];
  return textField(
    `kit-${part}`,
    part === "portal" ? "portal pairs" : `${part}s`,
    shown(isFields(entry) ? entry.count : entry),
    (text) => {
      const number = typed(text) || undefined;
      set(isFields(entry) && number ? ["kit", part, "count"] : ["kit", part], number);
    },
    "0",
  );
}

function shown(value: unknown): string {
  return value === undefined ? "" : typeof value === "object" ? inline(value, true) : String(value);
}

/** A number, a list, true or false, or else an expression. */
function typed(text: string): unknown {
  if (!text) return undefined;
  const structured = /^(\[|true$|false$)/.test(text) ? new YamlText(`value: ${text}`).fields?.value : undefined;
  return typedNumber(text) ?? structured ?? text;
}
