import type { Run } from "../stage/run.ts";
import { Builder } from "./builder.ts";
import { KitModel } from "./kit.ts";

let styled: Promise<unknown> | undefined;

/** Fetched only for a scene with a kit, with its styles, so that other steps load none of it. */
export async function kitBuilder(run: Run, kit: string): Promise<Builder> {
  styled ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: "widgets/builder.css" });
    link.onload = resolve;
    link.onerror = () => {
      styled = undefined;
      reject(new Error("The builder's styles could not be fetched"));
    };
    document.head.append(link);
  });
  await styled;
  return new Builder(run, new KitModel(run, kit));
}
