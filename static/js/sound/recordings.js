// The store for the family's recordings. It is apart from the saves, and nothing waits for it.
import { send } from "../host/bridge.js";
import { storagePrefix } from "../starting/release.js";

const TABLE = "recordings"; // of { key, size, wav }
const TO_CLEAR = `clear-audio:${storagePrefix}`; // beside our own texts, not among them
const PATIENCE_MS = 10_000; // Safari's IndexedDB has been known never to answer

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

// Each job has a connection of its own, as Safari drops those of an app that is put away.
async function connect() {
  const opening = indexedDB.open(`${storagePrefix}audio`);
  opening.onupgradeneeded = () =>
    opening.result.createObjectStore(TABLE, { keyPath: "key" }).createIndex("size", "size");
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([outcome(opening), late]);
}

async function transact(mode, job) {
  const database = await connect();
  const transaction = database.transaction(TABLE, mode);
  database.close(); // once the transaction is over
  const table = transaction.objectStore(TABLE);
  const [, result] = await Promise.all([outcome(transaction), job(table)]);
  return result;
}

// With site data blocked, merely looking at localStorage throws.
const withSaves = async (job) => job(localStorage);

// A clearing that failed or was cut short is made up for first, so that no name outlives its child.
async function withTable(mode, job) {
  if (await withSaves((saves) => saves.getItem(TO_CLEAR)).catch(() => null)) {
    await transact("readwrite", (table) => table.clear());
    localStorage.removeItem(TO_CLEAR);
  }
  return transact(mode, job);
}

// The index gives each key and size without reading the sound.
function sizesIn(table) {
  const sizes = {};
  const walk = table.index("size").openKeyCursor();
  walk.onsuccess = () => {
    if (!walk.result) return;
    sizes[walk.result.primaryKey] = walk.result.key;
    walk.result.continue();
  };
  return sizes;
}

let told = null;

async function listRecordings() {
  const sizes = await withTable("readonly", sizesIn).then(JSON.stringify, () => "null");
  if (sizes !== told) send("stored", sizes);
  told = sizes;
}

export async function writeRecordings(changes, how) {
  const write = async (table) => {
    if (how === "replace") table.clear();
    const spared = how === "add" ? await outcome(table.getAllKeys()) : [];
    for (const [key, wav] of changes) {
      if (!wav) table.delete(key);
      else if (!spared.includes(key)) table.put({ key, size: wav.length, wav });
    }
    return true;
  };
  if (how === "replace" && told !== "{}") {
    await withSaves((saves) => saves.setItem(TO_CLEAR, "yes")).catch(() => {});
  }
  const written = await withTable("readwrite", write).catch(() => false);
  told = null; // a new take may be just as long as the old
  await listRecordings();
  send("written", written);
}

export function readRecordings() {
  withTable("readonly", (table) => outcome(table.getAll())).then(
    (all) =>
      send(
        "fetched",
        all.map(({ key, wav }) => [key, wav]),
      ),
    () => send("unfetched"),
  );
}

export const recording = (key) =>
  withTable("readonly", async (table) => (await outcome(table.get(key))).wav);

export function watchRecordings() {
  addEventListener("launched", listRecordings);
  // Another tab may have changed them meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || listRecordings());
}
