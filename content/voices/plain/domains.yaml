# The words of domains. docs/words.md describes the form. Original to Meanwhile, under its MIT licence.

domains.work: the work
domains.lost: "{lost:count Family/Families} lost.{?lost}"

# An order's title
domains.title.activity: "[{what}][{!what}An activity]"
domains.title.make: Make [{what}][{!what}something]
domains.title.subfaction: Found [{what}][{!what}a subfaction]
domains.title.sabotage: Sabotage [{target}][{!target}a faction]
domains.title.growFor: Grow Followers for [{target}][{!target}a faction]
domains.title.grow: Grow Followers in {@domains.settlement}
domains.title.plunder: "[{!obliterate}Plunder][{?obliterate}Obliterate] {@domains.settlement}"
domains.title.relocate: Relocate to {@domains.settlement}
domains.settlement: "[{place}][{!place}a settlement]"

# Giving an order
domains.ordered:
  headline: "{actor}: {title}"
  text: "[{means:sentence}] A hook for the PCs: {@hook}"
  detail: "{working:join . }. Due {due:longdate}, in {days:count day}."
  rumour: { like: heard.hiring }
  recap: ["{who} gave the order", "{who} set it in motion", "{who} began the work"]
domains.ordered.make:
  like: domains.ordered
  hook:
    - "The builders need something fetched from a bad place."
    - "Someone must guard the site at night."
    - "A digger has found something under the footings."
domains.ordered.grow:
  like: domains.ordered
  hook:
    - "A well-liked face could win over the doubters."
    - "One stubborn elder holds back a whole street."
    - "Someone is frightening off the newly won."
domains.ordered.sabotage:
  like: domains.ordered
  hook:
    - "The plot needs strangers whom nobody will recognise."
    - "Someone must carry a package and not open it."
    - "A go-between has lost all nerve and must be replaced."
domains.ordered.plunder:
  like: domains.ordered
  hook: ["The army wants guides who know where things are buried.", "A family will pay to be got out first."]
domains.ordered.relocate:
  like: domains.ordered
  hook: ["The records need an escort.", "Someone must go ahead and find out who objects."]
domains.ordered.subfaction:
  like: domains.ordered
  hook: ["The new Leader needs friends on the first day.", "A passed-over rival has to be talked round."]
domains.ordered.activity:
  like: domains.ordered
  hook:
    - "They are short of capable hands and will pay for some."
    - "One part of it cannot be done by anyone local."
    - "A witness is wanted whom both sides will trust."

# The arithmetic of its days and cost
domains.working.set: You set {days:count day}
domains.working.always: Always {days} days
domains.working.atStake: "{families:count Family/Families} at stake for {target}"
domains.working.labour: "[{!cash}${value}][{?cash}(${value} − ${cash})] × {rate} ÷ {families:count Family/Families} = {days:count day}"
domains.working.paid: Paid in full
domains.working.least: "At least a day for each ${rate}: {days}"
domains.working.switching: "{switching} switching costs: {days} days"
domains.working.half: At most ({families} in {place} − {rivals} with competitors) ÷ 2 = {half}
domains.working.room: Its niche has room for only {room}
domains.working.enough: BR {br} is enough for {families:count Family/Families}
domains.working.asWritten: "{troops:count troop} ÷ {families:count Family/Families} = {days:count day}"
domains.working.inverted: "{families:count Family/Families} ÷ {troops:count troop} = {days:count day}"
domains.working.added: + {days:count day} for the added settlements
domains.working.obliterate: × {times} to obliterate
domains.working.travel: 2 × {travelDays:count day} of travel = {days:count day}
domains.working.miles: 2 × ({miles:count mile}[ × {going}][{?wet} + {wet} for rivers]) ÷ {pace} a day = {days:count day}
domains.working.cost: ${rate} a day[{?own}, halved for a place it controls] = ${cost}
domains.working.level: "{families:count Family/Families} make Level {level}: {days:count day}"

