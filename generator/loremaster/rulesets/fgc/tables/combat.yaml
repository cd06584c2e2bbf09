# Shares are in percent. A table keyed by a 2d6 total uses its nearest row for any other total.
rounds: 6             # In one turn (fgc.combat.spill-over).
ground_battles: 3     # Decide an invasion (fgc.combat.invasion).
stalled_turns: 2      # House value: turns without a ground battle before the GM is asked.
initiative_bonus: 1   # For winning the last exchange (fgc.combat.rounds).
rounding_step: 0.25   # Of damage, damage control and salvage (r.rounding).
damage_control: 10    # Of a survivor's losses comes back (fgc.combat.damage-control).
hull_hit_to: 5        # Up to this roll, a WarShip is hit before its escorts (fgc.naval.survival).
salvage_bonus: {raid: 5, battle: 10, invasion: 15}  # Added to 2d6 percent (fgc.combat.salvage).
field_repair: 30      # Of a unit's full FP can be mended from salvage (fgc.repair.salvage).
green_ransom: 20      # Of a green unit's FP is the worth of its crews (fgc.combat.surrender).

raid_limit: 10        # FP (fgc.combat.raid).
destroy_raid_minimum: # FP (fgc.order.destroy-raid).
  military factory: 2.5
  improved communications: 2.5
  shipyard: 5
  prestigious facility: 5
  recharge station: 7.5
  black box factory: 10

resolution:           # fgc.combat.simple
  damage: {2: 10, 3: 15, 4: 20, 5: 25, 6: 30, 7: 40, 8: 50, 9: 55, 10: 60, 11: 65, 12: 70, 13: 75}
  check_from: 8       # The roller earns a critical check.
  enemy_check_to: 3   # Its enemy earns one.
  disrupt_from: 10    # fgc.combat.disrupt-rout
  rout_from: 12

criticals:            # fgc.combat.crit-check
  events: {2: 0, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0, 8: 1, 9: 1, 10: 2, 11: 2, 12: 3}
  retreat_from: 12    # The roller may force a retreat instead,
  retreat_survivors: 10  # which at least this share of the enemy survives (r.crit-12).
  fuel_hit_from: 10   # A fuel hit destroys the ship.
  no_boarding: 100    # Extra damage when there is no ship to board, or no one to board it.
  ground:             # fgc.combat.crit-ground
    2: {spared: 10}
    3: {spared: 15}
    4: {own_rolls: 1}
    5: {enemy_rolls: -1}
    6: {spared: 15, dealt: 10}
    7: {spared: 20, dealt: 15}
    8: {capture: 10}
    9: {capture: 20}
    10: {spared: 5}
    11: {dealt: 100}
    12: {dealt: 30, feat: force retreat}
  aero:               # fgc.combat.crit-aero
    2: {spared: 10}
    3: {spared: 15}
    4: {own_rolls: 1}
    5: {enemy_rolls: -1}
    6: {spared: 15, dealt: 10}
    7: {spared: 20, dealt: 15}
    8: {capture: 10}
    9: {capture: 20}
    10: {feat: fuel hit}
    11: {feat: board smallest}
    12: {feat: board largest}

boarding:             # FP (fgc.combat.boarding).
  crew: 1
  shuttle: {inner sphere: 0.25, clan: 0.5}

interdiction:
  breaks_at: 25       # Of the interdictor's FP (fgc.order.defensive-interdiction).
  # fgc.order.break-interdiction. Low rolls deal most, so the modifiers favour the interdictor.
  damage: {2: 80, 3: 40, 4: 35, 5: 30, 6: 25, 7: 20, 8: 15, 9: 10, 10: 5, 11: 0, 12: 0}
  transports: 2
  interdictor: -2

raids:
  transit_from: 9     # Slips past air defence (fgc.combat.raid).
  # Of the raid's FP (fgc.combat.raid-defence).
  muster: {2: 70, 3: 75, 4: 80, 5: 90, 6: 100, 7: 100, 8: 100, 9: 110, 10: 120, 11: 135, 12: 150}
  pirate_muster: -2
  # The raider's share (fgc.combat.raid-salvage).
  salvage: {2: 10, 3: 20, 4: 30, 5: 40, 6: 50, 7: 60, 8: 70, 9: 80, 10: 90, 11: 100, 12: 100}
  success_salvage: 2
  destroy_from: 11    # A lower roll is turns offline (fgc.order.destroy-raid).
