// What Python knows as Device, and the few things that the tablet itself does for us.

import { app } from "../drawing/page.js";
import { voices } from "../sound/device-voice.js";
import { folder, storagePrefix, version } from "../starting/release.js";
import { send } from "./bridge.js";

const FULL = 0.93; // of the screen: the status bar may have the rest
const LISTING_MS = 2500; // a browser with no voices never says so

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const forced = matchMedia("(forced-colors: active)");
let offer = null; // the browser's offer to install us
let told = "";
let voicesKnown = false;

export const installed = () =>
  navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

// Only Safari has `standalone`; on a Mac it has no touch.
const isSafari = () => "standalone" in navigator;
const isAnIpad = () => isSafari() && navigator.maxTouchPoints > 1;

function wayToInstall() {
  if (offer) return "button";
  return isAnIpad() && !installed() ? "ipad" : "";
}

export function device() {
  told = JSON.stringify({
    width: app.clientWidth,
    height: app.clientHeight,
    languages: navigator.languages,
    calm: calm.matches,
    offline: document.body.dataset.offline === "ready",
    lacking_clips: document.body.dataset.lacking ?? "",
    secure: isSecureContext,
    install: wayToInstall(),
    safari: isSafari(),
    address: folder.href,
    version,
    hidden: document.hidden,
    contrast: forced.matches,
    voices: voices(),
    voices_known: voicesKnown,
  });
  return told;
}

function notice() {
  const before = told;
  if (device() !== before) send("notice", told);
}

function setOffer(event) {
  offer = event;
  notice();
}

export function install() {
  offer?.prompt();
  setOffer(null); // an offer works only once
}

// iPadOS draws a window's own buttons over its top left corner, and no safe area says so.
function keepClearOfWindowButtons() {
  const windowed =
    installed() && isAnIpad() && innerWidth * innerHeight < FULL * screen.width * screen.height;
  document.body.toggleAttribute("data-windowed", windowed);
}

export function watchDevice() {
  new ResizeObserver(notice).observe(app);
  keepClearOfWindowButtons();
  addEventListener("resize", keepClearOfWindowButtons);
  calm.addEventListener("change", notice);
  forced.addEventListener("change", notice);
  window.speechSynthesis?.addEventListener("voiceschanged", notice);
  addEventListener("launched", () =>
    setTimeout(() => {
      voicesKnown = true;
      notice();
    }, LISTING_MS),
  );
  addEventListener("languagechange", notice);
  addEventListener("devicechange", notice);
  addEventListener("appinstalled", () => setOffer(null));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // no banner over a child's game
    setOffer(event);
  });
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(storagePrefix)) send("refresh");
  });
  // A page brought back by the Back button has heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && send("refresh"));
  document.addEventListener("visibilitychange", notice);
}
