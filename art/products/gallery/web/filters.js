// The traits' histograms, whose bars are filters.
"use strict";

const filterKey = (trait) => `trait.${trait.name}`;

const filters = {
  // For each trait, the labels that the address names.
  chosen: [],

  read() {
    const keys = address.keys;
    this.chosen = data.traits.map((trait) => keys.getAll(filterKey(trait)).filter((label) => trait.labels.includes(label)));
  },

  get any() {
    return this.chosen.some((labels) => labels.length);
  },

  get cleared() {
    return Object.fromEntries(data.traits.map((trait) => [filterKey(trait), null]));
  },

  pass(work, except) {
    return data.traits.every((trait, index) =>
      trait === except || !this.chosen[index].length || this.chosen[index].includes(trait.labels[trait.places[work.index]]));
  },

  draw(among) {
    if (!byId("traits").hidden) byId("histograms").replaceChildren(...data.traits.map((_, index) => this.histogram(index, among)));
  },

  histogram(index, among) {
    const [trait, chosen] = [data.traits[index], this.chosen[index]];
    const counts = trait.labels.map(() => 0);
    for (const work of among) {
      if (trait.places[work.index] >= 0 && this.pass(work, trait)) counts[trait.places[work.index]]++;
    }
    const most = Math.max(...counts, 1);
    const bars = trait.labels.map((label, bar) => {
      const [id, pressed] = [`bar-${index}-${bar}`, chosen.includes(label)];
      const button = element("button", { id, title: `${label}: ${counts[bar]}`, ariaPressed: pressed },
        element("span", {}, label), element("small", {}, String(counts[bar])));
      button.disabled = !counts[bar] && !pressed;
      button.style.setProperty("--share", `${(100 * counts[bar]) / most}%`);
      button.onclick = () => {
        address.go({ [filterKey(trait)]: pressed ? chosen.filter((one) => one !== label) : [...chosen, label] });
        byId(id).focus({ preventScroll: true });
      };
      return button;
    });
    // Upright bars are too narrow for a finger.
    const upright = trait.ordered && !document.body.classList.contains("public");
    const ends = [trait.labels[0].split(" to ")[0], trait.labels.at(-1).split(" to ").at(-1)];
    return element("section", {}, element("h3", {}, trait.name),
      element("div", { className: upright ? "bars" : "rows" }, ...bars),
      upright ? element("div", { className: "ends" }, ...ends.map((end) => element("span", {}, end))) : "");
  },
};

byId("clear").onclick = () => address.go(filters.cleared);
