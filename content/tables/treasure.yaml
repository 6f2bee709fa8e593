# A hoard is its coins, then `finds` different valuables, kept in one of the containers.
hoards:
  0-4:
    coins: { cp: 4d6 x 100, sp: 3d6 x 50, gp: 4d6 x 10 }
    finds: 1d3
    valuables:
      - { name: a pewter christening cup, gp: 15 }
      - { name: a string of river pearls, gp: 40 }
      - { name: a lighthouse keeper's brass key, gp: 10 }
      - { name: a pound of saffron in a sock, gp: 30 }
      - { name: a set of ivory false teeth, gp: 25 }
      - { name: a mayor's left-hand glove with the ring still in it, gp: 50 }
      - { name: a bolt of blue silk with one bite missing, gp: 35 }
      - { name: a silver hip flask dented by an arrow, gp: 20 }
      - { name: six moss agates used as dice, gp: 60 }
      - { name: an amber bead with a tiny key inside, gp: 45 }
      - { name: a fiddle with a famous maker's label, gp: 75 }
      - { name: a pair of spectacles in gold rims, gp: 40 }
      - { name: a prize ram's silver collar, gp: 25 }
      - { name: a locket with two portraits of the same man, gp: 20 }
      - { name: a chess queen carved from jet, gp: 15 }
      - { name: a sealed jar of temple incense, gp: 30 }
      - { name: a pilot's chart of the sandbanks, gp: 50 }
      - { name: a bridal comb set with garnets, gp: 65 }
      - { name: a cask of plum brandy, gp: 25 }
      - { name: an enamel snuffbox that smells of the sea, gp: 55 }
    containers:
      - in a cracked butter churn
      - sewn into a straw mattress
      - in nine odd stockings
      - under a loose hearthstone
      - in a child's coffin
      - at the bottom of a pickle barrel
      - in a beehive, long empty
      - in a saddlebag with the post still in it
      - baked into very heavy loaves
      - in a temple poor box, unopened
  5-10:
    coins: { sp: 2d6 x 300, gp: 4d6 x 100, pp: 2d6 x 10 }
    finds: 1d3+1
    valuables:
      - { name: a silver ship's bell, gp: 150 }
      - { name: a jade seal of a dissolved ministry, gp: 250 }
      - { name: a champion's gilt spurs, gp: 90 }
      - { name: a narwhal tusk carved with a sea battle, gp: 300 }
      - { name: a bishop's travelling altar, gp: 350 }
      - { name: an astrolabe made for a different sky, gp: 400 }
      - { name: a black pearl in a walnut shell, gp: 500 }
      - { name: a cloak of kingfisher feathers, gp: 200 }
      - { name: a mint's die for next year's coin, gp: 450 }
      - { name: a book of hours with rude margins, gp: 275 }
      - { name: a golden nose on a ribbon, gp: 120 }
      - { name: a clockwork linnet that knows one tune, gp: 325 }
      - { name: eight topazes prised from an idol, gp: 400 }
      - { name: a surgeon's kit in mother-of-pearl, gp: 180 }
      - { name: a tapestry with one face cut out, gp: 220 }
      - { name: a drinking horn that holds a gallon, gp: 140 }
      - { name: a bearer bond on a dwarven bank, gp: 600 }
      - { name: a duelling pair of opal-hilted knives, gp: 380 }
      - { name: a lump of ambergris like a loaf, gp: 260 }
      - { name: the deed to half of a vineyard, gp: 750 }
    containers:
      - in a tax collector's strongbox
      - inside a hollow plaster saint
      - in an army pay chest with three locks (DC 15)
      - sunk on a chain in a flooded hole
      - in a dowry trunk, under the linen
      - poured into a suit of tilting armour
      - in kegs marked as lamp oil
      - behind a course of new brickwork
      - in a sedan chair with the blinds down
      - rolled in a whole stage curtain
  11-16:
    coins: { gp: 3d6 x 1000, pp: 3d6 x 100 }
    finds: 1d4+1
    valuables:
      - { name: a duke's chain of office, gp: 1500 }
      - { name: an ivory orrery with one planet too many, gp: 2000 }
      - { name: a death mask in beaten gold, gp: 2500 }
      - { name: a rose window packed in wool, gp: 3000 }
      - { name: a sapphire with a ship-shaped flaw, gp: 4000 }
      - { name: a coronation robe stiff with seed pearls, gp: 2200 }
      - { name: a silver model of a city that has since burned, gp: 1800 }
      - { name: the only copy of a great poet's last play, gp: 1200 }
      - { name: a harp strung with platinum, gp: 2800 }
      - { name: an elephant's jewelled war harness, gp: 3500 }
      - { name: a peace treaty on sheets of gold, gp: 2400 }
      - { name: a coral tree hung with emerald limes, gp: 4500 }
      - { name: a cradle carved from one moonstone, gp: 5000 }
      - { name: a saint's hand in a crystal gauntlet, gp: 1600 }
      - { name: twelve matched rubies named for the months, gp: 6000 }
      - { name: a dinner service for forty in electrum, gp: 1400 }
    containers:
      - in six lead-lined chests
      - in a state coach without its wheels
      - filling an upturned cathedral bell
      - in a granite tomb whose lid takes Strength DC 22
      - in the hold of a ship, far from any water
      - stacked as a wall and whitewashed
      - in a bank's vault, brought here whole
      - in tall oil jars, each under a king's seal
  17+:
    coins: { gp: 8d6 x 1000, pp: 4d6 x 1000 }
    finds: 1d4+2
    valuables:
      - { name: the crown of a drowned kingdom, gp: 9000 }
      - { name: a ruby like a fist, gp: 7000 }
      - { name: a throne cut from a fallen star, gp: 20000 }
      - { name: a golden figurehead that weeps small pearls, gp: 15000 }
      - { name: the first coin ever struck, gp: 8000 }
      - { name: a jade army of a thousand finger-high soldiers, gp: 12000 }
      - { name: a diamond in which it is always dawn, gp: 25000 }
      - { name: a map of the heavens in sapphires on black silk, gp: 14000 }
      - { name: a titan's wedding ring as wide as a cartwheel, gp: 18000 }
      - { name: the keys of seven capitals on one hoop, gp: 6000 }
      - { name: an empress's funeral barge in gold leaf, gp: 22000 }
      - { name: a library of forty books bound in dragon hide, gp: 10000 }
      - { name: a phoenix's eggshell mended with platinum, gp: 11000 }
      - { name: the charter that makes its holder a prince, gp: 16000 }
    containers:
      - heaped to the height of a horse
      - in drifts, with paths trodden between
      - half melted into one gleaming hill
      - laid as a floor, three feet thick
      - spilling from the ribs of a leviathan
      - under a lake of clear, cold oil
      - sorted by reign into a hundred stone bins
      - burying a small temple to the eaves

# An item with no `text` is in the SRD 5.1 (CC-BY-4.0). One with `text` is Meanwhile's own, and that is what it does.
items:
  common:
    - name: Potion of Healing
    - name: Potion of Climbing
    - name: Spell Scroll (Cantrip)
    - name: Spell Scroll (1st Level)
    - { name: Homesick Spoon, text: "Balanced on a finger, it points to where you last ate a hot meal." }
    - name: Tattling Chalk
      text: You feel a tap when a creature crosses its line, within a mile and 8 hours. It draws ten lines.
    - name: Second-Chance Cork
      text: An empty potion bottle stopped with it overnight refills on a d6 roll of 6. Common potions only; it works once.
    - name: Dry Socks
      text: They cannot get wet. You have advantage on saves against exhaustion from a forced march.
    - name: Eavesdropper's Candle
      text: Its flame leans toward anyone whispering within 30 feet. It burns for 4 hours in all.
    - name: Obliging Nail
      text: It sinks into wood or stone at a word, bears 300 pounds, and comes out at another.
    - { name: Bottled Footsteps, text: "Uncorked, they run 60 feet the way you point, loudly. One use." }
    - { name: Ferryman's Penny, text: "Laid on a dying creature, it makes the creature stable, and vanishes." }
    - { name: Honest Thimble, text: It turns black for an hour when filled with anything poisonous. }
    - { name: Pocket Ember, text: A coal that never cools or burns cloth. It lights any dry fuel as an action. }
  uncommon:
    - name: Bag of Holding
    - name: Bag of Tricks
    - name: Boots of Elvenkind
    - name: Boots of the Winterlands
    - name: Bracers of Archery
    - name: Brooch of Shielding
    - name: Circlet of Blasting
    - name: Cloak of Protection
    - name: Cloak of the Manta Ray
    - name: Decanter of Endless Water
    - name: Deck of Illusions
    - name: Dust of Disappearance
    - name: Elemental Gem
    - name: Eversmoking Bottle
    - name: Figurine of Wondrous Power (Silver Raven)
    - name: Gauntlets of Ogre Power
    - name: Gloves of Missile Snaring
    - name: Goggles of Night
    - name: Immovable Rod
    - name: Lantern of Revealing
    - name: Longsword (+1)
    - name: Mithral Armor (Chain-Shirt)
    - name: Oil of Slipperiness
    - name: Pearl of Power
    - name: Pipes of the Sewers
    - name: Potion of Greater Healing
    - name: Potion of Growth
    - name: Potion of Water Breathing
    - name: Restorative Ointment
    - name: Ring of Jumping
    - name: Robe of Useful Items
    - name: Rope of Climbing
    - name: Shortbow (+1)
    - name: Slippers of Spider Climbing
    - name: Spell Scroll (2nd Level)
    - name: Spell Scroll (3rd Level)
    - name: Wand of Magic Missiles
    - name: Wand of Secrets
    - name: Wand of Web
    - name: Wind Fan
    - name: Lantern of Last Night
      text: Once a day, for a minute, its 15 feet of light show the place as it was at the last midnight.
    - name: Mouse Door
      text: Set against a wall up to 2 feet thick, it opens a way for Tiny creatures until taken down.
    - name: Debtor's Shield
      text: Once a day, as a reaction, put off the damage of one hit. You take it a minute later.
    - name: Needle of Return
      text: Stitch an object of up to 5 pounds. Once a day, an action calls it to your hand from within a mile.
    - name: Gloves of the Other Hand
      text: Once a day, as a bonus action, swap what you hold with what a willing creature within 60 feet holds.
    - name: Sleeping Bell
      text: Rung once a day, it makes no sound, and nor does anything else within 10 feet for a minute.
  rare:
    - name: Amulet of Health
    - name: Arrow-Catching Shield
    - name: Bag of Beans
    - name: Bead of Force
    - name: Belt of Dwarvenkind
    - name: Boots of Levitation
    - name: Boots of Speed
    - name: Bracers of Defense
    - name: Chime of Opening
    - name: Cloak of the Bat
    - name: Dimensional Shackles
    - name: Elven Chain
    - name: Figurine of Wondrous Power (Onyx Dog)
    - name: Flame Tongue (Longsword)
    - name: Folding Boat
    - name: Gem of Seeing
    - name: Giant Slayer (Battleaxe)
    - name: Glamoured Studded Leather
    - name: Handy Haversack
    - name: Longbow (+2)
    - name: Necklace of Fireballs
    - name: Portable Hole
    - name: Potion of Gaseous Form
    - name: Potion of Heroism
    - name: Potion of Superior Healing
    - name: Ring of Evasion
    - name: Ring of Protection
    - name: Ring of the Ram
    - name: Rope of Entanglement
    - name: Spell Scroll (4th Level)
    - name: Staff of Healing
    - name: Wand of Fear
    - name: Wand of Lightning Bolts
    - name: Wand of Wonder
    - name: Cartographer's Moth
      text: Once a day this paper moth flies for ten minutes, then unfolds as a map of all open ways within 300 feet.
    - name: Cloak of a Moment Ago
      text: Once a day, as a reaction to damage, halve it and teleport to where you began your last turn.
    - name: Winter in a Jar
      text: "Thrown up to 60 feet, it freezes a 20-foot radius: 8d6 cold damage, or half on a DC 15 Constitution save. One use."
    - name: Key to the Last Room
      text: Once a week, turned in any lock, it makes that door open for a minute on the last room you slept in.
    - name: Truce Cloth
      text: While it is spread with food, a creature within 30 feet must make a DC 15 Wisdom save to attack. One hour a day.
  very-rare:
    - name: Animated Shield
    - name: Arrow of Slaying
    - name: Belt of Stone Giant Strength
    - name: Carpet of Flying
    - name: Cloak of Arachnida
    - name: Crystal Ball
    - name: Dancing Sword (Rapier)
    - name: Dwarven Plate
    - name: Efreeti Bottle
    - name: Frost Brand (Greatsword)
    - name: Horseshoes of a Zephyr
    - name: Manual of Bodily Health
    - name: Marvelous Pigments
    - name: Mirror of Life Trapping
    - name: Oathbow
    - name: Potion of Speed
    - name: Potion of Supreme Healing
    - name: Ring of Regeneration
    - name: Ring of Telekinesis
    - name: Robe of Stars
    - name: Rod of Absorption
    - name: Spell Scroll (7th Level)
    - name: Staff of Thunder and Lightning
    - name: Wand of Polymorph
    - name: Warhammer (+3)
    - name: Spare Hour
      text: Break this glass, and up to six creatures take a short rest while no time passes. It mends at the new moon.
    - name: Anchor of the Air
      text: Once a day, plant it as an action. For a minute, fliers within 120 feet make a DC 17 Strength save each turn or land.
    - name: Understudy's Mask
      text: When you drop to 0 hit points, it breaks instead, and you stand 30 feet away with half of your maximum.
    - name: Road in a Reel
      text: Once a day it unrolls a stone road, 10 feet wide and up to a mile long, over anything. It lasts an hour.
  legendary:
    - name: Apparatus of the Crab
    - name: Armor of Invulnerability
    - name: Cubic Gate
    - name: Defender (Longsword)
    - name: Hammer of Thunderbolts
    - name: Holy Avenger (Longsword)
    - name: Iron Flask
    - name: Luck Blade (Shortsword)
    - name: Ring of Djinni Summoning
    - name: Ring of Invisibility
    - name: Robe of the Archmagi
    - name: Rod of Lordly Might
    - name: Scarab of Protection
    - name: Staff of the Magi
    - name: Vorpal Sword (Scimitar)
    - name: Well of Many Worlds
    - name: Yesterday's Seal
      text: Once a year, an order stamped with it was received a day ago, and was obeyed if its reader would have obeyed it.
    - name: Shears of Parting
      text: Once a week, an action cuts one curse, oath, possession or pact from a creature you touch. Its maker knows.
    - name: Acorn of the First Wood
      text: Planted, it raises a forest a mile across in one minute, through any walls. Four treants in it owe you a favour.
