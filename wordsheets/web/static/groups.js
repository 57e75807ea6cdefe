// Keeps the lists in step with the groups of the class.

import { blankList, currentList, edited, state } from "./state.js";

/** @param {string} name */
const keyOf = (name) => name.toLowerCase().replace(/\bgroup\b|\s/g, "");

/** @param {{ group?: string }[]} holders */
export const groupsOf = (holders) => [
  ...new Map(
    holders.flatMap(({ group }) => (group?.trim() ? [[keyOf(group), group.trim()]] : [])),
  ).values(),
];

/** The groups that no list is for. */
export function groupsWithoutLists() {
  const served = groupsOf(state.work.lists).map(keyOf);
  return groupsOf(state.work.pupils).filter((group) => !served.includes(keyOf(group)));
}

/** Splits a title from the group at its end, as in "Week 4: Red". @param {string} title */
export function weekOf(title) {
  const [, week = "", last = title] = title.match(/^(.*)[,:] ([^,:]+)$/) ?? [];
  const group = groupsOf([...state.work.pupils, ...state.work.lists]).find(
    (one) => keyOf(one) === keyOf(last),
  );
  return { week: group ? week : title, group: group ?? "" };
}

/** A list that is named after a group is for that group. */
export function matchGroups() {
  for (const list of state.work.lists) list.group ||= weekOf(list.title).group;
}

/** The list in view becomes the first group's, if it is nobody's yet. */
export function addGroupLists() {
  const [list, groups] = [currentList(), groupsWithoutLists()];
  const { week } = weekOf(list.title);
  const titled = (/** @type {string} */ group) => ({
    title: `${week || "Words"}, ${group}`,
    group,
  });
  if (!list.group) Object.assign(list, titled(groups.shift() ?? ""));
  state.work.lists.splice(
    state.current + 1,
    0,
    ...groups.map((group) => ({ ...blankList(), ...titled(group) })),
  );
  state.read = [];
  edited();
  document.getElementById("words")?.focus();
}
