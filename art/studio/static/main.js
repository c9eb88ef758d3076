// The page as a whole: its rooms, its heading, the keyboard and dropped files.

import "./run_panel.js";
import "./exports.js";
import "./dish.js";
import "./look.js";
import "./organism.js";
import "./pieces.js";
import { $, complain, forgetFault, icon, words } from "./dom.js";
import { takeTool, TOOLS } from "./hand.js";
import { ask, connect, state, watch } from "./link.js";
import { enterNursery } from "./nursery.js";
import "./darkroom.js";
import { developAll } from "./proof.js";
import { togglePlay } from "./transport.js";

const ROOMS = ["dish", "darkroom", "nursery"];

/** The run pauses outside the dish, so that the recording holds still. */
async function enter() {
  const room = ROOMS.find((name) => `#${name}` === location.hash) ?? ROOMS[0];
  document.body.dataset.room = room;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${room}` ? "page" : null;
  if (room !== "dish") await ask("play", { on: false });
  if (room === "nursery") enterNursery();
  developAll();
}

let listed;
function showLabel() {
  const { piece, seed } = state.values;
  if (listed === `${piece} ${seed}`) return;
  listed = `${piece} ${seed}`;
  $("piece").firstChild.textContent = words(piece);
  $("message").dataset.about = state.menus.piece[piece] ?? state.menus.preset[piece] ?? "";
  $("seed").value = seed;
  document.title = `${words(piece)} ${seed} · Petri Press`;
}

async function open(file) {
  if (!file) return;
  const response = await fetch(`/open?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file }).catch(() => null);
  if (!response) complain(`${file.name} cannot be read. Drop one file, not a folder.`);
  else if (!response.ok) complain(await response.text());
}

for (const button of document.querySelectorAll("[data-icon]")) button.append(icon(button.dataset.icon));
for (const button of document.querySelectorAll("dialog .close")) button.onclick = () => button.closest("dialog").close();
for (const command of ["undo", "redo", "randomise"]) $(command).onclick = () => ask(command);
$("seed").onchange = async () => (await ask("seed", { text: $("seed").value })) || ($("seed").value = state.values.seed);
$("open").onclick = () => $("file").click();
$("file").onchange = () => open($("file").files[0]).then(() => ($("file").value = ""));
document.ondragover = (event) => (event.preventDefault(), document.body.classList.add("dropping"));
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  open(event.dataTransfer.files[0]);
};

const DISH_KEYS = {
  " ": togglePlay,
  ".": () => ask("step"),
  r: () => ask("restart"),
  ...Object.fromEntries(TOOLS.map((tool, index) => [index, () => takeTool(tool)])),
};
const KEYS = { n: () => ask("randomise"), m: () => ask("mutate") };
document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  if (event.target.matches("select, input:not([type=range])") || document.querySelector("dialog[open]") || event.altKey) return;
  let act = KEYS[key] ?? (document.body.dataset.room === "dish" && DISH_KEYS[key]);
  if (event.ctrlKey || event.metaKey) act = key === "z" && (() => ask(event.shiftKey ? "redo" : "undo"));
  if (key === " " && event.target.matches("summary")) return;
  if (act) event.preventDefault(), act();
};

watch(["values"], showLabel);
document.addEventListener("pointerdown", forgetFault, true);
watch(["run"], () => ([$("undo").disabled, $("redo").disabled] = [!state.run.undo, !state.run.redo]));
watch(["folder"], enter);
addEventListener("hashchange", enter);
connect();
