// Plays a crossword. Each square is a real text box, so any keyboard or input method can fill it.

import {
  ARROWS,
  KEEPS_FOCUS,
  accentBar,
  board,
  button,
  fill,
  inWords,
  isolated,
  label,
  make,
  nextSpot,
  picture,
  plainly,
  players,
  textBox,
} from "../../play/kit.js";

/** @typedef {Omit<GridWord, "word"> & { down: boolean, number: number, heading: string }} Light */
/** @typedef {{ heading: string | null, listed: string, picture: Art }} Listed */
/** @typedef {Playable & { grid: (string | null)[][], words: Light[], bank: Listed[], given: Spot[], spelt: Record<string, string> }} Crossword */

// Android's keyboards compose every word, and do not finish until a space.
const COMPOSES_ALWAYS = /Android/.test(navigator.userAgent);

/** As the grid has its letters. @param {Crossword} sheet @param {string} text */
function asCells({ spelt, capitals, language }, text) {
  const letters = text.normalize("NFC").match(/[\p{L}\p{N}]\p{M}*|\p{M}+/gu) ?? [];
  const cased = (/** @type {string} */ letter) =>
    capitals ? letter.toLocaleUpperCase(language) : letter.toLocaleLowerCase(language);
  return letters.map((letter) => spelt[letter.toLocaleLowerCase(language)] || cased(letter));
}

/** Items under their headings. @param {{ heading: string | null }[]} parts @param {HTMLElement[]} items */
function headed(parts, items) {
  const starts = [...parts.keys()].filter(
    (at) => parts[at].heading !== null && parts[at].heading !== parts[at - 1]?.heading,
  );
  return starts.map((start, n) =>
    make(
      "section",
      {},
      parts[start].heading && make("h2", {}, parts[start].heading),
      make("ul", { class: "clues", ...inWords() }, items.slice(start, starts[n + 1])),
    ),
  );
}

