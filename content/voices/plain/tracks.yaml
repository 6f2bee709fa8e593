# The words of tracks. docs/words.md describes the form.

# `actor` rolled for `clock`, which may be against `target`. The clock's `stage` is early, middle or late, and a `leap`
# is more than a third of it at once.
tracks.roll:
  like: world.news
  # It is an `aside` in an item whose headline is about another clock.
  aim:
    - "{?aside}{who:does is} trying to {clock:to}."
    - "{?aside}{actor:does is} bent on a plan to {clock:to}."
    - "{?aside}{who:does means} to {clock:to}."
    - "{?aside}For {actor:its} part, {actor:does wants} to {clock:to}."
  detail: "[{dice}]"
tracks.progress:
  like: tracks.roll
  rumour: { like: heard.work }
  headline:
    - "{?stage=early}{actor:does is} working to {clock:to}"
    - "{?stage=early}{actor:possessive} bid to {clock:to} takes shape"
    - "{?stage=early}{who:does lays} the ground to {clock:to}"
    - "{?stage=middle}{actor:possessive} bid to {clock:to} is well under way"
    - "{?stage=middle}{who:possessive} plan to {clock:to} gathers pace"
    - "{!aimed}{?stage=late}{actor:does is} close to finishing “{clock}”"
    - "{?stage=late}{who:does stands} ready to {clock:to}"
    - "{?stage=late}{actor:does looks} set to {clock:to}"
    - "{?leap}{actor:does races} ahead with a plan to {clock:to}"
    - "{!stage=late}{actor:does pushes} on, meaning to {clock:to}"
  told:
    - "{!leap}{who} found the right person to ask."
    - "{!leap}{who} spent money and patience, and got value for both."
    - "{!leap}One of {actor:possessive} doubters came round."
    - "{!leap}{who} got a promise, and got it kept."
    - "{!leap}It was slow work for {who}, but none of it was wasted."
    - "{!leap}{who} settled a detail that had stalled everything."
    - "{!leap}{who} put more hands on the job."
    - "{!leap}{actor:possessive} {@word.agents} brought back something useful."
    - "{!leap}{who} went the long way round, and got through."
    - "{!leap}An old debt to {who} was paid in kind."
    - "{!leap}{who} gave up a small thing for a larger."
    - "{!leap}{actor:possessive} {@word.envoys} talked until somebody gave in."
    - "{?leap}Everything broke {who:possessive} way at once."
    - "{?leap}{who} took a gamble, and it came off."
    - "{?leap}{who} had braced for a fight over it, and met none."
    - "{?leap}Help reached {who} from an unlikely quarter."
    - "{?leap}{who} saw an opening, and did not wait."
    - "{?leap}Somebody else’s blunder saved {who} weeks."
    - "{?leap}{who} staked the season’s {@word.dues}, and won."
    - "{?leap}{actor:possessive} people outdid themselves."
    - "{who} got there before {target} had noticed."
    - "{whom} looked the other way, and {who} made use of it."
    - "{who} won over one of {target:possessive} own."
    - "{target} gave ground to {who}."
  recap: ["{actor} gained on {target}", "{!target}{actor} made headway"]
tracks.stalled:
  like: tracks.roll
  rumour: { like: heard.idle }
  headline:
    - "{actor:possessive} plan to {clock:to} stalls"
    - "{!aimed}{actor:does gets} nowhere with “{clock}”"
    - "{who:does waits} for a chance to {clock:to}"
  told:
    - "{who} waited on an answer that never came."
    - "{actor:possessive} people could not agree how to go on."
    - "Other troubles took up {who:possessive} time."
    - "{who} tried the obvious way, and found it shut."
    - "{whom} saw {who} coming."
  recap: ["{actor} got nowhere"]
tracks.setback:
  like: tracks.roll
  rumour: { like: heard.setback }
  headline:
    - "{actor:possessive} plan to {clock:to} slips back"
    - "{!aimed}{actor:does loses} ground on “{clock}”"
  told:
    - "{who} trusted the wrong person."
    - "{who} hurried, and some of the work must be done again."
    - "A backer of {actor:possessive} lost their nerve."
    - "Word of {who:possessive} plan got out too soon."
    - "{whom} undid some of {who:possessive} work."
  recap: ["{actor} slipped back"]
tracks.finished:
  like: tracks.roll
  rumour: { like: heard.done }
  headline:
    - "{actor:does manages} to {clock:to}"
    - "{actor:possessive} plan to {clock:to} succeeds"
    - "{actor:does gets} the better of {target}"
  aim: ""
  told:
    - "{who} saw the plan through to the end."
    - "The last piece of {who:possessive} plan to {clock:to} fell into place."
    - "It took one last effort from {who} to {clock:to}."
    - "{who} had set out to {clock:to}, and has done it."
    - "{who} meant to {clock:to}, and nobody stopped it."
    - "All the work that {who} put in to {clock:to} has paid."
    - "{target} could not stop {actor:possessive} plan to {clock:to}."
  now: "[{reward:sentence}] [{gain}] [{loss}]"
  recap: ["{actor} got the better of {target}", "{!target}{actor} saw a plan through"]
tracks.next:
  text:
    - "{?near}{who} could soon {clock:to}."
    - "{?near}Little time is left to stop {actor}."
    - "{!near}{who} will go on working to {clock:to}."
    - "{!near}There is still time to stop {actor}."
tracks.fortune:
  headline: ["{actor:possessive} fortune is put to the dice", "{!actor}A matter is put to the dice"]
  text: "[{what:sentence}] The dice gave {total}."
  detail: "{roll:exact} rolled {faces:list}."

# The dice, and what came of them
tracks.rolled: "{pool:exact}: rolled {faces:list}, for {total}. {result:exact} ({by:signed}): the clock is at {filled} of {segments}."
tracks.stat: "{owner:possessive} {stat:exact} [{?up}rose][{!up}fell] to {value:exact}."
tracks.gained: "{owner} came away with {resource:thing}."
tracks.lost: "It cost {owner} {resource:thing}."
tracks.changes: "{changes}"

# Deeds and decisions
tracks.deed.clock: “{clock}” goes [{?gain}on][{!gain}back] to {filled} of {segments}.
tracks.deed.roll: "[{?gain}An advantage][{!gain}A disadvantage] on its next roll."
tracks.loss:
  headline: What does it cost {target}?
  text: "{actor} finished “{clock}”, which takes or changes a resource of {target:possessive}."
  options: { pass: It costs them nothing }
  prompts: { change: "What has it become?" }
tracks.remove: They lose {resource:exact}
tracks.change: Change {resource:exact}
