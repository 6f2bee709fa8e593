import { Dices, FilePen, Plus } from "lucide-react";
import { useEffect } from "react";
import { choicesOf } from "../../../kit/forms/choices.tsx";
import { Select } from "../../../kit/forms/fields.tsx";
import { lazy, lazyPage } from "../../../kit/pages/lazy.tsx";
import { Opening } from "../../../kit/pages/opening.tsx";
import { PrintMenu } from "../../../kit/print/print-menu.tsx";
import { go, useNewParam, useParams, useRoute } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { showDialog } from "../../../kit/ui/dialog.tsx";
import { toastError } from "../../../kit/ui/toasts.tsx";
import { LAIRS, lairHolders, OUTLINES } from "../rules/records.ts";
import { isMapped } from "../rules/sheet.ts";
import { choose, chosenIn, shapeOf, usePage } from "./chosen.ts";
import { KnownLairsPaper } from "./for-players.tsx";
import { Steps } from "./making/steps.tsx";
import { Board } from "./map/board.tsx";
import { LairPaper } from "./sheet/key.tsx";
import { Side } from "./sheet/side.tsx";
import "@fontsource/kalam/700.css";
import "./screen.css";

// Both need every template and the checker, which playing a lair does not.
const NewFaction = lazy(() => import("./making/new-faction.tsx"));
const TemplateEditor = lazyPage(() => import("./templates/editor.tsx"));

const STEPS = [
  "Lock what you like on the record sheet, and reroll the rest. What you write, mark or move stays.",
  "Print the map and key, or choose At the table to run it from the screen.",
  "Mark rooms as the party explores them, and the players’ map grows. When they leave, the lair recovers.",
];

function Beginnings({ template = "kobold", large }: { template?: string; large?: boolean }) {
  const session = useSession();
  const roll = () =>
    session.dispatch("lairs.create", {}).then(({ result }) => go("lairs", { faction: result?.id }), toastError);
  const size = large ? "large" : "compact";
  return (
    <>
      <Button size={size} look={large ? "primary" : undefined} icon={Plus} onClick={() => showDialog(<NewFaction />)}>
        New faction
      </Button>
      <Button size={size} icon={Dices} onClick={roll}>
        Roll me one
      </Button>
      <Button size={size} icon={FilePen} onClick={() => go("lairs", { template })}>
        Templates
      </Button>
    </>
  );
}

export default function LairsScreen() {
  const state = useWorld();
  const params = useParams("lairs");
  useNewParam(() => showDialog(<NewFaction />));

  const { file } = useRoute();
  const lastFaction = chosenIn(file).faction;
  const lastPage = usePage(file);
  const holders = lairHolders(state);
  const [lair] = [params.faction, lastFaction, holders[0]?.id].flatMap((id) => state.get(LAIRS, id ?? "") ?? []);
  const faction = lair?.id;
  const seen = lair && state.must(OUTLINES, lair.id).areas.find((_, at) => lair.areas[at]?.explored);
  const shape = seen && shapeOf(seen);
  useEffect(() => {
    if (faction) choose(file, { faction, shape });
  }, [file, faction, shape]);

  if (params.template) return <TemplateEditor key={params.template} id={params.template} />;
  if (!lair) {
    return (
      <div className="page">
        <Opening
          title="Lairs"
          text="Pick a template and your party’s level. You get the whole faction: who is in it, what it owns, and a map of where it lives, stocked and keyed."
          steps={STEPS}
        >
          <Beginnings large />
        </Opening>
      </div>
    );
  }
  const area = lair.areas.find(({ name }) => name === params.area);
  const page = lastPage === "table" && !isMapped(lair) ? "sheet" : lastPage;
  return (
    <div className="grow lair-screen" key={lair.id}>
      <div className="stack grow lair-main">
        <div className="row wrap">
          <Select
            bare
            label="Faction"
            className="lair-picker"
            value={lair.id}
            choices={choicesOf(holders)}
            onChange={(faction) => go("lairs", { faction })}
          />
          {page !== "table" && <Beginnings template={lair.template} />}
          <PrintMenu
            ruleset="lairs"
            layouts={[
              { gm: <LairPaper lair={lair} />, known: (view) => <KnownLairsPaper view={view} only={shape ?? ""} /> },
            ]}
          />
        </div>
        {isMapped(lair) ? (
          <Board lair={lair} selected={area?.name} playing={page === "table"} />
        ) : (
          <Steps lair={lair} />
        )}
      </div>
      <Side lair={lair} area={area} page={page} onPage={(next) => choose(file, { page: next })} />
    </div>
  );
}
