# What players hear, by what could be seen. A text is somebody's own speech. Each list has wordings with fewer and fewer
# names, and a viewer gets the fullest in which they know every one. None may hold the GM's words, which could name a
# secret. `untrue` is the scene that a false rumour would describe.

world.rumour:
  headline: [Something stirs, Talk going round, A story doing the rounds]
  teller:
    - Heard in {place}
    - A traveller, just in from {place}
    - Somebody with family in {place}
    - A trader who works {place}
    - Heard on the road
    - A stranger, over a drink
    - Somebody who claims to know

heard.won:
  untrue: { like: heard.setback }
  headline:
    - "{actor:does gets} the better of {target}"
    - "{target:does gives} way to {actor}"
    - A blow to {target}
    - "{actor:does wins} a fight"
    - A fight, and a clear winner
    - Somebody has taken a beating
  text:
    - "{actor} went for {target} in {place}, and I know which side I’d rather have been on."
    - "I was in {place} when {actor} and {target} had it out. {target:does is} keeping very quiet."
    - "{actor} and {target} finally had it out. I had money on {target}, more fool me."
    - "{target:does says} it was nothing. {actor:does is} buying the drinks."
    - "Don’t mention {actor} to anyone from {target} this week."
    - "{target} took a beating, and won’t say who from."
    - "Somebody has hit {target}, and hit hard. I saw the faces."
    - "{actor} won something this week, and somebody else is paying for it."
    - "There was trouble in {place}, and one side walked away from it."
    - "There’s been a fight. The winners aren’t boasting, which worries me."
    - "The doctor was called out twice last night, and paid not to remember where."
    - "Some people who used to swagger are keeping to the back streets."
heard.lost:
  untrue: { like: heard.success }
  headline:
    - "{target:does sees} off {actor}"
    - "{actor:does fails} against {target}"
    - No way past {target}
    - "{actor:does is} turned back"
    - An attempt comes to nothing
    - A door stays shut
  text:
    - "{actor} tried something on {target} in {place}. I’ve seen better plans drawn in spilt beer."
    - "{target} caught {actor:possessive} people at it in {place}, and made sure we all heard."
    - "{actor} had a go at {target}, and came home with less than {actor:its} pride."
    - "{target} saw {actor} coming a mile off."
    - "Somebody had a go at {target}. They won’t try that way again."
    - "{target:does has} doubled the watch. Somebody nearly got in, I hear."
    - "{actor} picked a fight and lost it. That’s all I know."
    - "Somebody tried something in {place}, and it went wrong loudly."
    - "Somebody tried something, and it went wrong loudly."
    - "There were people running last night, and not the way they’d meant to go."
    - "Somebody has been caught where they shouldn’t be, and sent home to explain."
heard.deadlock:
  untrue: { like: heard.success }
  headline:
    - "{actor} and {target} at each other’s throats"
    - Trouble for {target}
    - "{actor:does picks} a quarrel"
    - Bad blood, and no winner
  text:
    - "{actor} and {target} both say they won. I was there, and nobody did."
    - "It was all shouting between {actor} and {target}. Next time it won’t be."
    - "Somebody is leaning on {target}, and {target:does is} leaning back."
    - "{actor:does is} spoiling for a fight, and nearly got one."
    - "Two crowds faced each other all afternoon, and then everybody went home."
heard.success:
  untrue: { like: heard.setback }
  headline:
    [
      "Things go well for {actor}",
      "{actor:does is} on the up",
      "Good days for {actor}",
      Somebody is doing well,
      New money about,
      Somebody’s luck is in,
    ]
  text:
    - "{actor} paid me on the day, and didn’t count it twice. Something has gone right."
    - "I’ve never seen {actor:possessive} people so pleased with themselves."
    - "{actor:does is} taking on hands. You don’t do that when you’re losing."
    - "People who wouldn’t nod to {actor} last year are stopping to talk."
    - "Whatever {actor:does is} up to, it’s working."
    - "Somebody round here has had a stroke of luck, and is spending it."
    - "There’s money about that wasn’t about last month."
    - "People who were asking for credit last month are paying in advance."
    - "There’s a crowd at one door that used to be at another."
    - "Somebody has put the wages up, and the rest will have to follow."
