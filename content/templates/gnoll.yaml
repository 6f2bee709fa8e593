name: Gnoll
about: A hunger with many mouths. They learn the voices of those they eat, and use them after dark.
credit: >-
  Meanwhile's own. The magic items, and the creatures marked SRD 5.1, are from the System Reference Document 5.1 by
  Wizards of the Coast LLC, under CC-BY-4.0. Each creature of our own names the SRD creature whose statistics it uses.
alignments: [Chaotic Evil]
names:
  [
    The Late Laughter,
    The Never Full,
    Marrow Choir,
    The Borrowed Voices,
    Those Behind You,
    The Wet Grin,
    Mother's Many,
    The Lean Year,
  ]
lairNames:
  [The Licked Place, Leavings, Long Swallow, The Gnawing, Come Closer, Ribhouse, Second Helping, Where the Herd Went]

creatures:
  - { name: gnoll, cr: 1/2, source: SRD 5.1 }
  - { name: hyena, cr: 0, source: SRD 5.1 }
  - { name: giant hyena, cr: 1, source: SRD 5.1 }
  - { name: voice thief, plural: voice thieves, cr: 2, source: Meanwhile's own (as SRD cult fanatic) }
  - { name: marrow eater, cr: 2, source: Meanwhile's own (as SRD berserker) }
  - { name: matriarch, cr: 5, source: Meanwhile's own (as SRD gladiator) }
  - { name: famine mouth, cr: 8, source: Meanwhile's own (as SRD hezrou) }
  - { name: ghoul, cr: 1, source: SRD 5.1 }
  - { name: ghast, cr: 2, source: SRD 5.1 }
  - { name: giant vulture, cr: 1, source: SRD 5.1 }
  - { name: death dog, cr: 1, source: SRD 5.1 }
  - { name: dretch, plural: dretches, cr: 1/4, source: SRD 5.1 }
  - { name: vrock, cr: 6, source: SRD 5.1 }
  - { name: gibbering mouther, cr: 2, source: SRD 5.1 }
  - { name: manticore, cr: 3, source: SRD 5.1 }
  - { name: giant scorpion, cr: 3, source: SRD 5.1 }

formations:
  - { prefix: HP, name: Hunting pack, members: [5 gnolls, 2 hyenas] }
  - { prefix: LP, name: Lopers, members: [2 gnolls, 3 giant hyenas] }
  - { prefix: VT, name: Callers, members: [1 voice thief, 3 gnolls] }
  - { prefix: ME, name: Marrow eaters, members: [3 marrow eaters, 1 giant hyena] }
  - { prefix: VF, name: Sky sign, members: [2 gnolls, 3 giant vultures] }
  - { prefix: DD, name: Thirst hounds, members: [1 gnoll, 3 death dogs] }
  - { prefix: MT, name: Jealous lions, members: [2 manticores], beasts: true }
  - { prefix: GH, name: Table guests, members: [1 ghast, 2 ghouls], beasts: true }
  - { prefix: DR, name: Afterbirth, members: [1 voice thief, 5 dretches] }
  - { prefix: VR, name: The carrion angel, members: [1 vrock, 2 dretches], beasts: true }
  - { prefix: EM, name: The eldest, members: [1 marrow eater, 1 voice thief, 1 gnoll] }
  - { prefix: MM, name: The matriarch, members: [1 matriarch, 2 giant hyenas] }
  - { prefix: FM, name: The famine mouth, members: [1 famine mouth, 2 giant hyenas] }
core: HP

ratings:
  - rating: 4
    gains: The pack
    core: 1d2+2
    support: [1 LP, 1 VT]
    leader: EM
    features: 3
    hoards: [2 CR 0-4]
    items: [1 common, 1 uncommon]
  - rating: 5
    gains: A matriarch
    core: 1d4+2
    support: [2 LP, 1 VT]
    leader: MM
    gear: [+1 spear]
    features: 4
    hoards: [1 CR 5-10]
    items: [2 uncommon]
  - rating: 6
    gains: Marrow eaters
    core: 1d4+3
    support: [2 LP, 2 VT, 1 ME]
    leader: MM
    gear: [+1 spear]
    features: 5
    hoards: [1 CR 5-10, 1 CR 0-4]
    items: [3 uncommon]
  - rating: 7
    gains: The long hunt
    core: 1d4+4
    support: [2 LP, 2 VT, 2 ME]
    leader: MM
    gear: [Vicious Weapon (Spear)]
    features: 6
    hoards: [2 CR 5-10]
    items: [2 uncommon, 1 rare]
  - rating: 8
    gains: Hunger takes a body
    core: 1d6+4
    support: [3 LP, 2 VT, 3 ME]
    leader: FM
    gear: [Mace of Terror]
    features: 8
    hoards: [2 CR 5-10, 1 CR 0-4]
    items: [2 uncommon, 2 rare]

map: { style: caves, die: 6, waves: [4, 5] }

areas:
  - name: Drag Marks
    role: entrance
    text: Many grooves lead in. Beside the newest, small bare footprints follow of their own accord.
  - name: Sniffing Post
    role: guard
    size: small
    text: Nobody looks here; they only smell. A gnoll's pelt, worn fresh, gets you by (Deception DC 12).
  - name: The Heap
    size: large
    decor: beds
    starred: true
    text: They sleep in one warm pile, giggling. Something near the bottom is awake, and is not a gnoll.
  - name: Red Wallow
    decor: pool
    text: A spring, once. The mud is thigh deep and costs double movement. Hyenas lie in it with only their nostrils out.
  - name: Meat That Waits
    decor: cages
    text: 1d4+2 captives, well fed, who have agreed never to speak. The gnolls keep you until they have your voice.
  - name: Cracking Floor
    size: large
    decor: bones
    text: Splinters, ankle deep. Stealth has disadvantage, and to fall prone is to take 1d4 piercing damage.
  - name: First Bite
    role: leader
    size: large
    decor: throne
    text: She eats here, on a couch of saddles, while the others watch. Snatch food from her and the pack hesitates for a round.
  - name: Hyena Squeeze
    from: 5
    role: hidden-entrance
    size: small
    text: A slick hole among thorn roots, tufted with hair. It is too tight for heavy armour.
  - name: Voice Cave
    from: 5
    decor: pillars
    text: The young practise here. “Is that you, love?” says the dark, forty times over, getting better.
  - name: The Open Jaw
    from: 6
    role: shrine
    decor: altar
    text: A cleft set with real teeth, thousands of them. What is dropped in never lands. Rations within 30 feet turn to dust.
  - name: Not Food
    from: 7
    role: vault
    decor: stores
    text: "All that was spat out: buckles, rings, a glass eye. An hour's sorting names 2d6 of the missing, whose kin would want to know."
  - name: Whelping Dark
    from: 8
    decor: bones
    near: The Heap
    text: Gorged hyenas lie split like pods. Each hour that the pack has meat, another gnoll stands up here.
  - { name: Shoe Cave, optional: true, size: small, text: "In pairs, by size. No gnoll admits to doing this." }

features:
  - letter: A
    type: alarm
    name: Passing laugh
    detect: "Perception DC 14: eyes at knee height"
    effect: One hyena chuckles, then another, further in. In a minute all the den knows, and a pack sets out to get behind you.
  - letter: B
    type: trap
    name: The crying child
    detect: "Insight DC 15: the same sob, exactly, twice"
    save: Dexterity DC 14
    effect: "The voice comes from beyond a crust of dried hides. Below are 20 feet of air and sharpened ribs: 4d6 damage."
  - letter: C
    type: trap
    name: Ripe carcass
    detect: "Medicine DC 13: the belly has been stitched"
    save: Constitution DC 14
    effect: A hung ox bursts. Within 15 feet, a failed save means 3d6 poison damage and a stink that the pack can follow for a day.
  - letter: D
    type: defence
    name: Rib thicket
    effect: Lashed bones narrow the way to single file for 25 feet. Spears come through the sides, from three-quarters cover.
  - letter: E
    type: defence
    name: Fly curtain
    save: Constitution DC 12
    effect: Twenty feet of passage are black with flies, and heavily obscured. Whoever speaks or casts aloud must save or choke on the words.
  - letter: F
    type: secret
    name: Gnawed way
    find: "Perception DC 15: warm breath from behind a hanging skin"
    tunnel: true
    effect: Chewed through the rock, by teeth. It comes out overhead, ten feet above another floor.
  - letter: G
    type: guardian
    name: The leftovers
    creature: gibbering mouther
    quantity: 2
    hidden: true
    detect: Passive Perception 14 sees the floor swallow
    attack: "+2, reach 5 feet"
    effect: Where worn-out voices go. Call one by its name, and that mouther loses a turn.
  - letter: H
    type: trap
    name: Hunger mark
    from: 6
    detect: "Religion DC 15: a handprint with a mouth in it"
    save: Wisdom DC 15
    effect: The first to see it takes 4d6 psychic damage on a failed save, and spends the next turn biting the nearest friend.

themes:
  - name: Drought followers
    about: They walk one day behind the dry wind, from well to well. Lately the wind goes where they tell it.
    histories:
      - Drank their own oasis dry, and took it for a blessing
      - Guided caravans until one refused to share its water
    goals:
      - Foul the last sweet well before the herds arrive
      - Eat the rain priest before the rite is finished
    options: [VF, DD]
    ratings:
      - { from: 4, gains: Wings overhead, picks: 1 }
      - { from: 6, gains: The wells fail, picks: 2 }
      - { from: 8, gains: Rivals at the kill, support: [1 MT], picks: 3 }
    areas:
      - name: Last Well
        decor: pool
        holds: [I]
        text: The only sweet water in thirty miles. The bucket is new, and the path to it is kept invitingly clear.
      - name: Dead Caravan
        from: 5
        size: large
        decor: stores
        text: Six wagons, their drivers dried and propped at the reins. Hauled to the road at dusk, they look like company.
      - name: Salt Larder
        from: 7
        decor: pillars
        text: White shapes stand in rows, saved against a wet year. One in ten is alive, and a gallon of water wakes it.
    features:
      - letter: I
        type: guardian
        name: Under the sand
        creature: giant scorpion
        hidden: true
        detect: Passive Perception 15 sees a ring of dry husks
        attack: "+4, reach 5 feet"
        effect: It rises when somebody kneels to drink. It drags off the first that it catches, and wants no more.
      - letter: J
        type: trap
        name: Parching breath
        detect: "Survival DC 14: your lips crack"
        save: Constitution DC 14
        effect: Hot air sighs from a skull. Waterskins empty, and a failed save brings one level of exhaustion until you drink a gallon.
  - name: War gleaners
    about: They trail armies, and have learned the bugle calls. When peace threatens, they see to it.
    histories:
      - Grew fat on a thirty-year war that has just ended
      - Hired as scouts by both sides, and paid by neither
    goals:
      - See that the peace envoys never meet
      - Sound a false charge between two camps under truce
    options: [GH, DR]
    ratings:
      - { from: 4, gains: Camp followers, picks: 1 }
      - { from: 6, gains: A rich season, picks: 2 }
      - { from: 8, gains: Something is drawn down, support: [1 VR], picks: 2 }
    areas:
      - name: Officers' Mess
        size: large
        decor: tables
        holds: [I]
        text: Both sides' dead sit at one table, in order of rank. The gnolls do all the toasts.
      - name: Tabard Pile
        from: 5
        decor: stores
        text: The colours of every army, sorted. A sealed offer of truce lies among them, three weeks undelivered.
      - name: False Hospital
        from: 7
        decor: beds
        text: Clean cots and a lit lamp. The wounded walk here by themselves, following a nurse's kind voice.
    features:
      - letter: I
        type: guardian
        name: The colonels
        creature: ghast
        quantity: 2
        hidden: true
        detect: Passive Perception 14 sees two corpses trade a look
        attack: "+5, reach 5 feet"
        effect: They keep their seats until the wine is touched. Each still hates the other more than you.
      - letter: J
        type: alarm
        name: Stolen bugle
        detect: "History DC 13: that regiment was wiped out"
        effect: A friendly call, and a cry of “Who goes there?” Whatever is answered, the pack now has that voice and knows where you are.

histories:
  - Were ordinary hyenas until they found a dead god's hand
  - Ate a whole monastery, and still keep its hours
  - Bred by a margrave for his hunts, and he was the first
  - Shut in a besieged city, and the only ones to walk out
  - Swallowed another pack, and quarrel in its voices
  - Came out of the grass fire, running ahead of the deer
  - Were fed by a village for years, until it ran out of strangers
  - Slept in the dry mud for a century, and woke empty
goals:
  - Eat a king, and give orders in his voice
  - Run down the one child who got away
  - Reach the harvest fair on its busiest night
  - Fill the hole in the world that is their god's stomach
  - Taste an angel
  - Herd three villages into one, for the winter
  - Silence a lullaby that they ate and cannot stop singing
  - Feel full, once
