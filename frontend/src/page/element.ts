import { LitElement } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Connection } from "../stage/connection.ts";
import { awaitingAnswer, limitWaiting } from "./requests.ts";
import { lostInReload, signInHasEnded } from "./sign-in.ts";

type Incoming = { type: "refresh" | "pong" };

/** The socket of the page as a whole. It fires `refresh` when the page may be out of date, and leaves when signed out. */
@customElement("pinion-connection")
export class PageConnection extends LitElement {
  @property() account: "none" | "guest" | "member" = "none";
  /** The address of the sign-in page that leads back here. */
  @property({ attribute: "sign-in" }) signIn = "";
  private connection?: Connection<Incoming>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.close();
    this.connection = undefined;
  }

  protected override updated(): void {
    if (!this.isConnected || !this.signIn) return;
    if (lostInReload(this.account === "member") && this.account === "guest") this.askToSignIn();
    else if (this.account !== "none") this.connection ??= this.connect();
  }

  private connect(): Connection<Incoming> {
    return new Connection<Incoming>("live/page", {
      received: (message) => {
        if ("type" in message && message.type === "refresh") this.dispatchEvent(new Event("refresh"));
      },
      lost: async (silently) => {
        if (silently) limitWaiting();
        // An answer that is still on its way may bring a new cookie, as after a change of password.
        if ((await signInHasEnded()) && !awaitingAnswer() && this.isConnected) this.askToSignIn();
      },
    });
  }

  /** What the account was shown goes at once, however long the next page takes. */
  private askToSignIn(): void {
    this.parentElement?.remove();
    location.replace(new URL(this.signIn, document.baseURI));
  }
}
