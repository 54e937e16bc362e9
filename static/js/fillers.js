// Buttons that type for the player: an idea from a table, or one more or less of a ware.

function type(field, value) {
  field.value = value;
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const ideas = button?.closest("[data-fills]");
  if (ideas) {
    const list = ideas.closest("details");
    list.open = false;
    list.querySelector("summary").focus();
    type(document.getElementById(ideas.dataset.fills), button.textContent);
  } else if (button?.dataset.adds) {
    const count = button.parentElement.querySelector("input");
    type(count, Math.max(0, (Number(count.value) || 0) + Number(button.dataset.adds)) || "");
  }
});
