# The words of cards. docs/words.md describes the form.

# Actions. `actor` used `means`, and `target` defended with `guard`; `clock` was at stake, and `asset` grew or fell.
# An asset that is a person is `who` or `whom`. Any other is `tool` or `shield`, and may be people or a thing, so no
# wording has it think, speak or walk.
cards.action:
  like: world.news
  aim:
    - "{said:sentence}"
    - "{!counter}{who} set out to {deed}."
    - "{!counter}{who:possessive} plan was to {deed}."
    - "{!counter}{who} meant to {deed}."
    - "{?counter}{who} struck back at {target}, meaning to {deed}."
    - "{?counter}{!what}{who} struck back at {target}."
  now: ["{!verdict=defender}{@cards.rewards}", "{?verdict=defender}{change:sentence}"]
  detail: "[{!dice}No roll was needed.] [{dice}] [{standings}] [{gains}]"
  harm: "[{losses}]"
cards.rewards:
  - "{change:sentence}"
  - "{!change}{actor:does has} {gained:thing} to show for it."
  - "{!change}The prize for {actor} is {gained:thing}."
  - "{!change}{!gained}That was {actor:possessive} whole aim: to {goal:to}."
  - "{!change}{!gained}{!goal}{?reached}{actor} will need a new ambition."
  - "{!change}{!gained}{!goal}{?reached}It is what {actor} had been working for."
  - "{!change}{!gained}{!goal}{?reached}With that, {actor:does has} reached {actor:its} goal."
cards.headway:
  like: cards.action
  rumour: { like: heard.work }
  headline:
    - "{?stage=last}{actor:does needs} one more push to {clock:to}"
    - "{?stage=last}{actor:does is} about to {clock:to}"
    - "{?stage=last}{actor:does is} all but ready to {clock:to}"
    - "{?stage=last}{actor:possessive} plan to {clock:to} is all but done"
    - "{?stage=half}{actor:possessive} plan to {clock:to} is half done"
    - "{!aimed}{?stage=half}{who:does is} halfway through “{clock}”"
    - "{?stage=most}{actor:does looks} likely to {clock:to}"
    - "{!aimed}{?stage=most}{who:does is} over the worst of “{clock}”"
    - "{?stage=early}{actor:does is} working to {clock:to}"
    - "{?stage=early}{actor:possessive} bid to {clock:to} takes shape"
    - "{!stage=last}{actor:does presses} on with a plan to {clock:to}"
    - "{!stage=last}{actor:possessive} plan to {clock:to} gains ground"
    - "{!aimed}{!stage=last}{who:does moves} “{clock}” forward"
    - "{?stage=last}{who:does is} one push from the finish"
    - "{?stage=last}{actor:possessive} plan is all but done"
    - "{?stage=half}{actor:does is} halfway there"
    - "{?stage=most}{actor:does closes} in"
    - "{?stage=early}{actor:does makes} early headway"
    - "{who:does presses} on"
  told:
    - "{who} put {tool:thing} to work, and it paid."
    - "{who} kept {tool:thing} at it, to good effect."
    - "{who} made good use of {tool:thing}."
    - "{who} got what was needed out of {tool:thing}."
    - "{who} left the next stage to {tool:thing}, and it went well."
    - "{who} cleared another obstacle, with {tool:thing} to thank."
    - "{who} threw {tool:thing} at the problem, and it gave."
    - "{who} moved things along with {tool:thing}."
    - "{who} leaned on {tool:thing}, and the work went forward."
    - "With {tool:thing}, {who} got past the next difficulty."
    - "{who} found a way forward through {tool:thing}."
    - "{who} asked a good deal of {tool:thing}, and got it."
    - "{!tool}{who} took the work in hand, and it moved."
    - "{!tool}{who} saw to the next stage in person."
    - "{!tool}{who} kept at it, and it paid."
    - "{!tool}{who} cleared another obstacle."
    - "{!tool}{who} needed no help with the next part."
    - "{!tool}{who} pushed, and something gave."
  now:
    - "{?stage=last}One more success and {actor} will have done it."
    - "{?stage=last}Anyone who means to stop {actor} must do it now."
    - "{?stage=last}Only the last of it is left for {actor} to do."
    - "{?stage=last}The end is in sight for {actor}."
    - "{?stage=half}{actor:does has} half of it still to do."
    - "{?stage=most}{actor:does is} past the halfway mark."
    - "{?stage=most}{actor:does has} broken the back of it."
    - "{?stage=early}{actor:does has} a long way still to go."
    - "{?stage=early}For {actor} it is early days."
  recap:
    - "{?titled}{who} made headway"
    - "{?titled}{actor} got further with the plan"
    - "{?titled}{who} moved the plan along"
    - "{!titled}{who} made headway with a plan to {clock:to}"
