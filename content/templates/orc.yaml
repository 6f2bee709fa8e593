name: Orc
about: A war host bound by spoken oaths. What an orc boasts at night must be done by the next moon, and the whole hold keeps count.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Chaotic Evil, Chaotic Neutral, Lawful Neutral]
names:
  [
    The Unkneeling,
    Split Anvil Host,
    The Nine Widows,
    Harrow's Get,
    The Red Ford Oath,
    Those Who Stayed,
    Blackthaw Host,
    The Last Word,
  ]
lairNames: [Come and Take It, Oathhold, Twice Burned, Grudge, The Clenched Hill, No Step Back, Tusk Gap, Winter's Share]

creatures:
  - { name: orc, cr: 1/2, source: SRD 5.1 }
  - { name: tracker, cr: 1/2, source: Meanwhile's own (as SRD scout) }
  - { name: oathbound, plural: oathbound, cr: 2, source: Meanwhile's own (as SRD berserker) }
  - { name: bonesinger, cr: 2, source: Meanwhile's own (as SRD priest) }
  - { name: captain, cr: 3, source: Meanwhile's own (as SRD veteran) }
  - { name: warlord, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: war boar, cr: 2, source: Meanwhile's own (as SRD giant boar) }
  - { name: ettin, cr: 4, source: SRD 5.1 }
  - { name: ogre, cr: 2, source: SRD 5.1 }
  - { name: storm caller, cr: 2, source: Meanwhile's own (as SRD druid) }
  - { name: griffon, cr: 2, source: SRD 5.1 }
  - { name: air elemental, cr: 5, source: SRD 5.1 }
  - { name: rhinoceros, plural: rhinoceroses, cr: 2, source: SRD 5.1 }
  - { name: hill giant, cr: 5, source: SRD 5.1 }
  - { name: ancestor, cr: 3, source: Meanwhile's own (as SRD wight) }

formations:
  - { prefix: WB, name: Warband, members: [1 tracker, 4 orcs] }
  - { prefix: OB, name: Oathbound, members: [2 oathbound] }
  - { prefix: BS, name: Bonesinger's guard, members: [1 bonesinger, 3 orcs] }
  - { prefix: BR, name: Boar lancers, members: [2 orcs, 2 war boars] }
  - { prefix: SB, name: Shield brothers, members: [1 captain, 2 oathbound] }
  - { prefix: RM, name: Ram crew, members: [1 ogre, 3 orcs] }
  - { prefix: GT, name: Gate breakers, members: [1 rhinoceros, 2 orcs] }
  - { prefix: LS, name: Living catapult, members: [1 hill giant, 2 orcs] }
  - { prefix: SC, name: Storm callers, members: [1 storm caller, 2 trackers] }
  - { prefix: GR, name: Griffon rider, members: [1 tracker, 1 griffon] }
  - { prefix: CH, name: The chief, members: [1 captain, 1 tracker] }
  - { prefix: WL, name: The warlord, members: [1 warlord, 2 orcs] }
  - { prefix: HW, name: The high warlord, members: [1 warlord, 1 bonesinger], includes: [OB] }
core: WB

ratings:
  - rating: 3
    gains: A chief and a hold
    core: 1d2+2
    leader: CH
    gear: [+1 greataxe]
    features: 3
    hoards: [1 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 4
    gains: Oaths and bonesingers
    core: 1d4+2
    support: [1 OB, 1 BS]
    leader: CH
    gear: [+1 greataxe]
    features: 4
    hoards: [2 CR 0-4]
    items: [2 uncommon]
  - rating: 5
    gains: A warlord
    core: 1d4+3
    support: [2 OB, 1 BS, 1 BR]
    leader: WL
    gear: [+1 spear]
    features: 5
    hoards: [1 CR 5-10, 1 CR 0-4]
    items: [2 common, 2 uncommon]
  - rating: 6
    gains: Sworn captains
    core: 1d4+4
    support: [2 BS, 2 BR, 1 SB]
    leader: WL
    gear: [+1 spear, Javelin of Lightning]
    features: 6
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 7
    gains: A host of many banners
    core: 1d6+4
    support: [2 BS, 2 BR, 3 SB]
    leader: HW
    gear: [+2 spear, Horn of Blasting]
    features: 8
    hoards: [3 CR 5-10]
    items: [3 uncommon, 1 rare]

map: { style: caves, die: 6, waves: [3, 4] }

areas:
  - name: Shield Gate
    role: entrance
    sign: wind, and shields knocking together
    text: Faced with the shields of the beaten. Strike one and give your name, and a single orc must come out to meet you.
    or:
      - It has no bar, and never has had. Over it is cut the name of everyone who came in uninvited, and how many steps they got.
      - Guests hang their shields here and are safe until they take them down. One has hung for nine years; its owner is still at dinner.
      - A shield wall, with nobody behind it, planted by a company that died standing. The orcs go round, and expect you to (or fight at once).
      - The door is one slab, and lifting it is the only password (Athletics DC 15). Two may try together, and be called half an orc each.
  - name: Drum Post
    role: guard
    size: small
    sign: a slow drumbeat
    text: One beat for a stranger, two for a foe, three for a foe worth waking the chief. The drummer can be argued up or down.
    or:
      - The drum never stops; it is silence that is the alarm. Whoever kills the drummer has one round to take up the beat (Performance DC 12).
      - Headed with the hide of a sentry who slept. It still mutters “Who goes there?” when anyone passes within ten feet.
      - A boy of twelve has the watch, his first. He has sworn to let nobody by, and will die of it unless somebody finds him a way out.
      - Dried peas lie on the drumskin, and dance at a footfall. Anyone in heavy armour is noticed from the next room.
  - name: Boasting Hall
    size: large
    decor: fire
    sign: roaring, and roast meat
    text: Every vow made here is cut into the roof beam. Make one aloud, and no orc may hinder you until you fail at it.
    or:
      - The horn goes round, and whoever holds it must top the last boast. It now stands at a bear, barehanded, and is coming your way.
      - Seats are by deeds, the best by the fire. Take any that you can justify (Intimidation or Persuasion DC 14), and its owner moves down.
      - An old woman sits by the hearth with a knotted cord, and remembers every boast. She knows whose is overdue, and what they would do for help.
      - Last night's vows are being read back to those who made them. It is very quiet, and all here have disadvantage on Perception.
  - name: Spear Beds
    size: large
    decor: beds
    starred: true
    sign: snores, and oiled iron
    text: They sleep in rings, feet to the middle, arms in hand. Waking and standing costs them no turn.
    or:
      - Each sleeps under a spear hung by a thread, to learn lightness. A shout makes them all sit up, and a swung blade cuts 1d6 threads.
      - The beds of the dead are kept made for a year. More than half are, and the living are fewer than they let on.
      - To kill a sleeper is the worst of shames, so no guard is set. Wake one politely and he will fight you alone, in whispers.
      - Each has a rival in the next bed, by law, to keep them keen. A word in the right ear (Deception DC 13) starts a brawl of the whole row.
  - name: Snowmelt
    decor: pool
    near: Spear Beds
    sign: running water, and cold air
    text: Wounds are washed here, and cowards held under. A minute in it ends a rage or a charm, and deals 1d6 cold damage.
    or:
      - Quarrels are settled by sitting in it. Two captains have been there since dawn, blue, and neither will get out even for an invasion.
      - A skin of ice bears anyone under 150 pounds. Beneath it lie the axes of those who have made peace, one of them silvered.
      - Blood is washed off here before a warrior may touch a child. Weapons are left on the bank, ten feet from their owners.
      - It comes down as a fall, too loud to shout over. The chief brings people here to say things that are not oaths.
  - name: Chief's Stone
    role: leader
    size: large
    decor: throne
    sign: one voice, and others waiting for it
    text: A bare rock, so that nobody rules in comfort. The seat is open to any challenger, without armour, until one yields.
    or:
      - The chief rules only while holding it off the ground. Councils are short. It weighs 200 pounds, and can be thrown 10 feet (3d6).
      - Split down the middle by the last succession. The loser still sits on the smaller half, and must be asked for an opinion.
      - Every chief has left a handprint on it, in blood. The newest is over a smaller one that somebody has tried to scrub away.
      - It stands in a ring of ash. Inside the ring no one may lie, on pain of the whole host; the chief steps out of it rather often.
  - name: Widows' Door
    from: 4
    role: hidden-entrance
    size: small
    sign: a thin draught, and juniper
    text: The dead leave this way, behind a cairn. No living orc will use it, or look at it.
    or:
      - The widows go out by it each month, to trade with the enemy's widows. They will pass anyone who has buried someone.
      - Hung with the cut braids of the bereaved, thick as a curtain. Cut your own and add it, and no orc strikes you first for a day.
      - Only knee high, so that death must crawl to get in. A bowl of milk is set out for it, and a fox has grown fat.
      - "Sealed with clay after each funeral. The clay is wet, though nobody has died: someone is meeting somebody outside."
  - name: Cairn of Names
    from: 4
    role: shrine
    decor: bones
    sign: a low chant
    text: One skull for each kept oath. The bonesingers put questions to them; at dusk, one answers truly.
    or:
      - Each stone is a warrior, and is turned face down if they run. One has been turned and turned back so often that it is round.
      - The names are sung without a break, in shifts, and take four days. Interrupt, and they must start again; they will agree to a lot to avoid that.
      - Worthy enemies get a stone too. One is freshly cut, with the name of a member of the party, and no date.
      - Take a bone from the heap, and you take on its unfinished vow. You have advantage on one attack a day until it is kept, and no sleep after a month.
  - name: Edge Forge
    from: 5
    decor: fire
    sign: hammering
    text: Ploughs go in and axes come out. The smith, a human, was freed years ago and stays for the respect.
    or:
      - Every blade is quenched with its owner's promise, and snaps if that is broken. The chief's has been in for mending twice, at night.
      - The smith is blind, and knows steel by its ring. Let her hear a weapon and she tells who made it, whom it has killed, and what it is worth.
      - Racks of axes, five times as many as there are orcs. They carry a human armourer's mark, and came as a gift.
      - Broken weapons of the brave are being welded into one enormous sword. Nobody can lift it, but it could be made to fall (4d6, a 10-foot line).
  - name: Boar Run
    from: 5
    decor: cages
    near: Drum Post
    sign: grunting, and a sour stink
    text: "Churned to the knee: difficult terrain for all on two legs. The gate pin comes out with Strength DC 12."
    or:
      - The old sow has outlived five riders, and holds the rank of captain. She can be bribed with apples, and the rest follow her.
      - A straight sixty feet, with a straw man at the end in the local lord's colours. There is one niche to duck into, and it has a piglet in it.
      - The young ride here for their names, greased. Stay on for three rounds (Animal Handling DC 14) and you get one too, and a vote.
      - Armour for the boars hangs on pulleys over the stalls. It takes a minute to lower; until then they are AC 12 and very itchy.
  - name: Spoil Heap
    from: 6
    role: vault
    decor: stores
    sign: a smell of old smoke and brass
    text: Plunder lies unshared until the war is won. It has no lock. Anyone seen to touch it is hunted by all.
    or:
      - Each piece is tagged with who died for it. Read the name aloud as you take it, and that family may not pursue you, only challenge.
      - The gold is at the bottom, as ballast. On top, where the prizes go, are forty sacks of seed barley.
      - "Piled in two: what was won, and what was paid to make them go away. They are ashamed of the second, and do not count it."
      - A one-legged veteran is buried in it to the neck, as the lock. He has been there for three years, and is desperate for news.
  - name: Hostage Hearth
    from: 7
    decor: tables
    sign: a lute, badly played
    text: Children of five beaten lords learn the axe here. Two of them will fight to stay.
    or:
      - A duke's heir has been here so long that her ransom is a dowry. She has drawn up the host's next campaign, against her father.
      - Hostages eat first, and are killed only on a date agreed. One date is tomorrow, and the orcs are miserable about it.
      - An envoy came to discuss terms, and swore not to leave without them. It has been two years, and he has a list of every weakness here.
      - Five places are laid and four are filled. The fifth died of a fever, and an orc lad in a wig is being taught to wave from the wall.
  - name: Scar Gallery
    optional: true
    decor: pillars
    sign: paint, and someone lecturing
    text: Each defeat is painted in full, with what went wrong. Ten minutes' study gives advantage on initiative against this host.
    or:
      - Veterans sit in niches with their shirts off, and are read to the young. Show a better scar, and the class is yours.
      - Casts in clay of every great wound, with the weapon that made it. One of the weapons is plainly the chief's, and the wound is in the back.
      - Each pillar bears one stroke from each warrior. The deepest cut is nearly through; 15 damage drops the roof on a 15-foot square (4d6).
      - The last wall is blank, and primed. The painter asks the party to hold still for a moment, in case they win.

features:
  - letter: A
    type: alarm
    name: The blind sentry
    detect: "Perception DC 13: slow breath in a niche"
    effect: An old raider knows every footstep in the host (passive Perception 17). Her horn brings one formation in 3 rounds.
  - letter: B
    type: trap
    name: Rolling trunk
    detect: "Perception DC 14: bark scraped along both walls"
    save: Dexterity DC 14
    effect: "A pine studded with axe heads sweeps 30 feet: 3d10 slashing damage, or half on a save. Resetting takes six orcs an hour."
  - letter: C
    type: defence
    name: Stake line
    effect: Three ranks of fired oak. Cross at half speed, or take 2d6 piercing damage. The orcs know the one gap, and hold it two abreast.
  - letter: D
    type: defence
    name: Blood banner
    effect: Orcs within 30 feet cannot be frightened, and add 1d4 to damage. Tear it down (Athletics DC 15) and all of them chase the bearer.
  - letter: E
    type: secret
    name: Sally cut
    find: "Survival DC 15: tracks walk into the wall"
    tunnel: true
    effect: A boulder on a pivot hides a stair. Once battle is joined, four orcs of the nearest warband come through it in the third round.
  - letter: F
    type: guardian
    name: The two judges
    from: 5
    creature: ettin
    attack: "+7, reach 5 feet"
    effect: One head accuses, the other defends. Win the case (Persuasion DC 15) and pass. A tie is settled with the morningstar.
  - letter: G
    type: guardian
    name: Old chief
    from: 4
    creature: ancestor
    hidden: true
    detect: Passive Perception against Stealth +4
    attack: "+4, reach 5 feet"
    effect: Buried upright in the wall with one vow unkept. Swear to finish it, and he hands over what he guards.
  - letter: H
    type: trap
    name: Heel biters
    detect: "Perception DC 13: fresh straw on bare rock"
    save: Dexterity DC 13
    effect: Chained iron jaws deal 2d8 piercing damage and hold fast (Strength DC 14). The orcs wait until you are free, and mock.

themes:
  - name: Wall breakers
    about: They have sworn that no wall shall stand higher than an orc, and are working through the map.
    histories:
      - Starved for a winter outside a gate that stayed shut
      - Built a fortress in chains, and know where it is weak
    goals:
      - Pull down the new keep before its mortar sets
      - Capture the mason who boasts that her wall is orc-proof
    options: [RM, GT]
    ratings:
      - { from: 3, gains: A ram, picks: 1 }
      - { from: 5, gains: A siege train, picks: 2 }
      - { from: 7, gains: A giant's arm, support: [1 LS], picks: 2 }
    areas:
      - name: Engine Yard
        size: huge
        decor: stores
        holds: [I]
        sign: sawing, and rope under strain
        text: A siege tower, built indoors and too big for the way out. Nobody has dared to tell the chief.
        or:
          - A catapult is wound and loaded, for a test. It points at the roof, and the lever is at elbow height (4d10 on a 15-foot square).
          - The ram is called Grandmother, and is tucked in at night. Swung on her chains she clears a 20-foot line (3d10, Dexterity DC 13).
          - A captured engineer is making everything six inches too short. She has about a week before they try the ladders.
          - A stretch of town wall has been brought home whole, to practise on. A sentry's lunch is still in one of the embrasures.
      - name: Little City
        from: 4
        decor: tables
        sign: wet clay, and muttering
        text: The next town to fall, in clay, true to the last privy. One postern is marked with a traitor's ring.
        or:
          - A town in gingerbread, by a captive baker. The captains eat each ward as they plan its fall; only the temple quarter is left.
          - Every town that they have taken, in miniature, with its walls laid flat and the houses untouched. They have no quarrel with houses.
          - Mice have been let into the model, to see how the people will run. They all leave by one drain that the orcs had not noticed, until now.
          - The model is of this hold. The chief attacks it nightly and has found three ways in, which are marked with pins.
      - name: Hall of Gates
        from: 6
        size: large
        decor: pillars
        sign: hinges, groaning
        text: Eleven city gates stand in a row. Each city would pay 300 gp for its own, and each weighs a ton.
        or:
          - They are hung one behind another, and all are shut. The keys are on a nail, but to use one is to be laughed at for life.
          - Laid flat, as a floor, so that every orc walks on them daily. One has a wicket in it, which still opens, on a 20-foot drop.
          - "Each still bears its motto: NEVER TAKEN, NONE SHALL PASS. They stand on end, unfixed, and would go down like cards (3d10, Dexterity DC 14)."
          - One frame is empty, and has a town's name over it. The measurements came from somebody on its council.
    touches:
      - A notch at the height of the tallest orc runs round the wall. Everything built above it has been knocked off.
      - A keystone serves as a seat, labelled with the town that it held up.
      - Grapnels and 200 feet of rope are coiled here, ready.
      - There was a partition here. Somebody could not bear it.
      - A sapper's pick leans by a hole, begun out of habit. An hour's work would reach the next room.
      - A mason's handbook lies open, read backwards, with notes.
      - A ram's iron head is having its dents beaten out. Each has the name of a gate beside it.
      - A model of the nearest town stands on a table, and has been hit with a mallet in one place.
      - Door knockers are strung up like scalps.
      - A captured mason is made to build the same wall every morning. He has left one stone loose.
    features:
      - letter: I
        type: defence
        name: Great bow
        attack: "+6, 120 feet"
        effect: A ballista covers the way in, for 3d10 piercing damage. It takes two actions to load and aim, and turns for anyone.
      - letter: J
        type: trap
        name: Pitch gutter
        detect: "Perception DC 14: hot tar on the air"
        save: Dexterity DC 13
        effect: A 20-foot line takes 3d6 fire damage, or half on a save, and burns for three rounds (1d6 to enter).
  - name: Storm eaters
    about: They climb to meet the thunder with iron in their hands. Those who come down again are listened to.
    histories:
      - Lightning killed their tyrant in the middle of a boast
      - Driven above the tree line, with only the weather to fight
    goals:
      - Carry off the temple's copper spire to their peak
      - Call a storm down on the harvest fleet
    options: [SC, GR]
    ratings:
      - { from: 3, gains: The struck, picks: 1 }
      - { from: 5, gains: Wings on the gale, support: [1 GR], picks: 2 }
      - { from: 7, gains: The sky answers, support: [2 GR], picks: 3 }
    areas:
      - name: Thunder Shaft
        size: large
        decor: pit
        holds: [I]
        sign: a rumble, and the smell of rain
        text: Open to the sky, with an anchor chain running up to the peak. The floor around its foot has turned to glass.
        or:
          - Those who would lead are hoisted up it in an iron chair. The winch takes three rounds, and the present sitter has changed his mind.
          - Hail comes down it in all seasons, and lies in drifts (difficult terrain). The largest stones are kept for slings, and hum.
          - It booms at every word, a hundred times louder. A shout from the middle deals 2d6 thunder damage to everyone else.
          - Forked scars are the price of entry. An attendant will give you one with a charged rod (2d8), and after that you are a pilgrim.
      - name: Eyrie
        from: 4
        decor: bones
        sign: screeching
        text: Horse ribs, woven into nests. Two griffon eggs lie here, worth 250 gp each, and the mother knows their smell.
        or:
          - The ledge is open to a 200-foot drop. Riders get on by jumping, and the griffons have learned to catch anything that falls.
          - A hooded griffon sits on the only path, and takes whoever lifts the hood for its rider, until they first show fear.
          - Harness hangs among the bones of those who buckled it wrongly. A chick the size of a calf follows anyone who smells of horse.
          - An old rider lies here on a pallet, waiting for a storm to die in. Carry her to the edge, and she leaves you her mount.
      - name: Wind Gaol
        from: 6
        decor: pillars
        holds: [K]
        sign: a moan, rising and falling
        text: Nine ox hides, sewn into one bag, strain against their ropes. The chief won what is inside by wrestling.
        or:
          - Jars line the walls, each with a breeze in it and the place of its arrest. Smash one for a gust of wind (DC 13).
          - A millstone lies over a hole, and chatters. Orcs sit on it in shifts, and dare not stand up even to fight.
          - The prisoner is tied with a single knot in a single rope, which stands straight out from the wall. It offers fair weather for life.
          - A cage of whistles, so that every move that it makes is heard. It has learned to play them, and is spelling out a message.
    touches:
      - Iron rods stand in a rack, their tips melted. Blue fire creeps on them a round before any spell is cast here.
      - Everything metal gives a small shock, and the orcs touch it in passing, for luck.
      - A pair of boots stands here, smoking slightly, with a wreath on them.
      - A branch of fused sand is hung up like antlers. It is worth 40 gp, and breaks if run with.
      - Seaweed and fir cones hang in rows, to tell the weather. All say that something large is coming.
      - One of the struck sits here, deaf and smiling, and answers questions just before they are asked.
      - A kite of hide and wire is drying here. Its string ends in a bit, for the teeth.
      - Hair stands on end in this room. The orcs comb theirs up before they come in, to save time.
      - A stoppered jar mutters on a shelf. Broken, it gives one clap of thunder (2d8 in 10 feet, Constitution DC 12 for half).
      - Fern-shaped scars are copied on the wall, with the name of each owner and the number of times.
    features:
      - letter: I
        type: trap
        name: Live chain
        detect: "Perception DC 13: your hair lifts"
        save: Constitution DC 14
        effect: On initiative 20, anyone in metal armour within 15 feet takes 2d8 lightning damage on a failed save. Orcs count it an honour.
      - letter: J
        type: alarm
        name: Howling flutes
        detect: "Perception DC 14: thighbones set in the draught"
        effect: A body in the passage changes the note. Every orc within two areas knows how many have come, and how big.
      - letter: K
        type: guardian
        name: The north wind
        from: 6
        creature: air elemental
        attack: "+8, reach 5 feet"
        effect: Loosed by one cut of the cord. It fights for whoever cut it for three rounds, and then goes home through everything.

histories:
  - Held a pass for a human king, who then barred his gates to them
  - Walked out of the ice with half of those who set off
  - Broke their chains in the salt mines, and forged them into axes
  - Three hosts made one by a wedding and two funerals
  - Lost their banner at a ford, and have not sung since
  - Killed their own war god's prophet for lying
  - Came late to a great battle, and are still called Latecomers
  - Unbeaten for forty years, and sick with the fear of it
goals:
  - Make good the chief's drunken vow to sleep in the duke's bed
  - Take back their founder's skull from a temple wall
  - Seize enough grain for four hundred mouths before the snow
  - Find a foe fit to kill the chief, who is growing old
  - Hold the crossing for a year and a day
  - Wring a spoken apology from the crown
  - Bring every host in the hills under one drum
  - Win a valley that their children need not fight for

clues:
  - to: Held a pass for a human king, who then barred his gates to them
    text: A king's letter of thanks is nailed up by an arrow, one of those that were shot at them from his wall.
  - to: Walked out of the ice with half of those who set off
    text: A sledge is kept here, with tooth marks in the harness. Nobody says what was eaten, or who.
  - to: Broke their chains in the salt mines, and forged them into axes
    text: Every axe here has a link of chain left on it. A block of salt stands by the door, for spitting on.
  - to: Three hosts made one by a wedding and two funerals
    text: Three banners are sewn into one, and the stitches are giving. Each third of the host still sits apart.
  - to: Lost their banner at a ford, and have not sung since
    text: An empty pole stands in a socket, and the harps are unstrung. Hum their old march and hard faces come apart.
  - to: Killed their own war god's prophet for lying
    text: A prophet's staff is nailed up in two pieces. Beneath it is what he foretold, and most of it has since come true.
  - to: Came late to a great battle, and are still called Latecomers
    text: Everything here is packed and ready. Say the word “late”, and the nearest orc must save (Wisdom DC 12) or charge.
  - to: Unbeaten for forty years, and sick with the fear of it
    text: Forty notches are cut in a post, and there is no room for another. Someone has been sick behind it.
  - to: Make good the chief's drunken vow to sleep in the duke's bed
    text: A nightshirt has been laid out, very large, beside a plan of the ducal bedchamber. The moon on the calendar is nearly full.
  - to: Take back their founder's skull from a temple wall
    text: A cushion waits in an empty niche. A pilgrim's robe, cut for an orc, hangs by it.
  - to: Seize enough grain for four hundred mouths before the snow
    text: Rations are chalked on the wall, and have been halved twice. The warriors' share is going to the children.
  - to: Find a foe fit to kill the chief, who is growing old
    text: A list of champions is kept here, with notes. The party is on it, under Perhaps.
  - to: Hold the crossing for a year and a day
    text: A row of 366 pegs runs along the wall, with a helmet on each that has passed. There are more pegs left than helmets.
  - to: Wring a spoken apology from the crown
    text: The words that the crown must say are cut in a plank. There are only eleven, and any royal officer could bring them.
  - to: Bring every host in the hills under one drum
    text: A drum frame ten feet across waits for its skin. Each host is to give a piece, and two have sent back the messenger's.
  - to: Win a valley that their children need not fight for
    text: A plough is hidden under hides. Somebody has been practising with it, at night.
  - to: Starved for a winter outside a gate that stayed shut
    text: A pauper's bowl is kept here, with the crust that was thrown down from the wall.
  - to: Built a fortress in chains, and know where it is weak
    text: A plan of a fortress is scratched here from memory, by many hands, with one stone circled.
  - to: Pull down the new keep before its mortar sets
    text: A mason's calendar is pinned up, stolen, with the day that the mortar sets ringed in red.
  - to: Capture the mason who boasts that her wall is orc-proof
    text: A guest's chair stands ready, with straps, facing a table of very good questions about buttresses.
  - to: Lightning killed their tyrant in the middle of a boast
    text: A scorched helmet sits on a spike. The boast is cut below, as far as he got.
  - to: Driven above the tree line, with only the weather to fight
    text: A tally is kept here of storms fought, and scored as draws.
  - to: Carry off the temple's copper spire to their peak
    text: Rollers and ox harness are stacked here, with a sketch of a spire lying down.
  - to: Call a storm down on the harvest fleet
    text: Little ships float in a basin, and a storm caller's pupils take turns to blow.
otherClues:
  history: "It is cut over the door, so that nobody can say that they were not told: “{history}”."
  goal: "An oath is cut here, with every warrior's thumb in blood beneath it: “{goal}”."

leaders:
  names:
    [
      Harrow Oathkeeper,
      Ursha Nine-Wounds,
      Dagrun the Unbowed,
      Korga Winterborn,
      Old Thrask,
      Maug Ironword,
      Brakka Fordholder,
      Vorn Twice-Buried,
    ]
  wants:
    - To be released from a vow made at sixteen
    - To be beaten fairly, before the shaking in that hand is seen
    - To hear an enemy say their name correctly
    - To keep a daughter from having to challenge them
    - To be buried in the valley where they were born
    - To give one order that is not about war
lieutenants:
  formations: [SB, OB, BS, WB]
  names:
    [
      Shagra Tallykeeper,
      Hruk the Younger,
      Yenna Splitlip,
      Gorm Slow-to-Swear,
      Tharza Redhand,
      Ulf No-Boast,
      Keth Boarsister,
      Ozrun the Left,
    ]
  wants:
    - To take the stone without killing the one who sits on it
    - To confess that their great deed was somebody else's
    - To marry a hostage
    - To see the host through one winter with no raid
    - To avenge a brother, on whoever gave the order
    - To make a boast that will be remembered, and live

errands:
  - on the way to a duel, and in need of a neutral witness
  - carrying a comrade home on a door, and singing
  - walking backwards, on account of a vow
  - hunting for a boast to make tonight, and you will do
  - escorting a grandmother, who gives the orders
  - running laps in full armour, as a punishment
  - sworn to silence until dusk, and so unable to raise the alarm
  - bearing a barrel, which they will put down carefully first
  - teaching a child to track, on your trail
  - quarrelling over who struck a blow first
  - back from a defeat, and getting the story straight
  - looking for the thief who touched the spoil
alarms:
  - Three beats on every drum. Each formation shouts its name as it comes, and the leader offers single combat once a third of the host is down.
  - A horn, and then silence. The young and the old are walked out first, and nobody gives a step until they are clear.
  - The leader vows aloud to have you by moonrise. Last until then, and the host must let you go.
  - Spears are beaten on the walls. They race to be first, and do not wait for each other; whoever yields to one is under that one's guard.
  - Fires are heaped until there is no shadow to hide in. The leader calls each intruder by a nickname, and spares the one who fights best.
lures:
  - An orc herald has named the day on which the town will be taken, and asked if that is convenient. The council will pay 200 gp to have the vow unsaid.
  - A lord's son is a hostage here, and the lord means to break the treaty on Sunday. His wife would like the boy out by Saturday.
  - A dying orc on the road hands over her axe, and asks that it be taken home. Its bearer has safe conduct in, though not out.
  - One of the party has been named in a boast. Until it is answered, a young orc will turn up at every inn.
  - The host has carried off a mill's great stone, and three villages have no flour. The miller offers 150 gp, and the loan of a cart.
