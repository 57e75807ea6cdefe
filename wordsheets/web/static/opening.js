// New and Open, and files that are added to the work.

import { repeatEdits } from "./edits.js";
import { handIn } from "./marks.js";
import { newId } from "./names.js";
import { classAfter } from "./pupils.js";
import { turnToFirst } from "./preview.js";
import { correct } from "./reading.js";
import { ask, roomForFiles, tooLarge } from "./jobs.js";
import { blankWork, counted, edited, replaceWork, setField, show, state, tell } from "./state.js";
import { filesOf, keepFiles } from "./storage.js";
import { fillColumn, matchGroups } from "./term.js";

/** These are about one list's words, so they do not carry over to another's. */
const OF_THE_WORDS = [
  "language",
  "message",
  "bonus_words",
  "grid",
  "size",
  "words_per_sheet",
  "missing",
  "pattern",
  "rule",
  "starts",
  "holidays_after",
];

const PICTURE = /\.(png|jpe?g|gif|bmp|webp)$/i;

export function startAfresh() {
  const before = state.work;
  const hadMore = before.pupils.length || before.logo || "template" in before.fields;
  /** @type {Action} */
  const keep = [
    "Keep my class and design",
    () => {
      replaceWork({ ...carriedOver(before), title: "", lists: state.work.lists });
      show({ toast: null });
    },
  ];
  tell("Started afresh.", hadMore ? [keep] : []);
  state.source = null;
  replaceWork(blankWork());
  document.getElementById("title")?.focus();
}

/** @param {Work} work @returns {Work} */
function carriedOver(work) {
  const fields = Object.entries(work.fields).filter(([name]) => !OF_THE_WORDS.includes(name));
  const kept = structuredClone({ ...work, fields: Object.fromEntries(fields) });
  for (const pupil of kept.pupils) delete pupil.marks; // They were for the old words.
  return kept;
}

/** The file in base 64, or null if it is too large. @param {File} file @returns {Promise<Upload | null>} */
async function uploaded(file) {
  if (file.size > roomForFiles()) {
    tell(tooLarge());
    return null;
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (reader.error) {
    tell(`${file.name} could not be read.`);
    return null;
  }
  return { name: file.name, data: String(reader.result).split(",")[1] ?? "" };
}

/** @param {File[]} files */
export const uploadAll = async (files) =>
  (await Promise.all(files.map(uploaded))).flatMap((one) => one ?? []);

/** @param {string} name @param {string} text @returns {Promise<Upload | null>} */
export const asUpload = (name, text) => uploaded(new File([text], name));

/** Asks for a file with the browser's own dialog. @param {string} accepts @param {(file: File) => void} use */
export function chooseFile(accepts, use) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: accepts });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
  input.click();
}

/** @param {(files: File[]) => void} use */
export function chooseFiles(use) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => use([...(input.files ?? [])]);
  input.click();
}

/** Adds a file to the work, and gives its name there. @param {File} file */
export async function addFile(file, name = file.name) {
  const upload = await uploaded(file);
  if (!upload) return "";
  if (state.source && !state.source.found?.work && !state.source.found?.pupils) {
    state.source.files[name] = upload.data;
    await read(state.source);
  }
  Object.assign(state.work.files, await keepFiles({ [name]: upload.data }));
  edited();
  return name;
}

/** @param {File} file */
export async function useAsLogo(file) {
  state.work.logo = (await addFile(file)) || state.work.logo;
  edited();
}

/**
 * Opens chosen or dropped files. The first list or spec is read, and may name the others.
 * @param {File[]} files @param {Texts} reading @param {string} [group] Whose weeks they fill.
 */
export async function openFiles(files, adding = false, reading = {}, group = undefined) {
  const wanted = [...(state.source?.found?.notices ?? []), ...state.notices]
    .flatMap(({ fixes }) => fixes)
    .filter(({ field }) => field === "file");
  const askedFor = (/** @type {File} */ file) =>
    wanted.find(({ value }) => value.split("/").pop() === file.name);
  const rank = (/** @type {File} */ file) =>
    [/\.(ya?ml|zip)$/i, /^(?!.*\.(png|jpe?g|gif|bmp|webp|[ot]t[fc])$)/i, /^/].findIndex((kind) =>
      kind.test(file.name),
    );
  for (const file of files.filter(askedFor)) await addFile(file, askedFor(file)?.value);
  const [first, ...others] = files
    .filter((file) => !askedFor(file))
    .sort((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, "en", { numeric: true }));
  if (!first) return;
  if (rank(first) === 2) return useByEnding(first);
  const lists = [first, ...others.filter((file) => rank(first) === 1 && rank(file) === 1)];
  const beside = await uploadAll(others.filter((one) => !lists.includes(one)));
  const named = beside.map(({ name, data }) => [name, data]);
  await openEach(lists, { files: Object.fromEntries(named), adding, reading, group });
  const font =
    rank(first) === 1 && others.find((file) => rank(file) === 2 && !PICTURE.test(file.name));
  if (font) await useByEnding(font);
}

/** Only the last stays in view, so it also says what was wrong with the others.
 * @param {File[]} lists @param {Partial<Source>} how */
async function openEach(lists, how) {
  const earlier = /** @type {Notice[]} */ ([]);
  for (const file of lists) {
    const upload = await uploaded(file);
    if (!upload) continue;
    state.source = null;
    await open(upload, { ...how, reading: { ...how.reading }, earlier: [...earlier] });
    const found = /** @type {Source | null} */ (state.source)?.found;
    if (found?.marks) {
      state.source = null;
      return handIn(await uploadAll(lists.slice(lists.indexOf(file))));
    }
    const hint =
      found?.work || found?.pupils ? "Open it by itself to correct that." : "It was not opened.";
    for (const notice of found?.notices.filter(({ level }) => level !== "note") ?? [])
      earlier.push({ ...notice, text: `${file.name}: ${notice.text}`, hint, line: 0, fixes: [] });
    how.adding ||= Boolean(found?.work);
  }
}

