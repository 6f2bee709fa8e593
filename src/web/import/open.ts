import { refuse } from "../../engine/refusal.ts";
import { go } from "../../kit/session/route.ts";
import type { Session } from "../../kit/session/session.ts";
import { toastUnloaded } from "../../kit/ui/toasts.tsx";

/** The last two cannot be read, but whoever picks one is told what to export instead. */
export const IMPORTED = ".json,.csv,.tsv,.txt,.xlsx,.md,.markdown,.zip,.map,.geojson";

const previews = () => import("./preview.tsx");

async function takeAsMap(file: File, session: Session): Promise<void> {
  const { readPicture } = await import("../../kit/ui/map-picture.ts");
  if (await session.announce(readPicture(file).then((input) => session.dispatch("map.picture", input))))
    go("world", { section: "map" });
}

/** Previews a file in the open campaign. A picture becomes its map. */
export const openImport = (file: File, session: Session): Promise<void> =>
  file.type.startsWith("image/")
    ? takeAsMap(file, session)
    : previews().then(({ showImport }) => showImport(file, session), toastUnloaded);

/** Previews a file as a new campaign, or opens a world file or a backup at once. Rejects with any refusal. */
export async function startFrom(file: File, name: string): Promise<void> {
  if (file.type.startsWith("image/"))
    refuse(`${file.name} is a picture. Start a campaign, then drop it there as your map.`);
  return (await previews()).showPreview(file, { name });
}

export const pastedFile = (text: string): File => new File([text], "Pasted cells");
