import { type Job, type Report, readReport } from "./protocol.ts";

/** A frame that has loaded takes a job at once. If it does not, it failed to load or has crashed. */
const ACCEPT_MS = 2_000;
const LOAD_MS = 15_000;

/** The page's end of the frame in which code runs. The frame loads with the step, so that Run then needs no server. */
export class Sandbox {
  readonly frame = document.createElement("iframe");
  private loaded = false;
  /** The run that the frame has not accepted yet. */
  private waiting?: () => void;
  private port?: MessagePort;
  private timers: number[] = [];

  constructor() {
    this.frame.title = "The game’s canvas";
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.addEventListener("load", () => {
      this.loaded = true;
      this.waiting?.();
    });
    this.load();
  }

  run(job: Job, hear: (report: Report) => void): void {
    this.stop();
    this.waiting = () => this.send(job, hear);
    if (this.loaded) this.waiting();
    const giveUp = () => {
      this.stop();
      this.loaded = true;
      hear({
        type: "problem",
        text: "The canvas could not load. Check your connection, and run again.",
        line: 0,
        column: 0,
      });
    };
    this.timers = [window.setTimeout(giveUp, LOAD_MS)];
    if (this.loaded) this.timers.push(window.setTimeout(() => this.load(), ACCEPT_MS));
  }

  stop(): void {
    this.stopWaiting();
    this.hangUp();
  }

  focus(): void {
    this.frame.contentWindow?.focus();
  }

  private load(): void {
    this.loaded = false;
    this.frame.src = new URL("widgets/sandbox.html", document.baseURI).href;
  }

  private send(job: Job, hear: (report: Report) => void): void {
    this.hangUp();
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }) => {
      this.stopWaiting();
      const report = readReport(data);
      if (report) hear(report);
    };
    // A frame without an origin cannot be addressed by one.
    this.frame.contentWindow?.postMessage(job, "*", [port2]);
  }

  private stopWaiting(): void {
    this.waiting = undefined;
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private hangUp(): void {
    if (!this.port) return;
    this.port.onmessage = null;
    this.port.postMessage("stop");
    this.port = undefined;
  }
}
