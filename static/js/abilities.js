// Adding and removing a creature's abilities. Needs drafts.js.

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-remove]")) removeRow(target.closest("[data-row]"));
  if (target.closest("[data-add]")) fieldOf(addRow("abilities"), "name").focus();
});

// Another kind of effect brings other fields, which the draft and the ability's words must follow.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches(".parts")) announce(target);
});
