export const PICTURE_TYPES = "image/png,image/jpeg,image/webp,image/gif,image/svg+xml";

export function download(name: string, contents: BlobPart, type = "text/plain"): void {
  const url = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export const readDataUrl = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
