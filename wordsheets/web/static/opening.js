// New and Open, and files that are added to the work.

import { matchGroups } from "./groups.js";
import { turnToFirst } from "./preview.js";
import { correct } from "./reading.js";
import { ask, tooLarge } from "./server.js";
import {
  blankWork,
  counted,
  edited,
  replaceWork,
  setField,
  show,
  state,
  undoable,
} from "./state.js";
import { filesOf, keepFiles } from "./storage.js";

/** These are about one list's words, so they do not carry over to another's. */
const OF_THE_WORDS = [
  "language",
  "message",
  "bonus_words",
  "grid",
  "size",
  "words_per_sheet",
  "missing",
];

const PICTURE = /\.(png|jpe?g|gif|bmp|webp)$/i;

/** @param {string} text */
export const say = (text) => show({ toast: { text, actions: [] } });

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
  undoable("Started afresh.", hadMore ? [keep] : []);
  state.source = null;
  replaceWork(blankWork());
  document.getElementById("title")?.focus();
}

/** @param {Work} work @returns {Work} */
function carriedOver(work) {
  const fields = Object.entries(work.fields).filter(([name]) => !OF_THE_WORDS.includes(name));
  return structuredClone({ ...work, fields: Object.fromEntries(fields) });
}

/** The file in base 64, or null if it is too large. @param {File} file @returns {Promise<Upload | null>} */
async function uploaded(file) {
  if (file.size > state.catalogue.largest * 0.7) {
    say(tooLarge());
    return null;
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (reader.error) {
    say(`${file.name} could not be read.`);
    return null;
  }
  return { name: file.name, data: String(reader.result).split(",")[1] ?? "" };
}

/** @param {string} name @param {string} text @returns {Promise<Upload | null>} */
export const asUpload = (name, text) => uploaded(new File([text], name));

/** Asks for a file with the browser's own dialog. @param {string} accepts @param {(file: File) => void} use */
export function chooseFile(accepts, use) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: accepts });
  input.onchange = () => input.files?.[0] && use(input.files[0]);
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
 * @param {File[]} files @param {Texts} reading
 */
export async function openFiles(files, adding = false, reading = {}) {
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
  const beside = await Promise.all(others.filter((one) => !lists.includes(one)).map(uploaded));
  const named = beside.flatMap((one) => (one ? [[one.name, one.data]] : []));
  await openEach(lists, Object.fromEntries(named), adding, reading);
  const font =
    rank(first) === 1 && others.find((file) => rank(file) === 2 && !PICTURE.test(file.name));
  if (font) await useByEnding(font);
}

/** Only the last stays in view, so it also says what was wrong with the others.
 * @param {File[]} lists @param {Texts} files @param {boolean} adding @param {Texts} reading */
async function openEach(lists, files, adding, reading) {
  const earlier = /** @type {Notice[]} */ ([]);
  for (const file of lists) {
    const upload = await uploaded(file);
    if (!upload) continue;
    state.source = null;
    await open(upload, files, adding, { ...reading }, [...earlier]);
    const found = /** @type {Source | null} */ (state.source)?.found;
    const hint =
      found?.work || found?.pupils ? "Open it by itself to correct that." : "It was not opened.";
    for (const notice of found?.notices.filter(({ level }) => level !== "note") ?? [])
      earlier.push({ ...notice, text: `${file.name}: ${notice.text}`, hint, line: 0, fixes: [] });
    adding ||= Boolean(found?.work);
  }
}

/** @param {File} file */
async function useByEnding(file) {
  const isFont = /\.[ot]t[fc]$/i.test(file.name);
  undoable(
    isFont
      ? `${file.name} is added as an extra font.`
      : `${file.name} is added as your logo. Words cannot be read from a picture.`,
  );
  if (isFont) setField("font", await addFile(file));
  else await useAsLogo(file);
}

/** @param {Upload} upload @param {Texts} files @param {Texts} reading @param {Notice[]} earlier */
export const open = (upload, files = {}, adding = false, reading = {}, earlier = []) =>
  read({
    earlier,
    name: upload.name,
    data: upload.data,
    files,
    adding,
    reading,
    base: structuredClone(state.work),
  });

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
  const { name, data, reading, base } = source;
  const request = ++latest;
  const found = await ask("open", {
    name,
    data,
    reading,
    files: { ...filesOf(base), ...source.files },
  });
  if (request !== latest) return;
  if (!found) return say(`${name} was not opened, as wordsheets has stopped.`);
  const again = source.found?.work || source.found?.pupils;
  if (found.template) {
    undoable(`${name} is now the design.`);
    Object.assign(state.work.files, await keepFiles({ ...source.files, [name]: data }));
    return setField("template", name);
  }
  if (!found.work && !found.pupils)
    return show({ source: { ...source, found: { ...found, work: undefined } } });
  const files = await keepFiles({ ...source.files, ...found.files });
  const instead = found.pupils ? base.pupils.length : !source.adding && base.lists.length > 1;
  const warning = instead ? " That takes the place of what was here: Undo brings it back." : "";
  if (!again) undoable(`Opened ${reading.as ? (found.work?.title ?? name) : name}.${warning}`);
  state.source =
    found.tables || found.notices.length || source.earlier.length ? { ...source, found } : null;
  if (found.pupils) {
    state.toast = {
      text: `Read ${counted(found.pupils.length, "name")} into the class.${warning}`,
      actions: [],
    };
    state.unfolded.add("class");
    state.work.pupils = found.pupils;
    matchGroups();
    return edited();
  }
  replaceWork(joined(source, found.work, files, !found.tables && !reading.as));
  if (state.work.lists.length > 1) state.unfolded.add("weeks");
  if (found.tables) matchGroups();
  if (source.adding)
    turnToFirst({ list: (state.current = state.work.lists.length - found.work.lists.length) });
  edited();
}

/** A spec is all of the work. A word list keeps the class and the settings. @param {Source} source @param {Work} opened @param {Texts} files @param {boolean} isSpec @returns {Work} */
function joined({ base, adding }, opened, files, isSpec) {
  const all = { ...base.files, ...files };
  if (adding) {
    const { language } = opened.fields;
    const lists = opened.lists.map((list) => ({
      ...list,
      fields: { ...(language ? { language } : {}), ...list.fields },
    }));
    return {
      ...structuredClone(base),
      files: all,
      lists: [...structuredClone(base.lists).filter((list) => list.text.trim()), ...lists],
    };
  }
  if (isSpec) return { ...blankWork(), ...opened, files: all };
  const kept = carriedOver(base);
  return {
    ...kept,
    files: all,
    title: opened.title,
    lists: opened.lists,
    fields: { ...kept.fields, ...opened.fields },
  };
}
