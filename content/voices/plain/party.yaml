# The words of the party's deeds, of moves and offers, and of jobs. docs/words.md describes the form.

# Deeds. `words` are the GM's own, and never go into a rumour.
party.deed:
  text: "[{words:sentence}] [{?unseen}Nobody saw who did it.]"
  detail: "[{standings:list}.] [{sheet}]"
party.change: "{change:signed} with {with}"
party.helped:
  like: party.deed
  headline:
    - "{!greatly}{party:does lends} {target} a hand[ at {place}]"
    - "{?greatly}{party:does does} {target} a great service[ at {place}]"
  recap: ["{party} helped {target}[ at {place}]"]
  rumour:
    headline: ["{party:does does} {target} a good turn", "{party:does makes} a friend"]
    text:
      - "I wouldn’t say a word against {party} in front of {target}. Not now."
      - "{target} would be in a sorry way but for {party}."
      - "Somebody has been buying {party} drinks all week."
party.harmed:
  like: party.deed
  headline:
    - "{!greatly}{party:does crosses} {target}[ at {place}]"
    - "{?greatly}{party:does deals} {target} a heavy blow[ at {place}]"
  recap: ["{party} struck at {target}[ in {place}]"]
  rumour: &blow
    headline: ["{party:does makes} trouble for {target}", "{party:does makes} an enemy"]
    text:
      - "{party} made fools of {target}. I’d be sleeping in my boots, if I were them."
      - "You know who did that to {target}? {party}, and in broad daylight."
      - "{party} trod on somebody’s toes, and it’s somebody with a long memory."
party.fought:
  like: party.deed
  headline: "{party:does fights} {target}[ at {place}]"
  recap: ["{party} fought {target}[ at {place}]"]
  rumour: *blow
party.killed:
  like: party.deed
  headline: "{party:does kills} {person}[ at {place}]"
  recap: ["{party} killed {person}"]
  rumour:
    headline: ["{party:does kills} {person}", "Blood on the hands of {party}"]
    text: ["{person} is dead, and it was {party} that did it.", "{party} killed somebody who’ll be missed."]
party.captured:
  like: party.deed
  headline: "{party:does takes} {person} prisoner[ at {place}]"
  recap: ["{party} seized {person}"]
  rumour:
    headline: ["{party:does marches} {person} off", "{party:does takes} a prisoner"]
    text: ["I watched {party} lead {person} away on a rope.", "{party} went by with a prisoner. I didn’t see the face."]
party.freed:
  like: party.deed
  headline:
    - "{!held}{party:does frees} {person}[ at {place}]"
    - "{?held}{party:does lets} {person} go[ at {place}]"
  recap: ["{party} freed {person}"]
  rumour:
    headline: ["{person} is free, thanks to {party}", A prisoner walks free]
    text:
      [
        "{person} is home, thinner, and won’t stop talking about {party}.",
        "There’s an empty cell that was full last week.",
      ]
party.brokered:
  like: party.deed
  headline:
    - "{?until}{party:does brokers} a truce between {target} and {other}"
    - "{!until}{party:does makes} peace between {target} and {other}"
  recap: ["{party} brought {target} and {other} to terms"]
  rumour:
    headline: ["{party:does brings} {target} and {other} to terms", Old enemies come to terms]
    text:
      [
        "{target} and {other} shook hands, with {party} holding the coats. I give it a month.",
        "{party} got two enemies to shake hands.",
      ]
party.exposed:
  like: party.deed
  headline:
    - "{?person}{party:does tells} {other} the truth about {person}"
    - "{!person}{party:does tells} {other} a secret of {target}"
  recap: ["{party} talked to {other}"]
  rumour:
    headline: ["{party:does has} something to tell {other}", "{party:does has} been talking"]
    text:
      [
        "{party} went in to see {other}, and the door stayed shut for an hour.",
        "{party} knew something, and now somebody else does.",
      ]
party.owing: "[{?amount}${amount}][{?amount}{?favour} and a favour][{!amount}a favour]"
party.owes:
  like: party.deed
  headline: "{party:does goes} into debt to {target}"
  detail: "{@party.owing}[: {favour:exact}]"
  rumour: { headline: "{party:does goes} into debt to {target}" }
party.owed:
  like: party.deed
  headline: "{target:does goes} into debt to {party}"
  detail: "{@party.owing}[: {favour:exact}]"
  rumour: { headline: "{target:does goes} into debt to {party}" }
party.settled:
  like: party.deed
  headline: ["{?paid}{party:does pays} {target} back", "{!paid}{party:does collects} from {target}"]
  rumour: { headline: "{party:does settles} with {target}" }
