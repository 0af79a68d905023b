// Shares or copies a text. Over plain HTTP a phone has neither the share sheet nor the clipboard API.
"use strict";

document.addEventListener("click", (event) => {
  const field = document.getElementById(event.target.closest("[data-copy]")?.dataset.copy);
  if (!field) return;
  if (navigator.share) return navigator.share({ text: field.value }).catch(() => {}); // it was cancelled
  field.select();
  field.setSelectionRange(0, field.value.length);
  const isCopied = document.execCommand("copy");
  const status = document.getElementById("copied");
  status.textContent = isCopied ? status.dataset.done : status.dataset.selected;
});
