import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { pieces } = await load("writing/pieces");

for (const [typed, expected] of [
  ["so $v^2$ grows", "text:so |inline:v^2|text: grows"],
  ["$$a = b$$", "display:a = b"],
  ["\\(x^2\\)", "inline:x^2"],
  ["$5 or $6", "text:$5 or $6"],
  ["from $5-$10", "text:from $5-$10"],
  ["a lone $ and <b>*x*</b>", "text:a lone $ and <b>*x*</b>"],
  ["\\$x\\$", "text:$|text:x|text:$"],
]) {
  test(`${typed} is cut into text and maths`, () => {
    assert.equal(
      pieces(typed)
        .map(({ kind, text }) => `${kind}:${text}`)
        .join("|"),
      expected,
    );
  });
}
