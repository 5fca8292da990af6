// Whether a key belongs to the element that has the focus. `:focus-visible` cannot tell, since any key turns it on.

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button], [type=file])";
const POPUP = "dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]";
/** A hold button gives way, so that each of several keeps its own key. */
const USES_SPACE_AND_ENTER = "a, button:not(.stage-hold), summary, input, [role=button], [role=menuitem]";
const USES_ARROWS = "[type=range], [type=radio], [role=menuitem], [tabindex='0'], .stage-handle, .stage-grip";

/** However they came by the focus, or looking back and measuring would steer the player. */
const ALWAYS_KEPT = [
  [".stage-track input", /^(ArrowLeft|ArrowRight|Page|Home|End)/],
  [".stage-instrument", /^Arrow/],
] as const;

/** The focused element, if a pointer took the focus there. */
let clicked: EventTarget | null = null;
/** From a click until Tab. A menu that Escape closes hands the focus back to the button that was clicked. */
let pointing = false;
/** A number field in which Enter was the last key, so that the typing is over. */
let entered: EventTarget | null = null;

addEventListener(
  "pointerdown",
  () => {
    pointing = true;
    clicked = document.activeElement;
    entered = null;
  },
  { capture: true },
);
addEventListener("focusin", ({ target }) => {
  // Coming back to the window focuses the same element again.
  if (pointing) clicked = target;
  else if (target !== clicked) clicked = null;
});
addEventListener("keydown", ({ target, key }) => {
  entered = key === "Enter" && target instanceof Element && target.matches("[type=number]") ? target : null;
});
addEventListener(
  "keydown",
  ({ key }) => {
    if (key === "Tab") pointing = false;
  },
  { capture: true },
);

/** True if the student is typing, or came by keyboard to a control that uses this key. */
export function focusKeeps(event: KeyboardEvent): boolean {
  const { target, code } = event;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.closest(POPUP)) return true;
  if (target.matches(".stage [type=number]") && leavesNumber(event)) return false;
  if (target.matches(`:is(${TEXT_FIELD}):read-write`)) return target !== entered;
  if (ALWAYS_KEPT.some(([selector, keys]) => target.matches(selector) && keys.test(code))) return true;
  if (target === clicked) return false;
  if (target.matches("select")) return true;
  if (code === "Space" || code === "Enter") return target.matches(USES_SPACE_AND_ENTER);
  return code.startsWith("Arrow") && target.matches(USES_ARROWS);
}

/** No number has a letter or a space, or is so long that the caret needs a held arrow. Up and down change the number. */
function leavesNumber({ key, repeat, shiftKey }: KeyboardEvent): boolean {
  return /^[\p{L} ]$/u.test(key) || (repeat && !shiftKey && (key === "ArrowLeft" || key === "ArrowRight"));
}
