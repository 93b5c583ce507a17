/** How long a download is given to read its file. */
const FILE_KEPT_MS = 60_000;

/** Has the browser save `file` under this name. */
export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_KEPT_MS);
}
