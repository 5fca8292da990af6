import { rm } from "node:fs/promises";
import { build } from "esbuild";

const outdir = "../target/classes/META-INF/resources/widgets";

// Chunk names carry a hash, so old ones would pile up.
await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: [
    "src/stage.ts",
    "src/studio.ts",
    "src/wall.ts",
    "src/prose.ts",
    "src/picture.ts",
    "src/reports.ts",
    "src/learn.css",
    "src/dashboard.css",
    "src/site.css",
    "src/theme.ts",
    "src/mark.svg",
  ],
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".woff2": "file", ".svg": "copy" },
  // Every supported browser takes WOFF2, so KaTeX's fallback fonts stay out of the jar.
  external: ["*.woff", "*.ttf"],
  logLevel: "warning",
});
