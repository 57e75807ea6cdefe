// The work, which is saved as it changes, and what is on the screen, which is not.

import { keepWork } from "./storage.js";

/** @returns {List} */
export const blankList = (title = "", text = "") => ({
  title,
  group: "",
  text,
  opened: null,
  extras: {},
  reading: {},
  fields: {},
});

/** @returns {Work} */
export const blankWork = () => ({
  title: "",
  fields: {},
  lists: [blankList()],
  pupils: [],
  logo: "",
  files: {},
});

export const state = {
  catalogue: /** @type {Catalogue} */ ({}),
  work: blankWork(),
  /** Work from before each New, Open or removal, latest last. */
  earlier: /** @type {Work[]} */ ([]),
  /** Work that Undo has taken away, until the next change. */
  later: /** @type {Work[]} */ ([]),
  kept: true,
  /** The list in the Words box. */
  current: 0,
  thisListOnly: false,
  only: { pupil: "", list: "" },
  source: /** @type {Source | null} */ (null),
  /** What each list's text was read as. */
  read: /** @type {Section[][]} */ ([]),
  /** For each list that is more than plain words, its rows and their roles. */
  tables: /** @type {(ReadTable | null)[]} */ ([]),
  /** For each list, the picture that each word has come to have. */
  pictures: /** @type {Texts[]} */ ([]),
  notices: /** @type {Notice[]} */ ([]),
  unfolded: /** @type {Set<string>} */ (new Set()),
  dialog: "",
  /** The word whose picture is being chosen, by its row. */
  picking: /** @type {number | null} */ (null),
  toast: /** @type {{ text: string, actions: Action[] } | null} */ (null),
  download: /** @type {{ share: number, cancel: () => void } | null} */ (null),
  server: /** @type {"running" | "stopped" | "quit"} */ ("running"),
};

/** Set once, by `main.js`. */
export const listeners = { draw: () => {}, edit: () => {}, replace: () => {} };

/** @param {Partial<typeof state>} changes */
export function show(changes = {}) {
  Object.assign(state, changes);
  listeners.draw();
}

/** Call it after any change to the work. */
export function edited() {
  state.later = [];
  state.current = Math.min(state.current, state.work.lists.length - 1);
  state.kept = keepWork(state.work, state.earlier);
  listeners.edit();
  show();
}

const MOST_UNDONE = 10;

/** Call it before a change that loses something. @param {string} text @param {Action[]} actions */
export function undoable(text, actions = []) {
  state.earlier = [...state.earlier, structuredClone(state.work)].slice(-MOST_UNDONE);
  state.toast = text ? { text, actions } : null;
}

/** @param {Work} work */
export function replaceWork(work) {
  Object.assign(state, {
    work,
    current: 0,
    thisListOnly: false,
    read: [],
    tables: [],
    notices: [],
    only: { pupil: "", list: "" },
  });
  listeners.replace();
  edited();
}

/** @param {"earlier" | "later"} from @param {"earlier" | "later"} to */
function step(from, to) {
  const work = state[from].pop();
  if (!work) return;
  state[to].push(state.work);
  const { later } = state;
  Object.assign(state, { toast: null, source: null });
  replaceWork(work);
  show({ later });
}

export const undo = () => step("earlier", "later");
export const redo = () => step("later", "earlier");

export const currentList = () => state.work.lists[state.current];

/** The field as the list in view has it. @param {string} name @returns {Value | undefined} */
export const fieldValue = (name) => currentList().fields[name] ?? state.work.fields[name];

/** Several values may be a list, or one text with commas. @param {Value | undefined} value */
export const itemsOf = (value) =>
  (Array.isArray(value) ? value : String(value ?? "").split(/[,\n]/))
    .map((item) => String(item).trim())
    .filter(Boolean);

/** A choice ignores case, and takes `-`, `_` and a space alike. @param {Value | undefined} name */
export const plain = (name) =>
  String(name ?? "")
    .trim()
    .toLowerCase()
    .replace(/[-_\s]+/g, "-");

/** An empty value leaves the field out. @param {string} name @param {Value} value */
export function setField(name, value, list = currentList()) {
  const own = name in list.fields || (state.thisListOnly && state.catalogue.fields[name]?.perList);
  const fields = own ? list.fields : state.work.fields;
  if (value === "") delete fields[name];
  else fields[name] = value;
  edited();
}

export function chosenActivities() {
  const { activities, fields } = state.catalogue;
  const names = itemsOf(fieldValue("activities") ?? fields.activities.usual).flatMap((name) => {
    const known = activities.some((activity) => activity.name === plain(name));
    return known ? [plain(name)] : name.split(" ").map(plain);
  });
  return names.flatMap((name) => activities.filter((activity) => activity.name === name));
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
