import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Builder } from "../../builder/builder.ts";
import "../../stage/element.ts";
import type { Run } from "../../stage/run.ts";
import type { Editor } from "../editor.ts";
import { SceneModel } from "./model.ts";

const FIRST_SCENE =
  "```scene\nduration: 6\nparts:\n  floor: {type: box, at: [4, 0.1], size: [8, 0.2], static: true}\n```";

/**
 * A step's scene, to be built by dragging. It stays on the page while previews come and go, so that an answer from the
 * server interrupts neither a drag nor the keyboard's focus.
 */
@customElement("pinion-scene-editor")
export class SceneEditor extends LitElement {
  @property() lesson = "";
  @property() step = "";
  /** Empty if the step has no scene. */
  @property() preview = "";
  private current?: { readonly builder: Builder; readonly model: SceneModel };
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    this.editor?.addEventListener("text-update", () => this.followText(), { signal: this.listening.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    if (!this.step) return nothing;
    if (!this.preview)
      return html`<div class="studio-no-scene"><p>This step has no scene yet.</p>
        <button type="button" class="learn-button" @click=${({ detail }: MouseEvent) => detail > 1 || this.editor?.addToStep(this.step, FIRST_SCENE)}>Add a scene</button></div>`;
    return html`<pinion-stage lesson=${this.lesson} step=${this.step} preview=${this.preview} .editorFor=${this.builderFor}></pinion-stage>`;
  }

  private get editor(): Editor | null | undefined {
    return this.closest(".studio")?.querySelector<Editor>("pinion-editor");
  }

  private readonly builderFor = (run: Run): Builder => {
    const { view, vocabulary } = this.editor as Editor;
    const model = new SceneModel(run, view, this.step, vocabulary);
    this.current = { model, builder: new Builder(run, model) };
    this.current.builder.selection = model.atCursor?.id ?? "";
    return this.current.builder;
  };

  private followText(): void {
    if (!this.current) return;
    const { builder, model } = this.current;
    // The builder's own acts move the cursor too, and must not change what it has selected.
    if (this.editor?.view.hasFocus && !builder.dragging) builder.selection = model.atCursor?.id ?? "";
    builder.run.changed();
  }
}
