import { Backup, type Unsaved } from "./backup.ts";

/** An answer later than this means that the connection is down. */
const PATIENCE_MS = 5_000;

export interface SaveStatus {
  state: "saved" | "saving" | "unsaved";
  words: string;
}

export interface Edit {
  edit: number;
  replacements: number;
  text: string;
  /** The version that a text from the backup was made from. */
  resumed?: number;
}

interface Page {
  send(edit: Edit): void;
  /** Asks the server to put a text into the history, and tells whether it did. */
  keep(text: string): Promise<boolean>;
  show(status: SaveStatus): void;
}

/** Gets each text to the server, as the draft or else into its history. Until then the text is in the browser's backup. */
export class Autosave {
  status: SaveStatus = { state: "saved", words: "Saved" };
  private readonly backup: Backup;
  /** Counts changes. The server quotes the count, so that an answer about an older text can be told. */
  private edit = 0;
  private sent = 0;
  /** Counts the server's replacements of the text, so that it can tell an edit that crossed one on the way. */
  private replacements = 0;
  /** While the server works on one text, later ones wait here, so that only the latest of them is read. */
  private unanswered = false;
  private backedUp = true;
  private overdue = 0;

  constructor(
    draft: string,
    private current: Unsaved,
    private readonly page: Page,
  ) {
    this.backup = new Backup(draft);
  }

  get upToDate(): boolean {
    return this.sent === this.edit;
  }

  /** Whether closing the page now would lose text. */
  get atRisk(): boolean {
    return this.status.state !== "saved" && !this.backedUp;
  }

  /**
   * Returns the text to begin with: this tab's unsaved one, else one that follows on from the saved text, else that.
   * Any other that the browser holds goes into the history.
   */
  resume(): string {
    const saved = this.current;
    const leftovers = this.backup.leftovers().filter(({ text }) => text !== saved.text);
    const resumed = leftovers.find(({ fromThisTab, version }) => fromThisTab || version === saved.version);
    this.backup.forget(saved.text);
    this.backup.clear();
    if (resumed) {
      this.current = { text: resumed.text, version: resumed.version };
      this.backup.adopt(this.current);
      this.changed(resumed.text);
      this.flush({ resumed: resumed.version });
    }
    for (const leftover of leftovers) if (leftover !== resumed) void this.keep(leftover.text);
    return this.current.text;
  }

  changed(text: string): void {
    this.edit++;
    this.current = { ...this.current, text };
    this.backedUp = this.backup.write(this.current);
    if (this.status.state !== "unsaved") this.settle("saving", "Saving…");
    this.stop();
    this.overdue = setTimeout(() => {
      this.notSaved(
        this.backedUp ? "Your text is kept in this browser until the server answers." : "Keep this page open.",
      );
      this.flush();
    }, PATIENCE_MS);
  }

  sendWhenFree(): void {
    if (!this.unanswered) this.flush();
  }

  flush(more: Pick<Edit, "resumed"> = {}): void {
    if (this.upToDate) return;
    this.sent = this.edit;
    this.unanswered = true;
    this.page.send({ edit: this.edit, replacements: this.replacements, text: this.current.text, ...more });
  }

  /** Returns whether the answer is about the text as it is now. */
  answered(edit: number): boolean {
    this.unanswered = edit < this.sent;
    return edit === this.edit;
  }

  saved(edit: number, version: number): void {
    this.current = { ...this.current, version };
    if (edit === this.edit) {
      this.backup.clear();
      this.settle("saved", "Saved");
    } else {
      this.backup.write(this.current);
    }
  }

  notSaved(reason: string): void {
    this.settle("unsaved", `Not saved. ${reason}`);
  }

  /** The server has set aside the text as of this edit. Whatever was typed while it did so must follow. */
  replaced(edit: number, saved: Unsaved): void {
    if (edit !== this.edit) {
      this.backup.leave();
      void this.keep(this.current.text);
    }
    this.replacements++;
    this.edit = this.sent = edit;
    this.current = saved;
    this.saved(edit, saved.version);
  }

  stop(): void {
    clearTimeout(this.overdue);
  }

  private async keep(text: string): Promise<void> {
    if (await this.page.keep(text)) this.backup.forget(text);
  }

  private settle(state: SaveStatus["state"], words: string): void {
    this.stop();
    this.status = { state, words };
    this.page.show(this.status);
  }
}
