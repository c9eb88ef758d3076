// Controls, made from parameter declarations (JSON schema). Nothing here knows any system or style.

import { clamp, complain, fold, make, newGesture, words } from "./dom.js";

const TRACK = 1000;
export const short = (value) => (value == null ? "" : String(Number.isInteger(value) ? value : +value.toPrecision(6)));
/** Numbers as people write them: 1,600 is one number, and a minus may be a typographic one. */
export const plainNumbers = (text) => text.replaceAll("−", "-").replace(/(?<![\d,.])([1-9]\d?,|[1-9] )(\d{3})(?![\d,])/g, (_, head, tail) => parseInt(head) + tail);
const isNumber = (schema) => ["number", "integer"].includes(schema?.type);

/** A declaration without its "or null", which becomes `optional`. */
export function plainly(schema) {
  const options = (schema.anyOf ?? []).filter((option) => option.type !== "null");
  const optional = options.length < (schema.anyOf?.length ?? 0);
  return { ...(options.length === 1 ? options[0] : {}), ...schema, optional };
}

/** A value that a declaration allows. */
export function sample(declared) {
  const schema = plainly(declared);
  if (schema.optional) return null;
  if (schema.properties) {
    return Object.fromEntries(Object.entries(schema.properties).map(([name, part]) => [name, sample(part)]));
  }
  if (schema.type === "array") return Array.from({ length: schema.minItems ?? 0 }, () => sample(schema.items));
  if (!isNumber(schema)) return schema.const ?? schema.enum?.[0] ?? (schema.type === "boolean" ? false : "");
  const { minimum = 0, maximum = 1 } = schema;
  return clamp(Math.round(Math.sqrt(Math.max(minimum * maximum, 1))), minimum, maximum);
}

/** The stretch that a slider covers. A declared range can be vast, so it is narrowed round the value. */
function scaleFor(schema, value) {
  const least = schema.minimum ?? schema.ge ?? schema.exclusiveMinimum ?? -Infinity;
  const most = schema.maximum ?? schema.le ?? Infinity;
  const whole = schema.type === "integer";
  const modest = most - least <= (whole ? 64 : 20) || (least < 0 && most <= 360);
  const reach = 4 * Math.abs(value || (whole ? 100 : 0.25));
  const [low, high] = modest ? [least, most] : [Math.max(least, -reach), Math.min(most, reach)];
  const power = low < 0 || (modest && high === 1 && (!value || value > 0.02)) ? 1 : 2;
  const tidy = (raw) => (whole ? Math.round(raw) : +(low < 0 ? +raw.toFixed(5) : raw).toPrecision(3));
  return {
    holds: (other) => other >= low && (other < high || high === most),
    place: (other) => ((other - low) / (high - low)) ** (1 / power) * TRACK,
    value: (place) => clamp(tidy(low + (high - low) * (place / TRACK) ** power), least, most),
  };
}

export class Form {
  /** `get(key)` reads a value, and `set(key, value, gesture)` changes it, perhaps in a promise. */
  constructor(get, set, restarts = () => false) {
    Object.assign(this, { get, put: set, restarts, refreshers: [], busy: 0 });
  }

  refresh() {
    if (!this.busy) for (const refresh of this.refreshers) refresh();
  }

  /** Until the change is accepted or refused, the controls keep what the hand left in them. */
  async set(key, value, gesture) {
    this.busy++;
    await this.put(key, value, gesture);
    this.busy--;
    this.refresh();
  }

  showing(refresh) {
    this.refreshers.push(refresh);
    refresh();
  }

  /** An element that shows only while `wanted()` holds. */
  onlyIf(wanted, element) {
    this.showing(() => (element.hidden = !wanted()));
    return element;
  }

  /** Controls for an object's properties, with its inner objects last. */
  fields(schema, prefix, wanted = () => true) {
    const made = Object.entries(schema.properties)
      .filter(([name, part]) => !("const" in part) && wanted(name, part))
      .map(([name, part]) => this.control(part, prefix ? `${prefix}.${name}` : name, words(name)));
    return made.sort((a, b) => (a.tagName === "DETAILS") - (b.tagName === "DETAILS"));
  }

  control(declared, key, label) {
    const schema = plainly(declared);
    if (schema.properties && !schema.optional) return fold(label, !key.startsWith("rules"), ...this.fields(schema, key));
    return this.row(schema, key, label, this.inputsFor(schema, key));
  }

  row(schema, key, label, made) {
    const inputs = [made].flat();
    const hint = [schema.description?.replaceAll("`", ""), schema.unit && `In ${schema.unit}.`];
    if (this.restarts(key)) hint.push("Changing it restarts the run.");
    for (const input of inputs) input.ariaLabel ??= label;
    const row = make("div.control", { title: hint.filter(Boolean).join(" ") }, make("span", {}, label), ...inputs);
    row.dataset.key = key;
    row.classList.toggle("restarts", this.restarts(key));
    return row;
  }

