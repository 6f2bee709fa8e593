import { Plus } from "lucide-react";
import { capital } from "../../../engine/text/words.ts";
import { Crest } from "../../../kit/drawing/crest.tsx";
import { CrestField } from "../../../kit/forms/crest-field.tsx";
import { Editable } from "../../../kit/forms/editable.tsx";
import { href } from "../../../kit/session/route.ts";
import { useSession, useWorld } from "../../../kit/session/session.ts";
import { Menu, Pick } from "../../../kit/ui/menu.tsx";
import { autopilotOf, CONTROLS, TEMPERAMENTS, takesSuggestions } from "../../../world/autopilot.ts";
import { FACTIONS, type Faction } from "../../../world/records.ts";
import { Chooser } from "../parts/choose.tsx";
import { Notes } from "../parts/notes.tsx";
import { OwnFields } from "../parts/own-fields.tsx";
import { Column, Fact, RecordPage } from "../parts/page.tsx";
import { RecordControls, RecordName } from "../parts/record.tsx";
import { Stories } from "../parts/stories.tsx";
import { CrestStrip } from "./crest-strip.tsx";
import { FortuneFact, Fortunes } from "./fortunes.tsx";
import { Goals } from "./goals.tsx";
import { PLAYED_BY } from "./groups.ts";
import { Holdings, Sheets } from "./holdings.tsx";
import { Members } from "./members.tsx";
import { WithTheParty } from "./standing.tsx";
import { Tags } from "./tags.tsx";
import { LiveThreads } from "./threads.tsx";
import { FactionTies } from "./ties.tsx";

const explained = <K extends string>(about: Record<K, string>, label: (key: NoInfer<K>) => string) =>
  (Object.keys(about) as K[]).map((value) => ({ value, label: label(value), hint: about[value] }));

function PlayedBy({ faction }: { faction: string }) {
  const session = useSession();
  const state = useWorld();
  const { control, temperament } = autopilotOf(state, faction);
  const value = PLAYED_BY[control] + (takesSuggestions(state, faction) ? ` · ${capital(temperament)}` : "");
  return (
    <Fact label="Played by">
      <Chooser label="Played by" value={value}>
        <Pick
          title="Who plays it"
          value={control}
          choices={explained(CONTROLS, (each) => PLAYED_BY[each])}
          onChange={(control) => session.tell("autopilot", { faction, control })}
        />
        <Pick
          title="Temperament"
          value={temperament}
          choices={explained(TEMPERAMENTS, capital)}
          onChange={(temperament) => session.tell("autopilot", { faction, temperament })}
        />
      </Chooser>
    </Fact>
  );
}

export function FactionPage({ faction }: { faction: Faction }) {
  const session = useSession();
  const { id, name, crest, tagline } = faction;
  const subject = { kind: "faction", record: faction } as const;
  return (
    <RecordPage
      name={name}
      tools={
        <>
          <CrestStrip factions={useWorld().all(FACTIONS)} current={faction} />
          <a className="button" href={href("world", { new: "faction" })}>
            <Plus size={15} />
            New faction
          </a>
        </>
      }
      figure={
        <Menu
          className="row"
          label="Change the crest"
          title="Crest"
          face={<Crest crest={crest} size={50} />}
          placement="bottom start"
        >
          {() => (
            <div className="stack tight options">
              <CrestField
                crest={crest}
                onChange={(change) => session.tell("faction.edit", { faction: id, ...change })}
              />
            </div>
          )}
        </Menu>
      }
      title={<RecordName {...subject} />}
      subtitle={
        <Editable
          label="Tagline"
          placeholder="A line under the name"
          value={tagline}
          command="faction.edit"
          input={(tagline) => ({ faction: id, tagline })}
        />
      }
      facts={
        <>
          <Fact label="Tags">
            <Tags faction={faction} none="None" />
          </Fact>
          <FortuneFact faction={faction} />

          <PlayedBy faction={id} />
          <RecordControls {...subject} />
        </>
      }
    >
      <Column>
        <Goals faction={id} />
        <Fortunes faction={faction} />
        <Stories {...subject} />
        <Notes {...subject} />
      </Column>
      <Column>
        <Members faction={faction} />
        <WithTheParty faction={faction} />
        <LiveThreads faction={id} />
      </Column>
      <Column>
        <FactionTies faction={faction} />
        <Holdings faction={id} />
        <Sheets faction={faction} />
        <OwnFields {...subject} />
      </Column>
    </RecordPage>
  );
}
