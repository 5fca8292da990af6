import type { ReactiveController, ReactiveControllerHost } from "lit";
import { readUnsaved, type Unsaved, writeUnsaved } from "./unsaved.ts";

/** While somebody writes, their text goes to the server this often. */
const SAVE_MS = 2_000;

export interface DraftHost extends ReactiveControllerHost, HTMLElement {
  /** Tells this student's text from all others. */
  readonly name: string;
  /** The draft that the server has, or empty. */
  readonly saved: string;
  /** The number of the last draft that the server has dealt with. */
  readonly acknowledged: number;
  /** The latest that was handed in, where there is such a thing. */
  readonly answer?: string;
}

export interface DraftRules {
  /** The text while there is no draft. */
  original(): string;
  /** What the server should have for a text: empty if it needs no draft, and undefined if it cannot be saved. */
  toSave(text: string): string | undefined;
  /** Whether the original is a rival too, when the draft that a text has grown from is gone, as after a reset. */
  readonly asksIfCleared?: boolean;
}

/**
 * Saves a text as it is typed, by firing `draft` on its host. Only what the server has not yet confirmed is kept in the tab's
 * own storage, so a reload loses nothing, and next to nothing stays behind on a shared computer.
 */
export class Draft implements ReactiveController {
  text = "";
  /** Another page's draft, which this one's text has not grown from. The student must choose between the two. */
  rival = "";
  private unsaved?: Unsaved;
  private begun = false;
  /** How many drafts have been sent. */
  private sent = 0;
  /** There is none around a teacher's preview, of which nothing is kept. */
  private page: Element | null = null;
  private saving = 0;
  private listening?: AbortController;

  constructor(
    private readonly host: DraftHost,
    private readonly rules: DraftRules,
  ) {
    host.addController(this);
  }

  get confirmed(): boolean {
    return !this.unsaved;
  }

  hostConnected(): void {
    this.page = this.host.closest(".student-pages");
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => this.save(), { signal });
    const askToStay = (event: Event) => {
      this.save();
      if (this.unsaved && this.page) event.preventDefault();
    };
    addEventListener("beforeunload", askToStay, { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
    clearTimeout(this.saving);
    this.saving = 0;
    // A teacher may have moved the class in mid-sentence. What outlasts the step passes the last words on.
    this.send(this.page, "last-draft");
  }

  /**
   * Takes in what the server has said.
   *
   * @param handedIn an answer that this page has sent, and that is therefore no rival
   */
  reconcile(handedIn?: string): void {
    const first = !this.begun;
    this.begun = true;
    if (first && this.page) this.unsaved = readUnsaved(this.host.name);
    // While a draft is on its way, what the server says is out of date.
    if (this.host.acknowledged < this.sent) return;
    const { unsaved } = this;
    const { saved, answer = "" } = this.host;
    this.text = unsaved?.text ?? (saved || this.rules.original());
    this.rival = "";
    if (!unsaved || this.rules.toSave(this.text) === saved) {
      this.setUnsaved(undefined);
    } else if ((saved && !unsaved.seen.includes(saved)) || ![unsaved.answer, handedIn].includes(answer)) {
      this.rival = saved || answer;
    } else if (this.rules.asksIfCleared && !unsaved.seen.includes(saved)) {
      this.rival = this.rules.original();
    } else {
      this.setUnsaved({ text: this.text, seen: [saved], answer });
      if (first) this.saveSoon();
    }
  }

  change(text: string): void {
    this.text = text;
    this.setUnsaved({ seen: [this.host.saved], answer: this.host.answer ?? "", ...this.unsaved, text });
    this.saveSoon();
    this.host.requestUpdate();
  }

  /** Ends a rivalry: this text is to replace what the server has. */
  choose(text: string): void {
    this.unsaved = undefined;
    this.rival = "";
    this.change(text);
  }

  /** Sends at once whatever is waiting for the clock. */
  save(): void {
    if (!this.saving) return;
    clearTimeout(this.saving);
    this.saving = 0;
    if (this.send(this.host, "draft")) this.sent++;
  }

  private saveSoon(): void {
    this.saving ||= window.setTimeout(() => this.save(), SAVE_MS);
  }

  private send(through: Element | null, type: string): boolean {
    const { unsaved } = this;
    const text = this.rules.toSave(this.text);
    if (!unsaved || this.rival || text === undefined) return false;
    const detail = { name: this.host.name, text, seen: unsaved.seen, number: this.sent + 1 };
    through?.dispatchEvent(new CustomEvent(type, { detail }));
    this.setUnsaved({ ...unsaved, seen: [unsaved.seen[0] ?? "", text] });
    return true;
  }

  private setUnsaved(unsaved: Unsaved | undefined): void {
    this.unsaved = unsaved;
    try {
      if (this.page) writeUnsaved(this.host.name, unsaved);
    } catch {
      // The storage is full. The text is still in the page, which asks before it is left.
    }
  }
}
