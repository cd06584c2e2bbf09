# Until a campaign turns this on there are no outages, and every IC takes its usual time.
in_play: false
unrated: tertiary     # House value: the HPG rating of a faction that the GM has given none.

providers:            # fgc.comms.provider. Clients build nothing (r.provider-build).
  primary: {build_time: 1}
  secondary: {build_time: 2, network: 2}
  tertiary: {build_time: 4, serves_others: false, most_ics: 1}  # r.provider-ladder

station_turns: 3      # fgc.comms.hpg-build
station_prices:       # Also the damage that destroys one. House value: a homeworld zone.
  member world: 1
  control world: 3
  homeworld zone: 3
  regional capital: 5
  national capital: 5

# Percent of income lost, easing by points (fgc.comms.blanket, r.outage-decay).
outages: {first: 75, step: 10, least: 25, own_intel: -4, outsider_intel: -2}
routing: {fails_to: 9, hexes: 10, duration_modifier: -2}  # fgc.comms.routing
partial: {threshold: 40, divisor: 2, step: 5, least: 5}   # fgc.comms.partial, r.partial

research:             # fgc.comms.upgrade, by the rating that a faction has now.
  succeeds_from: 10
  most_bonus: 3       # One for each prestigious facility.
  hpg:
    client: {to: advanced client, price: 15, steps: 2}
    advanced client: {to: tertiary, price: 15, steps: 4}
    tertiary: {to: secondary, price: 30, steps: 8, needs_ic: true}
    secondary: {to: primary, price: 60, steps: 16}
  black_box:
    limited: {to: advanced client, price: 10, steps: 4}
    advanced client: {to: secondary, price: 10, steps: 8}
    secondary: {to: primary, price: 10, steps: 16}

calibration:          # fgc.comms.calibration, r.calendar
  interval: {C: 3, D: 6}
  year: 6
  fails_to: 4         # One higher each year (r.calibration).

equipment:            # fgc.comms.equipment. `made_by` lists HPG or black box ratings.
  mobile HPG: {price: 5, range: 2, turns: 1, made_by: [secondary, primary]}
  black box 1A: {price: 5, range: 15, turns: 1, made_by: [secondary]}
  black box 9: {price: 10, range: 26, turns: 1, made_by: [primary]}
  black box 10: {price: 10, range: 40, turns: 1, made_by: [primary]}
box_batches: [1, 3, 6]  # What one, two and three boxes cost, in boxes (r.box-build).

diplomatic_relief:    # Percent (fgc.comms.black-box).
  none: 0
  limited: 33.33
  advanced client: 33.33
  secondary: 50
  primary: 100

homeworld_ics: 2      # fgc.comms.fees
sale_profit: 0.25
