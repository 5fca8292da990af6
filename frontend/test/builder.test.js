import assert from "node:assert/strict";
import { test } from "node:test";
import { draws } from "./game.js";
import { load } from "./load.js";

const { snapGear, resizeGear, meshes } = await load("builder/snap");
const { allowed } = await load("builder/kit-rules");

const gear = (at, radius) => ({ id: String(at), type: "gear", form: "disc", at, radius });
const among = (...others) => ({ step: 0.1, degrees: 5, reach: 0.15, others });

test("a gear snaps between two others, at the corner of a 3, 4, 5 triangle", () => {
  assert.deepEqual(snapGear([0.07, 2.92], 2, among(gear([0, 0], 1), gear([4, 0], 3))), [0, 3]);
});

test("a gear snaps to an axle, to a rim, to a rack, or else to the grid", () => {
  const rack = { type: "rack", at: [9, 0], size: [2, 0.2], angle: Math.PI / 2 };
  const others = among(gear([0, 0], 1), rack);

  assert.deepEqual(snapGear([0.1, 0.05], 0.5, others), [0, 0]);
  assert.deepEqual(snapGear([0.96, 1.28], 0.5, others), [0.9, 1.2]);
  assert.deepEqual(snapGear([8.33, 0.42], 0.5, others), [8.4, 0.42]);
  assert.deepEqual(snapGear([3.33, 0.42], 0.5, others), [3.3, 0.4]);
});

test("a gear that is resized stays in mesh", () => {
  const driver = gear([0, 0], 1);
  const grown = resizeGear(gear([0.9, 1.2], 0.5), 0.98, among(driver));

  assert.deepEqual([grown.at, grown.radius], [[1.2, 1.6], 1]);
  assert.ok(meshes(grown, driver));
});

test("no move takes a line out of its region or past its length, by more than the server allows", () => {
  const draw = draws(3);
  const within = [1, 1, 5, 3];
  const anywhere = () => [draw.between(-2, 8), draw.between(-2, 8)];
  for (const [form, count] of [
    ["plank", 2],
    ["spline", 3],
    ["rail", 4],
  ]) {
    let item = { type: form, form, points: Array.from({ length: count }, (_, index) => [2 + index / 2, 2]) };
    for (let move = 0; move < 500; move++) {
      const [dx, dy] = anywhere();
      const points = draw.pick([
        item.points.with(Math.floor(draw.between(0, count)), anywhere()),
        item.points.map(([x, y]) => [x + dx - 3, y + dy - 3]),
      ]);
      item = allowed(item, { ...item, points }, { size: [0.1, 2.5] }, within).item;
      const length = item.points
        .slice(1)
        .reduce((sum, [x, y], i) => sum + Math.hypot(x - item.points[i][0], y - item.points[i][1]), 0);
      assert.ok(length >= 0.09 && length <= 2.51, `${length}`);
      assert.ok(
        item.points.every(([x, y]) => x >= 1 && x <= 5 && y >= 1 && y <= 3),
        `${item.points}`,
      );
    }
  }
});
