/** Call `work` once, as soon as the tab is visible. Returns a function that calls it off. */
export function whenVisible(work: () => void): () => void {
  const cancel = () => document.removeEventListener("visibilitychange", check);
  function check() {
    if (document.hidden) return;
    cancel();
    work();
  }
  document.addEventListener("visibilitychange", check);
  check();
  return cancel;
}
