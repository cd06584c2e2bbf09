range:  # Hexes in a turn (fgc.move.range)
  static: 0
  transported: 5
  mobile: 5
  warship: 5
  lfb mobile: 6
  lfb warship: 7
fast_range: 10    # For units with lithium-fusion batteries (fgc.move.fast)
mp_per_fp_hex: 1  # fgc.move.cost
mp_price: 1       # RP for each MP bought (fgc.move.buy-mp)

permanent_pool:  # fgc.move.permanent-pool
  per_transported_fp: 1
  refill_turn: 44  # Any one turn on which it refills
  refill_every: 12

cyclical_pool:  # fgc.move.cyclical-pool
  per_recharge_station: 5
  per_transported_fp: {inner sphere: 0.1, clan: 0.15}
  per_mobile_fp: 1
  per_lfb_fp: 4
  per_collar: 2  # This and the rest: fgc.move.warship-bonus
  per_special_warship: 15
  special_warships: [Nightlord, Potemkin, Thera, Conqueror, Kyushu]

circuit:  # fgc.move.command-circuit
  longest: 18           # Hexes (fgc.move.circuit-layout)
  hexes_per_payment: 2  # Each turn, this many hexes, or part of it, cost the RP and MP below
  rp: 1
  mp: 1
  capacity: {inner sphere: 10, clan: 15}  # FP in a turn

pirate:  # 2d6 (fgc.move.pirate)
  succeeds_from: 8
  misjump_losses: {2: 1, 3: 0.5}  # The share of each unit that is lost, by roll

raid_depth: 2        # Hostile hexes that a raid may enter, its target included (fgc.move.hostile-depth)
recon_minimum: 0.25  # FP (fgc.order.recon-raid)
space_targets: [shipyard, recharge station]  # Raided by space forces (fgc.order.destroy-raid)

longest_detour: 5     # House value: hexes that a move adds to keep out of hostile space
longest_journey: 150  # House value: hexes that one move may cover, over all its turns
