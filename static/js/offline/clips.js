// The service worker's cache of the narrator's clips. It is filled for a language once that is
// in use, so it stands beside Workbox's, which holds what every family needs.
const PACKS = CLIPS; // { language: [{ url, integrity }] }, from the build
const CACHE = `clips-${registration.scope}`;
const IN_USE = "voice/in-use"; // names the language that a new version must have before it starts
const AT_ONCE = 6;

// A clip is kept under its hash, so two versions share the cache and an update fetches few.
const keyOf = ({ url, integrity }) => `${folder}${url}?${new URLSearchParams({ integrity })}`;
const folder = new URL(".", location.href).href;

// The worker starts with every launch, so it builds no index of the clips.
export function clipFor({ url }) {
  const name = url.href.slice(folder.length);
  const [, language] = (url.href.startsWith(folder) && name.match(/^voice\/(\w+)\//)) || [];
  return PACKS[language]?.find((clip) => clip.url === name);
}

export async function answerClip({ request, url }) {
  const kept = caches.match(keyOf(clipFor({ url })), { cacheName: CACHE });
  return (await kept.catch(() => undefined)) ?? fetch(request);
}

export async function isWhole(response, integrity) {
  if (!response) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

export async function lackingClips(language) {
  const cache = await caches.open(CACHE);
  if (language !== undefined) await cache.put(IN_USE, new Response(language));
  const inUse = language ?? (await (await cache.match(IN_USE))?.text());
  // An earlier version, with English alone, may have named en_US or nothing.
  const inDoubt = inUse !== "" && registration.active;
  const wanted = PACKS[inUse] ?? (inDoubt ? PACKS.en : []);
  const whole = await Promise.all(
    wanted.map(async (clip) => isWhole(await cache.match(keyOf(clip)), clip.integrity)),
  );
  return wanted.filter((_clip, n) => !whole[n]);
}

// With no language, it is the one that was last in use.
export async function fetchClips(language) {
  const [cache, lacking] = [await caches.open(CACHE), await lackingClips(language)];
  async function fetchSome() {
    for (let clip = lacking.pop(); clip; clip = lacking.pop()) {
      const response = await fetch(clip.url, { integrity: clip.integrity, cache: "reload" });
      await cache.put(keyOf(clip), response);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

export async function dropOldClips() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([folder + IN_USE, ...Object.values(PACKS).flat().map(keyOf)]);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
}
