import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { hangingCurve } = await load("paint/hanging");
const { distance, lengthOf, polar } = await load("paint/vector");

const ORIGIN = [0, 0];

test("a taut rope is straight", () => {
  for (const slack of [0, -0.1, Number.NaN]) assert.deepEqual(hangingCurve(ORIGIN, [1, 2], slack), [ORIGIN, [1, 2]]);
});

test("a slack rope joins its ends and keeps its length, however they lie", () => {
  for (let degrees = 0; degrees < 360; degrees += 15) {
    for (const span of [0, 0.1, 1, 1.99]) {
      const end = polar(span, (degrees * Math.PI) / 180);
      const curve = hangingCurve(ORIGIN, end, 2 - span);
      assert.ok(distance(curve[0], ORIGIN) + distance(curve.at(-1), end) < 1e-9);
      assert.ok(Math.abs(lengthOf(curve) - 2) < 0.002, `${span} m at ${degrees} degrees`);
    }
  }
});

test("between level ends it sags as a shallow chain does", () => {
  const lowest = Math.min(...hangingCurve(ORIGIN, [4, 0], 0.06).map(([, y]) => y));
  assert.ok(Math.abs(lowest + Math.sqrt((3 * 4 * 0.06) / 8)) < 0.005);
});

test("slack shows when one end is over the other, and does not flip as it passes", () => {
  const [left, right] = [-0.001, 0.001].map((x) => hangingCurve(ORIGIN, [x, -1.8], 0.2));
  assert.ok(left.some(([x]) => Math.abs(x) > 0.1));
  assert.ok(left.every((point, index) => distance(point, right[index]) < 0.01));
});
