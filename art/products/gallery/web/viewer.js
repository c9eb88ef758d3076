// One work, large.
"use strict";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ordinal = (number) => number + ({ one: "st", two: "nd", few: "rd" }[ORDINALS.select(number)] ?? "th");

const viewer = {
  dialog: byId("viewer"),
  stage: byId("stage"),
  title: document.title,
  work: undefined,

  show(work) {
    this.work = work;
    this.stage.classList.remove("zoomed");
    this.stage.replaceChildren(mediaFor(work.preview));
    document.title = `${work.animal ?? work.label} · ${this.title}`;
    byId("label").textContent = work.animal ?? work.label;
    byId("seed").textContent = `${work.animal ? `${work.label} · ` : ""}seed ${work.seed}`;
    byId("share").textContent = "Copy link";
    const traits = work.traits.filter(([, value]) => value !== work.animal);
    byId("facts").replaceChildren(
      ...traits.map(([name, value]) => this.row(name, value, this.shareOf(work, name))),
      work.rarity && data.traits.length ? this.row("Rank by rarity", `${ordinal(work.rarity)} of ${data.total}`, "") : "");
    if (!this.dialog.open) {
      this.dialog.showModal();
      this.dialog.focus();
    }
  },

  hide() {
    this.work = undefined;
    this.dialog.close();
    this.stage.replaceChildren();
    document.title = this.title;
  },

  row(name, value, share) {
    const shown = typeof value === "number" && !Number.isInteger(value) ? +value.toPrecision(3) : value;
    return element("tr", {}, ...[name, shown, share].map((text) => element("td", {}, String(text))));
  },

  // Of all the works, those that are like this one in a trait.
  shareOf(work, name) {
    const trait = data.traits.find((one) => one.name === name);
    const share = 100 * trait?.shares[trait.places[work.index]];
    return share ? `${share < 1 ? share.toPrecision(1) : Math.round(share)}%` : "";
  },

  zoom() {
    this.stage.classList.toggle("zoomed");
  },

  aim(event) {
    const box = this.stage.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    this.stage.firstChild.style.transformOrigin = `${100 * x}% ${100 * y}%`;
  },
};

viewer.stage.addEventListener("click", (event) => {
  viewer.aim(event);
  viewer.zoom();
});
viewer.stage.addEventListener("pointermove", (event) => viewer.aim(event));
byId("share").onclick = () => copy(viewer.work.link.href, byId("share"));
