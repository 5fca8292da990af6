import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { Builder } from "./builder.ts";
import { extended, type Item, shortened } from "./item.ts";
import { commandKeys } from "./keys.ts";
import { palette, picture } from "./palette.ts";

/** Under the canvas: the palette, and the selected item's fields. */
export function panel(builder: Builder): TemplateResult {
  const { model, selected, atStart } = builder;
  const history = (name: "undo" | "redo", label: string, possible: boolean) =>
    html`<button type="button" data-action=${name} title=${label} aria-label=${label} aria-disabled=${!possible}
      @click=${() => possible && builder.act(() => model[name]())}>${picture(name)}</button>`;
  const [parts, joints] = [false, true].map((joins) => model.tools.filter(({ asks }) => Boolean(asks) === joins));
  return html`<fieldset class="builder" aria-label="Build" ?disabled=${model.locked} @keydown=${(event: KeyboardEvent) => commandKeys(builder, event)}>
    <div class="builder-bar">
      ${palette(builder, parts ?? [], "Add a part")}${palette(builder, joints ?? [], "Join two parts")}
      <span class="builder-actions">${history("undo", "Undo", model.canUndo)}${history("redo", "Redo", model.canRedo)}</span>
    </div>
    <div class="builder-fields" tabindex="-1">
      ${atStart && selected && !builder.joining ? keyed(selected.id, fields(builder, selected)) : guidance(builder)}
    </div>
    ${model.footer?.((work) => builder.act(work))}
  </fieldset>`;
}

function guidance(builder: Builder): TemplateResult {
  const { joining, model } = builder;
  if (model.obstacle) return html`<p>${model.obstacle}</p>`;
  if (!builder.atStart)
    return html`<button type="button" data-action="build" @click=${(event: Event) => keepingFocus(event, () => builder.act(() => {}))}>Back to building</button>`;
  if (joining)
    return html`<p role="status">${joining.tool.asks?.[joining.first ? 1 : 0]}</p>
      <button type="button" @click=${() => builder.cancel()}>Cancel</button>`;
  return html`<p>${model.items.length ? "Drag a part to move it. Select it to reshape it." : "Add a part, and drag it into place."}</p>
    ${model.actions?.((work) => builder.act(work))}`;
}

/** For a button that goes away. The focus stays where it was in the page's order, within reach of Undo's keys. */
function keepingFocus({ currentTarget }: Event, work: () => void): void {
  (currentTarget as Element).closest<HTMLElement>(".builder-fields")?.focus({ preventScroll: true });
  work();
}

function fields(builder: Builder, item: Item): TemplateResult {
  const reshape = (wanted: Item) => builder.reshape(item, wanted);
  const point = Math.min(builder.point, (item.points?.length ?? 1) - 1);
  const shorter = shortened(item, point);
  const extend = () => {
    reshape(extended(item, builder.step));
    builder.select(item.id, (builder.selected?.points?.length ?? 1) - 1);
  };
  const unit = item.form === "rail" ? "curve" : "point";
  return html`<strong>${item.id}</strong>${builder.model.fields(item, point, reshape)}
    <span class="builder-actions">
      ${
        ["spline", "rail", "polygon"].includes(item.form)
          ? html`<button type="button" data-action="add-point" aria-label="Add a ${unit}" @click=${extend}>+ ${unit}</button>
            <button type="button" data-action="remove-point" aria-label="Remove a ${unit}" aria-disabled=${!shorter}
              @click=${() => builder.removePoint(item, point)}>− ${unit}</button>`
          : nothing
      }
      <button type="button" data-action="remove" @click=${(event: Event) => keepingFocus(event, () => builder.remove(item))}>Remove</button>
    </span>`;
}

/** A field that takes effect as it is left. While it has the focus, what is being typed stays. */
export function textField(
  name: string,
  label: string,
  value: string,
  take: (text: string) => void,
  hint = "",
): TemplateResult {
  const typing = document.activeElement?.matches(`.builder [data-field="${CSS.escape(name)}"][data-typing]`);
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    input.toggleAttribute("data-typing", false);
    take(input.value.trim());
  };
  return html`<label>${label}<input type="text" data-field=${name} autocomplete="off" autocapitalize="off" spellcheck="false"
    size=${Math.min(Math.max(value.length, hint.length, 4), 28)} placeholder=${hint} .value=${typing ? noChange : live(value)}
    @input=${({ target }: Event) => (target as Element).toggleAttribute("data-typing", true)} @change=${change}
    @blur=${({ target }: Event) => (target as Element).toggleAttribute("data-typing", false)} /></label>`;
}

/** A number as people type it, with a point or a comma. */
export function typedNumber(text: string): number | undefined {
  const plain = text.replace("−", "-").replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}
