// A button with `data-copy="ID"` copies that field, and says how it went in `#ID-copied`.

async function copy(field) {
  // The selection is also the last resort: the person can copy it themselves.
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP on a home network has no `navigator.clipboard`.
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const copied = await copy(document.getElementById(button.dataset.copy));
  const status = document.getElementById(`${button.dataset.copy}-copied`);
  status.textContent = copied ? status.dataset.done : status.dataset.failed;
  if (copied) button.focus();
});
