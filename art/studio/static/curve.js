// The force between a pair of species, by distance, as the simulator's own arithmetic gives it.

import { figure, svg } from "./dom.js";
import { read } from "./link.js";

const [WIDTH, HEIGHT, EDGE] = [288, 84, 4];

/** An element whose `show(row, column)` draws that pair. While the studio is busy, only the latest waits. */
export function forceCurve() {
  const element = svg("svg", { class: "curve", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The chosen pair's force curve" });
  let [wanted, busy] = [null, false];

  function draw({ reach, forth, back }) {
    const [low, high] = [Math.min(0, ...forth, ...back), Math.max(0, ...forth, ...back)];
    const span = high - low || 1;
    const [top, bottom] = [Math.max(high, span / 3), Math.min(low, -span / 3)];
    const y = (force) => (EDGE + ((top - force) / (top - bottom)) * (HEIGHT - 2 * EDGE)).toFixed(1);
    const line = (forces) => `M${forces.map((force, index) => `${((index * WIDTH) / (forces.length - 1)).toFixed(1)} ${y(force)}`).join("L")}`;
    const label = (text, down) => svg("text", { x: WIDTH, y: down, "text-anchor": "end" }, text);
    element.replaceChildren(
      svg("title", {}, `The force by distance, from 0 to ${figure(reach)}. The dotted line is the other way round.`),
      svg("path", { class: "axis", d: line([0, 0]) }),
      svg("path", { class: "back", d: line(back) }),
      svg("path", { class: "forth", d: line(forth) }),
      label("attracts", 9),
      label("repels", HEIGHT - 2),
    );
  }

  async function show(row, column) {
    wanted = { row, column };
    if (busy) return;
    for (busy = true; wanted; ) {
      const [pair] = [wanted, (wanted = null)];
      const curves = await read("curves", pair);
      if (curves) draw(curves);
    }
    busy = false;
  }
  return Object.assign(element, { show });
}
