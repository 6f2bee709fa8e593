# The words of the regions ruleset. docs/words.md describes the form.

# The steps of a turn played by hand
regions.income:
  headline: "[{?collected}{collected:count Resource}][{!collected}No income] for {actor}"
  text:
    - "{?sources}From {sources:list}."
    - "{!sources}{?regions}From {regions:count region}."
    - "{!regions}No region pays them anything."
  detail: Round {round:exact}. Treasury {treasury:exact}.
  rumour: { like: heard.collecting }
regions.source: "{place} {worth}"
regions.briefing:
  headline: "[{?won}Word][{!won}No word] from {place}"
  text: "{actor:possessive} spies in {from} [{?won}report {found:join ; }][{?won}{!found}report no rival there][{!won}learn nothing]."
  detail: "Briefing: {@regions.rolled}"
  rumour: { like: heard.spies }
regions.sighting: "{target} with {@regions.tokens}"
regions.allocation:
  headline: "{place} paid [{?won}double][{!won}no more]"
  text:
    - "{?won}Another {worth:count Resource} for {actor}."
    - "{!won}{actor:possessive} agents come away with promises."
  detail: "Allocation: {@regions.rolled}"
  rumour: { like: heard.collecting }
regions.plunder:
  either:
    - {
        when: "{?gain}",
        like: regions.foraging,
        detail: "Plunder: {@regions.rolled} The d{die} shows {anger}. {gain:count Resource} taken.",
        harm: "{@regions.plunderHarm}",
      }
    - when: "{!gain}"
      headline: Stores hidden in {place}
      text: "{actor:possessive} {@word.fighters} found nothing to take."
      detail: "Plunder: {@regions.rolled}"
      rumour: { like: heard.arming }
regions.plunderHarm: "{?lost}{lost} INF lost in {place}."
regions.rolled: rolled {face} against a score of {score}.
regions.purchase:
  either:
    - { when: "{?mgt}", like: regions.muster, detail: "{@regions.bought}", harm: "" }
    - when: "{!mgt}"
      headline: Recruiting in {place}
      text: "{actor} took on more people in {place}."
      detail: "{@regions.bought}"
      rumour: { like: heard.hiring }
regions.bought: "{@regions.tokens} for {actor}. Cost {cost}, leaving {treasury:exact}."
regions.tokens: "[{?int}{int} INT][{?inf}[{?int}, ]{inf} INF][{?mgt}[{?inf}, ][{?int}{!inf}, ]{mgt} MGT]"
regions.move:
  like: world.news
  rumour: { like: heard.marching }
  headline: "{actor:possessive} [{?armed}{@word.fighters}][{!armed}{@word.agents}] enter {place}"
  told: ["{who} sent them in.", "They came on {who:possessive} orders.", "{who:does wants} a presence in {place}."]
  detail: "{moves:list}."
  recap: ["{who} moved into {place}"]
regions.moved: "{amount} {asset} from {from} to {place}"

regions.attack:
  either:
    - {
        when: "{?outcome=drawn}",
        like: regions.stalemate,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=won}{?against=INT}",
        like: regions.spiesCaught,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=won}{?asset=INT}{?against=INF}",
        like: regions.scandal,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=won}{?asset=INF}{?against=INF}",
        like: regions.persuasion,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=won}{?asset=INF}{?against=MGT}",
        like: regions.desertions,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=won}{?asset=MGT}",
        like: regions.battleWon,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=lost}{?asset=INT}",
        like: regions.plotFoiled,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=lost}{?asset=INF}",
        like: regions.snub,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
    - {
        when: "{?outcome=lost}{?asset=MGT}",
        like: regions.battleLost,
        detail: "{@regions.attackDice}",
        harm: "{@regions.attackHarm}",
      }
regions.strife:
  - "{?against=INT}A spy hunt"
  - "{?asset=INT}{?against=INF}Blackmail"
  - "{?asset=INF}{?against=INF}A war of words"
  - "{?asset=INF}{?against=MGT}Unrest in the barracks"
  - "{?asset=MGT}Battle"
