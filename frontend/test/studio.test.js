import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./load.js";

const { suggest } = await load("studio/suggest");
const { placeImage, placeStarter } = await load("studio/insertion");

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

/** In these texts, ¦ is the cursor and ^ is where the addition belongs. */
function assertPlaced(place, marked, addition, expected = addition) {
  const unplaced = marked.replace("^", "");
  const text = unplaced.replace("¦", "");
  const { from, insert } = place(text, unplaced.indexOf("¦"), addition);
  const result = text.slice(0, from) + insert + text.slice(from);
  const [above, below] = marked.replace("¦", "").split("^");
  assert.equal(result.trimEnd(), `${above}\n\n${expected}\n\n${below.replace(/^\n+/, "")}`.trimEnd());
}

for (const [where, text] of [
  ["at the start of a new draft", "¦---\nid: a\n---\n\n# Title\n\n## One^\n\nText"],
  ["in front matter that is loosely written", "\n--- \n# Note\nid: ¦a\n\n...\n## One^\nText"],
  ["in front matter that is not closed", "---\nid: ¦a\n\n## One^\nText"],
  ["in the title", "# Ti¦tle\n\n<!-- Note -->\n\n## One^\n"],
  ["above an introduction", "¦---\nid: a\n---\n# Title^\nText\n## One"],
  ["in a lesson without steps", "¦---\nid: a\n---^"],
  ["below a rule", "---\n\nTe¦xt^\n\n---\n\nMore"],
  ["in a paragraph", "## One\n\nA *lo¦ng\nline*^\n\nMore"],
  ["on a blank line", "## One\n\nText^\n¦\nMore"],
  ["in an underlined heading", "Text\n\nO¦ne\n---^\nMore"],
  ["on a fence's first line", "## One\n¦```scene\na: 1\n\nb: 2\n```^\nMore"],
  ["in a fence in a list", "## One\n- ```scene\n  a: ¦1\n  ```\n- Two^\n\nMore"],
  ["in a table", "## One\n\na¦ | b\n--- | ---\n1 | 2^\n\nMore"],
  ["in a comment", "## One\n<!-- a¦\n\nb -->^\nMore"],
  ["in display maths", "## One\n$$\na¦\n\n+ b\n$$^\n\nMore"],
  ["in an indented call-out", "## One\n!!! no¦te\n\n    Text^\n\nMore"],
  ["in a folded call-out", "## One\n::: hint\nTe¦xt\n\nMore\n:::^\n\nMore"],
]) {
  test(`an image ${where}`, () => assertPlaced(placeImage, text, "![](a.png)"));
}

for (const [where, text, starter, expected] of [
  ["at the start of a new draft", "¦---\nid: a\n---\n# Title\n\n## One\nText^\n## Two", "id: q"],
  ["before an underlined heading", "## O¦ne\nText^\n\nTwo\n---", "## New"],
  [
    "past headings that are no steps",
    "## O¦ne\n```\n## a\n```\n<!--\n## b\n-->\n::: note\n## c\n:::^\n ## Two",
    "## New",
  ],
  ["beside a question with its id", "## O¦ne\n```question\n{id: q}\n```^", "id: q", "id: q-2"],
  ["beside a goal with its id", "## O¦ne\n```scene\ngoals:\n  q: {}\n```^", "id: q", "id: q-2"],
  ["above steps with its heading", "## O¦ne^\n## New\n## New!", "## New", "## New 3"],
]) {
  test(`a starter ${where}`, () => assertPlaced(placeStarter, text, starter, expected));
}

test("whatever is left open at the end is closed first", () => {
  for (const [text, closing] of [
    ["## One\n````scene\na: 1\n```", "\n````"],
    ["## One\n<!-- Note", "\n-->"],
    ["## One\n::: hint\n```\nCode", "\n```\n:::"],
  ]) {
    assert.deepEqual(placeStarter(text, 0, "## New"), { from: text.length, insert: `${closing}\n\n## New\n` });
  }
});
