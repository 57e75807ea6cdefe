// A table of the words in view, to give each a clue and a sentence.

import { html } from "../vendor/preact-htm.js";
import { entriesOf, setEntries } from "../lists.js";
import { currentList, edited, state } from "../state.js";
import { Dialog } from "./dialog.js";

/** @param {number} row @param {Partial<Entry>} changes */
export function changeEntry(row, changes) {
  setEntries(
    currentList(),
    entriesOf(state.current).map((entry, at) => (at === row ? { ...entry, ...changes } : entry)),
  );
  edited();
}

/** @param {{ entry: Entry, row: number, part: "clue" | "sentence", label: string }} props */
const Cell = ({ entry, row, part, label }) =>
  html`<td>
    <input
      type="text"
      dir="auto"
      aria-label="${label} for ${entry.text}"
      placeholder=${label}
      value=${entry[part]}
      onInput=${(/** @type {Typed} */ event) =>
        changeEntry(row, { [part]: event.currentTarget.value })}
    />
  </td>`;

export function Entries() {
  const entries = currentList().text.trim() ? entriesOf(state.current) : [];
  return html`<${Dialog} title="Clues and sentences">
    <p class="help">
      Clues are for crosswords, matching and flashcards. Sentences are for gap fill and the test:
      write each whole, with its word in it.
    </p>
    ${entries.length === 0
      ? html`<p>Type some words first.</p>`
      : html`<table class="entries">
          <thead>
            <tr>
              <th>Word</th>
              <th>Clue</th>
              <th>Sentence</th>
            </tr>
          </thead>
          <tbody>
            ${entries.map(
              (entry, row) =>
                html`<tr>
                  <th scope="row" dir="auto">${entry.text}</th>
                  <${Cell} entry=${entry} row=${row} part="clue" label="Clue" />
                  <${Cell} entry=${entry} row=${row} part="sentence" label="Sentence" />
                </tr>`,
            )}
          </tbody>
        </table>`}
  <//>`;
}
