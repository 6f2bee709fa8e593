import { Pencil } from "lucide-react";
import { Name } from "../../../../kit/links/name.tsx";
import { useSession, useWorld } from "../../../../kit/session/session.ts";
import { Button, IconButton } from "../../../../kit/ui/button.tsx";
import { leaderOf, PEOPLE, type Person, SUCCESSIONS } from "../../../../world/people/records.ts";
import { lieutenantOf, type Office } from "../../rules/leader.ts";
import type { Lair } from "../../rules/schema.ts";
import { type SheetCommands, useCommands } from "../commands.ts";
import { showEditor } from "../edits/dialog.tsx";

export const PersonLink = ({ person }: { person: Person }) => <Name kind="person" of={person} />;

const askName = (send: SheetCommands["send"], office: Office, name = "") =>
  showEditor({
    title: `Name the ${office}`,
    initial: { [office]: name },
    controls: { [office]: { placeholder: "Anyone in the world, or a new name" } },
    save: (_, all) => send("edit", all),
  });

export function Lieutenant({ lair }: { lair: Lair }) {
  const { send } = useCommands(lair);
  const person = lieutenantOf(useWorld(), lair);

  return (
    <>
      <span className="prose grow">
        {person ? <PersonLink person={person} /> : "Nobody"}
        {person?.role && <span className="muted">, {person.role}</span>}
      </span>
      <span className="lair-controls">
        <IconButton
          icon={Pencil}
          label="Name the lieutenant"
          onClick={() => askName(send, "lieutenant", person?.name)}
        />
      </span>
    </>
  );
}

/** Who leads the lair's faction, or the ways to give it a leader. */
export function Leader({ lair }: { lair: Lair }) {
  const session = useSession();
  const state = useWorld();
  const { send } = useCommands(lair);
  const leader = leaderOf(state, lair.id);
  if (leader)
    return (
      <span className="prose grow">
        <PersonLink person={leader} />
        {leader.role && <span className="muted">, {leader.role}</span>}
      </span>
    );
  const succession = state.get(SUCCESSIONS, lair.id);
  const lost = state.get(PEOPLE, succession?.lost ?? "");

  const suggest = () =>
    session.announce(
      succession
        ? session.dispatch("person.succeed", { faction: lair.id })
        : session.dispatch("person.suggest", { faction: lair.id, count: 1 }),
    );
  return (
    <span className="row wrap grow">
      {lost && (
        <span className="prose muted">
          <PersonLink person={lost} /> is {lost.fate}.
        </span>
      )}
      <Button size="compact" look="quiet" onClick={() => askName(send, "leader")}>
        Name one
      </Button>
      <Button size="compact" look="quiet" onClick={suggest}>
        Suggest one
      </Button>
    </span>
  );
}
