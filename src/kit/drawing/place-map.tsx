/** The GM's own map: the picture, a tint for each traced place, and a pin or its holder's banner for each place. */
import { line, moved, overlaps, type Point, polygon, type ViewBox, viewBoxAround } from "../../engine/geometry.ts";
import { clip } from "../../engine/text/words.ts";
import { pointsIn } from "../../world/map/records.ts";
import type { SharedView } from "../../world/shared-view.ts";
import { Crest } from "./crest.tsx";
import { type Arms, FACTION_COLOURS } from "./palette.ts";

/** A picture does not change with the theme, so neither does what is drawn on it. */
export const MAP_INK = { dark: "#211D18", light: "#FFFDF7", chosen: "#B5371B", blank: "#F3ECDA" };

export interface Pinned {
  name: string;
  at: Point;
  ring: Point[];
  holder: { name: string; crest: Arms } | undefined;
  /** Only the GM has it. */
  secret: boolean;
}

export interface PlaceMap {
  box: ViewBox;
  places: Pinned[];
  borders: Point[][];
}

export function placeMapOf({
  map,
  places,
  factions,
}: Pick<SharedView, "map" | "places" | "factions">): PlaceMap | undefined {
  if (!map) return undefined;
  const [placeOf, factionOf] = [
    new Map(places.map((each) => [each.name, each])),
    new Map(factions.map((each) => [each.name, each])),
  ];
  return {
    box: map.box,
    borders: map.borders.map(pointsIn),
    places: map.pins.map(({ place: name, x, y, outline }) => ({
      name,
      at: [x, y],
      ring: pointsIn(outline),
      holder: factionOf.get(placeOf.get(name)?.holder ?? ""),
      secret: placeOf.get(name)?.visibility === "secret",
    })),
  };
}

/** The picture's box, and any pin that lies outside it. */
export function wholeOf({ box: [x, y, width, height], places }: PlaceMap): ViewBox {
  const room = width / 20;
  const astray = places.filter(({ at }) => !overlaps([...at, 0, 0], [x, y, width, height]));
  const corners = astray.flatMap(({ at }) => [moved(at, [room, room]), moved(at, [-room, -room])]);
  return viewBoxAround([[x, y], [x + width, y + height], ...corners]);
}

const pinText = ({ name, holder, secret }: Pinned): string =>
  [name, holder && `held by ${holder.name}`, secret && "secret"].filter(Boolean).join(", ");

const NAME = { size: 16, letter: 7.8, most: 32 };
/** With more in sight than this, no name could be read. */
const MOST_NAMED = 400;

/** Where each name goes beside its pin, in pixels. One that would cover another or a pin is left out. */
function nameSpots(places: readonly Pinned[], zoom: number, first: string | undefined): Map<Pinned, Point> {
  const spots = new Map<Pinned, Point>();
  const crowded = places.length > MOST_NAMED;
  const marks = (crowded ? [] : places).map(
    ({ at: [x, y], holder }): ViewBox =>
      holder ? [x * zoom - 11, y * zoom - 36, 22, 40] : [x * zoom - 5, y * zoom - 5, 10, 10],
  );
  for (const place of [
    ...places.filter(({ name }) => name === first),
    ...(crowded ? [] : places.filter(({ name }) => name !== first)),
  ]) {
    const half = (Math.min(place.name.length, NAME.most) * NAME.letter) / 2;
    const tries: Point[] = [
      [0, 16],
      [half + 13, 0],
      [-half - 13, 0],
      [0, place.holder ? -47 : -16],
    ];
    const boxAt = ([x, y]: Point): ViewBox => [place.at[0] * zoom + x - half, place.at[1] * zoom + y - 8, half * 2, 16];
    const spot =
      tries.find((each) => !marks.some((box) => overlaps(box, boxAt(each)))) ??
      (place.name === first ? tries[0] : undefined);
    if (!spot) continue;
    spots.set(place, spot);
    marks.push(boxAt(spot));
  }
  return spots;
}

