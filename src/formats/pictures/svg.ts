import { renderToStaticMarkup } from "react-dom/server.edge";
import type { LocalHost } from "../../campaign/local-host.ts";
import { nameKey, suggestion } from "../../engine/names.ts";
import { refuse } from "../../engine/refusal.ts";
import { clip, list } from "../../engine/words.ts";
import { factionNamed } from "../../world/records.ts";
import { Lens } from "../../world/visibility.ts";
import type { Exported } from "../exports.ts";
import { FONTS } from "./fonts.ts";
import { lairPictures } from "./lairs.tsx";
import type { Subject, Subjects } from "./subject.ts";

const SUBJECTS: Subjects[] = [lairPictures];

function subjectNamed(all: Subject[], of: string | undefined): Subject {
  const usual = all.map(({ names }) => names[0] ?? "");
  if (all.length === 0) refuse("This campaign has nothing to draw yet.");
  if (of === undefined)
    return all.length === 1
      ? (all[0] as Subject)
      : refuse(`Say what to draw, with --of: ${list(usual.slice(0, 16), "or")}.`);
  const key = nameKey(of);
  const found = all.filter(({ names }) => names.some((name) => name !== "" && nameKey(name) === key));
  const first = found.find(({ names }) => nameKey(names[0] ?? "") === key);
  if (!first && found.length > 1)
    refuse(
      `“${of}” could be ${list(
        found.map(({ names }) => names[0] ?? ""),
        "or",
      )}.`,
    );
  return first ?? found[0] ?? refuse(`There is no map of “${clip(of, 80)}”.${suggestion(of, usual)}`);
}

/** So that the file looks the same where the fonts are not installed. */
function withFonts(svg: string): string {
  const faces = FONTS.filter(({ family }) => svg.includes(family)).map(
    ({ family, url, weight, range }) =>
      `@font-face{font-family:"${family}";font-weight:${weight};unicode-range:${range};src:url(${url})}`,
  );
  return svg.replace(/<\/svg>$/, () => `<style>${faces.join("")}</style></svg>\n`);
}

export async function writeSvg(
  host: LocalHost,
  { of, as: viewer }: { of?: string | undefined; as?: string | undefined },
): Promise<Exported> {
  const { state } = await host.snapshot();
  const lens =
    viewer === undefined
      ? null
      : new Lens(state, nameKey(viewer) === "players" ? null : factionNamed(state, viewer).id);
  const { title, svg } = subjectNamed(
    SUBJECTS.flatMap((subjects) => subjects(state)),
    of,
  ).draw(lens);
  const name = clip(title.replace(/[\\/:*?"<>|\s]+|^\.+/g, " ").trim(), 60) || "Map";
  return { text: withFonts(renderToStaticMarkup(svg)), extension: ".svg", name };
}
