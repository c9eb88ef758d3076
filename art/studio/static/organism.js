// The measures of the organism that is followed, and the way to its portrait.

import { showProduct } from "./darkroom.js";
import { $, figure, iconButton, make, whole } from "./dom.js";
import { ask, state, watch } from "./link.js";

async function portray(product) {
  if (!(await ask("portray"))) return;
  showProduct(product);
  location.hash = "darkroom";
}

const measures = make("dl");
const button = (label, product) =>
  make("button.outline", { title: "End the recording here, and open it in the darkroom", onclick: () => portray(product) }, label);
$("organism").append(
  make("div.heading", {}, make("h2", {}, "Organism"), iconButton("close", "Stop following", () => ask("follow", { at: null }))),
  measures,
  make("div.buttons", {}, button("Portrait", "still"), button("Loop", "loop")),
);

watch(["organism"], () => {
  const one = state.organism;
  $("organism").hidden = !one;
  if (!one) return;
  const rows = {
    name: one.name,
    members: whole(one.count),
    organs: `${whole(one.organs.length)}, of ${one.shares.filter(Boolean).length} species`,
    symmetry: one.symmetry === "radial" ? `${one.fold}-fold` : one.symmetry,
    size: `${figure(one.length)} × ${figure(one.width)}`,
    speed: one.moving ? `${figure(one.speed)} a step` : "at rest",
    segregation: figure(one.segregation),
  };
  measures.title = `Measured at step ${whole(one.step)}. Lengths are in world units.`;
  measures.replaceChildren(...Object.entries(rows).flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
});
