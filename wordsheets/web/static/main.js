// Starts the editor on the work that this browser kept, or else on an example.

import { html, render } from "./vendor/preact-htm.js";
import { open, openFiles } from "./opening.js";
import { print, save } from "./output.js";
import { App } from "./parts/app.js";
import { forget, refresh } from "./preview.js";
import { fetchCatalogue } from "./server.js";
import { blankList, blankWork, listeners, show, state } from "./state.js";
import { WORK, isNewlyOpened, restore } from "./storage.js";

const EXAMPLE = "bright knight delight fright sigh high might tonight lightning flight";
const SHORTCUTS = /** @type {Record<string, () => void>} */ ({ p: print, s: save });

async function resume() {
  const { work, earlier } = await restore();
  const example = {
    ...blankWork(),
    lists: [blankList("Spelling, week 3", EXAMPLE.replaceAll(" ", "\n"))],
  };
  show({
    work: work ?? example,
    earlier,
    current: Math.min(state.current, (work ?? example).lists.length - 1),
  });
  refresh();
}

state.catalogue = await fetchCatalogue();
listeners.draw = () => render(html`<${App} />`, document.body);
listeners.edit = refresh;
listeners.replace = forget;
await resume();
const { opening } = state.catalogue;
if (opening && isNewlyOpened(opening.id)) open(opening, opening.files);

// Another tab has changed the work, and this one must not write older work over it.
addEventListener("storage", (event) => event.key === WORK && resume());
addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFiles([...event.dataTransfer.files]);
});
addEventListener("keydown", (event) => {
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.altKey ||
    event.shiftKey ||
    !Object.hasOwn(SHORTCUTS, event.key)
  )
    return;
  event.preventDefault();
  SHORTCUTS[event.key]();
});
