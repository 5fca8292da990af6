import assert from "node:assert/strict";
import { test } from "node:test";
import { PLAYGROUNDS, playgroundOf, start } from "./playground.js";

const WINDOW_NAMES = "top name length parent self status open close stop origin event screen frames check".split(" ");

function failures(code, checks) {
  const results = start(code).judge(checks);
  assert.ok(results.length >= 2, "too few checks ran");
  return results.filter(({ outcome }) => outcome !== true);
}

test("every lesson has a playground with something to mend", () => {
  for (const lesson of ["splines", "rails", "portals", "welds", "gears", "pinball"]) {
    assert.ok(playgroundOf(lesson)?.checks, lesson);
  }
});

for (const { name, given, mended, checks } of PLAYGROUNDS) {
  test(`${name} moves at once and takes a tap, as given and when mended`, () => {
    for (const code of [given, mended ?? given]) {
      const game = start(code);
      game.play(0.1);
      const first = [...game.painted];
      game.play(0.2);
      assert.notDeepEqual(game.painted, first);
      game.pointer("pointerdown", 300, 230);
      game.pointer("pointerup", 300, 230);
      game.play(1.5);
      assert.deepEqual(
        game.painted.filter((call) => call.some(Number.isNaN)),
        [],
      );
    }
  });

  test(`${name} declares no name that a window already has`, () => {
    assert.doesNotMatch(given, new RegExp(`^(const|let|var|function|class) (${WINDOW_NAMES.join("|")})\\b`, "m"));
  });

  if (!checks) continue;

  test(`${name} fails a check as given, and says what was measured`, () => {
    const failed = failures(given, checks);
    assert.notDeepEqual(failed, []);
    for (const { outcome } of failed) assert.match(outcome, /\d.*\.$/);
  });

  test(`${name} passes every check when mended as its solution says`, () => {
    assert.ok(mended, "the step has no solution");
    assert.deepEqual(failures(mended, checks), []);
    assert.doesNotMatch(mended, /MEND ME/);
  });

  test(`${name} passes no check when emptied`, () => {
    assert.ok(
      start("")
        .judge(checks)
        .every(({ outcome }) => outcome !== true),
    );
  });
}

// Changes that a student might try instead of the solution.
for (const [lesson, idea, from, to, passes] of [
  ["splines", "a peg at every sample", "i % 10 === 0", "true", false],
  ["splines", "huge pegs", "p.y, 7)", "p.y, 120)", false],
  ["rails", "a very thick rail", "thickness = 12", "thickness = 120", false],
  ["rails", "steps of no length", "delta: 1000 / 60", "delta: 0", false],
  ["rails", "steps of half a millisecond", "delta: 1000 / 60", "delta: 0.5", true],
  ["portals", "a turn the wrong way", "Body.getVelocity(body);", "Vector.rotate(body.velocity, -turn);", false],
  ["portals", "always straight out", "Body.getVelocity(body);", "Vector.rotate({ x: 10, y: 0 }, exit.angle);", false],
  ["welds", "two pins in one place", "[0].map", "[0, 0].map", false],
  ["welds", "a second pin to one side", "[0].map", "[0, 0.5].map", true],
  ["welds", "three pins", "[0].map", "[-0.5, 0, 0.5].map", true],
  ["gears", "overwriting the other gear", "gear === b ? 1 / b.", "gear === a ? 1 / a.", false],
  ["gears", "half each", "gear === b ? 1 / b.circleRadius : 0", "0.5 / gear.circleRadius", false],
  ["pinball", "a kick that is always upwards", /\/\/ MEND ME.*/, "Body.setVelocity(ball, { x: 0, y: -KICK });", false],
  ["pinball", "a very bouncy bumper", "this.score += 100;", "$& for (const p of e.pairs) p.restitution = 2;", true],
]) {
  test(`in ${lesson}, the checks ${passes ? "accept" : "refuse"} ${idea}`, () => {
    const { given, checks } = playgroundOf(lesson);
    const changed = given.replace(from, to);
    assert.notEqual(changed, given);
    assert.equal(failures(changed, checks).length === 0, passes);
  });
}
