import { Download, History, Pencil, SkipForward, Users } from "lucide-react";
import { useEffect, useState } from "react";
import type { TerritoryProps } from "../../drawing/territory/territory.tsx";
import { NONE } from "../../rulesets/regions/numbers.ts";
import { BACKDROP } from "../../rulesets/regions/records.ts";
import { CAMPAIGN, PICTURES } from "../../world/records.ts";
import type { Picture } from "../../world/schema.ts";
import { saveExport } from "../client/save-export.ts";
import { gmFacts } from "../print/facts.ts";
import { KnownMapPaper, MapPaper } from "../print/map.tsx";
import { Paper } from "../print/paper.tsx";
import { PrintMenu } from "../print/print-menu.tsx";
import { usePhone } from "../state/phone.ts";
import { setParams } from "../state/route.ts";
import { useSession, useWorld } from "../state/session.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { showDialog } from "../ui/dialog.tsx";
import { Item, Menu } from "../ui/menu.tsx";
import { toastError } from "../ui/toasts.tsx";
import { DeedDialog } from "./deed.tsx";
import { Key } from "./key.tsx";
import { type Handling, MapView } from "./map.tsx";
import { ReplayBar, useReplay } from "./replay.tsx";
import type { War } from "./war.ts";

/** Fetched when the picture changes, and not with every command: it can be megabytes. */
function useBackdrop() {
  const { host } = useSession();
  const { picture: id, box } = useWorld().one(BACKDROP);
  const [loaded, setLoaded] = useState<Picture>();
  useEffect(() => {
    if (id) host.rows({ kind: PICTURES.name, id }).then(([row]) => setLoaded(row as Picture), toastError);
  }, [host, id]);
  return loaded && loaded.id === id ? { url: loaded.url, box } : undefined;
}

type Props = Pick<TerritoryProps, "marks" | "lifted" | "overlay"> & { war: War; handling: Handling };

/** The GM's map, with its key and the replay of earlier rounds. */
export function MapSheet({ war, handling, ...live }: Props) {
  const session = useSession();
  const state = useWorld();
  const title = state.one(CAMPAIGN).name;
  const [replaying, setReplaying] = useState(false);
  const replay = useReplay(replaying);
  const { board, selected } = war;
  const drawing = { chart: war.chart, holdings: replay.holdings ?? war.holdings, picture: useBackdrop() };
  const paper = (
    <MapPaper
      title={title}
      facts={replay.holdings ? ["An earlier round"] : gmFacts(state)}
      factions={war.factions}
      {...drawing}
    />
  );
  const phone = usePhone();
  const stepIn = () => showDialog(<DeedDialog />);
  const tools = [
    { icon: History, label: "Replay the rounds", run: () => setReplaying(true) },
    {
      icon: Pencil,
      label: "Edit the realm",
      run: () => setParams({ edit: "1", region: board.realm.regions[selected]?.id }),
    },
  ];
  const pass = () => session.announce(session.dispatch("regions.pass", {}));
  const save = () => saveExport(session.file, title, { format: "svg" }).catch(toastError);
  // A phone has no room for a row of tools, so they join the menu.
  const menu = [
    ...(phone && board.seats > 0 ? [{ icon: Users, label: "The PCs step in", run: stepIn }] : []),
    ...(phone ? tools : []),
    { icon: SkipForward, label: "Let the round pass, with income only", run: pass },
    { icon: Download, label: "Save the GM’s map as SVG", run: save },
  ];
  return (
    <div className="sheet regions-sheet">
      <MapView
        {...drawing}
        {...(!replay.holdings && { ...handling, ...live })}
        selected={selected}
        focus={selected === NONE ? board.homes[board.actor] : selected}
      />
      {replaying && <Paper>{paper}</Paper>}
      {replaying ? (
        <ReplayBar replay={replay} onClose={() => setReplaying(false)} />
      ) : (
        <Key factions={war.factions}>
          <div className="row push regions-tools">
            {!phone && tools.map(({ run, ...tool }) => <IconButton key={tool.label} {...tool} onClick={run} />)}
            <PrintMenu ruleset="regions" layouts={[{ gm: paper, known: (view) => <KnownMapPaper view={view} /> }]} />
            <Menu label="More for the map" placement="top end">
              {menu.map(({ label, ...item }) => (
                <Item key={label} {...item}>
                  {label}
                </Item>
              ))}
            </Menu>
            {!phone && (
              <Button size="compact" icon={Users} disabled={board.seats === 0} onClick={stepIn}>
                The PCs step in
              </Button>
            )}
          </div>
        </Key>
      )}
    </div>
  );
}
