const REPORT_EVERY_MS = 60_000;
const SIGNS_OF_USE = ["pointerdown", "keydown", "wheel"];

/** Tells the server while somebody is at the page, since a sign-in ends without use. */
export function reportUse(signal: AbortSignal, refused: () => void): void {
  let reportedAt = Date.now();
  const report = async () => {
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    // Offline, the next report tries again.
    const answer = await fetch(new URL("in-use", document.baseURI)).catch(() => undefined);
    if (answer?.status === 401) refused();
  };
  for (const type of SIGNS_OF_USE) addEventListener(type, report, { capture: true, passive: true, signal });
}
