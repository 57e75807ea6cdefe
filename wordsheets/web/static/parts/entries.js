// A table of the words in view, to give each a picture, a clue and a sentence.

import { html } from "../vendor/preact-htm.js";
import { changeEntry, entriesOf } from "../lists.js";
import { currentList, show, state } from "../state.js";
import { Field } from "./controls.js";
import { Dialog } from "./dialog.js";
import { Picker, Picture, pictureOf } from "./pictures.js";

const TITLE = "Pictures, clues and sentences";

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
  const row = state.picking;
  if (row !== null && entries[row]) {
    const back = () => {
      show({ picking: null });
      document.getElementById(`picture-${row}`)?.focus();
    };
    return html`<${Dialog} title=${TITLE}><${Picker} row=${row} onDone=${back} /><//>`;
  }
  return html`<${Dialog} title=${TITLE}>
    <div class="pairs"><${Field} name="pictures" /><${Field} name="show" id="show-here" /></div>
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
              <th>Picture</th>
              <th>Clue</th>
              <th>Sentence</th>
            </tr>
          </thead>
          <tbody>
            ${entries.map(
              (entry, row) =>
                html`<tr>
                  <th scope="row" dir="auto">${entry.text}</th>
                  <td class="buttons">
                    <button
                      id="picture-${row}"
                      aria-label="Picture for ${entry.text}"
                      onClick=${() => show({ picking: row })}
                    >
                      <${Picture} name=${pictureOf(entry) || "+"} />
                    </button>
                  </td>
                  <${Cell} entry=${entry} row=${row} part="clue" label="Clue" />
                  <${Cell} entry=${entry} row=${row} part="sentence" label="Sentence" />
                </tr>`,
            )}
          </tbody>
        </table>`}
  <//>`;
}
