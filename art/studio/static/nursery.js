// The nursery: neighbours of the work, to pick from and breed.

import { localForm } from "./controls.js";
import { $, make, recall, remember } from "./dom.js";
import { ask, state, watch } from "./link.js";

const BOLDNESS = { type: "number", minimum: 0, maximum: 0.5, description: "How far mutations and offspring stray." };
const variation = recall("variation", { boldness: 0.1 });
const figures = new Map();
let shown = { recording: null, page: 0 };

function fill(kind) {
  if (shown.recording !== state.keys.recording) shown = { recording: state.keys.recording, page: 0 };
  ask("fill", { kind, boldness: variation.boldness, page: kind === "seeds" ? shown.page++ : 0 });
}

export function enterNursery() {
  if (!state.nursery.length) fill("seeds");
}

function figureFor({ name, label }) {
  const picture = make("button.candidate", { ariaLabel: `Pick ${label}` });
  picture.onclick = () => ask("pick", { name, on: picture.ariaPressed !== "true" });
  const open = make("button", { title: "Take it to the darkroom" }, "Open");
  open.onclick = async () => (await ask("adopt", { name })) && (location.hash = "darkroom");
  return make("figure", {}, picture, make("figcaption", {}, make("span", {}, label), open));
}

watch(["nursery"], () => {
  const names = new Set(state.nursery.map((one) => one.name));
  for (const [name, figure] of figures) if (!names.has(name)) figure.remove(), figures.delete(name);
  for (const one of state.nursery) {
    if (!figures.has(one.name)) figures.set(one.name, $("candidates").appendChild(figureFor(one)));
    const picture = figures.get(one.name).firstChild;
    picture.ariaPressed = one.picked;
    if (picture.firstChild) continue;
    if (one.ready) picture.append(make("img", { src: `/candidate/${one.name}`, alt: "" }));
    else if (one.fault) picture.append(make("p", {}, one.fault));
  }
  $("breed").disabled = !state.nursery.some((one) => one.picked);
  $("drop_unpainted").hidden = state.nursery.every((one) => one.ready || one.fault);
});

$("boldness").append(localForm(variation, () => remember("variation", variation)).control(BOLDNESS, "boldness", "boldness"));
for (const kind of ["seeds", "mutations", "breed"]) $(kind).onclick = () => fill(kind);
$("drop_unpainted").onclick = () => ask("drop_unpainted");
