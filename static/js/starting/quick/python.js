// Starts Pyodide without waiting for PyScript to ask, with all their files already on the way.
import { loadPyodide } from "pyodide";
import { files, folder } from "../release.js";
import { download, failed, fromCache, startDownloads } from "./downloads.js";

const SCRIPT = "pyodide.asm.js";

// Not as a module, because Chromium compiles only classic scripts as the service worker keeps them.
function runScript(src) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${SCRIPT} could not be fetched`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

async function loadInterpreter() {
  if (!fromCache) await download(SCRIPT);
  await runScript(new URL(files[SCRIPT].url, folder));
  return loadPyodide({
    indexURL: folder.href,
    lockFileContents: { info: PYODIDE_INFO, packages: {} }, // we install nothing
  });
}

// The page came with the home screen's pictures only.
async function loadArt() {
  const symbols = await (await download("art.svg")).text();
  document.getElementById("sprite").insertAdjacentHTML("beforeend", symbols);
}

if (!document.body.dataset.trouble) {
  startDownloads();
  const handover = import(new URL("interpreter.js", folder)); // PyScript would not report its absence
  window.interpreter = Promise.all([loadInterpreter(), loadArt(), handover]).then(
    ([pyodide]) => pyodide,
    (error) => failed(error),
  );
}
