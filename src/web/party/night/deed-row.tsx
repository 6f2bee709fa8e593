import { Eye, EyeOff, Hourglass, type LucideIcon, MapPin, X } from "lucide-react";
import type { State } from "../../../engine/records/state.ts";
import { midSentence } from "../../../engine/text/words.ts";
import { choicesOf } from "../../../kit/forms/choices.tsx";
import { GrowingText } from "../../../kit/forms/editable.tsx";
import type { Choices } from "../../../kit/forms/fields.tsx";
import { Problem } from "../../../kit/forms/form.tsx";
import { useWorld } from "../../../kit/session/session.ts";
import { classes, IconButton } from "../../../kit/ui/button.tsx";
import { readSpan, spanText } from "../../../world/calendar/span.ts";
import { JOBS } from "../../../world/jobs/records.ts";
import { describeJob } from "../../../world/jobs/words.ts";
import { PEOPLE } from "../../../world/people/records.ts";
import { FACTIONS, PLACES } from "../../../world/records.ts";
import { stanceOf, USUAL_TRUCE } from "../../../world/ties/records.ts";
import { CrestOf } from "../pieces.tsx";
import { type Entered, type Row, useNight } from "./draft.ts";
import { SENTENCES } from "./sentences.ts";

const SPANS = ["1m", "3m", "6m", "1y"];

function subjectOf(state: State, deed: Entered): { name: string; crest: string | null | undefined } {
  const [job, person] = [state.get(JOBS, deed.job ?? ""), state.get(PEOPLE, deed.person ?? "")];
  if (job) return { name: describeJob(state, job).title, crest: job.employer };
  if (person) return { name: person.name, crest: person.faction };
  return { name: state.get(FACTIONS, deed.faction ?? "")?.name ?? "Deleted", crest: deed.faction };
}

export function Subject({ deed }: { deed: Entered }) {
  const { name, crest } = subjectOf(useWorld(), deed);
  return (
    <span className="chip">
      {crest && <CrestOf of={crest} />}
      {name}
    </span>
  );
}

interface PickProps {
  label: string;
  icon: LucideIcon;
  value: string | undefined;
  /** The first is what it is with no value. */
  choices: Choices<string>;
  onChange(value: string | undefined): void;
}

function PickChip({ label, icon: Icon, value = "", choices, onChange }: PickProps) {
  return (
    <span className={classes("chip", !value && "unset")}>
      <Icon size={14} />
      <span aria-hidden="true">{choices.find(([each]) => each === value)?.[1]}</span>
      <select
        className="cover"
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(target.value || undefined)}
      >
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

const DELETED = "Something that this names has been deleted. Undo that, or take the deed out.";
const namesDeleted = (state: State, { faction, other, person, job, place }: Entered) =>
  [faction, other, person, job, place].some((id) => id && !state.has(id));

const spanLabel = (span: string) => spanText(readSpan(span) ?? []) || span;

export function DeedRow({ deed, number, problem }: { deed: Row; number: number; problem: string | undefined }) {
  const state = useWorld();
  const night = useNight();
  const { key, verb, faction = "", other = "", greatly = false, unseen = false } = deed;
  const { label, second, takes } = SENTENCES[verb];
  // What fits a sheet best depends on the terms.
  const set = (changes: Partial<Entered>) => night.edit(key, { ...changes, effect: undefined });
  const job = state.get(JOBS, deed.job ?? "");
  const spans = [...new Set([...SPANS, deed.for ?? USUAL_TRUCE])].map((span) => [span, spanLabel(span)] as const);
  const places = choicesOf(state.all(PLACES)).map(([id, name]) => [id, `at ${midSentence(name)}`] as const);
  return (
    <li className="deed" aria-label={`Deed ${number}`}>
      <span className="deed-number">{number}</span>
      <div className="grow stack tight">
        <div className="row wrap chips">
          <span className="chip verb">{label}</span>
          <Subject deed={deed} />
          {second && <span className="prose muted">{second[0]}</span>}
          {second && <Subject deed={{ verb, faction: other }} />}
          {takes.includes("greatly") && (
            <button
              type="button"
              className={classes("chip", !greatly && "unset")}
              onClick={() => set({ greatly: !greatly })}
            >
              {greatly ? "greatly" : "a little"}
            </button>
          )}
          {takes.includes("place") && places.length > 0 && (
            <PickChip
              label="Where"
              icon={MapPin}
              value={deed.place}
              choices={[["", "anywhere"], ...places]}
              onChange={(place) => set({ place })}
            />
          )}
          {takes.includes("for") && (
            <PickChip
              label="How long"
              icon={Hourglass}
              value={deed.for}
              choices={[
                ["", stanceOf(state, faction, other) === "war" ? "a lasting peace" : "the usual truce"],
                ...spans,
              ]}
              onChange={(span) => set({ for: span })}
            />
          )}
          {takes.includes("amount") && (
            <label className="chip">
              $
              <input
                aria-label="Amount"
                inputMode="numeric"
                placeholder={verb === "settled" ? "all of it" : "a favour"}
                value={deed.amount ?? ""}
                onChange={({ target }) => set({ amount: target.value })}
              />
            </label>
          )}
          {takes.includes("unseen") && (
            <button
              type="button"
              className={classes("chip", !unseen && "unset")}
              onClick={() => set({ unseen: !unseen })}
            >
              {unseen ? <EyeOff size={14} /> : <Eye size={14} />}
              {unseen ? "unseen" : "seen"}
            </button>
          )}
        </div>
        {job && verb === "finished" && <p className="caption">It counts as {describeJob(state, job).counts}.</p>}
        <GrowingText
          className="prose deed-words"
          label={`Your words for deed ${number}`}
          placeholder="Add your own words"
          value={deed.what ?? ""}
          onChange={(what) => night.edit(key, { what })}
        />
        <Problem>{problem && (namesDeleted(state, deed) ? DELETED : problem)}</Problem>
      </div>
      <IconButton icon={X} label={`Take out deed ${number}`} onClick={() => night.remove(key)} />
    </li>
  );
}
