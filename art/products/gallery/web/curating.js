// What only the artist has: verdicts, stars, picks and commands.
"use strict";

Object.assign(SHOWS, {
  good: { has: (work) => work.passed },
  proposed: { has: (work) => work.proposed },
  rejected: { has: (work) => !work.passed && !work.outdone },
  outdone: { has: (work) => work.outdone, order: "number" },
  starred: { has: (work) => stars.has(work), order: "picked" },
});
Object.assign(ORDERS, {
  best: { compare: (a, b) => b.passed - a.passed || b.score - a.score },
  worst: { compare: (a, b) => a.passed - b.passed || a.score - b.score },
  picked: { compare: (a, b) => stars.keys.indexOf(a.key) - stars.keys.indexOf(b.key) },
});
Object.assign(KEYS, {
  s: (work) => work && star(work),
  c: (work) => work && copy(work.command, byId("copy")),
  "[": (work) => shift(work ?? hung.works.findLast(inSight), -1),
  "]": (work) => shift(work ?? hung.works.find(inSight), 1),
});

const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const showsEverything = () => hung.show === "all" && !filters.any;

function starsChanged() {
  if (hung.show === "starred") hang();
  drawCuration();
}

function star(work) {
  stars.toggle(work);
  starsChanged();
}

function movePick(work, other) {
  if (hung.show !== "starred" || !other || !hung.works.includes(work)) return;
  stars.move(work, other);
  starsChanged();
  work.link.focus();
}

function shift(work, by) {
  movePick(work, hung.works[hung.works.indexOf(work) + by]);
}

// Only ever the works on the wall, in the wall's order. So from the whole gallery, the picks are hung first.
function exportShown() {
  if (showsEverything()) address.go({ show: "starred" });
  const text = `{"format":${data.format},"picks":[\n${hung.works.map((work) => work.pick).join(",\n")}\n]}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  element("a", { href, download: "picks.json" }).click();
}

function drawCuration() {
  const starred = new Set(stars.works);
  for (const work of works) {
    work.figure.classList.toggle("starred", starred.has(work));
    work.figure.querySelector(".star").ariaPressed = starred.has(work);
  }
  for (const button of byId("show").children) {
    const count = works.filter(SHOWS[button.dataset.show].has).length;
    button.querySelector("small").textContent = count;
    button.ariaPressed = button.dataset.show === hung.show;
    button.hidden = !count && !["all", "starred", hung.show].includes(button.dataset.show);
  }
  byId("export").disabled = !(showsEverything() ? starred.size : hung.works.length);
  byId("export").textContent = showsEverything() ? "Export picks" : `Export these ${hung.works.length}`;
  byId("hint").replaceChildren(...hints(starred).map((hint) => element("span", {}, hint)));
  byId("hint").hidden = !byId("hint").children.length;
  byId("elsewhere").hidden = !stars.elsewhere.length;
  byId("elsewhere").querySelector("span").textContent =
    `Another gallery, or this one before it moved, has stars on ${stars.elsewhere.length} of these works.`;
  if (viewer.work) drawVerdict(viewer.work);
}

function hints(starred) {
  const gone = stars.keys.length - starred.size;
  const outdone = [...starred].filter((work) => work.outdone).length;
  return [
    !stars.kept && "This browser does not let the page keep stars. Export them before you leave.",
    outdone && hung.show === "all" && `Later trials have outdone ${counted(outdone, "starred work")}, still kept in Starred.`,
    gone && hung.show === "starred" && `Not shown: ${counted(gone, "starred work")} that this gallery no longer has.`,
    hung.show === "starred" && (starred.size
      ? "Drag them into order, export them, and print them: petri edition picks=picks.json paper=a2 format=tif"
      : "Nothing is starred yet. Press S on a work, or touch its star."),
  ].filter(Boolean);
}

function drawVerdict(work) {
  const word = work.proposed ? "proposed" : work.verdict;
  byId("star").textContent = stars.has(work) ? "Starred" : "Star";
  byId("verdict").textContent = `${word[0].toUpperCase()}${word.slice(1)}, with a score of ${work.score.toFixed(2)}. ${work.reason}`;
  byId("verdict").className = work.passed || stars.has(work) ? "" : "rejected";
  byId("files").replaceChildren(...work.files.map(
    (href, index) => element("a", { href }, work.files.length > 1 ? `Panel ${index + 1}` : "Open the file")));
  byId("command").textContent = work.command;
  byId("copy").textContent = "Copy command";
}

wall.addEventListener("click", ({ target }) => {
  if (target.matches(".star")) star(workAt(target));
  if (target.dataset.by) shift(workAt(target), +target.dataset.by);
});
for (const button of byId("show").children) {
  button.onclick = () => address.go({ show: button.dataset.show === "all" ? null : button.dataset.show });
}
for (const [id, keys] of [["take-stars", () => stars.elsewhere], ["leave-stars", () => []]]) {
  byId(id).onclick = () => {
    stars.save(keys());
    starsChanged();
  };
}
byId("size").value = parseInt(getComputedStyle(wall).getPropertyValue("--cell"));
byId("size").oninput = () => wall.style.setProperty("--cell", `${byId("size").value}px`);
byId("export").onclick = exportShown;
byId("star").onclick = () => star(viewer.work);
byId("copy").onclick = () => copy(viewer.work.command, byId("copy"));
addEventListener("drawn", drawCuration);
addEventListener("storage", () => {
  stars.load();
  starsChanged();
});
