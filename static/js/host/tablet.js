// What Python imports as `tablet`. Its other half is py/badger_and_mole/browser/host.py.

import { draw } from "../drawing/page.js";
import { guardBack } from "../input/back.js";
import { keepFocus } from "../input/focus.js";
import { keepPressed } from "../input/pointers.js";
import { scan } from "../input/scanning.js";
import { setSound, shut } from "../sound/audio.js";
import { stopRecording } from "../sound/microphone.js";
import { recording } from "../sound/recordings.js";
import * as voice from "../sound/voice.js";
import { send } from "./bridge.js";
import { stir } from "./idle.js";

export { drawn } from "../drawing/page.js";
export { play as sound } from "../sound/effects.js";
export { record, stopRecording } from "../sound/microphone.js";
export { readRecordings, writeRecordings } from "../sound/recordings.js";
export { connect } from "./bridge.js";
export { bestPack, catalogue } from "./catalogues.js";
export { device, install } from "./device.js";
export { examine } from "./examining.js";
export { copy, pickFile, saveFile, share } from "./files.js";
export { develop, savePicture } from "./pictures.js";
export { readText, removeText, storedLength, storedNames, writeText } from "./storage.js";

export function show(message) {
  const page = JSON.parse(message);
  keepFocus(() => draw(page), page.screen_reader);
  keepPressed();
  scan(page);
  guardBack(page);
  setSound(page.sound);
  stir();
}

export function say(lines, deviceVoice, volume, patient) {
  if (document.hidden) return;
  const fetching = ({ recording: key, ...line }) =>
    key ? { ...line, wav: recording(key).catch(() => null) } : line;
  voice.say(JSON.parse(lines).map(fetching), deviceVoice, volume, patient);
}

export function playTake(wav, volume) {
  if (!document.hidden) voice.say([{ wav: Promise.resolve(wav), text: "" }], null, volume);
}

const announcer = document.getElementById("announcer");

export function announce(text) {
  // A new element each time, so that the same words are read out again.
  announcer.appendChild(document.createElement("p")).textContent = text;
  if (announcer.childElementCount > 5) announcer.firstChild.remove();
}

export const join = (language, items) => new Intl.ListFormat(language).format(JSON.parse(items));

export const ago = (language, count, unit) =>
  new Intl.RelativeTimeFormat(language).format(-count, unit);

export function print() {
  setTimeout(() => window.print()); // it blocks, so let Python finish drawing first
}

let alarm = null; // { ms, timer }

export function wakeIn(ms) {
  clearTimeout(alarm?.timer);
  alarm = ms === undefined ? null : { ms, timer: document.hidden ? null : setTimeout(ring, ms) };
}

function ring() {
  alarm = null;
  send("wake");
}

// Nothing moves, talks or listens while nobody is looking.
document.addEventListener("visibilitychange", () => {
  wakeIn(alarm?.ms);
  if (!document.hidden) return;
  stopRecording(true);
  voice.say([]);
  shut();
});
