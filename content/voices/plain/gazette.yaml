# The words that join stories into an item. docs/words.md describes the form.

# What most news is made of: what was meant, what happened, and how things stand.
world.news: { text: "{@aim} {@told} {@now}", aim: "", now: "" }

# Words that each voice has its own of.
word.fighters: fighters
word.agents: agents
word.dues: takings
word.envoys: negotiators

gazette.month: "{day:month}"
gazette.year: "{day:longmonth}"
gazette.inMonth: in {day:month}
gazette.inYear: in {day:longmonth}
gazette.onDay: on {day:date}
gazette.now: "On {day:date},"
gazette.then: ["Then", "On {day:date},"]
gazette.dated: "[{!sameDay}On {day:date}][{?sameDay}The same day], {clause}."
# Before saved words that have been printed already
gazette.onceMore: { text: ["Once again,", "As before,", "Yet again,"] }
gazette.dateline: { text: ["{day:date}:"] }
gazette.again: "{day:date}: {clause}"
gazette.repeated:
  - "{times:times} since {day:date}, {clause}."
  - "{times:times} in the weeks since {day:date}, {clause}."

# Why: an earlier story, and how the news stands to it
gazette.earlier:
  - "{when}, {clause}."
  - "{clause} {when}."
gazette.continued:
  - "{actor:does has} been working to {clock:to} since {since}."
  - "{!aside}{actor:does has} been at this since {since}."
  - "{!aside}{who:does has} been at it since {since}."
  - "{!aimed}{actor:possessive} work on “{clock}” goes back to {since}."
  - "{!aimed}{actor} began on “{clock}” in {since}."
  - "{!aside}It has occupied {who} since {since}."
  - "{!aside}{who} took it up in {since}."
  - "{!aside}{who:does has} had it in hand since {since}."
gazette.repeat:
  - "{who} had done as much {when}."
  - "It went the same way {when}."
  - "{whom} had seen it all before, {when}."
  - "It was a repeat of what happened {when}."
  - "The two of them had been through this {when}."
gazette.ordered:
  - "{who} gave the order {when}."
  - "The work began {when}, on {who:possessive} orders."
  - "{who} put the matter in hand {when}."
  - "{who:possessive} orders went out {when}."
  - "It was {when} that {who} gave the word."
gazette.provoked:
  - "{when}, {clause}, and it was not forgotten."
  - "{clause} {when}, and an answer was bound to come."
  - "The offence was given {when}, when {clause}."
  - "There was a score to settle: {when}, {clause}."
  - "{when}, {clause}, and that rankled."
gazette.reversal:
  - "It had gone the other way {when}, when {clause}."
  - "Things looked different {when}, when {clause}."
  - "{clause} {when}, but the luck has turned."
  - "It was otherwise {when}, when {clause}."
  - "The last round went differently: {when}, {clause}."
gazette.rekindled:
  - "Nothing had passed between them since {clause} {when}."
  - "The quarrel had slept ever since {clause} {when}."
  - "It is an old business: {when}, {clause}."
gazette.feuding:
  - "It is not their first clash: {when}, {clause}."
  - "The two have history: {when}, {clause}."
  - "They had already crossed {when}, when {clause}."
  - "The quarrel was already alive {when}, when {clause}."
  - "There was bad blood already: {when}, {clause}."
gazette.thirdWin:
  - "That is three in a row for {who}."
  - "{whom:does has} now come off worse three times running."
  - "It is the third time running that {whom:does has} lost."
  - "{who:does has} won the last three rounds."
gazette.thirdFailure:
  - "That is three failures running for {who}."
  - "It is {who:possessive} third failure in a row."
  - "Three times now it has gone wrong for {who}."
  - "{who:does has} failed three times running."

# Why: what was already so
ground.debt:
  - "{actor:does owes} {target} ${amount}."
  - "{target:does is} still owed ${amount} by {actor}."
  - "Between {actor} and {target} lies a debt of ${amount}."
  - "{actor:does has} yet to find the ${amount} due to {target}."
ground.grudge:
  - "{actor:does holds} one thing against {target}: “{because:sentence}”"
  - "{actor:does has} not forgiven {target}, and will say why: “{because:sentence}”"
  - "{actor:possessive} grievance against {target} is no secret: “{because:sentence}”"
  - "Ask {actor} about {target}, and you get one answer: “{because:sentence}”"
ground.bond:
  - "{actor:does has} reason to think well of {target}: “{because:sentence}”"
  - "{actor:does stands} by {target} for one reason: “{because:sentence}”"
ground.deed:
  - "{?wronged}{actor:does has} not forgotten what {party} did: “{words:sentence}”"
  - "{?wronged}{actor:does has} a score to settle with {party}: “{words:sentence}”"
  - "{!wronged}{actor:does remembers} what {party} did: “{words:sentence}”"
ground.goal:
  - "{actor:does means} to {goal:to}."
  - "{actor:does is} out to {goal:to}."
  - "{actor:possessive} aim is to {goal:to}."
  - "{actor:does has} resolved to {goal:to}."
ground.aim:
  - "{?aim=take}{actor:does wants} {target}."
  - "{?aim=take}{actor:does has} an eye on {target}."
  - "{?aim=keep}{actor:does means} to hold {target}."
  - "{?aim=ruin}{actor:does means} to bring {target} down."
  - "{?aim=ruin}{actor:does wants} {target} ruined."
  - "{?aim=collect}{actor:does means} to make {target} pay up."
  - "{?aim=remove}{actor:does wants} {target} out of the way."
  - "{?aim=raise}{actor:does wants} {target} in charge."
# In place of the words of a goal that the app thought of, which do not name its target. It follows “to”.
ground.aimed:
  - "{?aim=take}take {target}"
  - "{?aim=keep}hold {target}"
  - "{?aim=ruin}bring {target} down"
  - "{?aim=collect}make {target} pay up"
  - "{?aim=remove}be rid of {target}"
  - "{?aim=raise}put {target} in charge"
ground.prize:
  - "{actor:does is} working toward one day: “{outcome:sentence}”"
  - "If {actor:does succeeds}, this is what changes: “{outcome:sentence}”"
  - "{actor} can already see the end of it: “{outcome:sentence}”"
ground.want:
  - "What {person} really wants is {wants}."
  - "{person} still wants {wants}."
  - "All {person} has ever wanted is {wants}."

# Next. It follows “Next:”, in the gazette and on the Desk.
next.omen:
  - "{what}, by {day:date}."
  - "Unless something changes, {what} by {day:date}."
next.succession:
  - "{actor:does settles} on a leader by {day:date}."
  - "Somebody must lead {actor} by {day:date}."
next.move:
  - "{who:does moves} against the party, by {day:date}."
  - "{who} will come for the party by {day:date}."
next.offer:
  - "{who:does has} an offer for the party, by {day:date}."
  - "{who} will seek the party out by {day:date}."
next.truce:
  - "The truce runs out on {day:longdate}."
  - "{actor} and {target} are bound until {day:longdate}."

world.corrected: { headline: "Put right:", teller: "The truth of it, at last" }
