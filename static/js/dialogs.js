// A live screen has one dialog. The server fills it as part of the screen, so it is live too.

const dialog = document.getElementById("dialog");
const wanted = document.getElementById("opened");
const trouble = document.getElementById("trouble");
let opener;

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-open]");
  if (button) {
    wanted.value = button.dataset.open;
    opener = button;
    opener.dataset.busy = "";
    document.dispatchEvent(new Event("live:ping"));
  } else if (target === dialog || target.closest("[data-close]")) {
    close();
  } else if (target.closest("[data-unticks]")) {
    for (const box of target.closest("fieldset").querySelectorAll(":checked")) box.click();
  }
});

document.addEventListener("live:shown", () => {
  const body = dialog.querySelector("[data-dialog]");
  if (!wanted.value || body?.dataset.dialog !== wanted.value) return;
  delete opener?.dataset.busy;
  if (!body.childElementCount) return close();
  if (dialog.open) return;
  // Everything outside a modal dialog is inert, so a refusal has to be shown inside it.
  dialog.append(trouble);
  dialog.showModal();
});

document.addEventListener("tap:done", ({ target }) => {
  if (dialog.contains(target) && !target.closest("[data-stay], .number")) close();
  // A dialog that goes on to another page, such as the next level, is read from its title again.
  if (target.matches?.("[data-stay=top]")) document.getElementById("dialog-title")?.focus();
});

dialog.addEventListener("cancel", close);

function close() {
  wanted.value = "";
  dialog.close();
  document.body.append(trouble);
  const panel = dialog.firstElementChild;
  panel.replaceChildren();
  panel.dataset.panel = "";
}
