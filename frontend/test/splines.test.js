import assert from "node:assert/strict";
import test from "node:test";
import Matter from "matter-js";
import { DISPLAY_RATES, draws, dropsThrough, play, shotsThrough } from "./game.js";
import { mendedListing } from "./playground.js";

const { Bodies, Composite, Engine, Runner, Vector } = Matter;
const { SplineBarrier, createRunner } = mendedListing("splines");

function assertAt(point, expected) {
  assert.ok(Vector.magnitude(Vector.sub(point, expected)) < 1e-6, `(${point.x}, ${point.y}) is out of place`);
}

function through(...anchors) {
  return new SplineBarrier({ splinePoints: anchors.map(([x, y]) => ({ x, y })) });
}

/** A canvas context that remembers what it was asked to draw. */
function sketch(barrier) {
  const pen = { points: [], strokes: 0 };
  barrier.draw(
    Object.assign(pen, {
      beginPath: () => pen.points.splice(0),
      lineTo: (x, y) => pen.points.push({ x, y }),
      stroke: () => pen.strokes++,
    }),
  );
  return pen;
}

test("the curve passes through every anchor, with 50 samples a span", () => {
  const splinePoints = [
    { x: 0, y: 0 },
    { x: 100, y: 80 },
    { x: 250, y: 20 },
  ];
  const { samples, body } = new SplineBarrier({ id: "hill", splinePoints });
  assert.equal(samples.length, 101);
  for (const [i, anchor] of splinePoints.entries()) assertAt(samples[50 * i], anchor);
  assert.equal(body.label, "hill");
});

test("without points it is the valley, whose middle span sags as centripetal knots say", () => {
  const [side, middle] = [Math.sqrt(Math.hypot(180, 250)), Math.sqrt(240)];
  const tangent = middle * (250 / side - 250 / (side + middle));
  assertAt(new SplineBarrier().samples[75], { x: 400, y: 400 + tangent / 4 });
});

test("close anchors tie no loop, and a repeated one changes nothing", () => {
  const { samples } = through([110, 110], [385, 400], [415, 400], [690, 110]);
  assert.ok(samples.every((point, i) => i === 0 || point.x > samples[i - 1].x));
  assert.deepEqual(through([110, 110], [385, 400], [385, 400], [415, 400], [690, 110]).samples, samples);
});

test("it is drawn in brown unless told otherwise", () => {
  const barrier = new SplineBarrier();
  const plain = sketch(barrier);
  assert.deepEqual([plain.strokeStyle, plain.lineWidth, plain.strokes], ["#8B4513", 5, 1]);
  assert.deepEqual(plain.points, barrier.samples);
  const styled = sketch(new SplineBarrier({ color: "teal", lineWidth: 9 }));
  assert.deepEqual([styled.strokeStyle, styled.lineWidth], ["teal", 9]);
});

test("an invisible wall draws nothing and still holds a ball in its hollow", () => {
  const barrier = new SplineBarrier({ visible: false });
  assert.equal(sketch(barrier).strokes, 0);
  const engine = Engine.create();
  const ball = Bodies.circle(400, 200, 20);
  Composite.add(engine.world, [barrier.body, ball]);
  play(engine, createRunner(), 60, 3);
  const surface = barrier.samples[75].y - 5;
  assert.ok(Math.abs(ball.position.y + 20 - surface) < 1, `the ball rests at ${ball.position.y}`);
});

test("balls dropped from the top of the canvas get through with the default runner, but not with the listing's", () => {
  const { body, samples } = new SplineBarrier();
  assert.notDeepEqual(dropsThrough(body, samples, Runner.create, draws(1), 20), []);
  assert.deepEqual(dropsThrough(body, samples, createRunner, draws(1), 20), []);
});

test("hills of any shape hold balls of radius 3 to 40 px at up to 3,000 px a second", () => {
  const draw = draws(2);
  for (let hill = 0; hill < 8; hill++) {
    const anchors = [100, 300, 500, 700].map((x) => [x + draw.between(-80, 80), draw.between(150, 550)]);
    const { body, samples } = through(...anchors);
    assert.deepEqual(shotsThrough(body, samples, createRunner, draw, 15), []);
  }
});

test("the game runs at the same pace on every display", () => {
  for (const hertz of DISPLAY_RATES) {
    const engine = Engine.create();
    play(engine, createRunner(), hertz, 2);
    assert.ok(Math.abs(engine.timing.timestamp - 2000) < 40, `${engine.timing.timestamp} ms at ${hertz} Hz`);
  }
});
