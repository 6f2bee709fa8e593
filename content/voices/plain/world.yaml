# The words of what every ruleset shares. docs/words.md describes the form.

world.rerolled: Rerolled from {falls:join , then }.

decision.withdrawn: Withdrawn
decision.overtaken: Overtaken by events

crossover.proposal:
  text: "{what}"
  options:
    pass: No change
crossover.losses: { like: crossover.proposal, headline: "Do the losses weaken {actor}?" }
crossover.made: { like: crossover.proposal, headline: "A new asset for {actor}?" }
crossover.filled: { like: crossover.proposal, headline: "A token on the map for {actor}?" }

crossover.gain:
  headline: Ground gained by {actor}
  text: "{change}"
  rumour: { like: heard.success }
crossover.loss:
  headline: A cost to {actor}
  text: "{change}"
  rumour: { like: heard.setback }

# People
person.lost:
  like: world.news
  now: ["{?unseen}{?actor}Nobody in {target} knows who did it."]
person.dead:
  like: person.lost
  headline: ["{person} is killed by {actor}", "{!actor}{person} is dead"]
  told: ["{?led}{target:does has} lost {target:its} leader.", "{!led}{target:does has} lost one of {target:its} own."]
  recap: ["{actor} killed {person}", "{!actor}{person} died"]
  rumour:
    headline: ["{person} is dead", A death]
    text:
      - "{!unseen}{person} is dead, and everyone knows it was {actor}."
      - "{person} is dead. I had it from somebody who saw."
      - "{target:does is} in mourning, and won’t say for whom."
      - "Somebody who mattered has died. They’re keeping the name quiet."
person.captive:
  like: person.lost
  headline: ["{person} is taken by {actor}", "{!actor}{person} is taken prisoner"]
  told:
    - "{?led}{target:does is} without {target:its} leader."
    - "{!led}{target} will want {person} back."
    - "{who:does has} {person} under lock and key."
  recap: ["{actor} seized {person}", "{!actor}{person} was taken prisoner"]
  rumour:
    headline: ["{person} has been taken prisoner", Somebody has been taken]
    text:
      - "{!unseen}{actor:does has} {person} locked up. I know who takes in the meals."
      - "They came for {person}, and there’s been no word since."
      - "Somebody was taken away in the night, with a bag over their head."
person.exiled:
  like: person.lost
  headline: ["{person} is driven out by {actor}", "{!actor}{person} goes into exile"]
  told: ["{?led}{target:does is} without {target:its} leader.", "{!led}{person} is not expected back."]
  recap: ["{actor} drove out {person}", "{!actor}{person} went into exile"]
  rumour:
    headline: ["{person} has gone into exile", Somebody has left for good]
    text: ["I saw {person} leave, with one bag and no goodbyes.", "Somebody important left in a hurry, with one bag."]
person.missing:
  like: person.lost
  headline: "{person} is missing"
  told:
    [
      "{who:does is} behind it.",
      "{!actor}{?led}{target:does is} without {target:its} leader.",
      "{!actor}{!led}Nobody can say where {person} is.",
    ]
  recap: ["{person} went missing"]
  rumour:
    headline: ["{person} has not been seen", Somebody is missing]
    text: ["When did you last see {person}? No, nor me.", "People have been out searching, and won’t say who for."]
person.alive:
  like: world.news
  headline:
    - "{?was=captive}{person} is free"
    - "{?was=exiled}{person} returns from exile"
    - "{?was=missing}{person} is found"
    - "{?was=dead}{person} is alive after all"
  told: ["It was {who:possessive} doing.", "{!actor}{person} is back[ with {target}]."]
  recap: ["{person} came back"]
  rumour:
    headline: ["{person} is back", Somebody is back]
    text: ["I passed {person} this morning, large as life.", "Somebody we’d given up on has walked back in."]
person.named: "{person:exact}"
person.whoLeads:
  headline: Who leads {actor} now?
  text: With {person} gone, it will settle this for itself on {day:date}, unless you do.
  options: { other: Someone else, wait: Let them settle it }
  prompts: { other: Who takes over? }
