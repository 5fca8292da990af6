import type { EditorView } from "@codemirror/view";
import type { Stage } from "../../stage/element.ts";
import type { AsSolution, Control } from "../../stage/protocol.ts";
import { literal } from "./items.ts";
import { SceneText } from "./scene-text.ts";
import { isFields } from "./yaml-edits.ts";

export interface Teacher {
  tell(news: string): void;
  /** Calls back only on a yes. */
  ask(consequence: string, yes: () => void): void;
}

/** Writes the preview's run into its scene's `solution`. It asks first if the one that is there may be the better. */
export function useRunAsSolution(view: EditorView, { run, step }: Stage, teacher: Teacher): void {
  if (run?.link !== "online" || !run.ticks) {
    teacher.tell("Play the scene until its goals are met, and then press this.");
    return;
  }
  const consider = (event: Event) => {
    const { solution, met, goals } = (event as CustomEvent<AsSolution>).detail;
    const scene = SceneText.of(view, step);
    if (!met) return teacher.tell("This run has met no goal, so the solution is unchanged.");
    if (!Object.keys(solution).length)
      return teacher.tell(
        "The goal is met with nothing touched. Give students something to do: a kit, or a draggable body.",
      );
    if (!scene) return teacher.tell("Mend the errors in this scene first.");
    const partial = met < goals ? ` It meets only ${met} of the ${goals} goals.` : "";
    const varies = scene.merged.given ? " Publish will try it on the other variants." : "";
    const write = () => {
      if (SceneText.of(view, step)?.apply([[["solution"], solution]], ["solution"]))
        teacher.tell(`This run is now the solution.${partial}${varies}`);
      else teacher.tell("The solution could not be written. Mend the errors in this scene first.");
    };
    const { solution: present = {} } = scene.own;
    const [expression] = expressionsIn(present, run.scene?.controls ?? []);
    if (expression)
      teacher.ask(
        `The present one has the expression ${expression}. This run has plain numbers, which may suit only this variant.${partial}`,
        write,
      );
    else if (partial && Object.keys(present ?? {}).length)
      teacher.ask(`This run would take the place of the present one.${partial}`, write);
    else write();
  };
  run.addEventListener("as-solution", consider, { once: true, signal: AbortSignal.timeout(60_000) });
  run.send({ type: "as-solution" });
}

/** A part's name, an option and a typed formula are words, which a recorded run holds too. */
function expressionsIn(value: unknown, controls: readonly Control[], key = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => expressionsIn(item, controls));
  if (isFields(value)) return Object.entries(value).flatMap(([name, inner]) => expressionsIn(inner, controls, name));
  if (typeof value !== "string" || literal(value) !== undefined || key === "type" || key === "drag") return [];
  const control = controls.find(({ id }) => id === key);
  const isWord =
    control?.kind === "formula" ? !value.includes("{{") : control?.kind === "choice" && control.options.includes(value);
  return isWord ? [] : [value];
}
