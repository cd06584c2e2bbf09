late_days: 7          # Orders later than this start no operation (fgc.admin.late).

reserves:
  delay: 1            # The rounds that they miss after being called (r.reserves).
unplanned:            # fgc.move.unplanned
  odds: 2
  mp_per_fp_hex: 2
  musters_from: 8
  delay: 2
patrol_from: 5        # The roll to reach a battle (fgc.order.patrol).
clandestine: {found_from: 11, mobile_unit: 2, blockade: 2}  # fgc.move.clandestine

trial_salvage: 50     # Percent, when both sides keep zellbrigen (fgc.order.trial).
megamek:              # fgc.combat.megamek
  salvage: 10
  wait_days: 14       # House value: after this the dice decide.

bombardment:
  destroys_from: 11   # A lower roll is turns of terror (fgc.order.general-bombardment).
  fp_per_roll: 10     # fgc.order.tactical-bombardment
  friendly_fire_to: 3
  scatter: 5          # Joins the 2d6 percent that stays exposed (fgc.order.scatter).

guerrillas:           # fgc.order.guerrilla
  most: 10
  found_from: 10
  # Percent lost in a turn. Less than 0 is a gain (fgc.order.guerrilla-upkeep).
  losses: {2: 80, 3: 30, 4: 25, 5: 15, 6: 10, 7: 10, 8: 5, 9: 5, 10: 0, 11: -5, 12: -10}