person.succeeded:
  like: world.news
  headline: "{person} now leads {actor}"
  told: ["{person} has taken [the place of {lost}][{!lost}charge][, over the claim of {loser}]."]
  now: ["[{actor:does means} now to {goal:to}.]"]
  detail: "[Its temperament is now {temperament}.]"
  recap: ["{person} took over {actor}"]
  rumour:
    headline: ["{actor:does has} a new leader", A change at the top]
    text:
      [
        "It’s {person} you want at {actor} now.",
        "There’s somebody new at the top of {actor}.",
        "Somebody has a new chief.",
      ]
person.split:
  like: world.news
  headline: "{person} breaks with {target}"
  told:
    - "Those who follow {person} have taken a share of what {target} had, and call themselves {actor}."
    - "{person} walked out with a share of everything, and now leads {actor}."
    - "Part of {target} went with {person}, and is known as {actor}."
  recap: ["{person} broke with {target}"]
  rumour:
    headline: ["{target:does has} split", A parting of the ways]
    text:
      - "{person} has walked out on {target}, and not alone."
      - "Some of {target:possessive} people have walked out together."
      - "There’s been a falling-out somewhere, and two doors where there was one."

# Ties
tie.war:
  like: world.news
  rumour: { like: heard.war }
  headline: War between {actor} and {target}
  told: ["{?because}{because:sentence}", "{!because}{who} and {whom} are now open enemies."]
  recap: ["{actor} and {target} went to war"]
tie.peace:
  like: world.news
  rumour: { like: heard.peace }
  headline: Peace between {actor} and {target}
  told: ["{?because}{because:sentence}", "{!because}{who} and {whom} have ended their war."]
  recap: ["{actor} and {target} made peace"]
tie.faded:
  headline: "{actor:does lets} {actor:its} quarrel with {target} drop"
  text: Two years have passed with no new cause.
pact.truce:
  like: world.news
  rumour: { like: heard.peace }
  headline: A truce between {actor} and {target}
  told: ["{who} and {whom} will keep the peace until {until:longdate}."]
  recap: ["{actor} and {target} agreed a truce"]
pact.lapsed:
  like: world.news
  rumour: { like: heard.quarrel }
  headline: The truce of {actor} and {target} runs out
  told: ["{?war}{who} and {whom} are at war again.", "{!war}Nothing now binds {who} or {whom}."]
  recap: ["{actor:possessive} truce with {target} ran out"]
pact.broken:
  like: world.news
  headline:
    - "{?bond=truce}{actor:does breaks} {actor:its} truce with {target}"
    - "{?bond=alliance}{actor:does turns} on {actor:its} ally, {target}"
    - "{?bond=vassalage}{?ends}{actor:does throws} off {actor:its} bond with {target}"
    - "{?bond=vassalage}{!ends}{actor:does breaks} faith with {target}"
  told: ["{whom} had {who:possessive} word.", "{whom} had {who:possessive} promise, for what it was worth."]
  now: ["{?ends}{target} will not forget it, and others have taken note."]
  recap: ["{who} broke faith with {target}"]
  rumour:
    headline: ["{actor:does has} broken faith with {target}", "{target:does has} been betrayed", A promise is broken]
    text:
      - "{actor} swore to {target}, and I was there to hear it. So much for that."
      - "{target} trusted somebody, and won’t again."
      - "Somebody’s word turns out to be worth nothing."

# Goals
goal.lostTarget:
  headline: What is {actor} after now?
  text: Its goal “{goal:exact}” was aimed at {target:name}, which has been deleted.
  options: { retarget: Aim it elsewhere, words: "Keep the words, with no target", drop: Drop the goal }
  prompts: { retarget: What is its new target? }