# Why it cannot be finished
domains.obstacle.target: Its target is gone.
domains.obstacle.beneficiary: The faction that it was for is gone.
domains.obstacle.unseated: "{target} is no longer seated in that settlement."
domains.obstacle.settlement: The settlement is no longer theirs to plunder.
domains.obstacle.army: The army is gone.
domains.obstacle.destination: The destination is gone.
domains.obstacle.seated: It is seated there already.
domains.obstacle.capital: Its Capital is gone.
domains.obstacle.name: It needs a name that no faction has.
domains.obstacle.full: The campaign has no room for another faction.
domains.obstacle.control: "{actor} does not control {place}."
domains.obstacle.district: "{place} is the Capital of {seated}. To give a district of it, say how many Families live there."
domains.obstacle.empty: "{source} has no Families, so there can be no subfaction."
domains.obstacle.few: "{source} has only {most:count Family/Families}, not {district}."
domains.obstacle.unpaid: It has no Families to do the rest, and not the ${needed} to pay for it.

# The Save
domains.save:
  text: "Save: rolled {faces:list}[, {modifiers:join , }]. Total {total}: {@result}[ on a natural {natural}]."
  result:
    - "Crit{?result=crit}"
    - "Pass{?result=pass}"
    - "Seven{?result=seven}"
    - "Failure{?result=failure}"
    - "Fumble{?result=fumble}"
domains.modifier: "{amount:signed} {reason}"
domains.modifier.knowledge: Institutional Knowledge
domains.modifier.power: Power
domains.modifier.precedent: Precedent
domains.modifier.foreign: Foreign
domains.modifier.opposition: Opposition
domains.modifier.disarray: In disarray
domains.modifier.deeds: The party’s deeds
domains.deed.save: ["{?order}{amount:signed} to its Save for “{order}”.", "{!order}{amount:signed} to its next Save."]
domains.deed.block: Its order, “{order}”, is blocked.
domains.deed.solve: The problem with its order, “{order}”, is solved.
domains.deed.problem: The party has wrecked the work.
domains.modifier.controls: Controls the destination
domains.modifier.foe: "{foe} in the way"
domains.modifier.far: Beyond {miles} miles

# What came of an order. A figure in the prose counts people or money; the arithmetic is for the small print.
domains.result:
  like: world.news
  aim:
    - "{?goal}{actor:does is} working to {goal:to}."
    - "{?goal}{actor:possessive} whole effort is bent on one thing: to {goal:to}."
    - "{?goal}{who:does has} not lost sight of “{goal:exact}”."
    - "{!goal}{said:sentence}"
    - "{!goal}[{when}, ]{who} set out to {deed}."
    - "{!goal}{who:possessive} plan[, laid {when},] was to {deed}."
    - "{!goal}{who} resolved[ {when}] to {deed}."
    - "{!goal}{who:possessive} orders[ {when}] were to {deed}."
  detail: "[{save}]"
domains.activity:
  like: domains.result
  headline: ["{@courted}{?target}", "{@title}{!target}"]
  courted:
    - "{actor} and {target} draw closer"
    - "{who:does has} the ear of {target}"
    - "{target:does warms} to {actor}"
    - "{who:does reaches} an understanding with {target}"
domains.activity.crit:
  like: domains.activity
  rumour: [{ when: "{?target}", like: heard.friends }, { when: "{!target}", like: heard.done }]
  title:
    ["A triumph for {actor}", "{who:possessive} plan pays off twice over", "{actor:does gets} twice what was asked"]
  told:
    - "It went twice as well as {who} had hoped."
    - "Even those who doubted {who} call it a masterstroke."
    - "For {who} everything fell into place, and then a little more."
  detail: "{save} Twice as good."
  recap: ["{who} had a triumph"]
domains.activity.pass:
  like: domains.activity
  rumour: [{ when: "{?target}", like: heard.friends }, { when: "{!target}", like: heard.success }]
  title:
    - "{?goal}{actor:possessive} plan to {goal:to} gains ground"
    - "{?goal}{who:does brings} {actor} nearer {actor:its} goal"
    - "{?goal}A step forward for {actor}"
    - "{!goal}{?feat}{who:doing feat}"
    - "{!goal}{?feat}{actor:doing feat}"
    - "{!goal}{!feat}{actor:does manages} to {deed}"
    - "{!goal}{!feat}{who:possessive} plan comes off"
    - "{!goal}{!feat}{who:does sees} it through"
    - "{!goal}{!feat}It goes to plan for {actor}"
  told:
    - "{?goal}{who:possessive} latest push went to plan."
    - "{?goal}{who:does has} brought it a step nearer."
    - "{?goal}This stage of it went as {who} intended."
    - "{?goal}{who} got another part of it done."
    - "{!goal}It went just as {who} intended."
    - "{!goal}{actor} saw it through."
    - "{!goal}{who} got what was wanted."
    - "{!goal}It is done, and {who:does is} free for other things."
    - "{!goal}Nothing got in {who:possessive} way."
    - "{!goal}{who} can call it a success."
  recap:
    - "{?goal}{who} made headway"
    - "{?goal}{actor} got nearer {actor:its} goal"
    - "{!goal}{actor} managed to {deed}"
    - "{!goal}{who:possessive} plan came off"
