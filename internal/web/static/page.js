// @ts-check
// Keeps the page current. The server draws everything; this only fetches the same page again.

import { prepare, startControls } from "./controls.js";
import { patchPage } from "./patch.js";

const REFRESH_MS = 2000;
const TIMEOUT_MS = 5000;
const TYPING_MS = 150;

const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const stale = /** @type {HTMLElement} */ (document.getElementById("stale"));
const paused = /** @type {HTMLElement} */ (document.getElementById("paused"));

let timer = 0;
let inFlight = new AbortController();

/** @param {boolean} answering */
function tell(answering) {
  if (stale.hidden === answering) return;
  stale.hidden = answering;
  stale.textContent = answering ? "" : `Headway is not answering. This is how things stood at ${live.dataset.at}. Still trying.`;
  if (!answering) document.title = "Not answering · Headway";
}

/** @param {number} delay */
function refreshIn(delay) {
  inFlight.abort();
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

async function refresh() {
  const attempt = (inFlight = new AbortController());
  try {
    // Not location.href: fetch refuses an address that holds a user name and password.
    const response = await fetch(location.origin + location.pathname + location.search, {
      signal: AbortSignal.any([attempt.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    });
    // The status says little: a deleted object's page is a 404, and a proxy's login page a 200.
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById("live");
    if (fresh) {
      document.title = page.title;
      prepare(fresh);
      paused.hidden = patchPage(live, fresh);
    }
    tell(fresh !== null);
  } catch {
    if (attempt.signal.aborted) return;
    tell(false);
  }
  refreshIn(REFRESH_MS);
}

startControls(() => refreshIn(TYPING_MS));
prepare(live);

// Browsers slow the timers of a hidden tab, so one that comes back is out of date.
document.addEventListener("visibilitychange", () => document.hidden || refreshIn(0));
refreshIn(REFRESH_MS);