party.accepted:
  like: party.deed
  headline: ["{?move}{party:does gives} in to {target}", "{!move}{party:does takes} the offer from {target}"]
  rumour: { headline: "{party:does comes} to terms with {target}" }
party.refused:
  like: party.deed
  headline: ["{?move}{party:does defies} {target}", "{!move}{party:does turns} {target} down"]
  recap: ["{party} said no to {target}"]
  rumour: { headline: "{party:does says} no to {target}" }
party.took:
  like: party.deed
  headline: "{party:does takes} a job from [{person}][{!person}{target}]"
  rumour: { headline: "{party:does takes} work from {target}" }
party.failed:
  like: party.deed
  headline: "{party:does lets} [{person}][{!person}{target}] down"
  recap: ["{party} let {target} down"]
  rumour: { headline: "{party:does lets} {target} down" }

party.hidden:
  - "{?verb=killed}killed {person}"
  - "{?verb=captured}took {person}"
  - "{?verb=freed}freed {person}"
  - "{?verb=helped}helped {target}"
  - "{?verb=harmed}struck at {target}"
  - "{?verb=fought}attacked {target}"
  - "{?verb=exposed}talked"
  - "{?verb=brokered}brokered the terms"
party.suspected:
  headline: Does it come out that {party} {@party.hidden}?
  text: "[{words:sentence}] Nobody saw it, but people have been asking questions."
  options: { found: It comes out, later: Not yet, never: It never does }
party.found:
  headline: It is out that {party} {@party.hidden}
  text: "[{words:sentence}] Somebody has talked."
  rumour: { headline: "People are saying that {party} {@party.hidden}" }

# A move or an offer, as it comes.
party.scene:
  text: "{comes:join} {wants:join}"
  detail: "[If refused: {refused:join}]"
party.move:
  like: party.scene
  headline:
    - "{!again}[{person}][{!person}{actor:does comes}][{?person} comes] looking for {party}"
    - "{?again}{actor:does comes} for {party} again"
    - "{?again}{actor:does has} not finished with {party}"
    - "{?again}{person} tracks {party} down"
    - "{?again}More trouble for {party} from {actor}"
    - "{?again}{actor:does takes} up {party:possessive} trail again"
  rumour:
    headline: Someone has been asking after {party}
    text:
      [
        "Somebody in {place} keeps asking for {party}, and buys no drink.",
        "Somebody keeps asking for {party}, and has the names right.",
      ]
party.offer:
  like: party.scene
  headline:
    - "{!again}[{person}][{!person}{actor:does makes}][{?person} makes] {party} an offer"
    - "{?again}{actor:does has} a new offer for {party}"
    - "{?again}{actor:does courts} {party} again"
    - "{?again}{person} comes back to {party} with more"
  rumour:
    headline: ["{actor} would like a word with {party}", "Somebody would like a word with {party}"]
    text:
      ["If you see {party}, tell them {actor:does is} asking. It’s good news.", "Somebody has good news for {party}."]

