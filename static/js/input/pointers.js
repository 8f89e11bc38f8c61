// Fingers and the mouse. No click fires while a wrist rests on the screen, so a control reacts
// to the press and acts on the release. Clicks are left to keyboards and screen readers.

import { app } from "../drawing/page.js";
import { send } from "../host/bridge.js";
import { unlock } from "../sound/audio.js";
import { actionOf, choose, controlAt, isLive, NATIVE } from "./controls.js";
import { carry, drop, grab, isAnothers } from "./dragging.js";
import { touchIsSwitch } from "./scanning.js";
import { swiped } from "./swiping.js";

const SLIDE_PX = 64; // a finger may leave its control by this much
const ECHO_MS = 700; // the browser's own click follows a release within this time
const REST_MS = 1000; // any longer on nothing is a resting hand

const presses = new Map(); // by pointer
let released = Number.NEGATIVE_INFINITY;

function press(event) {
  released = Number.NEGATIVE_INFINITY;
  // VoiceOver sends a pointer of under a pixel to the wrong place, and then a proper click.
  if (event.button !== 0 || (event.width < 1 && event.height < 1)) return;
  const control = controlAt(event.target);
  if (!control && event.target.closest(NATIVE)) return;
  const [since, grip] = [event.timeStamp, grab(event)];
  if (isAnothers(grip)) return;
  // Measured now, while the page is laid out. At the release it would be laid out once more.
  const [box, corner] = [control?.getBoundingClientRect(), cornerOfApp()];
  control?.classList.add("pressed");
  // A piece on the table is no control, but it may answer a touch.
  const action = control ? actionOf(control) : event.target.closest("[data-poke]")?.dataset.poke;
  presses.set(event.pointerId, { control, box, corner, action, since, grip, from: event });
}

function move(event) {
  const { grip } = presses.get(event.pointerId) ?? {};
  if (grip) carry(grip, event);
  // Any other finger that was on a piece as it was carried off has lost it.
  for (const [id, other] of presses) if (isAnothers(other.grip)) lift({ pointerId: id });
}

function lift(event) {
  const ended = presses.get(event.pointerId);
  presses.delete(event.pointerId);
  ended?.control?.classList.remove("pressed");
  return ended && { ...ended, dropped: drop(ended.grip) };
}

function release(event) {
  unlock(); // only a release may start sound, and a locked iPad needs it again
  const ended = lift(event);
  if (!ended) return;
  released = event.timeStamp;
  const { control, box, corner, action, since, resting, dropped } = ended;
  const spot = inApp([event.clientX, event.clientY], corner);
  if (dropped?.piece.matches("[data-loose]")) {
    if (isLive(dropped.piece)) send("drop", dropped.piece.dataset.loose, ...inApp(dropped.middle));
    return;
  }
  if (resting && !dropped?.target) return;
  // Whatever lay on the screen all through this tap is a hand, and means nothing when it lifts.
  for (const other of presses.values()) other.resting ||= other.since < since;
  if (touchIsSwitch(control, action !== undefined, spot)) return;
  if (dropped?.target) {
    choose(dropped.target, spot);
  } else if (!control) {
    if (event.timeStamp - since >= REST_MS || isReading(event.target)) return;
    const turner = swiped(ended.from, event);
    if (turner) choose(turner, spot);
    else if (action) send("poke", action, ...spot);
    else choose(null, spot);
  } else if (isLive(control) && actionOf(control) === action && isNear(box, event)) {
    choose(control, spot);
  }
}

// Python measures from the corner of #app, which keeps clear of a notch.
const cornerOfApp = () => [app.offsetLeft, app.offsetTop];
const inApp = ([x, y], [left, top] = cornerOfApp()) => [x - left, y - top];

// A message is there to be read and copied, and so is whatever has been selected.
const isReading = (target) =>
  target.closest?.("[data-text] [role='status']") || !getSelection().isCollapsed;

function isNear({ left, right, top, bottom }, { clientX: x, clientY: y }) {
  return Math.max(left - x, x - right, top - y, y - bottom) <= SLIDE_PX;
}

// By now another screen may lie under the finger, so the echo must not work a field or a link.
const isEcho = (event) => event.detail > 0 && event.timeStamp - released < ECHO_MS;

function click(event) {
  if (isEcho(event)) return event.preventDefault();
  const control = controlAt(event.target);
  if (!control) return;
  unlock();
  choose(control);
}

function unlessText(event) {
  if (!event.target.closest?.("[data-text]")) event.preventDefault();
}

// Left alone, the browser follows a touch with mouse events and a click, and lays the page out
// for each before it shows the move. Other controls may lie in a list that scrolls.
function claim(event) {
  if (presses.size > 0 && event.target.closest("[data-target], [data-loose]"))
    event.preventDefault();
}

// A redraw may have rewritten the class of a control that is being held.
export function keepPressed() {
  for (const { control, action } of presses.values()) {
    control?.classList.toggle("pressed", actionOf(control) === action);
  }
}

export function listenToPointers() {
  app.addEventListener("pointerdown", press);
  app.addEventListener("touchstart", claim, { passive: false });
  addEventListener("pointermove", move);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", lift);
  app.addEventListener("mousedown", (event) => isEcho(event) && event.preventDefault());
  app.addEventListener("click", click);
  app.addEventListener("submit", (event) => event.preventDefault());
  // gesturestart is Safari's pinch.
  for (const name of ["contextmenu", "dragstart", "gesturestart"]) {
    app.addEventListener(name, unlessText);
  }
}
