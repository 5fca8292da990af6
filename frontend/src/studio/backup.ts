export interface Unsaved {
  text: string;
  /** The saved version that the text was made from. */
  version: number;
}

/** Keeps typing in the browser until the server has it, so that it outlasts a closed tab or a lost connection. */
export class Backup {
  private readonly key: string;

  constructor(draft: string) {
    this.key = `pinion-draft/${draft}`;
  }

  read(): Unsaved | undefined {
    return unlessRefused(() => JSON.parse(localStorage.getItem(this.key) ?? "null") ?? undefined);
  }

  /** Returns whether the browser took it. */
  write(unsaved: Unsaved): boolean {
    const write = () => {
      localStorage.setItem(this.key, JSON.stringify(unsaved));
      return true;
    };
    return unlessRefused(write) ?? false;
  }

  /** Leaves any other text alone: it is another tab's. */
  release(text: string): void {
    if (this.read()?.text === text) localStorage.removeItem(this.key);
  }
}

/** Storage may be switched off, or full. */
function unlessRefused<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
