import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { build } from "esbuild";
import { esbuildTargets, lowerCss, uplotInDefaultLocale } from "./browsers.js";
import { asText, sandboxDocument } from "./embed.js";
import { iconFontAsFile, mathsFontsAsWoff2, trimFonts } from "./fonts.js";
import { trimVaadin } from "./vaadin.js";

const outdir = "../target/classes/META-INF/resources/widgets";

// Chunk names carry a hash, so old ones would pile up.
await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: [
    "src/page.ts",
    "src/stage.ts",
    "src/studio.ts",
    "src/studio-backup.ts",
    "src/wall.ts",
    "src/writing.ts",
    "src/playground.ts",
    "src/scatter.ts",
    "src/comparison.ts",
    "src/prose.ts",
    "src/picture.ts",
    "src/reports.ts",
    "src/gateway.ts",
    "src/gateway.css",
    "src/learn.css",
    "src/builder.css",
    "src/dashboard.css",
    "src/site.css",
    "src/theme.ts",
    "src/mark.svg",
  ],
  outdir,
  // The server lets browsers keep what is in this folder for good.
  chunkNames: "hashed/[name]-[hash]",
  assetNames: "hashed/[name]-[hash]",
  plugins: [asText, trimFonts, mathsFontsAsWoff2, iconFontAsFile, uplotInDefaultLocale],
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: esbuildTargets,
  loader: { ".woff2": "file", ".svg": "copy" },
  logLevel: "warning",
});
await writeFile(join(outdir, "sandbox.html"), await sandboxDocument());

for (const name of await readdir(outdir, { recursive: true })) {
  const file = join(outdir, name);
  if (name.endsWith(".css")) await writeFile(file, lowerCss(name, await readFile(file)));
  // No gzip beside it: Spring would prefer that, because browsers name it first. Tomcat gzips for those who need it.
  if (/\.(js|css|html)$/.test(name)) await writeFile(`${file}.br`, brotliCompressSync(await readFile(file)));
}
await trimVaadin();
