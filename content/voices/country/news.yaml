# What the country voice adds to the plain one. docs/words.md describes the form.
word.fighters: soldiers
word.dues: dues
word.envoys: envoys

world.rumour:
  teller:
    - A carter, down from {place}
    - A pedlar, lately in {place}
    - A drover on the road from {place}
    - A miller in {place}
    - A carter at the inn
    - Heard at the well
    - A tinker, mending a pan
heard.took:
  text:
    - "{actor:does is} on the gate at {place} now. They bit my penny."
    - "There’s a new banner over {place}. I couldn’t make it out for the rain."
heard.marching:
  text:
    - "I counted {actor:possessive} wagons into {place} until I lost the light."
    - "There are campfires outside {place}, and my hens are missing."
heard.arming:
  text: ["You can’t get a horse shod in {place}. The smiths are all making pike heads for {actor}."]
heard.looting:
  text: ["They had the seed corn out of {place}, and the bell rope."]
heard.leaving:
  text: ["{target:possessive} tenants are loading their carts, and not for market."]
heard.success:
  text: ["{actor} killed a bullock, and it isn’t even a feast day."]
heard.setback:
  text: ["{actor:does has} sent two good horses to the fair. You don’t sell those for pleasure."]
heard.work:
  text: ["{actor:does is} burning more candles than a chapel."]
heard.war:
  text: ["It’s war between {actor} and {target}. Get your beasts up the hill."]

ground.debt: ["{actor:does is} ${amount} deep in {target:possessive} books."]
gazette.rekindled: ["The embers had been banked ever since {clause} {when}."]

cards.headway:
  told:
    - "{who} had {tool:thing} at it from cockcrow."
    - "{who} had fair weather and {tool:thing}, and wasted neither."
    - "{who} burned a good many candles over it, and {tool:thing} did the rest."
    - "{!tool}{who} wore out a pair of boots on it, to good purpose."
    - "{!tool}{who} knocked at the right doors."
cards.grew:
  told:
    - "{!personal}{who} spared no expense on {asset:thing}."
    - "{!personal}{who} put the quiet weeks into {asset:thing}, with something to show for them."
    - "{?personal}More hats come off to {asset} than used to."
cards.setback:
  told:
    - "{who} drove {tool:thing} into the ditch."
    - "{who} hoped for much from {tool:thing}, and reaped thistles."
    - "{!tool}{who} came home muddy and empty-handed."
cards.won:
  told:
    [
      "{who} came at {whom} with {tool:thing}, and kept the field.",
      "{whom} barred the door, and {who} had it off its hinges.",
    ]
cards.blocked:
  told:
    ["{who} came knocking with {tool:thing}, and {whom} kept the gate.", "{whom} sent {who} home by the short road."]
cards.war:
  told: ["{who:possessive} herald has been to {whom}, and did not stay to dine."]

regions.claim:
  title: ["{actor:possessive} banner goes up over {place}", "{place} swears to {actor}"]
  told:
    - "{who:possessive} clerks went from door to door in {place}, counting hearths."
    - "The elders of {place} weighed their chances, and chose {who}."
    - "A few dinners and a few promises brought {place} round to {who}."
regions.march:
  title: ["{actor:does marches} on {place}", "{actor:possessive} campfires burn in {place}"]
  told:
    - "{who:possessive} column came out of {from}, bound for {place}."
    - "{who} marched soldiers from {from} to {place}."
regions.intrusion:
  title: ["Two banners fly over {place}"]
  told: ["{whom:possessive} friends in {place} began to see {actor:possessive} colours in the street."]
regions.siege:
  title: ["{who:does lays} siege to {place}"]
  told:
    - "{who} pitched camp on every road out of {place}, with {target:possessive} people inside."
    - "{who} ringed {place} with more tents than {whom:possessive} lookouts could count."
regions.rally:
  told: ["{who} manned every wall in {place}, with {target:possessive} people already inside."]
regions.foraging:
  title: ["{actor:does empties} the barns of {place}"]
  told: ["Whatever {place} had not buried, {who:possessive} troops carted off."]
regions.muster:
  title: ["{who:possessive} drums beat in {place}"]
  told:
    ["{who} paid a bounty to anyone in {place} who could hold a pike.", "The smiths of {place} worked late for {who}."]
regions.conquest:
  told: ["{whom:possessive} banner came down over {place}, and {who} took the keys."]
regions.spiesCaught:
  told:
    - "{who:possessive} agents followed a courier through {place}, and took {target:possessive} informers in their beds."
    - "{who} read {whom:possessive} letters, and then called on their writers in {place}."
regions.scandal:
  told:
    - "{who:possessive} spies nailed some private letters to a door in {place}, and {whom:possessive} friends there scattered."
    - "After a visit from {who:possessive} agents, some of {target:possessive} gentry left {place} for their health."
regions.persuasion:
  told:
    - "{who} gave a feast in {place}, and {whom:possessive} old friends were seen there."
    - "The notables of {place} heard {whom} politely, and sided with {who}."
regions.desertions:
  told: ["{who:possessive} friends in {place} offered {target:possessive} soldiers a farm apiece to go home."]
regions.battleWon:
  told:
    - "{who:possessive} soldiers broke {whom:possessive} line in {place}."
    - "{who} and {whom} gave battle in {place}, and {who} kept the field."
regions.plotFoiled:
  told:
    - "Someone talked in a tavern in {place}, and {whom} had {who:possessive} agents by morning."
    - "{whom} let {who:possessive} plotters gather in {place}, and took them in one night."
regions.snub:
  told: ["{who:possessive} gift was sent back in front of all {place}, to {whom:possessive} delight."]
regions.battleLost:
  told: ["{who:possessive} soldiers charged {target:possessive} ranks in {place}, and left the field to them."]
regions.holding:
  told: ["The clerks of {place} have struck {whom} from their books, and written in {who}."]

domains.sabotage.done:
  told:
    [
      "It worked: {lost:count household} packed up and left {target}.",
      "{whom:possessive} rent roll is shorter by {lost:count family/families}.",
    ]
domains.sabotage.failure:
  told: ["{whom:possessive} people stayed put, and {who} might as well have ploughed the sea."]
domains.grow.won:
  told:
    [
      "In {place}, {gain:count household} threw in their lot with {target}.{!gain=1}",
      "{target:possessive} rolls are longer by {gain:count family/families}.",
    ]
domains.make.done:
  told: ["{who} walked twice round {work:the}, all ${value} of it, and found no fault."]
domains.plunder.sack:
  told: ["{army:name} went from cellar to cellar in {places:list}, and brought {who} ${take}."]
