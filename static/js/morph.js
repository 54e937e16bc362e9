// Brings a live screen up to date without disturbing typing, focus, scroll or what is open.

const is = (node, mark) => mark in (node.dataset ?? {});

const callbacks = {
  beforeNodeMorphed: (old, fresh) => !is(fresh, "unchanged") && !is(old, "dirty") && !is(old, "client"),
  beforeNodeRemoved: (node) => !is(node, "client"),
  beforeAttributeUpdated: (name, element) =>
    name !== "open" && name !== "data-busy" && !(name === "tabindex" && element === document.activeElement),
};

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    Idiomorph.morph(target, fragment.children, { morphStyle: "innerHTML", callbacks });
    return true;
  },
});

// What somebody has typed or ticked is theirs until its form is sent or reset.
document.addEventListener("input", ({ target }) => {
  const group = target.type === "radio" ? target.form.querySelectorAll("[type=radio]") : [target];
  for (const field of group) if (field.name === target.name) field.dataset.dirty = "";
});

document.addEventListener("reset", ({ target }) => {
  for (const field of target.elements) delete field.dataset.dirty;
});
