import { pngScale } from "../../formats/pictures/scale.ts";
import { library } from "../client/library.ts";
import { download } from "../ui/files.ts";

async function rasterise(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = pngScale(svg);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The browser makes the PNG, for it has fonts for any script and works with no server. */
export async function savePicture(file: string, of: string, format: "svg" | "png", viewer?: string): Promise<void> {
  const { text, name } = await library.export(file, { format: "svg", of, as: viewer });
  const contents = format === "png" ? await rasterise(text) : text;
  download(`${name}${viewer ? ".players" : ""}.${format}`, contents, format === "png" ? "image/png" : "image/svg+xml");
}
