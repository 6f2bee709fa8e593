import { useQuery } from "@tanstack/react-query";
import { ArrowRight, Copy, Plus, Trash2, Upload } from "lucide-react";
import { useEffect, useState } from "react";
import woodcut from "../../../content/examples/tallow-coast/picture.svg?url";
import type { Library, Listing } from "../../campaign/host/wire.ts";
import { count } from "../../engine/text/words.ts";
import { library } from "../../kit/client/library.ts";
import { QUIET } from "../../kit/client/queries.tsx";
import { transport } from "../../kit/client/transport.ts";
import { Crest } from "../../kit/drawing/crest.tsx";
import { TextField } from "../../kit/forms/fields.tsx";
import { Problem, useAttempt } from "../../kit/forms/form.tsx";
import { campaignHref, type TabId, visit } from "../../kit/session/route.ts";
import { Button, classes, FileButton, IconButton } from "../../kit/ui/button.tsx";
import { closeDialog, DialogOutlet } from "../../kit/ui/dialog.tsx";
import { toastError } from "../../kit/ui/toasts.tsx";
import { realTime } from "../../kit/ui/when.ts";
import { DropAnywhere } from "../import/drop.tsx";
import { IMPORTED, startFrom } from "../import/open.ts";
import { BackupsButton, MissingRow, RescuedRow, trashCampaign } from "./recovery.tsx";
import { backupText } from "./safekeeping.tsx";
import { WhatToRun } from "./what-to-run.tsx";
import "./start.css";

function CampaignRow({ listing, refresh }: { listing: Listing; refresh(): void }) {
  const { file, name, today, factions, crests, saved, problem, noBackup } = listing;
  const troubled = !transport.inBrowser && Boolean(problem ?? noBackup);
  return (
    <li className={classes("sheet row campaign-row", troubled && "troubled")}>
      <a className="grow" href={campaignHref(file)}>
        <h3>{name}</h3>
        <span className={problem ? "harm-text" : "caption"}>
          {problem ??
            `${today} · ${count(factions, "faction")} · ${transport.inBrowser ? backupText(listing) : `saved ${realTime(saved)}`}`}
        </span>
        {!problem && noBackup && <span className="harm-text">Automatic backups have stopped. {noBackup}</span>}
      </a>
      <span className="crests">
        {crests.map((crest, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two factions may bear the same crest
          <Crest key={at} crest={crest} size={22} />
        ))}
      </span>
      {troubled && <BackupsButton name={name} backups={() => library.backups(file)} />}
      {!problem && (
        <IconButton icon={Copy} label={`Copy ${name}`} onClick={() => library.copy(file).then(refresh, toastError)} />
      )}
      <IconButton
        icon={Trash2}
        label={`Move ${name} to the trash`}
        onClick={() => trashCampaign(file, name).then(refresh)}
      />
    </li>
  );
}

function Campaigns({ kept, refresh }: { kept: Library; refresh(): void }) {
  return (
    <>
      {kept.rescued.length + kept.missing.length > 0 && (
        <section className="stack">
          <h2>Kept for you</h2>
          <ul className="stack tight">
            {kept.rescued.map((rescued) => (
              <RescuedRow key={rescued.file} rescued={rescued} refresh={refresh} />
            ))}
            {kept.missing.map((backups) => (
              <MissingRow key={backups[0]?.file} backups={backups} refresh={refresh} />
            ))}
          </ul>
        </section>
      )}
      {kept.campaigns.length > 0 && (
        <section className="stack">
          <h2>Your campaigns</h2>
          <ul className="stack tight">
            {kept.campaigns.map((listing) => (
              <CampaignRow key={listing.file} listing={listing} refresh={refresh} />
            ))}
          </ul>
        </section>
      )}
      {kept.trash.length > 0 && (
        <details className="trash">
          <summary>Trash: {count(kept.trash.length, "campaign")}</summary>
          {kept.trash.map(({ file, of, name, at }) => (
            <p key={file} className="row">
              <span className="grow">
                <b>{name}</b> {of !== name && <span className="caption">{of}.meanwhile</span>}
              </span>
              <span className="caption">{realTime(at)}</span>
              <Button
                size="compact"
                aria-label={`Restore ${name}`}
                onClick={() => library.restore("trash", file).then(refresh, toastError)}
              >
                Restore
              </Button>
            </p>
          ))}
        </details>
      )}
    </>
  );
}

export function Start() {
  const { data: kept, error, refetch } = useQuery({ queryKey: ["library"], queryFn: library.list, ...QUIET });
  const [name, setName] = useState("");
  const { problem, run } = useAttempt();
  const refresh = () => void refetch();
  const open = (make: () => Promise<string>, tab?: TabId) => run(async () => visit(campaignHref(await make(), tab)));
  const take = (file: File) => run(() => startFrom(file, name.trim()));
  useEffect(() => closeDialog, []);

  return (
    <div className="start">
      <title>Meanwhile</title>
      <header>
        <h1 className="wordmark">
          Meanwhile<span>,</span>
        </h1>
        <p>the factions go on scheming while your players look elsewhere.</p>
      </header>
      <main>
        <Problem>{error?.message || problem}</Problem>
        {kept && (
          <>
            <Campaigns kept={kept} refresh={refresh} />
            <WhatToRun onChoose={(example, tab) => open(() => library.create({ example }), tab)} />
            <div className="start-choices">
              <form
                className="sheet stack"
                onSubmit={(event) => {
                  event.preventDefault();
                  open(() => library.create({ name: name.trim() || "A new campaign" }));
                }}
              >
                <h2>Start a campaign</h2>
                <p className="prose muted">
                  A name is all it takes. Add factions, and the rules they play by, as you go.
                </p>
                <TextField label="Campaign name" placeholder="The Fen Marches" value={name} onChange={setName} />
                <Button look="primary" size="large" type="submit" icon={Plus}>
                  Start a campaign
                </Button>
                <FileButton icon={Upload} accept={`.yaml,.yml,${IMPORTED}`} onFile={take}>
                  Open a world file or backup
                </FileButton>
                <p className="caption">A map from another tool, or your own list or notes, opens the same way.</p>
              </form>
              <section className="sheet stack">
                <img src={woodcut} alt="" width={520} height={150} />
                <h2>The Tallow Coast</h2>
                <p className="prose muted grow">
                  The lighthouse has gone dark, and everyone ashore has a plan for it. Your own copy, to roll and
                  scribble on.
                </p>
                <Button
                  size="large"
                  icon={ArrowRight}
                  onClick={() => open(() => library.create({ example: "tallow-coast" }))}
                >
                  Open the demo
                </Button>
              </section>
            </div>
            <p className="caption">
              {kept.folder === null
                ? "Campaigns are kept in this browser and never leave it. A backup file moves one to another device."
                : `Each campaign is one file in ${kept.folder}.`}
            </p>
          </>
        )}
      </main>
      <DropAnywhere says="Drop it to start a campaign from it" onFile={take} />
      <DialogOutlet />
    </div>
  );
}