heard.work:
  untrue: { like: heard.setback }
  headline:
    [
      "{actor:does is} busy",
      "Late nights for {actor}",
      "{actor:does presses} on",
      Work going on out of sight,
      Lights after dark,
      "Busy hands, shut mouths",
      Something is being got ready,
    ]
  text:
    - "{actor:does has} {tool:thing} busy at something, and it isn’t the usual."
    - "Ask {actor} what {tool:thing} did last week, and watch the subject change."
    - "{actor:does has} had the lights on every night this week."
    - "Things keep going in at {actor:possessive} door, and nothing comes out."
    - "My cousin works for {actor}, and comes home too tired to tell me what at."
    - "{actor:does is} further along than anyone thinks. Don’t ask me with what."
    - "Somebody is working nights. You can hear it when the wind drops."
    - "Somebody has been buying up supplies, and paying extra for no questions."
    - "I’ve made the same delivery three times this month, and never been let past the door."
    - "My lodger has new work. It pays well, and he comes home saying nothing."
    - "The same few people keep meeting, and never in the same place."
    - "You can’t hire a spare pair of hands anywhere. Somebody has them all."
heard.setback:
  untrue: { like: heard.success }
  headline:
    [
      "A setback for {actor}",
      "Long faces around {actor}",
      "{actor:does stumbles}",
      Somebody has come unstuck,
      Long faces about,
      A plan gone wrong,
      Somebody has overreached,
    ]
  text:
    - "{actor} asked too much of {tool:thing}. Anyone could have told them."
    - "Have you seen the state of {tool:thing}? {actor} would rather you hadn’t."
    - "{actor:does has} asked me to wait for my money. That’s new."
    - "Something went wrong for {actor}. You could hear the blame from the street."
    - "{actor:does says} all is well, and keeps on saying it."
    - "I wouldn’t lend to {actor} just now."
    - "Two of {actor:possessive} people were in here asking about other work."
    - "Somebody’s big plan has fallen on its face. There’s a lot going cheap."
    - "Somebody is selling up in a hurry, through a friend."
    - "Three people were let go in one morning, and none will say from where."
    - "I had a big order cancelled overnight, and no reason given."
    - "There was shouting upstairs for an hour, and then somebody left without a coat."
heard.idle:
  untrue: { like: heard.success }
  headline: ["No luck for {actor}", "{actor:does marks} time", Much fuss about nothing, A false start, Nothing doing]
  text:
    - "{actor} had everyone up before dawn, and then sent them all home."
    - "A great deal of coming and going at {actor:possessive} place, and nothing to show for it."
    - "We were all told to expect something. We’re still expecting."
    - "I was paid to stand ready all night, and then paid to go home."
    - "Whatever was meant to happen last week, it didn’t."
heard.hiring:
  untrue: { like: heard.setback }
  headline: ["Work to be had from {actor}", Work to be had, Hands wanted]
  text:
    - "{actor:does is} looking for capable strangers. Strangers, mind."
    - "If you need work, try {actor}. Don’t ask what it’s for."
    - "Somebody is hiring, and would rather not give a name."
    - "There’s work going for anyone who isn’t known round here."
    - "A stranger offered me a month’s pay for a week, and wouldn’t say for what."
heard.took:
  untrue: { like: heard.setback }
  headline:
    - "{actor:does has} {place}"
    - "{place} goes to {actor}"
    - "{place} changes hands"
    - "{actor:does gains} ground"
    - Ground changes hands
    - New masters
  text:
    - "It’s {actor} you pay in {place} now, not {target}. The price is the same."
    - "They’re painting out {target:possessive} name all over {place}. It’s {actor} now."
    - "{actor:does is} running {place} now. They gave me a receipt."
    - "I went into {place} as usual, and {actor:possessive} people asked my business."
    - "There are new faces collecting in {place}, and they don’t say who for."
    - "{actor:does has} more ground than last month, and wants more again."
    - "Somebody new is collecting out that way. Take small money."
    - "The signs have been changed out that way, and the paint is still wet."
heard.marching:
  untrue: { like: heard.idle }
  headline:
    ["{actor:does moves} into {place}", "New faces in {place}", "{actor:does is} on the move", Movement on the roads]
  text:
    - "{actor:possessive} people have come into {place}, and they’ve brought their bedding."
    - "I was held up an hour outside {place} while {actor} went by."
    - "{place} is full of strangers, and they all know each other."
    - "{actor:does is} sending people somewhere, and a lot of them."
    - "A lot of people went by in the night, and none of them was talking."
heard.arming:
  untrue: { like: heard.idle }
  headline: ["{actor:does arms} in {place}", "Recruiting in {place}", "{actor:does is} arming", Somebody is arming]
  text:
    - "{actor} will take anyone in {place} who can stand up straight."
    - "You can’t cross {place} without one of {actor:possessive} {@word.fighters} looking you over."
    - "There are more {@word.fighters} in {place} than there’s any need for. So far."
    - "{actor:does is} paying well for people who can fight."
    - "Good money is going for anyone who can fight."
