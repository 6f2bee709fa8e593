import { LIMITS } from "../../engine/limits.ts";
import { refuse } from "../../engine/refusal.ts";
import { PICTURE_TYPES, readDataUrl } from "./files.ts";

/** A picture file as `map.picture` takes it. */
export async function readPicture(file: File): Promise<{ picture: string; width?: number; height?: number }> {
  const wrong = () => refuse(`${file.name} is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture.`);
  if (!PICTURE_TYPES.split(",").includes(file.type)) wrong();
  if (file.size > LIMITS.pictureBytes)
    refuse(
      `${file.name} is past the limit of ${LIMITS.pictureBytes / 1e6} MB. Save it as a JPEG or WebP, which are smaller.`,
    );
  const image = Object.assign(new Image(), { src: await readDataUrl(file) });
  await image.decode().catch(wrong);
  const { src: picture, naturalWidth: width, naturalHeight: height } = image;
  return width && height ? { picture, width, height } : { picture };
}