domains.activity.seven:
  like: domains.activity
  rumour: { like: heard.idle }
  title: ["Half a success for {actor}", "{who:does settles} for less", "A thin result for {actor}"]
  told:
    - "{who} got about half of what was wanted."
    - "{actor} called it finished, with half still to do."
    - "It half worked, and {who} must make do with that."
    - "It will serve, though {who} had hoped for twice as much."
  detail: "{save} Half as good."
  recap: ["{who} settled for half"]
domains.activity.failure:
  like: domains.activity
  rumour: { like: heard.idle }
  title:
    - "{?feat}{actor:possessive} plan to {feat} stalls"
    - "{?feat}{who:does fails} to {feat}"
    - "{!feat}{actor:does hits} a snag"
    - "{!feat}{who:does is} thwarted"
    - "{!feat}Work stops for {actor}"
    - "{!feat}{who:possessive} plan stalls"
  told:
    [
      "{actor} could get no further.",
      "{who} must wait.",
      "It has stopped short of what {who} wanted.",
      "{who} ran into trouble.",
    ]
  now: ["{problem}"]
  recap: ["{who:possessive} plan stalled", "{who} hit a snag"]
domains.activity.fumble:
  like: domains.activity
  rumour: { like: heard.setback }
  title: ["Calamity for {actor}", "{who:possessive} plan ends in disaster", "A black day for {actor}"]
  told:
    - "It went as badly for {who} as it could."
    - "{who} would give a great deal never to have begun."
    - "The worst that {who} had feared is what happened."
  detail: "{save} The worst happens."
  recap: ["{who:possessive} plan ended in disaster"]
domains.sabotage:
  like: domains.result
  aim:
    - "{said:sentence}"
    - "[{when}, ]{who} went after {target}, meaning to {deed}."
    - "{who:possessive} plan for {target}[, laid {when},] was to {deed}."
    - "To hurt {target}, {who} chose[ {when}] to {deed}."
    - "{who} moved against {target}[ {when}], with orders to {deed}."
domains.sabotage.done:
  like: domains.sabotage
  rumour: { like: heard.leaving }
  headline:
    - "{?share=all}{target:does has} nobody left"
    - "{?share=most}{target:does loses} most of {target:its} people"
    - "{?share=half}{target:does has} lost half {target:its} people"
    - "{!share}{who:does costs} {target} {lost:count family/families}"
    - "{!share}Families desert {target}{!lost=1}"
    - "{!share}{who:does thins} {target:possessive} ranks"
    - "{!share}{actor:does undermines} {target}"
    - "{!share}{target:does loses} people to {actor:possessive} scheming"
    - "{who:possessive} plot against {target} succeeds"
  told:
    - "{target} lost {lost:count family/families} for good."
    - "It cost {target} {lost:count family/families}."
    - "{who:possessive} work drove off {lost:count family/families}."
    - "It left {whom} with {lost:count family/families} fewer."
    - "{who} shook {lost:count family/families} loose."
    - "By the end {lost:count family/families} had left {target}."
    - "It worked, and {whom} lost {lost:count family/families}."
  now:
    - "{?left}Of {had}, {target:does has} {left} left."
    - "{?left}{target:does is} down to {left}."
    - "{?left}That leaves {target} with {left}."
  harm: "{target} lost {lost} of {had:count Family/Families}."
  recap: ["{who} drove people from {target}", "{who} undermined {target}"]
domains.sabotage.empty:
  like: domains.sabotage
  rumour: { like: heard.lost }
  headline: ["{target:does is} too small to hurt", "{who:does wastes} a blow on {target}"]
  told:
    - "It all went to plan, but {whom} had too few people left to lose any."
    - "The last few stood by {whom} all the same."
  recap: ["{who} wasted a blow on {target}"]
