/**
 * Keeps the page and the address bar together. Vaadin's router can lose a Back or Forward that comes while it is still
 * changing pages, and then goes on showing one page under another's address. The layout's `data-address` says which page
 * the server drew; if the two stay apart after the history has moved, the address is loaded afresh.
 */

/** They differ for a moment in every navigation, but never while it waits for the network. */
const PATIENCE_MS = 400;

let timer: number | undefined;
let routerFailed = false;

function apart(): boolean {
  const drawn = document.querySelector<HTMLElement>(".site")?.dataset.address;
  return (
    drawn !== undefined && comparable(new URL(`./${drawn}`, document.baseURI)) !== comparable(new URL(location.href))
  );
}

function lost(): boolean {
  return routerFailed || apart();
}

/** The server may encode an address in another way, or put its parameters in another order. */
function comparable({ pathname, searchParams }: URL): string {
  searchParams.append("", decodeURIComponent(pathname).replace(/\/+$/, ""));
  searchParams.sort();
  return searchParams.toString();
}

/** It looks twice, so that a busy browser gets to finish what it had queued. */
function check(): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    if (lost()) timer = window.setTimeout(() => lost() && location.reload(), PATIENCE_MS);
  }, PATIENCE_MS);
}

const redrawn = new MutationObserver(check);

addEventListener("popstate", () => {
  redrawn.observe(document.body, { subtree: true, attributeFilter: ["data-address"] });
  check();
});

// The same race can end with the router throwing in the middle of a navigation. It may still be stepping through
// the history then, and a reload at once would load the address that it was passing.
addEventListener("unhandledrejection", (event) => {
  if (!String(event.reason).includes("Invalid blocker state transition")) return;
  event.preventDefault();
  routerFailed = true;
  check();
});
