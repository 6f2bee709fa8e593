import { Minus, Plus, Trash2 } from "lucide-react";
import { Crest } from "../../kit/drawing/crest.tsx";
import { Editable } from "../../kit/forms/editable.tsx";
import { Name } from "../../kit/links/name.tsx";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { IconButton } from "../../kit/ui/button.tsx";
import { Item, Menu } from "../../kit/ui/menu.tsx";
import { PARTY, STANDING, standingOf } from "../../world/party/records.ts";
import { scenesOf } from "../../world/party/scenes.ts";
import { FACTIONS, type Faction } from "../../world/records.ts";
import { Ledgers } from "./ledgers.tsx";
import { Amount, SecretMark } from "./pieces.tsx";
import { PostButton } from "./post-button.tsx";
import { StandingReasons } from "./reasons.tsx";
import { SceneCard } from "./scene-card.tsx";
import { PartyBar } from "./sections.tsx";

export const membersIn = (typed: string): string[] =>
  typed.split(/[,;\n]|\s(?:and|&)\s/).flatMap((name) => name.trim() || []);

function StandingRow({ faction }: { faction: Faction }) {
  const session = useSession();
  const state = useWorld();
  const { id, name, crest, visibility } = faction;
  const value = standingOf(state, id);
  const set = (standing: number) => session.tell("party.stand", { faction: id, standing });
  return (
    <li className="standing-row">
      <Crest crest={crest} size={22} />
      <h3>
        <Name kind="faction" of={faction} />
        {visibility === "secret" && <SecretMark />}
      </h3>
      <div className="row">
        <IconButton
          icon={Minus}
          label={`Lower the standing with ${name}`}
          disabled={value === -STANDING.most}
          onClick={() => set(value - 1)}
        />
        <Amount of={value} />
        <IconButton
          icon={Plus}
          label={`Raise the standing with ${name}`}
          disabled={value === STANDING.most}
          onClick={() => set(value + 1)}
        />
      </div>
      <StandingReasons faction={faction} />
    </li>
  );
}

export function Crew() {
  const session = useSession();
  const state = useWorld();
  const { name, members } = state.one(PARTY);
  const scenes = scenesOf(state);
  const factions = state.all(FACTIONS).filter(({ fortune }) => fortune !== "gone");
  return (
    <div className="page">
      <PartyBar>
        <PostButton />
      </PartyBar>
      <div className="crew">
        <section className="sheet party-sheet stack">
          <div className="row">
            <div className="grow">
              <h1>
                <Editable label="The party’s name" value={name} command="party.set" input={(name) => ({ name })} />
              </h1>
              <Editable
                className="prose muted"
                label="Members"
                placeholder="Its members, with commas between"
                value={members.join(", ")}
                command="party.set"
                input={(typed) => ({ members: membersIn(typed) })}
              />
            </div>
            <Menu label="More for the party">
              <Item icon={Trash2} run={() => session.announce(session.dispatch("party.delete", {}))}>
                Delete the party
              </Item>
            </Menu>
          </div>
          <h2 className="label">Standing</h2>
          {factions.length === 0 && <p className="muted">There are no factions yet. Add some under World.</p>}
          <ul className="ledger">
            {factions.map((faction) => (
              <StandingRow key={faction.id} faction={faction} />
            ))}
          </ul>
        </section>
        <div className="stack">
          <h2>Who wants the party</h2>
          {scenes.length === 0 && (
            <p className="muted">
              Nobody yet. At −{STANDING.reacts} a faction makes a move, and at +{STANDING.reacts} an offer.
            </p>
          )}
          {scenes.map((scene) => (
            <SceneCard key={scene.id} scene={scene} />
          ))}
          <Ledgers />
        </div>
      </div>
    </div>
  );
}
