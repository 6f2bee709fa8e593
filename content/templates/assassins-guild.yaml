name: Assassins' Guild
about: An old firm with a good name. It quotes a fixed price, gives a receipt, and regards unpaid killing as a vice.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Lawful Evil, Neutral Evil]
names:
  [
    Sallow and Daughters,
    The Executors,
    The Worshipful Company of Closers,
    The Final Notice,
    Messrs Hush,
    The Grey Ledger,
    Natural Causes,
    The Short Acquaintance,
  ]
lairNames:
  [
    Head Office,
    The Counting House,
    The Back Premises,
    Probate Court,
    Closing Time,
    The Annexe,
    Seven Mute Street,
    The Dead Letter Office,
  ]

creatures:
  - { name: spy, plural: spies, cr: 1, source: SRD 5.1 }
  - { name: thug, cr: 1/2, source: SRD 5.1 }
  - { name: journeyman, plural: journeymen, cr: 2, source: Meanwhile's own (as SRD bandit captain) }
  - { name: veteran, cr: 3, source: SRD 5.1 }
  - { name: assassin, cr: 8, source: SRD 5.1 }
  - { name: mage, cr: 6, source: SRD 5.1 }
  - { name: doppelganger, cr: 3, source: SRD 5.1 }
  - { name: invisible stalker, cr: 6, source: SRD 5.1 }
  - { name: rug of smothering, plural: rugs of smothering, cr: 2, source: SRD 5.1 }
  - { name: shield guardian, cr: 7, source: SRD 5.1 }
  - { name: poisoner, cr: 2, source: Meanwhile's own (as SRD druid) }
  - { name: swarm of poisonous snakes, plural: swarms of poisonous snakes, cr: 2, source: SRD 5.1 }
  - { name: shambling mound, cr: 5, source: SRD 5.1 }
  - { name: basilisk, cr: 3, source: SRD 5.1 }
  - { name: duellist, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: ghost, cr: 4, source: SRD 5.1 }

formations:
  - { prefix: FC, name: Field cell, members: [1 journeyman, 4 spies] }
  - { prefix: BL, name: Bailiffs, members: [2 veterans, 2 thugs] }
  - { prefix: PT, name: Partner, members: [1 assassin] }
  - { prefix: CN, name: Consultant, members: [1 mage, 2 spies] }
  - { prefix: DS, name: Dispensers, members: [2 poisoners, 2 swarms of poisonous snakes] }
  - { prefix: MM, name: Monumental masons, members: [1 poisoner, 2 basilisks] }
  - { prefix: UN, name: Understudies, members: [3 doppelgangers] }
  - { prefix: LM, name: Leading player, members: [1 duellist, 2 spies] }
  - { prefix: SP, name: The senior partner, members: [1 assassin, 1 veteran] }
  - { prefix: BD, name: The board, members: [1 assassin, 1 mage] }
  - { prefix: CH, name: The joint chairs, members: [2 assassins] }
core: FC

ratings:
  - rating: 7
    gains: A going concern
    core: 1d2+2
    support: [1 BL]
    leader: SP
    gear: [+1 shortsword]
    features: 4
    hoards: [1 CR 5-10]
    items: [3 uncommon]
  - rating: 8
    gains: A second partner
    core: 1d4+2
    support: [2 BL, 1 PT]
    leader: SP
    gear: [Dagger of Venom]
    features: 5
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 9
    gains: Arcane consultants
    core: 1d4+3
    support: [2 BL, 1 PT, 1 CN]
    leader: BD
    gear: [Dagger of Venom, Hat of Disguise]
    features: 6
    hoards: [2 CR 5-10]
    items: [3 uncommon, 2 rare]
  - rating: 10
    gains: Foreign accounts
    core: 1d4+3
    support: [2 BL, 2 PT, 2 CN]
    leader: BD
    gear: [Dagger of Venom, Cape of the Mountebank]
    features: 7
    hoards: [3 CR 5-10]
    items: [2 uncommon, 3 rare]
  - rating: 11
    gains: By royal appointment
    core: 1d4+4
    support: [3 BL, 3 PT, 2 CN]
    leader: CH
    gear: [+2 shortsword, Cloak of Displacement]
    features: 8
    hoards: [1 CR 11-16, 1 CR 5-10]
    items: [3 rare, 1 very rare]

map: { style: rooms, die: 6, waves: [7, 9] }

areas:
  - name: Front Office
    role: entrance
    decor: tables
    text: A notary's, and a real one. Ask to settle an estate early. Rates start at 500 gp, and double for clergy.
  - name: Porter's Lodge
    role: guard
    size: small
    text: Weapons are checked against a ticket. They come back cleaned, sharpened, and described in the firm's records.
  - name: Consulting Room
    size: small
    near: Front Office
    text: A grille, a chair and a glass of water. Whoever sits here is a client, and by the rules cannot be harmed until standing up.
  - name: Practice Room
    size: large
    decor: beds
    text: A full-size copy of the next subject's bedroom, creaks included. Investigation DC 15 works out whose.
  - { name: Juniors' Lodging, decor: beds, starred: true, text: Each cot holds a dummy. The staff sleep underneath. }
  - name: Registry
    decor: stores
    text: Every contract for ninety years, in cipher (Intelligence DC 18, one hour). One of the party is filed under Pending.
  - name: Boardroom
    role: leader
    size: large
    decor: tables
    text: Seven chairs, all with their backs to a wall. The figure at the head is wax; the one who takes the minutes is in charge.
  - name: Goods Outward
    role: hidden-entrance
    size: small
    text: A hatch to the canal, with sacks, chain and a table of weights.
  - name: Escrow
    from: 8
    role: vault
    decor: stores
    text: Fees wait here until the funeral (lock DC 20). A contract whose fee goes missing is void, and the firm must say so in writing.
  - name: Staff Canteen
    from: 9
    decor: fire
    text: Everyone brings a packed lunch. The complimentary cake has been there since spring.
  - name: Wall of Service
    from: 10
    role: shrine
    decor: altar
    text: A nail for each colleague lost, with the name of who did it. Those names are worked on free of charge, in slack months.
  - name: Retirements
    from: 11
    decor: cages
    text: Comfortable cells for people whom the world believes dead. They outbid the client, and pay yearly. One is the rightful queen.
  - name: Lost Property
    optional: true
    size: small
    decor: stores
    text: Keys to 2d20 great houses, tagged. Half of them still fit.

features:
  - letter: A
    type: alarm
    name: Singing floor
    detect: "Investigation DC 17: every nail sits proud"
    effect: The boards chirp unless crossed with Acrobatics DC 18. Staff in adjoining rooms take cover, and will have surprise.
  - letter: B
    type: trap
    name: Handrail
    detect: "Perception DC 18: polish on the underside"
    save: Constitution DC 16
    effect: "Contact poison, acting a minute later: 7d6 poison damage, or half on a save. An invoice for the antidote slides under the door."
  - letter: C
    type: trap
    name: Wire at the turn
    detect: "Perception DC 17: a hairline across the lamplight"
    save: Dexterity DC 16
    effect: A counterweighted noose lifts one victim 10 feet, silenced, for 3d10 slashing damage each round. The wire has AC 19 and 10 hit points.
  - letter: D
    type: defence
    name: Interview lock
    effect: Two steel doors close on ten feet of corridor (Strength DC 22, or thieves' tools DC 18). There are crossbow slots, and a clerk with questions.
  - letter: E
    type: secret
    name: Staff stairs
    find: "Investigation DC 18: a cabinet whose drawers are all shallow"
    tunnel: true
    effect: Felt-lined, with a spyhole at each end. A wounded partner leaves by it, and returns in ten minutes by the front.
  - letter: F
    type: guardian
    name: The auditor
    creature: invisible stalker
    hidden: true
    detect: Passive Perception against Stealth +10
    attack: "+6, reach 5 feet"
    effect: It follows anything removed without a docket, and waits until the holder is alone. A forged docket (DC 16) satisfies it.
  - letter: G
    type: guardian
    name: Removals
    creature: rug of smothering
    quantity: 3
    hidden: true
    detect: Passive Perception 17 finds no wear on the pile
    attack: "+5, reach 5 feet"
    effect: Each wraps one visitor and sets off for Goods Outward, at 10 feet a round.
  - letter: H
    type: defence
    name: Lights out
    effect: One cord shutters every lamp and fills 30 feet with magical darkness for a minute. Staff drill here blindfold, and ignore it.
  - letter: I
    type: guardian
    name: Night porter
    from: 10
    creature: shield guardian
    attack: "+7, reach 5 feet"
    effect: It obeys whoever wears the duty badge, which hangs in the Porter's Lodge between shifts.

themes:
  - name: Apothecaries
    about: No wounds, no witnesses, and a physician's certificate with every order.
    histories:
      - Began as a hospital, and found the other trade paid better
      - Struck off together for a cure that worked on the wrong duke
    goals:
      - Get one of their own appointed royal physician
      - Buy up every dose of an antidote before the feast
    options: [DS, MM]
    ratings:
      - { from: 7, gains: A dispensary, picks: 1 }
      - { from: 9, gains: A wider range, picks: 2 }
      - { from: 11, gains: Wholesale, support: [1 DS], picks: 3 }
    areas:
      - name: Glasshouse
        size: large
        decor: fungi
        holds: [J]
        text: Two hundred species under lamplight, all fatal. Nature DC 16 gathers 1d4 doses worth 150 gp each; failure administers one.
      - name: Tasting Room
        from: 8
        decor: tables
        text: Six cups, five of them poisoned (Constitution DC 15, 6d6 damage). The sixth is the antidote to what was on the door.
      - name: Slow Accounts
        from: 10
        decor: stores
        text: Daily remedies go out from here to thirty notables, who do not know why they need them. Break the jars, and they have a week.
    features:
      - letter: J
        type: guardian
        name: The compost
        creature: shambling mound
        hidden: true
        detect: Passive Perception 16 sees a boot sink into it
        attack: "+7, reach 5 feet"
        effect: Eleven years of unclaimed subjects. It lies down again for anyone with a watering can.
      - letter: K
        type: trap
        name: Two-part vapour
        detect: "Medicine DC 17: violets here, almonds further on"
        save: Constitution DC 16
        effect: Either scent is harmless. Breathe both within an hour and take 8d6 poison damage, or half on a save.
  - name: Repertory
    about: They work out of a theatre. Each death is scripted, cast and rehearsed, and somebody else takes the bow.
    histories:
      - Booed off by a critic, who became their first commission
      - A stage dagger was real one night, and the takings doubled
    goals:
      - Stage a death at the coronation, in full view, to applause
      - Replace a witness with an understudy before the trial
    options: [UN, LM]
    ratings:
      - { from: 7, gains: A small cast, picks: 1 }
      - { from: 9, gains: A full company, picks: 2 }
      - { from: 11, gains: A command performance, support: [1 UN], picks: 3 }
    areas:
      - name: Understage
        size: large
        decor: pillars
        holds: [J]
        text: Winches, lifts and trapdoors. From eight until eleven, the applause overhead covers any noise at all.
      - name: Faces
        from: 8
        decor: tables
        text: Wigs and wax likenesses of the city's great, with notes on their walks. The party's are drying.
      - name: Prompt Corner
        from: 10
        size: small
        text: The script of next week's killing, with every move timed. The part of Culprit has a player character's name pencilled in.
    features:
      - letter: J
        type: guardian
        name: The late director
        creature: ghost
        hidden: true
        detect: Passive Perception 16 feels a cold sigh
        attack: "+5, reach 5 feet"
        effect: He possesses intruders to improve their delivery. A fine death scene (Performance DC 17) moves him to tell them anything.
      - letter: K
        type: trap
        name: Falling scenery
        detect: "Perception DC 16: a chalk cross on the boards"
        save: Dexterity DC 16
        effect: A castle wall lands on a 20-foot square for 6d10 bludgeoning damage. Whoever saves was standing where the window is.

histories:
  - The late king's secret service, never told to stop
  - A society of widows that grew by recommendation
  - Bought out three rival firms, and buried a fourth
  - The city's hangmen, who went private when hanging was abolished
  - Insured lives at first, then saw how to manage the risk
  - Closed the wrong twin, and are still paying the refund
  - A foreign house's branch, whose head office has stopped replying
  - Founded by a target, who made a better offer
goals:
  - Complete a contract sixty years old, on a subject who keeps coming back
  - Learn who has paid them to kill their own senior partner
  - Honour two contracts, each taken out by the other's subject
  - Recover a ledger that left with a junior
  - Get resurrection banned, as a restraint of trade
  - Put a gifted amateur out of business
  - Collect from a monarch who has not paid for the throne
  - Keep one man alive until the date on the order
