// A digit presses that button of the highlighted card, and a letter the button that names it.
// A `hidden` button is there for its key alone. In a dialog just opened, Enter presses the filled one.

const shown = (selector) => [...document.querySelectorAll(selector)].filter((el) => el.hidden || el.checkVisibility());

// Speech and unsteady hands type letters by accident, so they can be turned off.
const off = () => localStorage.getItem("shortcuts") === "off";
const toggle = document.getElementById("no-keys");
toggle?.setAttribute("aria-pressed", off());
toggle?.addEventListener("click", () => {
  localStorage.setItem("shortcuts", off() ? "on" : "off");
  toggle.setAttribute("aria-pressed", off());
  numberButtons();
});

// Not by a CSS counter, which Chromium leaves stale when an earlier button goes.
function numberButtons() {
  for (const button of document.querySelectorAll("[data-digit]")) delete button.dataset.digit;
  const buttons = off() ? [] : shown(".card.now button:not(.quiet)").slice(0, 9);
  for (const [at, button] of buttons.entries()) button.dataset.digit = at + 1;
}

document.addEventListener("live:shown", numberButtons);
document.addEventListener("toggle", numberButtons, { capture: true });
numberButtons();

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox], [type=radio]), select, textarea");
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  if (typing || modified) return;
  if (event.key === "Enter" && event.target.id === "dialog-title") {
    event.preventDefault();
    event.target.closest("dialog").querySelector("button.filled")?.click();
  }
  if (off() || document.querySelector("dialog[open]")) return;

  // The code, because a French keyboard needs Shift for its digits.
  const digit = event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1];
  const [button] = shown(digit ? `[data-digit="${digit}"]` : `[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});
