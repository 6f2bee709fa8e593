import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Rasterise } from "../formats/exports.ts";
import { FONTS } from "../formats/pictures/fonts.ts";
import { pngScale } from "../formats/pictures/scale.ts";

// Not bundled, so that the script and its WebAssembly are always of one version.
const installed = createRequire(import.meta.url);
const { initWasm, Resvg }: typeof import("@resvg/resvg-wasm") = installed("@resvg/resvg-wasm");
const ready = initWasm(readFileSync(installed.resolve("@resvg/resvg-wasm/index_bg.wasm")));

export const rasterise: Rasterise = async (svg, scale = pngScale(svg)) => {
  await ready;
  const font = {
    fontBuffers: FONTS.map(({ url }) => Buffer.from(url.slice(url.indexOf(",") + 1), "base64")),
  };
  // It knows a font by the name inside its file.
  const named = svg.replaceAll("font-family:Newsreader,", "font-family:'Newsreader 16pt 16pt',");
  const drawing = new Resvg(named, { font, fitTo: { mode: "zoom", value: scale } });
  const picture = drawing.render();
  const bytes = new Uint8Array(picture.asPng());
  picture.free();
  drawing.free();
  return bytes;
};
