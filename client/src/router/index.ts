export { goBack, interceptLinks, navigate } from "./navigation";
export { query, setQuery } from "./query";
export { useLayer } from "./use-layer";
export { canGoBack, currentVisit, previousPath, readEntry, writeEntry } from "./visit";
