import type { Build, PlacedPart } from "../stage/protocol.ts";
import type { Run } from "../stage/run.ts";

const MAX_UNDO = 200;

/** The builds that this page has made, for Undo, and for moves that a lost connection has swallowed. */
export class KitHistory {
  private past: Build[] = [];
  private future: Build[] = [];
  /** The last build that this page made. */
  private latest?: Build;
  private wasOffline = false;

  constructor(
    private readonly run: Run,
    private readonly id: string,
  ) {
    run.addEventListener("change", () => this.sendAgainIfLost());
  }

  get build(): Build {
    return (this.run.settings.get(this.id) as Build | undefined) ?? { parts: [] };
  }

  get canUndo(): boolean {
    return this.isOwn && this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.isOwn && this.future.length > 0;
  }

  commit(parts: readonly PlacedPart[]): void {
    this.past = [...(this.isOwn ? this.past : []), this.build].slice(-MAX_UNDO);
    this.future = [];
    this.send({ parts });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  forget(): void {
    this.past = [];
    this.future = [];
  }

  /** False once another page has changed the build, since going back would then undo that page's work too. */
  private get isOwn(): boolean {
    return this.latest !== undefined && same(this.latest, this.build);
  }

  private travel(from: Build[], to: Build[]): void {
    const build = this.isOwn && from.pop();
    if (!build) return;
    to.push(this.build);
    this.send(build);
  }

  private send(build: Build): void {
    this.latest = build;
    this.run.set(this.id, build);
  }

  /** Moves made just before a lost connection was noticed never arrived. The server then comes back with an earlier build. */
  private sendAgainIfLost(): void {
    const { run, latest, build } = this;
    if (run.link === "offline") this.wasOffline = true;
    if (run.link !== "online" || !this.wasOffline || build === latest) return;
    this.wasOffline = false;
    const known = [...this.past, ...this.future].some((earlier) => same(earlier, build));
    if (latest && known && !this.isOwn) this.send(latest);
  }
}

function same(one: Build, other: Build): boolean {
  const text = ({ parts }: Build) =>
    JSON.stringify(parts.map(({ type, points, degrees, radius }) => [type, points, (degrees + 360) % 360, radius]));
  return one === other || text(one) === text(other);
}
