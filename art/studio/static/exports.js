// Ordering an export, and following it.

import { localForm } from "./controls.js";
import { $, choices, fold, icon, make, recall, remember } from "./dom.js";
import { ask, attempt, state, watch } from "./link.js";

const FOREMOST = ["size", "dpi", "seconds", "fps", "film", "variation"];
const NO_PAPER = "none: size in pixels";
const ABOUT = {
  still: "One picture, in pixels or on paper. It carries its recipe.",
  loop: "A film with no visible seam. It carries its recipe.",
  piece: "A new piece, whose seeds vary round this work: petri edition piece=FILE",
  recipe: "The work as text, with all that was played: petri still recipe=FILE",
};
const rows = new Map();
let tabs, kind, order, dismissed;

function choose(chosen) {
  const { schema, suffixes, values } = state.forms[(kind = chosen)];
  const name = `order ${kind} ${Object.keys(values)}`;
  order = recall(name, { ...values, suffix: suffixes[0], paper: NO_PAPER });
  const form = localForm(order, () => (remember(name, order), showSizes()));
  const papers = { enum: [NO_PAPER, ...Object.keys(state.menus.paper)] };
  const rest = form.fields(schema, "", (key) => !FOREMOST.includes(key) && key !== "paper");
  const main = make(
    "div",
    {},
    suffixes.length > 1 && form.control({ enum: suffixes }, "suffix", "format"),
    "paper" in values && form.control(papers, "paper", "paper"),
    ...form.fields(schema, "", (key) => FOREMOST.includes(key)),
  );
  function showSizes() {
    for (const row of main.children) row.hidden = row.dataset.key === (order.paper === NO_PAPER ? "dpi" : "size");
  }
  showSizes();
  $("order").replaceChildren(make("p", {}, ABOUT[kind]), main, ...(rest.length ? [fold("More", false, ...rest)] : []));
  $("make").textContent = `Export the ${kind}`;
  $("refusal").textContent = "";
  tabs.show(kind);
}

function rowFor(number) {
  const [name, status, bar] = [make("a", { target: "_blank" }), make("span"), make("progress", { max: 1 })];
  const dismiss = () => (dismissed.add(number), show());
  const cancel = make("button", { onclick: () => (ask("cancel", { number }), setTimeout(dismiss, 4000)) }, "Cancel");
  const close = make("button", { ariaLabel: "Dismiss", onclick: dismiss }, icon("close"));
  const element = $("exports").appendChild(make("li", {}, name, status, cancel, close, bar));
  return { element, name, status, bar, cancel, close };
}

function show() {
  const over = (one) => !["waiting", "running"].includes(one.state);
  dismissed ??= new Set([...state.exports.keys()].slice(0, -3).filter((number) => over(state.exports[number])));
  for (const [number, row] of rows) if (number >= state.exports.length) row.element.remove(), rows.delete(number), dismissed.delete(number);
  state.exports.forEach((one, number) => {
    if (!rows.has(number)) rows.set(number, rowFor(number));
    const { element, name, status, bar, cancel, close } = rows.get(number);
    element.hidden = dismissed.has(number);
    element.dataset.state = one.state;
    name.textContent = one.name;
    if (one.state === "done") Object.assign(name, { href: `/export/${number}`, download: one.name });
    status.textContent = one.fault || (one.progress?.stage ?? (one.state === "done" ? `saved in ${state.folder}` : one.state));
    bar.value = one.progress?.share ?? 0;
    [bar.hidden, cancel.hidden, close.hidden] = [over(one), over(one), !over(one)];
  });
}

$("export").onclick = () => {
  tabs = choices("div.tabs", Object.keys(state.forms), choose);
  $("products").replaceChildren(tabs);
  $("folder").textContent = `to ${state.folder}`;
  choose(kind ?? "still");
  $("press").showModal();
};
$("close").onclick = () => $("press").close();
$("make").onclick = async () => {
  const { suffix, paper, ...settings } = order;
  if (paper !== NO_PAPER) settings.paper = paper;
  const fault = await attempt("export", { kind, suffix, settings });
  if (fault) $("refusal").textContent = fault;
  else $("press").close();
};
watch(["exports"], show);
