import type { Outgoing } from "./protocol.ts";

export interface Listener<Incoming> {
  opened?(): void;
  received(message: Incoming | ArrayBuffer): void;
  /** `silently` if nothing closed the socket, and it only stopped answering. */
  lost(silently: boolean): void;
}

const PING_MS = 5_000;
const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 4_000;
/** The least time between two messages about one thing. It keeps a drag well under the server's limit. */
const STREAM_MS = 30;

/** A socket that notices when it is dead, and keeps trying to come back. */
export class Connection<Incoming> {
  /** How many requests the present socket has carried, `open` and `ping` aside. */
  requests = 0;
  private socket?: WebSocket;
  private retryMs = FIRST_RETRY_MS;
  private retry = 0;
  private heard = true;
  private readonly pulse = setInterval(() => this.checkPulse(), PING_MS);
  private readonly waiting = new Map<string, Outgoing>();
  private flushing = 0;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Incoming>,
  ) {
    const { signal } = this.lifetime;
    addEventListener("online", () => this.connect(), { signal });
    this.connect();
  }

  /** Dropped while offline: a late input would act on a moment that the student never saw. */
  send(message: Outgoing): void {
    this.flush();
    this.write(message);
  }

  /** For a quick series of which only the latest matters. The first goes at once. */
  stream(subject: string, message: Outgoing): void {
    this.waiting.set(subject, message);
    if (!this.flushing) this.flushSoon();
  }

  close(): void {
    this.send({ type: "leave" });
    this.lifetime.abort();
    clearInterval(this.pulse);
    clearTimeout(this.retry);
    this.discard();
  }

  private flushSoon(): void {
    this.flushing = this.waiting.size ? setTimeout(() => this.flushSoon(), STREAM_MS) : 0;
    this.flush();
  }

  private flush(): void {
    for (const message of this.waiting.values()) this.write(message);
    this.waiting.clear();
  }

  private write(message: Outgoing): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (message.type !== "ping") this.requests = message.type === "open" ? 0 : this.requests + 1;
  }

  private connect(): void {
    if (this.socket) return;
    clearTimeout(this.retry);
    const socket = new WebSocket(new URL(this.path, document.baseURI).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened?.();
    socket.onclose = () => this.reconnect(false);
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.heard = true;
      this.retryMs = FIRST_RETRY_MS;
      this.listener.received(typeof data === "string" ? (JSON.parse(data) as Incoming) : data);
    };
    this.socket = socket;
    this.heard = true;
  }

  private reconnect(silently: boolean): void {
    this.discard();
    // The jitter keeps a whole class from returning in the same instant.
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.75 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, MAX_RETRY_MS);
    this.listener.lost(silently);
  }

  private discard(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private checkPulse(): void {
    if (!this.socket) return;
    if (this.heard) {
      this.heard = false;
      this.write({ type: "ping" });
    } else {
      this.reconnect(true);
    }
  }
}
