// A file that is too heavy is refused here, before a slow connection spends a minute on it.

document.addEventListener("change", ({ target: field }) => {
  if (!field.dataset.most) return;
  const tooHeavy = field.files[0]?.size > Number(field.dataset.most);
  if (tooHeavy) field.value = "";
  field.setAttribute("aria-invalid", tooHeavy);
  document.getElementById(`${field.id}-problem`).textContent = tooHeavy ? field.dataset.tooHeavy : "";
});
