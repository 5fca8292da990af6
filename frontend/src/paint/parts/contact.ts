import type { Painter } from "../painter.ts";

/** It only says how two other parts touch, so it has nothing to draw or to label. */
export const contact: Painter = { prepare: () => ({}) };
