import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { FrameHistory } = await load("stage/history");

function historyOf(ticks, channels = 1) {
  const history = new FrameHistory();
  for (const tick of ticks) history.add({ tick, values: { length: channels } });
  return history;
}

const ticksOf = ({ frames }) => frames.map(({ tick }) => tick);

for (const [channels, most] of [
  [10, 8000],
  [4000, 1000],
]) {
  test(`an hour of ${channels} channels is kept evenly from its start to its end`, () => {
    const ticks = ticksOf(
      historyOf(
        Array.from({ length: 108_001 }, (_, frame) => 2 * frame),
        channels,
      ),
    );
    const gaps = ticks.slice(1, -1).map((tick, index) => tick - ticks[index]);

    assert.deepEqual([ticks[0], ticks.at(-1)], [0, 216_000]);
    assert.ok(ticks.length <= most && ticks.length > most / 4, `${ticks.length} frames`);
    assert.ok(Math.max(...gaps) <= 3 * Math.min(...gaps));
  });
}

test("missed frames fill a gap, and neither replace nor pass those that came", () => {
  const history = historyOf([0, 2, 2, 6]);

  history.fill([0, 1, 2, 4, 6, 7].map((tick) => ({ tick, values: { length: 1 }, late: true })));

  assert.deepEqual(ticksOf(history), [0, 1, 2, 4, 6]);
  assert.deepEqual(
    history.frames.filter(({ late }) => late).map(({ tick }) => tick),
    [1, 4],
  );
  assert.deepEqual([history.at(5).tick, history.after(4).tick, history.after(6).tick], [4, 6, 6]);
});

test("a frame for an earlier tick drops those that the page played past it", () => {
  assert.deepEqual(ticksOf(historyOf([0, 2, 4, 6, 8, 3])), [0, 2, 3]);
});
