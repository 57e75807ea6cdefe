// Plays a pile of cards, one at a time: flashcards to turn over, or the calls of a game.

import { button, inWords, isolated, label, make, picture, players } from "./kit.js";

/** @typedef {{ front: string, back: string, picture?: Art }} Card */

/** @param {Playable & { cards: Card[], calling?: boolean, winner?: string }} sheet @param {Game} game */
players.cards = (sheet, game) => {
  const { cards, calling, winner = "" } = sheet;
  // A game starts with nothing called.
  const first = calling ? -1 : 0;
  game.saved.at ??= first;
  let isTurned = false;
  const hasBack = (/** @type {Card | undefined} */ card) =>
    Boolean(card && (card.back || picture(card.picture)));
  const flip = () => {
    isTurned = !isTurned && hasBack(cards[game.saved.at]);
    game.changed();
  };
  /** @param {number} step */
  function move(step) {
    game.saved.at = Math.min(Math.max(game.saved.at + step, first), cards.length - 1);
    isTurned = false;
    game.changed();
  }
  /** @param {KeyboardEvent} event */
  function keydown({ key }) {
    const forwards = document.dir === "rtl" ? "ArrowLeft" : "ArrowRight";
    if (key === "ArrowLeft" || key === "ArrowRight") move(key === forwards ? 1 : -1);
  }
  const face = make("div", { class: "card", "aria-live": "polite", click: flip, ...inWords() });
  const [back, next] = [
    button(label("back"), () => move(-1)),
    button(label("next"), () => move(1), { class: "main" }),
  ];
  const called = make("div", { class: "bank called", ...inWords() });
  const result = make("p");
  const buttons = make(
    "div",
    { class: "choices" },
    back,
    cards.some(hasBack) && button(label("flip"), flip),
    next,
  );
  return {
    view: make("div", { class: "pile", keydown }, face, buttons, calling && [called, result]),
    draw() {
      const { at } = game.saved;
      const text = cards[at]?.[isTurned ? "back" : "front"] ?? sheet.activity;
      const side = make(
        "div",
        { class: isTurned ? "turned" : "" },
        isTurned && picture(cards[at].picture),
        isolated(text),
      );
      side.style.setProperty(
        "--letters",
        String(Math.max(Math.sqrt(text.length * 5), ...text.split(" ").map((word) => word.length))),
      );
      face.replaceChildren(side);
      back.setAttribute("aria-disabled", String(at === first));
      next.setAttribute("aria-disabled", String(at === cards.length - 1));
      const past = game.revealed ? cards : cards.slice(0, Math.max(at, 0));
      called.replaceChildren(
        ...past.map((card, n) => make("span", {}, `${n + 1}. `, isolated(card.back || card.front))),
      );
      result.textContent = game.revealed ? winner : "";
    },
    count: () => [game.saved.at + 1, cards.length],
    browsing: true,
  };
};
