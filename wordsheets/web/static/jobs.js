// Asks Python for a job, be it behind a server or in a worker.

import { listeners, state } from "./state.js";
import { filesOf } from "./storage.js";

const FAILURES = /** @type {Texts} */ ({
  slow: "This took too long, so it was stopped. Try fewer words, or a larger grid.",
  fault: "Something went wrong in wordsheets. Your work is safe. Try undoing your last change.",
  crash:
    "This device ran out of room for that. Your work is safe. Try one child or week at a time, or close other tabs.",
  missing:
    "A part of wordsheets could not be fetched. Your work is safe. Check the internet, and load the page again.",
  start:
    "This browser cannot run wordsheets. Update it, or try a recent Chrome, Edge, Firefox or Safari.",
});

/** @param {string} text @returns {Notice} */
const failure = (text) => ({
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

/** In bytes. Files grow by a third in base 64, and share their request with the work. */
export const roomForFiles = () => state.catalogue.largest * 0.7;

export const tooLarge = () =>
  `The files come to more than the ${Math.floor(roomForFiles() / 2 ** 20)} MB that can be used at once.`;

/** All that a job needs to know, as Python keeps nothing. */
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
  const outcome = await listeners.job(job, body, signal, (done, all) => onProgress?.(done / all));
  if (!outcome?.failure) return outcome?.result ?? null;
  return { notices: [failure(FAILURES[outcome.failure] ?? outcome.failure)] };
}
