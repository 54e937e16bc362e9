// Printing, and forms that must not be sent twice.

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) window.print();
});

// The server does a repeat no harm, but a browser would drop the first answer for the second.
// The guard lapses, so that a form whose answer never comes can be sent again.
const PATIENCE = 5000;

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!("once" in form.dataset)) return;
  if (form.querySelector("[data-busy]")) return event.preventDefault();
  submitter?.toggleAttribute("data-busy", true);
  setTimeout(() => submitter?.removeAttribute("data-busy"), PATIENCE);
});
