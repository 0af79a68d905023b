// Sends forms without leaving the page, keeps entries through a reload, and watches a shared score.
// It knows no rules: every page is drawn by the server, and works without this.
"use strict";

const WATCH_EVERY = 1000; // milliseconds
const DOUBLE_TAP = 700;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const main = () => document.querySelector("main");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

let pending = 0;
let queue = Promise.resolve();

// Requests go one at a time, so that each starts from the page that the last one brought.
function inTurn(job) {
  pending += 1;
  document.body.setAttribute("aria-busy", "true");
  queue = queue.then(job).then(() => setOffline(false), () => setOffline(true)).then(() => {
    pending -= 1;
    if (!pending) document.body.removeAttribute("aria-busy");
  });
}

function setOffline(isOffline) {
  document.getElementById("offline").hidden = !isOffline;
}

// `keeps` is for a load that only redraws the page, so that what is entered on it stays.
async function load(address, options, { quietly = false, keeps = quietly, toTop = false } = {}) {
  const page = new DOMParser().parseFromString(await (await fetch(address, options)).text(), "text/html");
  const fresh = page.querySelector("main");
  if (!fresh) return refuse(page.body.textContent);
  const moved = new URL(fresh.dataset.address, location).pathname !== location.pathname;
  const focused = document.activeElement.id;
  for (const fold of moved ? [] : all("details[open]:not([data-shut])")) {
    fresh.querySelector(`#${fold.id}`)?.setAttribute("open", "");
  }
  if (keeps) carryEntries(main(), fresh);
  main().replaceWith(fresh);
  document.title = page.title;
  history[moved ? "pushState" : "replaceState"](null, "", fresh.dataset.address);
  prepare();
  if (moved || toTop) scrollTo(0, 0);
  drawAttention(focused, quietly);
}

function carryEntries(from, to) {
  for (const old of all(":is(select, input[id][inputmode], input[name=card]:checked):not([data-draft] *)", from)) {
    const twins = all(`[name="${old.name}"]`, to);
    if (old.type !== "radio") twins.forEach((twin) => (twin.value = old.value));
    else twins.find((twin) => twin.value === old.value)?.setAttribute("checked", "");
  }
}

// A guard answers with a bare sentence, and the form stays as it was.
function refuse(text) {
  const message = Object.assign(document.createElement("p"), { className: "error", textContent: text, role: "alert" });
  main().prepend(message);
  message.scrollIntoView({ block: "nearest" });
}

function drawAttention(focused, quietly) {
  const same = focused && document.getElementById(focused);
  if (quietly) {
    say("[data-news]");
    return same && same.focus({ preventScroll: true });
  }
  const first = all("[data-first]", main()).at(-1);
  (all("[aria-invalid]")[0] || first || same || main()).focus({ preventScroll: true });
  (main().querySelector(".error") || first)?.scrollIntoView({ block: "nearest" });
  say("[data-say]");
}

function say(selector) {
  document.getElementById("spoken").textContent = all(selector).map((said) => said.textContent).join(" ");
}

let lastTap = { id: null, time: 0 };

// The pack stays in place from one player's turn to the next, so a double tap would enter both.
function isDoubleTap(button, time) {
  const isRepeat = button?.closest("[data-arrows]") && button.id === lastTap.id && time - lastTap.time < DOUBLE_TAP;
  lastTap = { id: button?.id, time };
  return isRepeat;
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  const isQueued = event.target.hasAttribute("data-queue");
  if ((isDoubleTap(button, event.timeStamp) || pending) && !isQueued) return; // a second tap must not be taken for the next move
  inTurn(() => {
    const form = isQueued ? document.querySelector("form[data-queue]") : event.target;
    if (!form) return; // an earlier tap has finished with it
    const fields = new URLSearchParams(new FormData(form));
    if (button?.name) fields.set(button.name, button.value);
    const action = form.getAttribute("action");
    const how = { toTop: Boolean(button?.closest("[data-top]")) };
    if ((button?.getAttribute("formmethod") || form.method) === "post") return load(action, { method: "post", body: fields }, how);
    return load(`${action}?${fields}`, {}, how);
  });
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-here]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  inTurn(() => load(link.href, {}, { keeps: link.dataset.here === "keeps" }));
});

addEventListener("popstate", () => {
  if (new URL(main().dataset.address, location).pathname !== location.pathname) location.reload();
});

// The pack is one stop for Tab, and the arrow keys move within it.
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

// A player has one entry: a word, a number or other text.
document.addEventListener("input", (event) => {
  const seat = event.target.closest("[data-one-of]")?.dataset.oneOf;
  for (const input of seat ? all(`[data-one-of="${seat}"] input`) : []) {
    if (input === event.target) continue;
    if (input.type === "radio") input.checked = false;
    else input.value = "";
  }
  const form = event.target.closest("[data-draft]");
  if (form) keepDraft(form);
});

// One draft for each kind of form, which is the first word of what it is a draft of.
const draftKey = (of) => `${location.pathname} ${of.split(" ")[0]}`;
const draftFields = (form) => all("input:not([type=hidden])", form);

function keepDraft(form) {
  const values = draftFields(form).map((input) => [input.id, input.type === "radio" ? input.checked : input.value]);
  localStorage.setItem(draftKey(form.dataset.draft), JSON.stringify({ of: form.dataset.draft, values }));
}

function restoreDraft() {
  const form = document.querySelector("[data-draft]");
  const draft = form && JSON.parse(localStorage.getItem(draftKey(form.dataset.draft)));
  if (!draft) return;
  if (draft.of !== form.dataset.draft) {
    if (!main().querySelector(".error")) form.querySelector("[data-overtaken]")?.removeAttribute("hidden");
    return localStorage.removeItem(draftKey(draft.of));
  }
  for (const [id, value] of draft.values) {
    const input = document.getElementById(id);
    if (input) input[input.type === "radio" ? "checked" : "value"] = value;
    if (input && value) input.closest("details")?.setAttribute("open", "");
  }
}

async function watch() {
  const { watch: address, stamp } = main().dataset;
  if (!address || pending || document.hidden) return;
  try {
    const response = await fetch(address);
    if (response.status === 403 || response.status === 404) return location.reload(); // which says why
    const isNews = response.ok && (await response.text()) !== stamp;
    setOffline(false);
    if (isNews && !pending && main().dataset.stamp === stamp) inTurn(() => load(main().dataset.address, {}, { quietly: true }));
  } catch {
    setOffline(true);
  }
}

function prepare() {
  for (const pack of all("[data-arrows]")) all("button", pack).forEach((card, place) => (card.tabIndex = place ? -1 : 0));
  for (const { dataset } of all("[data-saved]")) localStorage.removeItem(draftKey(dataset.saved));
  restoreDraft();
  if (location.search) rememberAddress();
}

// Cards tapped for a deal that has not begun are only in the address, so it is kept for a return.
function rememberAddress() {
  const of = document.querySelector("[data-remember]")?.dataset.remember;
  if (of) localStorage.setItem(draftKey("address"), JSON.stringify({ of, address: main().dataset.address }));
}

function recallAddress() {
  const kept = JSON.parse(localStorage.getItem(draftKey("address")));
  if (kept && kept.of === document.querySelector("[data-remember]")?.dataset.remember) inTurn(() => load(kept.address, {}));
}

if (!location.search) recallAddress();
prepare();
history.replaceState(null, "", main().dataset.address);
setInterval(watch, WATCH_EVERY);
document.addEventListener("visibilitychange", watch);
