const DOWNLOAD_LIFETIME_MS = 60_000;

/** A plain link could not send the token. */
export function saveFile(name: string, content: BlobPart, type = "text/csv"): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MS);
}