regions.wentFor:
  - "{?against=INT}hunted the informers of"
  - "{?asset=INT}{?against=INF}dug for secrets about the friends of"
  - "{?asset=INF}{?against=INF}spoke out against"
  - "{?asset=INF}{?against=MGT}stirred up the soldiers of"
  - "{?asset=MGT}gave battle to"
regions.attackDice: >-
  {actor:possessive} {asset} {score} rolled {faces:list}[{?advantage=actor} with Advantage];
  {target:possessive} {against} {rivalScore} rolled {rivalFaces:list}[{?advantage=target} with Advantage].
regions.attackHarm: >-
  {?lost}[{?outcome=won}{target}: {lost} {against}][{?outcome=lost}{actor}: {lost} {asset}]
  lost in {place}, [{?left}{left}][{!left}none] left.

regions.defeat:
  like: world.news
  rumour: { like: heard.fall }
  headline: ["The fall of {target}", "{target:does falls} in {place}"]
  told:
    - "{actor:possessive} {@word.fighters} hold {place}, and {whom:does has} nobody left to oppose them."
    - "{!actor}Nobody in {place} answers to {whom} any more."
  detail: "{@regions.defeatReason}"
  harm: "{@regions.defeatHarm}"
  recap: ["{target} fell"]
regions.defeatReason: ["{?actor}{might} MGT against none in their home.", "{!actor}No INF left in their home."]
regions.defeatHarm: "Defeated: all their tokens leave the map."

regions.holding:
  like: world.news
  rumour: { like: heard.took }
  headline:
    - "{place} passes from {target} to {actor}"
    - "{target:does loses} {place} to {actor}"
    - "{actor:does makes} good {actor:its} hold on {place}"
    - "{place} is {actor:possessive} now"
  told:
    - "{place} has paid {who} long enough for it to be a habit."
    - "{whom:does has} lost {place}, which has been paying {who} instead."
    - "{place} now answers to {who}, and no longer to {whom}."
    - "{who:does has} held {place} too long for anyone to dispute it."
    - "{whom:does has} failed to win {place} back."
    - "{place} has settled down under {who}."
  recap: ["{place} passed to {actor}", "{who} secured {place}"]

# The GM's part
regions.intervention:
  headline: The PCs step in[ at {place}]
  text: ["{?note}{note:sentence}", "{!note}Their deeds are felt by {target}."]
  detail: "{changes:list} for {target}."
  rumour: { headline: Word of your deeds gets about, text: "They are felt by {target}." }
regions.deed: "{change:signed} {asset} in {place}."
regions.change: "{amount:signed} {asset}"
regions.founding:
  headline: A new power in {place}
  text: It is now the home of {actor}.
  rumour: { like: heard.moved }
regions.siegeOffered:
  headline: A siege in {place}?
  text: "{actor:possessive} {might} MGT outmatch {rivals:list} there. The PCs could hold the walls, or open the gate."
  options: { write: Write it, table: Leave it for the table }
  prompts: { write: "What is besieged, and who is inside?" }
  story: The siege of {place}
  rumour: The siege of {place}

# A whole turn: one entry for its routine, and the small print of its news
regions.accounts:
  headline: "{actor:possessive} accounts for round {round:exact}"
  text: >-
    In round {round:exact} {actor} [collected {collected:count Resource} and]
    bought [{@regions.tokens}][{!int}{!inf}{!mgt}nothing], leaving {treasury:count Resource}.
  detail: "{@regions.smallPrint}"
  harm: "{harms}"
  rumour: { like: heard.collecting }
regions.smallPrint: >-
  [Moved {roads:join ; }.] [Briefings: {briefings:join , }.] [Allocations: {allocations:join , }.]
  [Plunder: {plunders:join , }.] {attacks} {defeats}
regions.road: "{tokens:list} from {from} to {place}"
regions.token: "{amount} {asset}"
regions.briefingRoll: "{place} {face} against {score} ([{?won}{found:list}][{?won}{!found}no rival there][{!won}no word])"
regions.allocationRoll: "{place} {face} against {score} ([{?won}double][{!won}nothing])"
regions.plunderRoll: "{place} {face} against {score} ([{?gain}taken, d{die} {anger}][{!gain}nothing])"
regions.attackRoll: "Attack {@regions.outcome}: {@regions.attackDice}"
regions.attackRollThere: "Attack {@regions.outcome} in {place}: {@regions.attackDice}"
regions.outcome: ["{?outcome=won}won", "{?outcome=lost}lost", "{?outcome=drawn}drawn"]

