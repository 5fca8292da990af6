import { box } from "./box.ts";
import { circle } from "./circle.ts";
import { gear } from "./gear.ts";
import { mesh } from "./mesh.ts";
import type { Painter } from "./painter.ts";
import { polygon } from "./polygon.ts";
import { zone } from "./zone.ts";

/** The painter of each part type. */
export const PAINTERS: Readonly<Record<string, Painter>> = { box, circle, gear, mesh, polygon, zone };
