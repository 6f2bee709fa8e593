# Tables for rolling up an index-card faction. Original to Meanwhile, under its MIT licence.
# A name is "The", an epithet and one of a calling's nouns.
epithets:
  [
    Ashen,
    Barefoot,
    Bitter,
    Blackwater,
    Brass,
    Broken,
    Candle,
    Chalk,
    Copper,
    Crooked,
    Drowned,
    Eastgate,
    Eleventh,
    Fenland,
    Gilded,
    Glass,
    Grey,
    Hollow,
    Honest,
    Ivy,
    Jackdaw,
    Lantern,
    Last,
    Lowbridge,
    Marigold,
    Midwinter,
    Nettle,
    Patient,
    Pewter,
    Red,
    Rust,
    Salt,
    Sleepless,
    Smiling,
    Sparrow,
    Thistle,
    Threadbare,
    Velvet,
    Whistling,
    Yew,
  ]

spreads: [[8, 6], [8, 8], [10, 6], [8, 6, 6], [10, 8], [10, 6, 4], [12, 4], [8, 8, 4]]

strengths:
  - Loved by the poor
  - A cousin in every household
  - They never forget a face
  - Nobody takes them seriously
  - Money enough to be patient
  - Up and moving within the hour
  - They keep their word
  - The law is on their side
  - They know the old tunnels
  - Nothing left to lose
  - Everyone has heard the stories
  - They read other people's letters
  - Drilled until it is habit
  - Welcome at any table
  - They can mend anything
  - Good with animals and children
  - A friend across the border
  - At their best in foul weather
  - Impossible to bribe
  - They hold the only map

weaknesses:
  - Two leaders, not on speaking terms
  - Deep in debt
  - Cannot keep a secret
  - They take every insult to heart
  - Strangers here, and it shows
  - Bound by a foolish oath
  - Every omen must be obeyed
  - Too few to be in two places
  - The young ones are impatient
  - They trust whoever flatters them
  - Nothing is ever written down
  - Useless after dark
  - An informer in the inner circle
  - They will not strike first
  - Remembered for an old betrayal
  - Afraid of open water
  - They spend it as it comes
  - The leader is dying
  - They always have to gloat
  - Half of them would rather go home

goals:
  - Settle an old score
  - Find the traitor in their ranks
  - Win a seat on the council
  - Take a rival's best people
  - Build a stronghold of their own
  - Pay off their debts
  - Marry into a better family
  - Get a charter for what they already do
  - Hold on to what they have just won
  - Open a branch in the next town
  - Bury the evidence
  - Put a friend in high office
  - Break a rival's alliance
  - Recover something that was stolen from them
  - Choose a successor
  - Put the party in their debt
  - Control the only good road
  - Lay in stores for a hard winter
  - Win back the common people
  - Learn who is really behind their rivals

