// The page as a whole: its rooms, its heading, the keyboard and dropped files.

import "./run_panel.js";
import "./exports.js";
import "./look.js";
import { develop } from "./darkroom.js";
import { $, icon, make, toast, words } from "./dom.js";
import { takeTool, TOOLS } from "./hand.js";
import { ask, connect, state, watch } from "./link.js";
import { enterNursery } from "./nursery.js";
import { togglePlay } from "./transport.js";

const ROOMS = ["dish", "darkroom", "nursery"];

/** The run pauses outside the dish, so that the recording holds still. */
async function enter() {
  const room = ROOMS.find((name) => `#${name}` === location.hash) ?? ROOMS[0];
  document.body.dataset.room = room;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${room}` ? "page" : null;
  if (room !== "dish") await ask("play", { on: false });
  if (room === "nursery") enterNursery();
  develop();
}

let listed;
function showLabel() {
  const { piece, seed } = state.values;
  const group = (label, options) =>
    make("optgroup", { label }, ...Object.entries(options).map(([value, title]) => make("option", { value, title }, words(value))));
  const now = JSON.stringify([piece, seed, state.menus.piece]);
  if (now === listed) return;
  listed = now;
  const own = make("option", { hidden: true, value: "" }, words(piece));
  $("piece").replaceChildren(own, group("Pieces", state.menus.piece), group("Other programs' presets", state.menus.preset));
  $("seed").value = seed;
  document.title = `${words(piece)} ${seed} · Petri Press`;
}

async function open(file) {
  if (!file) return;
  const response = await fetch("/open", { method: "POST", body: file }).catch(() => null);
  if (!response) toast(`${file.name} cannot be read. Drop one file, not a folder.`);
  else toast(response.ok ? `Opened the recipe in ${file.name}.` : await response.text());
}

for (const button of document.querySelectorAll("[data-icon]")) button.append(icon(button.dataset.icon));
for (const command of ["undo", "redo", "randomise"]) $(command).onclick = () => ask(command);
$("piece").onchange = async () => {
  if ($("piece").value) await ask("choose", { group: "piece", name: $("piece").value });
  $("piece").value = "";
  $("piece").blur();
};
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
  ...Object.fromEntries(TOOLS.map((tool, index) => [index + 1, () => takeTool(tool)])),
};
const KEYS = { n: () => ask("randomise"), m: () => ask("mutate") };
document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  if (event.target.matches("select, input:not([type=range])") || $("press").open || event.altKey) return;
  let act = KEYS[key] ?? (document.body.dataset.room === "dish" && DISH_KEYS[key]);
  if (event.ctrlKey || event.metaKey) act = key === "z" && (() => ask(event.shiftKey ? "redo" : "undo"));
  if (key === " " && event.target.matches("summary")) return;
  if (act) event.preventDefault(), act();
};

watch(["values", "menus"], showLabel);
watch(["run"], () => ([$("undo").disabled, $("redo").disabled] = [!state.run.undo, !state.run.redo]));
watch(["folder"], enter);
addEventListener("hashchange", enter);
connect();
