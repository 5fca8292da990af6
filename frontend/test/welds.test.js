import assert from "node:assert/strict";
import { test } from "node:test";
import Matter from "matter-js";
import { advance, drawBody, draws, STEPS, velocity } from "./game.js";
import { mendedListing } from "./playground.js";

const { Bodies, Body, Composite, Detector, Engine, Events, Vector } = Matter;
const { weld } = mendedListing("welds");

const DEGREE = Math.PI / 180;

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) < tolerance, `${actual} is not ${expected}`);
}

function run(engine, steps) {
  for (let i = 0; i < steps; i++) Engine.update(engine, 1000 / 60);
}

/** Two boxes of 60 × 40 px, adrift, the second tilted by some degrees. */
function pair(tilt, apart) {
  const engine = Engine.create({ gravity: { y: 0 } });
  const a = Bodies.rectangle(0, 0, 60, 40, { frictionAir: 0 });
  const b = Bodies.rectangle(apart, 0, 60, 40, { frictionAir: 0, angle: tilt * DEGREE });
  Composite.add(engine.world, [a, b]);
  return { engine, a, b, degrees: () => (b.angle - a.angle) / DEGREE };
}

/** The furthest, in degrees, that the last of five welded boxes turns. The first is fixed. */
function beamFlex(spacing, constraintIterations) {
  const engine = Engine.create({ constraintIterations });
  const boxes = [0, 1, 2, 3, 4].map((i) => Bodies.rectangle(60 * i, 0, 60, 40, { isStatic: i === 0 }));
  Composite.add(engine.world, boxes);
  for (let i = 0; i < 4; i++) weld(engine, boxes[i], boxes[i + 1], { x: 60 * i + 30, y: 0 }, spacing);
  let worst = 0;
  Events.on(engine, "afterUpdate", () => {
    worst = Math.max(worst, Math.abs(boxes[4].angle) / DEGREE);
  });
  run(engine, 300);
  return worst;
}

test("boxes welded on contact keep their angle and momentum, and fly on when let go", () => {
  const { engine, a, b, degrees } = pair(30, 100);
  Body.setVelocity(a, { x: 2, y: 0 });
  let letGo;
  Events.on(engine, "collisionStart", ({ pairs }) => {
    letGo ??= weld(engine, a, b, pairs[0].collision.supports[0]);
  });
  run(engine, 120);
  near(degrees(), 30, 0.5);
  near(Body.getVelocity(a).x + Body.getVelocity(b).x, 2, 1e-6);
  assert.ok(!Detector.canCollide(a.collisionFilter, b.collisionFilter));

  const before = Body.getVelocity(b);
  letGo();
  run(engine, 1);
  assert.equal(Composite.allConstraints(engine.world).length, 0);
  assert.ok(Detector.canCollide(a.collisionFilter, b.collisionFilter));
  near(Vector.magnitude(Vector.sub(Body.getVelocity(b), before)), 0, 0.02);
});

test("world offsets keep the angle between two boxes, and local ones double it", () => {
  for (const tilt of [0, 15, 30, 90]) {
    for (const local of [false, true]) {
      const { engine, b, degrees } = pair(tilt, 72);
      weld(engine, ...Composite.allBodies(engine.world), { x: 36, y: 0 });
      for (const pin of local ? Composite.allConstraints(engine.world) : []) {
        pin.pointB = Vector.rotate(pin.pointB, -b.angle);
      }
      run(engine, 300);
      near(degrees(), local ? 2 * tilt : tilt, 0.1);
    }
  }
});

test("the default is 2 iterations, and 4 and 8 are stiffer", () => {
  assert.equal(Engine.create().constraintIterations, 2);
  assert.ok(beamFlex(40, 4) < 0.6 * beamFlex(40, 2));
  assert.ok(beamFlex(40, 8) < 0.6 * beamFlex(40, 4));
});

test("pins 40 px apart beat 10 px, and 160 px blows up", () => {
  for (const iterations of [2, 4, 8]) {
    assert.ok(beamFlex(40, iterations) < beamFlex(10, iterations) / 4);
    assert.ok(beamFlex(160, iterations) > 360);
  }
});

test("balls and boxes 6 to 80 px long, welded as they hit at up to 1,000 px a second, keep their angle", () => {
  const draw = draws(1);
  let welds = 0;
  for (let shot = 0; shot < 200; shot++) {
    const engine = Engine.create({ gravity: { y: 0 }, constraintIterations: 4 });
    const a = drawBody(draw, { x: 0, y: 0 });
    const b = drawBody(draw, { x: 0, y: draw.between(-5, 5) });
    Body.translate(b, { x: a.bounds.max.x - b.bounds.min.x + draw.between(1, 10), y: 0 });
    Body.setStatic(b, shot % 5 === 0);
    Body.setVelocity(a, velocity(draw.between(100, 1000), 0));
    Composite.add(engine.world, [a, b]);
    const pose = () => ({ angle: b.angle - a.angle, apart: Vector.magnitude(Vector.sub(b.position, a.position)) });
    let welded;
    Events.on(engine, "collisionStart", ({ pairs }) => {
      welded = pose();
      weld(engine, a, b, pairs[0].collision.supports[0]);
    });
    advance(engine, draw.pick(STEPS), 1);
    if (!welded) continue;
    welds++;
    near(pose().angle, welded.angle, 2 * DEGREE);
    near(pose().apart, welded.apart, 1);
  }
  assert.ok(welds > 180, `only ${welds} hit`);
});
