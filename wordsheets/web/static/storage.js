// Keeps the work in this browser. Text goes in local storage, which is written at once, so that
// closing the tab loses nothing. Files are too large for it, and go in a database.

export const WORK = "wordsheets.work";
const EARLIER = "wordsheets.earlier";
const OPENED = "wordsheets.opened";

/** Each file's data in base 64, by its key. @type {Map<string, string>} */
const held = new Map();

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** False if the browser refuses, or is full. @param {string} key @param {unknown} value */
function store(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {Work} work @param {Work[]} earlier */
export function keepWork(work, earlier) {
  // The work comes first: older undoing makes way for it.
  for (let from = 0; from <= earlier.length; from++) {
    if (store(EARLIER, earlier.slice(from)) && store(WORK, work)) return true;
  }
  return false;
}

/** Whether a file is opened for the first time, so that a reload does not open a file again over its edits. @param {string} id */
export function isNewlyOpened(id) {
  if (stored(OPENED) === id) return false;
  store(OPENED, id);
  return true;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function fileStore() {
  const request = indexedDB.open("wordsheets");
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return (await outcome(request)).transaction("files", "readwrite").objectStore("files");
}

/** @returns {Promise<{ work: Work | null, earlier: Work[] }>} */
export async function restore() {
  const work = stored(WORK);
  const earlier = stored(EARLIER) ?? [];
  const wanted = new Set([work, ...earlier].flatMap((one) => Object.values(one?.files ?? {})));
  try {
    const files = await fileStore();
    for (const key of (await outcome(files.getAllKeys())).map(String)) {
      if (wanted.has(key)) held.set(key, await outcome(files.get(key)));
      else files.delete(key);
    }
  } catch {
    // The preview will ask for any file that is missing.
  }
  return { work, earlier };
}

/** Stores files, and gives the key of each by its name. @param {Texts} files In base 64. */
export async function keepFiles(files) {
  const keys = /** @type {Texts} */ ({});
  for (const [name, data] of Object.entries(files)) {
    keys[name] = crypto.getRandomValues(new Uint32Array(3)).join("-");
    held.set(keys[name], data);
    await fileStore()
      .then((all) => outcome(all.put(data, keys[name])))
      .catch(() => {});
  }
  return keys;
}

/** The work's files in base 64, by name. @param {Work} work @returns {Texts} */
export const filesOf = (work) =>
  Object.fromEntries(
    Object.entries(work.files).flatMap(([name, key]) =>
      held.has(key) ? [[name, held.get(key) ?? ""]] : [],
    ),
  );