heard.siege:
  untrue: { like: heard.setback }
  headline: ["{actor:does surrounds} {place}", "{place} is cut off", The roads are shut]
  text:
    - "{actor:does has} every way out of {place} shut, with {target:possessive} people inside."
    - "Don’t go to {place}. {actor} won’t let you in, and wouldn’t let you out."
    - "Nothing is getting into {place}. I turned back with a full load."
    - "I was turned back on the road, by people who didn’t explain."
heard.looting:
  untrue: { like: heard.idle }
  headline: ["{actor:does strips} {place}", "{place} is stripped", Looters abroad]
  text:
    - "{actor:possessive} lot went through {place} and took everything but the doorsteps."
    - "My sister in {place} has nothing left to lock up."
    - "{actor:possessive} people came home heavier than they went out."
    - "There are people on the road with all they own, and it isn’t much."
heard.spies:
  untrue: { like: heard.idle }
  headline: ["Quiet trouble in {place}", Questions being asked, Ears everywhere]
  text:
    - "Some of {target:possessive} people in {place} have stopped turning up. {actor} would know why."
    - "{target} can’t keep a secret in {place} these days. Somebody is reading over their shoulder."
    - "Watch what you say in {place}. People are being paid to listen."
    - "Watch what you say. People are being paid to listen."
    - "My letters have been coming late, and stuck down twice."
heard.leaving:
  untrue: { like: heard.setback }
  headline: ["People are leaving {target}", People on the move]
  text:
    - "{target:possessive} people are packing up, and they say {actor:does is} behind it."
    - "Half my neighbours have left {target}. Look to {actor}, if you want to know why."
    - "{target:possessive} people are packing up, and some say they were pushed."
    - "There are empty houses where {target} used to have friends."
    - "Whole households are packing up, and won’t say why."
heard.following:
  untrue: { like: heard.setback }
  headline: ["A following for {target}", People are taking sides]
  text:
    - "Everyone I know in {place} has gone over to {target}. I’m thinking about it."
    - "My neighbours have gone over to {target}, and keep asking me round."
    - "Somebody is going from door to door in {place}, and being asked in."
    - "Somebody is going from door to door, and being asked in."
heard.built:
  untrue: { like: heard.setback }
  headline: ["New works for {actor}", Something new has gone up, The scaffolding comes down]
  text:
    - "{actor:does has} finished it at last. Go and look; it’s what they want."
    - "I did three weeks’ work for {actor}, and I’ll say this: it won’t fall down."
    - "The builders have been paid off, and they’re drinking it. Must have been a big job."
    - "The hammering has stopped at last, and there’s a guard on the gate."
heard.short:
  untrue: { like: heard.success }
  headline: ["{actor:does is} short of money", Somebody is short of money, A purse runs dry]
  text:
    - "{actor:does has} been asking round for money, and not small money."
    - "The work has stopped at {actor:possessive} place. Nobody’s been paid."
    - "Somebody important is trying to borrow, very quietly."
    - "Some very good silver turned up for sale, with the crest filed off."
    - "Wages are late somewhere. I can tell by who’s stopped coming in."
heard.moved:
  untrue: { like: heard.idle }
  headline:
    ["{actor:does settles} in {place}", "Newcomers in {place}", "{actor:does has} moved", Somebody has moved house]
  text:
    - "If you want {actor}, it’s {place} now. They’re still looking for the kettle."
    - "Somebody has moved into {place} with a great many boxes."
    - "{actor:does has} packed up and gone somewhere else."
    - "A whole establishment went by on the road, furniture and all."
heard.quarrel:
  untrue: { like: heard.success }
  headline:
    ["{actor} and {target} fall out", "{target:does has} an enemy", "{actor:does is} angry", Hard words, A falling-out]
  text:
    - "{actor} and {target} aren’t speaking. I carry the messages, so I’d know."
    - "Invite {actor} or invite {target}, but not both."
    - "{target:does has} made an enemy, and may not know it yet."
    - "{actor:does is} furious with somebody. Keep your head down."
    - "Two lots who used to nod in the street have stopped."
    - "A present went back unopened. I know, because I carried it both ways."