# The news of a whole turn
regions.news:
  like: world.news
  headline: ["{!sequel=seized}{@title}", "{?sequel=seized}{@regions.taken}"]
  recap: ["{!sequel=seized}{@gist}", "{?sequel=seized}{who} took {place} from {target}"]
  now:
    - "{?sequel=pays}{@regions.pays}"
    - "{?sequel=seized}{@regions.seized}"
    - "{?sequel=cleared}{@regions.cleared}"
    - "{?sequel=home}{@regions.home}"
    - "{?sequel=unpaid}{@regions.unpaid}"
  detail: "{@regions.smallPrint}"
  harm: "{harms}"
regions.claim:
  like: regions.news
  rumour: { like: heard.took }
  title:
    - "{who:does claims} {place}"
    - "{place} falls to {actor} without a fight"
    - "{actor:does annexes} {place}"
    - "{actor:possessive} reach grows to {place}"
    - "{who:does gets} to {place} first"
  told:
    - "Nobody had a claim on {place}, so {who} made one."
    - "{who} sent people over from {from}, and they met no argument."
    - "{who} took {place} before any rival could."
    - "{who:possessive} people walked into {place} unopposed."
    - "{who} found {place} there for the taking."
    - "{who} spread out from {from} into {place}."
    - "It cost {who} only the journey from {from}."
  gist: ["{who} claimed {place}", "{actor} took over {place}"]
regions.march:
  like: regions.news
  rumour: { like: heard.marching }
  title:
    - "{who:does moves} {@word.fighters} into {place}"
    - "{actor:does shows} force in {place}"
    - "{actor:possessive} {@word.fighters} reach {place}"
    - "{who:does brings} force to {place}"
  told:
    - "{who} brought {@word.fighters} up from {from}."
    - "{who:possessive} {@word.fighters} left {from} for {place}."
    - "{who} shifted armed strength from {from} to {place}."
    - "{place} now has {who:possessive} {@word.fighters} in it."
    - "They came from {from}, on {who:possessive} orders."
  gist: ["{who} sent {@word.fighters} into {place}", "{actor} moved in force on {place}"]
regions.intrusion:
  like: regions.news
  rumour: [{ when: "{?sequel=seized}", like: heard.took }, { when: "{!sequel=seized}", like: heard.marching }]
  title:
    - "{who:does challenges} {target} in {place}"
    - "{actor:does pushes} into {place}"
    - "{target:does faces} {actor} in {place}"
    - "{actor} and {target} both want {place}"
    - "{who:does gets} a foot in {place}"
  told:
    - "{who} sent people from {from} into {place}, where {target} already stood."
    - "{whom} had counted on {place}, until {who} moved in from {from}."
    - "{who} set up in {place}, under {whom:possessive} nose."
    - "{who:possessive} people crossed from {from} to dispute {place} with {whom}."
    - "{who} moved in on {place} without asking {whom}."
    - "{whom} must now share {place} with {who:possessive} people."
    - "{who} came into {place} from {from}, to {whom:possessive} annoyance."
  gist: ["{who} pushed into {place}", "{actor} moved in on {place}"]
regions.siege:
  like: regions.news
  rumour: { like: heard.siege }
  title:
    [
      "{who:does surrounds} {target} in {place}",
      "{actor:does cuts} off {place}",
      "{target:does is} penned in at {place}",
    ]
  told:
    - "{who} brought more force to {place} than {whom} could match."
    - "{who:possessive} {@word.fighters} closed round {target:possessive} people in {place}."
    - "{whom:does is} outnumbered in {place}, and {who:does holds} the ways out."
    - "{who} ringed {place} with {@word.fighters}."
  gist: ["{who} surrounded {place}"]
regions.rally:
  like: regions.news
  rumour: { like: heard.arming }
  title:
    [
      "{who:does locks} down {place}",
      "{actor:does stands} to arms in {place}",
      "{actor:does guards} {actor:its} home against {target}",
    ]
  told:
    - "With {target:possessive} people inside {place}, {who} called out everyone who could fight."
    - "{who} filled {place} with more {@word.fighters} than {whom} could face."
    - "{whom} got into {place}, and {who} answered with full force."
  gist: ["{who} locked down {place}"]
