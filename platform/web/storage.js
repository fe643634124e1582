// Keeps the game's user directory in IndexedDB, one entry for each file.
//
// Only changed files are written, and loading writes nothing, so any number of tabs can share the database. The tabs
// tell each other which paths they have changed, so that the game sees another tab's files as it would see another
// process's. The schema is that of Emscripten's IDBFS, which release 1 used.
const DATABASE_VERSION = 21;
const STORE_NAME = "FILE_DATA";
const RETRY_INTERVAL_MS = 10000;

function awaitRequest(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase(name) {
  const request = indexedDB.open(name, DATABASE_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME).createIndex("timestamp", "timestamp");
  return awaitRequest(request);
}

class UserStorage {
  // Called with the name of the error when a write fails after earlier ones succeeded.
  onError = () => {};
  // Called after another tab's changes have been applied.
  onRemoteChange = () => {};

  #fs;
  #root;
  #database = null;
  #channel;
  #dirtyPaths = new Set();
  #failedPaths = new Set();
  // The transactions in flight, each as { paths, result }.
  #writes = new Set();
  #isApplying = false;
  #hasRequestedPersistence = false;

  constructor(fs, root) {
    this.#fs = fs;
    this.#root = root;
  }

  get isAvailable() {
    return this.#database !== null;
  }

  // Fills the directory from the database. If that fails, nothing is ever written.
  async load() {
    this.#fs.mkdirTree(this.#root);
    try {
      const database = await openDatabase(this.#root);
      // Subscribed before the read starts, so that no change falls between the two.
      this.#channel = new BroadcastChannel(`waveward:${this.#root}`);
      this.#channel.onmessage = ({ data: paths }) => this.#pull(database, paths);
      const store = database.transaction(STORE_NAME).objectStore(STORE_NAME);
      const [paths, entries] = await Promise.all([store.getAllKeys(), store.getAll()].map(awaitRequest));
      paths.forEach((path, index) => this.#applyEntry(path, entries[index]));
      this.#database = database;
    } catch (error) {
      console.error(error);
      return;
    }
    this.#trackChanges();
    setInterval(() => this.#retryFailedPaths(), RETRY_INTERVAL_MS);
  }

  // Resolves to "" once all files written so far are stored, or else to the name of the error.
  async waitUntilStored() {
    if (!this.isAvailable) return "IndexedDB";
    this.#flush();
    this.#retryFailedPaths();
    const errorNames = await Promise.all([...this.#writes].map(({ result }) => result));
    return errorNames.find(Boolean) ?? "";
  }

  #trackChanges() {
    const fs = this.#fs;
    const observe = (name, getPaths) => {
      const original = fs[name];
      fs[name] = (...parameters) => {
        const paths = getPaths(...parameters);
        const result = original(...parameters);
        paths.forEach((path) => this.#markDirty(path));
        return result;
      };
    };
    observe("write", (stream) => [stream.path]);
    observe("rename", (oldPath, newPath) => [oldPath, newPath]);
    observe("unlink", (path) => [path]);
  }

  #markDirty(path) {
    // Hidden files are locks and the temporary halves of atomic writes.
    if (this.#isApplying || !path.startsWith(`${this.#root}/`) || /\/\.[^/]*$/.test(path)) return;
    // All that one frame changes goes into one transaction, so a save and its record are stored together.
    if (this.#dirtyPaths.size === 0) queueMicrotask(() => this.#flush());
    this.#dirtyPaths.add(path);
  }

  #flush() {
    const paths = [...this.#dirtyPaths];
    this.#dirtyPaths.clear();
    this.#write(paths);
  }

  #retryFailedPaths() {
    this.#write([...this.#failedPaths]);
  }

  #write(paths) {
    if (paths.length === 0) return;
    if (!this.#hasRequestedPersistence) navigator.storage?.persist?.();
    this.#hasRequestedPersistence = true;
    const write = { paths };
    write.result = this.#commit(paths)
      .then(() => {
        paths.forEach((path) => this.#failedPaths.delete(path));
        this.#channel.postMessage(paths);
        return "";
      }, (error) => {
        if (this.#failedPaths.size === 0) this.onError(error.name);
        paths.forEach((path) => this.#failedPaths.add(path));
        return error.name;
      })
      .finally(() => this.#writes.delete(write));
    this.#writes.add(write);
    // Also announced now: a closing page does not live to see its transaction complete.
    this.#channel.postMessage(paths);
  }

  #commit(paths) {
    return new Promise((resolve, reject) => {
      const transaction = this.#database.transaction(STORE_NAME, "readwrite", { durability: "strict" });
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      const store = transaction.objectStore(STORE_NAME);
      for (const path of paths) {
        if (!this.#fs.analyzePath(path).exists) {
          store.delete(path);
          continue;
        }
        const { mtime: timestamp, mode } = this.#fs.stat(path);
        store.put({ timestamp, mode, contents: this.#fs.readFile(path) }, path);
      }
      // Without this the commit would wait for the requests' events, which a closing page never handles.
      transaction.commit?.();
    });
  }

  async #pull(database, paths) {
    const store = database.transaction(STORE_NAME).objectStore(STORE_NAME);
    const entries = await Promise.all(paths.map((path) => awaitRequest(store.get(path))));
    const unstoredPaths = new Set([...this.#failedPaths, ...[...this.#writes].flatMap((write) => write.paths)]);
    paths.forEach((path, index) => unstoredPaths.has(path) || this.#applyEntry(path, entries[index]));
    this.onRemoteChange();
  }

  // `entry` is undefined for a deleted file, and has no `contents` for a directory.
  #applyEntry(path, entry) {
    const fs = this.#fs;
    this.#isApplying = true;
    try {
      if (entry?.contents) {
        fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        fs.writeFile(path, entry.contents);
        fs.utime(path, entry.timestamp.getTime(), entry.timestamp.getTime());
      } else if (!entry && fs.analyzePath(path).exists) {
        fs.unlink(path);
      }
    } finally {
      this.#isApplying = false;
    }
  }
}
