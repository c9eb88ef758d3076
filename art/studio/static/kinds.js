// The commonest body plans or genomes, any of which can be placed again.

import { $, make } from "./dom.js";
import { takeDesign } from "./hand.js";
import { read } from "./link.js";

const EVERY = 500; // Milliseconds.
/** In the order of the microbes' commands. Each has a hue. */
const COMMANDS = [
  ["accelerate", 250], ["decelerate", 280], ["turn", 220], ["feed", 145], ["divide", 30], ["secrete", 330],
  ["check balance", 95], ["if energy", 85], ["if nutrient", 75], ["if pheromone", 65], ["jump", null],
];
let timer;

function genes({ commands, design }) {
  const strip = commands.map((command, place) => {
    const [name, hue] = COMMANDS[command];
    const gene = make("i", { title: `Gene ${place + 1} is ${design.genome[place]}: ${name}` });
    gene.style.background = hue == null ? "var(--soft)" : `oklch(${hue > 60 && hue < 100 ? "0.84 0.08" : "0.62 0.13"} ${hue})`;
    return gene;
  });
  return make("div.genes", {}, ...strip);
}

function rowFor(kind) {
  const place = make("button", { title: "Take it in hand, and click in the dish", onclick: () => takeDesign(kind.design) }, "place");
  const name = make("b", { title: kind.design.arms?.join(", ") ?? "" }, kind.name);
  return make("li", {}, name, make("span", {}, `${(100 * kind.share).toFixed(kind.share < 0.1 ? 1 : 0)}%`), place, kind.commands && genes(kind));
}

/** The list holds still under the pointer. */
export function showKinds() {
  timer ??= setTimeout(async () => {
    timer = null;
    if ($("kinds").matches(":hover")) return showKinds();
    $("kinds").replaceChildren(...((await read("kinds")) ?? []).map(rowFor));
  }, EVERY);
}
