// Ways to hang sorted works. Each gives the wall's children, and need not find room for every work.
"use strict";

const inRows = (sorted) => sorted.map((work) => work.figure);

function inFamilies(sorted) {
  const shown = new Set(sorted);
  return data.families.flatMap((family) => {
    const members = family.works.map((index) => works[index]).filter((work) => shown.has(work));
    const heading = element("h2", { className: "family" }, family.name, element("small", {}, family.shapes));
    return members.length ? [heading, ...inRows(members)] : [];
  });
}

function mapAxes() {
  const names = data.axes.map((axis) => axis.name);
  const down = address.choice("down", names);
  const across = address.choice("across", names.filter((name) => name !== down));
  return { down: names.indexOf(down), across: names.indexOf(across) };
}

// A sweep's last key runs across and the rest run down. A map shows two of its axes, with the best in each square.
function inGrid(sorted) {
  const mapped = data.kind === "search";
  const across = mapped ? mapAxes().across : data.axes.length - 1;
  const down = mapped ? [mapAxes().down] : [...data.axes.keys()].slice(0, -1);
  const rows = new Map();
  for (const work of sorted) {
    const key = down.map((axis) => String(work.place[axis]).padStart(5, "0")).join();
    if (!rows.has(key)) rows.set(key, []);
    rows.get(key)[work.place[across]] ??= work;
  }
  const heading = (axes, place, kind) => element("div", { className: `heading ${kind}` }, ...axes.flatMap(
    (axis) => [data.axes[axis].name, element("b", {}, data.axes[axis].labels[place[axis]])]));
  const columns = [...data.axes[across].labels.keys()].filter((at) => sorted.some((work) => work.place[across] === at));
  const cells = [element("div", { className: "corner" }), ...columns.map((at) => heading([across], { [across]: at }, "column"))];
  for (const key of [...rows.keys()].sort()) {
    const row = rows.get(key);
    cells.push(heading(down, row.find(Boolean).place, "row"));
    cells.push(...columns.map((at) => row[at]?.figure ?? element("div", { className: "vacant" })));
  }
  wall.style.setProperty("--columns", columns.length);
  return cells;
}