domains.sabotage.failure:
  like: domains.sabotage
  rumour: { like: heard.lost }
  headline:
    - "{who:possessive} plot against {target} fails"
    - "{target:does shrugs} off {actor}"
    - "{who:does misses} the mark with {target}"
    - "A narrow escape for {target}"
    - "{actor:does fails} to shake {target}"
  told:
    - "Somebody got in the way, and it came to nothing."
    - "{who} went to all that trouble for nothing."
    - "Not one family left {target}."
    - "{whom} came through untouched."
    - "{who} had nothing to show for it."
    - "{target:possessive} people stayed where they were."
  recap: ["{who} failed to shake {target}", "{who:possessive} plot against {target} failed"]
domains.sabotage.fumble:
  like: domains.sabotage
  rumour: { like: heard.lost }
  headline: ["{who:possessive} plot against {target} backfires", "{actor:does is} hurt by {actor:its} own scheme"]
  told:
    - "It came back on {who}[, and{?lost} cost {lost:count family/families}]."
    - "The harm meant for {whom} fell on {actor}[{?lost}, and {lost:count family/families} left]."
    - "It was {who:possessive} own people who sickened of it."
  harm: "{actor} lost {lost} of {had:count Family/Families}.{?lost}"
  recap: ["{who:possessive} plot against {target} backfired"]
domains.grow:
  like: domains.result
  rumour: { like: heard.idle }
  aim:
    - "{said:sentence}"
    - "[{when}, ]{who} courted {place} with an offer to {deed}."
    - "To win over {place}, {who} undertook[ {when}] to {deed}."
    - "{who:possessive} promise to {place}[ {when}] was to {deed}."
  detail: "{save}[ Gain: {percent}%[ is {uncapped}, capped].]"
domains.grow.won:
  like: domains.grow
  rumour: { like: heard.following }
  headline:
    - "{place} warms to {target}"
    - "{target:does wins} {gain:count family/families} in {place}"
    - "{who:does finds} a following in {place}{!forOther}"
    - "{who:does wins} people for {target}{?forOther}"
    - "Doors open to {target} in {place}"
    - "{target:does grows} in {place}"
  told:
    - "In all, {gain:count family/families} came over to {target}.{!gain=1}"
    - "{who} won {gain:count family/families} by it."
    - "What {who} had to say won {gain:count family/families}."
    - "It brought {target} {gain:count family/families}."
    - "{who} signed up {gain:count family/families}."
  now: ["That makes {total} for {target}.", "{target} can now count on {total}.", "{target:does has} {total} in all."]
  recap: ["{who} won people over in {place}", "{target} grew in {place}"]
domains.grow.lost:
  like: domains.grow
  headline: ["{place} is deaf to {target}", "No takers for {target}", "{place} is unmoved by {who}"]
  told: ["Nobody in {place} came over to {target}.", "{place} heard {who} out, and stayed as it was."]
  recap: ["{place} ignored {who}"]
domains.grow.fumble:
  like: domains.grow
  rumour: { like: heard.unrest }
  headline: ["{place} turns against {who}", "{who:possessive} appeal backfires in {place}"]
  told:
    - "{who} gave such offence that {lost:count family/families} walked out."
    - "{place} smelled a trick, and {who} lost {lost:count family/families}."
    - "It won nobody, and cost {who} {lost:count family/families}."
  harm: "{actor} lost {lost:count Family/Families}."
  recap: ["{who} offended {place}"]
domains.make.done:
  like: world.news
  rumour: { like: heard.built }
  headline:
    [
      "{who:does opens} {work:name}",
      "{actor:does finishes} {work:name}",
      "{actor} can boast {work:name}",
      "{who:does completes} {work:name}",
    ]
  told:
    - "{who} put ${value} of work into {work:the}, and it is ready."
    - "It took ${value} of labour, but {who:does has} {work:the}."
    - "{work:the} adds ${value} to what {who} can call on."
    - "{who:possessive} people have finished, and the result is worth ${value}."
    - "{who} saw {work:the} through, all ${value} of it."
    - "{who:does has} ${value} of work to show."
  detail: "[{save}][{?cleared} Good management has cleared ${cleared} of debt.]"
  recap: ["{who} finished {work:name}"]
domains.make.loan:
  like: domains.make.done
  rumour: { like: heard.friends }
  headline:
    [
      "{actor:does finishes} {work:name} on credit",
      "{who:does borrows} to finish {work:name}",
      "{target:does bails} out {actor}",
    ]
  told:
    - "{whom} lent the last ${needed}, and will want it back."
    - "{who} finished {work:the} with ${needed} of {target:possessive} money."
    - "{who} signed for ${needed} from {whom}, and the work was done."
    - "It took ${needed} from {whom} to complete {work:the}."
  recap: ["{who} borrowed from {target}"]
