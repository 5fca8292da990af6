import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { dropCursor, type EditorView } from "@codemirror/view";
import { placeImage } from "./insertion.ts";

const MAX_BYTES = 5 << 20;
const DESCRIPTION = "Describe the image";

/** Stores an image, and gives its path; or an empty one if it was refused. */
export type Upload = (name: string, base64: string) => Promise<string>;

/** Where each upload is to go. The text may change while one is on its way. A null position ends the tracking. */
const setTarget = StateEffect.define<{ upload: symbol; at: number | null }>();
const targets = StateField.define<Map<symbol, number>>({
  create: () => new Map(),
  update(before, { changes, effects }) {
    const after = new Map([...before].map(([upload, at]) => [upload, changes.mapPos(at)]));
    for (const effect of effects) {
      if (!effect.is(setTarget)) continue;
      const { upload, at } = effect.value;
      if (at === null) after.delete(upload);
      else after.set(upload, at);
    }
    return after;
  },
});

export const imageTargets: Extension = [targets, dropCursor()];

/** Uploads the files in turn, and shows them in that order from the position on. */
export async function addImages(view: EditorView, files: File[], at: number, store: Upload): Promise<void> {
  const upload = Symbol();
  view.dispatch({ effects: setTarget.of({ upload, at }) });
  for (const file of files) {
    const before = view.state;
    // One byte too many is enough for the server to refuse it, in its own words.
    const path = await store(file.name, await base64(file.slice(0, MAX_BYTES + 1)));
    if (!path) continue;
    const { doc, selection } = view.state;
    const target = view.state.field(targets).get(upload) ?? selection.main.head;
    const changes = placeImage(doc.toString(), target, `![${DESCRIPTION}](${path})`);
    const anchor = changes.from + changes.insert.indexOf(DESCRIPTION);
    view.dispatch({ changes, effects: setTarget.of({ upload, at: anchor }) });
    // Someone who has gone on typing keeps their place.
    if (doc === before.doc && selection.eq(before.selection)) {
      view.dispatch({ selection: { anchor, head: anchor + DESCRIPTION.length }, scrollIntoView: true });
      view.focus();
    }
  }
  view.dispatch({ effects: setTarget.of({ upload, at: null }) });
}

function base64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(content);
  });
}
