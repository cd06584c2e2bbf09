offer_turns: 4  # House value: the turns for which an offer stays open, after the one it is made in.

trade_cap: 5000   # The most that a realm can have invested with one partner.
trade_return: 10  # House value: percent of the partner's base income that a full stake earns a turn.

merchant_clans: [Diamond Shark]  # In a new campaign, a Clan with this in its name may trade.
outsider_honor: 10               # House value: what a Clan loses for each agreement with a non-Clan.

ambassador_turns: 4  # House value: the turns that it takes to replace a murdered ambassador.
defection_odds: 3    # House value: a betrayer's stranded units defect when outmatched this many times.

too_late_days: 4  # Orders are dropped once this day after the deadline has begun: Tuesday, after a Friday.

# Percent chance that a world of a divided realm joins a neighbour of each kind.
split_chance:
  great house: 50
  periphery realm: 25
  clan: 25       # House value.
  mercenary: 25  # House value.
  pirate: 0      # House value.

coup_share: 50  # House value: the GM hears of orders that raze this percent of a realm's factories.

# House table: the GM hears of a regiment whose name has only numbers and these words.
placeholder_words: [unit, mech, mechs, vehicle, vehicles, tank, tanks, infantry, fighter, fighters, asf, regiment, battalion, wing, squadron, group, force, army, new, test]
