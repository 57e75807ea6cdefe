// Corrections to how a file, or a list's text, is read.

/** The choices that give rows a role. Each holds the rows' names, one a line. */
const OF_ROWS = ["entry", "heading", "skip"];

/** @param {string | undefined} text */
const linesOf = (text) => text?.split("\n") ?? [];

/** @param {Texts} reading @param {string} choice @param {string} value */
function set(reading, choice, value) {
  if (value) reading[choice] = value;
  else delete reading[choice];
}

/** The last word on a row or a column stands. @param {Texts} reading @param {string} choice @param {string} value */
export function correct(reading, choice, value) {
  if (OF_ROWS.includes(choice)) {
    const rows = linesOf(value);
    for (const other of OF_ROWS) {
      const kept = linesOf(reading[other]).filter((row) => !rows.includes(row));
      set(reading, other, [...kept, ...(other === choice ? rows : [])].join("\n"));
    }
  } else if (choice === "column_roles") {
    reading[choice] = [...linesOf(reading[choice]), value].join("\n");
  } else {
    if (/column|group_by|separator/.test(choice)) delete reading.column_roles;
    set(reading, choice, value);
  }
}
