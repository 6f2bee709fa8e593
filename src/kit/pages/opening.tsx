import { Shield } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../engine/text/words.ts";
import { FACTIONS } from "../../world/records.ts";
import { dialogs } from "../dialogs/open.ts";
import { useRoute } from "../session/route.ts";
import { useSession, useWorldPart } from "../session/session.ts";
import { Button } from "../ui/button.tsx";
import "./opening.css";

interface Props {
  title: string;
  text: string;
  /** How play goes, in order. */
  steps: readonly string[];
  /** It offers sheets to the factions that the campaign has already. */
  takesFactions?: boolean;
  /** The ways to begin. */
  children: ReactNode;
}

/** A ruleset's tab before anything is in it. */
export function Opening({ title, text, steps, takesFactions, children }: Props) {
  const { tab } = useRoute();
  const Icon = useSession().iconOf(tab);
  const factions = useWorldPart((state) => state.size(FACTIONS));
  return (
    <section className="sheet stack opening">
      <div className="row">
        <h1 className="grow">{title}</h1>
        <Icon size={30} />
      </div>
      <div className="double-rule" />
      <p className="prose">{text}</p>
      <div className="row wrap opening-ways">
        {children}
        {takesFactions && factions > 0 && (
          <Button size="large" icon={Shield} onClick={() => dialogs.giveSheets(tab)}>
            Use the {count(factions, "faction")} that I have
          </Button>
        )}
      </div>
      <h2 className="label">How it plays</h2>
      <ol className="stack tight numbered">
        {steps.map((step) => (
          <li key={step} className="prose muted">
            {step}
          </li>
        ))}
      </ol>
    </section>
  );
}
