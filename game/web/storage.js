// Keeps a player's folder in IndexedDB. The game works on a copy in memory; this stores each file that it changes.
//
// A database is named after its folder. It has a record for each file, under the file's path, with its `contents` and a
// `timestamp`. Every write takes a later timestamp than any before it, so one range of that index is all that other
// tabs have written since this one last looked. A write takes those in first, within the same transaction. So two tabs
// need no lock, and neither can overwrite what it has not seen.
"use strict";

class PlayerStorage {
  // Released games have databases with this version, store and index, so these can never change.
  static VERSION = 21;
  static STORE = "FILE_DATA";
  static INDEX = "timestamp";
  static FILE_MODE = 0o100666;
  /** Read marks only grow, so each addition is a record of its own until there are this many. */
  static MOST_ADDITIONS = 200;

  /** "none", "full" or "refused": why the last attempt to use the database failed. */
  failure = "none";
  isTemporary = false;

  #files;
  #folder;
  #game;
  #channel = null;
  #persistence = null;
  #queue = Promise.resolve();
  /** The timestamp of the newest record that this tab has read or written. */
  #latestSeen = 0;
  #isWatching = false;
  #isCommitDue = false;
  #changed = new Set();
  /** Bytes appended to the read marks and not yet stored. */
  #addedMarks = [];
  /** The keys of the records that hold such additions. */
  #additionKeys = new Set();
  /** The last stored bytes of the settings and the progress, as the common base for a three-way merge. */
  #bases = new Map();

  /** `game` has `merge(name, theirs, thumbnail, base)`, which takes paths, and `refresh()`. */
  constructor(files, folder, game) {
    this.#files = files;
    this.#folder = folder;
    this.#game = game;
  }

