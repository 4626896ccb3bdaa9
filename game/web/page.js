// Loads a packed game, fetches its other files as the player asks for them, and joins it to the page.
"use strict";

const ids = ["canvas", "field", "picker", "cover", "progress", "message"];
const [canvas, field, picker, cover, progress, message] = ids.map((id) => document.getElementById(id));
const urlOf = (path) => path.replace(/^\//, "").split("/").map(encodeURIComponent).join("/");
/** Whether each file that has been asked for has come, or has failed to. */
const settled = new Map();
let game;

function fail(why) {
  cover.hidden = false;
  progress.hidden = true;
  message.textContent = why;
}

async function download(path, onBytes = () => {}) {
  const response = await fetch(urlOf(path));
  if (!response.ok) throw new Error(`${path} could not be fetched: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, out) {
      onBytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** Puts a downloaded file in the game's in-memory file system. */
function keep(path, bytes) {
  if (game.FS.analyzePath(path).exists) return;
  game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  game.FS.writeFile(path, bytes);
}

/** Starts a download in the background, once. Gives whether the game need wait no longer for it. */
function fetchSoon(path) {
  if (game.FS.analyzePath(path).exists) return true;
  if (!settled.has(path)) {
    settled.set(path, false);
    download(path)
      .then((bytes) => keep(path, bytes), console.warn)
      .finally(() => settled.set(path, true));
  }
  return settled.get(path);
}

/**
 * Blocks until a file is there, for when the story needs one that has not come yet. A synchronous request can give only
 * text, so each character carries a byte.
 */
function fetchNow(path) {
  if (game.FS.analyzePath(path).exists) return;
  const request = new XMLHttpRequest();
  request.open("GET", urlOf(path), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    if (request.status === 200) keep(path, Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)));
  } catch (error) {
    console.warn(error);
  }
}

/** Lays the page's text field over the game's, given in the canvas's pixels. A width of 0 hides it. */
function placeField(x, y, width, height) {
  const opens = field.hidden && width > 0;
  field.hidden = width === 0;
  if (field.hidden) return;
  const points = (pixels) => `${(pixels * canvas.clientWidth) / canvas.width}px`;
  Object.assign(field.style, { left: points(x), top: points(y), width: points(width), height: points(height) });
  if (!opens) return;
  field.value = "";
  field.focus();
}

function offerDownload(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function importFile(file) {
  const path = "/tmp/import";
  const largest = 256 * 2 ** 20;
  // A file that cannot be read is left missing, and one that is too large is cut short. The game refuses either.
  const bytes = await file.slice(0, file.size > largest ? 1 : largest).arrayBuffer().catch(console.warn);
  if (bytes) game.FS.writeFile(path, new Uint8Array(bytes));
  game.ccall("import_file", null, ["string"], [path]);
  if (bytes) game.FS.unlink(path);
}

function acceptFiles() {
  picker.addEventListener("change", () => {
    for (const file of picker.files) importFile(file);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer.files) importFile(file);
  });
}

async function openStorage(folder) {
  const merge = (...names) => game.ccall("merge_file", null, Array(5).fill("string"), [folder, ...names]);
  game.storage = new PlayerStorage(game.FS, folder, { merge, refresh: () => game._refresh_data() });
  await game.storage.open();
}

async function start() {
  const sizes = JSON.parse(document.body.dataset.files);
  progress.max = Object.values(sizes).reduce((sum, size) => sum + size);
  const arrivals = Object.keys(sizes).map(async (path) => [path, await download(path, (count) => (progress.value += count))]);
  const { "player.wasm": wasmBinary, ...files } = Object.fromEntries(await Promise.all(arrivals));
  const pickFile = () => picker.click();
  game = await createPlayer({ canvas, wasmBinary, fail, fetchSoon, fetchNow, placeField, offerDownload, pickFile });
  for (const [path, bytes] of Object.entries(files)) keep(`/${path}`, bytes);
  await openStorage(`/libsdl/katari/${document.body.dataset.folder}`);

  cover.hidden = true;
  const hasWebGl = document.createElement("canvas").getContext("webgl") !== null;
  game._start(hasWebGl, new URLSearchParams(location.search).has("trace"));
  game.storage.watch();
  acceptFiles();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) game._save_in_case();
  });
  field.addEventListener("input", () => game.ccall("replace_typed", null, ["string"], [field.value]));
  for (const type of ["keydown", "keypress", "keyup"]) {
    const isForTheGame = (event) => !event.isComposing && ["Enter", "Escape"].includes(event.key);
    field.addEventListener(type, (event) => {
      if (!isForTheGame(event)) event.stopPropagation();
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // In a frame, as on itch.io, keys come only once the page has been touched.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  // SDL asks for sound when a finger lands, but a phone allows it only once the finger lifts.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => game.SDL2?.audioContext?.resume(), true);
  // SDL cannot make a lost WebGL context again, so the page starts again from an automatic save.
  canvas.addEventListener("webglcontextlost", () => {
    game._save_in_case();
    game.storage.commit().then(() => location.reload());
  });
}

start().catch((error) =>
  fail(location.protocol === "file:" ? "A browser plays this game only from a web server." : error.message),
);
