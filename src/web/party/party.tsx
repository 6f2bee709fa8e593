import { Users } from "lucide-react";
import { TextField } from "../../kit/forms/fields.tsx";
import { Form, useFields } from "../../kit/forms/form.tsx";
import { lazyPage } from "../../kit/pages/lazy.tsx";
import { Opening } from "../../kit/pages/opening.tsx";
import { useParams } from "../../kit/session/route.ts";
import { useSession, useWorld } from "../../kit/session/session.ts";
import { Button } from "../../kit/ui/button.tsx";
import { hasParty } from "../../world/party/records.ts";
import { Crew, membersIn } from "./crew.tsx";
import { Jobs } from "./jobs.tsx";
import { PrepPage } from "./prep.tsx";
import { sectionOf } from "./sections.tsx";
import "./party.css";

const PAGES = {
  crew: Crew,
  jobs: Jobs,
  prep: PrepPage,
  night: lazyPage(() => import("./night/night.tsx")),
};

const STEPS = [
  "Before a game, print the prep sheet: the news, three jobs, and who is looking for the party.",
  "After it, type what they did. You see every effect before you keep it.",
  "Advance the calendar. Factions remember, and those that hate or love the party come to find it.",
];

function Start() {
  const session = useSession();
  const { values, bind } = useFields({ name: "", members: "" });
  const start = () =>
    session.dispatch("party.set", { name: values.name.trim() || undefined, members: membersIn(values.members) });
  const footer = (
    <Button look="primary" type="submit" icon={Users}>
      Start the party
    </Button>
  );
  return (
    <div className="page">
      <Opening
        title="The party"
        text="Give the player characters a place in the world, and it will answer what they do."
        steps={STEPS}
      >
        <Form className="stack grow party-start" onSubmit={start} footer={footer}>
          <div className="pair">
            <TextField label="Its name" placeholder="The party" {...bind("name")} />
            <TextField label="Members" placeholder="Wren, Dunstan" {...bind("members")} />
          </div>
        </Form>
      </Opening>
    </div>
  );
}

export default function Party() {
  const Page = PAGES[sectionOf(useParams("party"))];
  return hasParty(useWorld()) ? <Page /> : <Start />;
}
