import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { mix, withLightness } = await load("paint/color");

test("a mix is what CSS's color-mix gives, as plain rgb", () => {
  assert.equal(mix("white", 0.2, "#000"), "rgb(51, 51, 51)");
  assert.equal(mix("Teal", 0.25, "transparent"), "rgba(0, 128, 128, 0.25)");
  assert.equal(mix(mix("red", 0.4, "blue"), 0.5, "rgb(0, 0, 1)"), "rgb(51, 0, 77)");
});

test("lightness changes only when it is out of bounds", () => {
  assert.equal(withLightness("#0072b2", 0, 0.76), "rgb(0, 114, 178)");
  // A grey's lightness is the cube root of its linear value.
  assert.equal(withLightness("black", 0.66, 1), "rgb(146, 146, 146)");
});

test("a word that is no colour is painted grey", () => {
  assert.equal(mix("tael", 1, "white"), "rgb(128, 128, 128)");
});
