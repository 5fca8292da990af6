import assert from "node:assert/strict";
import test from "node:test";
import Matter from "matter-js";
import { draws, dropsThrough, shotsThrough } from "./game.js";
import { mendedListing } from "./playground.js";

const { Bodies, Body, Bounds, Composite, Engine, Pair, Vector, Vertices } = Matter;
const { createRunner, outline, rail } = mendedListing("rails");

const BOWL = [
  { x: 100, y: 100 },
  { x: 100, y: 500 },
  { x: 700, y: 500 },
  { x: 700, y: 100 },
];
const SHAPE = outline(BOWL, 30, 12);
const CENTRE_LINE = centreLine(SHAPE);

function centreLine(shape) {
  return shape.slice(0, shape.length / 2).map((point, i) => Vector.div(Vector.add(point, shape.at(-1 - i)), 2));
}

function near(actual, expected, tolerance) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not within ${tolerance} of ${expected}`);
}

function overlappingRectangles() {
  const parts = CENTRE_LINE.slice(1).map((end, i) => {
    const step = Vector.sub(end, CENTRE_LINE[i]);
    const angle = Math.atan2(step.y, step.x);
    return Bodies.rectangle(end.x - step.x / 2, end.y - step.y / 2, Vector.magnitude(step) + 2, 12, { angle });
  });
  return Body.create({ parts, isStatic: true });
}

/** Of 100 balls fired at 20 px a tick, from starts spread over one tick's travel, how many get through. */
function leaks(wall) {
  let through = 0;
  for (let shot = 0; shot < 100; shot++) {
    const engine = Engine.create({ gravity: { x: 0, y: 0 } });
    const ball = Bodies.circle(300 + 2 * shot, 300 + ((shot * 7.3) % 20), 8, { frictionAir: 0 });
    Body.setVelocity(ball, { x: 0, y: 20 });
    Composite.add(engine.world, [wall, ball]);
    for (let ticks = 0; ticks < 10; ticks++) Engine.update(engine, 1000 / 60);
    if (ball.position.y > 410) through++;
  }
  return through;
}

test("the outline is evenly thick round the Bézier curve", () => {
  for (const [i, point] of CENTRE_LINE.entries()) {
    const t = i / 30;
    const weights = [(1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t ** 2, t ** 3];
    const exact = BOWL.map((control, k) => Vector.mult(control, weights[k])).reduce((a, b) => Vector.add(a, b));
    near(Vector.magnitude(Vector.sub(point, exact)), 0, 1e-9);
    near(Vector.magnitude(Vector.sub(SHAPE[i], SHAPE.at(-1 - i))), 12, 1e-9);
  }
});

test("the rail is static, convex piece by piece, where it was drawn, and keeps its material", () => {
  const body = rail(BOWL);
  assert.deepEqual([body.isStatic, body.friction, body.restitution], [true, 0.05, 0.3]);
  assert.ok(body.parts.length > 2 && body.parts.every((part) => Vertices.isConvex(part.vertices)));
  const drawn = Bounds.create(SHAPE);
  for (const corner of ["min", "max"]) near(Vector.magnitude(Vector.sub(body.bounds[corner], drawn[corner])), 0, 0.01);
});

test("fromVertices puts the centre of mass on the point that it is given", () => {
  const body = Bodies.fromVertices(0, 0, [SHAPE], {}, false, 0, 0);
  near(body.bounds.max.y, Bounds.create(SHAPE).max.y - Vertices.centre(SHAPE).y, 0.01);
});

test("a rail that is static from the start is centred elsewhere", () => {
  const { x, y } = Vertices.centre(SHAPE);
  const body = Bodies.fromVertices(x, y, [SHAPE], { isStatic: true }, false, 0, 0);
  assert.ok(Math.abs(body.bounds.max.y - Bounds.create(SHAPE).max.y) > 5);
});

test("becoming static overwrites the material", () => {
  const material = { friction: 0.05, restitution: 0.3 };
  const atOnce = Bodies.rectangle(0, 0, 50, 10, { isStatic: true, ...material });
  const later = Bodies.rectangle(0, 0, 50, 10, material);
  Body.setStatic(later, true);
  for (const body of [atOnce, later]) assert.deepEqual([body.friction, body.restitution], [1, 0]);
});

test("a contact takes the smaller friction and the larger restitution", () => {
  const body = rail(BOWL);
  const ball = Bodies.circle(400, 388, 8, { friction: 0.8, restitution: 0.6 });
  const pair = Pair.create(Matter.Query.collides(ball, [body])[0], 0);
  assert.deepEqual([pair.friction, pair.restitution], [0.05, 0.6]);
});

test("over a third of fast balls tunnel through rectangles and decomposed pieces alike", () => {
  for (const wall of [overlappingRectangles(), rail(BOWL)]) {
    const through = leaks(wall);
    assert.ok(through > 33 && through < 50, `${through} got through`);
  }
});

test("with short steps, the bowl holds balls dropped from the top of the canvas", () => {
  assert.deepEqual(dropsThrough(rail(BOWL), CENTRE_LINE, createRunner, draws(1), 20), []);
});

test("rails of any shape lie on their drawing, and hold balls of radius 3 to 40 px at up to 3,000 px a second", () => {
  const draw = draws(2);
  const straight = [100, 300, 500, 700].map((x) => ({ x, y: 100 + x / 2 }));
  const curves = Array.from({ length: 10 }, () =>
    [100, 300, 500, 700].map((x) => ({ x: x + draw.between(-100, 100), y: draw.between(50, 550) })),
  );
  for (const points of [BOWL, straight, [BOWL[0], BOWL[0], BOWL[2], BOWL[3]], ...curves]) {
    const count = draw.pick([20, 30, 40, 80]);
    const shape = outline(points, count, 12);
    const body = rail(points, count);
    near(Vector.magnitude(Vector.sub(body.bounds.min, Bounds.create(shape).min)), 0, 0.5);
    assert.deepEqual(shotsThrough(body, centreLine(shape), createRunner, draw, 12), []);
  }
});
