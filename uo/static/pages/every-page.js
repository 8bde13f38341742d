/** Whichever page is open, results that could not be sent are tried again. */

if (document.documentElement.dataset.user) {
  const { flushOutbox } = await import("../kit/outbox.js");
  flushOutbox();
  window.addEventListener("online", flushOutbox);
}

export {};
