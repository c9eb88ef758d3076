// What all the page's scripts share. They are plain scripts because browsers refuse modules from file://.
// Users' text only ever goes in as text nodes.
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

// A page that is served without https has no clipboard.
async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
  } catch {
    prompt("Copy this:", text);
  }
}

const data = JSON.parse(byId("data").textContent);
const wall = byId("wall");
const works = data.works;
[...wall.children].forEach((figure, index) => {
  Object.assign(works[index], { figure, index, link: figure.querySelector("a") });
});
const named = new Map(works.map((work) => [work.name, work]));
const workAt = (node) => named.get(node?.closest("figure")?.dataset.name);
