// Files that the player gives and takes.

const MOST_MEGABYTES = 50;

export function download(name: string, parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function textOf(file: File, encoding: string): Promise<string> {
  if (/\.(zip|gz|zst|bz2|xz)$/i.test(file.name)) throw new Error(`${file.name} is compressed. Unpack it first.`);
  if (file.size > MOST_MEGABYTES << 20)
    throw new Error(`${file.name} is larger than the limit of ${MOST_MEGABYTES} MB.`);
  // Unlike File.text, this follows a byte order mark.
  const reader = new FileReader();
  reader.readAsText(file, encoding);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
  });
}
