import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import subsetFont from "subset-font";

const REGULAR_TO_BOLD = { min: 400, max: 700 };
const BASIC_FEATURES = ["ccmp", "kern", "mark"];

/** The weights and OpenType features that the style sheets use. They must agree with site/fonts.css. */
const USED = {
  "inter-latin-wght-normal.woff2": { weights: REGULAR_TO_BOLD, features: ["tnum"] },
  "source-serif-4-latin-wght-normal.woff2": { weights: REGULAR_TO_BOLD, features: ["liga", "tnum"] },
  "source-serif-4-latin-wght-italic.woff2": { weights: 400, features: ["liga"] },
  "jetbrains-mono-latin-wght-normal.woff2": { weights: 400, features: [] },
};

/** Every letter is kept, since a lesson may use any of them. */
const LETTERS = Array.from({ length: 0xd800 }, (_, code) => String.fromCodePoint(code)).join("");

/** An esbuild plugin that cuts the site's fonts down to what is used, which halves them. */
export const trimFonts = {
  name: "trim-fonts",
  setup(build) {
    build.onLoad({ filter: /@fontsource-variable.*\.woff2$/ }, async ({ path }) => {
      const { weights, features } = USED[basename(path)];
      const contents = await subsetFont(await readFile(path), LETTERS, {
        targetFormat: "woff2",
        variationAxes: { wght: weights },
        keepFeatures: [...BASIC_FEATURES, ...features],
      });
      return { contents, loader: "file" };
    });
  },
};

/** An esbuild plugin. Every supported browser takes WOFF2, so KaTeX's fallbacks stay out of the jar and the style sheet. */
export const mathsFontsAsWoff2 = {
  name: "maths-fonts-as-woff2",
  setup(build) {
    build.onLoad({ filter: /katex\.css$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/, url\([^)]+\) format\("(woff|truetype)"\)/g, ""),
      loader: "css",
    }));
  },
};

/** An esbuild plugin that moves Lumo's icon font out of its style sheet, so that only a page with an icon loads it. */
export const iconFontAsFile = {
  name: "icon-font-as-file",
  setup(build) {
    build.onResolve({ filter: /^data:application\/font-woff/ }, ({ path }) => ({
      path: "lumo-icons.woff",
      namespace: "icon-font",
      pluginData: Buffer.from(path.split("base64,")[1], "base64"),
    }));
    build.onLoad({ filter: /./, namespace: "icon-font" }, ({ pluginData }) => ({
      contents: pluginData,
      loader: "file",
    }));
  },
};
