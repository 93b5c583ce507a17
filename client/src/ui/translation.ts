/**
 * Keeps the page working while the browser translates it.
 *
 * A translator swaps text nodes for nodes of its own, and Preact would go on updating the old ones,
 * which nobody sees. So Preact's nodes are put back for the length of each render. Afterwards the
 * translation is restored wherever nothing changed, and the translator deals with the rest.
 */

import { options } from "preact";

/** For each element that the translator has changed, the children that Preact gave it. */
const ownChildren = new Map<Node, Node[]>();

export function tolerateTranslation(root: Element): void {
  const swaps = new MutationObserver(noteSwaps);
  // A signal that is used as text updates its node without a render.
  const edits = new MutationObserver((records) => {
    noteSwaps(swaps.takeRecords());
    for (const [parent, own] of ownChildren) {
      if (records.some(({ target }) => own.includes(target))) untranslate(parent, own);
    }
    swaps.takeRecords();
  });

  function noteSwaps(records: MutationRecord[]): void {
    for (const [parent, own] of childrenBefore(records)) {
      if (ownChildren.has(parent)) continue;
      ownChildren.set(parent, own);
      for (const node of own) edits.observe(node, { characterData: true });
    }
  }

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteSwaps(swaps.takeRecords());
      const restores = [...ownChildren].map(([parent, own]) => untranslate(parent, own));
      try {
        render();
      } finally {
        for (const restore of restores) restore();
        swaps.takeRecords();
      }
    });
  swaps.observe(root, { childList: true, subtree: true });
}

/** The children that each changed element had, found by undoing the records from last to first. */
function childrenBefore(records: MutationRecord[]): Map<Node, Node[]> {
  const before = new Map<Node, Node[]>();
  for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    const added: Node[] = [...addedNodes];
    const after = before.get(target) ?? [...target.childNodes];
    const nodes = after.filter((node) => !added.includes(node));
    nodes.splice(previousSibling ? nodes.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    before.set(target, nodes);
  }
  return before;
}

/** Give an element its own children back. Returns a function that undoes that, if still right. */
function untranslate(parent: Node, own: Node[]): () => void {
  const translated = [...parent.childNodes];
  const words = own.map((node) => node.nodeValue);
  ownChildren.delete(parent);
  setChildren(parent, own);
  return () => {
    const now = [...parent.childNodes];
    const same = (node: Node, at: number) => node === own[at] && node.nodeValue === words[at];
    if (!parent.isConnected || now.length !== own.length || !now.every(same)) return;
    setChildren(parent, translated);
    ownChildren.set(parent, own);
  };
}

/** Unlike `replaceChildren`, leaves in place the nodes that stay, so that they keep the focus. */
function setChildren(parent: Node, nodes: Node[]): void {
  for (const child of [...parent.childNodes]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, at) => {
    const present = parent.childNodes[at] ?? null;
    if (present !== node) parent.insertBefore(node, present);
  });
}
