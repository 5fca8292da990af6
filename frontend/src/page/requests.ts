// Vaadin sends one request at a time, and repeats one that fails; the server does not act twice on it. But there is no
// time limit, so a request that went into a dead connection would hold up the page for good. Vaadin offers no hook, so
// its requests are caught as they are opened.

const USUAL_LIMIT_MS = 10_000;
/** Once one connection has died, each of the browser's others may have to be tried in turn. */
const SHORT_LIMIT_MS = 4_000;

const unanswered = new Set<XMLHttpRequest>();
let limit = USUAL_LIMIT_MS;

XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
  apply(open, request: XMLHttpRequest, parameters: unknown[]) {
    Reflect.apply(open, request, parameters);
    if (String(parameters[1]).includes("v-r=uidl")) watch(request);
  },
});

function watch(request: XMLHttpRequest): void {
  const opened = performance.now();
  unanswered.add(request);
  request.timeout = limit;
  request.upload.addEventListener("progress", () => {
    request.timeout = performance.now() - opened + limit;
  });
  request.addEventListener("loadend", () => unanswered.delete(request));
  request.addEventListener("load", () => {
    limit = USUAL_LIMIT_MS;
  });
  request.addEventListener("timeout", () => {
    // Some requests rightly take long.
    if (limit > SHORT_LIMIT_MS) limit *= 2;
  });
}

export function awaitingAnswer(): boolean {
  return unanswered.size > 0;
}

/** Until one is answered, requests are given up sooner. */
export function limitWaiting(): void {
  limit = SHORT_LIMIT_MS;
  for (const request of unanswered) request.timeout = limit;
}
