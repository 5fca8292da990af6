import { ARROWS } from "../stage/pointing.ts";
import type { Builder } from "./builder.ts";
import { focusIn, SELECTED_PART } from "./focus.ts";
import { bodyGrip, type Grip } from "./grips.ts";
import { centreOf, type Item } from "./item.ts";

/** Undo, redo and Escape, anywhere in the builder but in a field that has its own. */
export function commandKeys(builder: Builder, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  const inPanel = target instanceof Element && target.closest(".builder-fields") !== null;
  if (key === "Escape" && inPanel && builder.selected && !builder.joining) {
    void focusIn(target, SELECTED_PART);
    consume(event);
    return;
  }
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
    // The focus would be lost with the item or the point, and Undo's keys with it.
    (currentTarget as Element).closest<HTMLElement>(".builder-overlay")?.focus({ preventScroll: true });
    if (grip?.point === undefined) builder.remove(builder.selected ?? item);
    else builder.removePoint(item, grip.point);
  } else if (key === "Enter" || key === " ") {
    if (builder.joining) {
      builder.pick({ item, at: centreOf(item) });
    } else {
      // Tab would pass the later parts on its way to the panel, and select each.
      builder.select(item.id);
      void focusIn(currentTarget as Element, ".builder-fields :is(input, select)");
    }
  } else if (builder.joining || !builder.nudge(item, grip ?? bodyGrip(item), event)) {
    return;
  }
  consume(event);
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
