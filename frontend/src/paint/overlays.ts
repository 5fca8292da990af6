import type { Overlay, Renderer } from "./painter.ts";

/** In the order of the menu. Lessons use these names, and SceneReader checks them. */
export const OVERLAYS = {
  samples: { name: "samples", label: "Samples" },
  controlPolygon: { name: "control-polygon", label: "Control polygon" },
  normals: { name: "normals", label: "Tangents and normals" },
  pieces: { name: "pieces", label: "Collision pieces" },
  band: { name: "band", label: "Proximity band" },
  anchors: { name: "anchors", label: "Anchors" },
  pitch: { name: "pitch", label: "Pitch circles" },
  slip: { name: "slip", label: "Slip between gears" },
  contacts: { name: "contacts", label: "Contact points", detail: true },
  forces: { name: "forces", label: "Forces", detail: true },
  velocity: { name: "velocity", label: "Velocities", detail: true },
  trails: { name: "trails", label: "Trails" },
} as const satisfies Record<string, Overlay>;

export function shows(renderer: Renderer, overlay: Overlay): boolean {
  return renderer.overlays.has(overlay.name);
}
