// The class: what is true of a pupil in a given week, and how a new list of names changes it.

import { nameKey } from "./names.js";

/** The parts that can change from a given week. */
const BY_WEEK = ["group", "words"];
const PARTS = /** @type {const} */ (["group", "skill", "template", "words"]);

/** @param {Pupil} pupil @param {number} week @returns {Pupil} */
export const inWeek = (pupil, week) =>
  Object.assign({}, pupil, ...(pupil.changes ?? []).filter((one) => one.from_week <= week));

/** Earlier weeks keep the group and words that they had. @param {Pupil} pupil @param {PupilPart} part @param {string} value @param {number} week */
export function setPart(pupil, part, value, week) {
  if (week < 2 || !BY_WEEK.includes(part)) return void (pupil[part] = value);
  const all = pupil.changes ?? [];
  /** @type {Record<string, any>} */
  const change = { ...all.find((one) => one.from_week === week), from_week: week, [part]: value };
  if (value === (inWeek(pupil, week - 1)[part] ?? "")) delete change[part];
  const kept = Object.keys(change).length > 1 ? [/** @type {Change} */ (change)] : [];
  pupil.changes = [...all.filter((one) => one.from_week !== week), ...kept];
  pupil.changes.sort((a, b) => a.from_week - b.from_week);
}

/** Pairs of rows that have one name, and that nobody has said are two children. @param {Pupil[]} pupils */
export const doubles = (pupils) =>
  pupils.flatMap((pupil) => {
    const first = pupils.find(({ name }) => nameKey(name) === nameKey(pupil.name));
    return first && first !== pupil && pupil.name && !pupil.namesake ? [[first, pupil]] : [];
  });

/**
 * For each name in a new list, the pupil who has it. Of two, it is the one in the same group.
 * @param {Pupil[]} pupils @param {Pupil[]} listed @param {number} week
 */
export function matched(pupils, listed, week) {
  const found = /** @type {(Pupil | undefined)[]} */ (listed.map(() => undefined));
  for (const byGroup of [true, false])
    listed.forEach(({ name, group }, at) => {
      found[at] ??= pupils.find(
        (pupil) =>
          nameKey(pupil.name) === nameKey(name) &&
          !found.includes(pupil) &&
          (!byGroup || nameKey(inWeek(pupil, week).group) === nameKey(group)),
      );
    });
  return found;
}

/** The parts that a new list says something else of. An empty cell says nothing. @param {Pupil} pupil @param {Pupil} listed @param {number} week */
export const differences = (pupil, listed, week) =>
  PARTS.filter(
    (part) => listed[part] && nameKey(listed[part]) !== nameKey(inWeek(pupil, week)[part]),
  );

/**
 * The class after a new list. `answers` says, by id, what has become of each pupil who is not in
 * it: "left", "stays", or the number of the row that has their new name.
 * @param {Pupil[]} pupils @param {Pupil[]} listed @param {Texts} answers @param {number} week @param {boolean} adding
 */
export function classAfter(pupils, listed, answers, week, adding) {
  const found = matched(pupils, listed, week);
  const answer = (/** @type {Pupil} */ one) => answers[one.id ?? ""] ?? (adding ? "stays" : "left");
  const missing = pupils.filter((pupil) => !found.includes(pupil));
  const rows = listed.map((row, at) => {
    const pupil = found[at] ?? missing.find((one) => answer(one) === String(at));
    if (!pupil) return { ...row };
    for (const part of differences(pupil, row, week)) setPart(pupil, part, row[part] ?? "", week);
    return Object.assign(pupil, { name: found[at] ? pupil.name : row.name });
  });
  const staying = missing.filter((pupil) => answer(pupil) === "stays");
  const all = new Set([...(adding ? pupils : []), ...rows, ...staying]);
  return [...all].filter((pupil) => rows.includes(pupil) || staying.includes(pupil));
}
