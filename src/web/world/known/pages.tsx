import { MapPin, User } from "lucide-react";
import type { PlayerView } from "../../../campaign/views.ts";
import { list } from "../../../engine/text/words.ts";
import type { PageProps } from "../../players/player-shell.tsx";
import { Column, Fact, Mark, Part, RecordPage } from "../parts/page.tsx";
import { FateTag } from "../people/fate-tag.tsx";
import { FactionName, HeardOf, KnownPeople, Told } from "./parts.tsx";

export function KnownPerson({ person, ...props }: PageProps & { person: PlayerView["people"][number] }) {
  const { name, role, pronouns, faction, leads, captor, place, wants, secret, facts = [] } = person;
  const told = Object.entries({
    Faction: faction,
    Leads: list(leads),
    "Held by": captor,
    "Found at": place,
    Pronouns: pronouns,
    Wants: wants,
    Secret: secret,
    Facts: facts.join("; "),
  }).filter(([, text]) => text);
  return (
    <RecordPage name={name} subtitle={role} figure={<Mark icon={User} />} facts={<FateTag fate={person.fate} />}>
      <Column>
        <Part title="Who they are" none={told.length === 0 && "Only a name, so far"}>
          {told.map(([label, text]) => (
            <Told key={label} {...{ label, text }} />
          ))}
        </Part>
      </Column>
      <Column>
        <HeardOf name={name} {...props} />
      </Column>
    </RecordPage>
  );
}

export function KnownPlace({ place, ...props }: PageProps & { place: PlayerView["places"][number] }) {
  const { view } = props;
  const { name, holder, marks = [] } = place;
  const facts = holder && (
    <Fact label="Held by">
      <FactionName view={view} name={holder} />
    </Fact>
  );
  return (
    <RecordPage name={name} figure={<Mark icon={MapPin} />} facts={facts}>
      <Column>
        {marks.length > 0 && (
          <Part title="Marks">
            {marks.map((mark) => (
              <p key={mark} className="fact">
                {mark}
              </p>
            ))}
          </Part>
        )}
        <KnownPeople people={view.people.filter((person) => person.place === name)} />
      </Column>
      <Column>
        <HeardOf name={name} {...props} />
      </Column>
    </RecordPage>
  );
}
