import { arrow } from "./arrow.ts";
import { box } from "./box.ts";
import { circle } from "./circle.ts";
import { contacts } from "./contacts.ts";
import { curve } from "./curve.ts";
import { gear } from "./gear.ts";
import { mesh } from "./mesh.ts";
import type { Painter } from "./painter.ts";
import { pin } from "./pin.ts";
import { player } from "./player.ts";
import { polygon } from "./polygon.ts";
import { portal } from "./portal.ts";
import { rack } from "./rack.ts";
import { rail } from "./rail.ts";
import { rod } from "./rod.ts";
import { spline } from "./spline.ts";
import { spring } from "./spring.ts";
import { weld } from "./weld.ts";
import { zone } from "./zone.ts";

/** The painter of each part type. */
export const PAINTERS: Readonly<Record<string, Painter>> = {
  arrow,
  box,
  circle,
  contacts,
  curve,
  gear,
  mesh,
  pin,
  player,
  polygon,
  portal,
  rack,
  rail,
  rod,
  spline,
  spring,
  weld,
  zone,
};
