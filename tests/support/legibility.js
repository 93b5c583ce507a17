/** Runs in a page, and lists the text that a reader would lose: cut off, spilt or written over. */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function illegibleText() {
  const SLACK_PX = 2;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest("option, textarea, svg *, .sheet") &&
    !ancestry(element).some((box) => getComputedStyle(box).clipPath === "inset(50%)");
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const floats = (element) => /absolute|fixed|sticky/.test(getComputedStyle(element).position);
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const faults = new Set();

  /** The lines of a text node, without the empty space above and below their letters. */
  function linesOf(node) {
    const range = new Range();
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + 0.3 * height,
      bottom: bottom - 0.22 * height,
    }));
  }

  /** Holds a line to each box around it. Returns what is in view of it, unless it is at fault. */
  function contain(line, element, text) {
    const axes = [
      ["left", "right", "overflowX"],
      ["top", "bottom", "overflowY"],
    ];
    const inView = { ...line };
    for (const [start, end, overflow] of axes) {
      let isFloating = false;
      for (const box of ancestry(element).slice(0, -1)) {
        const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
        if (/^(inline|contents)$/.test(style.display)) continue;
        if (
          /auto|scroll/.test(style[overflow]) &&
          (start === "top" || box.localName !== "dialog")
        ) {
          inView[start] = Math.max(line[start], edges[start]);
          inView[end] = Math.min(line[end], edges[end]);
          break;
        }
        const beyond = Math.max(edges[start] - line[start], line[end] - edges[end]);
        const clips = style[overflow] !== "visible";
        if (beyond > SLACK_PX && (clips || !isFloating)) {
          faults.add(`“${text}” ${clips ? "is cut off by" : "spills out of"} ${nameOf(box)}`);
          return undefined;
        }
        if (box === scope) break;
        isFloating ||= floats(box);
      }
    }
    if (inView.left < -SLACK_PX || inView.right > document.documentElement.clientWidth + SLACK_PX) {
      if (inView.left < inView.right) faults.add(`“${text}” is off the screen`);
    }
    return inView;
  }

  const marks = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
    const text = node.data.trim().slice(0, 40);
    if (!text || !isShown(element)) continue;
    if (Number.parseFloat(getComputedStyle(element).fontSize) < 10) faults.add(`“${text}” is tiny`);
    for (const line of linesOf(node))
      marks.push({ ...contain(line, element, text), element, text });
  }
  for (const element of [...scope.querySelectorAll(".icon")].filter(isShown)) {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const drawn = { left: left + 2, right: right - 2, top: top + 2, bottom: bottom - 2 };
    marks.push({ ...contain(drawn, element, "an icon"), element, text: "an icon" });
  }

  /** A notice, a card or a footer that stays in view is meant to cover what is under it. */
  const covers = (upper, lower) =>
    ancestry(upper.element).some(
      (box) =>
        !box.contains(lower.element) &&
        floats(box) &&
        (getComputedStyle(box).backgroundColor !== "rgba(0, 0, 0, 0)" ||
          box.localName === "footer"),
    );
  marks.forEach((a, at) => {
    for (const b of marks.slice(at + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // The boxes of slanted text are larger than its letters.
      const slack = SLACK_PX + (a.element.closest("hgroup h1") ? 4 : 0);
      if (Math.min(across, down) > slack && !covers(a, b) && !covers(b, a)) {
        faults.add(`“${a.text}” overlaps “${b.text}”`);
      }
    }
  });
  return [...faults];
}
