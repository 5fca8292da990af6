import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { suggest, type Vocabulary } from "./suggest.ts";

export function completion(vocabulary: Vocabulary): Extension {
  const source = (context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(/[A-Za-z_]\w*/);
    if (!word && !context.explicit && !context.matchBefore(/[A-Za-z_]\w*\.|type: /)) return null;
    const from = word?.from ?? context.pos;
    const suggestions = suggest(vocabulary, context.state.doc.toString(), from);
    // Enter after a finished word must start a new line, not accept the same word again.
    if (!context.explicit && suggestions.some(({ label, kind }) => kind !== "key" && label === word?.text)) return null;
    const colon = context.state.sliceDoc(context.pos, context.pos + 1) === ":" ? "" : ": ";
    return {
      from,
      options: suggestions.map(({ label, kind }) => ({ label, apply: kind === "key" ? label + colon : label })),
    };
  };
  return autocompletion({ override: [source], icons: false });
}
