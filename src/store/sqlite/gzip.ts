/** Node's zlib is loaded only when it is first needed, which a command that reads no history never does. */
const zlib = () => process.getBuiltinModule("node:zlib");

/** Higher levels take twice as long to save a tenth. */
const LEVEL = 4;

const LARGEST_CHUNK = 1_000_000;

/** A picture is slow to gzip, and packed already. */
const isPicture = (text: string): boolean => text.length > 500_000 && text.includes(";base64,");

export const gzip = (text: string): Uint8Array => zlib().gzipSync(text, { level: isPicture(text) ? 0 : LEVEL });

/** Throws a `SyntaxError` if the bytes are missing or fail their checksum. */
export function gunzip(bytes: Uint8Array | undefined): Buffer {
  try {
    const packed = bytes as Uint8Array;
    // Gzip ends with the size of what it holds. With room for just that, nothing is copied or left over.
    const size = new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true);
    return zlib().gunzipSync(packed, { chunkSize: Math.min(size, LARGEST_CHUNK) + 64 });
  } catch {
    throw new SyntaxError("A pack is damaged.");
  }
}

const NEW_LINE = 10;

/** Left as bytes, so that only those that are wanted are decoded. */
export function linesIn(packed: Uint8Array | undefined): Buffer[] {
  const bytes = gunzip(packed);
  const lines: Buffer[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(NEW_LINE, start);
    if (end < 0) end = bytes.length;
    lines.push(bytes.subarray(start, end));
  }
  return lines;
}
