/** Saves text as a file on the host's own device. */
export function download(name: string, text: string, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
