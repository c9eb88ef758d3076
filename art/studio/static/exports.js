// Ordering an export, and following it at the foot of the page.

import { Form, localForm } from "./controls.js";
import { product } from "./darkroom.js";
import { $, choices, complain, conclude, make, recall, remember } from "./dom.js";
import { ask, attempt, state, valueAt, watch } from "./link.js";
import { outputControls } from "./outputs.js";

const ABOUT = {
  still: "The sheet that the darkroom shows. It carries its recipe.",
  loop: "A film with no visible seam. It carries its recipe.",
  piece: "A new piece, whose seeds vary round this work: petri edition piece=FILE",
  recipe: "The work as text, with all that was played: petri still recipe=FILE",
};
const SECTIONS = { still: "sheet", loop: "film" };
const rows = [];
let tabs, kind, order, lastChange;

/** Resolves to whether the studio agreed. If not, the dialog says why. */
async function submit(command, details) {
  const fault = await attempt(command, details);
  $("refusal").textContent = fault ?? "";
  return !fault;
}

function choose(chosen) {
  const { schema, suffixes, values } = state.forms[(kind = chosen)];
  const name = `order ${kind} ${Object.keys(values)}`;
  order = recall(name, { ...values, suffix: suffixes[0] });
  const own = localForm(order, () => (remember(name, order), ($("refusal").textContent = "")));
  const ofWork = new Form(valueAt, (key, value, gesture) => (lastChange = submit("set", { key, value, gesture })));
  $("order").replaceChildren(
    make("p", {}, ABOUT[kind]),
    ...(suffixes.length > 1 ? [own.control({ enum: suffixes }, "suffix", "format")] : []),
    ...own.fields(schema, ""),
    ...(kind in SECTIONS ? outputControls(ofWork, SECTIONS[kind]) : []),
  );
  $("make").textContent = `Export the ${kind}`;
  $("refusal").textContent = "";
  tabs.show(kind);
}

/** What is still being typed counts, and if that is refused, so is the order. */
async function placeOrder() {
  lastChange = true;
  document.activeElement.blur();
  if (!(await lastChange)) return false;
  const { suffix, ...settings } = order;
  return submit("export", { kind, suffix, settings });
}

function rowFor(number) {
  const [name, status, bar] = [make("a", { target: "_blank" }), make("span"), make("progress", { max: 1 })];
  const cancel = make("button", { onclick: () => ask("cancel", { number }) }, "Cancel");
  return { element: $("exports").appendChild(make("li", {}, name, status, bar, cancel)), name, status, bar, cancel };
}

function show() {
  state.exports.forEach((one, number) => {
    const { element, name, status, bar, cancel } = (rows[number] ??= rowFor(number));
    if (one.fault && element.dataset.state && element.dataset.state !== one.state) complain(`${one.name}: ${one.fault}`);
    element.dataset.state = one.state;
    name.textContent = one.name;
    if (one.state === "done") Object.assign(name, { href: `/export/${number}`, download: one.name });
    status.title = status.textContent = one.fault || (one.progress?.stage ?? (one.state === "done" ? `saved in ${state.folder}` : one.state));
    bar.value = one.progress?.share ?? 0;
    bar.hidden = cancel.hidden = !["waiting", "running"].includes(one.state);
  });
  Object.assign($("earlier"), { hidden: rows.length < 2, textContent: `All ${rows.length} exports` });
}

$("export").onclick = () => {
  tabs = choices("div.tabs", Object.keys(state.forms), choose);
  $("products").replaceChildren(tabs);
  $("folder").textContent = `to ${state.folder}`;
  choose(product);
  $("press").showModal();
};
$("make").onmousedown = (event) => event.preventDefault(); // The focus stays in the field, for placeOrder.
$("make").onclick = () => conclude($("press"), placeOrder);
$("earlier").onclick = () => ($("earlier").ariaPressed = $("exports").classList.toggle("all"));
watch(["exports"], show);
