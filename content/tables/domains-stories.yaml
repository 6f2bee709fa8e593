# The wording of domains stories: each list is taken in turn. Original to Meanwhile, under its MIT licence.
# A faction's name may be singular or plural, so no verb has to agree with one.
activity.crit:
  headlines:
    ["A triumph for {who}", "{who}: beyond all hopes", "A great day for {who}", "{leader} is the toast of {who}"]
  texts:
    - "{leader} ordered it, and it went twice as well as anyone hoped."
    - "It went so well for {who} that people now claim to have suggested it."
    - "Even those who doubted {leader} call it a masterstroke."
    - "For {who} everything fell into place, and then a little more."
activity.pass:
  headlines:
    [
      "A plan comes off for {who}",
      "{leader} sees it through",
      "Good work by {who}",
      "{who}: done as ordered",
      "No surprises for {who}",
    ]
  texts:
    - "It went just as {leader} intended."
    - "{who} saw it through to the end."
    - "{leader} has what was wanted, and is already thinking of the next thing."
    - "There was grumbling within {who}, but the thing is done."
    - "It took {who} some patience, but it worked."
activity.seven:
  headlines:
    ["Half a success for {who}", "{leader} settles for less", "A thin result for {who}", "{who}: better than nothing"]
  texts:
    - "{leader} got about half of what was wanted."
    - "{who} called it finished, though half is still to do."
    - "In the end {who} had something to show, but not much."
    - "It will serve, and {leader} would rather not discuss it."
activity.failure:
  headlines:
    [
      "A snag for {who}",
      "{leader} is thwarted",
      "Work stops for {who}",
      "{who} at a standstill",
      "A setback for {leader}",
    ]
  texts:
    - "{who} could get no further."
    - "{leader} had not reckoned on this."
    - "The work of {who} stopped short."
    - "It was all but done when bad news reached {leader}."
    - "{who} must wait, and {leader} wants a name."
activity.fumble:
  headlines: ["Calamity for {who}", "{leader} in disgrace", "A black day for {who}"]
  texts:
    - "It went as badly for {who} as it could."
    - "{leader} would give a great deal never to have begun."
    - "Nothing that {who} feared was as bad as what happened."
courting.won:
  headlines:
    [
      "{who} and {other} draw closer",
      "{leader} has the ear of {other}",
      "Warm words from {other}",
      "An understanding with {other}",
    ]
sabotage.done:
  headlines:
    [
      "{other} undermined",
      "A blow to {other}",
      "People desert {other}",
      "{leader} strikes at {other}",
      "Empty places among {other}",
      "A bad month for {other}",
    ]
  texts:
    - "It was the work of {who}, and {lost} left {other} for good."
    - "{who} spent a month on it, and it cost {other} {lost}."
    - "{other} lost {lost} before anyone thought to suspect {who}."
    - "{leader} denies everything, but {other} can count: {lost} gone."
    - "The agents of {who} did their work, and {other} woke {lost} the poorer."
    - "By the time that {other} saw the hand of {who} in it, {lost} had gone."
sabotage.empty:
  headlines: ["{other} too small to hurt", "A wasted blow at {other}"]
  texts:
    - "{who} did all that was planned, but {other} had too few people left to lose any."
    - "The plot of {who} worked, and the last few stood by {other} all the same."
sabotage.failure:
  headlines:
    [
      "A plot against {other} is foiled",
      "{other} unshaken",
      "{leader} misses the mark",
      "A narrow escape for {other}",
      "A scheme of {who} comes to nothing",
    ]
  texts:
    - "{who} meant harm to {other}, but somebody got in the way."
    - "Someone warned {other}, and a month’s work by {who} was wasted."
    - "The agents whom {leader} sent against {other} came home with nothing."
    - "{other} lost nobody, for all the trouble that {who} took."
    - "{who} found every door to {other} already watched."
sabotage.fumble:
  headlines: ["A plot against {other} backfires", "{leader} is found out", "{who} caught in the act"]
  texts:
    - "{who} dug a pit for {other}, and fell into it."
    - "What {leader} meant for {other} became known, and sickened even friends."
    - "It was aimed at {other}, but only {who} bled."
