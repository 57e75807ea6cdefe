// What a new list of names would change, shown before it does.

import { html, useState } from "../vendor/preact-htm.js";
import { applyClass } from "../opening.js";
import { differences, matched } from "../pupils.js";
import { state } from "../state.js";

const SAID = { group: "group", skill: "level", template: "design", words: "own words" };

/** @param {{ listed: Pupil[], adding: boolean }} props */
export function ClassChanges({ listed, adding }) {
  const [answers, setAnswers] = useState(/** @type {Texts} */ ({}));
  const { fromWeek } = state;
  const pupils = state.work.pupils.filter(({ id }) => id);
  const found = matched(pupils, listed, fromWeek);
  const unmatched = listed.flatMap(({ name }, at) => (found[at] ? [] : [{ name, at: String(at) }]));
  const newcomers = unmatched.filter(({ at }) => !Object.values(answers).includes(at));
  const missing = adding ? [] : pupils.filter((pupil) => !found.includes(pupil));
  const changed = listed.flatMap((row, at) => {
    const parts = found[at] ? differences(found[at], row, fromWeek) : [];
    return parts.length
      ? [`${row.name} (${parts.map((p) => `${SAID[p]}: ${row[p]}`).join("; ")})`]
      : [];
  });
  /** @param {Pupil} pupil */
  const question = ({ id = "", name }) =>
    html`<label class="row">
      <span dir="auto">${name}</span>
      <select
        value=${answers[id] ?? "left"}
        onChange=${(/** @type {Typed} */ event) =>
          setAnswers({ ...answers, [id]: event.currentTarget.value })}
      >
        <option value="left">has left</option>
        <option value="stays">is still in the class</option>
        ${unmatched
          .filter((one) => newcomers.includes(one) || answers[id] === one.at)
          .map((one) => html`<option value=${one.at}>is now called ${one.name}</option>`)}
      </select>
    </label>`;
  return html`<div class="changes">
    <dl>
      <dt>New</dt>
      <dd dir="auto">${newcomers.map(({ name }) => name).join(", ") || "Nobody"}</dd>
      <dt>Left</dt>
      <dd>${missing.length ? missing.map(question) : "Nobody"}</dd>
      <dt>Changed${fromWeek > 1 && ` from week ${fromWeek}`}</dt>
      <dd dir="auto">${changed.join(", ") || "Nobody"}</dd>
    </dl>
    <button class="main" onClick=${() => applyClass(answers)}>Use this class</button>
  </div>`;
}
