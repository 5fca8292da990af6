import styles from "./game/canvas.css?text";
import { HEIGHT, WIDTH } from "./game/globals.ts";
import offline from "./game/offline.ts?script";
import { LIBRARIES } from "./libraries.ts";
import { declarations } from "./syntax.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
/** A window, unlike a worker, refuses a script that declares one of these. */
const RESERVED = ["top", "window", "document", "location"];
const MAX_NAME_LENGTH = 60;

export function download(code: string, title: string, name: string): void {
  const href = URL.createObjectURL(new Blob([gameFile(code, title)], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: fileName(name) }).click();
  // Safari reads it only once the student has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** One HTML file that needs nothing else. */
export function gameFile(code: string, title: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</title>
<style>
${styles}</style>
<canvas id="canvas" width="${WIDTH}" height="${HEIGHT}"></canvas>
${[...LIBRARIES, offline].map(scriptElement).join("\n")}

<!-- Your code. Change it in any text editor, and open this file again. -->
${scriptElement(clashesWithWindow(code) ? `(() => {\n${code}\n})();` : code)}
`;
}

export function fileName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["game"];
  return `${[...words.join("-")].slice(0, MAX_NAME_LENGTH).join("")}.html`;
}

/** `const top` is an error in a window, and `var name` or `var status` would turn whatever it is given into a string. */
function clashesWithWindow(code: string): boolean {
  return declarations(code).some(({ name, kind }) => RESERVED.includes(name) || (kind === "var" && name in globalThis));
}

/**
 * `</script` would end the element, and `<script` after `<!--` would keep it from ending. The escape for their "s" means the
 * same in a string, a template, a regular expression and a name.
 */
function scriptElement(script: string): string {
  const safe = script.replace(/(<\/?)(s)(?=cript)/gi, (_, open, s) => `${open}\\u00${s.charCodeAt(0).toString(16)}`);
  return `<script>\n${safe.trimEnd()}\n</script>`;
}