domains.make.overrun:
  like: world.news
  rumour: { like: heard.short }
  headline:
    [
      "{who:does runs} out of money for {work:name}",
      "{actor:does is} ${needed} short",
      "{actor:does lacks} the money to finish {work:name}",
    ]
  told:
    - "{who:possessive} estimate for {work:the} was ${needed} too low."
    - "{who:does needs} ${needed} more to finish {work:the}."
    - "{work:the} stands unfinished, for want of ${needed} that {who:does does} not have."
    - "{who} found {work:the} ${needed} dearer than planned."
  detail: "{save}"
  harm: ${needed} short.
  recap: ["{who} ran short on {work:the}"]
domains.make.fumble:
  like: world.news
  rumour: { like: heard.setback }
  headline: ["{actor:does loses} {work:name}", "{who:possessive} project ends in ruin"]
  told:
    - "{who} sank ${value} of work into {work:the}, and it is all lost."
    - "It was to be {work:name} worth ${value}, and {who:does has} nothing."
    - "{work:the} failed utterly, and took ${value} of {who:possessive} work with it."
  detail: "{save}"
  harm: "{@domains.lost}"
  recap: ["{who} lost {work:the}"]
domains.plunder.sack:
  like: world.news
  rumour: { like: heard.looting }
  headline: ["{who:does sacks} {place}", "{actor:does loots} {place}", "No mercy for {place} from {actor}"]
  told:
    - "{who} sent {army:name} through {places:list}, and took ${take}."
    - "{who} let {army:name} loose on {places:list}, for ${take}."
    - "{army:name} stripped {places:list}, and brought {who} ${take}."
  now: ["{?lost}{place} has lost {lost:count family/families}."]
  detail: ${rate} × ({faces:join  + }) × {families:count Family/Families}.
  harm: "{lost:count Family/Families} gone."
  recap: ["{who} sacked {place}"]
domains.plunder.ruin:
  like: domains.plunder.sack
  headline: ["{who:does wipes} out {place}", "Nothing is left of {place}"]
  told:
    - "{who} sent {army:name} to level {places:list}, and took ${take} from the ruins."
    - "On {who:possessive} word, {army:name} left no roof in {places:list}, and carried off ${take}."
  recap: ["{who} destroyed {place}"]
domains.relocate:
  like: world.news
  rumour: { like: heard.moved }
  headline: ["{actor:does moves} to {place}", "{place} makes room for {actor}", "{who:does settles} in {place}"]
  detail: "{save}"
  harm: "[{penalty:signed} to Saves for {penaltyDays} days.]{@domains.lost}"
  recap: ["{actor} moved to {place}"]
domains.relocate.crit:
  like: domains.relocate
  told: ["{who} got everything to {place} without losing a spoon.", "{who:possessive} move to {place} was flawless."]
  now: ["{who} may have earned Advancement by it."]
domains.relocate.pass:
  like: domains.relocate
  told: ["{who:possessive} move to {place} went without incident.", "{who} brought everyone safely to {place}."]
domains.relocate.seven:
  like: domains.relocate
  told:
    [
      "{who:possessive} people are still unpacking in {place}.",
      "{who} got to {place}, and will be a while getting straight.",
    ]
domains.relocate.failure:
  like: domains.relocate
  told:
    [
      "{who} lost records and staff on the way to {place}.",
      "{who:does is} in {place}, and nobody can say where the records are.",
    ]
domains.relocate.fumble:
  like: domains.relocate
  told: ["{who:possessive} move to {place} was a shambles, and many refused to come."]
domains.subfaction:
  like: world.news
  rumour: { like: heard.friends }
  headline: ["{actor:does founds} {target}", "{target:does is} set up under {actor}"]
  told:
    - "{who} put {head:name} over {families:count family/families} in {place}."
    - "{families:count family/families} in {place} will answer to {head:name}, and so to {who}."
  now: ["{?role}The charter of {target} reads: “{role:sentence}”"]
  detail: Level {level}.
  recap: ["{who} founded {target}"]
