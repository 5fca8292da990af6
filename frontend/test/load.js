import { build } from "esbuild";
import { asText } from "../embed.js";

/** Imports one of the TypeScript modules under src. */
export async function load(name) {
  const { outputFiles } = await build({
    entryPoints: [`src/${name}.ts`],
    bundle: true,
    format: "esm",
    plugins: [asText],
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