cards.finished:
  like: cards.action
  rumour: { like: heard.done }
  headline:
    - "{actor:does manages} to {clock:to}"
    - "{!aimed}{who:does sees} “{clock}” through"
    - "{actor:possessive} plan to {clock:to} succeeds"
    - "{!aimed}{who:does finishes} “{clock}”"
  told:
    - "{who} called on {tool:thing} one last time, and it was enough."
    - "{who} finished the work with {tool:thing}."
    - "The last of it fell to {tool:thing}, and {who:does was} not let down."
    - "{who} used {tool:thing} to finish the job."
    - "{who} removed the last obstacle with {tool:thing}."
    - "{who} put {tool:thing} to the final task, and it is done."
    - "{!tool}{who} did the last of it in person."
    - "{!tool}{who} saw it through to the end."
    - "{!tool}{who} put the last piece in place."
  recap: ["{?aimed}{who} finished the work", "{!aimed}{who} finished “{clock}”", "{!aimed}{actor} completed “{clock}”"]
cards.warWon:
  like: cards.action
  rumour: { like: heard.victory }
  headline: ["{actor:does wins} the war with {target}", "{target:does asks} {actor} for terms"]
  told:
    - "{who} struck the last blow with {tool:thing}, and the war was over."
    - "{who} ended the war, and {whom} must take the terms."
    - "{who} won the round that decided it."
  recap: ["{actor} won the war with {target}"]
cards.warLost:
  like: cards.action
  rumour: { like: heard.surrender }
  headline: ["{actor:does loses} the war with {target}", "{actor:does asks} {target} for terms"]
  told:
    - "{who} attacked once too often, and {whom} ended the war with {shield:thing}."
    - "{whom} threw back one last attack, and that decided the war."
  recap: ["{actor} lost the war with {target}"]
cards.grew:
  like: cards.action
  rumour: { like: heard.success }
  headline:
    - "{?personal}{!leads}{asset} rises in {actor}"
    - "{?personal}{?leads}{asset} takes a firmer grip on {actor}"
    - "{?personal}{?leads}{actor:does rallies} to {asset}"
    - "{?personal}More doors open to {asset}"
    - "{?personal}{asset} counts for more"
    - "{?personal}{asset:possessive} star is rising"
    - "{!personal}{who:does builds} up {asset:thing}"
    - "{!personal}{actor:does strengthens} {asset:thing}"
    - "{!personal}{who:does invests} in {asset:thing}"
    - "{!personal}{actor:does puts} new strength into {asset:thing}"
    - "{!personal}{actor} can ask more of {asset:thing}"
    - "{!personal}{who:does improves} {asset:thing}"
  told:
    - "{?personal}{!leads}{asset} has more pull than before, and {actor} will have the use of it."
    - "{?personal}{asset} gained in standing."
    - "{?personal}{!leads}{actor} can now ask more of {asset}."
    - "{?personal}{?leads}Fewer people in {actor} argue with {asset} now."
    - "{?personal}{asset} has become harder to refuse."
    - "{!personal}{who} spent the time on {asset:thing}, and it shows."
    - "{!personal}{who} can now ask more of {asset:thing}."
    - "{!personal}{who} saw to it that {asset:thing} lacked for nothing."
    - "{!personal}{who} made more of {asset:thing}."
    - "{!personal}Rivals will find {asset:thing} harder to deal with, thanks to {who}."
    - "{!personal}{who} put {asset:thing} on a better footing."
    - "{!personal}{who} took {asset:thing} in hand, with good results."
    - "{!personal}{who} gave {asset:thing} some overdue attention."
  recap:
    [
      "{?personal}{asset} gained in standing",
      "{!personal}{who} built up {asset:thing}",
      "{!personal}{actor} strengthened {asset:thing}",
    ]
