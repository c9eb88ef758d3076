// The nursery: neighbours of the work, to pick from and breed.

import { localForm } from "./controls.js";
import { $, make, recall, remember } from "./dom.js";
import { ask, state, watch } from "./link.js";

const BOLDNESS = { type: "number", minimum: 0, maximum: 0.5, description: "How far mutations and offspring stray." };
const sowing = recall("sowing", { boldness: 0.1 });
const figures = new Map();
let sown = { recording: null, page: 0 };

function sow(kind) {
  if (sown.recording !== state.keys.recording) sown = { recording: state.keys.recording, page: 0 };
  ask("sow", { kind, boldness: sowing.boldness, page: kind === "seeds" ? sown.page++ : 0 });
}

export function enterNursery() {
  if (!state.nursery.length) sow("seeds");
}

function figureFor({ name, label }) {
  const picture = make("button.seedling", { ariaLabel: `Pick ${label}` });
  picture.onclick = () => ask("pick", { name, on: picture.ariaPressed !== "true" });
  const open = make("button", { title: "Take it to the darkroom" }, "Open");
  open.onclick = async () => (await ask("adopt", { name })) && (location.hash = "darkroom");
  return make("figure", {}, picture, make("figcaption", {}, make("span", {}, label), open));
}

watch(["nursery"], () => {
  const names = new Set(state.nursery.map((one) => one.name));
  for (const [name, figure] of figures) if (!names.has(name)) figure.remove(), figures.delete(name);
  for (const one of state.nursery) {
    if (!figures.has(one.name)) figures.set(one.name, $("seedlings").appendChild(figureFor(one)));
    const picture = figures.get(one.name).firstChild;
    picture.ariaPressed = one.picked;
    if (picture.firstChild) continue;
    if (one.ready) picture.append(make("img", { src: `/seedling/${one.name}`, alt: "" }));
    else if (one.fault) picture.append(make("p", {}, one.fault));
  }
  $("breed").disabled = !state.nursery.some((one) => one.picked);
  $("weed").hidden = state.nursery.every((one) => one.ready || one.fault);
});

$("boldness").append(localForm(sowing, () => remember("sowing", sowing)).control(BOLDNESS, "boldness", "boldness"));
for (const kind of ["seeds", "mutations", "breed"]) $(kind).onclick = () => sow(kind);
$("weed").onclick = () => ask("weed");
