import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { Timeline } = await load("stage/timeline");

/** Shows 20 s of a run on a 60 Hz screen. For each picture: the ticks that it moved on, and the ticks that it trails. */
function watch({ spacing, delay = () => 0, speed = 1 }) {
  const timeline = new Timeline();
  const pictures = [];
  let [sent, due, shown] = [0, 0, 0];
  for (let now = 0.005; now < 20; now += 1 / 60) {
    while (due <= now) {
      timeline.add({ tick: sent }, due);
      sent += spacing(now);
      due = Math.max(due, sent / (60 * speed) + delay(now));
    }
    const { tick } = timeline.advance(now, speed);
    pictures.push({ now, moved: tick - shown, trails: 60 * speed * now - tick });
    shown = tick;
  }
  return (from) => pictures.filter(({ now }) => now >= from);
}

function assertWithin(pictures, key, least, most) {
  assert.ok(pictures.length > 100);
  assert.deepEqual(
    pictures.filter((picture) => !(picture[key] >= least && picture[key] <= most)),
    [],
  );
}

for (const spacing of [1, 2, 3, 6, 12]) {
  test(`frames ${spacing} ticks apart move evenly, and trail by little more than that`, () => {
    const since = watch({ spacing: () => spacing });
    assertWithin(since(3), "moved", 0.98, 1.02);
    assertWithin(since(3), "trails", spacing, spacing + 1.5);
  });
}

test("it follows a change of spacing, both ways", () => {
  const since = watch({ spacing: (now) => (now > 4 && now < 8 ? 6 : 2) });
  assertWithin(since(5), "moved", 0.9, 1.15);
  assertWithin(since(15), "trails", 2, 3.5);
});

test("100 ms of jitter does not show", () => {
  let seed = 1;
  const delay = () => {
    seed = (seed * 16807) % 2147483647;
    return (0.1 * seed) / 2147483647;
  };
  assertWithin(watch({ spacing: () => 2, delay })(3), "moved", 0.95, 1.05);
});

test("slow motion is even too", () => {
  assertWithin(watch({ spacing: () => 1, speed: 0.25 })(3), "moved", 0.245, 0.255);
});

test("a stall of two seconds never runs the picture backwards, and leaves no lasting lag", () => {
  const since = watch({ spacing: () => 2, delay: (now) => (now > 5 && now < 5.05 ? 2 : 0) });
  assertWithin(since(0), "moved", 0, 120);
  assertWithin(since(9), "trails", 0, 21);
  assertWithin(since(15), "trails", 2, 3.5);
});
