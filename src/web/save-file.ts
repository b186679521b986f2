const TIME_TO_SAVE_MS = 60_000;

/** For a download that needs a token, which a plain link cannot send. */
export function saveFile(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}
