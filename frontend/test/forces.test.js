import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { ForceScale, newtonsText } = await load("paint/force-scale");
const { forcesIn, sameForces } = await load("paint/force-slots");

/** The scale at each tick, for a largest force that is a function of time. */
function follow(largest, seconds, weight = 0, scale = new ForceScale()) {
  return Array.from({ length: 60 * seconds }, (_, tick) => scale.follow(largest(tick / 60), weight, tick / 60));
}

test("the scale suits any size of force from the first frame", () => {
  for (const newtons of [0.002, 9.8, 40_000]) assert.deepEqual(new Set(follow(() => newtons, 3)), new Set([newtons]));
});

test("impacts leave the scale alone, even in the first frame", () => {
  const bouncing = (time) => (time % 1 < 0.05 ? 3000 : 10);
  assert.deepEqual(new Set(follow(bouncing, 6, 10)), new Set([10]));
});

test("a lasting change is followed smoothly, up and down", () => {
  const scales = follow((time) => (time > 1 && time < 4 ? 100 : 10), 9);
  assert.ok(Math.abs(scales[3 * 60] - 100) < 1);
  assert.ok(Math.abs(scales.at(-1) - 10) < 0.1);
  assert.ok(scales.slice(1).every((scale, tick) => Math.abs(Math.log(scale / scales[tick])) < 0.2));
});

test("the scale settles while a force swings", () => {
  for (const period of [0.3, 2, 6]) {
    const late = follow((time) => 20 * Math.abs(Math.sin((2 * Math.PI * time) / period)), 20).slice(8 * 60);
    assert.ok(Math.min(...late) > 12 && Math.max(...late) < 1.01 * Math.min(...late), `a period of ${period} s`);
  }
});

test("a new run keeps the scale only if it still suits", () => {
  const scale = new ForceScale();
  follow(() => 10, 1, 0, scale);
  scale.restart();
  assert.equal(scale.follow(13, 0, 0), 10);
  scale.restart();
  assert.equal(scale.follow(500, 0, 0), 500);
});

test("sizes are short, in the unit that suits", () => {
  assert.deepEqual([0.0452, 0.0999, 9.81, 19.62, 999.7, 12_340].map(newtonsText), [
    "45.2 mN",
    "0.1 N",
    "9.8 N",
    "19.6 N",
    "1 kN",
    "12.3 kN",
  ]);
});

test("a slot blends only while it holds the same force", () => {
  const frames = (earlier, later) => ({ earlier: Float32Array.from(earlier), later: Float32Array.from(later) });
  const body = { shape: { static: false, reach: 0.2 }, ...frames([0, 0], [0.5, 0]) };
  const before = [0, 0, 0, -8, 0];
  const towards = (after) => [...sameForces(frames(before, after), new Map([["ball", body]]))];
  assert.deepEqual(towards([0.5, 0, 0, -9, 0]), [0.5, 0, 0, -9, 0]);
  assert.deepEqual(towards([0.5, 0, 0, 9, 1]), before);
  assert.deepEqual(towards([3, 0, 0, -9, 0]), before);
  assert.deepEqual(towards(Array(5).fill(Number.NaN)), before);
});

test("an unused slot is no force", () => {
  const values = Float32Array.of(...Array(5).fill(Number.NaN), 1, 2, 3, 4, 5);
  assert.deepEqual(forcesIn(values), [{ at: [1, 2], vector: [3, 4], size: 5, kind: 5 }]);
});
