// A digit presses that button of the highlighted card, and a letter the button that names it.
// A `hidden` button is there for its key alone. In a dialog just opened, Enter presses the filled one.

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input:not([type=checkbox], [type=radio]), select, textarea");
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  if (typing || modified) return;
  if (event.key === "Enter" && event.target.id === "dialog-title") {
    event.preventDefault();
    event.target.closest("dialog").querySelector("button.filled")?.click();
  }
  if (document.querySelector("dialog[open]")) return;

  const shown = (selector) => [...document.querySelectorAll(selector)].filter((el) => el.hidden || el.checkVisibility());
  // The code, because a French keyboard needs Shift for its digits.
  const digit = event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1];
  const button = digit
    ? shown(".card.now button:not(.quiet)")[digit - 1]
    : shown(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`)[0];
  if (!button) return;
  event.preventDefault();
  button.click();
});
