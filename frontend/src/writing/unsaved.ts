const PREFIX = "pinion-writing ";

/** Text that the server has not confirmed. */
export interface Unsaved {
  readonly text: string;
  /** The drafts that it has grown from, and so may replace: the last that was confirmed, and the last that was sent. */
  readonly seen: readonly string[];
  /** What had been handed in when it was written, or empty. */
  readonly answer: string;
}

/** A name begins with its account's id and a slash. The tab's own storage outlasts a reload, and goes with the tab. */
export function readUnsaved(name: string): Unsaved | undefined {
  return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
}

export function writeUnsaved(name: string, unsaved: Unsaved | undefined): void {
  if (unsaved) sessionStorage.setItem(PREFIX + name, JSON.stringify(unsaved));
  else sessionStorage.removeItem(PREFIX + name);
}

/** For when a shared computer has passed to somebody else. */
export function forgetUnsavedOfOthers(account: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX) && !key.startsWith(`${PREFIX}${account}/`)) sessionStorage.removeItem(key);
  }
}
