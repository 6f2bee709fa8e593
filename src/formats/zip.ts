import { gzipSync, strToU8, Zip, type ZipInputFile } from "fflate";
import { gzipped } from "./gzip.ts";

/** A zip holds a time for each file. The real one would make two exports of the same view differ. */
const NO_TIME = "2000-01-01T12:00:00";

/** Below this many bytes, a stream costs more to set up than it saves. */
const WORTH_A_STREAM = 30_000;

const DEFLATED = 8;

/** Between these, gzip holds just what a zip does. Its last bytes are the checksum and the size. */
const GZIP = { header: 10, trailer: 8 };

/** `files` has the text of each by its path. */
export async function zipOf(files: Record<string, string>): Promise<Uint8Array<ArrayBuffer>> {
  const packed = await Promise.all(
    Object.entries(files).map(async ([filename, text]) => {
      const bytes = strToU8(text) as Uint8Array<ArrayBuffer>;
      const gzip = bytes.length < WORTH_A_STREAM ? gzipSync(bytes) : await gzipped(bytes);
      return { filename, size: bytes.length, gzip };
    }),
  );
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });
  for (const { filename, size, gzip } of packed) {
    const end = gzip.length - GZIP.trailer;
    const crc = new DataView(gzip.buffer, gzip.byteOffset).getUint32(end, true);
    const file: ZipInputFile = { filename, size, crc, compression: DEFLATED, mtime: NO_TIME };
    zip.add(file);
    file.ondata?.(null, gzip.subarray(GZIP.header, end), true);
  }
  zip.end();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
