import { html, nothing, type TemplateResult } from "lit";
import { worldPoint } from "../stage/pointing.ts";
import type { Builder } from "./builder.ts";
import { focusIn, SELECTED_PART } from "./focus.ts";
import type { Tool } from "./model.ts";

const ICONS: Readonly<Record<string, string>> = {
  ball: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  box: "M5 6h14v12H5z",
  plank: "M3 16L19 5l2 3L5 19z",
  polygon: "M4 18h16V6z",
  player: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M10 11h.01M14 11h.01",
  gear: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2.2 2.2M16.2 16.2l2.2 2.2M5.6 18.4l2.2-2.2M16.2 7.8l2.2-2.2M12 12h.01",
  rack: "M3 12h18v5H3zM6 12V9M10 12V9M14 12V9M18 12V9",
  spline: "M3 7c5 0 4 11 9 11s4-8 9-8",
  rail: "M4 4c0 10 6 16 16 16M9 4c0 7 4 11 11 11",
  portal: "M7 4c-4 0-4 16 0 16s4-16 0-16M17 4c-4 0-4 16 0 16s4-16 0-16",
  zone: "M4 8V5h4M16 5h4v3M20 16v3h-4M8 19H4v-3M11 5h2M11 19h2",
  kit: "M4 9h16v10H4zM9 9V6h6v3M4 13h16",
  weld: "M7 7h10v10H7zM7 7l10 10M17 7L7 17",
  pin: "M12 7a5 5 0 1 0 0 10 5 5 0 0 0 0-10M12 12h.01",
  rod: "M6 18L18 6M5 19h.01M19 5h.01",
  spring: "M3 12h3l2-5 3 10 3-10 3 10 2-5h2",
  rope: "M4 6c2 14 14 14 16 0",
  mesh: "M7.5 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M16.5 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
  pair: "M5 6v12M19 6v12M9 12h6M13 9l3 3-3 3",
  turn: "M18 12a6 6 0 1 1-2-4.5M17 4v4h-4",
  undo: "M9 6L4 11l5 5M4 11h10a5 5 0 0 1 5 5v2",
  redo: "M15 6l5 5-5 5M20 11H10a5 5 0 0 0-5 5v2",
};

export function picture(name: string): TemplateResult {
  return html`<svg class="stage-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name] ?? ""} /></svg>`;
}

/** A press adds a part near the middle. A mouse can also drag it to its place. */
export function palette(builder: Builder, tools: readonly Tool[], label: string): TemplateResult | typeof nothing {
  if (!tools.length) return nothing;
  return html`<div class="builder-palette" role="group" aria-label=${label}>${tools.map((tool) => entry(builder, tool))}</div>`;
}

function entry(builder: Builder, tool: Tool): TemplateResult {
  const { type, label, left, asks } = tool;
  const capture = ({ currentTarget, pointerId, pointerType }: PointerEvent) =>
    pointerType === "mouse" && (currentTarget as Element).setPointerCapture(pointerId);
  const use = (event: MouseEvent) => {
    const button = event.currentTarget as HTMLElement;
    const canvas = button.closest("pinion-stage")?.querySelector("pinion-canvas");
    const dropped = event.detail > 0 && canvas && builder.viewport && isOver(event, canvas);
    // With the pointer captured, letting go anywhere is a click.
    if (event.detail > 0 && !dropped && !isOver(event, button)) return;
    builder.use(tool, dropped && builder.viewport ? worldPoint(event, canvas, builder.viewport) : undefined);
    if (builder.selection) void focusIn(button, SELECTED_PART);
  };
  return html`<button type="button" data-add=${type} aria-disabled=${left === 0} aria-pressed=${asks ? builder.joining?.tool.type === type : nothing}
    aria-label=${left === undefined ? label : `${label}, ${left} left`} @pointerdown=${capture} @click=${use}>
    ${picture(type)}${label}${left === undefined ? nothing : html`<span class="builder-left">${left}</span>`}
  </button>`;
}

function isOver({ clientX, clientY }: MouseEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return clientX >= left - 1 && clientX <= right + 1 && clientY >= top - 1 && clientY <= bottom + 1;
}
