name: Cult
about: Warm, helpful people with a rota for everything. They are so glad that you came, and it is nearly time.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Lawful Evil, Neutral Evil, Chaotic Evil]
names:
  [
    The Open Hand Fellowship,
    Friends of the Morning After,
    The Quiet Neighbours,
    The Glad Remainder,
    The Thursday Circle,
    The Kindly Light,
    The Nearly Ready,
    The Household,
  ]
lairNames:
  [
    The Meeting House,
    Welcome Home,
    The Lower Chapel,
    Number Nine,
    The Retreat,
    Patience Hall,
    The Old Bathhouse,
    Journey's Rest,
  ]

creatures:
  - { name: cultist, cr: 1/8, source: SRD 5.1 }
  - { name: acolyte, cr: 1/4, source: SRD 5.1 }
  - { name: cult fanatic, cr: 2, source: SRD 5.1 }
  - { name: usher, cr: 1/2, source: Meanwhile's own (as SRD thug) }
  - { name: priest, cr: 2, source: SRD 5.1 }
  - { name: knight, cr: 3, source: SRD 5.1 }
  - { name: mage, cr: 6, source: SRD 5.1 }
  - { name: beloved, plural: beloved, cr: 3, source: Meanwhile's own (as SRD doppelganger) }
  - { name: shadow, cr: 1/2, source: SRD 5.1 }
  - { name: specter, cr: 1, source: SRD 5.1 }
  - { name: gargoyle, cr: 2, source: SRD 5.1 }
  - { name: sahuagin, plural: sahuagin, cr: 1/2, source: SRD 5.1 }
  - { name: merrow, plural: merrow, cr: 2, source: SRD 5.1 }
  - { name: chuul, cr: 4, source: SRD 5.1 }
  - { name: gray ooze, cr: 1/2, source: SRD 5.1 }
  - { name: will-o'-wisp, cr: 2, source: SRD 5.1 }
  - { name: grick, cr: 2, source: SRD 5.1 }
  - { name: flying sword, cr: 1/4, source: SRD 5.1 }

formations:
  - { prefix: CC, name: Circle, members: [1 acolyte, 1 usher, 4 cultists] }
  - { prefix: US, name: Ushers, members: [3 ushers] }
  - { prefix: EL, name: Elder's class, members: [1 cult fanatic, 3 cultists] }
  - { prefix: PA, name: Patron, members: [1 knight, 2 ushers] }
  - { prefix: IC, name: Inner circle, members: [3 cult fanatics] }
  - { prefix: BT, name: The baptised, members: [3 sahuagin] }
  - { prefix: DP, name: Deep deacons, members: [2 merrow] }
  - { prefix: TW, name: Tide warden, members: [1 chuul, 2 acolytes] }
  - { prefix: SG, name: Stargazers, members: [1 acolyte, 2 shadows] }
  - { prefix: AS, name: The ascended, members: [2 specters], beasts: true }
  - { prefix: FL, name: First light, members: [1 will-o'-wisp, 2 gricks], beasts: true }
  - { prefix: SH, name: The shepherd, members: [1 priest, 1 cultist] }
  - { prefix: SD, name: Shepherd and deputy, members: [1 priest, 1 cult fanatic] }
  - { prefix: FD, name: The founder, members: [1 priest, 1 beloved] }
  - { prefix: FE, name: The founder's table, members: [1 priest, 1 beloved, 1 knight] }
  - { prefix: PR, name: The prophet, members: [1 mage, 2 ushers] }
core: CC

ratings:
  - rating: 2
    gains: A shepherd and a flock
    core: 1d2+1
    support: [1 US]
    leader: SH
    features: 2
    hoards: [1 CR 0-4]
    items: [2 common]
  - rating: 3
    gains: Elders
    core: 1d2+2
    support: [1 US, 1 EL]
    leader: SD
    gear: [+1 mace]
    features: 3
    hoards: [2 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 4
    gains: The founder returns
    core: 1d4+2
    support: [2 US, 2 EL]
    leader: FD
    gear: [Eyes of Charming]
    features: 4
    hoards: [2 CR 0-4]
    items: [2 common, 2 uncommon]
  - rating: 5
    gains: Friends in high places
    core: 1d4+3
    support: [2 US, 2 EL, 1 PA, 1 IC]
    leader: FE
    gear: [Eyes of Charming, +1 mace]
    features: 5
    hoards: [1 CR 5-10, 1 CR 0-4]
    items: [3 uncommon]
  - rating: 6
    gains: A prophet
    core: 1d4+4
    support: [2 EL, 2 PA, 2 IC]
    leader: PR
    gear: [Medallion of Thoughts]
    features: 6
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 7
    gains: The date is set
    core: 1d6+4
    support: [2 EL, 3 PA, 3 IC]
    leader: PR
    gear: [Staff of Charming]
    features: 8
    hoards: [3 CR 5-10]
    items: [3 uncommon, 1 rare]

map: { style: rooms, die: 6, waves: [2, 4] }

areas:
  - name: Soup Kitchen
    role: entrance
    decor: tables
    text: Free to all, and very good. Those who come back a third time are asked if they would like to see downstairs.
  - name: Robing Room
    role: guard
    size: small
    text: A peg for each member, labelled with a name from the town. There are four spare robes, in the party's sizes.
  - name: Dormitory
    decor: beds
    starred: true
    text: No doors, because nobody has anything to hide. Under one mattress is half of a letter begging to be fetched home.
  - name: Sharing Room
    decor: fire
    text: A ring of stools, where all confess in turn. The minutes would ruin a dozen households, and fetch 100 gp.
  - name: Sanctuary
    role: shrine
    size: large
    decor: altar
    text: Fresh flowers, kneelers stitched by volunteers, and a drain. The hymn board is counting down.
  - name: Shepherd's Study
    role: leader
    decor: tables
    text: Two soft chairs and a pot of tea. A locked drawer (DC 14) holds five earlier dates for the great day, each crossed out.
  - name: Quiet Rooms
    from: 3
    decor: cages
    text: For members who are having doubts. One has been here a month, knows every password, and is no longer sure that she wants to go.
  - name: Coal Hole
    from: 3
    role: hidden-entrance
    size: small
    text: How the better sort of member arrives. A clothes brush hangs on a nail, next to a magistrate's gloves.
  - name: Worldly Goods
    from: 4
    role: vault
    decor: stores
    text: Everything that the members are happier without, with receipts. Nine wills name the same heir.
  - name: Sunday School
    from: 5
    decor: tables
    text: The children have drawn what is coming. All the drawings agree, and all show it flinching from a handbell.
  - name: Patrons' Gallery
    from: 6
    decor: pillars
    near: Sanctuary
    text: Cushioned seats behind a screen (three-quarters cover), for those who give generously and prefer not to be splashed.
  - name: Guest Room
    from: 7
    size: huge
    decor: pit
    text: Aired daily. The bed is forty feet long, and since last week there has been a dent in it.
  - name: Print Shop
    optional: true
    decor: stores
    text: Two thousand leaflets, dated next month, tell the survivors what to do.

features:
  - letter: A
    type: alarm
    name: The greeting
    detect: "Religion DC 13: the reply is worked into a sampler"
    effect: A member beams, “Is it far?” Any answer but “Not far now” gets a hug, and a quiet tug on the bell rope.
  - letter: B
    type: trap
    name: Calming incense
    detect: "Perception DC 13: sweet smoke along the floor"
    save: Wisdom DC 13
    effect: On a failed save, you are charmed by anyone in a robe for ten minutes, or until hurt, and answer questions gladly.
  - letter: C
    type: trap
    name: Humility step
    detect: "Investigation DC 13: knee marks in the dust"
    save: Dexterity DC 13
    effect: The sign says “Please kneel”. A blade crosses at chest height for 2d10 slashing damage, or half on a save.
  - letter: D
    type: defence
    name: Linked arms
    effect: Eight townsfolk, unarmed and singing, fill the way. Push through with Athletics DC 14, or shame one by name (Persuasion DC 12).
  - letter: E
    type: secret
    name: Miracle passage
    find: "Investigation DC 14: the mural's eyes are holes"
    tunnel: true
    effect: How the leader appears in two places at once. Shown this, ordinary members lose heart and go home.
  - letter: F
    type: guardian
    name: The donor's statue
    from: 3
    creature: gargoyle
    hidden: true
    detect: Passive Perception 15 notes a plinth with two sets of footmarks
    attack: "+4, reach 5 feet"
    effect: It holds out a collection plate. A gold piece each keeps it still.
  - letter: G
    type: trap
    name: Members only
    from: 5
    detect: "Arcana DC 15: the doormat's pattern is writing"
    save: Wisdom DC 15
    effect: Anyone who has never signed the book takes 5d8 psychic damage, or half on a save. Signers have disadvantage on saves against the leader's spells.
  - letter: H
    type: guardian
    name: Helping hands
    creature: flying sword
    quantity: 2
    attack: "+3, reach 5 feet"
    effect: Two ceremonial knives, so used to the work that they no longer need holding. They stop for the closing hymn.

themes:
  - name: Drowned bell
    about: A bell is ringing under the sea, and they would like everybody to be able to hear it.
    histories:
      - Founded by the one ringer who swam up from a sunken church
      - A fishing crew netted a clapper, and have not slept since
    goals:
      - Open the sea wall on the night of the spring tide
      - Sink every other bell on the coast
    options: [BT]
    ratings:
      - { from: 2, gains: First baptisms, picks: 1 }
      - { from: 4, gains: Deacons from below, support: [1 DP], picks: 1 }
      - { from: 6, gains: The water rises, support: [2 DP, 1 TW], picks: 2 }
    areas:
      - name: The Font
        size: large
        decor: pool
        holds: [I]
        text: Salt, tidal, and far deeper than the building. Newcomers are held under for six minutes, and most say it changed their lives.
      - name: Drying Room
        from: 3
        decor: beds
        near: The Font
        text: Members who are further along rest in wet sheets. They ask you to excuse the gills.
      - name: Sunken Belfry
        from: 5
        decor: pit
        text: The bell hangs mouth upward in a flooded well. Each stroke raises the water in every room by a foot, for an hour.
    features:
      - letter: I
        type: guardian
        name: Holy water
        creature: gray ooze
        hidden: true
        detect: Passive Perception 14 sees a puddle run uphill
        attack: "+3, reach 5 feet"
        effect: It relieves the faithful of their metal. Visitors are invited to dip a hand.
      - letter: J
        type: trap
        name: Dry drowning
        detect: "Perception DC 13: barnacles on the door handle"
        save: Constitution DC 13
        effect: "Your lungs fill with brine: 2d6 cold damage, and no speech until you spend an action coughing. A small live crab comes too."
  - name: Missing star
    about: One star has gone from the sky. It is on its way here, and they are getting the place ready.
    histories:
      - An observatory staff who checked their sums three times
      - Pilgrims who steered by it, and stopped where it went out
    goals:
      - Put out every light in the valley, so that it can see to land
      - Buy the field where it will fall, and the village on it
    options: [SG, AS]
    ratings:
      - { from: 2, gains: Night classes, support: [1 SG] }
      - { from: 4, gains: Some go on ahead, picks: 2 }
      - { from: 6, gains: Early arrivals, support: [2 FL], picks: 2 }
    areas:
      - name: Orrery
        size: large
        decor: pillars
        holds: [I]
        text: Brass planets sweep the room at head height. One black bead moves on no arm at all, a little nearer every day.
      - name: Looking Room
        from: 3
        size: small
        text: "A telescope, pointed at the floor. Look, and ask one question: a true answer, for 2d6 psychic damage. It gets one question too."
      - name: Departures
        from: 5
        decor: beds
        text: Twelve sets of clothes lie neatly on twelve couches, still warm. Their owners' shadows are tidying up.
    features:
      - letter: I
        type: trap
        name: Conjunction
        detect: "Arcana DC 12: the spheres are lining up"
        save: Dexterity DC 13
        effect: Every third round, up and down change places for a moment. Grab hold, or hit the ceiling and then the floor for 2d6 damage.
      - letter: J
        type: alarm
        name: Telltale shadows
        detect: "Perception DC 14: your shadow points the wrong way"
        effect: It slips off to announce you. Until it is back, in ten minutes, the leader hears all that you say.

histories:
  - Began as a burial club, until one of the buried wrote back
  - Nursed the town through a plague when the temple shut its doors
  - Invented by a swindler, who is horrified that it works
  - A choir that found one more verse on the back of the page
  - The world did not end on the day, and they take the credit
  - Dug a new cellar, and found it already furnished
  - Put down by the crown, and refounded by the judge
  - Grieving parents, who were offered a way
goals:
  - Reach exactly one hundred members by midwinter
  - Win a majority on the town council
  - Bring home the chosen one, who ran off and keeps a pub
  - Add a little something to the public well
  - Buy the last house on a five-pointed street plan
  - Have their hymn sung at the coronation
  - Find a willing volunteer, as the text insists on willing
  - Put off the great day, without the members finding out
