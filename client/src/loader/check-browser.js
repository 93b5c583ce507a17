// Says so if this browser cannot run the page. It is apart from the loader, and in old syntax,
// because such a browser may not even parse the loader.
if (!([].at && [].toSorted && window.HTMLDialogElement && "noModule" in document.currentScript)) {
  document.getElementById("too-old").removeAttribute("hidden");
}
