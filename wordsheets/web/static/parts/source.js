// Says what was read from a file, and offers the other ways to read it.

import { html, useLayoutEffect } from "../vendor/preact-htm.js";
import { addFile, chooseFile, readAgain } from "../opening.js";
import { counted, show, state } from "../state.js";
import { Menu } from "./controls.js";
import { Notices } from "./notices.js";

const AUTOMATIC = ["", "Work it out for me"];
const FIRST_LINES = [
  AUTOMATIC,
  ["title", "A title"],
  ["header", "Headings for the columns"],
  ["word", "One of the words"],
];
const SEPARATORS = [
  AUTOMATIC,
  ["tab", "A tab"],
  [",", "A comma"],
  [";", "A semicolon"],
  [":", "A colon"],
  ["=", "An equals sign"],
  ["-", "A dash"],
  [" ", "One space"],
  ["spaces", "Several spaces"],
];
const COLUMNS = {
  column: "Words are in",
  clue_column: "Clues are in",
  sentence_column: "Sentences are in",
  picture_column: "Pictures are in",
  group_by: "Weeks are in",
};

/** @param {number} index */
const letter = (index) => String.fromCharCode(65 + index);

/** @param {Notice} _ @param {Fix} fix */
const onFix = (_, { field, value }) =>
  field === "file" ? chooseFile("", (file) => addFile(file, value)) : readAgain(field, value);

/** @param {{ source: Source }} props */
function OtherWays({ source: { reading, found } }) {
  const { rows = [], worksheets = [] } = found?.table ?? {};
  const letters = Array.from(
    { length: Math.max(1, ...rows.map((row) => row.length)) },
    (_, index) => letter(index),
  );
  const columns = (letters.length > 1 ? letters : ["A", "B", "C"]).map((name) => [
    name,
    `Column ${name}`,
  ]);
  /** @param {string} name @param {string} label @param {string[][]} choices */
  const menu = (name, label, choices) =>
    html`<${Menu}
      id="reading-${name}"
      label=${label}
      value=${reading[name]}
      choices=${choices}
      onPick=${(/** @type {string} */ value) => readAgain(name, value)}
    />`;
  return html`<details>
    <summary>Read it another way</summary>
    <div class="scrolls" tabindex="0" role="group" aria-label="The start of the file">
      <table class="raw">
        ${letters.length > 1 &&
        html`<tr>
          ${letters.map((name) => html`<th>${name}</th>`)}
        </tr>`}
        ${rows.map(
          (row) =>
            html`<tr>
              ${row.map((cell) => html`<td dir="auto">${cell}</td>`)}
            </tr>`,
        )}
      </table>
    </div>
    <div class="pairs">
      ${worksheets.length > 1 &&
      menu("worksheet", "Tab of the workbook", [
        ["", "All of them"],
        ...worksheets.map((name) => [name]),
      ])}
      ${menu("first_line", "The first line is", FIRST_LINES)}
      ${letters.length === 1 && menu("separator", "Between columns is", SEPARATORS)}
      ${Object.entries(COLUMNS).map(([name, label]) =>
        menu(name, label, [
          AUTOMATIC,
          ...columns,
          name === "column"
            ? [columns.map(([one]) => one).join(), "Every column"]
            : ["none", "There are none"],
        ]),
      )}
      ${menu("language", "Its language is", [
        AUTOMATIC,
        ...state.catalogue.fields.language.choices,
      ])}
      ${menu("as", "It is a list of", [
        AUTOMATIC,
        ["word list", "Words"],
        ["class list", "Children’s names"],
      ])}
    </div>
  </details>`;
}

export function SourceCard() {
  const { source } = state;
  useLayoutEffect(
    () => document.querySelector(".source")?.scrollIntoView({ block: "nearest" }),
    [source],
  );
  if (!source?.found) return null;
  const { work, pupils, notices, table } = source.found;
  const words = work?.lists.flatMap((list) => list.opened ?? []) ?? [];
  const got = pupils
    ? counted(pupils.length, "name")
    : work && `${counted(words.length, "word")} in ${counted(work.lists.length, "list")}`;
  const lined = notices.map((notice) => ({
    ...notice,
    list: null,
    text:
      notice.level === "error" && notice.line ? `Line ${notice.line}: ${notice.text}` : notice.text,
  }));
  return html`<section class="source" aria-label="The file that was read">
    <div class="heading">
      <p role="status">
        <b dir="auto">${source.name}</b>${got
          ? `: ${got}.`
          : " needs something from you before it can be used."}
      </p>
      <button onClick=${() => show({ source: null })}>${got ? "Looks right" : "Cancel"}</button>
    </div>
    <${Notices} notices=${lined} onFix=${onFix} />
    ${(table || pupils) && html`<${OtherWays} source=${source} />`}
  </section>`;
}
