import { LitElement, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Connection } from "../stage/connection.ts";
import { forgetUnsavedOfOthers } from "../writing/unsaved.ts";
import { type ClassPause, followPause } from "./pause.ts";
import { awaitingAnswer, limitWaiting } from "./requests.ts";
import { lostInReload, signInHasEnded } from "./sign-in.ts";
import { reportUse } from "./use.ts";

type Incoming = { type: "refresh" | "pong" } | ({ type: "class-pause" } & ClassPause);

/** Keeps a page in step with its account. It fires `refresh` when the page may be out of date, and leaves when signed out. */
@customElement("pinion-connection")
export class PageConnection extends LitElement {
  /** The id of the account that the page was built for, or empty. */
  @property() account = "";
  @property({ type: Boolean }) member = false;
  /** The address of the sign-in page that leads back here. */
  @property({ attribute: "sign-in" }) signIn = "";
  private readonly otherTabs = new BroadcastChannel("pinion-account");
  private watching?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watching?.abort();
    this.watching = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    if (!this.isConnected || !this.signIn) return;
    if (changed.has("account")) this.otherTabs.postMessage(this.account);
    if (changed.has("account") && this.member) forgetUnsavedOfOthers(this.account);
    if (lostInReload(this.member) && this.account) this.askToSignIn();
    else if (this.account) this.watching ??= this.watch();
  }

  private watch(): AbortController {
    const watching = new AbortController();
    const { signal } = watching;
    const connection = new Connection<Incoming>("live/page", {
      received: (message) => {
        if (!("type" in message)) return;
        if (message.type === "refresh") this.dispatchEvent(new Event("refresh"));
        if (message.type === "class-pause") followPause(message);
      },
      lost: (silently) => {
        if (silently) limitWaiting();
        void this.leaveIfSignedOut();
      },
    });
    signal.addEventListener("abort", () => connection.close());
    reportUse(signal, () => void this.leaveIfSignedOut());
    // Once the browser has passed to someone else, an open socket would go on saving work to the former account.
    this.otherTabs.addEventListener("message", ({ data }) => data !== this.account && location.reload(), { signal });
    return watching;
  }

  private async leaveIfSignedOut(): Promise<void> {
    // An answer that is still on its way may bring a new cookie, as after a change of password.
    if ((await signInHasEnded()) && !awaitingAnswer() && this.isConnected) this.askToSignIn();
  }

  /** What the account was shown goes at once, however long the next page takes. */
  private askToSignIn(): void {
    this.parentElement?.remove();
    location.replace(new URL(this.signIn, document.baseURI));
  }
}
