unpriced_bulk: 48   # House value: the FP of a packed improvement that has no price (r.cargo).
repair_percent: 50  # Of its price mends any damage to it (fgc.repair.infrastructure).

# `extra` is added to the ship's FP, at the price of a plain WarShip (fgc.build.yardship).
# A design is open to the technology in `open_to`, and to the factions that list it.
yardships:
  Newgrange: {extra: 48, yard: 1, open_to: [clan]}
  Faslane: {extra: 24, yard: 0.5, open_to: []}

# House value: the least FP of a new WarShip whose class earns bonus MP (fgc.move.warship-bonus).
least_great_transport: 5

# The designs that factions of these names open the war with.
opening_designs:
  Terran Hegemony: [Newgrange, Faslane]
  Star League: [Newgrange]

station:            # fgc.hex.station
  price: 24
  turns: 6
  turns_with_yardship: 3
  near: 3           # Each hex farther than this from a friendly one adds a turn.
  pf_from: 3        # Improvements earn it a PF (fgc.hex.station-effects).

transfer:           # fgc.econ.tech-transfer
  least: 10
  times_price: 10
  with_sample: 50   # Percent.