callings:
  - nouns: [Guild, Exchange, Consortium, Counting House, Caravan]
    emblems: [coins, scales, anchor, key]
    taglines:
      [Traders with a thumb on the scale, Lenders of last resort, Old money in new coats, They sell to both sides]
    goals:
      [
        Corner the salt trade,
        Buy the toll bridge,
        Ruin a rival before the fair,
        Call in the duke's loan,
        Reopen the mountain route,
        Get the tariff lifted,
      ]
    assets:
      [
        Warehouses,
        Hired guards,
        A bought magistrate,
        Mule trains,
        Letters of credit,
        Dockside agents,
        A fast ship,
        The seed grain,
      ]
  - nouns: [Knives, Hand, Crew, Magpies, Brotherhood]
    emblems: [key, eye, skull, moon]
    taglines: [Thieves with rules, Smugglers by inheritance, Protection for a fair price, They own the night market]
    goals:
      [
        Empty the customs vault,
        Free their captain from gaol,
        Take over the docks,
        Blackmail the watch commander,
        Fence a crown jewel,
        Drive out the new gang,
      ]
    assets:
      [
        Cutpurses,
        A safe house,
        Street urchins,
        A master forger,
        Bruisers,
        A crooked sergeant,
        Rooftop runners,
        A book of names,
      ]
  - nouns: [Communion, Pilgrims, Vigil, Sisterhood, Congregation]
    emblems: [bell, sun, flame, star]
    taglines:
      [A faith too new to be banned, Keepers of an empty tomb, They feed all comers, Certain of the date of the end]
    goals:
      [
        Bring the relic home,
        Convert the heir,
        Rebuild the hill shrine,
        Silence a false prophet,
        Have their founder sainted,
        Close the gaming houses,
      ]
    assets:
      [
        Street preachers,
        A soup kitchen,
        Zealots,
        A weeping statue,
        Wealthy widows,
        The tithe barn,
        An oracle,
        Lay brothers,
      ]
  - nouns: [Lances, Company, Banner, Watch, Irregulars]
    emblems: [swords, castle, skull, flame]
    taglines:
      [Soldiers between wars, The losing side's best regiment, Sworn to a dead general, They came to help and stayed]
    goals:
      [
        Seize the river fort,
        Land a royal contract,
        Recover their colours,
        Hunt down the deserters,
        Find winter quarters,
        Hold the pass until spring,
      ]
    assets:
      [
        Veteran pikes,
        Outriders,
        A siege engine,
        Raw recruits,
        The paymaster,
        Sappers,
        A fortified camp,
        A famous duellist,
      ]
  - nouns: [Court, Line, Heirs, Regency, Cousins]
    emblems: [crown, castle, gem, bird]
    taglines:
      [
        Nobles with more past than future,
        Third in line and counting,
        Exiles who kept their titles,
        New to rank and touchy about it,
      ]
    goals:
      [
        Prove the will a forgery,
        Arrange a grand wedding,
        Win back the family seat,
        Host the sovereign,
        Enclose the common,
        Disgrace the chancellor,
      ]
    assets:
      [
        Household knights,
        A country estate,
        The dowager,
        Tenant levies,
        A court favourite,
        Old charters,
        A hostage,
        Gossiping servants,
      ]
  - nouns: [College, Circle, Society, Academy, Observatory]
    emblems: [book, star, eye, gem]
    taglines:
      [
        Scholars who were told to stop,
        Wizards by correspondence,
        Collectors of dangerous books,
        Right about one terrible thing,
      ]
    goals:
      [
        Open the sealed vault,
        Finish the great engine,
        Translate the black tablet,
        Capture a living specimen,
        Discredit a rival school,
        Undo last year's experiment,
      ]
    assets:
      [
        Apprentices,
        A locked library,
        A bound spirit,
        A rich patron,
        Clockwork servants,
        A scrying pool,
        Field diggers,
        The old master,
      ]
  - nouns: [Commons, League, Moot, Union, Parish]
    emblems: [wheat, hammer, apple, fish]
    taglines:
      [
        Working people who have had enough,
        Seven villages with one grievance,
        Neighbours with long memories,
        The hands that do the lifting,
      ]
    goals:
      [
        Abolish the mill tax,
        Win the right to a market,
        Throw out the bailiff,
        Mend the sea wall,
        Bring every trade out on strike,
        Get their children home from the army,
      ]
    assets:
      [
        A big crowd,
        The strike fund,
        A printing press,
        Poachers,
        A loud alewife,
        Barricades,
        The ferrymen,
        A friendly priest,
      ]
  - nouns: [Pack, Brood, Wardens, Host, Coven]
    emblems: [tree, moon, feather, waves]
    taglines:
      [
        They were here before the road,
        What lives past the last fence,
        Guardians of something asleep,
        Neither beasts nor neighbours,
      ]
    goals:
      [
        Drive off the loggers,
        Wake the thing in the hill,
        Take back the standing stones,
        Collect a promised child,
        Flood the lower fields,
        Make the town renew its bargain,
      ]
    assets:
      [
        Wolves,
        Hidden paths,
        An ancient beast,
        Changelings,
        A poisoned spring,
        Night hunters,
        The eldest,
        A fog that obeys,
      ]

# New assets that the autopilot may win for any faction.
recruits:
  [
    New recruits,
    Hired hands,
    Informants,
    A war chest,
    A go-between,
    Old friends,
    A hidden storehouse,
    Lookouts,
    A rich backer,
    Volunteers,
    A turncoat,
    Messengers,
  ]
