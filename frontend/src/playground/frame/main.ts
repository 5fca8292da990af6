// The script of the sandboxed frame, which has no origin and no network. A student's code never runs here, but in a worker:
// that has no document to navigate, and can be ended from outside.
import { HEIGHT, WIDTH } from "../game/globals.ts";
import { type Job, MAX_CHECKS, type Report, readReport } from "../protocol.ts";
import workerScript from "../worker/main.ts?script";
import { forwardInput } from "./input.ts";
import { PATIENCE_SECONDS, Watchdog } from "./watchdog.ts";

const workerUrl = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
let running: AbortController | undefined;

addEventListener("message", ({ source, data, ports: [page] }: MessageEvent<Job>) => {
  if (source !== parent || origin !== "null" || !page) return;
  running?.abort();
  running = new AbortController();
  run(data, page, running);
});
addEventListener("focus", () => document.body.classList.add("focused"));
addEventListener("blur", () => document.body.classList.remove("focused"));

/** Any message from the page stops the run. */
function run(job: Job, page: MessagePort, running: AbortController): void {
  const { signal } = running;
  const tell = (report: Report) => page.postMessage(report);
  const fail = (text: string) => {
    tell({ type: "problem", text, line: 0, column: 0 });
    running.abort();
  };
  tell({ type: "accepted" });
  page.onmessage = () => running.abort();

  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  document.body.replaceChildren(canvas);
  const surface = canvas.transferControlToOffscreen();
  const worker = new Worker(workerUrl);
  const { port1: port, port2 } = new MessageChannel();
  worker.onerror = () => fail("This browser could not run the code.");
  worker.postMessage({ job, surface }, [surface, port2]);
  signal.addEventListener("abort", () => {
    port.onmessage = null;
    port.close();
    worker.terminate();
  });

  /** The name of the check that is running. */
  let checking = "";
  let checks = 0;
  const giveUp = () =>
    fail(
      `Stopped: ${checking ? `the check “${checking}”` : "the code"} ran for ${PATIENCE_SECONDS} seconds without a break. ` +
        "Look for a loop that never ends.",
    );
  const watchdog = new Watchdog(() => port.postMessage("ping"), giveUp, signal);
  port.onmessage = ({ data }) => {
    if (watchdog.isFlooded()) return fail("Stopped: the code sent too many messages.");
    const report = readReport(data);
    switch (report?.type) {
      case "pong":
        watchdog.answered();
        canvas.style.background = report.text;
        return;
      case "background":
        canvas.style.background = report.text;
        return;
      case "debugging":
        watchdog.debugging = report.on;
        return;
      case "checking":
        checking = report.text;
        if (++checks <= MAX_CHECKS) watchdog.answered();
        return;
      case "check":
        checking = "";
        return tell(report);
      case "log":
      case "ran":
      case "checked":
        return tell(report);
      case "problem":
        tell(report);
        return running.abort();
    }
  };
  forwardInput(
    canvas,
    (input) => port.postMessage(input),
    () => tell({ type: "rerun" }),
    signal,
  );
}
