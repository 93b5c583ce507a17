/** Runs in a page, and lists all its text and labels that match a pattern, apart from marked names. */
// biome-ignore lint/correctness/noUnusedVariables: the test calls it
function strayText(pattern, names) {
  const LABELS = [
    "aria-label",
    "aria-valuetext",
    "aria-description",
    "title",
    "alt",
    "placeholder",
  ];
  const without = (text, words) => words.reduce((rest, word) => rest.replaceAll(word, ""), text);
  // Neither a label nor what is read out can mark the names in it.
  const shownNames = [...document.querySelectorAll(".name")].map((name) => name.textContent);
  const unnamed = (text) => without(text, [...names, ...shownNames]);

  const texts = [unnamed(document.title)];
  for (const element of document.querySelectorAll("#book *")) {
    texts.push(...LABELS.map((label) => unnamed(element.getAttribute(label) ?? "")));
    if (element.closest("[translate=no]")) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    texts.push(...own.map(({ data }) => (element.closest(".unseen") ? unnamed(data) : data)));
  }
  return [...new Set(texts.filter((text) => new RegExp(pattern, "u").test(text)))];
}
