import { readFile } from "node:fs/promises";
import { transform } from "lightningcss";

/** The oldest browsers that the site is built for. Safari's is Vaadin's own limit; the README names them all. */
const OLDEST = { chrome: 120, edge: 120, firefox: 128, safari: 17, ios: 17 };

export const esbuildTargets = Object.entries(OLDEST).map(([name, version]) => `${name}${version}`);

const targets = Object.fromEntries(
  Object.entries(OLDEST).map(([name, version]) => [name === "ios" ? "ios_saf" : name, version << 16]),
);

/** Rewrites what esbuild leaves alone, above all `light-dark()`. */
export function lowerCss(filename, code) {
  return transform({ filename, code, targets, minify: true }).code;
}

/** An esbuild plugin. uPlot throws as it loads if the browser's language is no valid tag, such as WebKitGTK's "C". */
export const uplotInDefaultLocale = {
  name: "uplot-in-default-locale",
  setup(build) {
    build.onLoad({ filter: /uPlot\.esm\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace("nav.language", "undefined"),
    }));
  },
};