/** @param {File} file */
async function useByEnding(file) {
  const isFont = /\.[ot]t[fc]$/i.test(file.name);
  tell(
    isFont
      ? `${file.name} is added as an extra font.`
      : `${file.name} is added as your logo. Words cannot be read from a picture.`,
  );
  if (isFont) setField("font", await addFile(file));
  else await useAsLogo(file);
}

/** @param {Upload} upload @param {Partial<Source>} how */
export const open = ({ name, data }, how = {}) =>
  read({ name, data, files: {}, adding: false, reading: {}, earlier: [], ...how });

/** @param {string} choice @param {string} value */
export function readAgain(choice, value) {
  if (!state.source) return;
  correct(state.source.reading, choice, value);
  read(state.source);
}

/** Corrections may come faster than their answers. */
let latest = 0;

/** @param {Source} source */
async function read(source) {
  const { name, data, reading } = source;
  const request = ++latest;
  const files = { ...filesOf(state.work), ...source.files };
  const found = await ask("open", { name, data, reading, files });
  if (request !== latest) return;
  if (!found) return tell(`${name} was not opened, as wordsheets has stopped.`);
  if (found.template) {
    tell(`${name} is now the design.`);
    Object.assign(state.work.files, await keepFiles({ ...source.files, [name]: data }));
    return setField("template", name);
  }
  const kept = found.work ? await keepFiles({ ...source.files, ...found.files }) : {};
  const isPlain = found.work && !found.tables && !found.notices.length && !source.earlier.length;
  const next = { ...source, found };
  state.source = isPlain ? null : next;
  if (found.work) takeLists(next, structuredClone(found.work), kept);
  if (found.pupils) takeClass(next);
  // What is said of a file must not be hidden behind the planner.
  const hasDoubts = found.notices.some((/** @type {Notice} */ one) => one.level !== "note");
  show(hasDoubts && state.dialog === "planner" ? { dialog: "" } : {});
}

/** A first class from a file is used at once. Any other waits to be checked. @param {Source} source */
function takeClass(source) {
  source.isUsed ??= !source.isPasted && !state.work.pupils.length;
  state.unfolded.add("class");
  if (source.isUsed) applyClass({});
}

/** @param {Texts} answers What has become of each pupil who is not in the new list. */
export function applyClass(answers) {
  const { source, work, fromWeek } = state;
  const listed = source?.found?.pupils;
  if (!source || !listed) return;
  work.pupils = classAfter(work.pupils, listed, answers, fromWeek, source.adding);
  if (!source.isUsed) state.source = null;
  matchGroups();
  edited();
  tell(`The class has ${counted(work.pupils.length, "name")}.`);
}

/** @param {Source} source @param {Work} opened @param {Texts} files */
function takeLists(source, opened, files) {
  const { work } = state;
  const { language } = opened.fields;
  const isPart = source.adding || source.group !== undefined;
  const earlier = source.lists;
  let lists = opened.lists.map((list) => ({
    ...list,
    id: newId(),
    ...(isPart && { week: 0, fields: { ...(language ? { language } : {}), ...list.fields } }),
  }));
  const isOld = (/** @type {List} */ list) => earlier?.some(({ id }) => id === list.id);
  const now = structuredClone(work.lists);
  Object.assign(work.files, files);
  if (source.group !== undefined) {
    work.lists = work.lists.filter((list) => !isOld(list));
    lists = fillColumn(lists, source.group);
  } else if (earlier) {
    const at = Math.max(work.lists.findIndex(isOld), 0);
    work.lists = work.lists.filter((list) => !isOld(list));
    work.lists.splice(at, 0, ...lists);
    for (const list of work.lists.slice(at)) list.week = 0;
    Object.assign(work.fields, isPart ? {} : opened.fields);
    if (!isPart && work.title === source.title) work.title = opened.title;
  } else if (source.adding) {
    work.lists = [...work.lists.filter((list) => list.rest || list.text.trim()), ...lists];
  } else {
    const isSpec = !source.found?.tables && !source.reading.as;
    replaceWork(joined({ ...opened, lists }, isSpec));
  }
  if (source.found?.tables) matchGroups();
  Object.assign(source, { lists: structuredClone(lists), title: opened.title });
  if (earlier) repeatEdits(earlier, now, lists);
  else announce(source, opened.title, !isPart && now.length > 1);
  if (state.work.lists.length > 1) state.unfolded.add("weeks");
  Object.assign(state, { read: [], tables: [], current: state.work.lists.indexOf(lists[0]) });
  edited();
  turnToFirst({ list: state.current });
}

/** @param {Source} source @param {string} title @param {boolean} replaced */
function announce({ name, reading }, title, replaced) {
  const warning = replaced ? " That takes the place of what was here: Undo brings it back." : "";
  tell(`Opened ${reading.as === "standard list" ? title : name}.${warning}`);
}

/** A spec is all of the work. A word list keeps the class and the settings. @param {Work} opened @param {boolean} isSpec @returns {Work} */
function joined(opened, isSpec) {
  const kept = carriedOver(state.work);
  if (isSpec) return { ...blankWork(), ...opened, files: kept.files };
  const { title, lists, fields } = opened;
  return { ...kept, title, lists, fields: { ...kept.fields, ...fields } };
}
