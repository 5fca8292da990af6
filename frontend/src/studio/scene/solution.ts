import type { EditorView } from "@codemirror/view";
import type { Stage } from "../../stage/element.ts";
import type { AsSolution } from "../../stage/protocol.ts";
import { SceneText } from "./scene-text.ts";

/** Writes the preview's run into its scene's `solution`. `tell` gets a sentence on how that went. */
export function useRunAsSolution(view: EditorView, { run, step }: Stage, tell: (news: string) => void): void {
  if (run?.link !== "online" || !run.ticks) {
    tell("Play the scene until its goals are met, and then press this.");
    return;
  }
  const write = (event: Event) => {
    const { solution, met, goals } = (event as CustomEvent<AsSolution>).detail;
    const scene = SceneText.of(view, step);
    if (!met) tell("This run has met no goal, so the solution is unchanged.");
    else if (!Object.keys(solution).length)
      tell("The goal is met with nothing touched. Give students something to do: a kit, or a draggable body.");
    else if (!scene) tell("Mend the errors in this scene first.");
    else {
      scene.apply([[["solution"], solution]], ["solution"]);
      tell(
        met === goals
          ? "This run is now the solution."
          : `This run is now the solution, but it meets only ${met} of the ${goals} goals.`,
      );
    }
  };
  run.addEventListener("as-solution", write, { once: true, signal: AbortSignal.timeout(60_000) });
  run.send({ type: "as-solution" });
}
