import { Image, ImageOff, Undo2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { called } from "../../../engine/text/names.ts";
import { type PlaceMap, placeMapOf } from "../../../kit/drawing/place-map.tsx";
import { useDraft } from "../../../kit/forms/draft.tsx";
import { Segmented, Select, Switch, TextField } from "../../../kit/forms/fields.tsx";
import { useFields } from "../../../kit/forms/form.tsx";
import { gmFacts } from "../../../kit/print/paper.tsx";
import { type Layout, PrintMenu } from "../../../kit/print/print-menu.tsx";
import { usePicture } from "../../../kit/session/reads.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button, FileButton, IconButton } from "../../../kit/ui/button.tsx";
import { FormDialog, showDialog } from "../../../kit/ui/dialog.tsx";
import { PICTURE_TYPES } from "../../../kit/ui/files.ts";
import { readPicture } from "../../../kit/ui/map-picture.ts";
import { toastError } from "../../../kit/ui/toasts.tsx";
import { BORDERS, boxOf, hasMap, MAP, MOST_POINTS, PINS } from "../../../world/map/records.ts";
import { mapThrough } from "../../../world/map/view.ts";
import { CAMPAIGN, FACTIONS, PLACES } from "../../../world/records.ts";
import { GM, Lens } from "../../../world/visibility.ts";
import { SectionBar } from "../sections.tsx";
import { type Chosen, MapCanvas } from "./canvas.tsx";
import { ChosenBorder, ChosenPlace } from "./chosen.tsx";
import { HolderKey, KnownMapPaper, MapPaper } from "./paper.tsx";

const TOOLS = [
  ["move", "Move"],
  ["pin", "Pin"],
  ["trace", "Trace"],
  ["border", "Border"],
] as const;
type Tool = (typeof TOOLS)[number][0];

/** Every so many points of a line that has more than can be saved. */
const lineOf = (points: Point[]) =>
  points.filter((_, at) => at % Math.ceil(points.length / MOST_POINTS) === 0).join(" ");

function WhichPlace({ title, onName }: { title: string; onName(name: string): Promise<unknown> }) {
  const { values, bind } = useFields({ place: "" });
  return (
    <FormDialog title={title} submit="Put it on the map" onSubmit={() => onName(values.place)}>
      <TextField
        label="Place"
        autoFocus
        placeholder="One of your places, or a new name"
        among={useWorld().all(PLACES)}
        {...bind("place")}
      />
    </FormDialog>
  );
}

function useMap(): PlaceMap {
  const state = useWorld();
  return useMemo(() => {
    const places = state.all(PLACES).map((each) => ({ ...each, holder: state.get(FACTIONS, each.holder ?? "")?.name }));
    const view = { map: mapThrough(new Lens(state, GM)), places, factions: [...state.all(FACTIONS)] };
    return placeMapOf(view) ?? { box: boxOf(state), places: [], borders: [] };
  }, [state]);
}

export default function GmMap() {
  const session = useSession();
  const state = useWorld();
  const map = useMap();
  const { shared, picture: pictureId } = state.one(MAP);
  const picture = usePicture(pictureId);
  const [tool, setTool] = useDraft<Tool>("tool", "move");
  const [points, setPoints] = useDraft<Point[]>("points", []);
  const [chosen, choose] = useState<Chosen>();
  const place = typeof chosen === "string" ? called(state.all(PLACES), chosen) : undefined;
  const pin = place && state.get(PINS, place.id);
  const border = typeof chosen === "number" ? state.all(BORDERS)[chosen] : undefined;
  const drawing = tool === "trace" || tool === "border";

  function take(next: Tool, subject?: Chosen) {
    setTool(next);
    setPoints([]);
    choose(subject);
  }
  /** For the chosen place, or else for one that is asked for. */
  function onPlace(title: string, send: (place: string) => Promise<unknown>) {
    // Pins are mostly put down several at a time.
    const run = (name: string) => send(name).then(() => (tool === "pin" && !place ? take(tool) : take("move", name)));
    if (place) run(place.name).catch(toastError);
    else showDialog(<WhichPlace title={title} onName={run} />);
  }
  const pinAt = ([x, y]: Point) =>
    onPlace("Pin a place", (name) => session.dispatch("map.pin", { place: name, x: Math.round(x), y: Math.round(y) }));
  const finish = () =>
    tool === "trace"
      ? onPlace("Which place is this?", (name) =>
          session.dispatch("map.trace", { place: name, outline: lineOf(points) }),
        )
      : session.dispatch("map.border", { line: lineOf(points) }).then(() => take("border"), toastError);
  const setPicture = (file: File) =>
    session.announce(readPicture(file).then((input) => session.dispatch("map.picture", input)));

  const layout: Layout = {
    gm: <MapPaper title={state.one(CAMPAIGN).name} facts={gmFacts(state)} {...{ map, picture }} />,
    known: (view) => <KnownMapPaper {...{ view, picture }} />,
  };
  const offered = state
    .all(PLACES)
    .map(({ id, name }) => [name, state.get(PINS, id) ? name : `${name} (to pin)`] as const);
  const find = (name: string) =>
    take(!name || map.places.some((each) => each.name === name) ? "move" : "pin", name || undefined);
  return (
    <div className="page map-page">
      <SectionBar>
        <Switch
          label="Share with the players"
          on={shared}
          onChange={(on) => session.announce(session.dispatch("map.share", { shared: on }))}
        />
        <PrintMenu layouts={[layout]} />
      </SectionBar>
      <h1 className="unseen">Map</h1>
      <div className="sheet map-sheet">
        <div className="row wrap map-tools">
          <Segmented bare label="Tool" value={tool} choices={TOOLS} onChange={(next) => take(next)} />
          <Select
            bare
            label="Find a place"
            value={place?.name ?? ""}
            choices={[["", "Find a place…"], ...offered]}
            onChange={find}
          />
          <span className="row push">
            <FileButton icon={Image} accept={PICTURE_TYPES} onFile={setPicture}>
              {pictureId ? "New picture" : "Choose a picture"}
            </FileButton>
            {pictureId && (
              <IconButton
                icon={ImageOff}
                label="Take the picture away"
                onClick={() => session.announce(session.dispatch("map.picture", {}))}
              />
            )}
          </span>
        </div>
        <MapCanvas
          {...{ map, picture }}
          chosen={place?.name ?? chosen}
          aiming={tool === "pin"}
          onTap={(hit, spot) => (tool === "pin" ? pinAt(spot) : choose(hit))}
          onMove={tool === "move" ? (name, [x, y]) => session.tell("map.pin", { place: name, x, y }) : undefined}
          sketch={drawing ? { points, closed: tool === "trace", onPoints: setPoints } : undefined}
        >
          {!hasMap(state) && tool === "move" && (
            <div className="sheet stack tight map-blank">
              <h2>Your own map</h2>
              <p className="prose">
                Drop a picture here, then pin your places on it and trace who holds what. It is yours alone until you
                share it.
              </p>
            </div>
          )}
        </MapCanvas>
        <div className="row wrap map-strip">
          {drawing && (
            <>
              <p className="caption grow">
                Tap each corner of {tool === "border" ? "the border" : (place?.name ?? "the region")}, or drag to draw
                freely.
              </p>
              <span className="row push" data-repeats>
                <IconButton
                  icon={Undo2}
                  label="Take the last point back"
                  disabled={points.length === 0}
                  onClick={() => setPoints(points.slice(0, -1))}
                />
              </span>
              <Button look="quiet" onClick={() => take("move")}>
                {points.length > 0 ? "Cancel" : "Done"}
              </Button>
              <Button look="primary" disabled={points.length < (tool === "trace" ? 3 : 2)} onClick={finish}>
                Keep the {tool === "trace" ? "outline" : "border"}
              </Button>
            </>
          )}
          {tool === "pin" && (
            <>
              <p className="caption grow">Tap the map where {place?.name ?? "a place"} lies.</p>
              <Button look="quiet" onClick={() => pinAt([map.box[0] + map.box[2] / 2, map.box[1] + map.box[3] / 2])}>
                Pin in the middle
              </Button>
            </>
          )}
          {tool === "move" && place && pin && (
            <ChosenPlace {...{ place, pin }} onTrace={() => take("trace", place.name)} />
          )}
          {tool === "move" && border && <ChosenBorder border={border.id} onGone={() => choose(undefined)} />}
          {tool === "move" && !pin && !border && (
            <>
              <HolderKey map={map} />
              <p className="caption push">
                {shared
                  ? "Players get the whole picture and its borders, with only the places that they know."
                  : map.places.some(({ secret }) => secret) && "A hollow pin is a secret place."}
              </p>
            </>
          )}
        </div>
      </div>
    </div>
  );
}