/** @param {Crossword} sheet @param {Game} game */
players.crossword = (sheet, game) => {
  const { grid, words, bank } = sheet;
  const answerAt = (/** @type {Spot} */ [row, column]) => grid[row - 1][column - 1] ?? "";
  /** By square. @type {Record<string, string>} */
  const typed = (game.saved.typed ??= {});
  for (const spot of sheet.given) typed[String(spot)] = answerAt(spot);
  const given = new Set(sheet.given.map(String));
  const [wrong, checked] = [new Set(), new Set()];
  const fits = (/** @type {Spot} */ spot) =>
    plainly(typed[String(spot)] ?? "") === plainly(answerAt(spot));
  const isSolved = (/** @type {Light} */ { cells }) => cells.every(fits);
  const through = (/** @type {Spot} */ spot) =>
    words.filter(({ cells }) => cells.some((one) => String(one) === String(spot)));
  let [word, here] = [words[0], words[0].cells[0]];
  /** The start of a wide square that is given, as it is typed over. */
  let over = "";
  const place = () => word.cells.findIndex((spot) => String(spot) === String(here));

  /** @param {Spot} spot */
  function goTo(spot, along = word) {
    [word, here] = [
      through(spot).includes(along)
        ? along
        : (through(spot).find((one) => one.down === along.down) ?? through(spot)[0]),
      spot,
    ];
    if (document.activeElement !== boxes[String(spot)]) over = "";
    boxes[String(spot)].focus();
    boxes[String(spot)].select();
    draw();
  }
  const begin = (/** @type {Light} */ one) => goTo(one.cells[0], one);
  const turn = () => goTo(here, through(here).find((one) => one !== word) ?? word);

  /** @param {Spot} spot @param {string} text */
  function write(spot, text) {
    if (given.has(String(spot)) || game.revealed) return;
    typed[String(spot)] = text;
    wrong.delete(String(spot));
    checked.delete(String(spot));
  }

  /** What is more than one square holds runs on. @param {string} text */
  function enter(text) {
    const letters = asCells(sheet, text);
    let at = place();
    if (!letters.length) write(here, "");
    while (letters.length && at < word.cells.length) {
      const spot = word.cells[at];
      let cell = over + letters.shift();
      while (letters.length && cell.length < answerAt(spot).length) cell += letters.shift();
      write(spot, cell);
      const isWhole = cell.length >= answerAt(spot).length;
      over = !isWhole && given.has(String(spot)) ? cell : "";
      if (isWhole) at += 1;
    }
    const isUnfinished = at === place();
    game.changed();
    if (!isUnfinished) goTo(word.cells[Math.min(at, word.cells.length - 1)]);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, shiftKey } = event;
    const next = words[words.indexOf(word) + (shiftKey ? -1 : 1)];
    if (event.isComposing) return;
    if (key in ARROWS) {
      const spot = nextSpot(grid, here, ARROWS[key]);
      goTo(spot, through(spot).find((one) => one.down === Boolean(ARROWS[key][0])) ?? word);
    } else if (key === "Backspace" && (!typed[String(here)] || given.has(String(here)))) {
      goTo(word.cells[Math.max(place() - 1, 0)]);
      enter("");
    } else if (key === " ") turn();
    else if (key === "Enter" || (key === "Tab" && next)) begin(next ?? words[0]);
    else return;
    event.preventDefault();
  }

  /** @param {Spot[]} spots */
  function check(spots) {
    for (const spot of spots.filter((one) => typed[String(one)]))
      (fits(spot) ? checked : wrong).add(String(spot));
    game.changed(spots.every(fits) ? "right" : "wrong");
  }

  /** @param {Spot} spot */
  function boxFor(spot) {
    let wasHere = false;
    /** A letter that is typed beside a full square's takes its place. @param {string | null} data */
    const take = (data) => {
      const isFull = (typed[String(spot)] ?? "").length >= answerAt(spot).length;
      if (String(here) === String(spot)) enter(isFull && data ? data : box.value);
    };
    const box = textBox({
      "aria-label": label("position", { row: spot[0], column: spot[1] }),
      "aria-describedby": "clue",
      input: (/** @type {InputEvent} */ event) =>
        (!event.isComposing || (COMPOSES_ALWAYS && /^[\p{Lu}\p{Ll}]$/u.test(event.data ?? ""))) &&
        take(event.data),
      compositionend: (/** @type {CompositionEvent} */ event) => take(event.data),
      keydown: press,
      pointerdown: () => (wasHere = document.activeElement === box),
      click: () => (wasHere ? turn() : goTo(spot)),
      focus: () => String(here) === String(spot) || goTo(spot),
    });
    return box;
  }

  /** @param {string | null} letter @param {Spot} spot */
  function squareFor(letter, spot) {
    const first = !bank.length && words.find(({ cells }) => String(cells[0]) === String(spot));
    return make(
      "div",
      { class: letter ? "square" : "" },
      letter && boxes[String(spot)],
      first && make("small", { "aria-hidden": "true" }, String(first.number)),
    );
  }

  function draw() {
    for (const spot of spots) {
      const [key, box] = [String(spot), boxes[String(spot)]];
      fill(box, game.revealed ? answerAt(spot) : (typed[key] ?? ""));
      box.tabIndex = key === String(here) ? 0 : -1;
      box.setAttribute("aria-invalid", String(wrong.has(key) && !game.revealed));
      box.className = [
        through(spot).includes(word) && "in-word",
        given.has(key) && "given",
        checked.has(key) && "checked",
      ]
        .filter(Boolean)
        .join(" ");
    }
    for (const [at, item] of items.entries()) {
      const own = bank.length ? words.find((one) => one.listed === bank[at].listed) : words[at];
      item.className = [own && isSolved(own) && "done", !bank.length && own === word && "in-hand"]
        .filter(Boolean)
        .join(" ");
    }
    const told = [
      make("b", {}, `${word.number} ${word.heading}`),
      picture(word.picture),
      isolated(word.listed),
    ];
    clue.replaceChildren(
      make("span", {}, bank.length ? `${word.heading} (${word.cells.length})` : told),
    );
  }

  const spots = words.flatMap(({ cells }) => cells);
  const boxes = Object.fromEntries(spots.map((spot) => [String(spot), boxFor(spot)]));
  const clue = make("p", { id: "clue", class: "clue" });
  const items = bank.length
    ? bank.map((one) => make("li", {}, picture(one.picture), isolated(one.listed)))
    : words.map((one) =>
        make(
          "li",
          {},
          button(
            [make("b", {}, String(one.number)), picture(one.picture), isolated(one.listed)],
            () => begin(one),
            { class: "plain" },
          ),
        ),
      );
  const squares = grid.map((row, r) => row.map((letter, c) => squareFor(letter, [r + 1, c + 1])));
  const frame = board(
    grid,
    { class: `board crossword ${sheet.direction}`, role: "group", "aria-label": sheet.activity },
    squares,
  );
  return {
    view: make(
      "div",
      { class: "beside" },
      make("div", {}, clue, make("div", { class: "scrolls" }, frame)),
      make(
        "div",
        {},
        accentBar(() => boxes[String(here)]),
        make("div", { class: "lists" }, headed(bank.length ? bank : words, items)),
      ),
    ),
    draw,
    count: () => [words.filter(isSolved).length, words.length],
    tools: [
      button(label("check_word"), () => check(word.cells), KEEPS_FOCUS),
      button(label("check_all"), () => check(spots), KEEPS_FOCUS),
    ],
    hint() {
      const stuck = [word, ...words].find((one) => !isSolved(one));
      const spot = stuck?.cells.find((one) => !fits(one));
      if (!spot) return;
      goTo(spot, stuck);
      enter(answerAt(spot));
    },
  };
};
