import { contacts } from "./contacts.ts";
import { forces } from "./forces.ts";
import type { Painter } from "./painter.ts";
import { arrow } from "./parts/arrow.ts";
import { box } from "./parts/box.ts";
import { circle } from "./parts/circle.ts";
import { contact } from "./parts/contact.ts";
import { curve } from "./parts/curve.ts";
import { gear } from "./parts/gear.ts";
import { mesh } from "./parts/mesh.ts";
import { pin } from "./parts/pin.ts";
import { player } from "./parts/player.ts";
import { polygon } from "./parts/polygon.ts";
import { portal } from "./parts/portal.ts";
import { pulley } from "./parts/pulley.ts";
import { rack } from "./parts/rack.ts";
import { rail } from "./parts/rail.ts";
import { rod } from "./parts/rod.ts";
import { rope } from "./parts/rope.ts";
import { slider } from "./parts/slider.ts";
import { spline } from "./parts/spline.ts";
import { spring } from "./parts/spring.ts";
import { weld } from "./parts/weld.ts";
import { zone } from "./parts/zone.ts";

/** The painter of each part type. */
const PAINTERS: Readonly<Record<string, Painter>> = {
  arrow,
  box,
  circle,
  contact,
  contacts,
  curve,
  forces,
  gear,
  mesh,
  pin,
  player,
  polygon,
  portal,
  pulley,
  rack,
  rail,
  rod,
  rope,
  slider,
  spline,
  spring,
  weld,
  zone,
};

export function painterFor(type: string): Painter {
  const painter = PAINTERS[type];
  if (!painter) throw new Error(`There is no painter for a ${type}`);
  return painter;
}
