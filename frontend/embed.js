import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { esbuildTargets } from "./browsers.js";

/** An esbuild plugin. `file?text` imports a file as a string, and `module?script` a module bundled as one classic script. */
export const asText = {
  name: "as-text",
  setup(bundler) {
    bundler.onResolve({ filter: /\?(text|script)$/ }, async ({ path, kind, resolveDir }) => {
      const [file, namespace] = path.split("?");
      const found = await bundler.resolve(file, { kind, resolveDir });
      return { path: found.path, errors: found.errors, namespace };
    });
    bundler.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => ({
      contents: await readFile(path),
      loader: "text",
    }));
    bundler.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => ({
      contents: await script(path),
      loader: "text",
    }));
  },
};

/** The frame in which playgrounds run. It may load nothing, so all of it is in one file. */
export async function sandboxDocument() {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Playground</title>
<style>${await readFile("src/playground/game/canvas.css", "utf8")}</style>
<body>
<script>${await script("src/playground/frame/main.ts")}</script>
`;
}

/** Not minified, since a student may read it in a downloaded game or step through it in a debugger. */
async function script(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: esbuildTargets,
    plugins: [asText],
    write: false,
  });
  return outputFiles[0].text;
}
