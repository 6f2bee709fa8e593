import { polygonCentroid } from "d3-polygon";
import * as z from "zod";
import { clamp } from "../../engine/arithmetic.ts";
import { command } from "../../engine/command.ts";
import { hash } from "../../engine/dice/streams.ts";
import { fields, flag, name, typed, whole } from "../../engine/fields.ts";
import { isInside, type Point, type ViewBox } from "../../engine/geometry.ts";
import type { Draft } from "../../engine/records/draft.ts";
import { refuse } from "../../engine/refusal.ts";
import { lookUp } from "../../engine/text/names.ts";
import { rowStamp } from "../chronicle.ts";
import { addPlace } from "../factions.ts";
import { addRecord } from "../kinds/edit.ts";
import { BORDERS, isLine, lineText, MAP, MAP_RANGE, PINS, pointsIn } from "../map/records.ts";
import { PICTURES, PLACES, placeNamed } from "../records.ts";
import { pictureUrl } from "./campaign.ts";

const coordinate = whole(-MAP_RANGE, MAP_RANGE);
const pixels = whole(1, 1_000_000).optional();

const line = (least: number) =>
  typed<string, z.ZodString>(z.string(), lineText(least), (words) =>
    [words.replace(/\s*,\s*/g, ",").replace(/\s+/g, " ")].find((each) => isLine(each, least)),
  );

/** A new picture may show anything, so the players get it only once it is shared again. */
export function setMapPicture(draft: Draft, url: string | undefined, box?: ViewBox): string {
  const map = draft.editOne(MAP);
  const wasShared = map.shared && url !== undefined;
  map.picture = url ? draft.put(PICTURES, { ...rowStamp(draft), url }).id : null;
  map.digest = url ? hash(url, 0).toString(36) : null;
  if (url) map.shared = false;
  if (box) [map.left = 0, map.top = 0, map.width = 1, map.height = 1] = box.map(Math.round);
  return url ? `Set the map’s picture${wasShared ? ", and stop sharing the map" : ""}` : "Take the map’s picture away";
}

export function pinPlace(draft: Draft, id: string, [x, y]: Point): void {
  const within = (value: number) => clamp(Math.round(value), -MAP_RANGE, MAP_RANGE) || 0;
  draft.put(PINS, { id, outline: draft.get(PINS, id)?.outline ?? "", x: within(x), y: within(y) });
}

const placeCalled = (draft: Draft, typed: string) =>
  lookUp(draft.all(PLACES), typed) ?? addPlace(draft, { name: typed });

const place = name.describe("A place of the campaign, or a new name");

export const mapCommands = {
  "map.picture": command({
    about: "Set the picture of your own map, or take it away; the pins stay",
    args: ["picture"],
    input: fields({
      picture: pictureUrl.optional().describe("The picture"),
      width: pixels.describe("Its width in pixels; with its height, this gives the map its shape"),
      height: pixels.describe("Its height in pixels"),
    }),
    run({ draft }, { picture, width, height }) {
      const map = draft.one(MAP);
      const tall = width && height && clamp((map.width * height) / width, 1, MAP_RANGE);
      return { summary: setMapPicture(draft, picture, tall ? [map.left, map.top, map.width, tall] : undefined) };
    },
  }),

  "map.share": command({
    about: "Give the players the map’s picture and borders, with the places that they know; or stop",
    args: ["shared"],
    input: fields({ shared: flag.default(true).describe("False to stop") }),
    run({ draft }, { shared }) {
      draft.editOne(MAP).shared = shared;
      return { summary: shared ? "Share the map with the players" : "Stop sharing the map" };
    },
  }),

  "map.pin": command({
    about: "Pin a place on the map, or move its pin",
    args: ["place", "x", "y"],
    input: fields({
      place,
      x: coordinate.describe(`From the left; a map is ${MAP.initial.width} wide`),
      y: coordinate.describe("From the top"),
    }),
    run({ draft }, input) {
      const { id, name } = placeCalled(draft, input.place);
      const summary = `${draft.get(PINS, id) ? "Move" : "Pin"} ${name} on the map`;
      pinPlace(draft, id, [input.x, input.y]);
      return { summary, id };
    },
  }),

  "map.trace": command({
    about: "Give a place an outline on the map, or take it away",
    args: ["place", "outline"],
    input: fields({ place, outline: line(3).optional().describe("Its corners, such as “0,0 90,10 40,80”") }),
    run({ draft }, { place, outline = "" }) {
      const { id, name } = outline ? placeCalled(draft, place) : placeNamed(draft, place);
      const [ring, pin] = [pointsIn(outline), draft.get(PINS, id)];
      if (!outline && !pin) refuse(`${name} is not on the map.`);
      if (outline && !(pin && isInside([pin.x, pin.y], ring))) {
        const middle = polygonCentroid(ring);
        pinPlace(draft, id, isInside(middle, ring) ? middle : (ring[0] as Point));
      }
      draft.patch(PINS, id, { outline });
      return { summary: outline ? `Trace ${name} on the map` : `Take the outline of ${name} away`, id };
    },
  }),

  "map.unpin": command({
    about: "Take a place off the map; the place stays",
    args: ["place"],
    input: fields({ place: name }),
    run({ draft }, input) {
      const { id, name } = placeNamed(draft, input.place);
      if (!draft.get(PINS, id)) refuse(`${name} is not on the map.`);
      draft.remove(PINS, id);
      return { summary: `Take ${name} off the map` };
    },
  }),

  "map.border": command({
    about: "Draw a border on the map",
    args: ["line"],
    input: fields({ line: line(2).describe("Its points, such as “0,0 90,10”") }),
    run: ({ draft }, input) => ({ summary: "Draw a border on the map", id: addRecord(draft, BORDERS, input).id }),
  }),

  "map.erase": command({
    about: "Rub a border out",
    args: ["border"],
    input: fields({ border: name.describe("Its id, or its number in the order of drawing") }),
    run({ draft }, { border }) {
      const found = draft.get(BORDERS, border) ?? draft.all(BORDERS)[Number(border) - 1];
      draft.remove(BORDERS, (found ?? refuse(`The map has no border “${border}”.`)).id);
      return { summary: "Rub a border out" };
    },
  }),
};
