import { mkdir, readFile, writeFile } from "node:fs/promises";

/** Imports the Matter.js listing of a built-in lesson, exactly as a student would copy it. */
export async function importListing(lesson) {
  const markdown = await readFile(new URL(`../../lessons/${lesson}.md`, import.meta.url), "utf8");
  const lastStep = markdown.slice(markdown.lastIndexOf("\n## "));
  const listings = [...lastStep.matchAll(/^```js\n(.*?)^```$/gms)];
  if (listings.length !== 1) throw new Error(`the last step of ${lesson} has ${listings.length} js listings, not one`);
  // Under node_modules, so that the listing's own imports resolve.
  const folder = new URL("../node_modules/.listings/", import.meta.url);
  await mkdir(folder, { recursive: true });
  const file = new URL(`${lesson}.mjs`, folder);
  await writeFile(file, listings[0][1]);
  return import(file);
}
