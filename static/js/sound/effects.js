// Sound effects: little tunes for a few soft instruments made of sine waves, and a few noises.
import { speaker } from "./audio.js";
import { CALLS, utter } from "./calls.js";

const LEVEL = 0.13; // of one note, which keeps a tune under the voice
const REPEAT_S = 0.06; // hammering must not pile one sound on itself
const FADE_S = 0.015; // breaking off at once would click

// Each overtone is [times the pitch, strength]; the higher it is, the sooner it dies.
// biome-ignore format: a table
const INSTRUMENTS = {
  marimba: { attack: 0.005, ring: 0.45, overtones: [[1, 1], [4, 0.2]] },
  bell:    { attack: 0.005, ring: 1.1,  overtones: [[1, 0.6], [2, 0.2], [3, 0.06]] },
  wood:    { attack: 0.003, ring: 0.09, overtones: [[1, 1], [2.6, 0.3]] },
  whistle: { attack: 0.03,  ring: 0.35, overtones: [[1, 0.8], [2, 0.08]] },
  tuba:    { attack: 0.04,  ring: 0.6,  overtones: [[1, 0.6], [2, 0.5], [3, 0.4], [4, 0.25]] },
  drop:    { attack: 0.004, ring: 0.14, overtones: [[1, 1]] },
};

// [instrument, seconds from note to note, ...notes]. A note is so many semitones above middle C,
// and a list of them is a slide.
// biome-ignore format: a table
export const TUNES = {
  tap:     ["wood",    0,     19],
  wrong:   ["wood",    0.11,  7, 7],
  undo:    ["marimba", 0.07,  16, 12, 7],
  turn:    ["marimba", 0.12,  7, 12],
  lesson:  ["bell",    0.14,  12, 19],
  hint:    ["bell",    0.07,  21, 24, 28],
  poke:    ["whistle", 0.11,  [19, 26], [21, 31]],
  roll:    ["wood",    0.085, 14, 21, 12, 19, 16, 9, 17, 12, 7],
  flip:    ["wood",    0.05,  [7, 14], [14, 21]],
  peek:    ["marimba", 0.17,  4, 7, 4, 9],
  right:   ["bell",    0.09,  16, 19, 24],
  miss:    ["marimba", 0.18,  9, 5],
  garbage: ["tuba",    0.2,   [-5, -3], [-6, -4], [-7, -4, -9, -6, -11, -8, -15]],
  hop:     ["whistle", 0,     [4, 16, 19]],
  note:    ["marimba", 0,     12],
  wish:    ["bell",    0.08,  14, 16, 19, 21, 24, 21, 28],
  grow:    ["whistle", 0.14,  [0, 7], [4, 12], [7, 16], [12, 24]],
  slide:   ["whistle", 0.15,  [28, 24], [24, 19], [19, 14], [14, 26]],
  rain:    ["drop",    0.09,  [24, 31], [19, 26], [28, 33], [21, 28], [26, 31], [17, 24], [24, 29], [19, 26], [28, 33]],
  dot:     ["marimba", 0,     24],
  chip:    ["bell",    0.08,  12, 16, 19, 24, 28],
  nap:     ["whistle", 0.32,  [16, 14], [12, 11], [7, 4]],
  invite:  ["marimba", 0.08,  12, 16, 21, 19],
  yes:     ["bell",    0.11,  19, 24],
  no:      ["marimba", 0.15,  7, 4],
  win:     ["bell",    0.13,  7, 12, 16, 19, 16, 19, 24, 19, 24, 28],
  lose:    ["marimba", 0.24,  16, 14, 12, 9, 7, 12],
  flower:  ["bell",    0,     19],
  pond:    ["drop",    0.16,  [12, 29], [21, 34]],
  sun:     ["whistle", 0.07,  12, 16, 19, [21, 24]],
};

