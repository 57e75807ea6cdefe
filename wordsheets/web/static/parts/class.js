// The class, as a table that takes a paste from a spreadsheet; and reprinting.

import { html } from "../vendor/preact-htm.js";
import { asUpload, chooseFile, open, openFiles } from "../opening.js";
import { turnTo, view } from "../preview.js";
import { doubles, inWeek, setPart } from "../pupils.js";
import { counted, edited, listeners, named, plain, show, state, tell } from "../state.js";
import {
  addGroupLists,
  allGroups,
  groupsWithoutLists,
  nameOf,
  weekCount,
  weekOf,
} from "../term.js";
import { Field, Menu } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Notices, noticesFor } from "./notices.js";
import { SourceCard } from "./source.js";

const COLUMNS = {
  name: "Name",
  group: "Group",
  skill: "Level",
  template: "Design",
  words: "Own words",
};
const HINTS = /** @type {Texts} */ ({ name: "Type or paste names", words: "said, they, were" });
const PARTS = /** @type {PupilPart[]} */ (Object.keys(COLUMNS));

/** The child who is being reprinted, if one is. */
export const reprinted = () => named().find(({ id }) => id === state.only.pupil)?.name ?? "";

/** The choice that a pasted cell names, if its column has choices. @param {string} part @param {string} text */
const choiceIn = (part, text) =>
  state.catalogue.fields[part].choices.find(([choice]) => choice === plain(text))?.[0];

/** Names are read as a class list's file would be. Below the first row, they are added. @param {string} text @param {number} row */
async function pasteNames(text, row) {
  const upload = await asUpload("The pasted names", text);
  if (upload) open(upload, { adding: row > 0, reading: { as: "class list" }, isPasted: true });
}

/** One column, such as each child's group, goes down the rows. @param {string} text @param {number} row @param {PupilPart} part */
function pasteColumn(text, row, part) {
  const lines = text.replace(/\n+$/, "").split("\n");
  lines.forEach((line, at) => {
    const pupil = (state.work.pupils[row + at] ??= {});
    setPart(pupil, part, line.trim().replace(/\t+/g, ", "), state.fromWeek);
  });
  edited();
  tell(`Pasted ${counted(lines.length, "row")}, in the order of the names here.`);
}

/** @param {{ pupil: Pupil, row: number, part: PupilPart }} props */
function Cell({ pupil, row, part }) {
  const shared = {
    id: `pupil-${row}-${part}`,
    "aria-label": `${COLUMNS[part]} of child ${row + 1}`,
  };
  const change = (/** @type {Typed} */ event) => {
    setPart((state.work.pupils[row] ??= {}), part, event.currentTarget.value, state.fromWeek);
    edited();
  };
  const text = inWeek(pupil, state.fromWeek)[part] ?? "";
  if (part === "skill" || part === "template") {
    return html`<select ...${shared} value=${choiceIn(part, text) ?? text} onChange=${change}>
      <option value="">As the class</option>
      ${state.catalogue.fields[part].choices.map(
        ([choice, label]) => html`<option value=${choice}>${label}</option>`,
      )}
      ${text && !choiceIn(part, text) && html`<option>${text}</option>`}
    </select>`;
  }
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    if (!/[\t\n]/.test(pasted.trim())) return;
    event.preventDefault();
    part === "name" ? pasteNames(pasted, row) : pasteColumn(pasted, row, part);
  };
  // While a word is being composed, Enter only finishes it. Safari then says so by its key code.
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" &&
    !event.isComposing &&
    event.keyCode !== 229 &&
    document.getElementById(`pupil-${row + 1}-${part}`)?.focus();
  // Not after an Undo, when any change would take away what can be redone.
  const giveId = () =>
    pupil.name && !pupil.id && setTimeout(() => state.history.undone.length || edited(true));
  const hint = row === state.work.pupils.length ? HINTS[part] : "";
  return html`<input
    ...${shared}
    type="text"
    dir="auto"
    autocomplete="off"
    spellcheck=${false}
    list=${part === "group" ? "groups" : null}
    placeholder=${hint}
    autofocus=${hint === HINTS.name}
    value=${text.replaceAll("\n", "; ")}
    onInput=${change}
    onblur=${giveId}
    onPaste=${onPaste}
    onKeyDown=${onKeyDown}
  />`;
}

/** @param {number} row */
function remove(row) {
  tell(`Removed ${state.work.pupils[row].name || "a row"}.`);
  state.work.pupils.splice(row, 1);
  edited();
}

const isOfPupils = (/** @type {string} */ field) => field === "pupils" || field === "pupils_from";

/** Asks of each name that is on two rows. */
export function Doubles() {
  const { work } = state;
  /** @param {Pupil} first @param {Pupil} second */
  const join = (first, second) => {
    const words = [first.words, second.words].filter(Boolean).join(", ");
    const own = Object.entries(first).filter(([, value]) => value);
    Object.assign(first, second, Object.fromEntries(own), { words });
    work.pupils.splice(work.pupils.indexOf(second), 1);
    edited();
  };
  return doubles(work.pupils).map(
    ([first, second]) =>
      html`<div class="notice warning" role="status">
        <p>“${second.name}” is on two rows. Are they two children?</p>
        <button
          class="link"
          onClick=${() => {
            second.namesake = true;
            edited();
          }}
        >
          Yes, two children
        </button>
        <button class="link" onClick=${() => join(first, second)}>No, one child</button>
      </div>`,
  );
}

