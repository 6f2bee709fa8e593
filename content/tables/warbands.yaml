# The Agents and Henchmen that a league starts with. Original to Meanwhile, under its MIT licence.
law:
  faction: The Lantern Bench
  agents:
    - { name: Magistrate Orrow, cost: 65, goal: Reach the nearest leader and read out a warrant. }
    - { name: Sister Tansy, cost: 45, goal: "Tend the nearest fallen fighter, whoever they follow." }
    - { name: The Curfew Bell, cost: 50, goal: Drive everyone out of the open street. }
    - { name: Sergeant Brack, cost: 55, goal: Hold the middle of the board against all comers. }
    - { name: The Tithe Clerk, cost: 35, goal: Seize the nearest treasure and carry it off the board. }
    - { name: Doctor Quill, cost: 40, goal: Take a sample from one fighter of each warband. }
    - { name: Dame Ysolde Harrier, cost: 70, goal: Challenge the strongest fighter in sight. }
    - { name: The Gate Warden, cost: 60, goal: Let nobody leave by the nearest edge. }
    - { name: Old Gallows Meg, cost: 50, goal: Arrest whoever struck the last blow. }
    - { name: The Lime Carter, cost: 40, goal: Cart away the fallen before they can rise. }
  henchmen:
    - { name: Ward constables, cost: 20 }
    - { name: Toll archers, cost: 25 }
    - { name: Pressed jurors, cost: 15 }
chaos:
  faction: The Ashen Revel
  agents:
    - { name: Mother Cinder, cost: 65, goal: Set light to the tallest building. }
    - { name: The Laughing Deacon, cost: 50, goal: Preach from high ground for three turns. }
    - { name: Jack Unbuttoned, cost: 35, goal: Swap the places of two fighters who are not looking. }
    - { name: The Well Poisoner, cost: 45, goal: Foul the middle of the board and slip away. }
    - { name: Corporal Nobody, cost: 55, goal: Bring down whoever is giving the orders. }
    - { name: The Moth Bride, cost: 60, goal: Put out every light on the board. }
    - { name: Powder Annie, cost: 50, goal: Blow a hole in the nearest wall. }
    - { name: The Ox That Prays, cost: 70, goal: Charge the largest crowd. }
    - { name: Little Famine, cost: 40, goal: Spoil each treasure before it is claimed. }
    - { name: The Backward Herald, cost: 45, goal: Join whichever warband is losing until it is winning. }
  henchmen:
    - { name: Torch mummers, cost: 20 }
    - { name: Deserters, cost: 25 }
    - { name: Fever pilgrims, cost: 15 }
underworld:
  faction: The Cellar Exchange
  agents:
    - { name: The Dead Letter, cost: 55, goal: "Deliver a sealed threat to a leader, by hand." }
    - { name: Auntie Sixpence, cost: 45, goal: Sell one favour to each warband. }
    - { name: Gull, cost: 35, goal: Pick the pocket of the nearest hero. }
    - { name: The Second Knife, cost: 70, goal: Finish off the most wounded fighter. }
    - { name: Ferryman Sloe, cost: 50, goal: Get a crate from one edge to the other. }
    - { name: Widow Latch, cost: 40, goal: "Open every locked door, and lock every open one." }
    - { name: Honest Tobit, cost: 45, goal: "Take bets, then trip the favourite." }
    - { name: The Rag Duchess, cost: 60, goal: Strip the fallen of their best gear. }
    - { name: Two Dogs Perrin, cost: 65, goal: Collect a debt from the richest warband. }
    - { name: The Chimney Saint, cost: 50, goal: Cross the board without touching the ground. }
  henchmen:
    - { name: Roof runners, cost: 20 }
    - { name: Dock bruisers, cost: 25 }
    - { name: Link boys, cost: 15 }
