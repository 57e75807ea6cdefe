// Picks one of the bundled lists, divided into weeks.

import { html, useState } from "../vendor/preact-htm.js";
import { asUpload, open } from "../opening.js";
import { counted, show, state } from "../state.js";
import { Menu } from "./controls.js";
import { Dialog } from "./dialog.js";

const SIZES = [
  ...["5", "6", "8", "10", "12", "15", "20"].map((size) => [size, `Up to ${size}`]),
  ["", "All on one sheet"],
];

export function StandardLists() {
  const [size, setSize] = useState("10");
  /** @param {string} name */
  const pick = async (name) => {
    const group = state.filling ?? undefined;
    show({ dialog: group ? "planner" : "", filling: null });
    const upload = await asUpload(name, "");
    if (upload) open(upload, { reading: { as: "standard list", words_per_sheet: size }, group });
  };
  const sources = new Set(state.catalogue.lists.map(({ source }) => source));
  return html`<${Dialog}
    title=${state.filling ? `Standard lists for ${state.filling}` : "Standard lists"}
    done="Close"
  >
    <${Menu}
      id="week-size"
      label="How many each week"
      value=${size}
      choices=${SIZES}
      onPick=${setSize}
    />
    ${[...sources].map(
      (source) =>
        html` <h3>${source}</h3>
          <div class="standard">
            ${state.catalogue.lists
              .filter((list) => list.source === source)
              .map(
                ({ name, title, count }) =>
                  html` <button onClick=${() => pick(name)}>
                    <b>${title}</b
                    ><span
                      >${count} in
                      all${size && `, ${counted(Math.ceil(count / Number(size)), "week")}`}</span
                    >
                  </button>`,
              )}
          </div>`,
    )}
  <//>`;
}
