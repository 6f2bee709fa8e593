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
    sign: daylight, and flies
    text: Many grooves lead in. Beside the newest, small bare footprints follow of their own accord.
    or:
      - A woman's voice calls from inside that supper is ready. It is somebody's mother, and it knows one of the party's names.
      - The grooves are old and deep, and run both ways. Something is taken out each new moon, heavier than it went in.
      - Fingernails are caught in the rock at the turn. Under them is scratched DONT ANSWER.
      - Somebody has swept, and put out a lamp and a boot scraper. It is nearly right. The lamp is a skull, but it has a shade.
  - name: Sniffing Post
    role: guard
    size: small
    sign: snuffling
    text: Nobody looks here; they only smell. A gnoll's pelt, worn fresh, gets you by (Deception DC 12).
    or:
      - A pillar rubbed black, where all who pass leave their scent. Rub against it and you are pack for an hour, and unwelcome in town for a week.
      - The sentry has no eyes, and needs none within 30 feet. Pepper, perfume or smoke blinds it for a minute.
      - Scraps of clothing hang on thorns, one for each person being hunted. One was cut from a cloak that the party still has.
      - The guards ask “Friend or foe?” in a dead sergeant's voice. They do not know what it means, and wait only to hear how you say things.
  - name: The Heap
    size: large
    decor: beds
    starred: true
    sign: giggling, in sleep
    text: They sleep in one warm pile, giggling. Something near the bottom is awake, and is not a gnoll.
    or:
      - They talk as they sleep, each in the last voice that it ate. Listen for ten minutes, and learn one thing that a dead person knew.
      - A mound of stolen bedding, quilts and cradle blankets. Crossing it is Stealth DC 13, and a failure treads on a face.
      - The weakest sleep outermost, and are nibbled. One of these, with no ears left, would lead anyone anywhere for a sausage.
      - They sleep with their jaws round each other's throats, for trust. Startle them, and each takes 1d4 damage before it is up.
  - name: Red Wallow
    decor: pool
    sign: slopping, and a smell of iron
    text: A spring, once. The mud is thigh deep and costs double movement. Hyenas lie in it with only their nostrils out.
    or:
      - It is only ochre. They paint themselves here before a hunt, and a coat of it passes at thirty feet.
      - Meat is sunk here to soften, on ropes. One rope is being tugged from below, in threes.
      - A crust has formed, and bears up to 100 pounds. Under it is six feet of warm mud (Athletics DC 13 to get out).
      - The pups play Drowning Man here, taking turns to do the cries. Real ones would bring nobody.
  - name: Meat That Waits
    decor: cages
    sign: somebody trying not to cough
    text: 1d4+2 captives, well fed, who have agreed never to speak. The gnolls keep you until they have your voice.
    or:
      - "A schoolmaster has lasted a month by giving them one new word a day. He has been teaching them wrong ones: the pack thinks that “Parsnip” is a cry for help."
      - Five captives, and six voices. None of them will say which is the one that joined them in the night.
      - The pen has no gate. They are free to run whenever they like, and the pack so hopes that they will.
      - A drover, a nun and a boy have drawn lots, and the boy has lost. The other two have each secretly swapped straws with him.
  - name: Cracking Floor
    size: large
    decor: bones
    sign: a crunch, and sucking
    text: Splinters, ankle deep. Stealth has disadvantage, and to fall prone is to take 1d4 piercing damage.
    or:
      - Bones are opened here on an anvil from a village forge. One thigh had a steel pin in it, and a surgeon in town would know whose.
      - Skulls are set out in rows, and tapped for ripeness. One rings like a bell, and a speak with dead on it needs no slot.
      - The marrow goes to the old, who have no teeth, and lie here by the dozen. They cannot fight, but they can all scream.
      - White dust lies a foot deep, and rises at a step. After a round of fighting it is heavily obscured, and even the invisible show.
  - name: First Bite
    role: leader
    size: large
    decor: throne
    sign: chewing, and a respectful whine
    text: She eats here, on a couch of saddles, while the others watch. Snatch food from her and the pack hesitates for a round.
    or:
      - "She tastes everything first, prisoners included: one finger. Those that she dislikes are let go, and she cannot abide garlic."
      - A banquet table, with a cloth, where she sits up and says grace in a bishop's voice. Nobody may move until the amen.
      - She has eaten so many that she wakes as a different one each day. Today she is a frightened dairymaid, until she smells blood.
      - The seat is a wagon horse, picked clean and still in harness. By custom she must share with anyone who brings a bigger kill.
  - name: Hyena Squeeze
    from: 5
    role: hidden-entrance
    size: small
    sign: a rank little breeze
    text: A slick hole among thorn roots, tufted with hair. It is too tight for heavy armour.
    or:
      - It comes out in a churchyard, under a table tomb. The sexton has been blaming badgers, and knows better.
      - "Forty feet on your belly, with one passing place. Roll a d6: on a 1, something is coming the other way."
      - A gnoll stuck here after a feast, and the rest ate their way through. The ribs make a sort of porch.
      - The pups' way out, to a ditch beside a school. A ball has been rolled in from the far end, and is about to be rolled back.
  - name: Voice Cave
    from: 5
    decor: pillars
    sign: people chatting
    text: The young practise here. “Is that you, love?” says the dark, forty times over, getting better.
    or:
      - A whole market day is kept up here, cries, gossip and all, from a village that is gone. The gossip says where the reeve hid the tithe.
      - Every word comes back, a moment later, with a little more feeling. Speak three times here, and the pack has your voice.
      - "An old gnoll keeps the rare ones: a dead language, a castrato, a king. It will do anyone that it has, for a voice that it has not."
      - Two of them are doing a pair of lovers, who were eaten apart. It is the first time that either has said it.
  - name: The Open Jaw
    from: 6
    role: shrine
    decor: altar
    sign: a long, indrawn breath
    text: A cleft set with real teeth, thousands of them. What is dropped in never lands. Rations within 30 feet turn to dust.
    or:
      - The roof and floor have teeth, and are an inch nearer than last year. Blood spilt here makes them close by a foot a round.
      - The idol is a hole, with nothing round it. Look in, and save (Wisdom DC 14) or eat all the food that you carry.
      - A giant's skull, propped open with a spear. Offerings are put on the tongue by hand, and the spear is not very firm.
      - The devout starve here, in sight of meat, to be nearer the god. They have 1 hit point each, and speak true prophecy.
  - name: Not Food
    from: 7
    role: vault
    decor: stores
    sign: a clink, as something settles
    text: "All that was spat out: buckles, rings, a glass eye. An hour's sorting names 2d6 of the missing, whose kin would want to know."
    or:
      - Pellets as big as loaves, in rows. Each is one person's buttons, coins and keys; breaking one open gives 2d10 gp and a bad minute.
      - Armour, opened like shellfish. One suit has not been got into, and the squire inside has been living on condensation.
      - A pile of holy symbols, which give them wind. No gnoll will come within ten feet, and together they shed dim light.
      - Books, tried and given up on. A diary near the top was kept until this room, and counts the pack exactly.
  - name: Whelping Dark
    from: 8
    decor: bones
    near: The Heap
    sign: wet, small noises
    text: Gorged hyenas lie split like pods. Each hour that the pack has meat, another gnoll stands up here.
    or:
      - No light burns here above a glimmer. The newborn come out full grown and asking, in the voice of the meal, where they are.
      - The hyenas lie too swollen to stand, and watch you. Any that takes damage bursts, and the gnoll inside acts at once.
      - A midwife from the village is kept here, unharmed. She has delivered sixty, and has been quietly losing one in three.
      - One was born that is not hungry. The rest are terrified of it, and it would like to leave with you.
  - name: Shoe Cave
    optional: true
    size: small
    sign: old leather
    text: In pairs, by size. No gnoll admits to doing this.
    or:
      - They are laid out as if walking, in a line, toward the way out.
      - A gnoll comes here alone to try them on. Caught at it, it will do anything to keep that quiet.
      - Each pair has been cleaned and mended. One of the eaten was a cobbler, and it has not worn off.
      - One pair is still warm, and there is no blood. The owner is hiding barefoot, two rooms away.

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
        sign: the creak of a windlass
        text: The only sweet water in thirty miles. The bucket is new, and the path to it is kept invitingly clear.
        or:
          - The water is ten feet further down each day, and the rope is no longer. Somebody at the bottom is offering to pass it up.
          - Gazelle, jackals and two shepherds drink here side by side, at dusk, under truce. The pack takes only the last to leave.
          - It is brim full, and it is a mirage, the only one ever kept indoors. The shaft is real, and 30 feet deep.
          - Full of sand, and of the water of nine villages, shrunk into one blue stone at the bottom. Lift it out and they all run again.
      - name: Dead Caravan
        from: 5
        size: large
        decor: stores
        sign: canvas flapping, and camel bells
        text: Six wagons, their drivers dried and propped at the reins. Hauled to the road at dusk, they look like company.
        or:
          - "The bales are all still roped: pepper, indigo, 300 gp of silk. The bells on the harness are tied to every one."
          - The wagons are drawn up in a ring, as on the last night. The pack takes turns to be the defenders, and does the speeches.
          - A strongbox wagon, locked from inside. The merchant in it has dates for a week, and will open to no voice at all.
          - The water cart is full. They died of thirst around it, while their captain's voice told them from the dark that it was poisoned.
      - name: Salt Larder
        from: 7
        decor: pillars
        sign: a sting in the eyes
        text: White shapes stand in rows, saved against a wet year. One in ten is alive, and a gallon of water wakes it.
        or:
          - "Hams hang from the roof, in boots. The salt gets into any wound: whoever is hurt has disadvantage on concentration here."
          - The pillars have been licked into waists. One more good blow (10 damage) breaks any of them, and two would bring down the roof.
          - A prophet lies in the brine, perfectly kept. The pack has a sliver on feast days, and for an hour they all know the future.
          - Nothing rots here, or heals. Hit points cannot be regained, and the dying do not get worse.
    touches:
      - Sand hisses in from nowhere, and has covered your tracks by the time that you look back.
      - Waterskins hang in a row, each neatly bitten once.
      - A dowser's rod lies here, still twitching toward the nearest full flask.
      - A vulture walks behind the most wounded of the party, at a polite distance.
      - The air is so dry that paper cracks; a scroll unrolled here must be read at once or lost.
      - Well buckets are stacked to the roof, each with its village's mark.
      - A map of the district is scratched on a hide, with each well crossed off in turn. The next is ringed.
      - A rain charm from some village hangs here, upside down.
      - The far wall shimmers like a pond. Thirsty things have worn a path to it.
      - A farmer's weathercock is stuck in the ground, and always points to the next bad harvest.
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
        sign: a glass being tapped for silence
        text: Both sides' dead sit at one table, in order of rank. The gnolls do all the toasts.
        or:
          - A court martial is sitting, on a ham. Anyone in uniform is called as a witness, and is safe while giving evidence.
          - They dine by the regulations, and pass the port to the left. It is not port. A breach of manners is the signal to attack.
          - The map is spread among the plates, and they move the flags as the generals did. Tomorrow's real orders are under the salt.
          - One officer at the table is alive, and has been passing for dead for three days. He begs you with his eyes not to say hello.
      - name: Tabard Pile
        from: 5
        decor: stores
        sign: wet wool
        text: The colours of every army, sorted. A sealed offer of truce lies among them, three weeks undelivered.
        or:
          - They dress from it before each raid, always as the other side. Today's choice is laid out, with the name of the village.
          - Letters from the pockets are heaped apart, unread. There are four hundred, and a regiment would follow whoever brought them home.
          - It is twelve feet high, and a deserter has been living in the middle. He has tunnels, and has heard all of their plans.
          - A royal standard is being used as a bed. Either army would pay 500 gp for it, and one would hang you afterwards.
      - name: False Hospital
        from: 7
        decor: beds
        sign: a voice saying “There, there”
        text: Clean cots and a lit lamp. The wounded walk here by themselves, following a nurse's kind voice.
        or:
          - The surgeon's voice is so good that it has kept his skill. It really does cure them (2d8), and then it asks them to stay for dinner.
          - Every patient is bandaged to the eyes, and every other one has a muzzle under the bandage.
          - A chart hangs on each cot, giving weight. The patients think that the food is wonderful, and will resist being rescued.
          - A real nurse works here, and knows. She gets one out each night among the laundry, and needs someone to take the cart.
    touches:
      - A drummer boy's drum lies here. Beat the retreat on it, and any gnoll in earshot gives chase to nobody.
      - Medals are strung on gut, and awarded for eating.
      - A recruiting poster has been put up, and is licked for luck.
      - Someone in the dark is calling the roll, and someone else is answering to every name.
      - Spent arrows are bundled by army, for planting in the right bodies.
      - A white flag is kept here, much used, and stiff with stains.
      - Boots are heaped by size, all of them left ones. Sorting for an hour turns up 2d6 gp in the toes.
      - Two enemy banners have been sewn into one blanket. Either army would pay for its half.
      - A surgeon's saw hangs among the cutlery.
      - Unsent letters home are used for bedding. One gives tomorrow's password.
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

