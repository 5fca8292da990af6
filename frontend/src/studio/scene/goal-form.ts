import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { textField, typedNumber } from "../../builder/panel.ts";
import { BODIES, literal } from "./items.ts";
import type { Namer } from "./new-parts.ts";
import type { Edit, SceneText } from "./scene-text.ts";
import type { Fields, Path } from "./yaml-edits.ts";

const KINDS = { reach: "reaches", touch: "touches", slow: "stays under" };
/** Of a scene that states no duration. */
const DEFAULT_SECONDS = 120;
const CURVES = ["spline", "rail", "curve", "pulley"];

type Options = readonly (readonly [id: string, label: string])[];

export interface GoalHost {
  apply(edits: readonly Edit[], cursor: Path): void;
  say(notice: string): void;
  namer(): Namer;
}

/** Makes a goal from a short list, for a teacher who does not know the expression language. */
export class GoalForm {
  private open = false;
  private readonly chosen = { body: "", kind: "reach", target: "", speed: "2", seconds: "5" };

  constructor(private readonly host: GoalHost) {}

  toggle(): TemplateResult {
    const flip = ({ currentTarget }: Event) => {
      this.open = !this.open;
      this.host.say("");
      requestAnimationFrame(() =>
        (currentTarget as Element).parentElement?.nextElementSibling?.scrollIntoView({ block: "nearest" }),
      );
    };
    return html`<button type="button" data-action="goals" aria-expanded=${this.open} @click=${flip}>Goals</button>`;
  }

  render(scene: SceneText): TemplateResult | typeof nothing {
    if (!this.open) return nothing;
    const { chosen } = this;
    // An id with a hyphen cannot be used in an expression.
    const parts = scene.section("parts").filter(([id]) => /^[\p{L}_][\p{L}\d_]*$/u.test(id));
    const options = (test: (fields: Fields, id: string) => boolean): Options =>
      parts.filter(([id, fields]) => test(fields, id)).map(([id, { label }]) => [id, String(label ?? id)]);
    const bodies = options(({ type, static: fixed }) => BODIES.includes(String(type)) && fixed !== true);
    const [body] = bodies.find(([id]) => id === chosen.body) ?? bodies[0] ?? [];
    const types = chosen.kind === "reach" ? ["zone"] : [...BODIES, ...CURVES];
    const targets = options(({ type }, id) => types.includes(String(type)) && id !== body);
    const [target] = targets.find(([id]) => id === chosen.target) ?? targets[0] ?? [];
    const names = new Map([...bodies, ...targets]);
    const number = (key: "speed" | "seconds", label: string) =>
      textField(`goal-${key}`, label, chosen[key], (text) => this.choose(key, text));
    return html`<div class="builder-fields" role="group" aria-label="A new goal">
        ${this.list("body", "Body", bodies, body)}${this.list("kind", "What it does", Object.entries(KINDS), chosen.kind)}
        ${chosen.kind === "slow" ? [number("speed", "m/s:"), number("seconds", "for seconds:")] : this.list("target", "Target", targets, target)}
        <button type="button" data-action="add-goal" @click=${() => this.add(scene, body, target, names)}>Add this goal</button>
      </div>
      ${scene.section("goals").map(
        ([id, { text }]) => html`<div class="builder-fields"><span>${String(text)}</span>
          <span class="builder-actions"><button type="button" aria-label="Remove the goal: ${String(text)}"
            @click=${() => this.host.apply([[["goals", id], undefined]], ["goals"])}>Remove</button></span></div>`,
      )}`;
  }

  private list(key: "body" | "kind" | "target", label: string, options: Options, value?: string): TemplateResult {
    return html`<select aria-label=${label} data-field="goal-${key}" @change=${({ target }: Event) => this.choose(key, (target as HTMLSelectElement).value)}>
      ${options.map(([id, name]) => html`<option value=${id} .selected=${live(id === value)}>${name}</option>`)}
      ${options.length ? nothing : html`<option>none yet</option>`}</select>`;
  }

  private choose(key: keyof GoalForm["chosen"], value: string): void {
    this.chosen[key] = value;
    this.host.say("");
  }

  private add(
    scene: SceneText,
    body: string | undefined,
    target: string | undefined,
    names: ReadonlyMap<string, string>,
  ): void {
    const goal = this.goal(body, target, (id) => `the ${names.get(id)}`);
    if (typeof goal === "string") {
      this.host.say(goal);
      return;
    }
    const path = ["goals", this.host.namer()(this.chosen.kind)];
    const edits: Edit[] = [[path, goal]];
    const seconds = this.chosen.kind === "slow" ? (typedNumber(this.chosen.seconds) ?? 0) : 0;
    if (seconds > (literal(scene.merged.duration ?? DEFAULT_SECONDS) ?? seconds))
      edits.push([["duration"], Math.ceil(seconds)]);
    // A scene with a goal cannot be read without a solution, and it must be read for the teacher to play one.
    if (!scene.own.solution) edits.push([["solution"], {}]);
    this.host.apply(edits, path);
    this.open = false;
    this.host.say("Now press “Try it”, meet the goal, and use that run as the solution.");
  }

  /** Or else what is missing. */
  private goal(body: string | undefined, target: string | undefined, name: (id: string) => string): Fields | string {
    const { kind } = this.chosen;
    if (!body) return "A goal needs a body that can move. Add a ball.";
    if (kind === "slow") {
      const [speed = 0, seconds = 0] = [this.chosen.speed, this.chosen.seconds].map(typedNumber);
      if (speed <= 0 || seconds <= 0) return "Give a speed and a time, both above 0.";
      return {
        text: `Keep ${name(body)} under ${speed} m/s for ${seconds} s`,
        when: `t >= ${seconds}`,
        unless: `${body}.speed > ${speed}`,
      };
    }
    if (!target) return kind === "reach" ? "Add a zone for it to reach." : "Add something for it to touch.";
    return kind === "reach"
      ? { text: `Get ${name(body)} into ${name(target)}`, when: `inside(${body}, ${target})` }
      : { text: `Make ${name(body)} touch ${name(target)}`, when: `touching(${body}, ${target})` };
  }
}
