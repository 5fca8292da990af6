import assert from "node:assert/strict";
import test from "node:test";
import Matter from "matter-js";
import { importListing } from "./listing.js";

const { Bodies, Composite, Engine } = Matter;
const { SplineBarrier } = await importListing("splines");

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
  assert.deepEqual([samples[0], samples[50], samples[100]], splinePoints);
  assert.equal(body.label, "hill");
});

test("without points it is the valley, whose middle span sags as its neighbours say", () => {
  assert.deepEqual(new SplineBarrier().samples[75], { x: 400, y: (9 * 400 + 9 * 400 - 150 - 150) / 16 });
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
  for (let tick = 0; tick < 180; tick++) Engine.update(engine, 1000 / 60);
  const surface = barrier.samples[75].y - 5;
  assert.ok(Math.abs(ball.position.y + 20 - surface) < 1, `the ball rests at ${ball.position.y}`);
});
