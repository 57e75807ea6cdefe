// The class, as a table that takes a paste from a spreadsheet; and reprinting.

import { html } from "../vendor/preact-htm.js";
import { addGroupLists, groupsWithoutLists, matchGroups, weekOf } from "../groups.js";
import { asUpload, chooseFile, openFiles } from "../opening.js";
import { turnTo, view } from "../preview.js";
import { ask } from "../server.js";
import { counted, edited, listeners, plain, show, state, undoable } from "../state.js";
import { Field, Menu } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Notices, noticesFor } from "./notices.js";

const COLUMNS = {
  name: "Name",
  group: "Group",
  skill: "Level",
  template: "Design",
  words: "Own words",
};
const HINTS = /** @type {Texts} */ ({ name: "Type or paste names", words: "said, they, were" });
const PARTS = Object.keys(COLUMNS);

export const pupilNames = () => [
  ...new Set(state.work.pupils.map(({ name }) => name?.trim()).filter(Boolean)),
];

/** The choice that a pasted cell names, if its column has choices. @param {string} part @param {string} text */
const choiceIn = (part, text) =>
  state.catalogue.fields[part].choices.find(([choice]) => choice === plain(text))?.[0];

/** A cell goes in the next column that can take it. @param {string} line @param {number} from */
function cellsOf(line, from) {
  const pupil = /** @type {Texts} */ ({});
  for (const cell of line.split("\t").map((text) => text.trim())) {
    const chosen = ["skill", "template"].find((part) => from > 0 && choiceIn(part, cell));
    while (cell && !chosen && ["skill", "template"].includes(PARTS[from])) from += 1;
    const part = chosen ?? PARTS[from] ?? "words";
    pupil[part] = chosen ? plain(cell) : [pupil[part], cell].filter(Boolean).join(", ");
    from = PARTS.indexOf(part) + 1;
  }
  return pupil;
}

/** Rows with headings are read as a class list's file would be. @param {string} text @param {number} row @param {number} column */
async function paste(text, row, column) {
  const headed = /(^|\t)(.*names?|pupils?|students?|child|first)(\t|$)/im.test(text);
  const isList = column === 0 && (headed || !text.includes("\t"));
  const found =
    isList &&
    (await ask("open", { ...(await asUpload("class.txt", text)), reading: { as: "class list" } }));
  const pupils =
    found?.pupils ??
    text
      .replace(/\n+$/, "")
      .split("\n")
      .map((line) => cellsOf(line, column));
  undoable(`Pasted ${counted(pupils.length, "row")}.`);
  pupils.forEach(
    (/** @type {Texts} */ pupil, /** @type {number} */ at) =>
      (state.work.pupils[row + at] = { ...state.work.pupils[row + at], ...pupil }),
  );
  matchGroups();
  edited();
}

/** @param {{ pupil: Texts, row: number, part: string }} props */
function Cell({ pupil, row, part }) {
  const shared = {
    id: `pupil-${row}-${part}`,
    "aria-label": `${Object.values(COLUMNS)[PARTS.indexOf(part)]} of child ${row + 1}`,
  };
  const change = (/** @type {Typed} */ event) => {
    state.work.pupils[row] = { ...pupil, [part]: event.currentTarget.value };
    edited();
  };
  const text = pupil[part] ?? "";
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
    paste(pasted, row, PARTS.indexOf(part));
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && document.getElementById(`pupil-${row + 1}-${part}`)?.focus();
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
    onPaste=${onPaste}
    onKeyDown=${onKeyDown}
  />`;
}

/** @param {number} row */
function remove(row) {
  undoable(`Removed ${state.work.pupils[row].name || "a row"}.`);
  state.work.pupils.splice(row, 1);
  edited();
}

const isOfPupils = (/** @type {string} */ field) => field === "pupils" || field === "pupils_from";

export function ClassTable() {
  const { pupils } = state.work;
  return html`<${Dialog} title="Your class">
    <p class="help">
      Only names are needed. Copy the columns from a spreadsheet and paste them into the first box.
      A child’s own words, with commas between them, join each of their lists.
    </p>
    <${Notices} notices=${noticesFor(isOfPupils)} />
    <table class="class">
      <thead>
        <tr>
          ${Object.values(COLUMNS).map((label) => html`<th>${label}</th>`)}
          <td />
        </tr>
      </thead>
      <tbody>
        ${[...pupils, {}].map(
          (pupil, row) =>
            html`<tr>
              ${PARTS.map(
                (part) =>
                  html`<td data-label=${Object.values(COLUMNS)[PARTS.indexOf(part)]}>
                    <${Cell} pupil=${pupil} row=${row} part=${part} />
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
  const [names, unserved] = [pupilNames(), groupsWithoutLists()];
  const clear = () => {
    undoable("Removed the class.");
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
    ${unserved.length > 0 &&
    html`<p class="field">
      <button onClick=${addGroupLists}>
        Give ${unserved.join(", ")} ${unserved.length > 1 ? "a list each" : "a list"}
      </button>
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
        value=${state.only.pupil}
        choices=${[["", "Everyone"], ...pupilNames().map((name) => [name])]}
        onPick=${(/** @type {string} */ pupil) => reprint({ pupil })}
      />
      <${Menu}
        id="only-list"
        label="Week"
        value=${state.only.list}
        choices=${lists}
        onPick=${(/** @type {string} */ list) => reprint({ list })}
      />
    </div>`;
}
