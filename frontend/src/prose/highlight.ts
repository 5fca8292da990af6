import hljs from "highlight.js/lib/core";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";

// The course's own languages. The others are fetched only by a page that needs them.
hljs.registerLanguage("java", java);
hljs.registerLanguage("javascript", javascript);

/** Colours each block of code in a known language; any other stays plain. */
export async function highlight(root: Element): Promise<void> {
  if (!uncoloured(root).every(({ language }) => hljs.getLanguage(language))) {
    await import("./more-languages.ts").catch(console.warn);
  }
  for (const { code, language } of uncoloured(root)) {
    if (hljs.getLanguage(language)) {
      code.innerHTML = hljs.highlight(code.textContent ?? "", { language }).value;
    }
    code.classList.add("hljs");
  }
}

function uncoloured(root: Element): { code: Element; language: string }[] {
  return Array.from(root.querySelectorAll("pre > code[class^='language-']:not(.hljs)"), (code) => ({
    code,
    language: code.className.slice("language-".length),
  }));
}
