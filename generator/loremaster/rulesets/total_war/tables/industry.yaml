classes: [1, 3, 5]  # How many lines a factory of each class holds (tw.factory.upgrade).
factory_hp: 250

# House table: the price of an empty factory of the first class.
shells: {ground: 5000, fighter: 5000, dropship: 8000, jumpship: 15000, warship: 30000}

upgrade: 100  # House value: percent of that price, for each step up in class.

# House table: a line costs its product's price times this.
line_price: {ground: 3, fighter: 3, dropship: 3, jumpship: 3, warship: 1}

retool: 50   # Percent of the new line's price.
convert: 50  # Percent of a warship yard's price.

# For each jump that a line is moved. A captured one pays the circuit fare of so many battalions.
freight: {jump: 500, circuit: 1000, captured_battalions: 5}

captured_share: 50  # House value: percent of the units in production that a captor gets.
lam_honor: 1        # House value: what a Clan loses each turn for each LAM line that it keeps.
repair: 50          # House value: percent of the price of the share of HP that was lost.
factory_repair: 10  # House value: for each HP.

# A new unit's loyalty, by that of the world that builds it (tw.loyalty.start).
loyalty: {rebellious: questionable, discontent: questionable, neutral: questionable, content: reliable, loyal: fanatical}

seasoned: veteran  # What Clan second line infantry and Advanced Elementals start as.

# The `fee` is for each battalion or squadron, each turn, and a rank takes so many `turns`.
academy: {places: 5, fee: 250, turns: 2, highest: veteran}

# House table: what new units are called, unless an order names them.
names:
  troops:
    mech: [Guards, Lancers, Hussars, Dragoons, Cuirassiers, Chasseurs]
    vehicle: [Armoured Cavalry, Panzers, Carabiniers]
    infantry: [Rifles, Fusiliers, Grenadiers, Rangers]
    battle armour: [Ironsides, Shock Troops]
    lam: [Air Cavalry, Outriders]
    fighter: [Aerospace Wing, Interceptors, Sky Wing]
  clan: [Striker, Battle, Assault, Vanguard]
  ship_first: [Iron, Silver, Distant, Northern, Crimson, Steadfast, Silent, Golden, Winter, Valiant, Morning, Errant]
  ship_last: [Star, Lance, Promise, Voyager, Herald, Comet, Sentinel, Pilgrim, Crown, Tide, Banner, Ember]
