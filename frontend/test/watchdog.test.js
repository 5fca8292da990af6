import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { Watchdog } = await load("playground/frame/watchdog");

/** A watchdog over a worker that answers only when the test says so. */
function watch(context) {
  let now = 0;
  let tick;
  globalThis.document = { hidden: false };
  context.mock.method(performance, "now", () => now);
  context.mock.method(globalThis, "setInterval", (callback) => {
    tick = callback;
  });
  const giveUp = context.mock.fn();
  const watchdog = new Watchdog(() => {}, giveUp, new AbortController().signal);
  const pass = (ticks, each = 500) => {
    for (let i = 0; i < ticks; i++) {
      now += each;
      tick();
    }
    return giveUp.mock.callCount() > 0;
  };
  return { watchdog, pass };
}

test("a worker is given up after four seconds without an answer", (context) => {
  const { watchdog, pass } = watch(context);
  assert.equal(pass(8), false);
  watchdog.answered();
  assert.equal(pass(8), false);
  assert.equal(pass(1), true);
});

test("sleep, a hidden tab and an open debugger are no endless loop", (context) => {
  const { watchdog, pass } = watch(context);
  assert.equal(pass(1, 3_600_000), false);
  document.hidden = true;
  assert.equal(pass(100), false);
  document.hidden = false;
  watchdog.debugging = true;
  assert.equal(pass(100), false);
  watchdog.debugging = false;
  assert.equal(pass(8), true);
});