regions.foraging:
  like: regions.news
  rumour: { like: heard.looting }
  title: ["{actor:does strips} {place}", "{who:does squeezes} {place}", "{place} is plundered by {actor}"]
  told:
    - "{who:possessive} {@word.fighters} paid themselves out of {place}."
    - "{who} took from {place} by force."
    - "What {place} had not hidden, {who:possessive} people carried off."
    - "{who} let the {@word.fighters} help themselves in {place}."
  gist: ["{who} plundered {place}"]
regions.muster:
  like: regions.news
  rumour: { like: heard.arming }
  title:
    [
      "{who:does raises} {@word.fighters} in {place}",
      "{actor:does arms} in {place}",
      "{place} fills with {actor:possessive} recruits",
    ]
  told:
    - "{who} paid for more {@word.fighters} in {place}."
    - "{who:does is} putting money into force."
    - "{who} took on new {@word.fighters} at home."
    - "There are more of {who:possessive} people under arms than there were."
  gist: ["{who} raised {@word.fighters} in {place}"]
regions.conquest:
  like: regions.news
  rumour: { like: heard.fall }
  title:
    ["{who:does brings} down {target}", "{target:does falls} to {actor}", "{actor:does takes} {target:possessive} home"]
  told:
    - "{who} broke {whom:possessive} last hold on {place}, and nothing was left to rule from."
    - "By the time {who} had finished in {place}, {whom} had no home there."
    - "{who} carried the fight into {place} itself, and {whom} lost it."
  gist: ["{who} brought down {target}"]
regions.stalemate:
  like: regions.news
  rumour: [{ when: "{?sequel=seized}", like: heard.took }, { when: "{!sequel=seized}", like: heard.deadlock }]
  title:
    [
      "Deadlock in {place}",
      "{who:does fails} to shift {target} in {place}",
      "{actor} and {target} settle nothing in {place}",
    ]
  told:
    - "{?sequel=seized}{who} won no fight in {place}, but had the greater weight there."
    - "{?sequel=seized}{whom} held off the attack, but could not match {who:possessive} numbers in {place}."
    - "{!sequel=seized}{who} tested {whom:possessive} hold on {place}, and it held."
    - "{!sequel=seized}{who} and {whom} tried each other in {place}, and neither gave."
    - "{!sequel=seized}{who:possessive} move in {place} cost neither side anything."
    - "{!sequel=seized}{who} pressed {whom} in {place}, to no effect."
  gist: ["{who} and {whom} drew in {place}"]
regions.spiesCaught:
  like: regions.news
  rumour: { like: heard.spies }
  title:
    - "{who:does roots} out {target:possessive} spies in {place}"
    - "{target:does loses} eyes in {place}"
    - "{actor:does wins} the spy war in {place}"
    - "{who:does unmasks} {target:possessive} informers"
  told:
    - "{who:possessive} {@word.agents} found {whom:possessive} informers in {place}."
    - "{whom} had watchers in {place}, and {who} had better ones."
    - "{who} picked off {target:possessive} spies in {place}."
    - "Some of {whom:possessive} watchers in {place} have stopped reporting, and {who:does knows} why."
    - "{who} broke into {target:possessive} network in {place}."
    - "{who} went through {place} for informers, and {whom} will get less news from there."
  gist: ["{who} caught {target:possessive} spies in {place}", "{target} lost spies in {place}"]
regions.scandal:
  like: regions.news
  rumour: { like: heard.spies }
  title:
    - "{who:does discredits} {target} in {place}"
    - "Scandal costs {target} friends in {place}"
    - "{actor:possessive} spies shake {target} in {place}"
    - "{target:possessive} name suffers in {place}"
  told:
    - "{who:possessive} {@word.agents} learned what {whom:possessive} friends in {place} had to hide."
    - "{who} dug up enough in {place} to cost {whom} supporters."
    - "{whom:possessive} backers in {place} found that {who} knew too much."
    - "{who} set spies on {target:possessive} friends in {place}, and some fell away."
    - "What {who:possessive} {@word.agents} let slip in {place} did {whom} real harm."
    - "{who} aired a few secrets in {place}, and they cost {whom} followers."
  gist: ["{who} discredited {target} in {place}", "{who} blackened {target:possessive} name in {place}"]
