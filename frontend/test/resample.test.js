import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { resampled } = await load("paint/resample");

const along = (xs) => xs.map((x) => [x, 0]);

test("uneven points become even, and their vectors stay with them", () => {
  const xs = [0, 0.001, 0.001, 0.3, 6];
  const points = resampled(along(xs));
  const vectors = resampled(along(xs), along(xs.map((x) => 2 * x)));
  assert.ok(points.at(-1)[0] > 5.98);
  points.forEach(([x], index) => {
    assert.ok(Math.abs(x - index / 100) < 1e-9);
    assert.ok(Math.abs(vectors[index][0] - 2 * x) < 1e-9);
  });
});

test("a curve of no length stays a point", () => {
  assert.deepEqual(resampled(along([1, 1])), along([1]));
  assert.deepEqual(resampled([]), []);
});
