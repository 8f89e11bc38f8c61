// Now and then a face blinks or an animal fidgets; the styles say how. Animations that waited for
// their turn would each hold a layer, and keep the browser drawing frames.
import { app } from "./page.js";

const EVERY_MS = 400;
const AFTER_TOUCH_MS = 600; // the answer to a touch has the stage, and the processor, to itself
const FIDGETS = [
  { who: ".lids", mark: "data-blinking", ms: 140, eachEveryMs: 4500 },
  { who: ".at-home > .animal-body", mark: "data-idling", ms: 1400, eachEveryMs: 19_000 },
  { who: ".door, .to-journey", mark: "data-beckoning", ms: 1600, eachEveryMs: 4000 },
  { who: ".swimming > .nothing", mark: "data-paddling", ms: 6000, eachEveryMs: 1500 },
];
// These all move for as long as they wait for a tap. Each would add to the cost of drawing a move.
const WAITING = ".target, .active, .live, .rocking, .waving, .wished-for";

function markWaiting(waiting) {
  for (const each of app.querySelectorAll(waiting ? WAITING : "[data-waiting]")) {
    each.toggleAttribute("data-waiting", waiting);
  }
}

function fidget({ who, mark, ms, eachEveryMs }) {
  const all = app.querySelectorAll(who);
  // In a crowd this is always somebody, but never more than one.
  const picked = all[Math.floor(Math.random() * Math.max(all.length, eachEveryMs / EVERY_MS))];
  if (!picked || picked.hasAttribute(mark)) return;
  picked.setAttribute(mark, "");
  const slowness = picked.closest(".manner-owl") ? 3.5 : 1;
  setTimeout(() => picked.removeAttribute(mark), ms * slowness);
}

export function keepFidgeting() {
  let touched = 0;
  const holdStill = ({ timeStamp }) => {
    touched = timeStamp;
    markWaiting(false);
  };
  addEventListener("pointerdown", holdStill);
  setInterval(() => {
    const resting = document.hidden || document.body.matches(".calm, [data-still]");
    if (resting || performance.now() - touched < AFTER_TOUCH_MS) return;
    markWaiting(true);
    FIDGETS.forEach(fidget);
  }, EVERY_MS);
}
