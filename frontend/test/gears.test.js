import assert from "node:assert/strict";
import { test } from "node:test";
import Matter from "matter-js";
import { advance, draws, STEPS } from "./game.js";
import { mendedListing } from "./playground.js";

const { Body, Engine, Events } = Matter;
const { addGear, mesh } = mendedListing("gears");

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

/** Drives the first of a row of gears against a brake on the last, and returns the worst slip at any mesh, in px. */
function worstSlip(draw, { count, step, radii, densities }) {
  const engine = Engine.create();
  const gears = [];
  for (let i = 0, x = 0; i < count; i++) {
    const radius = draw.spread(...radii);
    gears.push(addGear(engine, x + radius, 100, radius));
    x += 2 * radius;
    Body.setDensity(gears[i], draw.spread(...densities));
    if (i > 0) mesh(engine, gears[i - 1], gears[i]);
  }
  gears.at(-1).frictionAir = 0.01;
  // Without the brake, this would bring the first gear to as much as 30 rad/s in a second.
  const [{ circleRadius }] = gears;
  const inertia = gears.reduce((sum, gear) => sum + gear.inertia * (circleRadius / gear.circleRadius) ** 2, 0);
  const torque = inertia * draw.between(1, 30) * 1e-6;
  const rolled = (gear) => gear.angle * gear.circleRadius;
  let worst = 0;
  Events.on(engine, "beforeUpdate", () => {
    gears[0].torque = torque;
    for (let i = 1; i < count; i++) worst = Math.max(worst, Math.abs(rolled(gears[i - 1]) + rolled(gears[i])));
  });
  advance(engine, step, 1);
  return worst;
}

test("a driven pair of radius 10 to 100 px stays in phase, whatever the step", () => {
  const draw = draws(1);
  for (let pair = 0; pair < 80; pair++) {
    const slip = worstSlip(draw, { count: 2, step: draw.pick(STEPS), radii: [10, 100], densities: [0.0005, 0.005] });
    assert.ok(slip < 0.01, `slipped by ${slip} px`);
  }
});

test("a train of four, of radius 20 to 80 px, stays in phase with steps of 1 ms", () => {
  const draw = draws(2);
  for (let train = 0; train < 15; train++) {
    const slip = worstSlip(draw, { count: 4, step: 1, radii: [20, 80], densities: [0.001, 0.001] });
    assert.ok(slip < 2, `slipped by ${slip} px`);
  }
});

test("gears keep a collision group to themselves", () => {
  assert.notEqual(Body.nextGroup(true), addGear(Engine.create(), 0, 0, 10).collisionFilter.group);
});
