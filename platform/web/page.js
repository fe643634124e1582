// Starts the game in index.html, and does for it what a desktop would: keeps its files, opens others, saves downloads.
const USER_DIRECTORY = "/user";
// Release 1 stored opened files here, and the game's file picker still starts there.
const PICKER_DIRECTORY = `${USER_DIRECTORY}/opened`;
// Not stored: a map is stored by installing or saving it.
const IMPORT_DIRECTORY = "/tmp/imports";
const FILE_SIZE_LIMIT = 256 * 1024 * 1024;

const query = new URLSearchParams(location.search);
const canvas = document.getElementById("canvas");
const loading = document.getElementById("loading");

const sentMap = query.has("sent") &&
  new Promise((resolve) => addEventListener("message", (event) => event.source === parent && resolve(event.data)));

function showProgress(status) {
  const [, done, total] = status.match(/\((\d+)\/(\d+)\)/) ?? [];
  if (total) loading.querySelector("progress").value = done / total;
}

function showFault(fault) {
  loading.hidden = false;
  loading.querySelector("progress").hidden = true;
  loading.querySelector("p").textContent = fault;
}

let importCount = 0;

// Each import has a directory of its own, so that a map never takes the image or options of an earlier one.
// `files` is a list of { name, bytes }. Returns their paths.
function writeImport(game, files) {
  const directory = `${IMPORT_DIRECTORY}/${++importCount}`;
  game.FS.mkdirTree(directory);
  return files.map(({ name, bytes }) => {
    const path = `${directory}/${name.replace(/[/\\]|^\./g, "_") || "map"}`;
    game.FS.writeFile(path, new Uint8Array(bytes));
    return path;
  });
}

// Of several files, such as a map with its image and options, the map is opened.
async function openFiles(game, files) {
  const paths = writeImport(game, await Promise.all([...files]
    .filter(({ size }) => size <= FILE_SIZE_LIMIT)
    .map(async (file) => ({ name: file.name, bytes: await file.arrayBuffer() }))));
  const chosen = paths.find((path) => !/(\.jpe?g|\.png|[./]waveward\.json)$/i.test(path)) ?? paths[0];
  if (chosen) game.ccall("drop_file", null, ["string"], [chosen]);
  canvas.focus();
}

function addServices(game) {
  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  document.body.append(chooser);
  chooser.onchange = () => openFiles(game, chooser.files).then(() => (chooser.value = ""));
  game.askForFile = (accept) => Object.assign(chooser, { accept }).click();
  game.download = (path) => {
    const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
    Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };
  game.requestStorageReceipt = (receiptId) => game.storage.waitUntilStored().then((errorName) =>
    game.ccall("deliver_storage_receipt", null, ["number", "string"], [receiptId, errorName]));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(game, event.dataTransfer.files);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => canvas.focus());
}

// Call once the game is running.
function connectStorage(game) {
  const suspend = () => game.ccall("suspend_game");
  game.storage.onError = (errorName) => game.ccall("report_storage_error", null, ["string"], [errorName]);
  // A hidden page runs no frames, so it would not notice that another tab has removed its draft or save.
  game.storage.onRemoteChange = () => document.hidden && suspend();
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
  addEventListener("pagehide", suspend);
}

async function start() {
  const game = await createWaveward({
    canvas,
    setStatus: showProgress,
    onAbort: showFault,
    preRun: [({ ENV }) => Object.assign(ENV, { WAVEWARD_HOME: USER_DIRECTORY, HOME: PICKER_DIRECTORY })],
  });
  game.storage = new UserStorage(game.FS, USER_DIRECTORY);
  await game.storage.load();
  game.FS.mkdirTree(PICKER_DIRECTORY);
  addServices(game);

  const words = query.has("trace") ? ["--trace", "/tmp/trace.json"] : [];
  const sent = await sentMap;
  if (sent.fault) return showFault(sent.fault);
  if (sent) words.push(...writeImport(game, [sent]));
  else if (/^\w+$/.test(query.get("map") ?? "")) words.push("--", query.get("map"));
  if (game.callMain(words) !== 0) return showFault("The game could not start. It needs WebGL.");
  connectStorage(game);
  loading.hidden = true;
  window.game = game;
}

start().catch(showFault);