cards.success:
  like: cards.action
  rumour: { like: heard.success }
  headline:
    - "{?feat}{who:doing feat}"
    - "{?feat}{actor:doing feat}"
    - "{!feat}{actor:does manages} to {deed}"
    - "{!feat}{actor:does gains} {gained:thing}"
    - "{!feat}{who:does secures} {gained:thing}"
    - "{!feat}{!gained}{actor:does gets} {actor:its} way"
    - "{!feat}{!gained}{who:does pulls} it off"
  told:
    - "{who} staked it on {tool:thing}, and won."
    - "{who} used {tool:thing}, and it worked."
    - "It came off, and {who:does has} {tool:thing} to thank."
    - "{who} found {tool:thing} equal to the task."
    - "{who} made {tool:thing} count."
    - "{!tool}{who} saw to it in person, and it worked."
    - "{!tool}{who} brought it off."
  recap: ["{actor} gained {gained:thing}", "{!gained}{who} had a success"]
cards.costly:
  like: cards.action
  rumour: { like: heard.success }
  headline: ["{who:does wins}, at a price", "A costly success for {actor}"]
  told: ["{who} got it done with {tool:thing}, but only just.", "{who} succeeded, and there will be a price to pay."]
  recap: ["{who} scraped a success"]
cards.sabotage:
  like: cards.action
  rumour: { like: heard.won }
  headline:
    - "{!aimed}{who:does sets} back “{clock}”"
    - "{actor:does undoes} {target:possessive} work"
    - "{!aimed}{target:does loses} ground on “{clock}”"
    - "{who:does spoils} {target:possessive} plans"
  told:
    - "{who} turned {tool:thing} on {target:possessive} plan to {clock:to}, and undid part of it."
    - "{who} used {tool:thing} to set {whom} back."
    - "{who} found the weak point in {target:possessive} plan to {clock:to}."
    - "{whom:does has} work to do over again, thanks to {who}."
    - "{!aimed}{who} got at “{clock}”, and {whom} could not prevent it."
  now: ["{?stage=none}{target:does is} back at the beginning.", "{?stage=early}Most of it is still ahead of {target}."]
  recap: ["{!aimed}{who} set back “{clock}”", "{who} spoiled {target:possessive} plans"]
cards.hold:
  like: cards.action
  rumour: { like: heard.idle }
  headline: ["{who:does gets} nowhere", "{actor:does marks} time", "No gain for {actor}"]
  told: ["{who} got nowhere with {tool:thing}, but lost nothing.", "{who} tried, and nothing came of it."]
  recap: ["{who} got nowhere"]
cards.setback:
  like: cards.action
  rumour: { like: heard.setback }
  headline:
    - "{?feat}{who:does fails} to {feat}"
    - "{?feat}{actor:possessive} attempt to {feat} goes wrong"
    - "{!aimed}{!feat}“{clock}” costs {actor} dear"
    - "{!aimed}{!feat}{who:does stumbles} over “{clock}”"
    - "{!feat}{who:does overworks} {tool:thing}"
    - "{!feat}{who:does asks} too much of {tool:thing}"
    - "{!feat}{actor:does pays} for a gamble with {tool:thing}"
    - "{!feat}{actor:does strains} {tool:thing} for nothing"
    - "{!feat}{!tool}{who:does loses} face"
    - "{!feat}{!tool}{who:does overreaches}"
    - "{!feat}{!tool}A bad month for {who}"
  told:
    - "{who} pushed {tool:thing} too hard, and got nothing for it."
    - "{who} gambled with {tool:thing}, and lost."
    - "{who} relied on {tool:thing}, and it went wrong."
    - "{who:possessive} attempt failed, and {tool:thing} took the damage."
    - "{who} gained nothing, and left {tool:thing} weaker."
    - "{who} asked more of {tool:thing} than was there to give."
    - "{who} tried it with {tool:thing}, and will wish otherwise."
    - "{who} wore {tool:thing} down to no purpose."
    - "{who:possessive} plan rested on {tool:thing}, and gave way there."
    - "{!tool}{who} misjudged it, and counts for less than before."
    - "{!tool}{who} tried in person, and failed."
    - "{!tool}{who} took on too much, and it showed."
    - "{!tool}{who} came away with nothing, and with less pull."
  recap: ["{who} overworked {tool:thing}", "{who} came unstuck", "{who} had a setback"]
