// Friday's marks, which each pupil holds by week, and the changes that can be made to them.

import { ask, workRequest } from "./jobs.js";
import { counted, edited, named, show, state } from "./state.js";

/** @param {Pupil} pupil @param {number} week */
export const markOf = (pupil, week) => pupil.marks?.find((mark) => mark.week === week);

/** @param {Pupil} pupil @param {number} week @param {Partial<Mark> | null} mark Null takes it away. */
function put(pupil, week, mark) {
  const others = (pupil.marks ?? []).filter((one) => one.week !== week);
  const own = mark ? [{ week, missed: [], absent: false, ...mark }] : [];
  pupil.marks = [...others, ...own].sort((a, b) => a.week - b.week);
  if (!pupil.marks.length) delete pupil.marks;
}

/** @param {Pupil} pupil @param {number} week @param {string} word */
export function toggleMiss(pupil, week, word) {
  const missed = new Set(markOf(pupil, week)?.missed);
  missed.delete(word) || missed.add(word);
  put(pupil, week, { missed: [...missed] });
  edited();
}

/** @param {Pupil} pupil @param {number} week */
export function toggleAbsent(pupil, week) {
  const { absent = false, missed = [] } = markOf(pupil, week) ?? {};
  put(pupil, week, absent && !missed.length ? null : { missed, absent: !absent });
  edited();
}

/** Those who have no mark yet missed nothing. @param {Pupil[]} pupils @param {number} week */
export function markRight(pupils, week) {
  for (const pupil of pupils.filter((one) => !markOf(one, week))) put(pupil, week, {});
  edited();
}

/** @param {Pupil[]} pupils @param {number} week */
export function unmark(pupils, week) {
  for (const pupil of pupils) put(pupil, week, null);
  edited();
}

/** A week that is moved to 0 is gone. @param {(week: number) => number} moved */
export function moveMarks(moved) {
  for (const pupil of state.work.pupils.filter(({ marks }) => marks)) {
    for (const mark of pupil.marks ?? []) mark.week = moved(mark.week);
    put(pupil, 0, null);
  }
}

/** A word is respelt in all that week's marks, or one is removed. @param {number} line Of the table that Python made. @param {Fix} fix */
export function mendMark(line, { value, replaces }) {
  const rows = named().flatMap((pupil) => (pupil.marks ?? []).map((mark) => ({ pupil, mark })));
  const row = rows[line - 2];
  if (!row) return;
  if (!replaces) put(row.pupil, row.mark.week, null);
  for (const { mark } of value ? rows.filter((one) => one.mark.week === row.mark.week) : [row])
    mark.missed = mark.missed.map((word) => (word === replaces ? value : word)).filter(Boolean);
  edited();
}

/** Each takes the place of any marks that the child had for its words. @param {Upload[]} tables */
export async function handIn(tables) {
  // Two children's files may have one name.
  const handed = tables.map(({ name, data }, at) => [`${at + 1}/${name}`, data]);
  const pupils = named().map(({ id }) => id);
  const answer = await ask("hand-in", { ...workRequest(), handed: Object.fromEntries(handed) });
  if (!answer) return;
  /** @type {[number, Mark, string[]][]} */
  const marks = answer.marks ?? [];
  for (const [number, mark, tested] of marks) {
    const pupil = named().find(({ id }) => id === pupils[number]);
    if (!pupil) continue;
    const others = markOf(pupil, mark.week)?.missed.filter((word) => !tested.includes(word)) ?? [];
    put(pupil, (state.markedWeek = mark.week), { ...mark, missed: [...others, ...mark.missed] });
  }
  edited();
  const text = answer.left ?? state.handed.text;
  const added = `Added ${counted(marks.length, "result")}.`;
  show({ dialog: "marks", handed: { added, text, notices: answer.notices } });
}