function Ground({
  place: { name, ring, holder, secret },
  unit,
  chosen,
}: {
  place: Pinned;
  unit: number;
  chosen: boolean;
}) {
  const fill = holder && FACTION_COLOURS[holder.crest.colour].fill;
  const d = polygon(ring);
  return (
    <g data-ground={name}>
      <path
        d={d}
        fill={fill ?? MAP_INK.light}
        fillOpacity={fill ? 0.32 : 0.14}
        stroke={fill ?? MAP_INK.light}
        strokeOpacity={0.7}
        strokeWidth={5 * unit}
      />
      <path
        d={d}
        fill="none"
        stroke={chosen ? MAP_INK.chosen : MAP_INK.dark}
        strokeWidth={(chosen ? 3 : 1.2) * unit}
        strokeDasharray={secret ? `${5 * unit} ${4 * unit}` : undefined}
      />
    </g>
  );
}

function Pin({
  place,
  unit,
  label,
  chosen,
}: {
  place: Pinned;
  unit: number;
  label: Point | undefined;
  chosen: boolean;
}) {
  const { name, at, holder, secret } = place;
  const ink = chosen ? MAP_INK.chosen : MAP_INK.dark;
  return (
    <g data-pin={name} transform={`translate(${at[0]} ${at[1]}) scale(${unit})`}>
      <title>{pinText(place)}</title>
      <circle cy={holder ? -12 : 0} r={holder ? 24 : 18} fillOpacity={0} />
      {holder && (
        <>
          <path d="M0 0V-14" stroke={ink} strokeWidth={2} />
          <Crest crest={holder.crest} size={22} x={-11} y={-36} />
        </>
      )}
      <circle
        r={chosen ? 6.5 : 5}
        fill={secret ? MAP_INK.light : ink}
        stroke={secret ? ink : MAP_INK.light}
        strokeWidth={2}
      />
      {label && (
        <text
          {...{ x: label[0], y: label[1] + 5, textAnchor: "middle", fontSize: NAME.size, fontWeight: 600, fill: ink }}
          {...{ stroke: MAP_INK.light, strokeWidth: 4, strokeOpacity: 0.9, paintOrder: "stroke" }}
          style={{ fontFamily: "var(--serif, Georgia, serif)", fontStyle: secret ? "italic" : "normal" }}
        >
          {clip(name, NAME.most)}
        </text>
      )}
    </g>
  );
}

interface Props {
  map: PlaceMap;
  picture: string | undefined;
  /** The part to draw, and the pixels to each unit of it. */
  view: ViewBox;
  zoom: number;
  /** The name of a place, or the number of a border. */
  chosen?: string | number | undefined;
}

/** As the contents of an `svg`. Pins and names keep their size at any zoom. */
export function PlaceMapDrawing({ map: { box, places, borders }, picture, view, zoom, chosen }: Props) {
  const unit = 1 / zoom;
  const frame = { x: box[0], y: box[1], width: box[2], height: box[3] };
  const inSight = places.filter(({ at }) => overlaps([...at, 0, 0], view));
  const labels = nameSpots(inSight, zoom, typeof chosen === "string" ? chosen : undefined);
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      {picture ? <image href={picture} {...frame} /> : <rect {...frame} fill={MAP_INK.blank} />}
      {places.map(
        (place) =>
          place.ring.length > 0 && <Ground key={place.name} {...{ place, unit }} chosen={place.name === chosen} />,
      )}
      {borders.map((points, at) => (
        <g key={String(at)} data-border={at} fill="none">
          <path d={line(points)} stroke={MAP_INK.light} strokeOpacity={0} strokeWidth={22 * unit} />
          <path d={line(points)} stroke={MAP_INK.light} strokeOpacity={0.7} strokeWidth={6 * unit} />
          <path
            d={line(points)}
            stroke={at === chosen ? MAP_INK.chosen : MAP_INK.dark}
            strokeWidth={2.4 * unit}
            strokeDasharray={[9, 5, 1, 5].map((each) => each * unit).join(" ")}
          />
        </g>
      ))}
      {inSight.map((place) => (
        <Pin key={place.name} {...{ place, unit }} label={labels.get(place)} chosen={place.name === chosen} />
      ))}
    </g>
  );
}

const SHEET_WIDTH = 1_100;

/** The whole map as one `svg` element, for print or for a file of its own. */
export function PlaceMapSheet({ title, ...drawing }: Pick<Props, "map" | "picture"> & { title: string }) {
  const view = wholeOf(drawing.map);
  const zoom = SHEET_WIDTH / Math.max(view[2], view[3]);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={view.join(" ")}
      width={Math.ceil(view[2] * zoom)}
      height={Math.ceil(view[3] * zoom)}
      role="img"
    >
      <title>{title}</title>
      <PlaceMapDrawing {...drawing} {...{ view, zoom }} />
    </svg>
  );
}