# The scene itself. `level` runs from 1 to 3. The `victim` may be `held` by the party, `dead` or `freed`. With `sided`, the deed was done to another faction.
scene.who: "[{person}][{!person}An agent of {actor}]"
scene.they: "[{person}][{!person}The agent]"
scene.move:
  comes:
    - "{?level=1}{@scene.who} finds {party}[ in {place}], with two others who stay by the door."
    - "{?level=1}{@scene.who} is waiting where {party} meant to sleep[ in {place}], and has sent the staff home."
    - "{?level=1}{@scene.who} stops {party} in the open[ in {place}], where everyone can hear."
    - "{?level=2}{@scene.who} has both ends of the street held[ in {place}], by six who came armed."
    - "{?level=2}{@scene.who} walks in on {party}[ in {place}], holding a friend of theirs by the collar."
    - "{?level=2}{@scene.who} has paid a guide to lead {party} into a dead end[ outside {place}]."
    - "{?level=3}{@scene.who} comes[ to {place}] before dawn, with everyone that {actor} can spare."
    - "{?level=3}{@scene.who} calls {party} to a parley[ in {place}], and has the building surrounded."
    - "{?level=3}{@scene.who} has bought off the people that {party:does trusts}[ in {place}], and walks in unannounced."
    - "{?level=3}{@scene.who} catches {party} on the way[ out of {place}], with no cover for a mile."
  wants:
    - "{?held}{?level=1}They want {victim} back, unhurt, today."
    - "{?held}{?level=2}They want {victim} back, and will trade a prisoner of their own."
    - "{?held}{?level=3}They want to be taken to {victim} now, at the point of a weapon."
    - "{?held}{?level=3}They want {victim} set free, and the jailer in exchange."
    - "{?held}{?level=3}They want proof that {victim} is alive, and then the key."
    - "{?dead}{?level=3}They want a life for that of {victim}, and will let {party} choose whose."
    - "{?dead}{?level=3}They want a confession at the grave of {victim}, and then a sentence carried out."
    - "{?dead}{?level=1}They want the body of {victim}, and a blood price paid in public."
    - "{?dead}{?level=2}They want whoever struck down {victim} handed over."
    - "{!held}{!dead}{?owing}{?level=1}They want the debt paid now, and as much again for the insult."
    - "{!held}{!dead}{!owing}{!sided}{?level=1}They want the damage made good, and an apology that others can hear."
    - "{!held}{!dead}{!owing}{!sided}{?level=1}They want to know who put {party} up to it."
    - "{!held}{!dead}{!owing}{?sided}{?level=1}They want {party} to stop taking sides against {actor}, and to prove it."
    - "{!held}{!dead}{?level=2}They want one job done against a friend of {party}, unpaid."
    - "{!held}{!dead}{?level=2}They want the best thing that {party:does carries}, as a pledge of good behaviour."
    - "{!held}{!dead}{?level=3}They want {party} gone for good, and one of them left behind as surety."
    - "{!held}{!dead}{?level=3}They want a public surrender, weapons and all."
    - "{!held}{!dead}{?level=3}They want a year of service, sworn on the spot."
    - "{!held}{!dead}{?level=3}They want the name of everyone who has sheltered {party}."
  refused:
    - "{?level=1}{@scene.they} sees to it that nobody[ in {place}] will sell to {party} or put them up."
    - "{?level=1}{@scene.they} leaves politely, and by morning their transport is gone."
    - "{?level=1}{@scene.they} has them followed from now on, and tells their enemies where they sleep."
    - "{?level=2}{@scene.they} takes a hostage from among their friends."
    - "{?level=2}{@scene.they} puts a price on each of them, and burns the last place that sheltered them."
    - "{?level=3}{@scene.they} attacks at once, and means to take nobody alive."
    - "{?level=3}{@scene.they} attacks, and sends others the same night after everyone who ever helped them."
    - "{?level=3}{@scene.they} has them declared outlaws, and hires a hunter who has never failed."
    - "{?level=3}{@scene.they} sets fire to the way out, and waits."
scene.offer:
  comes:
    - "{?level=1}{@scene.who} invites {party} to a meal[ in {place}], and sends the servers out."
    - "{?level=1}{@scene.who} seeks {party} out[ in {place}], alone and carrying a gift."
    - "{!level=1}{@scene.who} receives {party}[ in {place}] in front of all of {actor}."
    - "{!level=1}{@scene.who} comes to {party} late at night[ in {place}], with no escort."
  wants:
    - "{?freed}{?level=1}They offer a safe house for bringing {victim} home, and ask to be told first of any new danger."
    - "{!freed}{?level=1}They offer a safe place to stay and a name to drop, and ask for first call on {party}."
    - "{!freed}{?level=1}They offer the loan of a guide and two guards, and ask to hear what {party:does learns} of their rivals."
    - "{?level=2}They offer a standing retainer, if {party} will work for none of their rivals."
    - "{?level=2}They offer the truth about what {actor:does is} planning, in return for an oath of silence."
    - "{?level=3}They offer a house of their own, if {party} will defend the street that it stands in."
    - "{?level=3}They offer a seat at the table of {actor}, and a share in its fortunes, good or bad."
  refused:
    - "{@scene.they} takes it well, and makes the same offer to a rival crew."
    - "{@scene.they} leaves the offer open for a month, and begins to wonder who else has been asking."
    - "{@scene.they} says no more about it, but the next favour will have a price."

# Jobs. Each `title` goes with any `task`. `work` is the goal or clock, as a noun.
job.favour:
  - Their help, once, with no questions asked
  - A safe bed whenever it is needed
  - An introduction to anyone they know
  - The answer to one question
  - The loan of their best people for a day
job.lapsed:
  headline: "[{person}][{!person}{actor:does stops}][{?person} stops] waiting for {party}"
  text: ["{?late}The last day for the job went by.", "{!late}Events have overtaken the job."]
  rumour: { headline: "{actor:does has} no more need of {party}" }
job.at: "[ in {place}]"
job.foe: "[{opponent}][{!opponent}{against}]"

