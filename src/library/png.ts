import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { crc32, deflateSync } from "node:zlib";
import type { Rasterise } from "../formats/exports.ts";
import { FONTS } from "../formats/pictures/fonts.ts";
import { PNG_MARK, pngScale } from "../formats/pictures/png.ts";

// Not bundled, so that the script and its WebAssembly are always of one version.
const installed = createRequire(import.meta.url);
const { initWasm, Resvg }: typeof import("@resvg/resvg-wasm") = installed("@resvg/resvg-wasm");
const ready = initWasm(readFileSync(installed.resolve("@resvg/resvg-wasm/index_bg.wasm")));

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/**
 * Of opaque RGBA pixels. Node's zlib is three times as quick as resvg's own encoder, and makes a smaller file. By the
 * text chunk `export --out` knows the file for one of its own.
 */
function pngOf({ width, height, pixels }: { width: number; height: number; pixels: Uint8Array }) {
  // The size, then 8 bits to a channel and colour type 6, which is RGBA.
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  // Each row starts with a 0, for no filter.
  const row = 4 * width;
  const rows = Buffer.alloc((row + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * row, (y + 1) * row), y * (row + 1) + 1);
  const parts = { IHDR: header, tEXt: Buffer.from(PNG_MARK), IDAT: deflateSync(rows, { level: 3 }), IEND: Buffer.of() };
  return new Uint8Array(Buffer.concat([SIGNATURE, ...Object.entries(parts).map((part) => chunk(...part))]));
}

export const rasterise: Rasterise = async (svg, scale = pngScale(svg)) => {
  await ready;
  const font = {
    fontBuffers: FONTS.map(({ url }) => Buffer.from(url.slice(url.indexOf(",") + 1), "base64")),
  };
  // It knows a font by the name inside its file.
  const named = svg.replaceAll("font-family:Newsreader,", "font-family:'Newsreader 16pt 16pt',");
  const drawing = new Resvg(named, { font, background: "white", fitTo: { mode: "zoom", value: scale } });
  const picture = drawing.render();
  const bytes = pngOf(picture);
  picture.free();
  drawing.free();
  return bytes;
};