goal.reached:
  like: world.news
  rumour: { like: heard.done }
  headline:
    - "{?aim=take}{who:does takes} {target}"
    - "{?aim=take}{target} is {actor:possessive} at last"
    - "{?aim=keep}{actor:does has} made {target} {actor:its} own"
    - "{?aim=ruin}{who:does brings} {target} down"
    - "{?aim=collect}{who:does calls} in what {target:does owes}"
    - "{?aim=remove}{actor:does is} rid of {target}"
    - "{?aim=raise}{actor:does raises} up {target}"
    - "{actor:does reaches} {actor:its} goal"
    - "{?aim=make}{actor:does manages} to {goal:to}"
    - "{?aim=make}{actor:does leaves} {actor:its} mark on {target}"
  told:
    - "{actor} had set out to {goal:to}, and {leader} has seen it done."
    - "{actor:possessive} aim all along was to {goal:to}."
    - "It is what {actor} wanted: to {goal:to}."
    - "{actor} meant to {goal:to}, and it is done."
    - "{leader} has done what {actor} meant to do: {goal:to}."
  now: ["{?outcome}{outcome:sentence}"]
  recap:
    [
      "{?aim=take}{actor} took {target}",
      "{?aim=ruin}{actor} brought {target} down",
      "{!aim=take}{!aim=ruin}{actor} reached {actor:its} goal",
    ]
goal.moot:
  like: world.news
  headline: "{actor:does gives} up {actor:its} goal"
  told:
    [
      "With {target} gone, {who} can make nothing of “{goal:exact}”.",
      "{!target}Nothing can now come of “{goal:exact}”.",
    ]
  recap: ["{actor} gave up {actor:its} goal"]
goal.whatNext:
  headline: What does {actor} want next?
  text: It has finished with “{goal:exact}”.
  options: { write: Write a goal, roll: Roll one, rest: Nothing for now }
  prompts: { write: What does it want now? }
goal.captive:
  headline: What does {actor} do with {person}?
  text: It has them in its hands.
  options: { keep: Keeps them captive, exiled: Sends them into exile, dead: Kills them }

climax.goal: "{actor:does is} about to reach {actor:its} goal, “{goal:exact}”"
climax.fall: "{actor:does is} about to fall[ to {victor}]"
climax.person: "{person} is about to be lost[ to {actor}]"

# Fortunes
faction.whatBecomes:
  headline: What becomes of {actor}?
  text: It has fallen[ to {victor}]. What you choose holds under every ruleset.
  options:
    { vassal: "It serves {victor}", underground: It goes underground, gone: It is gone for good, pass: No change }
faction.vassal:
  like: world.news
  headline: "{actor:does submits} to {victor}"
  told: ["{who:does keeps} the name, and pays {victor} for the privilege.", "{who} must now answer to {victor}."]
  recap: ["{actor} submitted to {victor}"]
  rumour:
    headline: ["{actor:does has} submitted to {victor}", "{actor:does has} a master", Somebody has a new master]
    text:
      - "{actor} can’t sneeze now without asking {victor}."
      - "{actor:does has} to ask permission these days. I don’t know whose."
      - "One of the big names is taking orders now."
faction.underground:
  like: world.news
  rumour: { like: heard.broken }
  headline: "{actor:does goes} underground"
  told: ["{who} and a remnant are in hiding[ from {victor}].", "{who:does has} gone to ground with what is left."]
  recap: ["{actor} went underground"]
faction.gone:
  like: world.news
  rumour: { like: heard.broken }
  headline: The end of {actor}
  told: ["{victor:does has} left nothing of {actor} standing.", "{!victor}Nothing of {actor} is left."]
  recap: ["{actor} came to an end"]
faction.active:
  like: world.news
  rumour: { like: heard.success }
  headline: ["{?was=vassal}{actor:does answers} to nobody again", "{!was=vassal}{actor:does is} back"]
  told: ["{who} must be reckoned with once more."]
  recap: ["{actor} rose again"]
crossover.apart:
  headline: "{actor:does is} lopsided"
  text: It is strong in one way and weak in another, and that cannot last.
crossover.size:
  headline: Do the sheets of {actor} agree?
  text: It is much greater under {greater} than under {lesser}.
  options: { grow: "It grows under {lesser}", shrink: "It shrinks under {greater}", pass: No change }

