// Asks the server for a job, and notices when it has stopped and when it is back.

import { listeners, show, state } from "./state.js";
import { filesOf } from "./storage.js";

const FAILURES = /** @type {Texts} */ ({
  slow: "This took too long, so it was stopped. Try fewer words, or a larger grid.",
  fault: "Something went wrong in wordsheets. Your work is safe. Try undoing your last change.",
});

/** @param {string} text @returns {Notice} */
export const failure = (text) => ({
  level: "error",
  code: "no-answer",
  text,
  hint: "",
  field: "",
  list: null,
  row: null,
  line: 0,
  word: "",
  fixes: [],
  dialog: "",
});

export const tooLarge = () =>
  `The files come to more than the ${Math.floor((state.catalogue.largest * 0.7) / 2 ** 20)} MB that can be used at once.`;

/** All that a job needs to know, as the server keeps nothing. */
export function workRequest() {
  const { work, only } = state;
  const id = work.pupils.find((pupil) => pupil.id === only.pupil)?.id;
  const pupils = id ? [/#\d+$/.test(id) ? id : `${id}#1`] : [];
  return {
    work,
    files: filesOf(work),
    only: { pupils, lists: only.list ? [only.list] : [] },
  };
}

/**
 * A job's result. Null if it was cancelled, or the server has stopped.
 * @param {string} job
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function ask(job, request, signal, onProgress) {
  const body = new Blob([JSON.stringify(request)], { type: "application/json" });
  if (body.size > state.catalogue.largest) return { notices: [failure(tooLarge())] };
  try {
    const response = await fetch(`jobs/${job}`, { method: "POST", body, signal });
    if (!response.ok || !response.body) return { notices: [failure(await response.text())] };
    for await (const line of linesOf(response.body)) {
      const reply = JSON.parse(line);
      if (reply.progress) onProgress?.(reply.progress[0] / reply.progress[1]);
      else return reply.result ?? { notices: [failure(FAILURES[reply.failure])] };
    }
  } catch {
    // Told apart below.
  }
  if (!signal?.aborted) waitForServer();
  return null;
}

/** @param {ReadableStream<any>} stream */
async function* linesOf(stream) {
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let start = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const [first, ...others] = part.value.split("\n");
    const lines = [start + first, ...others];
    start = lines.pop() ?? "";
    yield* lines;
  }
}

/** Asks for the catalogue until there is an answer. @returns {Promise<Catalogue>} */
export async function fetchCatalogue() {
  for (;;) {
    const found = await fetch("catalogue")
      .then((response) => response.json())
      .catch(() => null);
    if (found) return found;
    await pause();
  }
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 1000));

/** @param {"stopped" | "quit"} why */
async function waitForServer(why = "stopped") {
  if (state.server !== "running") return;
  show({ server: why });
  await pause();
  show({ catalogue: await fetchCatalogue(), server: "running" });
  listeners.edit();
}

export async function quit() {
  await fetch("quit", { method: "POST" }).catch(() => null);
  waitForServer("quit");
}
