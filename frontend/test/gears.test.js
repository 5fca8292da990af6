import assert from "node:assert/strict";
import { test } from "node:test";
import Matter from "matter-js";
import { importListing } from "./listing.js";

const { Body, Engine } = Matter;
const { addGear, mesh } = await importListing("gears");

/** Spins a meshed pair for five seconds, with a brake on one gear or on neither. */
function spin(braked) {
  const engine = Engine.create();
  const gears = { a: addGear(engine, 100, 100, 40), b: addGear(engine, 220, 100, 80) };
  mesh(engine, gears.a, gears.b);
  Body.setAngularVelocity(gears.a, 0.1);
  Body.setAngularVelocity(gears.b, -0.05);
  if (braked) gears[braked].frictionAir = braked === "a" ? 0.05 : 0.01;
  for (let step = 0; step < 300; step++) Engine.update(engine, 1000 / 60);
  return gears;
}

test("the gears stay on their axles and turn opposite ways at the ratio of their radii", () => {
  const { a, b } = spin();
  assert.ok(a.angle > 20);
  assert.ok(Math.abs(b.angle / a.angle + 0.5) < 1e-4);
  assert.ok(Math.hypot(b.position.x - 220, b.position.y - 100) < 0.5);
});

for (const [braked, other] of ["ab", "ba"]) {
  test(`braking ${braked} slows ${other}, and the teeth stay in phase`, () => {
    const gears = spin(braked);
    assert.ok(Math.abs(gears[other].angularVelocity / spin()[other].angularVelocity) < 0.2);
    assert.ok(Math.abs(gears.b.angle + gears.a.angle / 2) < 0.002);
  });
}
