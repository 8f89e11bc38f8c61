// The page's side of the service worker: the ready mark, and when an update may take over.
// It listens to the app, which knows nothing of it.
import { tapAtLaunch } from "../host/bridge.js";

const body = document.body;

const WAS_HOME = "updated on the home screen";
const FIRST_PAUSE_MS = 2000; // before another try at filling the cache; each is twice the last
const LONGEST_PAUSE_MS = 300_000;

let registration = null;
let invited = null; // the new version that has been asked to take over
let outdated = false; // a newer version has taken over, and this page is still the old one

function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

// The home screen is the one place where starting again loses nothing. After a failed start
// or a crash, a new version is the best hope.
function updateIfIdle() {
  if (body.dataset.screen !== "home" && !body.dataset.trouble) return;
  if (outdated) {
    if (!body.dataset.trouble) history.replaceState(WAS_HOME, "");
    location.reload();
  } else if (registration?.waiting && registration.waiting !== invited) {
    invited = registration.waiting;
    invited.postMessage("take over");
  }
}

export async function keepOffline() {
  try {
    await register();
  } catch {
    // Plain HTTP or a private window has no service workers: we play on, without the mark.
  }
}

async function register() {
  const workers = navigator.serviceWorker;
  const script = new URL("sw.js", location.href).href;
  let inCharge = workers.controller?.scriptURL === script;
  let pause = FIRST_PAUSE_MS;
  let retry = null;

  function mark(ready) {
    if (ready) body.dataset.offline = "ready";
    else delete body.dataset.offline;
    if (ready) delete body.dataset.lacking;
    dispatchEvent(new Event("devicechange"));
  }

  async function check() {
    if (!registration.active) return;
    const { clips } = body.dataset;
    // An answer about a language that the family has since left counts for nothing.
    const markIfCurrent = (ready) => clips === body.dataset.clips && mark(ready);
    // The mark goes while a repair is under way, however long that takes.
    if (await ask(registration.active, `verify:${clips}`)) return markIfCurrent(true);
    markIfCurrent(false);
    const repaired = await ask(registration.active, `repair:${clips}`);
    const hasClips = repaired || (await ask(registration.active, `has clips:${clips}`));
    body.dataset.lacking = hasClips ? "" : clips;
    markIfCurrent(repaired);
    tryLater();
  }

  function tryLater() {
    clearTimeout(retry);
    if (body.dataset.offline) return;
    retry = setTimeout(lookAgain, pause);
    pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
  }

  function follow(worker) {
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && inCharge) updateIfIdle();
      if (worker.state === "activated") check();
      if (worker.state === "redundant") tryLater();
    });
  }

  async function look() {
    // A first filling of the cache that failed takes its registration with it.
    registration = await workers.register(script, { updateViaCache: "none" });
    registration.onupdatefound = () => follow(registration.installing);
    follow(registration.installing);
    if (inCharge) updateIfIdle();
    registration.update().catch(() => {}); // as it must, when offline
    await check();
  }

  workers.addEventListener("controllerchange", () => {
    outdated = inCharge;
    inCharge = true;
    updateIfIdle();
  });
  // An installed app is seldom launched afresh: it is put away and brought back.
  const lookAgain = () => document.hidden || look().catch(tryLater);
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  const followLanguage = new MutationObserver(() => {
    mark(false);
    lookAgain();
  });
  followLanguage.observe(body, { attributeFilter: ["data-clips"] });
  await look().catch(tryLater);
  // Asks the browser not to clear our saves and cache when it runs short of room or patience.
  await navigator.storage?.persist?.();
}

export function followApp() {
  // A launch would show the game last played, which the family has only just left.
  if (history.state === WAS_HOME) {
    history.replaceState(null, "");
    tapAtLaunch("go home");
  }
  addEventListener("launched", keepOffline);
  new MutationObserver(updateIfIdle).observe(body, { attributeFilter: ["data-screen"] });
}
