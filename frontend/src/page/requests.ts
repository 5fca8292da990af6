// Vaadin sends one request at a time, and repeats one that fails; the server does not act twice on it. But there is no
// time limit, so a request that went into a dead connection would hold up the page for good. Vaadin offers no hook, so
// its requests are caught as they are opened.

const FIRST_LIMIT_MS = 10_000;
const QUICK_LIMIT_MS = 4_000;
/** As many as a browser keeps open to one server. */
const CONNECTIONS = 6;

const unanswered = new Set<XMLHttpRequest>();
/** It doubles until a request is answered, because some rightly take long. */
let patientLimit = FIRST_LIMIT_MS;
let quickTries = 0;

XMLHttpRequest.prototype.open = new Proxy(XMLHttpRequest.prototype.open, {
  apply(open, request: XMLHttpRequest, parameters: unknown[]) {
    Reflect.apply(open, request, parameters);
    if (String(parameters[1]).includes("v-r=uidl")) watch(request);
  },
});

function watch(request: XMLHttpRequest): void {
  const opened = performance.now();
  const allowMoreTime = () => {
    request.timeout = performance.now() - opened + (quickTries > 0 ? QUICK_LIMIT_MS : patientLimit);
  };
  unanswered.add(request);
  allowMoreTime();
  request.upload.addEventListener("progress", allowMoreTime);
  request.addEventListener("loadend", () => unanswered.delete(request));
  request.addEventListener("load", () => {
    patientLimit = FIRST_LIMIT_MS;
    quickTries = 0;
  });
  request.addEventListener("timeout", () => {
    if (quickTries > 0) quickTries--;
    else patientLimit *= 2;
  });
}

export function awaitingAnswer(): boolean {
  return unanswered.size > 0;
}

/** One connection has died, so each of the others may have to be tried in turn. */
export function limitWaiting(): void {
  quickTries = CONNECTIONS;
  for (const request of unanswered) request.timeout = QUICK_LIMIT_MS;
}
