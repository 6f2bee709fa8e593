import { ChevronDown, CornerDownRight, Ear } from "lucide-react";
import { groupBy } from "../../../engine/group-by.ts";
import { toggled } from "../../../kit/forms/choices.tsx";
import { Switch } from "../../../kit/forms/fields.tsx";
import { useSession } from "../../../kit/session/session.ts";
import { classes } from "../../../kit/ui/button.tsx";
import { EFFECT_GROUPS, type Effect } from "../../../world/party/effects.ts";
import { Amount, CrestOf } from "../pieces.tsx";
import { type Row, useNight } from "./draft.ts";

export const isOn = (deed: Row | undefined, { key }: Effect): boolean => !deed?.without?.includes(key);

function SheetChoice({ deed, effect: { ruleset, choices = [] } }: { deed: Row; effect: Effect }) {
  const night = useNight();
  const { rulesets } = useSession();
  const titleOf = (id: string | undefined) => rulesets.find((each) => each.id === id)?.title;
  if (choices.length < 2) return <span className="tag">{titleOf(ruleset)}</span>;
  return (
    <span className="tag effect-choice">
      {titleOf(ruleset)}
      <ChevronDown size={12} />
      <select
        className="cover"
        aria-label="What it does to a sheet"
        value={deed.effect ?? choices[0]?.key}
        onChange={({ target }) => night.edit(deed.key, { effect: target.value })}
      >
        {choices.map(({ key, text, ruleset }) => (
          <option key={key} value={key}>
            {titleOf(ruleset)}: {text}
          </option>
        ))}
      </select>
    </span>
  );
}

function EffectRow({ deed, effect }: { deed: Row; effect: Effect }) {
  const night = useNight();
  const { key, group, faction, text, note, change, ruleset } = effect;
  const [on, ripple] = [isOn(deed, effect), key.startsWith("ripple")];
  return (
    <li className={classes("effect", `effect-${group}`, ripple && "ripple", !on && "off")}>
      {ripple ? <CornerDownRight size={14} /> : <span className="deed-number">{effect.deed + 1}</span>}
      {group === "rumour" ? <Ear size={16} /> : <CrestOf of={faction} />}
      <p className="grow">
        <span className="prose">{text}</span> <span className="caption">{note}</span>
      </p>
      {change !== undefined && <Amount of={change} />}
      {ruleset && <SheetChoice deed={deed} effect={effect} />}
      <Switch
        label={<span className="unseen">{`Deed ${effect.deed + 1}: ${text}`}</span>}
        on={on}
        onChange={(next) => night.edit(deed.key, { without: toggled(deed.without ?? [], key, !next) })}
      />
    </li>
  );
}

/** `deeds` are the rows that `effects` were worked out for, less any that has been taken out since. */
export function Follows({ deeds, effects }: { deeds: (Row | undefined)[]; effects: Effect[] }) {
  const groups = groupBy(effects, ({ group }) => group);
  return Object.entries(EFFECT_GROUPS).map(([group, title]) => {
    const listed = groups.get(group as Effect["group"]);
    return (
      listed && (
        <section key={group}>
          <h3 className="label">{title}</h3>
          <ul>
            {listed.map((effect) => {
              const deed = deeds[effect.deed];
              return deed && <EffectRow key={`${deed.key} ${effect.key}`} deed={deed} effect={effect} />;
            })}
          </ul>
        </section>
      )
    );
  });
}
