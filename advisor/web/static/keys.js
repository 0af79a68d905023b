// The pack is one stop for Tab, and the arrow keys move within it.
"use strict";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

document.addEventListener("keydown", (event) => {
  const pack = event.target.closest("[data-arrows]");
  if (!pack || !(event.key in ARROWS)) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  const cards = all("button", pack);
  const here = event.target.getBoundingClientRect();
  const isInLine = (card) => Math.abs(card.getBoundingClientRect().left - here.left) < here.width / 2;
  const line = down ? cards.filter(isInLine) : cards;
  line[line.indexOf(event.target) + across + down]?.focus();
});

document.addEventListener("focusin", (event) => {
  const pack = event.target.closest("[data-arrows]");
  if (pack) for (const card of all("button", pack)) card.tabIndex = card === event.target ? 0 : -1;
});

function preparePacks() {
  for (const pack of all("[data-arrows]")) all("button", pack).forEach((card, place) => (card.tabIndex = place ? -1 : 0));
}
