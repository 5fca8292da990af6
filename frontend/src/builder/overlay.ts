import { html, nothing, svg, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Viewport } from "../paint/viewport.ts";
import { clamp } from "../stage/numbers.ts";
import { worldPoint } from "../stage/pointing.ts";
import type { Builder } from "./builder.ts";
import { type Grip, gripsOf } from "./grips.ts";
import { centreOf, FORMS, type Item, toMillimetres } from "./item.ts";
import { commandKeys, itemKeys } from "./keys.ts";
import { isFilled, outline } from "./outline.ts";
import { picture } from "./palette.ts";

/** Pixels that keep a grip whole at the canvas's edge. */
const INSET = 10;

/** Chromium would otherwise take a quick drag for a fling, and swallow the tap that follows it. */
const HOLD_STILL = {
  handleEvent: (event: Event) => event.target !== event.currentTarget && event.cancelable && event.preventDefault(),
  passive: false,
};

/** The items' outlines and the selected one's grips, over the canvas. The browser does the hit testing. */
export function overlay(builder: Builder, viewport: Viewport): TemplateResult {
  const { selected, joining, model } = builder;
  const pointer = (event: PointerEvent | MouseEvent) => worldPoint(event, event.currentTarget as Element, viewport);
  const background = (event: MouseEvent) => {
    if (event.target !== event.currentTarget) return;
    if (joining) builder.pick({ at: pointer(event) });
    else builder.select("");
  };
  const [left = 0, bottom = 0, right = 0, top = 0] = model.region ?? [];
  return html`<div class="builder-overlay" role="group" aria-label="Parts" tabindex="-1" ?data-joining=${Boolean(joining)}
    ?data-dragging=${builder.dragging} @click=${background} @touchmove=${HOLD_STILL}
    @pointerdown=${(event: Event) => model.region || event.stopPropagation()}
    @keydown=${(event: KeyboardEvent) => commandKeys(builder, event)}
    @pointermove=${(event: PointerEvent) => builder.follow(pointer(event), event)}
    @pointerup=${(event: PointerEvent) => builder.drop(event)} @pointercancel=${() => builder.cancel()}>
    ${model.region ? inMetres(viewport, svg`<rect class="builder-region" x=${left} y=${bottom} width=${right - left} height=${top - bottom} />`) : nothing}
    ${repeat(
      builder.items.filter(({ at, points, strokes }) => at ?? points ?? strokes),
      ({ id }) => id,
      (item) => html`${part(builder, item, viewport)}
        ${item.id === selected?.id && !joining ? gripsOf(item, viewport.pixel).map((each) => grip(builder, item, each, viewport)) : nothing}`,
    )}
    <p class="builder-notice" role="status">${model.notice}</p>
  </div>`;
}

function part(builder: Builder, item: Item, viewport: Viewport): TemplateResult {
  const path = outline(item, viewport.pixel);
  const place = toMillimetres(centreOf(item));
  const chosen = item.id === builder.selection;
  const name = item.id.startsWith(item.type) ? item.id : `${item.type} ${item.id}`;
  return html`<div class="builder-part" role="button" tabindex="0" data-part=${item.id} data-form=${item.form} data-at=${place.join(" ")}
    ?data-filled=${isFilled(item)} aria-pressed=${chosen} aria-roledescription="part" aria-label="${name}, at ${place.join(", ")}"
    aria-description="Arrow keys move it, finely with Shift. Enter goes to its fields, and Delete removes it." style=${styleMap({ zIndex: layer(item) })}
    @focus=${() => builder.joining || chosen || builder.select(item.id)}
    @pointerdown=${(event: PointerEvent) => press(builder, item, undefined, event, viewport)}
    @keydown=${(event: KeyboardEvent) => itemKeys(builder, item, undefined, event)}>
    ${inMetres(
      viewport,
      svg`${chosen && item.form === "rail" ? svg`<path class="builder-guide" d="M${item.points?.join(" ")}" />` : nothing}
        <path class="builder-outline" d=${path} /><path class="builder-target" d=${path} stroke-width=${(isFilled(item) ? 14 : 24) * viewport.pixel} />`,
    )}
  </div>`;
}

function grip(builder: Builder, item: Item, each: Grip, viewport: Viewport): TemplateResult {
  const [x, y] = viewport.toScreen(each.at);
  const translate = `${clamp(x, INSET, viewport.width - INSET)}px ${clamp(y, INSET, viewport.height - INSET)}px`;
  return html`<button type="button" class="builder-grip" tabindex="0" data-grip=${each.name} ?data-current=${each.point === builder.point}
    aria-roledescription="handle" aria-label=${each.label} title=${each.label} aria-description="Arrow keys change it, finely with Shift."
    style=${styleMap({ translate })} @focus=${() => builder.select(item.id, each.point)}
    @pointerdown=${(event: PointerEvent) => press(builder, item, each, event, viewport)}
    @keydown=${(event: KeyboardEvent) => itemKeys(builder, item, each, event)}>${each.name === "turn" ? picture("turn") : nothing}</button>`;
}

function press(builder: Builder, item: Item, each: Grip | undefined, event: PointerEvent, viewport: Viewport): void {
  if (event.button !== 0 || !event.isPrimary) return;
  // Or the stage would drag a body that lies here too.
  event.stopPropagation();
  const target = event.currentTarget as HTMLElement;
  const at = worldPoint(event, target.parentElement ?? target, viewport);
  // Before anything else, so that a field that is being typed in takes effect on its own item.
  target.focus({ preventScroll: true });
  if (builder.joining) {
    builder.pick({ item, at });
  } else {
    target.setPointerCapture(event.pointerId);
    builder.grab(builder.model.items.find(({ id }) => id === item.id) ?? item, each, at, event.pointerId);
  }
}

/** Of two bodies the smaller lies in front, so that both can be reached. */
function layer({ form, size, radius }: Item): number {
  const area = size ? size[0] * size[1] : Math.PI * (radius ?? 0.5) ** 2;
  const isBody = form === "box" || form === "polygon" || form === "disc";
  return isBody ? Math.round(clamp(150 - 10 * Math.log2(area), 1, 299)) : 300 * FORMS.indexOf(form);
}

function inMetres({ scale, bounds }: Viewport, drawing: unknown): TemplateResult {
  return html`<svg aria-hidden="true"><g transform="scale(${scale} ${-scale}) translate(${-bounds[0]} ${-bounds[3]})">${drawing}</g></svg>`;
}
