// Choosing a piece from its picture.

import { $, conclude, fold, make, words } from "./dom.js";
import { ask, state } from "./link.js";

const cards = new Map();
let loading = null;

function cardFor(name, about) {
  const choose = () => conclude($("pieces"), () => ask("choose", { group: "piece", name }).then(() => true));
  const card = make("button.piece", { onclick: choose }, make("div"), make("b", {}, words(name)), make("span", {}, about));
  cards.set(name, card);
  return card;
}

function build() {
  const { living, piece, preset } = state.menus;
  const shelf = (title, open, names, about) => fold(title, open, make("div.shelf", {}, ...names.map((name) => cardFor(name, about[name]))));
  $("shelves").append(
    shelf("Life as itself", true, living, piece),
    shelf("More pieces", true, Object.keys(piece).filter((name) => !living.includes(name)), piece),
    shelf("Other programs' presets", false, Object.keys(preset), preset),
  );
}

/** One at a time, and only on open shelves, since a piece that ships no picture must be drawn. */
async function loadPictures() {
  loading?.abort();
  const { signal } = (loading = new AbortController());
  for (const [name, card] of cards) {
    if (card.firstChild.firstChild || !card.closest("details").open) continue;
    try {
      const response = await fetch(`/piece/${encodeURIComponent(name)}`, { signal });
      const src = response.ok && URL.createObjectURL(await response.blob());
      card.firstChild.append(src ? make("img", { src, alt: "" }) : make("p", {}, await response.text()));
    } catch {
      return; // The dialog or the studio was closed.
    }
  }
}

$("piece").onclick = () => {
  if (!cards.size) build();
  for (const [name, card] of cards) card.ariaCurrent = name === state.values.piece;
  $("pieces").showModal();
  loadPictures();
};
$("shelves").addEventListener("toggle", loadPictures, true);
$("pieces").onclose = () => loading.abort();
