import { ARROWS } from "../stage/pointing.ts";
import type { Builder } from "./builder.ts";
import { bodyGrip, type Grip } from "./grips.ts";
import { centreOf, type Item, shortened } from "./item.ts";

/** Undo, redo and Escape, anywhere in the builder but in a field that has its own. */
export function commandKeys(builder: Builder, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  if (target instanceof HTMLInputElement && target.type !== "checkbox") return;
  const letter = ctrlKey || metaKey ? key.toLowerCase() : "";
  if (letter === "z" && !shiftKey) builder.act(() => builder.model.undo());
  else if (letter === "z" || letter === "y") builder.act(() => builder.model.redo());
  else if (key !== "Escape" || !builder.cancel()) return;
  consume(event);
}

/** For an item, or one of its grips, that has the focus. */
export function itemKeys(builder: Builder, item: Item, grip: Grip | undefined, event: KeyboardEvent): void {
  const { key, currentTarget } = event;
  // After a join the new link is selected, while the body that was chosen last still has the focus.
  if (!builder.joining && builder.selection !== item.id && key in ARROWS) builder.select(item.id);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Delete" || key === "Backspace") {
    const shorter = grip?.point !== undefined ? shortened(item, grip.point) : undefined;
    // The focus would be lost with the item or the point, and Undo's keys with it.
    (currentTarget as Element).closest<HTMLElement>(".builder-overlay")?.focus({ preventScroll: true });
    if (shorter) builder.reshape(item, shorter);
    else builder.remove(builder.selected ?? item);
  } else if (key === "Enter" || key === " ") {
    if (builder.joining) builder.pick({ item, at: centreOf(item) });
    else builder.select(item.id);
  } else if (builder.joining || !builder.nudge(item, grip ?? bodyGrip(item), event)) {
    return;
  }
  consume(event);
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
