import assert from "node:assert/strict";
import { test } from "node:test";
import Matter from "matter-js";
import { advance, drawBody, draws, STEPS, velocity } from "./game.js";
import { mendedListing } from "./playground.js";

const { Bodies, Body, Composite, Engine, Events, Vector } = Matter;
const { linkPortals } = mendedListing("portals");

const BLUE = { position: { x: 100, y: 100 }, angle: 0, width: 100 };
const ORANGE = { position: { x: 600, y: 400 }, angle: Math.PI / 2, width: 100 };

function near(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
}

/** A spinning ball after 60 steps, in a world that `prepare` sets up. Velocity is in pixels a step. */
function fly(start, launch, prepare = (engine) => linkPortals(engine, BLUE, ORANGE)) {
  const engine = Engine.create({ gravity: { y: 0 } });
  const ball = Bodies.circle(start.x, start.y, 30, { frictionAir: 0 });
  Body.setVelocity(ball, launch);
  Body.setAngularVelocity(ball, 0.01);
  Composite.add(engine.world, ball);
  prepare(engine);
  for (let i = 0; i < 60; i++) Engine.update(engine, 1000 / 60);
  return ball;
}

test("a body keeps its speed, spin and place across the mouth, however fast it goes", () => {
  for (const speed of [5, 73, 900]) {
    const ball = fly({ x: 292, y: 120 }, { x: -speed, y: 0 });
    near(ball.position.x, 620);
    near(ball.position.y, 400 + 60 * speed - 192);
    near(Body.getVelocity(ball).x, 0);
    near(Body.getVelocity(ball).y, speed);
    near(Body.getAngularVelocity(ball), 0.01);
    near(ball.angle, 0.6 + 1.5 * Math.PI);
  }
});

test("the pair works in both directions", () => {
  const ball = fly({ x: 620, y: 502 }, { x: 0, y: -5 });
  near(ball.position.x, 298);
  near(ball.position.y, 120);
});

test("a body from behind, or to one side, is ignored", () => {
  near(fly({ x: 2, y: 100 }, { x: 5, y: 0 }).position.x, 302);
  near(fly({ x: 202, y: 160 }, { x: -5, y: 0 }).position.x, -98);
});

test("a sensor reports a touch and deflects nothing", () => {
  let touches = 0;
  const ball = fly({ x: 0, y: 0 }, { x: 5, y: 0 }, (engine) => {
    Composite.add(engine.world, Bodies.rectangle(150, 0, 20, 100, { isStatic: true, isSensor: true }));
    Events.on(engine, "collisionStart", () => touches++);
  });
  assert.equal(touches, 1);
  near(ball.position.x, 300);
});

test("balls and boxes go through at any angle, at up to 10,000 px a second, whatever the step", () => {
  const draw = draws(1);
  for (let shot = 0; shot < 200; shot++) {
    const entry = { position: { x: 0, y: 0 }, angle: draw.between(-7, 7), width: 100 };
    const exit = { position: { x: 5000, y: 300 }, angle: draw.between(-7, 7), width: 100 };
    const turn = exit.angle - entry.angle + Math.PI;
    const launch = velocity(draw.spread(30, 10000), entry.angle + Math.PI + draw.between(-1.4, 1.4));
    const crossing = Vector.rotate({ x: 0, y: draw.between(-49, 49) }, entry.angle);
    const start = Vector.sub(crossing, Vector.mult(launch, draw.between(0.1, 5)));
    const body = drawBody(draw, start);
    const spin = draw.between(-0.3, 0.3);
    Body.setVelocity(body, launch);
    Body.setAngularVelocity(body, spin);
    const engine = Engine.create({ gravity: { y: 0 } });
    Composite.add(engine.world, body);
    linkPortals(engine, entry, exit);
    advance(engine, draw.pick(STEPS), 0.1);

    const unturned = Vector.add(start, Vector.mult(launch, engine.timing.timestamp * 0.06));
    near(Vector.magnitude(Vector.sub(body.position, Vector.add(exit.position, Vector.rotate(unturned, turn)))), 0);
    near(Vector.magnitude(Vector.sub(Body.getVelocity(body), Vector.rotate(launch, turn))), 0);
    near(Body.getAngularVelocity(body), spin);
  }
});

test("a body that falls from one portal into the other never escapes", () => {
  const draw = draws(2);
  for (const step of STEPS) {
    const engine = Engine.create();
    const body = drawBody(draw, { x: 400, y: 200 });
    Composite.add(engine.world, body);
    const floor = { position: { x: 400, y: 600 }, angle: -Math.PI / 2, width: 100 };
    linkPortals(engine, floor, { position: { x: 400, y: 0 }, angle: Math.PI / 2, width: 100 });
    advance(engine, step, 10);
    assert.ok(body.position.y >= 0 && body.position.y <= 600 && Body.getSpeed(body) * 60 > 9900);
  }
});
