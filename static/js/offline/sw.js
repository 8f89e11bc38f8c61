// The service worker. Workbox fills the cache, all or nothing, checking each file by its hash.
import { cacheNames, clientsClaim } from "workbox-core";
import { addPlugins, getCacheKeyForURL, matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { answerClip, clipFor, dropOldClips, fetchClips, isWhole, lackingClips } from "./clips.js";

const HTML = { "Content-Type": "text/html; charset=utf-8" };

const entries = PRECACHE; // [{ url, revision, integrity }], from the build
const folder = new URL(".", location.href).pathname;
const byPath = new Map(entries.map(({ url }) => [new URL(url, location.href).pathname, url]));

// A bad copy in the browser's own cache would otherwise fail every later attempt too.
addPlugins([{ fetchDidFail: ({ request }) => fetch(request.url, { cache: "reload" }) }]);
precache(entries);
clientsClaim();
addEventListener("install", (event) => event.waitUntil(fetchClips()));
addEventListener("activate", (event) => event.waitUntil(dropOldClips()));
registerRoute(clipFor, answerClip);

// The cached file for an address, however it is spelled. Folders below ours are other people's.
function fileFor({ url, request }) {
  if (url.origin !== location.origin) return undefined;
  const path = url.pathname.replace(/\/+/g, "/");
  if (request.mode !== "navigate") {
    // Asking for a file by another release's hash must not get this release's.
    return getCacheKeyForURL(url.href) ? url.href : url.search ? undefined : byPath.get(path);
  }
  // Each page is kept as pages/NAME.txt, which no host has added anything to.
  const name = path.slice(folder.length).replace(/\.html?$/i, "");
  const page = /^(index)?$/i.test(name) ? "index" : name;
  return byPath.get(`${folder}pages/${page}.txt`) ?? byPath.get(path);
}

registerRoute(fileFor, async ({ request, url }) => {
  const file = fileFor({ url, request });
  const cached = await matchPrecache(file).catch(() => undefined);
  if (!cached) return fetch(request);
  return file.startsWith("pages/") ? new Response(cached.body, { headers: HTML }) : cached;
});

const isSound = async ({ url, integrity }) => isWhole(await matchPrecache(url), integrity);

const hasClips = async (language) => (await lackingClips(language)).length === 0;

async function verify(language) {
  for (const entry of entries) if (!(await isSound(entry))) return false;
  return hasClips(language);
}

// Any app on this origin can clear or spoil our cache.
async function repair(language) {
  const cache = await caches.open(cacheNames.precache);
  for (const entry of entries) {
    if (await isSound(entry)) continue;
    const key = getCacheKeyForURL(entry.url);
    await cache.delete(key);
    const response = await fetch(entry.url, { integrity: entry.integrity, cache: "reload" });
    // A copy forgets any redirect, which a browser would refuse for a page.
    await cache.put(key, new Response(await response.blob(), response));
  }
  await fetchClips(language);
  return verify(language);
}

async function takeOver() {
  if (await repair()) await skipWaiting();
}

const requests = { verify, repair, "has clips": hasClips, "take over": takeOver };

addEventListener("message", (event) => {
  const [request, language] = String(event.data).split(":");
  const answer = requests[request]?.(language).catch(() => false);
  event.waitUntil(answer?.then((result) => event.ports[0]?.postMessage(result)));
});