function FromWeek() {
  const groups = allGroups();
  const weeks = Array.from({ length: weekCount() }, (_, at) => at + 1);
  const choices = weeks.map((week) => [String(week), `${week}: ${nameOf(week, groups)}`]);
  return html`<${Menu}
      id="from-week"
      label="Groups and own words, from week"
      value=${String(state.fromWeek)}
      choices=${choices}
      onPick=${(/** @type {string} */ week) => show({ fromWeek: Number(week) })}
    />
    <p class="help">
      Choose the first week that you have not printed. Those before it keep their puzzles and codes.
    </p>`;
}

/** @param {Pupil} pupil */
const changesOf = ({ changes = [] }) =>
  changes.length > 0 &&
  html`<small>Changes in week ${changes.map((one) => one.from_week).join(", ")}</small>`;

export function ClassTable() {
  const { pupils } = state.work;
  if (state.source?.isPasted)
    return html`<${Dialog} title="Your class" done="Cancel"
      >${weekCount() > 1 && pupils.length > 0 && html`<${FromWeek} />`}<${SourceCard}
    /><//>`;
  return html`<${Dialog} title="Your class">
    <p class="help">
      Only names are needed. Copy the columns from a spreadsheet and paste them into the first box.
      A child’s own words, with commas between them, join each of their lists.
    </p>
    ${weekCount() > 1 && html`<${FromWeek} />`}
    <${Doubles} /><${Notices} notices=${noticesFor(isOfPupils)} />
    <table class="class">
      <thead>
        <tr>
          ${Object.values(COLUMNS).map((label) => html`<th>${label}</th>`)}
          <td />
        </tr>
      </thead>
      <tbody>
        ${[...pupils, /** @type {Pupil} */ ({})].map(
          (pupil, row) =>
            html`<tr>
              ${PARTS.map(
                (part) =>
                  html`<td data-label=${COLUMNS[part]}>
                    <${Cell} pupil=${pupil} row=${row} part=${part} />
                    ${part === "name" && changesOf(pupil)}
                  </td>`,
              )}
              <td class="buttons">
                ${row < pupils.length &&
                html`<button aria-label="Remove child ${row + 1}" onClick=${() => remove(row)}>
                  ×
                </button>`}
              </td>
            </tr>`,
        )}
      </tbody>
    </table>
  <//>`;
}

export function Class() {
  const names = named().map(({ name }) => name);
  const unserved = groupsWithoutLists();
  const giveLists = () => {
    addGroupLists();
    document.getElementById("words")?.focus();
  };
  const clear = () => {
    tell("Removed the class.");
    state.work.pupils = [];
    edited();
  };
  return html` <p class="help" dir="auto">
      ${names.length
        ? names.join(", ")
        : "With names, each child gets their own named sheet and their own puzzle."}
    </p>
    <div class="row field">
      <button onClick=${() => show({ dialog: "class" })}>
        ${names.length ? "Edit the class" : "Type or paste names"}
      </button>
      <button
        onClick=${() => chooseFile("", (file) => openFiles([file], false, { as: "class list" }))}
      >
        Use a file
      </button>
      ${names.length > 0 && html`<button class="link" onClick=${clear}>Remove all</button>`}
    </div>
    ${allGroups().length > 0 &&
    html`<p class="row field">
      <button onClick=${() => show({ dialog: "planner" })}>Plan each group’s words</button>
      ${unserved.length > 0 &&
      weekCount() < 2 &&
      html`<button onClick=${giveLists}>
        Give ${unserved.join(", ")} ${unserved.length > 1 ? "a list each" : "a list"}
      </button>`}
    </p>`}
    <${Notices} notices=${noticesFor(isOfPupils)} />
    <${Field} name="share_puzzles" />
    <${Field} name="versions" />
    <${Field} name="skill" id="levels" as=${{ label: "Print each sheet at these levels" }} />`;
}

/** @param {Partial<typeof state.only>} only */
export function reprint(only) {
  Object.assign(state.only, only);
  listeners.edit();
  turnTo(0);
}

export function Reprint() {
  // "Week 3, Red" and "Week 3, Blue" can be had together, as "Week 3".
  const weeks = view.titles
    .map((title) => weekOf(title).week)
    .filter((week, at, all) => week && all.indexOf(week) !== at);
  const lists = [
    ["", "Every week"],
    ...[...new Set([...weeks, ...view.titles])].map((title) => [title]),
  ];
  return html` <p class="help">
      Choose who or what, then print or download as usual. The puzzles stay the same, so your keys
      still mark them.
    </p>
    <div class="pairs">
      <${Menu}
        id="only-pupil"
        label="Child"
        value=${reprinted() && state.only.pupil}
        choices=${[
          ["", "Everyone"],
          ...named().map(({ id = "", name, group }, _, all) => [
            id,
            all.filter((one) => one.name === name).length > 1 ? `${name} (${group || id})` : name,
          ]),
        ]}
        onPick=${(/** @type {string} */ pupil) => reprint({ pupil })}
      />
      <${Menu}
        id="only-list"
        label="Week"
        value=${state.only.list}
        choices=${[...lists, ...terms()]}
        onPick=${(/** @type {string} */ list) => reprint({ list })}
      />
    </div>`;
}

const TERM = 12; // Weeks.

/** A long run of weeks, a term at a time. */
function terms() {
  const weeks = weekCount() > 1 ? weekCount() : view.titles.length; // One list may be split.
  const firsts = Array.from({ length: Math.ceil(weeks / TERM) }, (_, n) => n * TERM + 1);
  return firsts
    .filter((first) => weeks > TERM && first < weeks)
    .map((first) => [first, Math.min(first + TERM - 1, weeks)])
    .map(([first, last]) => [`${first}-${last}`, `Weeks ${first} to ${last}`]);
}