  inputsFor(schema, key) {
    const value = this.get(key);
    const isColour = (text) => /^#[0-9a-f]{6}$/.test(text);
    const bySpecies = isNumber(schema) && value && typeof value === "object";
    if (bySpecies) return this.text(schema, key, JSON.stringify, JSON.parse);
    if (schema.multipleOf) {
      const { minimum, maximum, multipleOf } = schema;
      schema.enum = Array.from({ length: (maximum - minimum) / multipleOf + 1 }, (_, i) => minimum + i * multipleOf);
    } else if (isNumber(schema)) return this.number(schema, key);
    if (schema.enum) return this.menu(key, schema.optional ? [null, ...schema.enum] : schema.enum);
    if (schema.type === "boolean") return schema.optional ? this.menu(key, [null, true, false]) : this.toggle(key);
    if (schema.type === "string" && isColour(value)) return this.colour(key);
    if (schema.type === "string") return this.text(schema, key, String, String);
    if (schema.items?.enum && schema.minItems === schema.maxItems) return this.slots(schema, key);
    if (isNumber(schema.items)) {
      const read = (text) => plainNumbers(text).split(/[\s,;x×]+/).filter(Boolean);
      return this.text(schema, key, (list) => list.map((one) => short(+one)).join(schema.unit === "pixels" ? " × " : ", "), read);
    }
    if (Array.isArray(value) && value.length && value.every(isColour)) {
      return make("div.colours", {}, ...value.map((_, index) => this.colour(`${key}.${index}`)));
    }
    const isWord = (text) => schema.anyOf?.some((option) => option.type === "string") && /^[a-z][\w-]*$/i.test(text);
    const write = (value) => (typeof value === "string" && isWord(value) ? value : JSON.stringify(value));
    return this.text(schema, key, write, (text) => (isWord(text.trim()) ? text.trim() : JSON.parse(text)));
  }

  number(schema, key) {
    const slider = make("input", { type: "range", min: 0, max: TRACK });
    const entry = this.text(schema, key, (value) => short(+value), plainNumbers);
    entry.className = "exact";
    let scale, gesture;
    const place = (at) => slider.style.setProperty("--at", `${(slider.value = at) / 10}%`);
    slider.onpointerdown = () => (gesture = newGesture());
    slider.onpointerup = slider.onpointercancel = () => setTimeout(() => ((gesture = ""), this.refresh()));
    slider.oninput = () => {
      const value = scale.value(+slider.value);
      place(slider.value);
      entry.value = short(value);
      this.set(key, value, gesture);
    };
    slider.onkeydown = (event) => {
      const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      const value = scale.value(clamp(+slider.value + 20 * way, 0, TRACK));
      this.set(key, value === this.get(key) && schema.type === "integer" ? value + way : value);
    };
    this.showing(() => {
      if (gesture) return;
      const value = this.get(key);
      if (!scale?.holds(value)) scale = scaleFor(schema, value);
      place(value == null ? 0 : scale.place(value) || 0);
    });
    return [slider, entry];
  }

  /** Numbers go as they were typed, so that the declaration has the last word on them. */
  text(schema, key, write, read) {
    const input = make("input", { type: "text", spellcheck: false, placeholder: schema.optional ? "auto" : "none" });
    let typing = false;
    input.oninput = () => (typing = true);
    input.onblur = () => (typing = false);
    input.onchange = () => {
      typing = false;
      try {
        this.set(key, schema.optional && !input.value.trim() ? null : read(input.value));
      } catch {
        complain(`${key} is written as JSON. Check its brackets and quotes.`);
      }
    };
    this.showing(() => typing || (input.value = this.get(key) == null ? "" : write(this.get(key))));
    return input;
  }

  menu(key, options, get = () => this.get(key), set = (value) => this.set(key, value)) {
    const named = (option) => ({ null: "auto", true: "yes", false: "no" })[option] ?? words(option);
    const select = make("select", {}, ...options.map((option) => make("option", {}, named(option))));
    select.onchange = () => set(options[select.selectedIndex]);
    this.showing(() => (select.selectedIndex = options.indexOf(get() ?? null)));
    return select;
  }

  slots(schema, key) {
    const options = schema.optional ? [null, ...schema.items.enum] : schema.items.enum;
    const all = (value) => this.get(key) ?? Array(schema.minItems).fill(value);
    const slot = (_, index) =>
      this.menu(key, options, () => all(null)[index], (value) => this.set(key, value && all(value).with(index, value)));
    return make("div.slots", {}, ...all(null).map(slot));
  }

  toggle(key) {
    const input = make("input", { type: "checkbox", onchange: () => this.set(key, input.checked) });
    this.showing(() => (input.checked = this.get(key)));
    return input;
  }

  colour(key) {
    const input = make("input", { type: "color", ariaLabel: key });
    let gesture = newGesture();
    input.oninput = () => this.set(key, input.value, gesture);
    input.onchange = () => (gesture = newGesture());
    this.showing(() => (input.value = this.get(key) ?? input.value));
    return input;
  }
}

/** A form over values that the page keeps. It sends only what is finished, as a design or an order. */
export function localForm(values, changed = () => {}) {
  const holder = (key) => key.split(".").slice(0, -1).reduce((node, part) => node[part], values);
  const leaf = (key) => key.split(".").at(-1);
  const set = (key, value) => ((holder(key)[leaf(key)] = value), changed());
  return new Form((key) => holder(key)[leaf(key)], set);
}
