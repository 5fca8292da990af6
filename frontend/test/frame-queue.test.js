import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { FrameQueue } = await load("stage/frame-queue");

const frame = (tick) => ({ tick });
const every2nd = (from, to) => Array.from({ length: (to - from) / 2 + 1 }, (_, index) => frame(from + 2 * index));
const ticksOf = (frames) => frames.map(({ tick }) => tick);

/** Has shown tick 60 at time 1, and holds the frames up to tick 104. */
function playing() {
  const queue = new FrameQueue();
  assert.deepEqual(ticksOf(queue.take(frame(60), every2nd(62, 104), 58, 1)), [60]);
  return queue;
}

test("frames ahead come out at sixty ticks a second", () => {
  const queue = playing();

  assert.deepEqual(ticksOf(queue.release(1.02)), []);
  assert.deepEqual(ticksOf(queue.release(1.11)), [62, 64, 66]);
  assert.ok(Math.abs(queue.nextDue - 68 / 60) < 1e-9);
});

test("a message that is a fifth of a second late neither stalls the picture nor turns it back", () => {
  const queue = playing();
  assert.equal(queue.release(1.701).at(-1).tick, 102);

  assert.deepEqual(queue.take(frame(90), every2nd(106, 134), 102, 1.701), []);

  assert.deepEqual(ticksOf(queue.release(1.82)), [104, 106, 108]);
});

test("once the frames have run out, the next message sets the clock afresh", () => {
  const queue = playing();
  queue.release(3);

  queue.take(frame(90), every2nd(106, 134), 104, 3);

  assert.ok(Math.abs(queue.nextDue - (3 + 16 / 60)) < 1e-9);
});

test("a present frame that comes alone is shown after those before it, and drops the rest", () => {
  const queue = playing();

  assert.deepEqual(ticksOf(queue.take(frame(65), [], 60, 1.01)), [62, 64, 65]);
  assert.equal(queue.nextDue, undefined);
});

test("it is shown even if the page has played past it", () => {
  const queue = playing();
  queue.release(1.5);

  assert.deepEqual(ticksOf(queue.take(frame(65), [], 90, 1.5)), [65]);
});

test("frames that are sent again take the place of those held", () => {
  const queue = playing();
  const again = every2nd(62, 104);

  queue.take(frame(61), again, 60, 1.02);

  const released = queue.release(2);
  assert.ok(released.length === again.length && released.every((each, index) => each === again[index]));
});
