import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

async function load(name) {
  const { outputFiles } = await build({
    entryPoints: [`src/studio/${name}.ts`],
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const { suggest } = await load("suggest");
const { placeImage, placeStarter } = await load("insertion");

const vocabulary = {
  keys: {
    front: ["title"],
    scene: ["parts"],
    "scene.parts.*:gear": ["teeth"],
    "scene.goals.*": ["when"],
    "scene.solution.inputs": ["move"],
    "question:choice": ["options"],
    "question.options": ["correct"],
  },
  words: { "scene.parts.*.type": ["gear"], "scene.parts.*:gear.method": ["joint"] },
  properties: { gear: ["spin"] },
  functions: ["near"],
};
const fence = (kind, yaml) => `## Step\n\`\`\`${kind}\n${yaml}\n\`\`\`\n`;
const GEAR = "parts:\n  a: {type: gear, at: [1, 2]}\n";

for (const [where, text, expected] of [
  ["in prose", "## Step\n|", []],
  ["in the front matter", "---\n|\n---\n", ["title"]],
  ["at the top of a scene", fence("scene", `${GEAR}|`), ["parts"]],
  ["in a part without a type", fence("scene", "parts:\n  a: {|}"), ["type"]],
  ["for a type", fence("scene", "parts:\n  a: {type: |}"), ["gear"]],
  ["between braces, after a list", fence("scene", "parts:\n  a: {at: [1, 2], |, type: gear}"), ["teeth"]],
  ["in an indented part", fence("scene", "parts:\n  a:\n    type: gear\n\n    |"), ["teeth"]],
  ["in an inherited part", fence("scene", GEAR) + fence("scene", "parts:\n  a: {method: |}"), ["joint"]],
  ["after a part's name", fence("scene", `${GEAR}goals:\n  g:\n    when: near(a.|`), ["spin"]],
  ["in an expression", fence("scene", `${GEAR}goals:\n  g: {when: 1 + |}`), ["a", "near"]],
  ["in a goal's text", fence("scene", `${GEAR}goals:\n  g:\n    text: Turn |`), []],
  ["in a list of maps", fence("scene", "solution:\n  inputs:\n    - {at: 0}\n    - {|}"), ["move"]],
  ["in a question", fence("question", "|\ntype: choice"), ["options"]],
  ["in an option", fence("question", "options:\n- text: A\n  |"), ["correct"]],
]) {
  test(`suggestions ${where}`, () => {
    const found = suggest(vocabulary, text.replace("|", ""), text.indexOf("|"));
    assert.deepEqual(
      found.map(({ label }) => label),
      expected,
    );
  });
}

test("a starter follows the cursor's step, with an id that is free there", () => {
  const first = fence("question", "id: q\n## a comment");
  assert.deepEqual(placeStarter(`${first}\n## Next`, 3, "id: q\n"), {
    from: first.length - 1,
    to: first.length + 1,
    insert: "\n\nid: q-2\n\n",
  });
});

test("an image never lands inside a fence", () => {
  const text = fence("scene", GEAR);
  assert.equal(placeImage(text, text.indexOf("gear")), text.length - 1);
});