cards.defeat:
  like: cards.action
  rumour: { like: heard.setback }
  headline: ["{actor:does loses} {tool:thing}", "The end of {tool:thing}", "{!tool}{who:does is} a spent force"]
  told:
    - "{who} called on {tool:thing} once too often."
    - "{who} staked what was left of {tool:thing}, and lost it."
    - "{who} used up the last of {tool:thing}, for nothing."
    - "{!tool}{who} failed once too often, and is no more use to {actor}."
  recap: ["{actor} lost {tool:thing}", "{!tool}{who} fell from favour"]
cards.routed:
  like: cards.action
  rumour:
    - { when: "{?verdict=attacker}", like: heard.won }
    - { when: "{!verdict=attacker}", like: heard.lost }
  headline:
    - "{?lostOwn}{actor:does loses} {asset:thing} attacking {target}"
    - "{!lostOwn}{target:does loses} {asset:thing} to {actor}"
    - "{!lostOwn}{who:does finishes} off {asset:thing}"
  told:
    - "{?lostOwn}{actor} went for {whom}, and it was the end of {asset:thing}."
    - "{?lostOwn}{actor} threw {asset:thing} at {whom}, once too often."
    - "{!lostOwn}{who} attacked, and {asset:thing} did not survive as a force."
    - "{!lostOwn}{target} met {who} with {asset:thing}, for the last time."
  recap: ["{?lostOwn}{actor} lost {asset:thing}", "{!lostOwn}{who} broke {asset:thing}"]
cards.won:
  like: cards.action
  rumour: { like: heard.won }
  headline:
    - "{?feat}{who:doing feat}"
    - "{?feat}{actor:doing feat}, in spite of {target}"
    - "{!feat}{who:does gets} the better of {target}"
    - "{!feat}{target:does gives} way to {actor}"
    - "{!feat}A round to {actor} against {target}"
    - "{!feat}{who:does outfights} {whom}"
    - "{!feat}{actor:does lands} a blow on {target}"
    - "{!feat}{whom:does fails} to stop {actor}"
  told:
    - "{who} sent {tool:thing} against {shield:thing}, and won."
    - "{whom} trusted to {shield:thing}, and {who} got through."
    - "{who} beat {whom} with {tool:thing}."
    - "{who} brought {tool:thing} to bear, and {shield:thing} gave way."
    - "{whom} tried to prevent it, and {who} prevailed."
    - "{who} proved too much for {whom}."
    - "{whom} put up {shield:thing}, which was not enough to stop {who}."
    - "{who} pressed {whom} hard with {tool:thing}, and carried the day."
  recap: ["{who} beat {whom}", "{who} got the better of {whom}", "{whom} gave way to {who}"]