domains.deputy: a deputy
domains.blame:
  like: world.news
  rumour: { like: heard.quarrel }
  headline:
    [
      "{who:does blames} {target}",
      "{target:does gets} in {actor:possessive} way",
      "Hard words between {actor} and {target}",
    ]
  told:
    - "It was {whom} who spoiled things for {who}."
    - "{who:possessive} latest venture failed, and {whom} had a hand in that."
    - "Behind {who:possessive} troubles stood {whom}."
    - "{who} would have managed, but for {whom}."
    - "{who} had a plan fail, and can thank {whom} for it."
  harm: "{sore}: now [{?attitude=hostile}Hostile][{?attitude=neutral}Neutral] to {at}.{?attitude}"
  recap: ["{whom} got in {who:possessive} way", "{whom} thwarted {who}"]
domains.next:
  text:
    - "{?short}{who} must find a lender by {day:date}."
    - "{!short}{?kind=sabotage}{who:possessive} plot against {target} ripens on {day:date}."
    - "{!short}{?kind=sabotage}{who:does strikes} at {target} on {day:date}."
    - "{!short}{?kind=sabotage}{target} will feel {who:possessive} hand by {day:date}."
    - "{!short}{?kind=make}{who:does expects} {what:name} by {day:date}."
    - "{!short}{?kind=grow}{place} gives {who} its answer on {day:date}."
    - "{!short}{?kind=grow}{who:does is} courting {place} until {day:date}."
    - "{!short}{?kind=plunder}{who:does falls} on {place} on {day:date}."
    - "{!short}{?kind=relocate}{actor:does reaches} {place} on {day:date}."
    - "{!short}{?kind=subfaction}{who:does founds} a new branch on {day:date}."
    - "{!short}{?kind=activity}{!isGoal}By {day:date}, {who:does hopes} to {deed}."
    - "{!short}{?kind=activity}{?isGoal}{who} will know by {day:date} how the next stage has gone."
    - "{!short}{?kind=activity}{who:possessive} next venture ends on {day:date}."
domains.nextStalled:
  { text: ["{who:does is} stuck until somebody clears the way.", "Nothing moves for {actor} without help."] }
domains.nextIdle: { text: ["{who:does has} a grudge against {target}, and no order in hand."] }

# Random Faction Events
domains.event.advance:
  like: world.news
  rumour: { like: heard.setback }
  headline: ["The times overtake {actor}", "{target:does steals} a march on {actor}"]
  told:
    - "What set {actor} apart no longer does, and {whom} rose on the new ways."
    - "{whom} found a better way to do what {who} had always done."
  now: ["{?lost}{lost:count family/families} went over to {target}."]
  harm: "{lost:count Family/Families} went over."
  recap: ["{target} overtook {actor}"]
domains.event.aim:
  like: world.news
  rumour: { like: heard.quarrel }
  headline: ["{actor:does turns} on {target}", "A new enemy for {target}", "{who:does names} an enemy"]
  told:
    - "{who:does has} a new aim, and there is no room in it for {target}."
    - "{who:does has} decided that {target} must be brought low."
    - "{who:does has} no more wish to live beside {whom}."
  recap: ["{who} turned on {target}"]
domains.event.newcomer:
  like: world.news
  rumour: { like: heard.newcomer }
  headline: ["Enter {actor}", "A new name: {actor}", "{target:does has} a new rival in {actor}"]
  told:
    - "{who} {move}, to {whom:possessive} alarm."
    - "Nobody had heard of {who}, who {move}; {whom} took it badly."
    - "{whom} woke to a new rival when {who} {move}."
  recap: ["{target} gained a rival in {actor}"]
domains.event.crisis:
  like: world.news
  rumour: { like: heard.unrest }
  headline: ["{actor:does goes} too far", "An outcry against {actor}", "{who:does is} under fire"]
  told:
    - "{who} pressed on with {@venture}, and made a crisis for {@others}."
    - "{@others} paid the price of {@venture}, and laid it at {who:possessive} door."
    - "{who} would hear nothing against {@venture}, and so lost the goodwill of {@others}."
  venture: ["“{order}”{?order}", "one venture too many{!order}"]
  others: ["{troubled:list}{?troubled}", "everyone near{!troubled}"]
  recap: ["{who} caused an outcry"]
domains.event.shortage:
  like: world.news
  rumour: { like: heard.short }
  headline: ["{actor:does runs} short", "Lean days for {actor}", "Bare shelves for {actor}"]
  told:
    - "The one thing that {who} could not do without was not to be had."
    - "{actor:possessive} supplies stopped coming, and {who} paid whatever was asked."
    - "A shortage has cost {who} ${lost}.{?lost}"
  harm: ${lost} lost, and {penalty:signed} to Saves for {days} days.
  recap: ["{actor} ran short"]
