export { goBack, interceptLinks, navigate } from "./navigation";
export { query, setQuery } from "./query";
export { useLayer } from "./use-layer";
export { canGoBack, currentVisit, readEntry, writeEntry } from "./visit";
