import { html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Connection } from "../stage/connection.ts";
import { onRestyle } from "../stage/view.ts";
import type { Incoming, Member, TileFrame, TileScene } from "./protocol.ts";
import "./tile.ts";

/** Small pictures of a class's simulations. It holds its socket only while its tab can be seen. */
@customElement("pinion-wall")
export class Wall extends LitElement {
  @property({ attribute: "class-id" }) classId = "";
  @state() private members?: readonly Member[];
  @state() private problem = "";
  private readonly screens = new Map<number, TileScene>();
  private readonly glimpses = new Map<number, TileFrame>();
  private connection?: Connection<Incoming>;
  private listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    const { signal } = this.listening;
    const repaint = () => {
      for (const tile of this.querySelectorAll<LitElement>("pinion-tile")) tile.requestUpdate();
    };
    onRestyle(repaint, signal);
    addEventListener("resize", repaint, { signal });
    document.addEventListener("visibilitychange", () => this.connect(), { signal });
    void this.updateComplete.then(() => this.connect());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.connection?.close();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render() {
    const members = this.members ?? [];
    const present = members.filter((member) => member.present);
    const absent = members.filter((member) => !member.present).map(({ name }) => name);
    const tile = ({ id, name }: Member) =>
      html`<pinion-tile name=${name} .screen=${this.screens.get(id)} .tileFrame=${this.glimpses.get(id)}></pinion-tile>`;
    return html`
      <p class=${this.problem ? "dash-alert" : "note"} role="status">${this.problem || this.summary(present.length)}</p>
      <div class="wall-tiles">${repeat(present, ({ id }) => id, tile)}</div>
      ${this.members && !present.length ? empty(members.length) : nothing}
      ${present.length && absent.length ? html`<p class="note">No simulation open: ${absent.join(", ")}.</p>` : nothing}
    `;
  }

  private summary(present: number): string {
    if (!this.members) return "Connecting…";
    const count = `${present} of ${this.members.length} ${present === 1 ? "has" : "have"} a simulation open.`;
    return `${this.members.length ? count : ""} Students are told that you may watch.`;
  }

  private connect(): void {
    this.connection?.close();
    if (document.hidden || !this.isConnected) return;
    this.connection = new Connection<Incoming>(`live/wall/${this.classId}`, {
      opened: () => {
        this.screens.clear();
        this.glimpses.clear();
      },
      received: (message) => message instanceof ArrayBuffer || this.receive(message),
      lost: () => this.showProblem("Connection lost. Reconnecting…"),
    });
  }

  private receive(message: Incoming): void {
    switch (message.type) {
      case "members":
        this.members = message.members;
        this.problem = "";
        break;
      case "tile-scene":
        this.screens.set(message.student, message);
        break;
      case "tile-frame":
        this.glimpses.set(message.student, message);
        break;
      case "closed":
        this.showProblem(message.message);
        this.connection?.close();
        break;
    }
    this.requestUpdate();
  }

  /** The pictures go, because one that has stopped would pass for a student who has. */
  private showProblem(problem: string): void {
    this.problem = problem;
    this.members = undefined;
  }
}

function empty(members: number) {
  const [title, advice] = members
    ? ["Nobody has a simulation open", "Each student appears here as soon as they open a step that has one."]
    : ["This class has no students yet", "Show them the join code on the People tab, or import a roster there."];
  return html`<div class="wall-empty"><h2>${title}</h2><p class="note">${advice}</p></div>`;
}