heard.friends:
  untrue: { like: heard.setback }
  headline:
    [
      "{actor} and {target} draw closer",
      "{actor:does has} a new friend",
      An understanding is reached,
      New friends in high places,
    ]
  text:
    - "I saw {actor:possessive} people at {target:possessive} table, and everyone was laughing."
    - "{actor:does has} found a friend with deep pockets."
    - "Hands have been shaken somewhere. You can feel it in the prices."
    - "Two lots who never spoke have started using the same back room."
    - "Somebody’s debts were all paid in a night, and not by them."
heard.war:
  headline: ["War between {actor} and {target}", "{target:does is} at war", "{actor:does goes} to war", Talk of war]
  text:
    - "It’s war between {actor} and {target}. Buy what you need today."
    - "{target:does is} getting ready for a war, and I don’t think by choice."
    - "{actor:does is} going to war. They haven’t said with whom."
    - "There’s a war starting. Buy what you need today."
heard.peace:
  untrue: { like: heard.arming }
  headline:
    [
      "{actor} and {target} stop fighting",
      "{actor:does stops} fighting",
      "{target:does stops} fighting",
      The fighting stops,
    ]
  text:
    - "{actor} and {target} have called it off. I slept right through for once."
    - "{actor:does has} sent {actor:its} {@word.fighters} home."
    - "{target:does has} sent {target:its} {@word.fighters} home."
    - "It’s gone quiet. They say terms were agreed."
heard.victory:
  untrue: { like: heard.setback }
  headline:
    ["{actor:does wins} the war with {target}", "{target:does loses} a war", "{actor:does wins} a war", A war is over]
  text:
    - "It’s over. {target} asked for terms, and {actor} took a long time writing them."
    - "{target:does has} lost the war. They’re calling it a settlement."
    - "{actor:possessive} war is over, and you can tell from the singing who won."
    - "The war is over. Somebody won, and it wasn’t us."
heard.surrender:
  untrue: { like: heard.success }
  headline:
    ["{actor:does loses} the war with {target}", "{actor:does loses} a war", "{target:does wins} a war", A war is over]
  text:
    - "It’s over. {actor} asked for terms, and {target} took a long time writing them."
    - "{actor:does has} lost the war. They’re calling it a settlement."
    - "{target:possessive} war is over, and you can tell from the singing who won."
    - "The war is over. Somebody won, and it wasn’t us."
heard.fall:
  untrue: { like: heard.setback }
  headline: ["The fall of {target}", "{place} has fallen", A power has fallen]
  text:
    - "{target:does is} finished in {place}. I watched {actor} walk in at the front door."
    - "{target:does is} finished in {place}. The door was standing open."
    - "{target:does is} finished. If they owe you, forget it."
    - "Whoever ran {place} doesn’t any more."
    - "One of the big names has gone under. You’ll hear which soon enough."
heard.broken:
  untrue: { like: heard.success }
  headline: ["{actor:does is} finished", A power has fallen]
  text:
    - "I went round to {actor:possessive} place, and there was nobody to let me in."
    - "One of the big names has gone under. You’ll hear which soon enough."
heard.done:
  untrue: { like: heard.setback }
  headline:
    [
      "{actor:does gets} {actor:its} way",
      "{actor:does has} done it",
      Somebody has something to celebrate,
      A long job is finished,
      Toasts behind closed doors,
      Somebody’s patience has paid,
    ]
  text:
    - "{actor:does has} done it, whatever it was. The party went on till morning."
    - "All that time we laughed at {actor}, and now look."
    - "Forty bottles went in at one back door last night. Somebody has got what they wanted."
    - "A friend of mine was paid off, with a bonus. The job’s done, she says, and no more."
    - "There was singing behind shutters until dawn, and it wasn’t a wedding."
    - "All that coming and going has stopped. They’ve got whatever it was."
    - "Somebody settled every bill in one morning, and smiled doing it."
heard.newcomer:
  headline: ["A new name: {actor}", A new power]
  text:
    - "Have you heard of {actor}? You will."
    - "There’s a new outfit about, and the old ones don’t like it."
heard.unrest:
  untrue: { like: heard.success }
  headline: ["{place} turns on {actor}", "Anger in {place}", "Trouble at home for {actor}", Anger in the air]
  text:
    - "I wouldn’t wear {actor:possessive} colours in {place} just now."
    - "They’ve had enough in {place}, and they’ve started saying so."
    - "{actor:possessive} own people have begun to mutter."
    - "People have had enough, and they’ve started saying so."
heard.collecting:
  headline: [The collectors make their rounds]
  text: ["{actor:possessive} collectors have been round. Early, I thought.", "The collectors have been round again."]
