# Numbers from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC-BY-4.0.
# Each is [CR, AC, hit points, speed, passive Perception, actions, traits], and then any note on how those work.
aboleth:
  [
    "10",
    17,
    135,
    "10, swim 40",
    20,
    "Enslave; Multiattack; Tail +9 3d6+5 bludgeoning; Tentacle +9 2d6+5 bludgeoning",
    "Amphibious; Mucous Cloud; Probing Telepathy",
  ]
acolyte:
  [
    "1/4",
    10,
    9,
    "30",
    12,
    "Club +2 1d4 bludgeoning",
    "Spellcasting",
    "Spells (DC 12): sacred flame 1d8; three of bless, cure wounds and sanctuary.",
  ]
adult black dragon:
  [
    "14",
    19,
    195,
    "40, fly 80, swim 40",
    21,
    "Acid Breath; Bite +11 2d10+6 piercing; Claw +11 2d6+6 slashing; Frightful Presence; Multiattack; Tail +11 2d8+6 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
adult blue dragon:
  [
    "16",
    19,
    225,
    "40, fly 80, burrow 30",
    22,
    "Bite +12 2d10+7 piercing; Claw +12 2d6+7 slashing; Frightful Presence; Lightning Breath; Multiattack; Tail +12 2d8+7 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
adult brass dragon:
  [
    "13",
    18,
    172,
    "40, fly 80, burrow 40",
    21,
    "Bite +11 2d10+6 piercing; Breath Weapons; Claw +11 2d6+6 slashing; Frightful Presence; Multiattack; Tail +11 2d8+6 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
adult bronze dragon:
  [
    "15",
    19,
    212,
    "40, fly 80, swim 40",
    22,
    "Bite +12 2d10+7 piercing; Breath Weapons; Change Shape; Claw +12 2d6+7 slashing; Frightful Presence; Multiattack; Tail +12 2d8+7 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
adult copper dragon:
  [
    "14",
    18,
    184,
    "40, fly 80, climb 40",
    22,
    "Bite +11 2d10+6 piercing; Breath Weapons; Claw +11 2d6+6 slashing; Frightful Presence; Multiattack; Tail +11 2d8+6 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
adult gold dragon:
  [
    "17",
    19,
    256,
    "40, fly 80, swim 40",
    24,
    "Bite +14 2d10+8 piercing; Breath Weapons; Change Shape; Claw +14 2d6+8 slashing; Frightful Presence; Multiattack; Tail +14 2d8+8 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
adult green dragon:
  [
    "15",
    19,
    207,
    "40, fly 80, swim 40",
    22,
    "Bite +11 2d10+6 piercing; Claw +11 2d6+6 slashing; Frightful Presence; Multiattack; Poison Breath; Tail +11 2d8+6 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
adult red dragon:
  [
    "17",
    19,
    256,
    "40, fly 80, climb 40",
    23,
    "Bite +14 2d10+8 piercing; Claw +14 2d6+8 slashing; Fire Breath; Frightful Presence; Multiattack; Tail +14 2d8+8 bludgeoning",
    "Legendary Resistance (3/Day)",
    "Bites (+2d6 fire) and claws twice. Breath (recharge 5–6): 60-foot cone, 18d6 fire, Dexterity DC 21 for half. Presence: Wisdom DC 19 or frightened. Three legendary actions: a tail attack, or for two its wings (Dexterity DC 22, or 2d6+8 and prone). Immune to fire.",
  ]
adult silver dragon:
  [
    "16",
    19,
    243,
    "40, fly 80",
    21,
    "Bite +13 2d10+8 piercing; Breath Weapons; Change Shape; Claw +13 2d6+8 slashing; Frightful Presence; Multiattack; Tail +13 2d8+8 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
adult white dragon:
  [
    "13",
    18,
    200,
    "40, fly 80, swim 40, burrow 30",
    21,
    "Bite +11 2d10+6 piercing; Claw +11 2d6+6 slashing; Cold Breath; Frightful Presence; Multiattack; Tail +11 2d8+6 bludgeoning",
    "Ice Walk; Legendary Resistance (3/Day)",
  ]
air elemental:
  [
    "5",
    15,
    90,
    "fly 90",
    10,
    "Multiattack; Slam +8 2d8+5 bludgeoning; Whirlwind",
    "Air Form",
    "Slams twice. Whirlwind (recharge 4–6): Strength DC 13, or 3d8+2 and flung 20 feet. Resists nonmagical weapons.",
  ]
ancient black dragon:
  [
    "21",
    22,
    367,
    "40, fly 80, swim 40",
    26,
    "Acid Breath; Bite +15 2d10+8 piercing; Claw +15 2d6+8 slashing; Frightful Presence; Multiattack; Tail +15 2d8+8 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
ancient blue dragon:
  [
    "23",
    22,
    481,
    "40, fly 80, burrow 40",
    27,
    "Bite +16 2d10+9 piercing; Claw +16 2d6+9 slashing; Frightful Presence; Lightning Breath; Multiattack; Tail +16 2d8+9 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
ancient brass dragon:
  [
    "20",
    20,
    297,
    "40, fly 80, burrow 40",
    24,
    "Bite +14 2d10+8 piercing; Breath Weapons; Change Shape; Claw +14 2d6+8 slashing; Frightful Presence; Multiattack; Tail +14 2d8+8 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
ancient bronze dragon:
  [
    "22",
    22,
    444,
    "40, fly 80, swim 40",
    27,
    "Bite +16 2d10+9 piercing; Breath Weapons; Change Shape; Claw +16 2d6+9 slashing; Frightful Presence; Multiattack; Tail +16 2d8+9 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
ancient copper dragon:
  [
    "21",
    21,
    350,
    "40, fly 80, climb 40",
    27,
    "Bite +15 2d10+8 piercing; Breath Weapons; Change Shape; Claw +15 2d6+8 slashing; Frightful Presence; Multiattack; Tail +15 2d8+8 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
ancient gold dragon:
  [
    "24",
    22,
    546,
    "40, fly 80, swim 40",
    27,
    "Bite +17 2d10+10 piercing; Breath Weapons; Change Shape; Claw +17 2d6+10 slashing; Frightful Presence; Multiattack; Tail +17 2d8+10 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
ancient green dragon:
  [
    "22",
    21,
    385,
    "40, fly 80, swim 40",
    27,
    "Bite +15 2d10+8 piercing; Claw +15 4d6+8 slashing; Frightful Presence; Multiattack; Poison Breath; Tail +15 2d8+8 bludgeoning",
    "Amphibious; Legendary Resistance (3/Day)",
  ]
ancient red dragon:
  [
    "24",
    22,
    546,
    "40, fly 80, climb 40",
    26,
    "Bite +17 2d10+10 piercing; Claw +17 2d6+10 slashing; Fire Breath; Frightful Presence; Multiattack; Tail +17 2d8+10 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
ancient silver dragon:
  [
    "23",
    22,
    487,
    "40, fly 80",
    26,
    "Bite +17 2d10+10 piercing; Breath Weapons; Change Shape; Claw +17 2d6+10 slashing; Frightful Presence; Multiattack; Tail +17 2d8+10 bludgeoning",
    "Legendary Resistance (3/Day)",
  ]
ancient white dragon:
  [
    "20",
    20,
    333,
    "40, fly 80, swim 40, burrow 40",
    23,
    "Bite +14 2d10+8 piercing; Claw +14 2d6+8 slashing; Cold Breath; Frightful Presence; Multiattack; Tail +14 2d8+8 bludgeoning",
    "Ice Walk; Legendary Resistance (3/Day)",
  ]
androsphinx:
  [
    "17",
    17,
    199,
    "40, fly 60",
    20,
    "Claw +12 2d10+6 slashing; Multiattack; Roar",
    "Inscrutable; Magic Weapons; Spellcasting",
  ]
animated armor:
  [
    "1",
    18,
    33,
    "25",
    6,
    "Multiattack; Slam +4 1d6+2 bludgeoning",
    "Antimagic Susceptibility; False Appearance",
    "Slams twice.",
  ]
ankheg: ["2", 14, 39, "30, burrow 10", 11, "Acid Spray; Bite +5 2d6+3 slashing", ""]
ape: ["1/2", 12, 19, "30, climb 30", 13, "Multiattack; Fist +5 1d6+3 bludgeoning; Rock +5 1d6+3 bludgeoning", ""]
archmage: ["12", 12, 99, "30", 12, "Dagger +6 1d4+2 piercing", "Magic Resistance; Spellcasting"]
assassin:
  [
    "8",
    15,
    78,
    "30",
    13,
    "Light Crossbow +6 1d8+3 piercing; Multiattack; Shortsword +6 1d6+3 piercing",
    "Assassinate; Evasion; Sneak Attack (1/Turn)",
    "Two shortsword attacks. Each hit adds 7d6 poison, Constitution DC 15 for half. Sneak Attack adds 4d6; a hit on the surprised is critical.",
  ]
awakened shrub: ["0", 9, 10, "20", 10, "Rake +1 1d4-1 slashing", "False Appearance"]
awakened tree: ["2", 13, 59, "20", 10, "Slam +6 3d6+4 bludgeoning", "False Appearance"]
axe beak: ["1/4", 11, 19, "50", 10, "Beak +4 1d8+2 slashing", ""]
azer:
  [
    "2",
    17,
    39,
    "30",
    11,
    "Warhammer +5 1d8+3 bludgeoning",
    "Heated Body; Heated Weapons; Illumination",
    "Hits add 1d6 fire; striking it from within 5 feet costs 1d10 fire.",
  ]
baboon: ["0", 12, 3, "30, climb 30", 11, "Bite +1 1d4-1 piercing", "Pack Tactics"]
badger: ["0", 10, 3, "20, burrow 5", 11, "Bite +2 1 piercing", "Keen Smell"]
balor:
  [
    "19",
    19,
    262,
    "40, fly 80",
    13,
    "Longsword +14 3d8+8 slashing; Multiattack; Teleport; Whip +14 2d6+8 slashing",
    "Death Throes; Fire Aura; Magic Resistance; Magic Weapons",
  ]
bandit: ["1/8", 12, 11, "30", 10, "Light Crossbow +3 1d8+1 piercing; Scimitar +3 1d6+1 slashing", ""]
bandit captain:
  [
    "2",
    15,
    65,
    "30",
    10,
    "Dagger +5 1d4+3 piercing; Multiattack; Scimitar +5 1d6+3 slashing",
    "",
    "Two scimitar attacks and a dagger. Parries for +2 AC.",
  ]
barbed devil:
  [
    "5",
    15,
    110,
    "30",
    18,
    "Claw +6 1d6+3 piercing; Hurl Flame +5 3d6 fire; Multiattack; Tail +6 2d6+3 piercing",
    "Barbed Hide; Devil's Sight; Magic Resistance",
  ]
basilisk:
  [
    "3",
    15,
    52,
    "20",
    9,
    "Bite +5 2d6+3 piercing",
    "Petrifying Gaze",
    "Gaze, 30 feet: Constitution DC 12 or restrained, and petrified on a second failure. The bite adds 2d6 poison.",
  ]
bat: ["0", 12, 1, "5, fly 30", 11, "Bite +0 1 piercing", "Echolocation; Keen Hearing"]
bearded devil:
  [
    "3",
    13,
    52,
    "30",
    10,
    "Beard +5 1d8+2 piercing; Glaive +5 1d10+3 slashing; Multiattack",
    "Devil's Sight; Magic Resistance; Steadfast",
  ]
behir:
  [
    "11",
    17,
    168,
    "50, climb 40",
    16,
    "Bite +10 3d10+6 piercing; Constrict +10 2d10+6 bludgeoning; Lightning Breath; Multiattack; Swallow",
    "",
  ]
berserker:
  [
    "2",
    13,
    67,
    "30",
    10,
    "Greataxe +5 1d12+3 slashing",
    "Reckless",
    "May attack with advantage, and be attacked with it.",
  ]
black bear:
  ["1/2", 11, 19, "40, climb 30", 13, "Multiattack; Bite +4 1d6+2 piercing; Claws +4 2d4+2 slashing", "Keen Smell"]
black dragon wyrmling: ["2", 17, 33, "30, fly 60, swim 30", 14, "Acid Breath; Bite +4 1d10+2 piercing", "Amphibious"]
black pudding:
  ["4", 7, 85, "20, climb 20", 8, "Pseudopod +5 1d6+3 bludgeoning", "Amorphous; Corrosive Form; Spider Climb"]
blink dog: ["1/4", 13, 22, "40", 10, "Bite +3 1d6+1 piercing; Teleport", "Keen Hearing and Smell"]
blood hawk: ["1/8", 12, 7, "10, fly 60", 14, "Beak +4 1d4+2 piercing", "Keen Sight; Pack Tactics"]
blue dragon wyrmling: ["3", 17, 52, "30, fly 60, burrow 15", 14, "Bite +5 1d10+3 piercing; Lightning Breath", ""]
boar: ["1/4", 11, 11, "40", 9, "Tusk +3 1d6+1 slashing", "Charge; Relentless (Recharges after a Short or Long Rest)"]
bone devil:
  [
    "9",
    19,
    142,
    "40, fly 40",
    9,
    "Claw +8 1d8+4 slashing; Multiattack; Sting +8 2d8+4 piercing",
    "Devil's Sight; Magic Resistance",
  ]
brass dragon wyrmling: ["1", 16, 16, "30, fly 60, burrow 15", 14, "Bite +4 1d10+2 piercing; Breath Weapons", ""]
bronze dragon wyrmling:
  ["2", 17, 32, "30, fly 60, swim 30", 14, "Bite +5 1d10+3 piercing; Breath Weapons", "Amphibious"]
brown bear:
  ["1", 11, 34, "40, climb 30", 13, "Multiattack; Bite +6 1d8+4 piercing; Claws +6 2d6+4 slashing", "Keen Smell"]
bugbear:
  [
    "1",
    16,
    27,
    "30",
    10,
    "Javelin +4 2d6+2 piercing; Morningstar +4 2d8+2 piercing",
    "Brute; Surprise Attack",
    "Adds 2d6 against the surprised.",
  ]
bulette: ["5", 17, 94, "40, burrow 40", 16, "Bite +7 4d12+4 piercing; Deadly Leap", "Standing Leap"]
camel: ["1/8", 9, 15, "50", 9, "Bite +5 1d4 bludgeoning", ""]
cat: ["0", 12, 2, "40, climb 30", 13, "Claws +0 1 slashing", "Keen Smell"]
centaur:
  [
    "2",
    12,
    45,
    "50",
    13,
    "Hooves +6 2d6+4 bludgeoning; Longbow +4 1d8+2 piercing; Multiattack; Pike +6 1d10+4 piercing",
    "Charge",
  ]
chain devil:
  ["8", 16, 85, "30", 11, "Multiattack; Animate Chains; Chain +8 2d6+4 slashing", "Devil's Sight; Magic Resistance"]
chimera:
  [
    "6",
    14,
    114,
    "30, fly 60",
    18,
    "Bite +7 2d6+4 piercing; Claws +7 2d6+4 slashing; Fire Breath; Horns +7 1d12+4 bludgeoning; Multiattack",
    "",
  ]
chuul:
  [
    "4",
    16,
    93,
    "30, swim 30",
    14,
    "Multiattack; Pincer +6 2d6+4 bludgeoning; Tentacles",
    "Amphibious; Sense Magic",
    "Two pincers, which grapple (DC 14). Tentacles: Constitution DC 13 or paralysed for a minute.",
  ]
clay golem:
  [
    "9",
    14,
    133,
    "20",
    9,
    "Haste; Multiattack; Slam +8 2d10+5 bludgeoning",
    "Acid Absorption; Berserk; Immutable Form; Magic Resistance; Magic Weapons",
  ]
cloaker:
  [
    "8",
    14,
    78,
    "10, fly 40",
    11,
    "Bite +6 2d6+3 piercing; Moan; Multiattack; Phantasms; Tail +6 1d8+3 slashing",
    "Damage Transfer; False Appearance; Light Sensitivity",
  ]
cloud giant:
  [
    "9",
    14,
    200,
    "40",
    17,
    "Morningstar +12 3d8+8 piercing; Multiattack; Rock +12 4d10+8 bludgeoning",
    "Innate Spellcasting; Keen Smell",
  ]
cockatrice: ["1/2", 11, 27, "20, fly 40", 11, "Bite +3 1d4+1 piercing", ""]
commoner: ["0", 10, 4, "30", 10, "Club +2 1d4 bludgeoning", ""]
constrictor snake: ["1/4", 12, 13, "30, swim 30", 10, "Bite +4 1d6+2 piercing; Constrict +4 1d8+2 bludgeoning", ""]
copper dragon wyrmling: ["1", 16, 22, "30, fly 60, climb 30", 14, "Bite +4 1d10+2 piercing; Breath Weapons", ""]
couatl:
  [
    "4",
    19,
    97,
    "30, fly 90",
    15,
    "Bite +8 1d6+5 piercing; Change Shape; Constrict +6 2d6+3 bludgeoning",
    "Innate Spellcasting; Magic Weapons; Shielded Mind",
  ]
crab: ["0", 11, 2, "20, swim 20", 9, "Claw +0 1 bludgeoning", "Amphibious"]
crocodile: ["1/2", 12, 19, "20, swim 20", 10, "Bite +4 1d10+2 piercing", "Hold Breath"]
cult fanatic:
  [
    "2",
    13,
    22,
    "30",
    11,
    "Dagger +4 1d4+2 piercing; Multiattack",
    "Dark Devotion; Spellcasting",
    "Two dagger attacks. Spells (DC 11, +3): command, inflict wounds 3d10, hold person, spiritual weapon.",
  ]
cultist: ["1/8", 12, 9, "30", 10, "Scimitar +3 1d6+1 slashing", "Dark Devotion"]
darkmantle:
  ["1/2", 11, 22, "10, fly 30", 10, "Crush +5 1d6+3 bludgeoning; Darkness Aura", "Echolocation; False Appearance"]
death dog:
  [
    "1",
    12,
    39,
    "40",
    15,
    "Bite +4 1d6+2 piercing; Multiattack",
    "Two-Headed",
    "Bites twice: Constitution DC 12 or diseased and poisoned.",
  ]
deep gnome (svirfneblin):
  [
    "1/2",
    15,
    16,
    "20",
    12,
    "Poisoned Dart +4 1d4+2 piercing; War Pick +4 1d8+2 piercing",
    "Gnome Cunning; Innate Spellcasting; Stone Camouflage",
  ]
deer: ["0", 13, 4, "50", 12, "Bite +2 1d4 piercing", ""]
deva:
  [
    "10",
    17,
    136,
    "30, fly 90",
    19,
    "Change Shape; Healing Touch; Mace +8 1d6+4 bludgeoning; Multiattack",
    "Angelic Weapons; Innate Spellcasting; Magic Resistance",
  ]
dire wolf:
  [
    "1",
    14,
    37,
    "50",
    13,
    "Bite +5 2d6+3 piercing",
    "Keen Hearing and Smell; Pack Tactics",
    "Bite: Strength DC 13 or prone.",
  ]
djinni:
  [
    "11",
    17,
    161,
    "30, fly 90",
    13,
    "Create Whirlwind; Multiattack; Scimitar +9 2d6+5 slashing",
    "Elemental Demise; Innate Spellcasting",
  ]
donkey: ["0", 10, 11, "", 10, "", ""]
doppelganger:
  [
    "3",
    14,
    52,
    "30",
    11,
    "Multiattack; Read Thoughts; Slam +6 1d6+4 bludgeoning",
    "Ambusher; Shapechanger; Surprise Attack",
    "Slams twice, adding 3d6 against the surprised.",
  ]
draft horse: ["1/4", 10, 19, "40", 10, "Hooves +6 2d4+4 bludgeoning", ""]
dragon turtle:
  [
    "17",
    20,
    341,
    "20, swim 40",
    11,
    "Bite +13 3d12+7 piercing; Claw +13 2d8+7 slashing; Multiattack; Steam Breath; Tail +13 3d12+7 bludgeoning",
    "Amphibious",
  ]
dretch:
  [
    "1/4",
    11,
    18,
    "20",
    9,
    "Bite +2 1d6 piercing; Claws +2 2d4 slashing; Fetid Cloud; Multiattack",
    "",
    "Bite and claws. Cloud (once, 10 feet): Constitution DC 11 or poisoned.",
  ]
drider:
  [
    "6",
    19,
    123,
    "30, climb 30",
    15,
    "Bite +6 1d4 piercing; Longbow +6 1d8+3 piercing; Longsword +6 1d8+3 slashing; Multiattack",
    "Fey Ancestry; Innate Spellcasting; Spider Climb; Sunlight Sensitivity; Web Walker",
  ]
drow:
  [
    "1/4",
    15,
    13,
    "30",
    12,
    "Hand Crossbow +4 1d6+2 piercing; Shortsword +4 1d6+2 piercing",
    "Fey Ancestry; Innate Spellcasting; Sunlight Sensitivity",
  ]
druid:
  [
    "2",
    11,
    27,
    "30",
    14,
    "Quarterstaff +2 1d6 bludgeoning",
    "Spellcasting",
    "Spells (DC 12, +4): produce flame 1d8, entangle, thunderwave 2d8, barkskin.",
  ]
dryad:
  [
    "1",
    11,
    22,
    "30",
    14,
    "Club +2 1d4 bludgeoning; Fey Charm",
    "Innate Spellcasting; Magic Resistance; Speak with Beasts and Plants; Tree Stride",
  ]
duergar:
  [
    "1",
    16,
    26,
    "25",
    10,
    "Enlarge; Invisibility; Javelin +4 1d6+2 piercing; War Pick +4 1d8+2 piercing",
    "Duergar Resilience; Sunlight Sensitivity",
  ]
dust mephit:
  [
    "1/2",
    12,
    17,
    "30, fly 30",
    12,
    "Blinding Breath; Claws +4 1d4+2 slashing",
    "Death Burst; Innate Spellcasting (1/Day)",
  ]
eagle: ["0", 12, 3, "10, fly 60", 14, "Talons +4 1d4+2 slashing", "Keen Sight"]
earth elemental:
  ["5", 17, 126, "30, burrow 30", 10, "Multiattack; Slam +8 2d8+5 bludgeoning", "Earth Glide; Siege Monster"]
efreeti:
  [
    "11",
    17,
    200,
    "40, fly 60",
    12,
    "Hurl Flame +7 5d6 fire; Multiattack; Scimitar +10 2d6+6 slashing",
    "Elemental Demise; Innate Spellcasting",
    "Two attacks; the scimitar adds 2d6 fire. Immune to fire.",
  ]
elephant: ["4", 12, 76, "40", 10, "Gore +8 3d8+6 piercing; Stomp +8 3d10+6 bludgeoning", "Trampling Charge"]
elk: ["1/4", 10, 13, "50", 10, "Hooves +5 2d4+3 bludgeoning; Ram +5 1d6+3 bludgeoning", "Charge"]
erinyes:
  [
    "12",
    18,
    153,
    "30, fly 60",
    12,
    "Longbow +7 1d8+3 piercing; Longsword +8 1d8+4 slashing; Multiattack",
    "Hellish Weapons; Magic Resistance",
  ]
ettercap:
  [
    "2",
    13,
    44,
    "30, climb 30",
    13,
    "Bite +4 1d8+2 piercing; Claws +4 2d4+2 slashing; Multiattack; Web",
    "Spider Climb; Web Sense; Web Walker",
  ]
ettin:
  [
    "4",
    12,
    85,
    "40",
    14,
    "Battleaxe +7 2d8+5 slashing; Morningstar +7 2d8+5 piercing; Multiattack",
    "Two Heads; Wakeful",
    "Attacks with both weapons.",
  ]
fire elemental:
  [
    "5",
    13,
    102,
    "50",
    10,
    "Multiattack; Touch +6 2d6+3 fire",
    "Fire Form; Illumination; Water Susceptibility",
    "Touches twice, setting alight for 1d10 a turn. Resists nonmagical weapons; immune to fire.",
  ]
fire giant:
  [
    "9",
    18,
    162,
    "30",
    16,
    "Greatsword +11 6d6+7 slashing; Multiattack; Rock +11 4d10+7 bludgeoning",
    "",
    "Two greatsword attacks. Immune to fire.",
  ]
flesh golem:
  [
    "5",
    9,
    93,
    "30",
    10,
    "Multiattack; Slam +7 2d8+4 bludgeoning",
    "Aversion of Fire; Berserk; Immutable Form; Lightning Absorption; Magic Resistance; Magic Weapons",
  ]
flying snake: ["1/8", 14, 5, "30, fly 60, swim 30", 11, "Bite +6 1 piercing", "Flyby"]
flying sword: ["1/4", 17, 17, "fly 50", 7, "Longsword +3 1d8+1 slashing", "Antimagic Susceptibility; False Appearance"]
frog: ["0", 11, 1, "20, swim 20", 11, "", "Amphibious; Standing Leap"]
frost giant: ["8", 15, 138, "40", 13, "Multiattack; Greataxe +9 3d12+6 slashing; Rock +9 4d10+6 bludgeoning", ""]
gargoyle:
  [
    "2",
    15,
    52,
    "30, fly 60",
    10,
    "Bite +4 1d6+2 piercing; Claws +4 1d6+2 slashing; Multiattack",
    "False Appearance",
    "Bite and claws. Resists nonmagical weapons.",
  ]
gelatinous cube: ["2", 6, 84, "15", 8, "Engulf; Pseudopod +4 3d6 acid", "Ooze Cube; Transparent"]
ghast:
  [
    "2",
    13,
    36,
    "30",
    10,
    "Bite +3 2d8+3 piercing; Claws +5 2d6+3 slashing",
    "Stench; Turn Defiance",
    "Claws: Constitution DC 10 or paralysed for a minute. Stench, 5 feet: Constitution DC 10 or poisoned.",
  ]
ghost:
  [
    "4",
    11,
    45,
    "fly 40",
    11,
    "Etherealness; Horrifying Visage; Possession; Withering Touch +5 4d6+3 necrotic",
    "Ethereal Sight; Incorporeal Movement",
    "Visage: Wisdom DC 13 or frightened. Possession (recharge 6): Charisma DC 13. Resists nonmagical weapons.",
  ]
ghoul:
  [
    "1",
    12,
    22,
    "30",
    10,
    "Bite +2 2d6+2 piercing; Claws +4 2d4+2 slashing",
    "",
    "Claws: Constitution DC 10 or paralysed for a minute.",
  ]
giant ape: ["7", 12, 157, "40, climb 40", 14, "Multiattack; Fist +9 3d10+6 bludgeoning; Rock +9 7d6+6 bludgeoning", ""]
giant badger:
  ["1/4", 10, 13, "30, burrow 10", 11, "Multiattack; Bite +3 1d6+1 piercing; Claws +3 2d4+1 slashing", "Keen Smell"]
giant bat: ["1/4", 13, 22, "10, fly 60", 11, "Bite +4 1d6+2 piercing", "Echolocation; Keen Hearing"]
giant boar:
  [
    "2",
    12,
    42,
    "40",
    8,
    "Tusk +5 2d6+3 slashing",
    "Charge; Relentless (Recharges after a Short or Long Rest)",
    "A 20-foot charge adds 2d6: Strength DC 13 or prone.",
  ]
giant centipede:
  ["1/4", 13, 4, "30, climb 30", 8, "Bite +4 1d4+2 piercing", "", "Bite: Constitution DC 11 or 3d6 poison."]
giant constrictor snake: ["2", 12, 60, "30, swim 30", 12, "Bite +6 2d6+4 piercing; Constrict +6 2d8+4 bludgeoning", ""]
giant crab: ["1/8", 15, 13, "30, swim 30", 9, "Claw +3 1d6+1 bludgeoning", "Amphibious"]
giant crocodile:
  ["5", 14, 85, "30, swim 50", 10, "Multiattack; Bite +8 3d10+5 piercing; Tail +8 2d8+5 bludgeoning", "Hold Breath"]
giant eagle:
  ["1", 13, 26, "10, fly 80", 14, "Multiattack; Beak +5 1d6+3 piercing; Talons +5 2d6+3 slashing", "Keen Sight"]
giant elk: ["2", 15, 42, "60", 14, "Hooves +6 4d8+4 bludgeoning; Ram +6 2d6+4 bludgeoning", "Charge"]
giant fire beetle: ["0", 13, 4, "30", 8, "Bite +1 1d6-1 slashing", "Illumination"]
giant frog: ["1/4", 11, 18, "30, swim 30", 12, "Bite +3 1d6+1 piercing; Swallow", "Amphibious; Standing Leap"]
giant goat:
  [
    "1/2",
    11,
    19,
    "40",
    11,
    "Ram +5 2d4+3 bludgeoning",
    "Charge; Sure-Footed",
    "A 20-foot charge adds 2d4: Strength DC 13 or prone.",
  ]
giant hyena: ["1", 12, 45, "50", 13, "Bite +5 2d6+3 piercing", "Rampage"]
giant lizard: ["1/4", 12, 19, "30, climb 30", 10, "Bite +4 1d8+2 piercing", ""]
giant octopus:
  [
    "1",
    11,
    52,
    "10, swim 60",
    14,
    "Ink Cloud; Tentacles +5 2d6+3 bludgeoning",
    "Hold Breath; Underwater Camouflage; Water Breathing",
  ]
giant owl: ["1/4", 12, 19, "5, fly 60", 15, "Talons +3 2d6+1 slashing", "Flyby; Keen Hearing and Sight"]
giant poisonous snake:
  [
    "1/4",
    14,
    11,
    "30, swim 30",
    12,
    "Bite +6 1d4+4 piercing",
    "",
    "The bite adds 3d6 poison, Constitution DC 11 for half.",
  ]
giant rat: ["1/8", 12, 7, "30", 10, "Bite +4 1d4+2 piercing", "Keen Smell; Pack Tactics"]
giant rat (diseased): ["1/8", 12, 7, "30", 10, "Bite +4 1d4+2 piercing", ""]
giant scorpion:
  [
    "3",
    15,
    52,
    "40",
    9,
    "Claw +4 1d8+2 bludgeoning; Multiattack; Sting +4 1d10+2 piercing",
    "",
    "Two claws, which grapple (DC 12), and a sting: 4d10 poison, Constitution DC 12 for half.",
  ]
giant sea horse: ["1/2", 13, 16, "swim 40", 11, "Ram +3 1d6+1 bludgeoning", "Charge; Water Breathing"]
giant shark: ["5", 13, 126, "swim 50", 13, "Bite +9 3d10+6 piercing", "Blood Frenzy; Water Breathing"]
giant spider:
  [
    "1",
    14,
    26,
    "30, climb 30",
    10,
    "Bite +5 1d8+3 piercing; Web",
    "Spider Climb; Web Sense; Web Walker",
    "The bite adds 2d8 poison, Constitution DC 11 for half. Web (recharge 5–6): +5, restrained until Strength DC 12.",
  ]
giant toad: ["1", 11, 39, "20, swim 40", 10, "Bite +4 1d10+2 piercing; Swallow", "Amphibious; Standing Leap"]
giant vulture:
  [
    "1",
    10,
    22,
    "10, fly 60",
    13,
    "Beak +4 2d4+2 piercing; Multiattack; Talons +4 2d6+2 slashing",
    "Keen Sight and Smell; Pack Tactics",
    "Beak and talons.",
  ]
giant wasp: ["1/2", 12, 13, "10, fly 50", 10, "Sting +4 1d6+2 piercing", ""]
giant weasel: ["1/8", 13, 9, "40", 13, "Bite +5 1d4+3 piercing", "Keen Hearing and Smell"]
giant wolf spider: ["1/4", 13, 11, "40, climb 40", 13, "Bite +3 1d6+1 piercing", "Spider Climb; Web Sense; Web Walker"]
gibbering mouther:
  [
    "2",
    9,
    67,
    "10, swim 10",
    10,
    "Bites +2 5d6 piercing; Blinding Spittle; Multiattack",
    "Aberrant Ground; Gibbering",
    "Gibbering, 20 feet: Wisdom DC 10 or act at random. Spittle (recharge 5–6): Dexterity DC 13 or blinded for a round.",
  ]
glabrezu:
  [
    "9",
    17,
    157,
    "40",
    13,
    "Fist +9 2d4+2 bludgeoning; Multiattack; Pincer +9 2d10+5 bludgeoning",
    "Innate Spellcasting; Magic Resistance",
  ]
gladiator:
  [
    "5",
    16,
    112,
    "30",
    11,
    "Multiattack; Shield Bash +7 2d4+4 bludgeoning; Spear +7 2d6+4 piercing",
    "Brave; Brute",
    "Three melee attacks. Bash: Strength DC 15 or prone. Parries for +3 AC.",
  ]
gnoll:
  [
    "1/2",
    15,
    22,
    "30",
    10,
    "Bite +4 1d4+2 piercing; Longbow +3 1d8+1 piercing; Spear +4 1d6+2 piercing",
    "Rampage",
    "After a kill, moves half its speed and bites.",
  ]
goat: ["0", 10, 4, "40", 10, "Ram +3 1d4+1 bludgeoning", "Charge; Sure-Footed"]
goblin:
  [
    "1/4",
    15,
    7,
    "30",
    9,
    "Scimitar +4 1d6+2 slashing; Shortbow +4 1d6+2 piercing",
    "Nimble Escape",
    "Disengages or hides (Stealth +6) as a bonus action.",
  ]
gold dragon wyrmling: ["3", 17, 60, "30, fly 60, swim 30", 14, "Bite +6 1d10+4 piercing; Breath Weapons", "Amphibious"]
gorgon:
  [
    "5",
    19,
    114,
    "40",
    14,
    "Gore +8 2d12+5 piercing; Hooves +8 2d10+5 bludgeoning; Petrifying Breath",
    "Trampling Charge",
  ]
gray ooze:
  [
    "1/2",
    8,
    22,
    "10, climb 10",
    8,
    "Pseudopod +3 1d6+1 bludgeoning",
    "Amorphous; Corrode Metal; False Appearance",
    "Hits add 2d6 acid. Metal that it hits, or that hits it, takes a lasting −1.",
  ]
green dragon wyrmling: ["2", 17, 38, "30, fly 60, swim 30", 14, "Bite +4 1d10+2 piercing; Poison Breath", "Amphibious"]
green hag:
  [
    "3",
    17,
    82,
    "30",
    14,
    "Claws +6 2d8+4 slashing; Illusory Appearance; Invisible Passage",
    "Amphibious; Hag Coven; Hag Eye (Coven Only); Innate Spellcasting; Mimicry; Shared Spellcasting (Coven Only)",
  ]
grick:
  [
    "2",
    14,
    27,
    "30, climb 30",
    12,
    "Beak +4 1d6+2 piercing; Multiattack; Tentacles +4 2d6+2 slashing",
    "Stone Camouflage",
    "The beak follows a hit with the tentacles. Resists nonmagical weapons.",
  ]
griffon:
  [
    "2",
    12,
    59,
    "30, fly 80",
    15,
    "Beak +6 1d8+4 piercing; Claws +6 2d6+4 slashing; Multiattack",
    "Keen Sight",
    "Beak and claws.",
  ]
grimlock:
  [
    "1/4",
    11,
    11,
    "30",
    13,
    "Spiked Bone Club +5 1d4+3 bludgeoning",
    "Blind Senses; Keen Hearing and Smell; Stone Camouflage",
  ]
guard: ["1/8", 16, 11, "30", 12, "Spear +3 1d6+1 piercing", ""]
guardian naga: ["10", 18, 127, "40", 14, "Bite +8 1d8+4 piercing; Spit Poison", "Rejuvenation; Spellcasting"]
gynosphinx:
  ["11", 17, 136, "40, fly 60", 18, "Multiattack; Claw +8 2d8+4 slashing", "Inscrutable; Magic Weapons; Spellcasting"]
half-red dragon veteran:
  [
    "5",
    18,
    65,
    "30",
    12,
    "Fire Breath; Heavy Crossbow +3 1d10+1 piercing; Longsword +5 1d8+3 slashing; Multiattack; Shortsword +5 1d6+3 piercing",
    "",
    "Two longsword attacks and a shortsword. Breath (recharge 5–6): 15-foot cone, 7d6 fire, Dexterity DC 15 for half.",
  ]
harpy:
  ["1", 11, 38, "20, fly 40", 10, "Multiattack; Claws +3 2d4+1 slashing; Club +3 1d4+1 bludgeoning; Luring Song", ""]
hawk: ["0", 13, 1, "10, fly 60", 14, "Talons +5 1 slashing", "Keen Sight"]
hell hound:
  [
    "3",
    15,
    45,
    "50",
    15,
    "Bite +5 1d8+3 piercing; Fire Breath",
    "Keen Hearing and Smell; Pack Tactics",
    "The bite adds 2d6 fire. Breath (recharge 5–6): 15-foot cone, 6d6 fire, Dexterity DC 12 for half.",
  ]
hezrou:
  [
    "8",
    16,
    136,
    "30",
    11,
    "Bite +7 2d10+4 piercing; Claws +7 2d6+4 slashing; Multiattack",
    "Magic Resistance; Stench",
    "Bites and claws twice. Stench, 10 feet: Constitution DC 14 or poisoned. Resists nonmagical weapons.",
  ]
hill giant:
  [
    "5",
    13,
    105,
    "40",
    12,
    "Greatclub +8 3d8+5 bludgeoning; Multiattack; Rock +8 3d10+5 bludgeoning",
    "",
    "Two greatclub attacks.",
  ]
hippogriff:
  ["1", 11, 19, "40, fly 60", 15, "Multiattack; Beak +5 1d10+3 piercing; Claws +5 2d6+3 slashing", "Keen Sight"]
hobgoblin: ["1/2", 18, 11, "30", 10, "Longbow +3 1d8+1 piercing; Longsword +3 1d8+1 slashing", "Martial Advantage"]
homunculus: ["0", 13, 5, "20, fly 40", 10, "Bite +4 1 piercing", "Telepathic Bond"]
horned devil:
  [
    "11",
    18,
    178,
    "20, fly 60",
    13,
    "Fork +10 2d8+6 piercing; Hurl Flame +7 4d6 fire; Multiattack; Tail +10 1d8+6 piercing",
    "Devil's Sight; Magic Resistance",
  ]
hunter shark: ["2", 12, 45, "swim 40", 12, "Bite +6 2d8+4 piercing", "Blood Frenzy; Water Breathing"]
hydra:
  [
    "8",
    15,
    172,
    "30, swim 30",
    16,
    "Bite +8 1d10+5 piercing; Multiattack",
    "Hold Breath; Multiple Heads; Reactive Heads; Wakeful",
  ]
hyena: ["0", 11, 5, "50", 13, "Bite +2 1d6 piercing", "Pack Tactics"]
ice devil:
  [
    "14",
    18,
    180,
    "40",
    12,
    "Bite +10 2d6+5 piercing; Claws +10 2d4+5 slashing; Multiattack; Tail +10 2d6+5 bludgeoning; Wall of Ice",
    "Devil's Sight; Magic Resistance",
  ]
ice mephit:
  [
    "1/2",
    11,
    21,
    "30, fly 30",
    12,
    "Claws +3 1d4+1 slashing; Frost Breath",
    "Death Burst; False Appearance; Innate Spellcasting (1/Day)",
  ]
imp:
  [
    "1",
    13,
    10,
    "20, fly 40",
    11,
    "Invisibility; Sting +5 1d4+3 piercing",
    "Devil's Sight; Magic Resistance; Shapechanger",
  ]
invisible stalker:
  [
    "6",
    14,
    104,
    "50, fly 50",
    18,
    "Multiattack; Slam +6 2d6+3 bludgeoning",
    "Faultless Tracker; Invisibility",
    "Slams twice. Resists nonmagical weapons.",
  ]
iron golem:
  [
    "16",
    20,
    210,
    "30",
    10,
    "Multiattack; Poison Breath; Slam +13 3d8+7 bludgeoning; Sword +13 3d10+7 slashing",
    "Fire Absorption; Immutable Form; Magic Resistance; Magic Weapons",
  ]
jackal: ["0", 12, 3, "40", 13, "Bite +1 1d4-1 piercing", "Keen Hearing and Smell; Pack Tactics"]
killer whale: ["3", 12, 90, "swim 60", 13, "Bite +6 5d6+4 piercing", "Echolocation; Hold Breath; Keen Hearing"]
knight:
  [
    "3",
    18,
    52,
    "30",
    10,
    "Greatsword +5 2d6+3 slashing; Heavy Crossbow +2 1d10 piercing; Leadership; Multiattack",
    "Brave",
    "Two melee attacks. Leadership: allies add 1d4 to attacks and saves for a minute. Parries for +2 AC.",
  ]
kobold:
  [
    "1/8",
    12,
    5,
    "30",
    8,
    "Dagger +4 1d4+2 piercing; Sling +4 1d4+2 bludgeoning",
    "Pack Tactics; Sunlight Sensitivity",
    "Has advantage with an ally beside its target, and disadvantage in sunlight.",
  ]
kraken:
  [
    "23",
    18,
    472,
    "20, swim 60",
    14,
    "Bite +7 3d8+10 piercing; Fling; Lightning Storm; Multiattack; Tentacle +7 3d6+10 bludgeoning",
    "Amphibious; Freedom of Movement; Siege Monster",
  ]
lamia:
  [
    "4",
    13,
    97,
    "30",
    12,
    "Claws +5 2d10+3 slashing; Dagger +5 1d4+3 piercing; Intoxicating Touch; Multiattack",
    "Innate Spellcasting",
  ]
lemure: ["0", 7, 13, "15", 10, "Fist +3 1d4 bludgeoning", "Devil's Sight; Hellish Rejuvenation"]
lich:
  [
    "21",
    17,
    135,
    "30",
    19,
    "Paralyzing Touch +12 3d6 cold",
    "Legendary Resistance (3/Day); Rejuvenation; Spellcasting; Turn Resistance",
  ]
lion:
  [
    "1",
    12,
    26,
    "50",
    13,
    "Bite +5 1d8+3 piercing; Claw +5 1d6+3 slashing",
    "Keen Smell; Pack Tactics; Pounce; Running Leap",
  ]
lizard: ["0", 10, 2, "20, climb 20", 9, "Bite +0 1 piercing", ""]
lizardfolk:
  [
    "1/2",
    15,
    22,
    "30, swim 30",
    13,
    "Bite +4 1d6+2 piercing; Heavy Club +4 1d6+2 bludgeoning; Javelin +4 1d6+2 piercing; Multiattack; Spiked Shield +4 1d6+2 piercing",
    "Hold Breath",
  ]
mage:
  [
    "6",
    12,
    40,
    "30",
    11,
    "Dagger +5 1d4+2 piercing",
    "Spellcasting",
    "Spells (DC 14, +6): fire bolt 2d10, shield, misty step, counterspell, fireball 8d6, greater invisibility, cone of cold 8d8 (once).",
  ]
magma mephit:
  [
    "1/2",
    11,
    22,
    "30, fly 30",
    10,
    "Claws +3 1d4+1 slashing; Fire Breath",
    "Death Burst; False Appearance; Innate Spellcasting (1/Day)",
    "Breath (recharge 6) and death burst: 2d6 fire, Dexterity DC 11 for half.",
  ]
magmin:
  [
    "1/2",
    14,
    9,
    "30",
    10,
    "Touch +4 2d6 fire",
    "Death Burst; Ignited Illumination",
    "Bursts when it dies: 10 feet, 2d6 fire, Dexterity DC 11 for half.",
  ]
mammoth: ["6", 13, 126, "40", 10, "Gore +10 4d8+7 piercing; Stomp +10 4d10+7 bludgeoning", "Trampling Charge"]
manticore:
  [
    "3",
    14,
    68,
    "30, fly 50",
    11,
    "Bite +5 1d8+3 piercing; Claw +5 1d6+3 slashing; Multiattack; Tail Spike +5 1d8+3 piercing",
    "Tail Spike Regrowth",
    "Bites and claws twice, or throws three spikes.",
  ]
marilith:
  [
    "16",
    18,
    189,
    "40",
    13,
    "Longsword +9 2d8+4 slashing; Multiattack; Tail +9 2d10+4 bludgeoning; Teleport",
    "Magic Resistance; Magic Weapons; Reactive",
  ]
mastiff: ["1/8", 12, 5, "40", 13, "Bite +3 1d6+1 piercing", "Keen Hearing and Smell"]
medusa:
  [
    "6",
    15,
    127,
    "30",
    14,
    "Longbow +5 1d8+2 piercing; Multiattack; Shortsword +5 1d6+2 piercing; Snake Hair +5 1d4+2 piercing",
    "Petrifying Gaze",
  ]
merfolk: ["1/8", 11, 11, "10, swim 40", 12, "Spear +2 1d6 piercing", "Amphibious"]
merrow:
  [
    "2",
    13,
    45,
    "10, swim 40",
    10,
    "Bite +6 1d8+4 piercing; Claws +6 2d4+4 slashing; Harpoon +6 2d6+4 piercing; Multiattack",
    "Amphibious",
    "Bite, and claws or harpoon, which pulls 20 feet.",
  ]
mimic:
  [
    "2",
    12,
    58,
    "15",
    11,
    "Bite +5 1d8+3 piercing; Pseudopod +5 1d8+3 bludgeoning",
    "Adhesive (Object Form Only); False Appearance (Object Form Only); Grappler; Shapechanger",
    "Sticks to what it touches (escape DC 13, with disadvantage). The bite adds 1d8 acid.",
  ]
minotaur:
  [
    "3",
    14,
    76,
    "40",
    17,
    "Gore +6 2d8+4 piercing; Greataxe +6 2d12+4 slashing",
    "Charge; Labyrinthine Recall; Reckless",
  ]
minotaur skeleton: ["2", 12, 67, "40", 9, "Gore +6 2d8+4 piercing; Greataxe +6 2d12+4 slashing", "Charge"]
mule: ["1/8", 10, 11, "40", 10, "Hooves +2 1d4+2 bludgeoning", "Beast of Burden; Sure-Footed"]
mummy: ["3", 11, 58, "20", 10, "Multiattack; Dreadful Glare; Rotting Fist +5 2d6+3 bludgeoning", ""]
mummy lord:
  [
    "15",
    17,
    97,
    "20",
    14,
    "Dreadful Glare; Multiattack; Rotting Fist +9 3d6+4 bludgeoning",
    "Magic Resistance; Rejuvenation; Spellcasting",
  ]
nalfeshnee:
  [
    "13",
    18,
    184,
    "20, fly 30",
    11,
    "Bite +10 5d10+5 piercing; Claw +10 3d6+5 slashing; Horror Nimbus; Multiattack; Teleport",
    "Magic Resistance",
  ]
night hag:
  [
    "5",
    17,
    112,
    "30",
    16,
    "Change Shape; Claws +7 2d8+4 slashing; Etherealness; Nightmare Haunting",
    "Hag Coven; Hag Eye (Coven Only); Innate Spellcasting; Magic Resistance; Night Hag Items; Shared Spellcasting (Coven Only)",
  ]
nightmare:
  [
    "3",
    13,
    68,
    "60, fly 90",
    11,
    "Ethereal Stride; Hooves +6 2d8+4 bludgeoning",
    "Confer Fire Resistance; Illumination",
  ]
noble: ["1/8", 15, 9, "30", 12, "Rapier +3 1d8+1 piercing", ""]
ochre jelly: ["2", 8, 45, "10, climb 10", 8, "Pseudopod +4 2d6+2 bludgeoning", "Amorphous; Spider Climb"]
octopus:
  [
    "0",
    12,
    3,
    "5, swim 30",
    12,
    "Ink Cloud; Tentacles +4 1 bludgeoning",
    "Hold Breath; Underwater Camouflage; Water Breathing",
  ]
ogre: ["2", 11, 59, "40", 8, "Greatclub +6 2d8+4 bludgeoning; Javelin +6 2d6+4 piercing", ""]
ogre zombie: ["2", 8, 85, "30", 8, "Morningstar +6 2d8+4 bludgeoning", "Undead Fortitude"]
oni:
  [
    "7",
    16,
    110,
    "30, fly 30",
    14,
    "Change Shape; Claw +7 1d8+4 slashing; Glaive +7 2d10+4 slashing; Multiattack",
    "Innate Spellcasting; Magic Weapons; Regeneration",
  ]
orc:
  [
    "1/2",
    13,
    15,
    "30",
    10,
    "Greataxe +5 1d12+3 slashing; Javelin +5 1d6+3 piercing",
    "Aggressive",
    "Moves its speed toward an enemy as a bonus action.",
  ]
otyugh:
  [
    "5",
    14,
    114,
    "30",
    11,
    "Bite +6 2d8+3 piercing; Multiattack; Tentacle +6 1d8+3 bludgeoning; Tentacle Slam",
    "Limited Telepathy",
  ]
owl: ["0", 11, 1, "5, fly 60", 13, "Talons +3 1 slashing", "Flyby; Keen Hearing and Sight"]
owlbear:
  ["3", 13, 59, "40", 13, "Multiattack; Beak +7 1d10+5 piercing; Claws +7 2d8+5 slashing", "Keen Sight and Smell"]
panther: ["1/4", 12, 13, "50, climb 40", 14, "Bite +4 1d6+2 piercing; Claw +4 1d4+2 slashing", "Keen Smell; Pounce"]
pegasus: ["2", 12, 59, "60, fly 90", 16, "Hooves +6 2d6+4 bludgeoning", ""]
phase spider: ["3", 13, 32, "30, climb 30", 10, "Bite +4 1d10+2 piercing", "Ethereal Jaunt; Spider Climb; Web Walker"]
pit fiend:
  [
    "20",
    19,
    300,
    "30, fly 60",
    14,
    "Bite +14 4d6+8 piercing; Claw +14 2d8+8 slashing; Mace +14 2d6+8 bludgeoning; Multiattack; Tail +14 3d10+8 bludgeoning",
    "Fear Aura; Innate Spellcasting; Magic Resistance; Magic Weapons",
  ]
planetar:
  [
    "16",
    19,
    200,
    "40, fly 120",
    21,
    "Greatsword +12 4d6+7 slashing; Healing Touch; Multiattack",
    "Angelic Weapons; Divine Awareness; Innate Spellcasting; Magic Resistance",
  ]
plesiosaurus: ["2", 13, 68, "20, swim 40", 13, "Bite +6 3d6+4 piercing", "Hold Breath"]
poisonous snake: ["1/8", 13, 2, "30, swim 30", 10, "Bite +5 1 piercing", ""]
polar bear:
  [
    "2",
    12,
    42,
    "40, swim 30",
    13,
    "Bite +7 1d8+5 piercing; Claws +7 2d6+5 slashing; Multiattack",
    "Keen Smell",
    "Bite and claws.",
  ]
pony: ["1/8", 10, 11, "40", 10, "Hooves +4 2d4+2 bludgeoning", ""]
priest:
  [
    "2",
    13,
    27,
    "25",
    13,
    "Mace +2 1d6 bludgeoning",
    "Divine Eminence; Spellcasting",
    "Spells (DC 13, +5): sacred flame, cure wounds, guiding bolt 4d6, spiritual weapon, dispel magic, spirit guardians 3d8.",
  ]
pseudodragon:
  [
    "1/4",
    13,
    7,
    "15, fly 60",
    13,
    "Bite +4 1d4+2 piercing; Sting +4 1d4+2 piercing",
    "Keen Senses; Limited Telepathy; Magic Resistance",
  ]
purple worm:
  [
    "15",
    18,
    247,
    "50, burrow 30",
    9,
    "Bite +14 3d8+9 piercing; Multiattack; Tail Stinger +14 3d6+9 piercing",
    "Tunneler",
  ]
quasit: ["1", 13, 7, "40", 10, "Claw +4 1d4+3 piercing; Invisibility; Scare", "Magic Resistance; Shapechanger"]
quipper: ["0", 13, 1, "swim 40", 8, "Bite +5 1 piercing", "Blood Frenzy; Water Breathing"]
rakshasa:
  ["13", 16, 110, "40", 13, "Multiattack; Claw +7 2d6+2 slashing", "Innate Spellcasting; Limited Magic Immunity"]
rat: ["0", 10, 1, "20", 10, "Bite +0 1 piercing", "Keen Smell"]
raven: ["0", 12, 1, "10, fly 50", 13, "Beak +4 1 piercing", "Mimicry"]
red dragon wyrmling:
  [
    "4",
    17,
    75,
    "30, fly 60, climb 30",
    14,
    "Bite +6 1d10+4 piercing; Fire Breath",
    "",
    "The bite adds 1d6 fire. Breath (recharge 5–6): 15-foot cone, 7d6 fire, Dexterity DC 13 for half.",
  ]
reef shark: ["1/2", 12, 22, "swim 40", 12, "Bite +4 1d8+2 piercing", "Pack Tactics; Water Breathing"]
remorhaz: ["11", 17, 195, "30, burrow 20", 10, "Bite +11 6d10+7 piercing; Swallow", "Heated Body"]
rhinoceros:
  ["2", 11, 45, "40", 11, "Gore +7 2d8+5 bludgeoning", "Charge", "A 20-foot charge adds 2d8: Strength DC 15 or prone."]
riding horse: ["1/4", 10, 13, "60", 10, "Hooves +5 2d4+3 bludgeoning", ""]
roc: ["11", 15, 248, "20, fly 120", 14, "Multiattack; Beak +13 4d8+9 piercing; Talons +13 4d6+9 slashing", "Keen Sight"]
roper:
  [
    "5",
    20,
    93,
    "10, climb 10",
    16,
    "Bite +7 4d8+4 piercing; Multiattack; Reel; Tendril",
    "False Appearance; Grasping Tendrils; Spider Climb",
  ]
rug of smothering:
  [
    "2",
    12,
    33,
    "10",
    6,
    "Smother",
    "Antimagic Susceptibility; Damage Transfer; False Appearance",
    "Smother +5: restrained and blinded (escape DC 13), for 2d6+3 a turn. Its victim takes half of its damage.",
  ]
rust monster:
  [
    "1/2",
    14,
    27,
    "40",
    11,
    "Antennae; Bite +3 1d8+1 piercing",
    "Iron Scent; Rust Metal",
    "Antennae: Dexterity DC 11, or metal that is worn or held takes a lasting −1.",
  ]
saber-toothed tiger: ["2", 12, 52, "40", 13, "Bite +6 1d10+5 piercing; Claw +6 2d6+5 slashing", "Keen Smell; Pounce"]
sahuagin:
  [
    "1/2",
    12,
    22,
    "30, swim 40",
    15,
    "Bite +3 1d4+1 piercing; Claws +3 1d4+1 slashing; Multiattack; Spear +3 1d6+1 piercing",
    "Blood Frenzy; Limited Amphibiousness; Shark Telepathy",
    "Bite, and claws or spear, with advantage against the wounded.",
  ]
salamander:
  [
    "5",
    15,
    90,
    "30",
    10,
    "Multiattack; Spear +7 2d6+4 piercing; Tail +7 2d6+4 bludgeoning",
    "Heated Body; Heated Weapons",
    "Spear (+1d6 fire) and tail (+2d6 fire; grapples, DC 14). Striking it from within 5 feet costs 2d6 fire.",
  ]
satyr:
  [
    "1/2",
    14,
    31,
    "40",
    12,
    "Ram +3 2d4+1 bludgeoning; Shortbow +5 1d6+3 piercing; Shortsword +5 1d6+3 piercing",
    "Magic Resistance",
  ]
scorpion: ["0", 11, 1, "10", 9, "Sting +2 1 piercing", ""]
scout:
  [
    "1/2",
    13,
    16,
    "30",
    15,
    "Longbow +4 1d8+2 piercing; Multiattack; Shortsword +4 1d6+2 piercing",
    "Keen Hearing and Sight",
    "Two attacks.",
  ]
sea hag:
  [
    "2",
    14,
    52,
    "30, swim 40",
    11,
    "Claws +5 2d6+3 slashing; Death Glare; Illusory Appearance",
    "Amphibious; Hag Coven; Hag Eye (Coven Only); Horrific Appearance; Shared Spellcasting (Coven Only)",
  ]
sea horse: ["0", 11, 1, "swim 20", 10, "", "Water Breathing"]
shadow:
  [
    "1/2",
    12,
    16,
    "40",
    10,
    "Strength Drain +4 2d6+2 necrotic",
    "Amorphous; Shadow Stealth; Sunlight Weakness",
    "A hit drains 1d4 Strength. Resists nonmagical weapons.",
  ]
shambling mound:
  [
    "5",
    15,
    136,
    "20, swim 20",
    10,
    "Engulf; Multiattack; Slam +7 2d8+4 bludgeoning",
    "Lightning Absorption",
    "Slams twice; if both hit, it engulfs (escape DC 14). Lightning heals it.",
  ]
shield guardian:
  [
    "7",
    17,
    142,
    "30",
    10,
    "Fist +7 2d6+4 bludgeoning; Multiattack",
    "Bound; Regeneration; Spell Storing",
    "Two fists. Regains 10 hit points a turn.",
  ]
shrieker: ["0", 5, 13, "", 6, "Shriek", "False Appearance"]
silver dragon wyrmling: ["2", 17, 45, "30, fly 60", 14, "Bite +6 1d10+4 piercing; Breath Weapons", ""]
skeleton: ["1/4", 13, 13, "30", 9, "Shortbow +4 1d6+2 piercing; Shortsword +4 1d6+2 piercing", ""]
solar:
  [
    "21",
    21,
    243,
    "50, fly 150",
    24,
    "Flying Sword; Greatsword +15 4d6+8 slashing; Healing Touch; Multiattack; Slaying Longbow +13 2d8+6 piercing",
    "Angelic Weapons; Divine Awareness; Innate Spellcasting; Magic Resistance",
  ]
specter:
  [
    "1",
    12,
    22,
    "fly 50",
    10,
    "Life Drain +4 3d6 necrotic",
    "Incorporeal Movement; Sunlight Sensitivity",
    "Constitution DC 10, or the damage lowers maximum hit points. Resists nonmagical weapons.",
  ]
spider: ["0", 12, 1, "20, climb 20", 12, "Bite +4 1 piercing", "Spider Climb; Web Sense; Web Walker"]
spirit naga: ["8", 15, 75, "40", 12, "Bite +7 1d6+4 piercing", "Rejuvenation; Spellcasting"]
sprite:
  ["1/4", 15, 2, "10, fly 40", 13, "Heart Sight; Invisibility; Longsword +2 1 slashing; Shortbow +6 1 piercing", ""]
spy:
  [
    "1",
    12,
    27,
    "30",
    16,
    "Hand Crossbow +4 1d6+2 piercing; Multiattack; Shortsword +4 1d6+2 piercing",
    "Cunning Action; Sneak Attack (1/Turn)",
    "Two melee attacks. Sneak Attack adds 2d6.",
  ]
steam mephit:
  ["1/4", 10, 21, "30, fly 30", 10, "Claws +2 1d4 slashing; Steam Breath", "Death Burst; Innate Spellcasting (1/Day)"]
stirge: ["1/8", 14, 2, "10, fly 40", 9, "Blood Drain +5 1d4+3 piercing", ""]
stone giant:
  [
    "7",
    17,
    126,
    "40",
    14,
    "Greatclub +9 3d8+6 bludgeoning; Multiattack; Rock +9 4d10+6 bludgeoning",
    "Stone Camouflage",
  ]
stone golem:
  [
    "10",
    17,
    178,
    "30",
    10,
    "Multiattack; Slam +10 3d8+6 bludgeoning; Slow",
    "Immutable Form; Magic Resistance; Magic Weapons",
    "Slams twice. Slow (recharge 5–6, 10 feet): Wisdom DC 17. Immune to nonmagical weapons.",
  ]
storm giant:
  [
    "13",
    16,
    230,
    "50, swim 50",
    19,
    "Greatsword +14 6d6+9 slashing; Lightning Strike; Multiattack; Rock +14 4d12+9 bludgeoning",
    "Amphibious; Innate Spellcasting",
  ]
succubus/incubus:
  [
    "4",
    15,
    66,
    "30, fly 60",
    15,
    "Charm; Claw +5 1d6+3 slashing; Draining Kiss; Etherealness",
    "Shapechanger; Telepathic Bond",
  ]
swarm of bats: ["1/4", 12, 22, "fly 30", 11, "Bites +4 2d4 piercing", "Echolocation; Keen Hearing; Swarm"]
swarm of beetles: ["1/2", 12, 22, "20, climb 20, burrow 5", 8, "Bites +3 4d4 piercing", "Swarm"]
swarm of centipedes: ["1/2", 12, 22, "20, climb 20", 8, "Bites +3 4d4 piercing", "Swarm"]
swarm of insects:
  [
    "1/2",
    12,
    22,
    "20, climb 20",
    8,
    "Bites +3 4d4 piercing",
    "Swarm",
    "Half damage at half hit points. Resists weapons.",
  ]
swarm of poisonous snakes:
  [
    "2",
    14,
    36,
    "30, swim 30",
    10,
    "Bites +6 2d6 piercing",
    "Swarm",
    "Bites add 4d6 poison, Constitution DC 10 for half. Resists weapons.",
  ]
swarm of quippers: ["1", 13, 28, "swim 40", 8, "Bites +5 4d6 piercing", "Blood Frenzy; Swarm; Water Breathing"]
swarm of rats: ["1/4", 10, 24, "30", 10, "Bites +2 2d6 piercing", "Keen Smell; Swarm"]
swarm of ravens: ["1/4", 12, 24, "10, fly 50", 15, "Beaks +4 2d6 piercing", "Swarm"]
swarm of spiders:
  ["1/2", 12, 22, "20, climb 20", 8, "Bites +3 4d4 piercing", "Spider Climb; Swarm; Web Sense; Web Walker"]
swarm of wasps: ["1/2", 12, 22, "5, fly 30", 8, "Bites +3 4d4 piercing", "Swarm"]
tarrasque:
  [
    "30",
    25,
    676,
    "40",
    10,
    "Bite +19 4d12+10 piercing; Claw +19 4d8+10 slashing; Frightful Presence; Horns +19 4d10+10 piercing; Multiattack; Swallow; Tail +19 4d6+10 bludgeoning",
    "Legendary Resistance (3/Day); Magic Resistance; Reflective Carapace; Siege Monster",
  ]
thug:
  [
    "1/2",
    11,
    32,
    "30",
    10,
    "Heavy Crossbow +2 1d10 piercing; Mace +4 1d6+2 bludgeoning; Multiattack",
    "Pack Tactics",
    "Two melee attacks.",
  ]
tiger: ["1", 12, 37, "40", 13, "Bite +5 1d10+3 piercing; Claw +5 1d8+3 slashing", "Keen Smell; Pounce"]
treant:
  [
    "9",
    16,
    138,
    "30",
    13,
    "Animate Trees; Multiattack; Rock +10 4d10+6 bludgeoning; Slam +10 3d6+6 bludgeoning",
    "False Appearance; Siege Monster",
  ]
tribal warrior: ["1/8", 12, 11, "30", 10, "Spear +3 1d6+1 piercing", "Pack Tactics"]
triceratops: ["5", 13, 95, "50", 10, "Gore +9 4d8+6 piercing; Stomp +9 3d10+6 bludgeoning", "Trampling Charge"]
troll:
  ["5", 15, 84, "30", 12, "Multiattack; Bite +7 1d6+4 piercing; Claw +7 2d6+4 slashing", "Keen Smell; Regeneration"]
tyrannosaurus rex: ["8", 13, 136, "50", 14, "Multiattack; Bite +10 4d12+7 piercing; Tail +10 3d8+7 bludgeoning", ""]
unicorn:
  [
    "5",
    12,
    67,
    "50",
    13,
    "Healing Touch; Hooves +7 2d6+4 bludgeoning; Horn +7 1d8+4 piercing; Multiattack; Teleport",
    "Charge; Innate Spellcasting; Magic Resistance; Magic Weapons",
  ]
vampire:
  [
    "13",
    16,
    144,
    "30",
    17,
    "Bite +9 1d6+4 piercing; Charm; Children of the Night; Multiattack; Unarmed Strike +9 1d8+4 bludgeoning",
    "Legendary Resistance (3/Day); Misty Escape; Regeneration; Shapechanger; Spider Climb; Vampire Weaknesses",
  ]
vampire spawn:
  [
    "5",
    15,
    82,
    "30",
    13,
    "Bite +6 1d6+3 piercing; Claws +6 2d4+3 slashing; Multiattack",
    "Regeneration; Spider Climb; Vampire Weaknesses",
  ]
veteran:
  [
    "3",
    17,
    58,
    "30",
    12,
    "Heavy Crossbow +3 1d10+1 piercing; Longsword +5 1d8+3 slashing; Multiattack; Shortsword +5 1d6+3 piercing",
    "",
    "Two longsword attacks and a shortsword.",
  ]
violet fungus: ["1/4", 5, 18, "5", 6, "Multiattack; Rotting Touch +2 1d8 necrotic", "False Appearance"]
vrock:
  [
    "6",
    15,
    104,
    "40, fly 60",
    11,
    "Beak +6 2d6+3 piercing; Multiattack; Spores; Stunning Screech; Talons +6 2d10+3 slashing",
    "Magic Resistance",
    "Beak and talons. Spores (recharge 6, 15 feet): Constitution DC 14 or poisoned, 1d10 a turn. Screech (once, 20 feet): Constitution DC 14 or stunned. Resists nonmagical weapons.",
  ]
vulture: ["0", 10, 5, "10, fly 50", 13, "Beak +2 1d4 piercing", "Keen Sight and Smell; Pack Tactics"]
warhorse: ["1/2", 11, 19, "60", 11, "Hooves +6 2d6+4 bludgeoning", "Trampling Charge"]
warhorse skeleton: ["1/2", 13, 22, "60", 9, "Hooves +6 2d6+4 bludgeoning", ""]
water elemental:
  ["5", 14, 114, "30, swim 90", 10, "Multiattack; Slam +7 2d8+4 bludgeoning; Whelm", "Freeze; Water Form"]
weasel: ["0", 13, 1, "30", 13, "Bite +5 1 piercing", "Keen Hearing and Smell"]
werebear:
  [
    "5",
    10,
    135,
    "30",
    17,
    "Bite +7 2d10+4 piercing; Claw +7 2d8+4 slashing; Greataxe +7 1d12+4 slashing; Multiattack",
    "Keen Smell; Shapechanger",
  ]
wereboar:
  [
    "4",
    10,
    78,
    "30",
    12,
    "Maul +5 2d6+3 bludgeoning; Multiattack; Tusks +5 2d6+3 slashing",
    "Charge (Boar or Hybrid Form Only); Relentless (Recharges after a Short or Long Rest); Shapechanger",
  ]
wererat:
  [
    "2",
    12,
    33,
    "30",
    12,
    "Bite +4 1d4+2 piercing; Hand Crossbow +4 1d6+2 piercing; Multiattack; Shortsword +4 1d6+2 piercing",
    "Keen Smell; Shapechanger",
  ]
weretiger:
  [
    "4",
    12,
    120,
    "30",
    15,
    "Bite +5 1d10+3 piercing; Claw +5 1d8+3 slashing; Longbow +4 1d8+2 piercing; Multiattack; Scimitar +5 1d6+3 slashing",
    "Keen Hearing and Smell; Pounce (Tiger or Hybrid Form Only); Shapechanger",
  ]
werewolf:
  [
    "3",
    11,
    58,
    "30",
    14,
    "Bite +4 1d8+2 piercing; Claws +4 2d4+2 slashing; Multiattack; Spear +4 1d6+2 piercing",
    "Keen Hearing and Smell; Shapechanger",
  ]
white dragon wyrmling: ["2", 16, 32, "30, fly 60, swim 30, burrow 15", 14, "Bite +4 1d10+2 piercing; Cold Breath", ""]
wight:
  [
    "3",
    14,
    45,
    "30",
    13,
    "Life Drain +4 1d6+2 necrotic; Longbow +4 1d8+2 piercing; Longsword +4 1d8+2 slashing; Multiattack",
    "Sunlight Sensitivity",
    "Two attacks. Drain: Constitution DC 13, or the damage lowers maximum hit points. Resists nonmagical weapons but silver.",
  ]
will-o'-wisp:
  [
    "2",
    19,
    22,
    "fly 50",
    12,
    "Invisibility; Shock +4 2d8 lightning",
    "Consume Life; Ephemeral; Incorporeal Movement; Variable Illumination",
    "Resists nonmagical weapons.",
  ]
winter wolf:
  [
    "3",
    13,
    75,
    "50",
    15,
    "Bite +6 2d6+4 piercing; Cold Breath",
    "Keen Hearing and Smell; Pack Tactics; Snow Camouflage",
  ]
wolf: ["1/4", 13, 11, "40", 13, "Bite +4 2d4+2 piercing", "Keen Hearing and Smell; Pack Tactics"]
worg: ["1/2", 13, 26, "50", 14, "Bite +5 2d6+3 piercing", "Keen Hearing and Smell", "Bite: Strength DC 13 or prone."]
wraith:
  [
    "5",
    13,
    67,
    "fly 60",
    12,
    "Create Specter; Life Drain +6 4d8+3 necrotic",
    "Incorporeal Movement; Sunlight Sensitivity",
    "Constitution DC 14, or the damage lowers maximum hit points. Resists nonmagical weapons but silver.",
  ]
wyvern:
  [
    "6",
    13,
    110,
    "20, fly 80",
    14,
    "Bite +7 2d6+4 piercing; Claws +7 2d8+4 slashing; Multiattack; Stinger +7 2d6+4 piercing",
    "",
    "Bite and stinger: 7d6 poison, Constitution DC 15 for half.",
  ]
xorn:
  [
    "5",
    19,
    73,
    "20, burrow 20",
    16,
    "Bite +6 3d6+3 piercing; Claw +6 1d6+3 slashing; Multiattack",
    "Earth Glide; Stone Camouflage; Treasure Sense",
    "Three claws and a bite. Resists nonmagical blades and points.",
  ]
young black dragon:
  [
    "7",
    18,
    127,
    "40, fly 80, swim 40",
    16,
    "Acid Breath; Bite +7 2d10+4 piercing; Claw +7 2d6+4 slashing; Multiattack",
    "Amphibious",
  ]
young blue dragon:
  [
    "9",
    18,
    152,
    "40, fly 80, burrow 40",
    19,
    "Bite +9 2d10+5 piercing; Claw +9 2d6+5 slashing; Lightning Breath; Multiattack",
    "",
  ]
young brass dragon:
  [
    "6",
    17,
    110,
    "40, fly 80, burrow 20",
    16,
    "Bite +7 2d10+4 piercing; Breath Weapons; Claw +7 2d6+4 slashing; Multiattack",
    "",
  ]
young bronze dragon:
  [
    "8",
    18,
    142,
    "40, fly 80, swim 40",
    17,
    "Bite +8 2d10+5 piercing; Breath Weapons; Claw +8 2d6+5 slashing; Multiattack",
    "Amphibious",
  ]
young copper dragon:
  [
    "7",
    17,
    119,
    "40, fly 80, climb 40",
    17,
    "Bite +7 2d10+4 piercing; Breath Weapons; Claw +7 2d6+4 slashing; Multiattack",
    "",
  ]
young gold dragon:
  [
    "10",
    18,
    178,
    "40, fly 80, swim 40",
    19,
    "Bite +10 2d10+6 piercing; Breath Weapons; Claw +10 2d6+6 slashing; Multiattack",
    "Amphibious",
  ]
young green dragon:
  [
    "8",
    18,
    136,
    "40, fly 80, swim 40",
    17,
    "Bite +7 2d10+4 piercing; Claw +7 2d6+4 slashing; Multiattack; Poison Breath",
    "Amphibious",
  ]
young red dragon:
  [
    "10",
    18,
    178,
    "40, fly 80, climb 40",
    18,
    "Bite +10 2d10+6 piercing; Claw +10 2d6+6 slashing; Fire Breath; Multiattack",
    "",
    "Bites (+1d6 fire) and claws twice. Breath (recharge 5–6): 30-foot cone, 16d6 fire, Dexterity DC 17 for half. Immune to fire.",
  ]
young silver dragon:
  ["9", 18, 168, "40, fly 80", 18, "Multiattack; Bite +10 2d10+6 piercing; Breath Weapons; Claw +10 2d6+6 slashing", ""]
young white dragon:
  [
    "6",
    17,
    133,
    "40, fly 80, swim 40, burrow 20",
    16,
    "Bite +7 2d10+4 piercing; Claw +7 2d6+4 slashing; Cold Breath; Multiattack",
    "Ice Walk",
  ]
zombie: ["1/4", 8, 22, "20", 8, "Slam +3 1d6+1 bludgeoning", "Undead Fortitude"]