cards.blocked:
  like: cards.action
  rumour: { like: heard.lost }
  headline:
    - "{?feat}{whom:does foils} {actor:possessive} plan to {feat}"
    - "{?feat}{actor:does fails} to {feat}"
    - "{!feat}{whom:does holds} off {actor}"
    - "{!feat}{target:does sends} {actor} packing"
    - "{!feat}{who:does finds} no way past {target}"
    - "{!feat}{whom:does stops} {who}"
    - "{!feat}{actor:possessive} move against {target} fails"
    - "{!feat}{target:does stands} firm against {actor}"
  told:
    - "{who} tried {tool:thing}, and {whom} answered with {shield:thing}."
    - "{whom} had {shield:thing} ready, and {who} got no further."
    - "{who} came on with {tool:thing}, and {whom} held."
    - "{whom} stopped {tool:thing} with {shield:thing}."
    - "{who} attacked, and {whom} beat it off."
    - "{who} could find no way past {whom}."
    - "{who} ran into {shield:thing}, and had to turn back."
    - "{whom} met {who} head on, and did not budge."
  recap: ["{whom} held off {who}", "{whom} stopped {who}", "{who} failed against {whom}"]
cards.deadlock:
  like: cards.action
  rumour: { like: heard.deadlock }
  headline:
    - Deadlock between {actor} and {target}
    - "{who} and {whom} settle nothing"
    - No winner between {actor} and {target}
    - "{actor} and {target} fight to a standstill"
  told:
    - "{who} tried {tool:thing} against {shield:thing}, and neither could settle it."
    - "{who} went for {whom}, and nobody won."
    - "{who} and {whom} had it out, to no result."
    - "Neither {who} nor {whom} got anything by it."
    - "{who} pushed, {whom} pushed back, and there it stands."
  recap: ["{who} and {whom} drew", "{who} and {whom} settled nothing"]
cards.next:
  text:
    - "{?war}{?near}{who} could win the war on {day:date}."
    - "{?war}{?near}One more win, from {day:date}, ends it for {target}."
    - "{?war}{!near}The war with {target} goes on, from {day:date}."
    - "{?war}{!near}{who} can strike again on {day:date}."
    - "{!war}{?target}{who} can act against {target} on {day:date}."
    - "{!war}{?target}{who:possessive} next chance comes on {day:date}."
    - "{!war}{!target}{who} could finish it on {day:date}."
    - "{!war}{!target}{actor} may be done by {day:date}."

# The dice, and what came of them
cards.rolled:
  text: "{asset:exact} d{die} rolled {faces:list}[, kept the {@kept}][, {bonuses:join , }]{@sum}."
  kept: ["{?keep=higher}higher", "{?keep=lower}lower"]
  sum: ["{!keep=one} = {total}", "{?keep=one}{?bonuses} = {total}"]
cards.bonus:
  - "{?from=prepared}{amount:signed} PCs prepared"
  - "{?from=along}{amount:signed} PCs along"
  - "{?from=hindered}{amount:signed} PCs hindered"
  - "{?from=deeds}{amount:signed} the party’s deeds"
  - "{?from=scale}{amount:signed} scale"
  - "{?from=tag}{amount:signed} {tag}"
cards.deed.roll: "{amount:signed} to its next roll."
cards.deed.clock: “{clock}” goes [{?gain}on][{!gain}back] to {filled} of {segments}.
cards.deed.step: ["{?die}{asset:exact} steps [{?gain}up][{!gain}down] to d{die}.", "{!die}{asset:exact} is defeated."]
cards.deed.asset: "A new asset: {name} d{die}."
cards.standing: “{clock}” is at {filled} of {segments}.
cards.steppedUp: "{asset:exact} stepped up to d{die}."
cards.steppedDown: "{asset:exact} stepped down to d{die}."
cards.defeated: "{asset:exact} met defeat[, leaving {dormant} dormant]. {unrewarded}"
cards.unrewarded: “{clock}” needs a new reward.
cards.gainedAsset: "{actor} gained {asset} d{die}."
cards.gainedWealth: "{actor} gained {wealth} Wealth."
cards.spent: That cost {cost} Wealth.
cards.fiction: "{change:sentence}"
cards.goalReached:
  - "{?goal}The goal is reached: {goal:sentence} [Their next: {next:sentence}]"
  - "{!goal}The goal is reached."
cards.goalQuoted: With that, {actor} reached their goal.
cards.warOver: The war is over. {loser} lost it.

