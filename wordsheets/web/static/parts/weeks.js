// The lists of a term: add, rename, reorder and remove.

import { html } from "../vendor/preact-htm.js";
import { groupsOf, weekOf } from "../groups.js";
import { chooseFile, openFiles } from "../opening.js";
import { blankList, edited, show, state, undoable } from "../state.js";
import { Field } from "./controls.js";
import { Notices, noticesFor } from "./notices.js";
import { turnToList } from "./words.js";

/** Adds a week, named after the last with its number moved on. Each group gets its own list. */
function add() {
  const { lists } = state.work;
  const last = weekOf(lists[lists.length - 1].title).week;
  const title = /\d/.test(last)
    ? last.replace(/(\d+)\D*$/, (_, number) => String(Number(number) + 1))
    : `Week ${lists.length + 1}`;
  const own = groupsOf(lists).map((group) => ({ ...blankList(`${title}, ${group}`), group }));
  state.current = lists.length;
  lists.push(...(own.length ? own : [blankList(title)]));
  edited();
  document.getElementById("words")?.focus();
}

/** @param {number} from @param {number} step */
function move(from, step) {
  const { lists } = state.work;
  const [inView, to] = [lists[state.current], from + step];
  if (!lists[to]) return;
  lists.splice(to, 0, ...lists.splice(from, 1));
  Object.assign(state, { current: lists.indexOf(inView), read: [] });
  edited();
  document.getElementById(`move-${to}-${step}`)?.focus();
}

/** @param {number} number */
function remove(number) {
  undoable(`Removed ${state.work.lists[number].title || "a week"}.`);
  state.work.lists.splice(number, 1);
  Object.assign(state, {
    current: number < state.current ? state.current - 1 : state.current,
    read: [],
    notices: [],
  });
  edited();
  document.getElementById("add-week")?.focus();
}

/** @param {{ list: List, number: number }} props */
function Week({ list, number }) {
  const [name, last] = [`week ${number + 1}`, state.work.lists.length - 1];
  /** @param {"title" | "group"} part */
  const change = (part) => (/** @type {Typed} */ event) => {
    list[part] = event.currentTarget.value;
    edited();
  };
  return html`<tr class=${number === state.current ? "current" : ""}>
    <td>
      <input
        type="text"
        dir="auto"
        aria-label="Name of ${name}"
        value=${list.title}
        onInput=${change("title")}
        onFocus=${() => turnToList(number)}
      />
    </td>
    <td class="narrow">
      <input
        type="text"
        dir="auto"
        list="groups"
        aria-label="Group for ${name}"
        placeholder="Everyone"
        value=${list.group}
        onInput=${change("group")}
      />
    </td>
    <td class="buttons">
      <button
        id="move-${number}--1"
        aria-label="Move ${name} up"
        aria-disabled=${number === 0}
        onClick=${() => move(number, -1)}
      >
        ↑
      </button>
      <button
        id="move-${number}-1"
        aria-label="Move ${name} down"
        aria-disabled=${number === last}
        onClick=${() => move(number, 1)}
      >
        ↓
      </button>
      <button aria-label="Remove ${name}" disabled=${!last} onClick=${() => remove(number)}>
        ×
      </button>
    </td>
  </tr>`;
}

export function Weeks() {
  const { work } = state;
  return html` <p class="help">Each week has its own words, for everyone or for one group.</p>
    <div class="scrolls tall">
      <table class=${work.lists.some(({ title }) => title.length > 18) ? "long-names" : ""}>
        <thead>
          <tr>
            <th>Name</th>
            <th>For group</th>
            <td />
          </tr>
        </thead>
        <tbody>
          ${work.lists.map((list, number) => html`<${Week} list=${list} number=${number} />`)}
        </tbody>
      </table>
    </div>
    <${Notices} notices=${noticesFor((field) => field === "group" || field === "sheets")} />
    <div class="row field">
      <button id="add-week" onClick=${add}>Add a week</button>
      <button onClick=${() => chooseFile("", (file) => openFiles([file], true))}>
        Add weeks from a file
      </button>
    </div>
    <${Field} name="words_per_sheet" />
    ${work.lists.length > 1 &&
    html` <div class="field">
        <label for="term-name">Name of the whole term</label>
        <input
          id="term-name"
          type="text"
          dir="auto"
          placeholder="Spelling"
          value=${work.title}
          onInput=${(/** @type {Typed} */ event) => {
            work.title = event.currentTarget.value;
            edited();
          }}
        />
        <p class="help">For the cover and the file’s name.</p>
      </div>
      <label class="tick field">
        <input
          type="checkbox"
          checked=${state.thisListOnly}
          onChange=${() => show({ thisListOnly: !state.thisListOnly })}
        />
        Change activities and options for the week in view only
      </label>`}`;
}