domains.event.truce:
  like: world.news
  rumour: { like: heard.peace }
  headline: ["A truce between {actor} and {target}", "{actor} and {target} make peace"]
  told: ["{who} and {whom} agreed to let the quarrel rest, for now.", "{who} and {whom} have had enough of it."]
  detail: ["Neither is Hostile to the other.{!until}", "Their war is paused until {until:date}."]
  recap: ["{actor} and {target} made peace"]
domains.split:
  rumour: { like: heard.leaving }
  headline: ["Households go over to {actor}", "{actor:does takes} a share of {target}"]
  text: ["{families:count family/families} followed {who} out of {target}, and ${treasury} went with them."]
  detail: A splinter takes {percent}% of the Families and the treasury.

# Decisions
domains.ask.event:
  headline: "{@title}[: {name}]"
  text: A Random Faction Event of {total}. {@about} [{nature}] [Read it at its worst for {actor}.]
  options: { other: Someone else, pass: Let it pass }
  prompts: { other: "Which faction?" }
domains.ask.advance:
  like: domains.ask.event
  title: An advance
  about: The most developed faction loses its edge, and {families}% of its Families follow a new faction.
domains.ask.aim:
  like: domains.ask.event
  title: A new aim
  about: "An Idle faction sets itself against another: it turns Hostile and begins a Sabotage."
domains.ask.newcomer:
  like: domains.ask.event
  title: A new faction
  about: It appears with one move already made, and the faction that it alarms is Angered.
domains.ask.crisis:
  like: domains.ask.event
  title: A crisis
  about: The most overreaching faction’s order troubles half of the others, whose attitudes to it fall a step.
domains.ask.shortage:
  like: domains.ask.event
  title: A shortage
  about: "The least stable faction loses its edge: {treasury}% of its treasury, and {penalty:signed} to Saves for {days} days."
domains.ask.truce:
  { like: domains.ask.event, title: A truce, about: Two Hostile factions become Neutral to each other. }
domains.nature:
  text: The advance is {@kind} ({field}), and the old edge became [{?common}common][{!common}too costly] ({fate}).
  kind: ["technical{?kind=1}", "social{?kind=2}", "economic or legal{?kind=3}"]
domains.cast: "[{?event=newcomer}It alarms ]{one:exact}[{?event=aim} against {other:exact}][{?event=truce} and {other:exact}]"
domains.name: "{of:exact}"
domains.ask.blame:
  headline: Who got in the way of {actor}?
  text: “{order}” failed. [{?sabotage}Whoever is to blame grows Angrier with {actor}.][{!sabotage}{actor} will hold it against them.]
  options: { other: Someone else, nobody: Nobody }
  prompts: { other: "Which faction?" }
domains.ask.blocked:
  headline: "{actor}: is the problem solved?"
  text: "{problem} “{order}” waits until it is, then Saves again."
  options: { solved: It is solved, later: "It takes {days} days", drop: Give it up }
domains.ask.disaster:
  headline: Disaster for {actor}
  text: The Save was a Fumble, so the worst happens. What is it?
  rumour: Disaster for {actor}
  options: { event: "Roll an event, at its worst", write: Write it, table: Leave it for the table }
  prompts: { write: "What happens?" }
domains.ask.vanished:
  headline: "{actor} cannot finish the order"
  text: "{order}: {problem}"
  options: { drop: Give it up, target: Choose another target, solved: I have put it right }
  prompts: { target: "Which faction?" }
domains.breach:
  text: This is a breach of their [{?bond=truce}truce][{?bond=alliance}alliance][{?bond=vassalage}bond of vassalage] with {other}.
domains.ask.breach:
  headline: "{actor}: call off the order?"
  text: "{order}: {breach}"
  options: { drop: Call it off, keep: Go ahead }
domains.ask.loan:
  headline: Who lends {actor} ${needed}?
  text: Without a loan by {due:date}, {what} takes {days:count more day} and a new Save.
  options: { other: Someone else, none: No loan }
  prompts: { other: "Which faction?" }
domains.ask.landmarks:
  headline: Do the landmarks of {place} survive?
  text: The plunderers may destroy {landmarks:list}.
  options: { spare: Spare them, all: Destroy them all }
domains.destroy: Destroy {landmark}
domains.ask.claim:
  headline: Does anyone claim {place}?
  text: "{actor} moved out, and it is now an ordinary holding."
  options: { other: Someone else, keep: They keep it }
  prompts: { other: "Which faction?" }