# What the GM marks by hand
cards.reached:
  like: world.news
  rumour: { like: heard.done }
  headline: ["{actor:does gets} {actor:its} way", "{actor:does reaches} {actor:its} goal"]
  told: ["{actor} set out to {goal:to}, and {who} can now say it is done.", "{!goal}{who} can rest."]
  detail: "{gains}"
  recap: ["{actor} reached {actor:its} goal"]
cards.marked:
  like: world.news
  rumour: [{ when: "{?target}", like: heard.victory }, { when: "{!target}", like: heard.done }]
  headline:
    - "{actor:does wins} the war with {target}"
    - "{!target}{actor:does manages} to {clock:to}"
    - "{!target}{who:does sees} “{clock}” through"
  told:
    - "The war is over, and {whom} lost it."
    - "{!target}{who} brought the work to an end."
    - "{!target}{who:does has} no more to do on it."
  now: ["{@cards.rewards}"]
  detail: Marked by the GM. {gains}
  recap: ["{actor} won the war with {target}", "{!target}{who} finished “{clock}”"]

# What befalls a faction's people
cards.bereft:
  headline: "{actor} must do without {asset}"
  text: Nobody else can do what {asset} did for them.
  harm: "{losses}"
  rumour: { like: heard.setback }
cards.divided:
  headline: What {actor} took from {target}
  text:
    - "{?taken}{actor} left with {taken:list}[, and {?wealth}{wealth} Wealth]."
    - "{!taken}{target} had nothing to spare, so {actor} began with a leader and little else."
  harm: "{unrewarded}"
cards.taken: "{asset:exact} d{die}"

# Wars
cards.war:
  like: world.news
  rumour: { like: heard.war }
  headline: ["War between {actor} and {target}", "{actor:does goes} to war with {target}"]
  told:
    - "{who:does has} declared war on {whom}."
    - "{who:does has} stopped pretending, and {whom} must fight."
    - "{who:does has} made it open war with {whom}."
  detail: The first to fill a clock of {segments} wins.
  recap: ["{actor} declared war on {target}"]
cards.warCalledOff:
  like: world.news
  rumour: { like: heard.peace }
  headline: An end to the war between {actor} and {target}
  told: ["{who} and {whom} called it off, with no winner."]
  recap: ["{actor} and {target} stopped fighting"]
cards.warLeft:
  like: cards.warCalledOff
  told: ["{actor} left the field, and {target} had nobody to fight."]
cards.stoodDown:
  like: cards.warCalledOff
  headline: "{actor} and {target} stand down"
  told: ["Peace came before {who} or {whom} had won, and neither took the prize."]
  detail: "{standings}"
cards.stoodAt: "{actor} had marked {filled} of {segments}."

# Decisions
cards.counterOffer:
  headline: A counter-attack by {actor}?
  text: "{means:exact} stopped {target}, and may strike back for a reward of their own."
  options: { counter: Counter-attack, pass: Let it go }
  prompts: { counter: "What do they do?" }
cards.nextGoal:
  headline: What next for {actor}?
  text: ["{?goal}They reached their goal: {goal:sentence}", "{!goal}They reached their goal."]
  options: { write: Write a goal, suggest: Suggest one, roll: Roll one, keep: Keep the old one }
  prompts: { write: "What do they want now?" }
cards.cost:
  headline: A price to pay for {actor}
  text: "They succeeded, but only just: {deed}"
  rumour: A price to pay for {actor}
  options: { write: Write it, table: Leave it for the table }
  prompts: { write: "What did it cost them?" }
cards.consequences:
  like: cards.cost
  headline: Harsh consequences for the party
  text: "The PCs went along with {actor}, who did not win: {deed}"
  rumour: Harsh consequences for the party
  prompts: { write: "What happens to the PCs?" }
cards.deed: ["{?what}{what:sentence}", "{!what}{?clock}{clock:exact}.", "{!what}{!clock}the work of {means:exact}."]

# Crossovers
cards.filled:
  headline: A clock fills for {actor}
  text: "{actor} filled the clock “{clock}”."
cards.changes: "{changes}"
cards.weaken: Step down {asset:exact}
cards.addWork: Add {name} d{die} to the card
