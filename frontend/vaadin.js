import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { esbuildTargets } from "./browsers.js";
import { withOnlyElements } from "./vaadin-elements.js";

/** The components that the views use. `FirstLoadIT` fails if one is missing, unless it is a tooltip. */
const USED = [
  "vaadin-button",
  "vaadin-checkbox",
  "vaadin-checkbox-group",
  "vaadin-confirm-dialog",
  "vaadin-context-menu",
  "vaadin-date-picker",
  "vaadin-dialog",
  "vaadin-item",
  "vaadin-list-box",
  "vaadin-menu-bar",
  "vaadin-notification",
  "vaadin-password-field",
  "vaadin-progress-bar",
  "vaadin-radio-group",
  "vaadin-select",
  "vaadin-text-area",
  "vaadin-text-field",
  "vaadin-upload",
];

const served = "../target/classes/META-INF/VAADIN/webapp";
const precompiled = "../target/vaadin-bundle";
const SCRIPTS = "VAADIN/build";
const ENTRY = /indexhtml-[\w-]+\.js/;

/** Replaces Vaadin's precompiled bundle, which has every component, with one script that has those in use. */
export async function trimVaadin() {
  // Maven unpacks it into the classes. It is kept aside, so that this can run again without Maven.
  if (ENTRY.test(await readFile(join(served, "index.html"), "utf8"))) {
    await rm(precompiled, { recursive: true, force: true });
    await rename(served, precompiled);
  }
  await rm(served, { recursive: true, force: true });
  const page = await readFile(join(precompiled, "index.html"), "utf8");
  const { metafile } = await build({
    entryPoints: [join(precompiled, SCRIPTS, page.match(ENTRY)[0])],
    // Vaadin lets browsers keep a file with ".cache." in its name for a year.
    entryNames: "vaadin-[hash].cache",
    outdir: join(served, SCRIPTS),
    plugins: [usedComponents],
    bundle: true,
    minify: true,
    format: "esm",
    target: esbuildTargets,
    metafile: true,
    logLevel: "error",
  });
  const [script] = Object.keys(metafile.outputs);
  const code = await readFile(script);
  await writeFile(`${script}.br`, brotliCompressSync(code));
  await writeFile(`${script}.gz`, gzipSync(code, { level: 9 }));
  await writeFile(join(served, "index.html"), page.replace(ENTRY, basename(script)));
}

const usedComponents = {
  name: "used-components",
  async setup(build) {
    const folder = join(precompiled, SCRIPTS);
    const names = (await readdir(folder)).filter((name) => name.endsWith(".js"));
    const sources = new Map();
    // Vite's lists of files to preload, which are now all in one.
    for (const name of names) {
      sources.set(name, (await readFile(join(folder, name), "utf8")).replace(/__vite__mapDeps\(\[[\d,]*\]\)/g, "[]"));
    }
    const trim = withOnlyElements(USED, sources);
    // These chunks are loaded on demand, for charts, maps, spreadsheets, rich text and icon sets.
    build.onLoad({ filter: /chunk-[^/]*$/ }, () => ({ contents: "" }));
    build.onLoad({ filter: /./ }, ({ path }) => ({ contents: trim(basename(path)) }));
  },
};
