// Printing, uploads, and forms that must not be sent twice.

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) window.print();
});

// A file that is too heavy is refused here, before a slow connection spends a minute on it.
document.addEventListener("change", ({ target: field }) => {
  if (!field.dataset.most) return;
  const problem = field.files[0]?.size > Number(field.dataset.most) ? field.dataset.tooHeavy : "";
  field.setCustomValidity(problem);
  field.setAttribute("aria-invalid", Boolean(problem));
  document.getElementById(`${field.id}-problem`).textContent = problem;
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
