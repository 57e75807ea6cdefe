// A window over the editor. The browser keeps the focus inside it, and gives it back afterwards.

import { html, useLayoutEffect, useRef } from "../vendor/preact-htm.js";
import { show, state } from "../state.js";

/** @param {{ title: string, children: unknown, done?: string }} props */
export function Dialog({ title, children, done = "Done" }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`<dialog
    ref=${dialog}
    aria-labelledby="dialog-title"
    onclose=${() =>
      show({
        dialog: "",
        picking: null,
        filling: null,
        source: state.source?.isPasted ? null : state.source,
      })}
  >
    <div class="heading">
      <h2 id="dialog-title">${title}</h2>
      <button class="main" onClick=${() => dialog.current?.close()}>${done}</button>
    </div>
    ${children}
  </dialog>`;
}
