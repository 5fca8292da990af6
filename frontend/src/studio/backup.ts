const STORAGE = "pinion-draft";

export interface Unsaved {
  text: string;
  /** The saved version that the text was made from. */
  version: number;
}

/** A text that was left unsaved, by this tab before it was reloaded or by any other. */
export interface Leftover extends Unsaved {
  fromThisTab: boolean;
}

/**
 * Keeps typing in the browser until the server has it. Each page has a key of its own in the shared storage, which
 * outlasts a closed tab, and a copy in the tab's storage, by which it knows its own text after a reload.
 */
export class Backup {
  private readonly prefix: string;
  private key: string;

  /** @param draft names the teacher as well, so that nobody else on this computer is offered the text */
  constructor(draft: string) {
    this.prefix = `${STORAGE}/${draft}`;
    this.key = this.newKey();
  }

  /** This tab's comes first. No text is listed twice. */
  leftovers(): Leftover[] {
    const own = unlessRefused(() => read(sessionStorage, this.prefix));
    const others = shared(this.prefix).filter(({ text }, index, all) => {
      return text !== own?.text && index === all.findIndex((other) => other.text === text);
    });
    return [...(own ? [own] : []), ...others].map((unsaved) => ({ ...unsaved, fromThisTab: unsaved === own }));
  }

  /** Returns whether the text would outlast the tab. */
  write(unsaved: Unsaved): boolean {
    const json = JSON.stringify(unsaved);
    store(() => sessionStorage, this.prefix, json);
    return store(() => localStorage, this.key, json);
  }

  /** Takes a leftover as this page's text, which leaves no copy to be found again once the text has moved on. */
  adopt(unsaved: Unsaved): void {
    this.forget(unsaved.text);
    this.write(unsaved);
  }

  /** The page's text is saved. */
  clear(): void {
    unlessRefused(() => localStorage.removeItem(this.key));
    unlessRefused(() => sessionStorage.removeItem(this.prefix));
  }

  /** The page is about to show another text. What it has written stays behind, as a leftover. */
  leave(): void {
    this.key = this.newKey();
  }

  /** The server has this text, whichever page left it. */
  forget(text: string): void {
    forgetUnder(this.prefix, text);
  }

  private newKey(): string {
    return `${this.prefix}/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  }
}

/** What this browser keeps for a teacher, whichever draft it is for. */
export function unsavedTexts(teacher: string): { draft: string; text: string }[] {
  return shared(`${STORAGE}/${teacher}/`).map(({ key, text }) => ({ draft: key.split("/")[2] ?? "", text }));
}

export function forgetText(teacher: string, text: string): void {
  forgetUnder(`${STORAGE}/${teacher}/`, text);
}

function forgetUnder(prefix: string, text: string): void {
  for (const found of shared(prefix)) if (found.text === text) localStorage.removeItem(found.key);
}

function shared(prefix: string): (Unsaved & { key: string })[] {
  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(prefix))
    .flatMap((key) => {
      const unsaved = unlessRefused(() => read(localStorage, key));
      return unsaved ? [{ ...unsaved, key }] : [];
    });
}

function read(storage: Storage, key: string): Unsaved | undefined {
  return JSON.parse(storage.getItem(key) ?? "null") ?? undefined;
}

function store(storage: () => Storage, key: string, json: string): boolean {
  const write = () => {
    storage().setItem(key, json);
    return true;
  };
  return unlessRefused(write) ?? false;
}

/** Storage may be switched off, or full. */
function unlessRefused<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
