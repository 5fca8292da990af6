import assert from "node:assert/strict";
import { test } from "node:test";
import Matter from "matter-js";
import { draws } from "./game.js";
import { playgroundOf, start } from "./playground.js";

const { Events, Vector } = Matter;
const { given, mended } = playgroundOf("pinball");
// Set PINBALL_SECONDS for a longer game, after changing the table.
const SECONDS = Number(process.env.PINBALL_SECONDS ?? 45);

function distanceToEdge(point, [a, b]) {
  const edge = Vector.sub(b, a);
  const along = Vector.dot(Vector.sub(point, a), edge) / Vector.magnitudeSquared(edge);
  return Vector.magnitude(Vector.sub(point, Vector.add(a, Vector.mult(edge, Math.max(0, Math.min(1, along))))));
}

/** Fails if, after any step, the ball's centre is within a wall or a flipper. It moves too little to jump one. */
function watchBall({ table, WALLS }) {
  const walls = WALLS.flatMap((line) => line.slice(1).map((end, i) => [line[i], end].map(([x, y]) => ({ x, y }))));
  Events.on(table.engine, "afterUpdate", () => {
    const { position, positionPrev } = table.ball;
    const flippers = table.flippers.map(({ position, angle }) => [
      position,
      Vector.add(position, Vector.rotate({ x: 63, y: 0 }, angle)),
    ]);
    const drained = position.y > 560;
    const onTable = drained || (position.x > 200 && position.x < 600 && position.y > 20);
    const clear = [...walls, ...flippers].every((edge) => distanceToEdge(position, edge) > 7);
    const step = Vector.magnitude(Vector.sub(position, positionPrev));
    if (!(onTable && clear && step < 5)) assert.fail(`the ball is at (${position.x}, ${position.y})`);
  });
}

for (const [version, code] of Object.entries({ given, mended })) {
  test(`under seeded flips the ${version} table scores, and its ball neither escapes nor sticks`, () => {
    const draw = draws(1);
    const game = start(code);
    const { table } = game.names;
    watchBall(game.names);
    let best = 0;
    let seen = { at: { ...table.ball.position }, time: 0 };
    for (let time = 0; time < SECONDS; time += 0.1) {
      if (table.waiting) game.key("keydown", "ArrowDown");
      for (const code of ["ArrowLeft", "ArrowRight"]) {
        game.key(table.ball.position.y > 470 && draw.between(0, 1) < 0.5 ? "keydown" : "keyup", code);
      }
      game.play(0.1);
      best = Math.max(best, table.score);
      const at = { ...table.ball.position };
      if (Vector.magnitude(Vector.sub(at, seen.at)) > 15) seen = { at, time };
      assert.ok(time - seen.time < 3, `the ball is stuck at (${at.x}, ${at.y})`);
    }
    assert.ok(best >= 500, `the best score was ${best}`);
  });
}

test("three lost balls end the game, and a tap starts another", () => {
  const game = start(mended);
  const { table } = game.names;
  for (const left of [2, 1, 0]) {
    // A ball may fall back into the lane, and need another launch.
    for (let second = 0; second < 60 && table.balls > left; second++) {
      game.key("keydown", "ArrowDown");
      game.play(1);
    }
    assert.equal(table.balls, left);
  }
  game.play(1);
  assert.ok(game.painted.some(([, text]) => text === "Game over"));
  game.pointer("pointerdown", 100, 300);
  game.play(0.3);
  assert.deepEqual([table.balls, table.score, table.waiting], [3, 0, false]);
});

test("each thumb holds the flipper on its own side", () => {
  const game = start(given);
  const { table } = game.names;
  const raised = () => {
    game.play(0.1);
    return table.flippers.map(({ angle }) => Math.sin(angle) < 0);
  };
  game.pointer("pointerdown", 100, 300, 1);
  assert.deepEqual(raised(), [true, false]);
  game.pointer("pointerdown", 700, 300, 2);
  assert.deepEqual(raised(), [true, true]);
  game.pointer("pointerup", 500, 300, 1);
  assert.deepEqual(raised(), [false, true]);
});
