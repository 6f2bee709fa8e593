import { sum } from "../../../engine/arithmetic.ts";
import { command } from "../../../engine/command.ts";
import { fields, flag, name, whole } from "../../../engine/fields.ts";
import { lookUp, nameKey } from "../../../engine/names.ts";
import { refuse } from "../../../engine/refusal.ts";
import { newId } from "../../../engine/streams.ts";
import { addFaction, addPlace } from "../../../world/factions.ts";
import { visibility } from "../../../world/inputs.ts";
import { FACTIONS, PLACES, placeNamed } from "../../../world/records.ts";
import { armyNamed } from "../actions/plunder.ts";
import { addDomain, earn, penalise, settle } from "../changes.ts";
import { armyFields, domainFields, money, names, settlementFields } from "../inputs.ts";
import { dollars, MOST, RELOCATE } from "../numbers.ts";
import { DEBTS, DOMAINS, debtsOf, domainNamed, holderNamed, nameOf, orderOf, SETTLEMENTS } from "../records.ts";
import { distinct, editDomain, editSettlement, forget } from "../sheets.ts";
import { twoFactions } from "./aftermath.ts";

export const sheetCommands = {
  "domains.add": command({
    about: "Give a faction a domain, adding the faction if it is new",
    args: ["name"],
    input: fields({
      name,
      ...domainFields,
      capitalFamilies: settlementFields.families.describe(
        "Found the Capital, as a settlement of this many Families that it controls",
      ),
      visibility: visibility.optional().describe("What the players know of it"),
    }),
    run({ draft }, input) {
      const faction = lookUp(draft.all(FACTIONS), input.name) ?? addFaction(draft, { name: input.name });
      if (draft.get(DOMAINS, faction.id)) refuse(`${faction.name} already has a domain.`);
      draft.patch(FACTIONS, faction.id, { visibility: input.visibility });
      if (input.capitalFamilies !== undefined) {
        const { id } = addPlace(draft, { name: input.capital || refuse("Name the Capital that is to be founded.") });
        editSettlement(draft, id, { families: input.capitalFamilies, controller: faction.id });
      }
      editDomain(draft, addDomain(draft, faction.id).id, input);
      return { summary: `Give ${faction.name} a domain`, id: faction.id };
    },
  }),

  "domains.edit": command({
    about: "Change a faction’s Leader, Capital, Families, niche, treasury or liege",
    args: ["faction"],
    input: fields({
      faction: name,
      ...domainFields,
      penalty: whole(-9, 0)
        .optional()
        .describe(`To its Saves for ${RELOCATE.penaltyDays} days, in place of any; 0 for none`),
    }),
    run({ draft }, input) {
      const { id, name } = holderNamed(draft, input.faction);
      editDomain(draft, id, input);
      if (input.penalty !== undefined) draft.edit(DOMAINS, id).penalties = [];
      if (input.penalty) penalise(draft, id, input.penalty);
      return { summary: `Edit the domain of ${name}` };
    },
  }),

  "domains.remove": command({
    about: "Take a faction’s domain away, with its order and debts; the faction stays",
    args: ["faction"],
    input: fields({ faction: name }),
    run({ draft }, input) {
      const { id, name } = holderNamed(draft, input.faction);
      forget(draft, id);
      return { summary: `Take away the domain of ${name}` };
    },
  }),

  "domains.army": command({
    about: "Raise, change or disband an army",
    args: ["faction", "army"],
    input: fields({ faction: name, army: name, ...armyFields, disband: flag.optional().describe("Take it away") }),
    run({ draft }, { faction, army, troops, br, disband }) {
      const domain = draft.edit(DOMAINS, domainNamed(draft, faction).id);
      const old = disband
        ? armyNamed(draft, domain, army)
        : domain.armies.find(({ name }) => nameKey(name) === nameKey(army));
      if (!old) {
        if (troops === undefined || br === undefined)
          refuse(`${army} would be a new army, so give its troops and its BR.`);
        domain.armies.push({ name: army, troops, br });
      } else if (disband) domain.armies = domain.armies.filter((each) => each !== old);
      else Object.assign(old, { troops: troops ?? old.troops, br: br ?? old.br });
      return { summary: `${disband ? "Disband" : old ? "Edit" : "Raise"} ${old?.name ?? army}` };
    },
  }),

  "domains.settlement": command({
    about: "Make a place a settlement, or change one",
    args: ["place"],
    input: fields({
      place: name,
      ...settlementFields,
      new: flag.optional().describe("Add the place too"),
      destroy: names.optional().describe("A landmark to take away"),
      remove: flag.optional().describe("It is no longer a settlement; the place stays"),
    }),
    run({ draft }, input) {
      const { id, name } = input.new
        ? (lookUp(draft.all(PLACES), input.place) ?? addPlace(draft, { name: input.place }))
        : placeNamed(draft, input.place);
      if (input.remove) {
        if (!draft.get(SETTLEMENTS, id)) refuse(`${name} is not a settlement.`);
        draft.remove(SETTLEMENTS, id);
        return { summary: `${name} is no longer a settlement` };
      }
      if (input.new && draft.get(SETTLEMENTS, id)) refuse(`${name} is already a settlement.`);
      editSettlement(draft, id, input);
      const town = settle(draft, id);
      for (const gone of distinct(input.destroy ?? [])) {
        if (!town.landmarks.some((each) => nameKey(each) === nameKey(gone)))
          refuse(`${name} has no landmark called “${gone}”.`);
        town.landmarks = town.landmarks.filter((each) => nameKey(each) !== nameKey(gone));
      }
      return { summary: `Edit the settlement of ${name}` };
    },
  }),

  "domains.debt": command({
    about: "Set all that one faction owes another; no money moves",
    args: ["faction", "lender", "amount"],
    input: fields({
      faction: name,
      lender: name,
      amount: money(0, MOST.treasury).describe("In $; 0 forgives it"),
      project: flag.optional().describe("Set instead what it owes for the Make in hand, which a Crit clears"),
    }),
    run({ draft }, { amount, ...input }) {
      const [faction, lender] = twoFactions(draft, input.faction, input.lender);
      const order = orderOf(draft, faction.id);
      if (input.project && order?.kind !== "make") refuse(`${faction.name} is not making anything.`);
      const project = (input.project && order?.id) || null;
      for (const debt of debtsOf(draft, faction.id))
        if (debt.lender === lender.id && debt.project === project) draft.remove(DEBTS, debt.id);
      if (amount > 0)
        draft.append(DEBTS, { id: newId(draft), faction: faction.id, lender: lender.id, amount, project });
      return { summary: `${faction.name} owes ${lender.name} ${dollars(amount)}` };
    },
  }),

  "domains.repay": command({
    about: "Repay a debt from the treasury, oldest first",
    args: ["faction", "lender"],
    input: fields({
      faction: name,
      lender: name,
      amount: money(1, MOST.treasury).optional().describe("In $; all of it if left out"),
    }),
    run({ draft }, input) {
      const [faction, lender] = twoFactions(draft, input.faction, input.lender);
      const debts = debtsOf(draft, faction.id).filter((debt) => debt.lender === lender.id);
      const owed = sum(debts, ({ amount }) => amount);
      const paid = input.amount ?? owed;
      if (owed === 0 || paid > owed)
        refuse(`${faction.name} owes ${lender.name} ${owed === 0 ? "nothing" : `only ${dollars(owed)}`}.`);
      const purse = draft.edit(DOMAINS, faction.id);
      if (purse.treasury < paid) refuse(`${faction.name} has only ${dollars(purse.treasury)}, not ${dollars(paid)}.`);
      purse.treasury -= paid;
      earn(draft, lender.id, paid);
      let left = paid;
      for (const { id, amount } of debts) {
        if (left >= amount) draft.remove(DEBTS, id);
        else draft.edit(DEBTS, id).amount -= left;
        left = Math.max(0, left - amount);
      }
      return { summary: `${nameOf(draft, faction.id)} repays ${lender.name} ${dollars(paid)}` };
    },
  }),
};