regions.persuasion:
  like: regions.news
  rumour: [{ when: "{?sequel=seized}", like: heard.took }, { when: "{!sequel=seized}", like: heard.won }]
  title:
    - "{who:does turns} {place} against {target}"
    - "{target:does loses} friends in {place}"
    - "{actor:does wins} the argument in {place}"
    - "{place} leans toward {actor}"
    - "{who:does outbids} {target} in {place}"
  told:
    - "{who:possessive} {@word.envoys} out-talked {whom:possessive} in {place}."
    - "Whatever {whom} had offered {place}, {who} offered more."
    - "{who} talked {target:possessive} friends in {place} out of their loyalty."
    - "{place} heard both sides, and liked {who:possessive} better."
    - "{who} worked on {whom:possessive} supporters in {place}, and some gave way."
    - "{whom:possessive} word counts for less in {place} since {who} got to work."
    - "{who} prised away part of {target:possessive} following in {place}."
  gist: ["{who} won friends from {target} in {place}", "{who} out-talked {whom} in {place}"]
regions.desertions:
  like: regions.news
  rumour: { like: heard.won }
  title:
    [
      "{target:possessive} {@word.fighters} desert in {place}",
      "{who:does talks} {target:possessive} {@word.fighters} out of {place}",
    ]
  told:
    - "{who} gave {whom:possessive} {@word.fighters} in {place} reasons to go home."
    - "{whom} lost {@word.fighters} in {place} without a blow, thanks to {who}."
    - "{who:possessive} friends in {place} talked some of {target:possessive} {@word.fighters} into deserting."
    - "{who} made {place} an unhappy posting for {target:possessive} people."
  gist: ["{who} thinned {target:possessive} ranks in {place}"]
regions.battleWon:
  like: regions.news
  rumour: [{ when: "{?sequel=seized}", like: heard.took }, { when: "{!sequel=seized}", like: heard.won }]
  title:
    [
      "{who:does beats} {target} in {place}",
      "{actor:does wins} a battle in {place}",
      "{target:does is} bloodied in {place}",
    ]
  told:
    - "{who:possessive} {@word.fighters} met {whom:possessive} in {place}, and won."
    - "{who} attacked in {place}, and {whom:possessive} {@word.fighters} gave way."
    - "It came to open fighting in {place}, and {who} had the better of it."
    - "{whom} lost {@word.fighters} to {who} in {place}."
    - "{who} fell on {whom:possessive} people in {place}, and beat them."
  gist: ["{who} beat {target} in {place}", "{who} won a fight in {place}"]
regions.plotFoiled:
  like: regions.news
  rumour: { like: heard.lost }
  title:
    - "{whom:does foils} {actor} in {place}"
    - "{actor:possessive} spies are caught in {place}"
    - "{who:possessive} plot fails in {place}"
    - "{target:does catches} {actor} prying in {place}"
    - "{actor:does loses} {@word.agents} in {place}"
  told:
    - "{who} set {@word.agents} on {target} in {place}, and lost some of them."
    - "{whom:does was} ready for {who:possessive} {@word.agents} in {place}."
    - "{who} tried something underhand in {place}, and {whom} found it out."
    - "{who:possessive} spies in {place} were not as good as they thought."
    - "{whom} turned {who:possessive} scheme in {place} back on the schemers."
    - "{who} pried into {target:possessive} business in {place}, and paid in {@word.agents}."
    - "{whom} caught {who:possessive} people at it in {place}."
    - "A quiet move by {who} in {place} did not stay quiet."
  gist: ["{whom} caught {actor:possessive} spies in {place}", "{who:possessive} plot failed in {place}"]
