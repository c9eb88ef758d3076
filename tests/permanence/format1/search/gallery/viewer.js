// One work, large. These are plain scripts because browsers refuse modules from file://.
"use strict";

const byId = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const isVideo = (url) => /\.(mp4|webm)$/.test(url);
const moves = (url) => isVideo(url) || /\.(gif|webp)$/.test(url);

function mediaFor(url) {
  return isVideo(url)
    ? element("video", { src: url, muted: true, loop: true, autoplay: true, playsInline: true })
    : element("img", { src: url, alt: "", draggable: false });
}

const viewer = {
  dialog: byId("viewer"),
  stage: byId("stage"),

  // `shares` has, by trait, the share of all works that are like this one.
  show(work, total, shares) {
    this.stage.classList.remove("zoomed");
    this.stage.replaceChildren(mediaFor(work.preview));
    byId("label").textContent = work.label;
    byId("seed").textContent = `seed ${work.seed}`;
    byId("file").href = work.file;
    byId("command").textContent = work.command;
    byId("copy").textContent = "Copy command";
    const word = work.proposed ? "proposed" : work.verdict;
    byId("verdict").textContent = `${word[0].toUpperCase()}${word.slice(1)}. ${work.reason}`;
    byId("verdict").className = work.passed ? "" : "rejected";
    const facts = [["score", work.score.toFixed(2)], ["rarity", `${work.rarity} of ${total}`], ...work.traits];
    byId("facts").replaceChildren(...facts.map(([name, value]) => {
      const shown = typeof value === "number" && !Number.isInteger(value) ? +value.toPrecision(3) : value;
      const share = shares.has(name) ? `${Math.max(Math.round(100 * shares.get(name)), 1)}%` : "";
      return element("tr", {}, ...[name, shown, share].map((text) => element("td", {}, String(text))));
    }));
    if (!this.dialog.open) {
      this.dialog.showModal();
      this.dialog.focus();
    }
  },

  zoom() {
    this.stage.classList.toggle("zoomed");
  },

  aim(event) {
    const box = this.stage.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    this.stage.firstChild.style.transformOrigin = `${100 * x}% ${100 * y}%`;
  },

  async copy(command) {
    await navigator.clipboard.writeText(command);
    byId("copy").textContent = "Copied";
  },
};

viewer.stage.addEventListener("click", (event) => {
  viewer.aim(event);
  viewer.zoom();
});
viewer.stage.addEventListener("pointermove", (event) => viewer.aim(event));
byId("close").addEventListener("click", () => viewer.dialog.close());
