const TIMEOUT_MS = 5_000;
/** Long enough for another tab to be given the cookie that replaces this one. */
const SECOND_LOOK_MS = 1_000;
const STORAGE_KEY = "pinion-member";

let loading = true;

/** False as well if the server cannot be reached. */
export async function signInHasEnded(): Promise<boolean> {
  if (!(await refused())) return false;
  await new Promise((resolve) => setTimeout(resolve, SECOND_LOOK_MS));
  return refused();
}

/**
 * Notes whether the tab shows a member's page, and tells whether it has just been reloaded and no longer does. Vaadin
 * reloads a page whose session has ended, as after a long sleep, and the member would carry on as a new guest unawares.
 */
export function lostInReload(member: boolean): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasMember = loading && navigation?.type === "reload" && sessionStorage.getItem(STORAGE_KEY) === "true";
  loading = false;
  sessionStorage.setItem(STORAGE_KEY, String(member));
  return wasMember && !member;
}

function refused(): Promise<boolean> {
  return fetch(new URL("live/signed-in", document.baseURI), { signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    ({ status }) => status === 401,
    () => false,
  );
}