// What no instrument can play is made as an animal's call is.
// biome-ignore format: a table
const NOISES = {
  tree:    ["breath", 0.30, [], [13, 0, 0.5], [0, 0.4, 1300, 2000], [0.25, 0.5, 1900, 1200]],
  giggle:  ["reed",   0.18, [[600, 480], [2200]], [], [0, 0.08, 620, 560], [0.13, 0.08, 680, 600], [0.26, 0.08, 620, 540], [0.39, 0.14, 560, 500, 640]],
  munch:   ["breath", 0.86, [], [45, 0, 0.7], [0, 0.13, 1300, 500], [0.23, 0.13, 1100, 450], [0.46, 0.16, 950, 380]],
  magpie:  ["reed",   0.34, [[1100, 1350], [2100]], [90, 2, 0.6], [0, 0.08, 560, 430], [0.12, 0.08, 580, 440], [0.24, 0.08, 580, 440], [0.36, 0.08, 560, 430], [0.52, 0.2, 480, 680, 600]],
};

export const UTTERED = { ...CALLS, ...NOISES };

// What sounds again and again is shifted by the next of these, in semitones. The flowers' make a
// tune, and so do the hops on the meadow, on a scale in which no two notes clash.
const SLIGHTLY = [0, 1, -1, 0.5, -1.5];
export const SHIFTS = {
  ...Object.fromEntries(Object.keys(UTTERED).map((name) => [name, SLIGHTLY])),
  flower: [0, 2, 5, 2, 7, 9, 7, 5, 2, 0, -3, -5, -3],
  note: [0, 2, 4, 7, 4, 7, 9, 7, 4, 2, 4, 0, 2, -3, -5, 0, 2, 4, 7, 9, 12, 9, 7, 4, 7, 2, 4, 2, 0],
  pond: [0, 3, -2, 5, -4],
  sun: [0, 5, 2, 7],
};

const played = new Map(); // of each sound: when it last began, its output, and how many times

export async function play(name, volume) {
  const context = await speaker();
  if (!context || !(TUNES[name] || UTTERED[name]) || volume <= 0) return;
  const now = context.currentTime;
  const { began, output, times = 0 } = played.get(name) ?? {};
  if (output?.context === context && Math.abs(now - began) < REPEAT_S) return;
  if (UTTERED[name]) output?.gain.setTargetAtTime(0, now, FADE_S); // a cow has only one mouth
  const shift = SHIFTS[name]?.[times % SHIFTS[name].length];
  played.set(name, { began: now, output: perform(context, name, volume, shift), times: times + 1 });
}

// Plays a sound now, and returns the node that all of it passes through.
export function perform(context, name, volume, shift = 0) {
  const output = new GainNode(context, { gain: volume });
  output.connect(context.destination);
  const first = context.currentTime + 0.01; // a start in the past would lose its soft attack
  if (UTTERED[name]) {
    utter(output, UTTERED[name], first, shift);
  } else {
    const [instrument, step, ...notes] = TUNES[name];
    notes.forEach((note, n) => {
      const slide = [note].flat().map((semitones) => semitones + shift);
      strike(output, INSTRUMENTS[instrument], slide, first + n * step);
    });
  }
  return output;
}

function strike(output, { attack, ring, overtones }, slide, start) {
  const { context } = output;
  for (const [multiple, strength] of overtones) {
    const [tone, envelope] = [new OscillatorNode(context), new GainNode(context, { gain: 0 })];
    const [pitch, ...later] = slide.map((note) => 261.63 * 2 ** (note / 12) * multiple);
    tone.frequency.value = pitch;
    tone.frequency.setValueAtTime(pitch, start);
    later.forEach((hertz, n) => {
      tone.frequency.exponentialRampToValueAtTime(
        hertz,
        start + ((n + 1) / later.length) * ring * 0.5,
      );
    });
    const end = start + attack + ring / multiple ** 0.4;
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LEVEL * strength, start + attack)
      .exponentialRampToValueAtTime(LEVEL * strength * 0.02, end)
      .linearRampToValueAtTime(0, end + 0.02);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(end + 0.02);
  }
}
