import { markdown, markdownLanguage } from "@codemirror/lang-markdown";
import { yamlFrontmatter, yamlLanguage } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const YAML_FENCES = ["scene", "question", "yaml"];

const colours = HighlightStyle.define([
  { tag: tags.heading, fontWeight: "700" },
  { tag: tags.strong, fontWeight: "700" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.propertyName, tags.link, tags.url], color: "var(--accent)" },
  { tag: [tags.string, tags.monospace], color: "var(--good)" },
  { tag: tags.labelName, color: "var(--warn)", fontWeight: "700" },
  { tag: [tags.processingInstruction, tags.punctuation, tags.meta], color: "var(--ink-soft)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
]);

/** Markdown, with YAML in the front matter and in Pinion's fences. The colours follow the site's theme. */
export const lessonLanguage: Extension = [
  yamlFrontmatter({
    content: markdown({
      base: markdownLanguage,
      codeLanguages: (name) => (YAML_FENCES.includes(name) ? yamlLanguage : null),
      completeHTMLTags: false,
    }),
  }),
  syntaxHighlighting(colours),
  EditorView.lineWrapping,
];