clues:
  - to: Were ordinary hyenas until they found a dead god's hand
    text: A finger bone as long as a canoe lies along the wall, gnawed at one end. A hyena that licks it stands up for a moment.
  - to: Ate a whole monastery, and still keep its hours
    text: A handbell is rung here every three hours, and the whole pack stops to sing, beautifully, for one minute.
  - to: Bred by a margrave for his hunts, and he was the first
    text: A silver collar hangs here with a margrave's arms. His hunting call still brings them to heel, for one round.
  - to: Shut in a besieged city, and the only ones to walk out
    text: A city's keys lie in a corner. The pack does all of its street cries, and its last council meeting.
  - to: Swallowed another pack, and quarrel in its voices
    text: A line is scratched down the middle of the floor. Each gnoll keeps crossing it, and snarling at itself.
  - to: Came out of the grass fire, running ahead of the deer
    text: Old burns have left bald patches on every hide. A torch swept low, like a grass fire, makes them save (Wisdom DC 11) or run.
  - to: Were fed by a village for years, until it ran out of strangers
    text: A dinner bell hangs here, with a village's name on it, and a list of travellers in the headman's writing.
  - to: Slept in the dry mud for a century, and woke empty
    text: Gnoll-shaped hollows are baked into a slab of mud. Three have not opened yet.
  - to: Eat a king, and give orders in his voice
    text: A gnoll sits here in a paper crown, working up through a mayor and a baron. It has the royal progress by heart.
  - to: Run down the one child who got away
    text: One small mitten is passed round each evening, to keep the scent fresh.
  - to: Reach the harvest fair on its busiest night
    text: A showman's patter is being rehearsed, and a tent sewn that has a way in and no way out.
  - to: Fill the hole in the world that is their god's stomach
    text: A tally of all that has been thrown to the god covers the wall. Under it, in another hand, is MORE.
  - to: Taste an angel
    text: One white feather is kept under a stone. Beside it a captive's prayer is being practised, to get the despair right.
  - to: Herd three villages into one, for the winter
    text: Hurdles are stacked here by the hundred, and three villages are drawn on the floor, with arrows.
  - to: Silence a lullaby that they ate and cannot stop singing
    text: Someone is always humming it, and weeping. Sing the last verse, which they never got, and all who hear fall asleep (Wisdom DC 13).
  - to: Feel full, once
    text: "A heap of things that have been tried: clay, gold, a hymn book, a wedding cake."
  - to: Drank their own oasis dry, and took it for a blessing
    text: A jar of wet sand is kept here like a relic, and sniffed.
  - to: Guided caravans until one refused to share its water
    text: "Guides' badges hang on a thorn, with a testimonial: “Never lost a traveller.”"
  - to: Foul the last sweet well before the herds arrive
    text: A carcass is being ripened here with great care, and has a rope on it just the length of a well.
  - to: Eat the rain priest before the rite is finished
    text: A rain drum lies here, with an acolyte's robe, and the acolyte's voice is being got ready.
  - to: Grew fat on a thirty-year war that has just ended
    text: A copy of the peace treaty has been torn to bits, and the bits bitten.
  - to: Hired as scouts by both sides, and paid by neither
    text: Two contracts are pinned up with one tooth, each signed by a general who is still alive.
  - to: See that the peace envoys never meet
    text: Two envoys' routes are scratched on the floor, with a tooth stuck in each, a day short of where they meet.
  - to: Sound a false charge between two camps under truce
    text: Two bugles hang here, one from each camp, with the hour of the changing of the guard.
