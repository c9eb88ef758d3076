// The run's events, the piece's own and the hand's: marks on the timeline, and a list to remove them from.

import { short } from "./controls.js";
import { $, fold, iconButton, make, whole, words } from "./dom.js";
import { ask, state, watch } from "./link.js";

const list = make("div", { id: "events" });
export const eventsFold = fold("Events", true, list);

function told({ kind, key, value, count, steps }) {
  if (kind === "spawn") return `place ${whole(count)}`;
  if (kind !== "set") return `${kind} for ${whole(steps)} ${steps === 1 ? "step" : "steps"}`;
  const name = words(key.replace(/^(system|rules)\./, "").replaceAll(".", " "));
  return value == null ? `new ${name}` : `${name} to ${typeof value === "number" ? short(value) : value}`;
}

watch(["events"], () => {
  const [rows, marks] = [[], []];
  for (const event of state.events) {
    const title = `${told(event)}, at step ${whole(event.step)}`;
    const remove = iconButton("close", `Remove: ${title}`, () => ask("remove_event", { number: event.number }));
    rows.push(make("div.event", { title }, make("time", {}, whole(event.step)), make("span", {}, told(event)), make("i", {}, event.own ? "piece" : ""), remove));
    const mark = make(event.own ? "button.own" : "button", { title, ariaLabel: title, tabIndex: -1 });
    mark.onclick = (click) => (click.stopPropagation(), (eventsFold.open = true), remove.focus());
    mark.style.setProperty("--step", event.step);
    marks.push(mark);
  }
  list.replaceChildren(...rows);
  $("marks").replaceChildren(...marks);
  eventsFold.hidden = !rows.length;
});
