// Shares or copies a text. Over plain HTTP a phone has neither the share sheet nor the clipboard API.
"use strict";

document.addEventListener("click", (event) => {
  const field = document.getElementById(event.target.closest("[data-copy]")?.dataset.copy);
  if (!field) return;
  if (navigator.share) return navigator.share({ text: field.value }).catch(() => {}); // it was cancelled
  field.select();
  field.setSelectionRange(0, field.value.length);
  const isCopied = document.execCommand("copy");
  document.getElementById("copied").textContent = isCopied ? "Copied." : "It is selected: hold it, and choose Copy.";
});
