import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "./load.js";

const { fileName, gameFile } = await load("playground/download");

/** The student's script, as far as an HTML parser would let it run. */
function lastScript(code) {
  const file = gameFile(code, "A game");
  const start = file.lastIndexOf("<script>") + "<script>".length;
  return file.slice(start, start + file.slice(start).search(/<\/script/i));
}

test("code that names a script tag means the same in the file", () => {
  const code = `const script = 2;
    JSON.stringify(["</script><!--<SCRIPT>", \`</Script >\`, /<\\/?script>/u.test("<script>"), 1 <script, "\\<script"])`;
  assert.doesNotMatch(lastScript(code), /<\/?script/i);
  assert.equal(runInNewContext(lastScript(code)), runInNewContext(code));
});

test("code stands at the top level, unless a window would refuse its names", () => {
  assert.equal(lastScript("const { left } = {};").trim(), "const { left } = {};");
  assert.match(lastScript("const { a: [top = 1] } = b; // c"), /^\s*\(\(\) => \{\n.*\/\/ c\n\}\)\(\);/);
  assert.equal(lastScript("let = ;").trim(), "let = ;");
});

test("a title stays text", () => {
  assert.match(gameFile("", "</title><b>&"), /<title>&lt;\/title>&lt;b>&amp;<\/title>/);
});

test("a file's name is safe on any system", () => {
  assert.equal(fileName('../Gears: "Zoë"\\李.exe'), "gears-zoë-李-exe.html");
  assert.equal(fileName("?"), "game.html");
  assert.equal(fileName("a".repeat(300)).length, 65);
});
