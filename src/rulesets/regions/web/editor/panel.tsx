import { Dices, Image, Pencil, Pentagon, Plus, Shuffle } from "lucide-react";
import { count } from "../../../../engine/text/words.ts";
import { Crest } from "../../../../kit/drawing/crest.tsx";
import { go, setParams } from "../../../../kit/session/route.ts";
import { type Session, useSession } from "../../../../kit/session/session.ts";
import { Button, FileButton, IconButton } from "../../../../kit/ui/button.tsx";
import { showDialog } from "../../../../kit/ui/dialog.tsx";
import { PICTURE_TYPES } from "../../../../kit/ui/files.ts";
import { readPicture } from "../../../../kit/ui/map-picture.ts";
import { regionOf } from "../../rules/board/board.ts";
import { NONE } from "../../rules/numbers.ts";
import type { Handling } from "../map/map.tsx";
import { RegionPicker } from "../map/region-facts.tsx";
import { Section, SidePanel } from "../side-panel.tsx";
import type { War } from "../war.ts";
import { GenerateDialog, RegionDialog, SideDialog } from "./dialogs.tsx";
import { RegionEditor } from "./region.tsx";

export const editing = (session: Session, war: War): Handling => ({
  onTap: ({ region }, spot) => (region === NONE ? showDialog(<RegionDialog at={spot} />) : war.select(region)),
  drags: ({ onLabel }) => onLabel,
  onDrop({ region }, _, [right, down]) {
    const [x = 0, y = 0] = war.chart.plots[region]?.at ?? [];
    session.tell("regions.edit", {
      region: regionOf(war.board, region).id,
      at: { x: Math.round(x + right), y: Math.round(y + down) },
    });
  },
});

function WholeMap({ hasPicture }: { hasPicture: boolean }) {
  const session = useSession();
  return (
    <Section title="The whole map">
      <div className="row wrap">
        {hasPicture ? (
          <Button icon={Pentagon} onClick={() => go("world", { section: "map" })}>
            Trace the regions
          </Button>
        ) : (
          <Button icon={Shuffle} onClick={() => session.announce(session.dispatch("regions.arrange", {}))}>
            Lay out afresh
          </Button>
        )}
        <Button icon={Dices} onClick={() => showDialog(<GenerateDialog />)}>
          Generate a realm
        </Button>
        <FileButton
          icon={Image}
          accept={PICTURE_TYPES}
          onFile={(file) =>
            session.announce(readPicture(file).then(({ picture }) => session.dispatch("regions.picture", { picture })))
          }
        >
          Use my own map picture
        </FileButton>
        {hasPicture && <Button onClick={() => session.tell("regions.picture", {})}>Take the picture away</Button>}
      </div>
    </Section>
  );
}

export function EditorPanel({ war }: { war: War }) {
  const { board, factions, holdings, selected } = war;
  const footer = (
    <>
      <Button size="large" icon={Plus} onClick={() => showDialog(<RegionDialog />)}>
        Add a region
      </Button>
      <Button size="large" look="primary" disabled={board.actor === NONE} onClick={() => setParams("regions")}>
        Play
      </Button>
    </>
  );
  return (
    <SidePanel
      eyebrow={`${count(holdings.length, "region")} · ${count(factions.length, "faction")}`}
      title="Edit the realm"
      footer={footer}
    >
      <p className="caption">
        Drag a region by its name. Tap {war.chart.picture ? "outside them all" : "the sea"} to add one there.
      </p>
      <RegionPicker holdings={holdings} selected={selected} onSelect={war.select} />
      {selected !== NONE && <RegionEditor key={selected} war={war} />}
      <Section title="Factions" aside={board.actor === NONE && "Give one a home to begin"}>
        {factions.map((faction, at) => (
          <div key={faction.id} className="row">
            <Crest crest={faction.crest} size={20} />
            <b className="grow">{faction.name}</b>
            <span className="caption">
              {board.defeated[at] ? "Defeated" : (holdings[board.homes[at] ?? NONE]?.name ?? "No home")}
            </span>
            <IconButton
              icon={Pencil}
              label={`Home and treasury of ${faction.name}`}
              onClick={() => showDialog(<SideDialog faction={faction} />)}
            />
          </div>
        ))}
        <Button icon={Plus} onClick={() => showDialog(<SideDialog />)}>
          Add a faction
        </Button>
      </Section>
      <WholeMap hasPicture={war.chart.picture !== undefined} />
    </SidePanel>
  );
}
