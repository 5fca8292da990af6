import assert from "node:assert/strict";
import { test } from "node:test";
import { draws } from "./game.js";
import { load } from "./load.js";

const { YamlText, valueAt } = await load("studio/scene/yaml-edits");
const { rewrite, partItems } = await load("studio/scene/items");

/** Undefined removes. */
function edited(text, path, value) {
  const yaml = new YamlText(text);
  const keys = path.split(".");
  const changes = value === undefined ? yaml.remove(keys) : yaml.set(keys, value);
  return changes.reduceRight((now, { from, to, insert }) => now.slice(0, from) + insert + now.slice(to), text);
}

const EDITS = [
  ["a: {at: [1.0,  2]} # why\n", "a.at", [1, 3], "a: {at: [1.0,  3]} # why\n"],
  ["a: { x: 1 }\n", "a.y", "max(b, 2)", 'a: { x: 1, y: "max(b, 2)" }\n'],
  [
    "a:\n    x: 1 # one\n\n# next\nb: 2\n",
    "a.y",
    "max(b, 2)",
    "a:\n    x: 1 # one\n    y: max(b, 2)\n\n# next\nb: 2\n",
  ],
  ["a: {x: 1}\n", "a.color", "#fff", 'a: {x: 1, color: "#fff"}\n'],
  ["a: {x: 1}\n", "a.label", "{{ m }} kg: heavy", 'a: {x: 1, label: "{{ m }} kg: heavy"}\n'],
  ["extends: one\n", "parts.ball.at", [1, "h"], "extends: one\nparts:\n  ball: {at: [1, h]}\n"],
  ["parts:\nview: 1\n", "parts.b", { type: "box" }, "parts:\n  b: {type: box}\nview: 1\n"],
  ["parts: {}\n", "parts.b", { type: "box" }, "parts:\n  b: {type: box}\n"],
  ["{parts: {a: {x: 1}}}\n", "goals.g", { when: "t > 1" }, "{parts: {a: {x: 1}}, goals: {g: {when: t > 1}}}\n"],
  [
    "p:\n  - [0, 0] # start\n  - [1, 1]\n",
    "p",
    [
      [0, 0],
      [1, 1],
      [2, 0],
    ],
    "p:\n  - [0, 0] # start\n  - [1, 1]\n  - [2, 0]\n",
  ],
  [
    "p:\n- [0, 0]\n- [1, 1]\n- [2, 0] # end\n",
    "p",
    [
      [0, 0],
      [2, 0],
    ],
    "p:\n- [0, 0]\n- [2, 0] # end\n",
  ],
  ["p: [[0,0], A, [2,0]]\n", "p", [[0, 0], "A"], "p: [[0,0], A]\n"],
  ["a: {x: 1, y: 2, z: 3}\n", "a.y", undefined, "a: {x: 1, z: 3}\n"],
  ["p:\n  # kept\n  a:\n    x: 1\n  # also\n  b: 2\n", "p.a", undefined, "p:\n  # kept\n  # also\n  b: 2\n"],
  ["extends: one\nparts:\n  a: {x: 1}\n", "parts.a.x", undefined, "extends: one\n"],
  ["parts:\n  a: {x: 1} # gone\n", "parts.a", null, "parts:\n  a: null # gone\n"],
  ["> parts:\n>   a: {x: 1}\n", "parts.b", { x: 2 }, "> parts:\n>   a: {x: 1}\n>   b: {x: 2}\n"],
  ["   t: >-\n     Some\n     words\n", "d", 2, "   t: >-\n     Some\n     words\n   d: 2\n"],
  ["t: >-\n  Some\n  words\nd: 2\n", "t", "Others", "t: Others\nd: 2\n"],
  ["a: &same {x: 1}\nb: *same\n", "b.y", 2, "a: &same {x: 1}\nb: {x: 1, y: 2}\n"],
  ["a: {label: 🎱, x: 1}\n", "a.x", 2, "a: {label: 🎱, x: 2}\n"],
  [
    "solution: {}\nwrong: []\n",
    "solution",
    { set: { h: 1 }, inputs: [{ at: 0.5, set: { on: true } }] },
    "solution:\n  set: {h: 1}\n  inputs:\n    - {at: 0.5, set: {on: true}}\nwrong: []\n",
  ],
];

for (const [before, path, value, after] of EDITS) {
  test(`${JSON.stringify(before)} with ${path} = ${JSON.stringify(value)}`, () =>
    assert.equal(edited(before, path, value), after));
}

test("after any series of edits the text holds what was set, and its comments", () => {
  const draw = draws(7);
  const values = [
    1,
    -0.5,
    "30deg",
    "a, b",
    "it's: #1",
    "true",
    [1, 2],
    [
      [0, 0],
      [1, "h"],
      [2, 2],
    ],
    true,
    undefined,
  ];
  for (let round = 0; round < 40; round++) {
    let text =
      "# top\nparts:\n  a: {type: box, x: [1, 2]}\n  # between\n  b:\n    type: box\n    y:\n      - 1\n      - 2\n# end\n";
    const expected = new YamlText(text).fields;
    for (let edit = 0; edit < 15; edit++) {
      const [part, key, value] = [draw.pick(["a", "b"]), draw.pick(["x", "y", "z"]), draw.pick(values)];
      text = edited(text, `parts.${part}.${key}`, value);
      if (value === undefined) delete expected.parts[part][key];
      else expected.parts[part][key] = value;
      assert.deepEqual(new YamlText(text).fields, expected, text);
    }
    assert.deepEqual(text.match(/^ *#.*/gm), ["# top", "  # between", "# end"]);
    assert.equal(valueAt(expected, ["parts", "a", "type"]), "box");
  }
});

function dragged(written, drawn, change) {
  const [before] = partItems([["part", written]], new Map([["part", drawn]]));
  return rewrite(written, before, { ...before, ...change });
}

test("a drag changes the numbers of a field and keeps its expressions", () => {
  const written = { type: "box", at: [1, "h + 1"], size: ["w", 1], angle: "tilt" };
  const drawn = { at: [1, 3], size: [2, 1], angle: 0.5 };
  const { item, fields, kept } = dragged(written, drawn, { at: [2, 4], size: [3, 1], angle: 1 });

  assert.deepEqual(fields, { at: [2, "h + 1"] });
  assert.deepEqual([item.at, item.size, item.angle], [[2, 3], [2, 1], 0.5]);
  assert.deepEqual(kept, ["at: h + 1", "angle: tilt", "size: w"]);
});

test("a curve through a handle is reshaped around it, but not moved as a whole", () => {
  const written = { type: "spline", points: [[0, 0], "A", [2, 0]] };
  const drawn = {
    points: [
      [0, 0],
      [1, 1],
      [2, 0],
    ],
  };
  const points = (to) => dragged(written, drawn, { points: to }).fields.points;

  assert.deepEqual(
    points([
      [0, 1],
      [1, 1],
      [2, 0],
    ]),
    [[0, 1], "A", [2, 0]],
  );
  assert.deepEqual(
    points([
      [0, 0],
      [1, 1],
      [2, 0],
      [3, 0],
    ]),
    [[0, 0], "A", [2, 0], [3, 0]],
  );
  assert.deepEqual(
    points([
      [1, 1],
      [2, 0],
    ]),
    ["A", [2, 0]],
  );
  assert.equal(
    points([
      [1, 0],
      [2, 1],
      [3, 0],
    ]),
    undefined,
  );
});
