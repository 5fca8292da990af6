import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { esbuildTargets } from "./browsers.js";
import { withOnlyElements } from "./vaadin-elements.js";

/** The components that the views use. `FirstLoadIT` fails if one is missing. */
const USED = [
  "vaadin-button",
  "vaadin-checkbox",
  "vaadin-checkbox-group",
  "vaadin-confirm-dialog",
  "vaadin-context-menu",
  "vaadin-date-picker",
  "vaadin-dialog",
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

/** Replaces Vaadin's precompiled bundle, which has every component, with one script in `outdir` that has those in use. */
export async function trimVaadin(outdir) {
  // Maven unpacks it into the classes. It is kept aside, so that this can run again without Maven.
  if (existsSync(join(served, SCRIPTS))) {
    await rm(precompiled, { recursive: true, force: true });
    await rename(served, precompiled);
    await mkdir(served);
  }
  const page = await readFile(join(precompiled, "index.html"), "utf8");
  const [entry] = page.match(/VAADIN\/build\/indexhtml-[\w-]+\.js/);
  const { metafile } = await build({
    entryPoints: [join(precompiled, entry)],
    entryNames: "hashed/vaadin-[hash]",
    outdir,
    plugins: [usedComponents],
    bundle: true,
    minify: true,
    format: "esm",
    target: esbuildTargets,
    metafile: true,
    logLevel: "error",
  });
  const [script] = Object.keys(metafile.outputs);
  await writeFile(join(served, "index.html"), page.replace(entry, `widgets/hashed/${basename(script)}`));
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