# Seasons. Each upheaval has what is foretold, its sign, and its story.
season.foretold.revolt: "{place} may rise against {actor}"
season.foretold.breakaway: "{actor} may lose {place} to one of {actor:its} own"
season.foretold.league: "{actor} may face a league of {actor:its} rivals"
season.foretold.return: "{actor} may come out of hiding"
season.foretold.freedom: "{actor} may throw off [{target}][{!target}the yoke]"
season.foretold.truce: "{actor} and {target} may call a truce"
season.foretold.backer: "{target} may put {actor} back on {actor:its} feet"
season.foretold.merger: "{actor} may throw in {actor:its} lot with {target}"
season.foretold.payment: "{actor} may settle with {target}"
season.foretold.quarrel: "{actor} may default on {target}"
season.foretold.disbanding: "{actor} may break up"
season.sign: { like: world.news }
season.sign.revolt:
  like: season.sign
  rumour: { like: heard.unrest }
  headline: ["Trouble brews in {place}", "{place} chafes under {actor}"]
  told: ["The collectors that {who:does sends} to {place} have begun to go about in pairs."]
  recap: ["{place} began to chafe under {actor}"]
season.sign.breakaway:
  like: season.sign
  rumour: { like: heard.unrest }
  headline: ["{place} is slow to answer {actor}", "{actor:possessive} grip on {place} slackens"]
  told: ["{who:possessive} reports from {place} come late, and the officer there has been making friends."]
  recap: ["{place} grew slow to answer {actor}"]
season.sign.league:
  like: season.sign
  headline: The rivals of {actor} are talking
  told: ["People who agree on nothing but {who} have been seen at the same table."]
  recap: ["{actor:possessive} rivals began to meet"]
  rumour:
    {
      headline: Old enemies have been meeting in private,
      text: "I served them myself, and they stopped talking when I came in.",
    }
season.sign.return:
  like: season.sign
  headline: The mark of {actor} is seen again
  told: ["{actor:possessive} sign has been chalked on doors[ in {place}], and nobody saw who did it."]
  recap: ["{actor:possessive} mark was seen again"]
  rumour: { headline: An old mark is appearing on doors, text: "I scrubbed it off, and in the morning it was back." }
season.sign.freedom:
  like: season.sign
  headline: "{actor:does is} late with {actor:its} payments"
  told: ["{who:possessive} excuses are good, and are getting shorter."]
  recap: ["{actor} fell behind with {actor:its} payments"]
  rumour: { like: heard.quarrel }
season.sign.truce:
  like: season.sign
  headline: "{actor} and {target} tire of their war"
  told: ["A year has gained {who} and {whom} nothing, and their lookouts have begun to trade."]
  recap: ["{actor} and {target} began to tire of their war"]
  rumour: { headline: ["There is talk of terms between {actor} and {target}", There is talk of terms] }
season.sign.backer:
  like: season.sign
  rumour: { like: heard.short }
  headline: ["{actor:does goes} cap in hand to {target}", "{actor:does looks} to {target} for rescue"]
  told:
    - "{who:does is} nearly spent, and {whom:possessive} help will have its price."
    - "{who} cannot go on alone, and {whom:does knows} it."
    - "{who:does has} little left to bargain with, and {whom:does is} in no hurry."
  recap: ["{who} asked {target} for help"]
season.sign.merger:
  like: season.sign
  rumour: { like: heard.friends }
  headline: "{actor:does leans} on {target}"
  told: ["{who:possessive} people have started to take their orders from {whom}."]
  recap: ["{actor} began to lean on {target}"]
season.sign.payment:
  like: season.sign
  headline: "{actor:does makes} ready to settle with {target}"
  told: ["The debt is a year old, and {who:does has} told a messenger to stand by."]
  recap: ["{actor} began to gather what {target:does was} owed"]
  rumour: { headline: ["{actor:does is} gathering a payment", A large payment is being gathered] }
season.sign.quarrel:
  like: season.sign
  rumour: { like: heard.short }
  headline: "{actor:does is} not at home to {target}"
  told: ["The debt is a year old, and {who:does leaves} {whom:possessive} reminders unanswered."]
  recap: ["{who} stopped answering {target:possessive} reminders"]