job.work: &work
  title: "Help with {work}"
  task:
    - "Fetch the one thing that {employer:does lacks} for {work}[, before {against} can buy it up]."
    - "Find the deserter who knows too much about {work}, and bring back what they took."
    - "Stand guard{@job.at} on the night that will make or break {work}."
    - "Win over the one person{@job.at} who can still block {work}."
  ignored: "{employer} must manage alone."
job.make: *work
job.work.against: &spoil
  title: "Stop {work}"
  task:
    - "Get in among {against}{@job.at}, and wreck their preparations."
    - "Steal the plans from {@job.foe}, and leave false ones in their place."
    - "Talk the expert that {against:does depends} on into leaving, tonight."
    - "Waylay the supplies that {against:does is} bringing[ to {place}]."
  ignored: "{against:does goes} on with {work}, and may finish it."
job.make.against: *spoil
job.take:
  title: "Open the way into {place}"
  task:
    - "Get into {place} ahead of {employer}, and see that one way in is left unguarded."
    - "Find out who in {place} can be bought, and buy them."
    - "Carry a promise from {employer} to the elders of {place}, and bring back their answer."
  ignored: "{employer:does goes} at {place} the hard way."
job.take.against:
  title: "Hold {place}"
  task:
    - "Find the person in {place} who means to let {against} in."
    - "Destroy the stores that {against:does has} laid up near {place}."
    - "Draw {@job.foe} away from {place} for three days, by any trick."
  ignored: "{against} may take {place}."
job.keep:
  title: "Keep {place} quiet"
  task:
    - "Settle the quarrel that is splitting {place}, before anyone else does."
    - "Find who is paying the troublemakers in {place}."
  ignored: "The hold of {employer} on {place} may slip."
job.keep.against:
  title: "Stir up {place}"
  task:
    - "Show {place} what {against:does has} been taking from it."
    - "Get a wanted agitator into {place}, and out again."
  ignored: "{against:does settles} into {place} for good."
job.ruin:
  title: "Gut {against}"
  task:
    - "Find what {against} cannot do without{@job.at}, and take it away."
    - "Turn {@job.foe}, or make it look as if someone has."
  ignored: "{employer:does goes} after {against} with cruder tools."
job.ruin.against:
  title: "Strike first at {against}"
  task:
    - "Learn where {against:does means} to strike, and spoil it."
    - "Find the informer that {against:does has} inside {employer}, and feed them a lie."
  ignored: "{against} may bring {employer} down."
job.collect:
  title: "Collect from {against}"
  task:
    - "Find where {against:does keeps} the money that is said not to exist, and bring back a pledge."
    - "Put the demand into the hand of {@job.foe}, in front of witnesses."
  ignored: "The debt goes on souring things between {employer} and {against}."
job.collect.against:
  title: "Lose the reckoning"
  task:
    - "Steal the proof of the debt from {@job.foe}."
    - "Keep the collectors of {against} busy somewhere else until the season turns."
  ignored: "{against} may make {employer} pay, or serve."
job.remove:
  title: "Bring in {person}"
  task:
    - "Take {person} alive{@job.at}, and quietly."
    - "Lure {person} away from all protection, and hold them until they are sent for."
  ignored: "{employer:does sends} someone less careful after {person}."
job.remove.against:
  title: "Guard {person}"
  task:
    - "Find whom {against:does has} sent after {person}, and get to them first."
    - "Travel as {person} for a week, and deal with whoever comes."
  ignored: "{against} may get to {person}."
job.raise:
  title: "Back {person}"
  task:
    - "Recover the proof of the claim of {person}."
    - "Bring {person} safely to the meeting{@job.at} that will decide it."
  ignored: "{person} may never lead."
job.raise.against:
  title: "Discredit {person}"
  task:
    - "Dig up what {person} would least like known, and bring proof."
    - "See that the backers of {person} miss the meeting{@job.at}."
  ignored: "{against} may put {person} in charge."

job.war:
  title: "Raid {against}"
  task:
    - "Cut the supply line of {against}[ near {place}]."
    - "Bring out a deserter who knows the plans of {against}."
    - "Take the pay chest of {against} on its way[ to {place}]."
  ignored: "The war goes on, and {employer} may lose it."
job.terms:
  title: "Carry terms to {against}"
  task:
    - "Get an offer of peace to {@job.foe}, past those on both sides who want the war."
  ignored: "The war goes on until one side breaks."