otherClues:
  history: "An old one tells it here over and over, doing all the voices: “{history}”."
  goal: "They say it to each other here, in one stolen voice after another: “{goal}”."

leaders:
  names:
    [
      Mother Many-Tongues,
      Yeela Last-to-Laugh,
      She Who Was the Abbess,
      Old Gullet,
      Hekka Bonewife,
      The Widow's Voice,
      Rrasha Never-Fed,
      Aunt Marrow,
    ]
  wants:
    - To remember which of the voices is her own
    - To hear how the story ends that a meal was telling
    - To be invited in, once, knowingly
    - To be eaten by something worthy
    - To stop the small voice inside that keeps saying its prayers
    - To find the taste that she had once, as a pup
lieutenants:
  formations: [VT, ME, HP]
  names: [Little Echo, Snicker, The Curate, Yip-Yip Longjaw, Second Bite, Poor Tom, Gristle, Sweetly]
  wants:
    - To eat first
    - To go home to the farm that one of its voices remembers
    - To get a singer's voice, without spoiling it
    - To lead the pack away before the god notices them
    - To have a conversation
    - To keep one captive, whom it has grown fond of, off the menu

errands:
  - calling a child's name, sweetly, down each passage
  - dragging something that is still arguing
  - following your scent, the wrong way
  - fighting over a boot with the foot in it
  - practising a cough
  - letting a captive get a head start
  - asleep where they dropped, too full to run
  - wearing hats, and walking like people
  - laughing at nothing, and unable to stop
  - saying your last conversation back to each other
  - burying something for later, and anxious not to be seen
  - lying in the passage as corpses, one giggling
alarms:
  - Every voice that they own starts screaming for help, from every side. The leader waits to see which one you run to.
  - The laughing stops. They follow one room behind, and close in only when somebody falls or rests.
  - One of the party's own voices shouts “This way!” The leader eats the wounded of either side, and regains 10 hit points from each.
  - A whoop goes round, and the captives are turned loose, to be chased through you. If the leader falls, the pack stops to eat her.
  - A dinner gong. They come without order or fear, and any fresh carcass holds a formation for 1d4 rounds.
lures:
  - A widow hears her husband at the shutters every night, asking to be let in. She has 120 gp, and does not think that she can hold out much longer.
  - The mail coach came in on time, with nobody on it. The driver's voice was heard to call the stop.
  - "A witness to a murder has been eaten. The court will take her evidence from whichever gnoll has it, alive: 300 gp."
  - A village has been invited to a wedding by cousins who, the party knows, are dead. It sets out in the morning.
  - "A man with no tongue draws a map in spilt beer, and holds up four fingers: the ones who are still alive in there."
