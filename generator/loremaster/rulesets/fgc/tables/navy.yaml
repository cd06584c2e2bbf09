wrecks:
  from_roll: 10       # fgc.naval.wreck
  megamek: 2
  price_per_fp: 1     # fgc.naval.recovery
  moves_at: 50        # Percent of its hull (fgc.naval.recovery-stages).
  scuttled_from: 9    # fgc.naval.scuttle-wreck
  outnumbered: 2      # House value: the odds that `scuttle_when: outnumbered` means.

blockade:
  pirate: -2          # fgc.order.blockade
  caught_to: 7        # fgc.order.blockade-running
  through_from: 11
  percent_per_pip: 5

commerce:             # fgc.order.commerce-disruption
  caught_to: 2
  caught_loss: 50     # Percent of the fleet,
  caught_rounds: 2    # which must then fight this long.
  exposed_on: [2, 12]
  # `now` is RP lost at once, up to the hex's output; without it, all of that output.
  results:
    10: {now: 1, rp: 0.5, turns: 3}
    11: {now: 2, rp: 0.5, turns: 6}
    12: {rp: 1, turns: 6}

survey_lasts: 1       # House value: later turns in which a naval recon serves (r.naval-recon).
