// The translations. Each is fetched when it is wanted; the one that a launch will want, before it.
import { catalogues } from "../starting/release.js";
import { send } from "./bridge.js";

const PATIENCE_MS = 5000; // of a launch, and before another try

const arrived = new Map();
const asked = new Set();

async function load(code) {
  asked.add(code);
  try {
    const { url, integrity } = catalogues[code];
    arrived.set(code, new Uint8Array(await (await fetch(url, { integrity })).arrayBuffer()));
    send("refresh");
  } catch {
    setTimeout(() => asked.delete(code), PATIENCE_MS);
  }
}

export const bestPack = (wishes) => window.bestPack(JSON.parse(wishes));

export function catalogue(code) {
  if (!asked.has(code)) load(code);
  return arrived.get(code);
}

export function fetchLikelyCatalogue() {
  const loading = load(window.likelyPack());
  return Promise.race([loading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
