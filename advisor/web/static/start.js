// What is done for each page as it arrives, and once at the start.
"use strict";

function prepare() {
  preparePacks();
  restoreDraft();
  if (location.search) rememberAddress();
  else recallAddress();
  if (document.querySelector("[data-again]")) inTurn(() => load(main().dataset.address));
}

prepare();
history.replaceState(null, "", main().dataset.address);
setInterval(watch, WATCH_EVERY);
document.addEventListener("visibilitychange", watch);