job.rival:
  title: "Shame {against}"
  task:
    - "Get hold of the private accounts of {against}, and see that they are read out."
    - "Spoil the great occasion that {against:does is} planning{@job.at}."
    - "Take back what {against} took from {employer}, and leave a receipt."
  ignored: "The grudge between {employer} and {against} keeps."
job.rescue:
  title: "Free {person}"
  task:
    - "Get {person} out of the hands of {against}, alive."
    - "Carry the ransom for {person}, and come back with both."
  ignored: "{person} stays a prisoner, and may talk."
job.ransom:
  title: "Hand back {person}"
  task: "Bring {person} to the meeting{@job.at}, unhurt, and no more will be said."
  ignored: "{person} stays a mouth to feed, and a reason to come looking."

# For a ruleset's leads.
job.stuck:
  title: "Clear the way for {employer}"
  task:
    - "Find what has brought the work of {employer} to a halt{@job.at}, and deal with it."
    - "Bring back the one person who knows how to get {employer} moving again."
  ignored: "{employer:does loses} time, and may give the work up."
job.plot:
  title: "Find the plotters"
  task:
    - "Someone is working against {employer}{@job.at}. Find out who, and break it up."
    - "Keep a frightened clerk alive long enough to say who is plotting against {employer}."
  ignored: "{against:does strikes} at {employer} unhindered."
job.sack:
  title: "Save {place}"
  task: "Turn back or hold up the force that {against:does is} sending to strip {place}."
  ignored: "{against:does sacks} {place}."
job.contest:
  title: "Win {place}"
  task:
    - "Run the agents of {against} out of {place}."
    - "Get a witness against {@job.foe} out of {place} alive."
    - "Find the missing dues of {place} before {against:does does}."
  ignored: "{place} may go to {against}."

# What has been held for the table.
job.held.goal:
  title: "The last chance to stop {against}"
  task: "{against:does is} days from finishing {work}. Get there first[, to {place}], and stop it."
  ignored: "{against:does makes} the last attempt unopposed."
job.held.push:
  title: "The last push for {employer}"
  task: "{employer:does is} days from finishing {work}. See it safely through."
  ignored: "{employer:does makes} the last attempt alone."
job.held.fall:
  title: "Save {employer}"
  task: "{employer:does is} about to fall[ to {against}]. Hold the line{@job.at} until help comes."
  ignored: "The blow falls again, with nobody in its way."
job.held.person:
  title: "Save {person}"
  task: "Reach {person}{@job.at} before [{against}][{!against}anyone else] does."
  ignored: "They come for {person} again."

# What has been foretold.
job.omen.revolt:
  title: "Calm {place}"
  task: "Find who is arming {place}, and what its people would settle for."
  ignored: "{place} rises against {employer}."
job.omen.breakaway:
  title: "Look into {place}"
  task: "Learn why {place} has stopped answering, and bring its officer to heel."
  ignored: "{employer:does loses} {place} to a turncoat."
job.omen.league:
  title: "Break up the league"
  task: "Find where the rivals of {employer} are meeting, and set them at one another."
  ignored: "The rivals of {employer} join forces."
job.omen.return:
  title: "Bring {employer} home"
  task: "Get the last of {employer} back[ into {place}] unseen."
  ignored: "{employer:does comes} out of hiding, weak and alone."
job.omen.freedom:
  title: "Cut the leash"
  task: "Get back the hostages that keep {employer} obedient."
  ignored: "{employer:does makes} the break with nothing in hand."
job.omen.truce:
  title: "Carry the truce"
  task: "See the envoys of {employer} safely to [{against}][{!against}the other side], and back with an answer."
  ignored: "The war drags on for the rest of the season."
job.omen.backer:
  title: "Keep {employer} afloat"
  task: "Recover something that {employer} can bargain with, and spare them the begging."
  ignored: "{employer:does takes} a backer, on the backer’s terms."
job.omen.merger:
  title: "Keep {employer} alive"
  task: "Give the people of {employer} one victory to stay for."
  ignored: "{employer:does is} swallowed by a friend."
job.omen.payment:
  title: "Guard the payment"
  task: "See what {employer:does owes} safely into the hands of the creditor."
  ignored: "The payment travels unguarded."
job.omen.quarrel:
  title: "Get an answer from [{against}][{!against}the debtor]"
  task: "Get past the doorkeepers{@job.at}, and come back with the money or a pledge."
  ignored: "The debt is never paid, and {employer:does has} a new enemy."
job.omen.disbanding:
  title: "Hold {employer} together"
  task: "Find who went off with the cashbox of {employer}, and bring it back."
  ignored: "{employer:does breaks} up."
