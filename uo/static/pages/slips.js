/** The page of slips: its Print button. */

const button = document.getElementById("print");
button?.addEventListener("click", () => window.print());
button?.removeAttribute("hidden");
