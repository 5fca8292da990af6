// Vaadin sends one request at a time, and repeats one that fails. But it has no time limit, so a request that went into
// a dead connection would hold up the page for good. It offers no hook, so its requests are caught as they are opened.

const TIMEOUT_MS = 4_000;

const unanswered = new Set<XMLHttpRequest>();
/** None while the network is sound, because some requests rightly take long. */
let timeout = 0;

XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
  apply(open, request: XMLHttpRequest, parameters: unknown[]) {
    Reflect.apply(open, request, parameters);
    if (String(parameters[1]).includes("v-r=uidl")) watch(request);
  },
});

function watch(request: XMLHttpRequest): void {
  unanswered.add(request);
  request.timeout = timeout;
  request.addEventListener("loadend", () => unanswered.delete(request));
  request.addEventListener("load", () => {
    timeout = 0;
  });
}

export function awaitingAnswer(): boolean {
  return unanswered.size > 0;
}

/** Until one is answered, a request fails if it takes long. The server does not act twice on a repeated one. */
export function limitWaiting(): void {
  timeout = TIMEOUT_MS;
  for (const request of unanswered) request.timeout = timeout;
}