season.sign.disbanding:
  like: season.sign
  rumour: { like: heard.setback }
  headline: "{actor:does is} coming apart"
  told: ["Fewer come each time that {who:does calls} a meeting."]
  recap: ["{actor} began to come apart"]
season.proposal:
  headline: "{what}"
  text: It was foretold a season ago, and nothing has stopped it.
  options: { happen: Let it happen, pass: Call it off }
season.calledOff:
  like: world.news
  rumour: { like: heard.idle }
  headline: ["The signs come to nothing for {actor}", "A false alarm for {actor}"]
  told: ["It was said that {what}, but the cause has passed.", "Nobody now thinks that {what}."]
  recap: ["the talk about {actor} died down"]
season.revolt:
  like: world.news
  rumour: { like: heard.unrest }
  headline: "{place} rises against {actor}"
  told: ["{place} has thrown out {who:possessive} people, and answers to nobody."]
  recap: ["{place} rose against {actor}"]
season.breakaway:
  like: world.news
  rumour: { like: heard.unrest }
  headline: "{place} breaks from {actor}"
  told:
    - "The officer who held {place} for {who} now holds it against all comers."
    - "{who} sent orders to {place}, and they came back unopened."
    - "The officer in charge of {place} stopped reporting to {who}."
  recap: ["{place} broke from {actor}"]
season.league:
  like: world.news
  headline: A league against {actor}
  told: ["{who:does has} grown so great that old rivals have put their own quarrels by."]
  recap: ["a league formed against {actor}"]
  rumour:
    headline: ["A league has formed against {actor}", Old rivals have made a league]
    text:
      [
        "They hate each other, but they hate {actor} more.",
        "They hate each other, but they’re more afraid of somebody else.",
      ]
season.return:
  like: world.news
  rumour: { like: heard.moved }
  headline: "{actor:does comes} out of hiding[ in {place}]"
  told: ["{who:does has} more people than anyone had thought."]
  recap: ["{actor} came out of hiding"]
season.freedom:
  like: world.news
  rumour: { like: heard.quarrel }
  headline: "{actor:does throws} off [{target}][{!target}the yoke]"
  told: ["{who:does has} sent the collectors home with nothing."]
  recap: ["{actor} broke free"]
season.truce:
  like: world.news
  rumour: { like: heard.peace }
  headline: A truce between {actor} and {target}
  told: ["{who} and {whom} each keep what they hold, for a year."]
  recap: ["{actor} and {target} agreed a truce"]
season.backer:
  like: world.news
  rumour: { like: heard.friends }
  headline: "{target:does backs} {actor}"
  told:
    - "{actor:does is} on {actor:its} feet again, thanks to {whom}."
    - "{whom} came through, and {who:does is} back in business."
    - "{who} got the help, and {whom} will not let it be forgotten."
  recap: ["{target} backed {actor}"]
season.merger:
  like: world.news
  rumour: { like: heard.friends }
  headline: "{actor:does joins} {target}"
  told: ["{who:does brings} {whom} people and ground, and the old name is put away."]
  recap: ["{actor} joined {target}"]
season.payment:
  like: world.news
  headline: "{actor:does settles} with {target}"
  told: ["{who:does has} paid {whom} the old debt."]
  recap: ["{actor} paid {target}"]
  rumour:
    headline: ["{actor:does has} paid an old debt", An old debt is paid]
    text:
      [
        "{actor} paid {target} every penny. It took two to carry it.",
        "A great deal of money changed hands. It took two to carry it.",
      ]
season.quarrel:
  like: world.news
  rumour: { like: heard.quarrel }
  headline: "{actor:does defaults} on {target}"
  told: ["{whom} will never see {who:possessive} money now, and must make do with a grudge."]
  recap: ["{actor} defaulted on {target}"]
season.disbanding:
  like: world.news
  rumour: { like: heard.broken }
  headline: "{actor:does breaks} up"
  told: ["{who:possessive} people have gone their own ways."]
  recap: ["{actor} broke up"]
