export const SELECTED_PART = ".builder-part[aria-pressed=true]";

/** Long enough for a reset to come back from the server, which is when the parts are shown again. */
const PATIENCE_MS = 2_000;

/** Focuses something on the same stage as `near` once it is drawn, unless the focus has been moved meanwhile. */
export async function focusIn(near: Element, selector: string): Promise<void> {
  const stage = near.closest("pinion-stage");
  const [from, deadline] = [document.activeElement, performance.now() + PATIENCE_MS];
  do {
    await new Promise((next) => setTimeout(next));
    if (document.activeElement !== from && document.activeElement !== document.body) return;
    const target = stage?.querySelector<HTMLElement>(selector);
    if (target) return target.focus({ preventScroll: true });
    await new Promise(requestAnimationFrame);
  } while (performance.now() < deadline);
}
