name: Red Dragon
about: One vast vanity, and a mountain arranged to reflect it. A kobold tribe does the housework, and calls it religion.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Chaotic Evil]
names:
  - The Court of Vaurath the Undimmed
  - The Dominion of Old Ember
  - Ashkareth's Own
  - The Second Sun
  - The Realm of Her Incandescence
  - The Tithe of Orrazhul
  - The Crimson Peace
  - All That Skarn Surveys
lairNames:
  [
    The Only Mountain,
    Crownmelt,
    Mount Magnificence,
    The High Furnace,
    Kingsend,
    The Red Horizon,
    Envy of Heaven,
    Nightless Peak,
  ]

creatures:
  - { name: young red dragon, cr: 10, source: SRD 5.1 }
  - { name: adult red dragon, cr: 17, source: SRD 5.1 }
  - { name: red dragon wyrmling, cr: 4, source: SRD 5.1 }
  - { name: half-red dragon veteran, cr: 5, source: SRD 5.1 }
  - { name: herald, cr: 3, source: Meanwhile's own (as SRD knight) }
  - { name: hell hound, cr: 3, source: SRD 5.1 }
  - { name: wyvern, cr: 6, source: SRD 5.1 }
  - { name: fire giant, cr: 9, source: SRD 5.1 }
  - { name: azer, cr: 2, source: SRD 5.1 }
  - { name: salamander, cr: 5, source: SRD 5.1 }
  - { name: fire elemental, cr: 5, source: SRD 5.1 }
  - { name: magma mephit, cr: 1/2, source: SRD 5.1 }
  - { name: efreeti, plural: efreet, cr: 11, source: SRD 5.1 }
  - { name: captive king, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: court mage, cr: 6, source: Meanwhile's own (as SRD mage) }
  - { name: stone golem, cr: 10, source: SRD 5.1 }
  - { name: wraith, cr: 5, source: SRD 5.1 }
  - { name: xorn, plural: xorn, cr: 5, source: SRD 5.1 }

formations:
  - { prefix: TG, name: Tithe gatherers, members: [1 half-red dragon veteran, 2 heralds] }
  - { prefix: HH, name: Royal hounds, members: [4 hell hounds], beasts: true }
  - { prefix: WY, name: Outriders, members: [2 wyverns], beasts: true }
  - { prefix: HR, name: The heirs, members: [3 red dragon wyrmlings] }
  - { prefix: FG, name: Doorkeepers, members: [2 fire giants] }
  - { prefix: SM, name: Goldsmiths, members: [1 salamander, 3 azers] }
  - { prefix: LF, name: Living flames, members: [2 fire elementals, 2 magma mephits], beasts: true }
  - { prefix: EF, name: The ambassador, members: [1 efreeti, 1 salamander] }
  - { prefix: KG, name: Kept kings, members: [2 captive kings, 1 herald] }
  - { prefix: CM, name: Flatterers, members: [1 court mage, 2 heralds] }
  - { prefix: YD, name: The young tyrant, members: [1 young red dragon] }
  - { prefix: YC, name: The tyrant attended, members: [1 young red dragon, 1 half-red dragon veteran] }
  - { prefix: AD, name: The dragon, members: [1 adult red dragon] }
  - { prefix: AC, name: The dragon enthroned, members: [1 adult red dragon, 1 herald] }
core: TG

ratings:
  - rating: 9
    gains: A mountain claimed
    core: 1d2+1
    support: [1 HH]
    leader: YD
    features: 3
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
    subfactions: [{ template: kobold, rating: 3 }]
  - rating: 10
    gains: Outriders
    core: 1d2+2
    support: [1 HH, 1 WY]
    leader: YC
    features: 4
    hoards: [3 CR 5-10]
    items: [2 uncommon, 2 rare]
    subfactions: [{ template: kobold, rating: 4 }]
  - rating: 11
    gains: A kingdom's tribute
    core: 1d2+2
    support: [2 HH, 1 WY]
    leader: YC
    features: 5
    hoards: [1 CR 11-16, 1 CR 5-10]
    items: [3 rare]
    subfactions: [{ template: kobold, rating: 4 }]
  - rating: 12
    gains: Giants at the door
    core: 1d4+2
    support: [2 HH, 1 WY, 1 FG]
    leader: YC
    features: 5
    hoards: [1 CR 11-16, 2 CR 5-10]
    items: [2 rare, 1 very rare]
    subfactions: [{ template: kobold, rating: 5 }]
  - rating: 13
    gains: Full growth
    core: 1d4+2
    support: [2 HH, 2 WY, 1 FG]
    leader: AD
    features: 6
    hoards: [2 CR 11-16]
    items: [3 rare, 1 very rare]
    subfactions: [{ template: kobold, rating: 5 }]
  - rating: 14
    gains: A dynasty
    core: 1d4+2
    support: [2 WY, 2 FG, 1 HR]
    leader: AD
    features: 7
    hoards: [3 CR 11-16]
    items: [2 rare, 2 very rare]
    subfactions: [{ template: kobold, rating: 6 }]
  - rating: 15
    gains: An empire
    core: 1d4+3
    support: [2 WY, 3 FG, 1 HR]
    leader: AC
    gear: [Ring of Spell Turning]
    features: 8
    hoards: [1 CR 17+, 1 CR 11-16]
    items: [2 rare, 3 very rare, 1 legendary]
    subfactions: [{ template: kobold, rating: 6 }]

map: { style: caves, die: 6, waves: [9, 12] }

areas:
  - name: Beggars' Climb
    role: entrance
    size: large
    sign: thin daylight, and wind
    text: Nine hundred steps, each carved with one of the dragon's titles. Visitors will be examined on them (History DC 16).
    or:
      - It must be climbed on the knees, and pads are for hire. Anyone seen upright from above is taken for a challenger, and announced.
      - Petitioners camp on every landing, some for years. A place near the top sells for 200 gp, and its holder knows the guards' hours.
      - The steps are cut for a dragon's stride, each six feet high. A kobold runs a hoist, and reports the weight of all who use it.
      - Paved with the gravestones of kings, face up. One is blank and loose, and a previous thief has left a potion of fire resistance beneath it.
  - name: Herald's Perch
    role: guard
    sign: a trumpet being warmed up
    text: Here guests are announced, thieves included. The dragon will not stoop to kill anyone whose deeds have not been read out.
    or:
      - The full style takes eleven minutes to recite, and no guard may stir until it is done. Ask to hear it again.
      - Visitors are coached in how to scream. Those who show promise are given a token, and sent straight through to the dragon.
      - The herald has lost his voice, and will be eaten when that is noticed. He would lend his tabard to anyone with lungs.
      - A book for visitors, with columns for Name, Purpose and Flavour. The last entry is that of someone whom the party is looking for.
  - name: Weighing Hall
    size: large
    decor: stores
    sign: chains, and figures being called
    text: Tribute goes in one pan of the great scales, and its bearer in the other. The lighter is eaten.
    or:
      - Each province has a pit to fill by midsummer. One is nearly empty, and its envoy is sitting in it, having thought of nothing else.
      - The clerks have been shaving the weights for years, out of pity. They will do anything for someone who has noticed.
      - Coin pours down a chute from above, day and night. Pull the gate (Strength DC 18), and a 20-foot square is buried (6d6, restrained).
      - "Tribute in kind waits to be valued: an organ, a glacier in straw, forty bridesmaids. Anything with a label on is carried in unsearched."
  - name: Gallery of Heroes
    decor: pillars
    sign: an echo, and cold ash
    text: Nineteen challengers, as shadows burnt on the wall, with dates. A twentieth space has been swept and lit.
    or:
      - "Each stands in the armour that they came in, poured full of gold. One is still blinking: a ring is keeping her alive."
      - A guide takes parties round, and explains each one's mistake. Ten minutes of this gives advantage on the first save against the breath.
      - Their swords are driven into the pillars, with the last words on a card. One sword is still talking, and has had a better idea since.
      - The plinths are graded by how long each lasted. The best is a goose girl, at four hours, and the card does not say how.
  - name: Molten Bath
    size: large
    decor: lava
    sign: a glare, and slow bubbles
    text: Majesty soaks here for an hour at noon, deaf, with both ears under. For anyone else, the lava deals 10d10 fire damage a round.
    or:
      - Attendants cross it on stilts of stone, with long brushes. A shed scale floats by the edge, and would make a shield against fire.
      - The crust is broken each morning by a prisoner with a pole. It bears a walker for one round, and a second step in the same place is 10d10.
      - "Gems are stirred in as salts, and collect in the trap: 2,000 gp of them, under a foot of lava."
      - A dam of ice, renewed daily by a captive mage, keeps it just so. She has only to stop, and the room is full of scalding fog (4d6 a round).
  - name: The Presence
    role: leader
    size: huge
    decor: throne
    sign: breathing, like a forge
    text: A slope of coin under a hundred-foot dome, hung with mirrors. Each fresh compliment (Persuasion DC 18) delays the fire by a round.
    or:
      - The floor is a map in gold, and visitors must stand on their own home. The dragon looks at the place thoughtfully while they speak.
      - A curtain of chains hides all but one eye. The dragon has a cracked horn this year, and will not come out where that can be seen.
      - The hoard is raked into waves, like a sea. It is difficult terrain, and each step is heard; the dragon lies under it, and not where the nostrils seem to be.
      - An orchestra plays whenever the dragon moves, a beat ahead. Watch the conductor, and you cannot be surprised by anything that it does.
  - name: Kobold Stair
    role: hidden-entrance
    size: small
    sign: cabbage, and small feet
    text: The servants' way, three feet high, down to the warren. The dragon has never deigned to learn that it exists.
    or:
      - A dumb waiter, for snacks. It takes one Medium creature at a time, on a dish, with parsley.
      - The walls are covered in rude drawings of the dragon, all by the same devout hand. The artist would die if it were known.
      - Ash goes down it in sacks, all day. Anyone grey from head to foot, and bent double, is staff.
      - Every tenth step has a niche for fainting in. A list at the top gives the dragon's mood, hourly, and is never wrong.
  - name: Living Larder
    from: 10
    decor: cages
    sign: lowing, and herbs
    text: Prize bulls, white stags and a bishop, each being fattened on a single herb. The bishop has timed the patrols.
    or:
      - Knights are kept in the shell, and turned daily. There are three, and they have been saving their spoons.
      - The menu for the month is posted, by name. A countess has been trading places, and is now down for the year after next.
      - The chef is a genius, wasted on someone who chars everything. For one honest opinion of a sauce, he would put anything in it.
      - A flock of sheep, gilded. Among them on all fours is a thief, also gilded, who knows the way to the best of the hoard.
  - name: Sky Door
    from: 11
    role: entrance
    size: huge
    decor: pit
    sign: a great draught, and the sky
    text: The crater, glazed by many departures. It is 200 feet of climbing (Athletics DC 20), in full view of anything with wings.
    or:
      - A ledge as wide as a market place, scored by landings. The wind of an arrival throws everyone 20 feet (Strength DC 18), and the edge is near.
      - Kobolds with flags wait to wave the dragon in. The signals are on a board, and one of them means Go Round Again.
      - A portcullis of ships' anchors hangs over the shaft, against rivals. It would hold a dragon in as well as out, and hangs by one pin.
      - "What falls from the claws lies where it fell: a weathercock, half of a coach, a live and furious abbess."
  - name: The Better Hoard
    from: 12
    role: vault
    decor: stores
    sign: a light like sunrise
    text: What is too good to be slept on. The dragon knows each piece by its ring, and misses any within the hour.
    or:
      - "One of everything, the best of its kind: the best spoon, the best harp, the best liar. He says that he is free to go."
      - Things that other dragons wanted. None is worth much, and each has a label saying who cried.
      - The shelves are bare but for one clay cup. The dragon has forgotten why, and is afraid to ask.
      - Each piece stands on a balance, against a hammer and a gong. A swap of the right weight is Sleight of Hand DC 20.
  - name: Chapel of Me
    from: 13
    role: shrine
    decor: altar
    sign: incense, by the cartload
    text: Nine gods' statues, with their heads recarved. One of the gods is still listening, and grants a bless spell for a day to a vandal.
    or:
      - The altar is a mirror, forty feet high. The dragon attends daily, and cannot look away from it without a save (Wisdom DC 15).
      - Prayers are written on slips and burnt by the deity in person. The priest has begun to get spells, and is frightened about who from.
      - "The relics: a milk tooth, a first scorch, a piece of shell. An arrow tipped with that tooth would ignore the dragon's armour."
      - The choir has sung one word for sixty years, in relays. If it stops the dragon wakes, wherever it is, and comes to see why.
  - name: Ember Nursery
    from: 14
    decor: lava
    sign: squabbling, and sparks
    text: Three eggshells, and a fourth egg that is cold. The dragon turns it nightly, and would give half of the hoard to see it hatch.
    or:
      - Each heir has a toy village, with real villagers. These have a militia now, and a plan.
      - A tutor in an asbestos gown is teaching Contempt. The smallest pupil is bad at it, and wants to know what a friend is for.
      - Heights are burnt on the doorpost. A line a little above the tallest is marked RIVAL, and the eldest has started to stoop.
      - "The eggs sit in a cradle of lava, on a chain. One is a painted stone: the nurse sold the real one, and the buyer lives in town."
  - name: Rival's Skull
    from: 15
    size: large
    decor: bones
    sign: a breath of frost
    text: "A silver dragon's, used as a footstool. Inside, frost never melts: all who shelter there are immune to fire."
    or:
      - The dragon comes here to go on with the argument. Speak from inside the jaw (Deception DC 18), and it will believe that it is being answered.
      - It is a red's, and there is a family likeness. One fang is broken off, and the rest of it is still in the dragon's side, under the left wing.
      - "It has one breath left, kept in by a wired jaw. Cut the wire: a 60-foot cone, 12d8 cold, Constitution DC 19 for half."
      - Plaster. The rival got away, and the sculptor, who is walled up behind it with a hatch for meals, knows where to.
  - name: Poet's Cell
    optional: true
    size: small
    decor: tables
    sign: sighing, and a pen
    text: The official life has reached volume forty. Its initials spell the dragon's baby name, which enrages it into ignoring all but the speaker.
    or:
      - She has been looking for a rhyme for the dragon's name for nine years, and lives until she finds it. She found it in the first week.
      - The elegy is written already, just in case, and lists three ways that it could happen. They are well researched.
      - Six poets have had this desk, and each has added to a tunnel behind it. It needs about an hour more.
      - He is the only one allowed to interrupt, for a spelling. He will do it once, in any round that you like, for a promise of publication.

features:
  - letter: A
    type: alarm
    name: One loose coin
    detect: "Arcana DC 18: it is warmer than the rock"
    effect: It bears the dragon's profile, and the eye moves. Its owner sees through it, and may offer remarks, for as long as it is carried.
  - letter: B
    type: trap
    name: The mountain's breath
    detect: "Nature DC 17: the draught turns inward"
    save: Dexterity DC 17
    effect: A vent scours 40 feet of passage one round later, for 8d6 fire damage, or half on a save. It gathers again in 1d4 rounds.
  - letter: C
    type: trap
    name: Golden rain
    detect: "Perception DC 18: bright drips on the floor"
    save: Dexterity DC 17
    effect: "A crucible tips: 10d6 fire damage and restrained (Strength DC 18) on a failed save. The victim is then worth 400 gp."
  - letter: D
    type: defence
    name: Bridge of swords
    effect: The blades of a beaten army, welded into a span five feet wide. Whoever takes damage on it makes a DC 15 Dexterity save, or drops 60 feet.
  - letter: E
    type: defence
    name: Royal smoke
    save: Constitution DC 16
    effect: Brimstone hides all beyond 10 feet, and a failed save poisons for a minute. The dragon hunts in it by ear, with pleasure.
  - letter: F
    type: secret
    name: Outgrown way
    find: "Investigation DC 18: tiny claw marks behind a tapestry"
    tunnel: true
    effect: Dug in infancy, and now far too small for its maker. A chewed toy knight lies inside; showing it costs the dragon an action.
  - letter: G
    type: guardian
    name: The treasurers
    creature: xorn
    quantity: 2
    hidden: true
    detect: Passive Perception 17 sees an eye open in the rock
    attack: "+6, reach 5 feet"
    effect: A pair, who have been eating the capital for years. They will do much to keep that from being counted.
  - letter: H
    type: guardian
    name: Self-portrait
    from: 12
    creature: stone golem
    attack: "+10, reach 5 feet"
    effect: The dragon in obsidian, at one fifth of life size. It attacks whoever walks past without admiring it.

themes:
  - name: Furnace heart
    about: The volcano is asleep, which the dragon takes as a slight. Craftsmen have been sent for from the plane of fire.
    histories:
      - Hatched in the last eruption, and has felt cold ever since
      - Lost a wing bone to a frost giant, and had another forged
    goals:
      - Wake the volcano in time for a hatching
      - Seize every charcoal burner in three counties
    options: [SM, LF]
    ratings:
      - { from: 9, gains: The fires are fed, picks: 1 }
      - { from: 12, gains: The mountain stirs, picks: 2 }
      - { from: 14, gains: An embassy of flame, support: [1 EF], picks: 2 }
    areas:
      - name: Great Bellows
        size: large
        decor: fire
        holds: [I]
        sign: a wind that comes and goes
        text: Sewn from six whales, and blowing straight into the mountain's root. Stop them for a day, and a year's work is lost.
        or:
          - Two hundred debtors walk the treadle. On the in-breath all in the room slide 15 feet toward the valve (Strength DC 16).
          - A giant works it alone, for a wager, and has not been told that the other party is dead.
          - The leather is patched with banners, and one patch is lifting. A slash (AC 12, 30 hit points) blows out every fire in the lair for a minute.
          - You can walk about inside, between strokes. The nozzle is a quick way to the heart of the mountain, at ninety feet a round.
      - name: Gilding Works
        from: 11
        decor: lava
        sign: fumes, and small hammers
        text: "Smiths are plating the dragon, a scale at a time. The left armpit is not done: attacks by those who know gain +2."
        or:
          - A mould of the dragon stands open, for a statue. It shows every scale, and the place where one is missing.
          - The smiths have run out of gold, and have been using brass since spring. It is starting to go green.
          - Leaf hangs in the air like snow. After a round here you are gilded, cannot hide, and are taken by the servants for property.
          - New claws are being cast, of adamant. The old ones have been drawn for the fitting, and until Thursday the dragon's deal half damage.
      - name: The Plug
        from: 13
        size: huge
        decor: pillars
        sign: a groan, from underfoot
        text: A boulder like a cathedral holds back the eruption, on three chains (AC 19, 80 hit points each). Cut two, and the lair floods with lava in ten minutes.
        or:
          - Miners are cutting round it, and have a yard to go. Their foreman comes from the town below, and has been losing the chisels.
          - It is a dwarf king's tomb, driven in point first. He is still inside, holding on, and can be spoken to through the lid.
          - It lifts an inch and drops, like a pan lid, every third round. The blast is 6d6 fire within 20 feet (Dexterity DC 17 for half).
          - One rune holds it, and is being worn away by a kobold with a spoon. Recutting it (Arcana DC 18) would take the dragon a century to undo.
    touches:
      - The floor is too hot to stand still on; whoever does not move on their turn takes 1d4 fire damage.
      - A gauge on the wall has a needle, a red part, and a newer, redder part.
      - A tremor runs through every few minutes, and the servants cheer dutifully.
      - A brass pipe crosses at head height. Holed (10 damage), it gives a 15-foot jet of steam for 3d6.
      - A craftsman's contract from the City of Brass lies here. It lapses if the fires ever go out.
      - Charcoal is stacked to the roof, and a burner's family is hiding in it.
      - The servants go on stilts of green wood, and a spare pair leans here. They last an hour.
      - Coins have run together into a puddle. An hour with a chisel frees 200 gp.
      - A stoker is asleep against his shovel. The fire door beside him has not been fed, and something in it is asking.
      - The updraught takes hats, arrows and loose paper; ranged attacks across the room have disadvantage.
    features:
      - letter: I
        type: guardian
        name: Pilot flame
        creature: fire elemental
        hidden: true
        detect: Passive Perception 17 sees a fire with no fuel
        attack: "+6, reach 5 feet"
        effect: A prince in its own country, kept here to light things. Break its brass collar (Strength DC 20) and it turns on the court.
      - letter: J
        type: trap
        name: Thin crust
        detect: "Survival DC 17: the floor rings hollow"
        save: Dexterity DC 17
        effect: It gives under the second to cross, who goes in to the knee for 6d10 fire damage. The way is then 15 feet of open lava.
  - name: Crown collector
    about: Gold is for beginners. This dragon hoards sovereignty, and keeps the sovereigns with it, in good condition.
    histories:
      - Was once paid off with a false crown, and has not forgotten
      - Named heir by a dying king, as a joke on his sons
    goals:
      - "Complete a set: three crowns of four are on the shelf"
      - Be crowned in the cathedral, which will need widening
    options: [KG, CM]
    ratings:
      - { from: 9, gains: A first few crowns, picks: 1 }
      - { from: 12, gains: A matched set, picks: 2 }
      - { from: 14, gains: King of kings, support: [1 KG], picks: 3 }
    areas:
      - name: Hall of Thrones
        size: large
        decor: throne
        holds: [I]
        sign: dust, and old velvet
        text: Fourteen, each taken with the floor that it stood on. In law, whoever sits in one rules a country, until noticed.
        or:
          - Set out for musical chairs, which the captives play on feast days. One throne is taken away each year, with the loser.
          - Stacked into a single seat, for the dragon, who has never dared to put its weight on it. One kick at the footstool (6d10, a 20-foot square).
          - Each has its crown on the cushion, and its country's present ruler on a card, marked Acting.
          - One is a plain kitchen chair, from a republic. It enrages the dragon, who cannot work out whom to kidnap.
      - name: Royal Cages
        from: 11
        decor: cages
        sign: somebody ringing for a servant
        text: Monarchs in gilded aviaries, not speaking over a point of precedence. They will escape only in the correct order.
        or:
          - Two kings are carrying on their war, with notes and bread pellets. A treaty made here would bind both realms.
          - A queen of nine has been here since she was four. She runs the place, and the guards bring her their problems.
          - "Each is labelled with a realm and a condition: Mint, Fair, Some Foxing. One is an impostor, who took the real one's place for love."
          - They have been replaced at home by cousins, who pay the dragon to keep them. They have not been told.
      - name: Map Floor
        from: 13
        size: large
        decor: tables
        sign: a scrape of something being pushed
        text: The continent in mosaic, with a scorch for every capital visited. A claw has lately been tapping on the party's home.
        or:
          - Borders are moved here with a rake, and messengers leave to tell the countries. A nudge would go unnoticed for a month.
          - Each capital is a candle. Six are out, and a servant with a snuffer is standing by a seventh, looking at a clock.
          - The seas are real quicksilver, a foot deep (Constitution DC 15 to wade). One island is on no other map, and has a small nest on it.
          - The dragon has had the mountain made the middle, and larger than the sea. A secret way in is shown, since the mapmaker was honest.
    touches:
      - A lesser crown is in use as a doorstop. It is worth 750 gp, and a civil war.
      - An archduke is dusting here, and expects to be bowed to.
      - A catalogue lies open, with gaps ringed. One is a title to which a member of the party has some claim.
      - A great seal has been left by the wax. Anything stamped with it is law, somewhere.
      - Ermine is laid down as a carpet, and deadens all footsteps.
      - Ambassadors wait on a bench, with numbers. They have immunity, and so has anybody who sits with them.
      - Wooden heads stand in a row, each with a kingdom's name. One is bare, and has been measured lately.
      - Two pretenders to the same throne share a mop here, and will each betray the other for a ride home.
      - A herald announces all who enter by their full titles, loudly. He can be delayed with a long enough one.
      - A velvet rope marks off a paper crown from some child's feast. It is the dragon's favourite.
    features:
      - letter: I
        type: guardian
        name: The first acquisition
        creature: wraith
        hidden: true
        detect: Passive Perception 16 sees a crown hang in the air
        attack: "+6, reach 5 feet"
        effect: An empress who died in the collection. She spares those who kneel, and commands them to avenge her.
      - letter: J
        type: trap
        name: Weight of office
        detect: "Arcana DC 17: the cushion under this circlet is crushed flat"
        save: Charisma DC 17
        effect: Coming within 10 feet deals 8d6 psychic damage and forces you to your knees for a round; a save halves it, and you stand.

histories:
  - Hatched in a royal treasury, and has regarded the kingdom as stolen ever since
  - Ate both parents, and speaks of them fondly
  - Was invited in to end a war, and ended both sides
  - Slept for two centuries, and woke to find itself thought a myth
  - Was beaten once, by a shepherd, and has burned every book that says so
  - Inherited the mountain from a dwarf king, by several minutes
  - Was a god to an empire, until the empire was used up
  - Driven from a greater peak by a sister who is never mentioned
goals:
  - Recover one cup, missing for eighty years, from whichever city has it
  - Be crowned in the cathedral, with the roof taken off for the day
  - Have its face on every coin in the world
  - Raise up a hero great enough to be worth defeating
  - Win a mate with the gift of a burning coast
  - Put out every fire that it did not light
  - Find a way to take the hoard into the next life
  - Make the sun acknowledge a superior

clues:
  - to: Hatched in a royal treasury, and has regarded the kingdom as stolen ever since
    text: A kingdom's accounts are kept here up to date, with every coin that it has spent entered as a theft.
  - to: Ate both parents, and speaks of them fondly
    text: Two great skulls hang side by side, with fresh flowers, and the tooth marks turned to the wall.
  - to: Was invited in to end a war, and ended both sides
    text: Two letters of invitation are framed together, one from each side. Both say “at any price”.
  - to: Slept for two centuries, and woke to find itself thought a myth
    text: A book of fairy tales lies here, scorched, open at a picture that makes the dragon look small.
  - to: Was beaten once, by a shepherd, and has burned every book that says so
    text: No wool, crook or sling is allowed past this point. A bleat, well done, costs the dragon its reaction.
  - to: Inherited the mountain from a dwarf king, by several minutes
    text: A dwarf's will is displayed, with a codicil in very large, hurried letters.
  - to: Was a god to an empire, until the empire was used up
    text: Prayer wheels of a lost empire stand here. One old woman still comes to turn them, and is the only person whom the dragon would miss.
  - to: Driven from a greater peak by a sister who is never mentioned
    text: A view of the mountains is painted here, with the tallest cut out. A letter from it lies unopened.
  - to: Recover one cup, missing for eighty years, from whichever city has it
    text: A drawing of a small cup is posted here, with a list of cities. The first five are burnt through.
  - to: Be crowned in the cathedral, with the roof taken off for the day
    text: A cathedral's roof is drawn on the wall, with a dotted line and the words LIFT HERE.
  - to: Have its face on every coin in the world
    text: Dies for forty currencies lie in a rack, all with one profile. An engraver is being kept until he gets the nose right.
  - to: Raise up a hero great enough to be worth defeating
    text: Reports on the party go back to their childhoods. Several of their lucky escapes are marked Arranged.
  - to: Win a mate with the gift of a burning coast
    text: A coast is drawn here with its towns joined up, so that from the air they would spell a name.
  - to: Put out every fire that it did not light
    text: Confiscated tinderboxes fill a bin. A licence to keep a hearth is 5 gp, and comes with a lit taper.
  - to: Find a way to take the hoard into the next life
    text: Coffins are being packed with coin and buried with volunteers, who are to send word if it arrives.
  - to: Make the sun acknowledge a superior
    text: An ultimatum is cut in the floor in letters ten feet high, facing up. It expires at the next eclipse.
  - to: Hatched in the last eruption, and has felt cold ever since
    text: Blankets the size of fields are heaped here, all scorched through. Cold damage makes the dragon flinch, and give ground.
  - to: Lost a wing bone to a frost giant, and had another forged
    text: A spare wing strut hangs here, of black iron. The pin that it turns on could be drawn (Sleight of Hand DC 22, from on top).
  - to: Wake the volcano in time for a hatching
    text: Two charts hang together, the egg's and the mountain's. The lines meet in three weeks.
  - to: Seize every charcoal burner in three counties
    text: Three counties are mapped by their smoke, with a tick on each wood that has gone quiet.
  - to: Was once paid off with a false crown, and has not forgotten
    text: A tin crown is nailed up, above a jeweller's scales and what is left of a jeweller.
  - to: Named heir by a dying king, as a joke on his sons
    text: A royal will is framed here. It is perfectly valid, and three princes would pay to see it burnt.
  - to: "Complete a set: three crowns of four are on the shelf"
    text: Four cushions lie in a row. The empty one has a label, with a name and the date of a state visit.
  - to: Be crowned in the cathedral, which will need widening
    text: An order of service lies here, with a mason's estimate for the west door.
otherClues:
  history: "A frieze gives the official version, in which it was all intended: “{history}”."
  goal: "A decree is posted here, in gold, as a thing already done: “{goal}”."

leaders:
  names:
    [
      Vaurath the Undimmed,
      Old Ember,
      Ashkareth the Sole,
      Orrazhul the Owed,
      Skarn the All-Seeing,
      Pyrrhaxis the Adored,
      Calderax the First,
      Ignivane the Sufficient,
    ]
  wants:
    - To be told the truth by somebody, and to let them live
    - To be feared by one particular person, who has never looked up
    - To stop counting, and sleep
    - To be remembered after the mountain is gone
    - To have an equal, briefly
    - To hear that its mother was wrong
lieutenants:
  formations: [TG]
  names:
    [
      Chamberlain Voss,
      Sir Cinder Halfblood,
      Dame Scoria,
      Lord Steward Brandt,
      Marshal Tephra,
      Kindle the Bastard,
      Seneschal Auric,
      Captain Sear,
    ]
  wants:
    - To be acknowledged as the dragon's child
    - To keep one valley off the tribute list
    - To inherit
    - To get through one more audience
    - To be far away when the accounts are checked
    - To see the look on its face

errands:
  - carrying a mirror to wherever the dragon will be next
  - drawing lots for who is to bring the bad news
  - counting the coins in the passage, again
  - rehearsing a spontaneous cheer
  - leading in a tribute of white oxen
  - hunting for one missing spoon, in real terror
  - slipping out with a little something each
  - escorting a portrait painter, who is dragging his feet
  - scrubbing a scorch mark with a shape to it
  - changing the titles on every sign, as there is a new one
  - taking a princess for her walk
  - singed, and in a mood to hear offers
alarms:
  - Trumpets announce an entertainment. The dragon listens to your progress, and comments through the rock; it stirs only if the hoard is touched.
  - The mountain shakes once. The servants fight with their eyes on the door behind them, and run if the dragon is seen to bleed.
  - Nobody dares to tell the dragon. For ten minutes the court tries to deal with you quietly, and will even pay you to go.
  - A gong for each intruder. The dragon has the vents opened (1d6 fire a minute, to all), and takes to the air at half of its hit points.
  - The dragon asks, from everywhere, that the best one be saved for last. Flattered well, it lets the others carry that one's ransom home.
lures:
  - This year's tribute is a tenth short, and is due in nine days. The city will give 5,000 gp to whoever steals the difference from last year's.
  - The party is invited to dinner, by name, on a sheet of gold. It does not say in what capacity. The last town to send regrets is still warm.
  - A lottery has chosen the queen's only child, and the queen has discovered objections to the custom.
  - The one cure for a plague was sent up the mountain as tribute, for the sake of the bottle.
  - A kobold has walked forty miles to say that the god is asleep for a week, and that some of the staff would like to discuss a change.
