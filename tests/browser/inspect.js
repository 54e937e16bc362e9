// Runs in a page, beside axe. It looks at the open dialog if there is one, else at the whole page.

window.inspect = {
  root: () => document.querySelector("dialog[open]") ?? document.documentElement,

  *texts() {
    const walker = document.createTreeWalker(this.root(), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) if (walker.currentNode.data.trim()) yield walker.currentNode;
  },

  words() {
    const own = (text) => !text.parentElement.closest("noscript, [lang]:not(html)");
    const labelled = [...this.root().querySelectorAll("[aria-label], [placeholder]")];
    return [
      ...[...this.texts()].filter(own).map((text) => text.data.trim()),
      ...labelled.map((each) => each.ariaLabel ?? each.placeholder),
    ];
  },

  overflow() {
    return this.root().scrollWidth - Math.min(this.root().clientWidth, screen.width);
  },

  async judge(context, options) {
    // What a sticky bar covers is one scroll away.
    const sticky = [...this.root().querySelectorAll("*")].filter((each) => getComputedStyle(each).position === "sticky");
    for (const each of sticky) each.style.position = "static";
    const results = await axe.run(context, { ...options, preload: false, selectors: false });
    for (const each of sticky) each.style.position = "";
    const broken = results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
    return { ...results, broken };
  },

  // Every rule of WCAG 2.2 AA but contrast. Axe is spared a row that is built just like the one before.
  async markup() {
    const shape = (row) => [row, ...row.querySelectorAll("*")].map((each) => each.tagName + each.classList).join();
    const repeats = (row) => shape(row) === shape(row.previousElementSibling);
    const exclude = [...this.root().querySelectorAll(":is(main, dialog) :nth-child(n+4)")].filter(repeats);
    const { broken } = await this.judge({ include: [this.root()], exclude }, {
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
      rules: { "color-contrast": { enabled: false } },
      resultTypes: ["violations"],
    });
    return broken;
  },

  // All that an element's contrast depends on: its ink, and each layer that shows through or dims it.
  pairing(element) {
    const layers = [getComputedStyle(element).color];
    for (let each = element, covered = false; each; each = each.parentElement) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(each);
      if (!covered && `${backgroundColor} ${backgroundImage}` !== "rgba(0, 0, 0, 0) none") layers.push(backgroundColor, backgroundImage);
      if (opacity !== "1") layers.push(opacity);
      covered = opacity === "1" && (covered || backgroundColor.startsWith("rgb("));
    }
    return layers.join();
  },

  // Contrast is axe's slowest rule, so it is spared the pairings that it has `passed` for text of any size.
  async contrast(passed) {
    const fields = this.root().querySelectorAll("input:not([type=radio], [type=checkbox]), select, textarea");
    const written = new Set([...[...this.texts()].map((text) => text.parentElement), ...fields]);
    const shown = (each) => each.checkVisibility() && each.getBoundingClientRect().width > 1;
    const include = [...written].filter((each) => shown(each) && !passed.includes(this.pairing(each)));
    if (!include.length) return { broken: [], passed: [] };
    const { broken, passes } = await this.judge({ include }, { runOnly: ["color-contrast"], elementRef: true });
    const clear = passes.flatMap(({ nodes }) => nodes).filter(({ any }) => any[0].data?.contrastRatio >= 4.5);
    return { broken, passed: clear.map(({ element }) => this.pairing(element)) };
  },
};