regions.snub:
  like: regions.news
  rumour: { like: heard.lost }
  title:
    [
      "{place} snubs {actor}",
      "{who:does loses} the argument in {place}",
      "{place} stands by {target}",
      "{who:does misjudges} {place}",
    ]
  told:
    - "{who} asked {place} to turn on {target}, and lost friends by asking."
    - "{who:possessive} {@word.envoys} promised too much in {place}, and {whom} had only to point it out."
    - "{who} spoke against {whom} in {place}, and it went down badly."
    - "{who} tried to buy {target:possessive} people in {place}, and came away the poorer."
    - "{place} heard {who} out, and sided with {whom}."
  gist: ["{place} snubbed {who}", "{who} lost friends in {place}"]
regions.battleLost:
  like: regions.news
  rumour: { like: heard.lost }
  title:
    [
      "{whom:does throws} {actor} back in {place}",
      "{actor:does loses} a battle in {place}",
      "{who:possessive} attack fails in {place}",
    ]
  told:
    - "{who} attacked {target} in {place}, and fewer came back than went."
    - "{who} offered a fight in {place}, and {whom} won it."
    - "{whom:possessive} {@word.fighters} held in {place}, and {who:possessive} broke on them."
    - "{who} tried force in {place}, and had too little."
  gist: ["{whom} beat {actor} back in {place}"]

# What came of it
regions.pays:
  - "{place} will now pay {actor}."
  - "The {@word.dues} of {place} go to {actor}."
  - "For now, {place} pays {actor}."
  - "From now on, {actor:does collects} in {place}."
regions.seized:
  - "The {@word.dues} of {place} now go to {actor}."
  - "{target} must do without what {place} paid."
  - "{place} used to pay {target}, and will now pay {actor}."
  - "What {place} brings in is {actor:possessive} now."
regions.cleared:
  - "Nothing of {target} is left in {place}."
  - "That is the end of {target} in {place}."
  - "{target:does has} nobody left in {place}."
regions.home:
  - "{place} is {target:possessive} own home."
  - "To lose {place} would be the end of {target}."
  - "{target:does has} nowhere to fall back to from {place}."
  - "The fight is now on {whom:possessive} own doorstep."
regions.unpaid:
  - "Until it is settled, {place} will pay nobody."
  - "With two masters asking, {place} pays neither."
  - "For now, nobody collects in {place}."
regions.taken:
  - "{who:does takes} {place} from {target}"
  - "{place} falls to {actor}"
  - "{target:does loses} {place} to {actor}"
  - "{who:does wrests} {place} from {target}"
  - "{place} goes over to {actor}"
regions.next:
  text:
    - "{actor:does moves} again on {day:date}."
    - "{who:possessive} next move is due on {day:date}."
    - "{who:does has} until {day:date} to plan."
    - "{actor} can move on {day:date}."

# Crossovers
regions.homeFounded:
  like: world.news
  rumour: { like: heard.moved }
  headline: ["{actor:does sets} up in {place}", "{place} opens to {actor}"]
  told:
    - "{who} made {place} {actor:possessive} base[, and turned out everyone who served {target}]."
    - "{who} will run {actor} from {place}[, where {target:does has} nobody left]."
    - "{who} settled on {place} for a home[, and showed {target:possessive} people the door]."
  now: ["{?lands}{lands:list} came over too."]
  recap: ["{actor} set up in {place}"]
regions.homeMoved:
  like: world.news
  rumour: { like: heard.moved }
  headline: "{actor:does falls} back on {place}"
  told: ["With {from} lost, {who} moved everything that could be carried to {place}."]
  recap: ["{actor} fell back on {place}"]
regions.hoard:
  headline: Does {actor} open its coffers?
  text: "{actor} has {treasury:count Resource}, far more than its home can turn into assets."
  options: { spend: Spend the surplus, pass: Let it lie }
regions.largesse:
  like: world.news
  rumour: { like: heard.success }
  headline: ["{actor:does spends} freely", "{who:does opens} the purse", "Easy money in {place}"]
  told: ["{who} had more put by than {place} could use, and spent it.", "{who} spent a surplus on goodwill."]
  now: ["{?lands}It won {actor} friends in {lands:list}."]
  detail: "{spent:count Resource} spent."
  recap: ["{who} spent freely"]
regions.tokenOffered: "[{?lose}Lose ]1 {asset} in {place}"
regions.tokenChanged: 1 {asset} in {place} [{?lose}lost][{!lose}gained].
