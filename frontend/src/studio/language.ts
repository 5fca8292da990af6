import { javascriptLanguage } from "@codemirror/lang-javascript";
import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter, yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** By the first word after the backticks, so `playground checks` is here too. */
const FENCES = new Map([
  ["scene", yamlLanguage],
  ["question", yamlLanguage],
  ["yaml", yamlLanguage],
  ["playground", javascriptLanguage],
]);

const colours = HighlightStyle.define([
  { tag: tags.heading, fontWeight: "700" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.keyword, tags.propertyName, tags.link, tags.url], color: "var(--accent)" },
  { tag: [tags.string, tags.monospace], color: "var(--good)" },
  { tag: tags.labelName, color: "var(--warn)", fontWeight: "700" },
  { tag: [tags.processingInstruction, tags.punctuation, tags.meta], color: "var(--ink-soft)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

/** Markdown, with YAML in the front matter, and YAML or JavaScript in Pinion's fences. The colours follow the site's theme. */
export const lessonLanguage: Extension = [
  yamlFrontmatter({
    content: markdown({
      base: markdownLanguage,
      codeLanguages: (name) => FENCES.get(name) ?? null,
      completeHTMLTags: false,
    }),
  }),
  syntaxHighlighting(colours),
  EditorView.lineWrapping,
];
