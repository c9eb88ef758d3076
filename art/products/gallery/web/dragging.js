// Dragging a pick to another place. A finger holds it by its grip, so that it can still scroll by the picture.
"use strict";

const SLACK = 8;
const SCROLL_ZONE = 70;
let drag;

function dragTo({ clientX: x, clientY: y, pointerId }) {
  const [across, down] = [x + scrollX - drag.x, y + scrollY - drag.y];
  if (!drag.lifted && Math.hypot(across, down) < SLACK) return;
  drag.lifted = true;
  wall.setPointerCapture(pointerId);
  drag.work.figure.classList.add("lifted");
  drag.work.figure.style.translate = `${across}px ${down}px`;
  drag.target?.figure.classList.remove("target");
  drag.target = document.elementsFromPoint(x, y).map(workAt).find((work) => work && work !== drag.work);
  drag.target?.figure.classList.add("target");
  const top = document.querySelector("nav").offsetHeight + SCROLL_ZONE;
  scrollBy(0, (Math.max(y - innerHeight + SCROLL_ZONE, 0) - Math.max(top - y, 0)) / 4);
}

function endDrag(dropped) {
  const { work, target } = drag;
  drag = undefined;
  work.figure.classList.remove("lifted");
  work.figure.style.translate = "";
  target?.figure.classList.remove("target");
  if (dropped) movePick(work, target);
}

wall.addEventListener("pointerdown", (event) => {
  const held = event.target.closest(event.pointerType === "mouse" ? "a, .grip" : ".grip");
  if (held && !drag && !event.button && hung.show === "starred") drag = { work: workAt(held), x: event.pageX, y: event.pageY };
});
wall.addEventListener("dragstart", (event) => drag && event.preventDefault());
addEventListener("pointermove", (event) => drag && dragTo(event));
addEventListener("pointerup", () => drag && endDrag(true));
addEventListener("pointercancel", () => drag && endDrag(false));