  get #marksPath() {
    return `${this.#folder}/read-marks.txt`;
  }

  /** Copies what is stored into memory. It only reads. */
  async open() {
    this.#files.mkdirTree(this.#folder);
    await this.#synchronise();
    // Safari erases a site's data after a week without a visit, and a frame's when it quits.
    const isPersistent = window.top === window && (await navigator.storage?.persisted?.().catch(() => false));
    this.isTemporary = window.credentialless === true || (navigator.vendor.startsWith("Apple") && !isPersistent);
    const { usage, quota } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
    if (this.failure === "none" && usage >= quota) this.failure = "full";
  }

  /** From now on, stores whatever the game writes, and takes in what other tabs do. */
  watch() {
    const { write, rename, unlink } = this.#files;
    this.#files.write = (stream, buffer, offset, length, ...rest) => {
      const written = write(stream, buffer, offset, length, ...rest);
      if (this.#isWatching && stream.path === this.#marksPath) {
        this.#addedMarks.push(new Uint8Array(buffer.slice(offset, offset + length).buffer));
        this.#commitSoon();
      } else {
        this.#noteChange(stream.path);
      }
      return written;
    };
    this.#files.rename = (from, to) => {
      rename(from, to);
      for (const path of [from, to]) this.#noteChange(path);
    };
    this.#files.unlink = (path) => {
      unlink(path);
      this.#noteChange(path);
    };
    this.#isWatching = true;

    const catchUp = () => {
      if (!document.hidden) this.commit();
    };
    this.#channel = new BroadcastChannel(this.#folder);
    this.#channel.onmessage = catchUp;
    document.addEventListener("visibilitychange", catchUp);
  }

  /** Gives `failure`, once the browser has committed all that has been written so far, or has failed to. */
  commit() {
    this.#queue = this.#queue.then(() => this.#synchronise());
    return this.#queue.then(() => this.failure);
  }

  /** Commits after the present frame, once however many files it writes. */
  #commitSoon() {
    if (this.#isCommitDue) return;
    this.#isCommitDue = true;
    queueMicrotask(() => {
      this.#isCommitDue = false;
      this.commit();
    });
  }

  /** Marks a file to be stored. Drafts and backups are left out, since a transaction cannot be half done. */
  #noteChange(path) {
    if (!this.#isWatching || !path.startsWith(`${this.#folder}/`) || /\/\.draft-|\.bak$/.test(path)) return;
    this.#changed.add(path);
    this.#commitSoon();
  }

  #noteAllChanged(folder) {
    for (const name of this.#files.readdir(folder).filter((each) => !each.startsWith("."))) {
      const path = `${folder}/${name}`;
      if (this.#files.isDir(this.#files.stat(path).mode)) {
        this.#noteAllChanged(path);
      } else {
        this.#noteChange(path);
      }
    }
  }

  #connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#folder, PlayerStorage.VERSION);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(PlayerStorage.STORE).createIndex(PlayerStorage.INDEX, PlayerStorage.INDEX);
        // If the browser has erased the database during play, the copy in memory is all that is left.
        this.#noteAllChanged(this.#folder);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => resolve(request.result);
    });
  }

  /** It connects each time: a connection that outlives the erasing of its database may go on taking writes. */
  async #synchronise() {
    let database = null;
    try {
      database = await this.#connect();
      const writes = this.#changed.size + this.#addedMarks.length > 0;
      await this.#transact(database, writes);
      if (writes) this.failure = "none";
    } catch (error) {
      console.warn("This browser is not keeping saves:", error);
      this.failure = error?.name === "QuotaExceededError" ? "full" : "refused";
    } finally {
      database?.close();
    }
  }

  /** One transaction: takes in what other tabs have stored, and then, if `writes`, stores this tab's changes. */
  #transact(database, writes) {
    return new Promise((resolve, reject) => {
      const mode = writes ? "readwrite" : "readonly";
      const transaction = database.transaction(PlayerStorage.STORE, mode, { durability: "strict" });
      const store = transaction.objectStore(PlayerStorage.STORE);
      const unseen = IDBKeyRange.lowerBound(new Date(this.#latestSeen), true);
      const paths = store.index(PlayerStorage.INDEX).getAllKeys(this.#latestSeen > 0 ? unseen : null);
      const records = store.index(PlayerStorage.INDEX).getAll(this.#latestSeen > 0 ? unseen : null);
      let sent = null;
      let thrown = null;
      records.onsuccess = () => {
        try {
          this.#takeIn(new Map(paths.result.map((path, nth) => [path, records.result[nth]])));
          if (writes) {
            sent = this.#takeChanges();
            this.#send(store, sent);
          }
          transaction.commit?.();
        } catch (error) {
          thrown = error;
          transaction.abort();
        }
      };
      transaction.oncomplete = () => {
        if (sent) this.#noteSent(sent);
        resolve();
      };
      transaction.onabort = () => {
        if (sent) this.#putBack(sent);
        reject(thrown ?? transaction.error);
      };
    });
  }

  /** Copies stored records into memory, and merges those that this tab has changed too. They are by path, oldest first. */
  #takeIn(records) {
    const conflicts = [];
    this.#unwatched(() => {
      for (const [path, { contents, timestamp }] of records) {
        this.#latestSeen = Math.max(this.#latestSeen, timestamp.getTime());
        if (!contents) continue; // A folder.
        if (path.startsWith(this.#marksPath + "+")) this.#additionKeys.add(path);
        if (path === this.#marksPath || this.#additionKeys.has(path)) {
          this.#files.writeFile(this.#marksPath, contents, { flags: "a" });
        } else if (this.#changed.has(path) || this.#changed.has(path.replace(/\.png$/, ".save"))) {
          conflicts.push(path);
        } else {
          this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
          this.#files.writeFile(path, contents);
          this.#files.utime(path, timestamp.getTime(), timestamp.getTime());
          this.#noteBase(path, contents);
        }
      }
    });
    for (const path of conflicts) this.#merge(path, records);
    if (this.#isWatching && records.size > 0) this.#game.refresh();
  }

  #unwatched(action) {
    const wasWatching = this.#isWatching;
    this.#isWatching = false;
    try {
      action();
    } finally {
      this.#isWatching = wasWatching;
    }
  }

  #noteBase(path, contents) {
    if (/\/(settings|progress)$/.test(path)) this.#bases.set(path, contents);
  }

  #merge(path, records) {
    const asFile = (name, contents) => {
      if (contents) this.#files.writeFile(`/tmp/${name}`, contents);
      return contents ? `/tmp/${name}` : "";
    };
    const theirs = records.get(path).contents;
    const thumbnail = records.get(path.replace(/\.save$/, ".png"))?.contents;
    const name = path.slice(this.#folder.length + 1);
    this.#game.merge(name, asFile("theirs", theirs), asFile("thumbnail", thumbnail), asFile("base", this.#bases.get(path)));
    this.#noteBase(path, theirs);
  }

  #takeChanges() {
    const changes = { paths: this.#changed, marks: this.#addedMarks, stored: new Map(), removed: [], latest: 0 };
    this.#changed = new Set();
    this.#addedMarks = [];
    return changes;
  }

  #send(store, changes) {
    changes.latest = Math.max(Date.now() - 1, this.#latestSeen);
    const put = (path, contents) => {
      store.put({ timestamp: new Date(++changes.latest), mode: PlayerStorage.FILE_MODE, contents }, path);
      changes.stored.set(path, contents);
    };
    const paths = new Set(changes.paths);
    if (changes.marks.length > 0 && this.#additionKeys.size >= PlayerStorage.MOST_ADDITIONS) paths.add(this.#marksPath);
    if (paths.has(this.#marksPath)) {
      changes.removed = [...this.#additionKeys];
    } else if (changes.marks.length > 0) {
      put(`${this.#marksPath}+${changes.latest}`, PlayerStorage.#joined(changes.marks));
    }
    for (const key of changes.removed) store.delete(key);
    for (const path of paths) {
      if (!this.#files.analyzePath(path).exists) {
        store.delete(path);
      } else {
        put(path, path === this.#marksPath ? this.#distinctMarks() : this.#files.readFile(path));
      }
    }
  }

  /** The read marks with no row twice. Taking in another tab's whole file repeats the rows that both had. */
  #distinctMarks() {
    const rows = new Set(new TextDecoder().decode(this.#files.readFile(this.#marksPath)).split("\n"));
    rows.delete("");
    return new TextEncoder().encode([...rows, ""].join("\n"));
  }

  static #joined(pieces) {
    const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
    let filled = 0;
    for (const piece of pieces) {
      whole.set(piece, filled);
      filled += piece.length;
    }
    return whole;
  }

  #noteSent({ stored, removed, latest }) {
    this.#latestSeen = latest;
    for (const key of removed) this.#additionKeys.delete(key);
    for (const [path, contents] of stored) {
      if (path.startsWith(this.#marksPath + "+")) this.#additionKeys.add(path);
      this.#noteBase(path, contents);
    }
    this.#channel.postMessage(null);
    // Without this, a browser that is short of room may erase the site's data.
    this.#persistence ??= navigator.storage?.persist?.().catch(() => false);
  }

  /** What could not be stored is tried again with the next change. */
  #putBack({ paths, marks }) {
    for (const path of paths) this.#changed.add(path);
    this.#addedMarks.unshift(...marks);
  }
}