grow.won:
  headlines:
    [
      "New faces for {who}",
      "{where} warms to {who}",
      "A following for {who} in {where}",
      "{who} on the rise",
      "Doors open to {who}",
      "More hands for {who}",
    ]
  texts:
    - "{gain} came over to {who}, making {total}."
    - "{who} won {gain} in {where}, and can now count on {total}."
    - "Street by street, {gain} went over to {who}, for {total} in all."
    - "The rolls of {who} are longer by {gain}, and stand at {total}."
    - "In {where}, {gain} threw in their lot with {who}. That makes {total}."
grow.lost:
  headlines: ["{where} is deaf to {who}", "No takers for {who}", "Shut doors in {where}", "{where} unmoved by {leader}"]
  texts:
    - "Nobody in {where} came over to {who}."
    - "{where} took what {leader} offered, and stayed as it was."
    - "After {days} of trying, {who} had not one new household."
    - "People heard {leader} out politely, and went home."
grow.fumble:
  headlines: ["{where} turns against {leader}", "An appeal backfires in {where}"]
  texts:
    - "{leader} gave such offence in {where} that old friends walked out."
    - "{where} smelled a trick, and not even the faithful would all stay with {leader}."
make.done:
  headlines:
    [
      "{what} for {who}",
      "{leader} opens {thing}",
      "{who} can boast {what}",
      "The scaffolding comes off {thing}",
      "{what}, built by {who}",
    ]
  texts:
    - "{who} put {value} of work into {thing}, and it stands."
    - "{leader} walked round {thing} twice, and found nothing to complain of. It is worth {value}."
    - "Crowds came to see {thing}, which adds {value} to the holdings of {who}."
    - "The builders of {who} have gone home, leaving {what} worth {value}."
    - "It took {value} of labour, but {who} can now make use of {thing}."
make.overrun:
  headlines:
    ["{thing} runs over", "Money runs out for {thing}", "{leader} is short for {thing}", "Tools down on {thing}"]
  texts:
    - "{who} must find a lender for {thing} within the week, or work off the rest."
    - "The estimate for {thing} was wrong, and {leader} has a week to borrow the difference."
    - "Unless someone lends to {who} this week, {thing} will take longer."
    - "{leader} is going from door to door, with {thing} standing unfinished."
make.fumble:
  headlines: ["{thing} comes to ruin", "{thing} falls in", "Rubble in place of {what}"]
  texts:
    - "{who} sank {value} of work into {thing}, and it is all lost."
    - "{leader} was warned about the footings of {thing}. That is {value} of work gone."
    - "It was to be {what} worth {value}, and {who} will be months carting it away."
make.loan:
  headlines:
    [
      "{what} for {who}, on credit",
      "A loan finishes {thing}",
      "{other} to the rescue of {who}",
      "{leader} borrows to finish {thing}",
    ]
  texts:
    - "{other} lent {who} the last {needed}, and will want it back."
    - "{thing} is finished, with {needed} that belongs to {other}."
    - "{leader} signed for {needed} from {other}, and the builders of {thing} came back."
    - "It took {needed} from {other} to complete {thing}, and {who} will not be let forget it."
blame:
  headlines:
    [
      "{other} in the way of {who}",
      "Hard words between {who} and {other}",
      "A quarrel for {who} and {other}",
      "The trail leads to {other}",
      "{leader} blames {other}",
    ]
  texts:
    - "It was {other} who spoiled things for {who}."
    - "{leader} has learned that {other} had a hand in the failure."
    - "Behind the troubles of {who} stood {other}."
    - "{other} saw what {who} wanted, and made sure that it failed."
    - "{who} would have managed, but for {other}."
plan:
  texts:
    [
      "The plan: {what}",
      "The instructions ran: {what}",
      "The orders were plain: {what}",
      "This was the idea: {what}",
      "The word from {leader} had been: {what}",
    ]
