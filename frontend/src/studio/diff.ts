import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers } from "@codemirror/view";

/** The differences between the texts in its `before` and `after` attributes. */
class Diff extends HTMLElement {
  private view?: EditorView;

  connectedCallback(): void {
    const original = this.getAttribute("before") ?? "";
    const doc = this.getAttribute("after") ?? "";
    this.textContent = original === doc ? "The two texts are the same." : "";
    if (original === doc) return;
    this.view = new EditorView({
      parent: this,
      doc,
      extensions: [
        lineNumbers(),
        EditorView.lineWrapping,
        EditorState.readOnly.of(true),
        EditorView.contentAttributes.of({ "aria-label": "Differences", tabindex: "0" }),
        unifiedMergeView({ original, mergeControls: false, gutter: false, collapseUnchanged: { margin: 3 } }),
      ],
    });
  }

  disconnectedCallback(): void {
    this.view?.destroy();
  }
}

customElements.define("pinion-diff", Diff);