domains.ask.next:
  headline: What next for {actor}?
  text: ["[A d6 shows {face}: ]{why}[{?face}.]{?why}", "They are Idle.{!why}"]
  options: { order: Give an order, veil: Veil them, rest: Let them rest }
domains.ask.reaction:
  text: "{@why}[ They would drop “{busy}”.]"
  options: { pass: ["Carry on{?busy}", "Let it pass{!busy}"] }
domains.ask.revenge:
  like: domains.ask.reaction
  headline: Revenge for {actor}?
  why: Angered, they are now [{?attitude=hostile}Hostile][{?attitude=neutral}Neutral] to {other}.
domains.ask.attack: { like: domains.ask.revenge, why: "They were Hostile to {other} already, so they attack." }
domains.ask.favour:
  like: domains.ask.reaction
  headline: A favour from {actor}?
  why: They were Friendly to {other} already, so they help.
domains.ask.opening:
  like: domains.ask.reaction
  headline: An opening for {actor}?
  why: "{other} lost Families in their niche."
domains.combine: Combine with the others

# How a decision ended, when a command answered it
domains.settled.busy: Their Leader is busy
domains.settled.leader: Their Leader changed
domains.settled.again: Thought again
domains.settled.veiled: Veil them
domains.settled.solved: It is solved
domains.settled.dropped: Give it up
domains.settled.noLoan: No loan

# Suggested orders, and their reasons
domains.idea.sabotage: Sabotage {target:exact}
domains.idea.grow: Grow Followers[ in {place:exact}]
domains.idea.make: Make {what}
domains.idea.court: Court {target:exact}
domains.idea.help: Help {target:exact}
domains.idea.plunder: Plunder {place:exact}
domains.idea.relocate: Relocate to {place:exact}
domains.idea.found: Found {name} in {place:exact}
domains.idea.agenda: "{what}"
domains.die.strike: strike the weakest faction that is not a friend
domains.die.build: build on an advantage
domains.die.deal: make an ally or a deal
domains.die.agenda: follow the Leader’s own agenda
domains.die.nothing: nothing of that kind is open, so the Leader’s own agenda
domains.why.prey: They are {temperament}, and {target} is the easiest prey in sight.
domains.why.rival: They are Hostile to {target}.
domains.why.war: They are at war with {target}.
domains.why.grow: As far as they know, {room:count Family/Families} in {place} could still be won.
domains.why.make: With {families:count Family/Families} they can do ${value} of work in about {days} days.
domains.why.threatened: They have enemies, and want {target} on their side.
domains.why.peace: They have no quarrel with {target}, and a deal would keep it so.
domains.why.plunder: They have only ${treasury}, and a BR of {br} is enough for {place}.
domains.why.agenda: "{leader} has wanted this for some time."
domains.why.relocate: "{motive}. {place} has {families:count Family/Families} and no foe that they know of. The road is taken to be {days} days."
domains.why.homeless: They have no Capital
domains.why.greater: They hold a greater place than {home}
domains.why.close: They are cautious, and {foe} is too close in {home}
domains.why.cramped: They have no room to grow in {home}
domains.why.found: They rule {families:count Family/Families} in {place} from {home}, and a Leader there could carry out a second order.

# Crossovers
domains.made: "{actor} finished {work}."
domains.deserted: "{lost:count Family/Families} left."

# The living world
domains.why.goal: It is for their goal, “{goal:exact}”[, and {target} is in the way].
domains.why.near: Their rival, {target}, is near its goal.
domains.joined: "{gain:count Family/Families} came over."
domains.abandoned:
  like: world.news
  rumour: { like: heard.idle }
  headline: ["{actor:does leaves} a work half built", "{who:does changes} course"]
  told: ["{who} dropped “{work}” for “{instead}”."]
  recap: ["{who} left a work half built"]
domains.drift:
  headline: Families drift back to {actor}
  text: With {place} at peace, {gain:count Family/Families} came back this season.
  rumour: { headline: "People are drifting back to {actor}" }
domains.tribute:
  headline: "{actor:does pays} {actor:its} tribute"
  text: "{target} had ${amount} from {actor} this season."
  rumour: { headline: "{actor:does has} paid {actor:its} tribute" }
domains.ask.repay:
  headline: Does {actor} repay {target}?
  text: It owes ${owed}, and has ${treasury}.
  options: { repay: Repay it, pass: Not yet }
