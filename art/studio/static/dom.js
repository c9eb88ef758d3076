// Small helpers for the page. Text only ever enters it as text.

export const $ = (id) => document.getElementById(id);
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const words = (name) => String(name).replaceAll("_", " ");
export const rgb = (colour) => `rgb(${colour.join(" ")})`;
export const whole = (value) => Math.round(value).toLocaleString("en");
const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
export const figure = (value) => (Math.abs(value) >= 100 ? whole(value) : threeDigits.format(value));
export const percent = (share) => `${100 * share}%`;
export const newGesture = () => Math.random().toString(36).slice(2);

/** `make("p.note", {title}, ...children)` */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.filter((child) => child != null && child !== false));
  return element;
}

const ICONS = {
  play: "M7 4.5v11l9-5.5z",
  pause: "M7.5 5v10M12.5 5v10",
  step: "M5 5v10l7-5zM15 5v10",
  replay: "M15 5v10l-7-5zM5 5v10",
  restart: "M4.5 10a5.5 5.5 0 1 0 2-4.2L4 8M4 4v4h4",
  undo: "M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H9",
  redo: "M13 4l3.5 3.5L13 11M16 7.5H8a4 4 0 0 0 0 8h3",
  dice: "M6 3.5h8a2.5 2.5 0 0 1 2.5 2.5v8a2.5 2.5 0 0 1-2.5 2.5H6A2.5 2.5 0 0 1 3.5 14V6A2.5 2.5 0 0 1 6 3.5zM7 7h.2M13 7h.2M10 10h.2M7 13h.2M13 13h.2",
  close: "M6 6l8 8M14 6l-8 8",
  up: "M6 12l4-4 4 4",
  down: "M6 8l4 4 4-4",
  look: "M2 10s3-5 8-5 8 5 8 5-3 5-8 5-8-5-8-5zM10 7.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4z",
  plus: "M10 5v10M5 10h10",
  minus: "M5 10h10",
  fit: "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4",
  widen: "M11 4h5v5M16 4l-5 5M9 16H4v-5M4 16l5-5",
  push: "M10 7V2M8 4l2-2 2 2M10 13v5M8 16l2 2 2-2M7 10H2M4 8l-2 2 2 2M13 10h5M16 8l2 2-2 2",
  pull: "M10 2v5M8 5l2 2 2-2M10 18v-5M8 15l2-2 2 2M2 10h5M5 8l2 2-2 2M18 10h-5M15 8l-2 2 2 2",
  stir: "M10 10a1.5 1.5 0 0 1 3 0 3.2 3.2 0 0 1-6.4 0 4.9 4.9 0 0 1 9.8 0 6.6 6.6 0 0 1-13.2 0",
  place: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM10 7v6M7 10h6",
};

export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
  element.append(...children);
  return element;
}

export const icon = (name) => svg("svg", { viewBox: "0 0 20 20", class: "icon" }, svg("path", { d: ICONS[name] }));
export const iconButton = (name, title, onclick) => make("button.tool", { title, ariaLabel: title, onclick }, icon(name));

/** `begin(event)` returns what to call as the pointer moves, and optionally what to call when it lifts. */
export function draggable(element, begin) {
  element.addEventListener("pointerdown", (down) => {
    const handlers = down.button === 0 && down.isPrimary && begin(down);
    if (!handlers) return;
    down.stopPropagation();
    const over = new AbortController();
    element.setPointerCapture(down.pointerId);
    element.addEventListener("pointermove", handlers.move, over);
    element.addEventListener("lostpointercapture", () => (over.abort(), handlers.end?.()), over);
  });
}

/** Where the pointer is on an element, from 0 to 1 each way. */
export function shareOf(event, element) {
  const box = element.getBoundingClientRect();
  return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
}

/** A row of buttons, of which one is pressed. `show(name)` presses one without choosing it. */
export function choices(selector, names, choose, label = words) {
  const buttons = names.map((name) => make("button", { onclick: () => choose(name) }, ...[label(name)].flat()));
  const show = (chosen) => buttons.forEach((button, i) => (button.ariaPressed = names[i] === chosen));
  return Object.assign(make(selector, {}, ...buttons), { show });
}

/** A folding section that remembers whether it was open. */
export function fold(title, open, ...children) {
  const summary = make("summary", { onclick: () => remember(`fold ${title}`, !details.open) }, title);
  const details = make("details", { open: recall(`fold ${title}`, open) }, summary, ...children);
  return details;
}

export const recall = (key, otherwise) => JSON.parse(localStorage.getItem(key)) ?? otherwise;
export const remember = (key, value) => localStorage.setItem(key, JSON.stringify(value));

const DOUBLE_CLICK = 400; // Milliseconds.

/** `act` tells whether the dialog may close. Until it does, it takes no input, such as a double click's second half. */
export async function conclude(dialog, act) {
  if (dialog.ariaBusy) return;
  dialog.ariaBusy = true;
  const [done] = await Promise.all([act(), new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK))]);
  dialog.ariaBusy = null;
  if (done) dialog.close();
}

let saying;

/** A line at the foot of the page. */
export function say(line, isFault = false) {
  $("message").textContent = line;
  $("message").classList.toggle("fault", isFault);
  clearTimeout(saying);
  if (line) saying = setTimeout(say, 6000 + 60 * line.length, "");
}

export const complain = (line) => say(line, true);
export const forgetFault = () => $("message").classList.contains("fault") && say("");
