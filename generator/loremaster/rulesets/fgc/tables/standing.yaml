# What a faction does until it says otherwise.
engage_transit: when stronger        # fgc.move.hostile
buy_mp: 0                            # fgc.move.buy-mp
on_failed_retention: waive           # fgc.repair.retention
defend: true                         # fgc.order.defense
interdict: true                      # fgc.order.defensive-interdiction
retreat_when: 50%                    # fgc.combat.invasion
retreat_to: safest                   # r.no-retreat
commit: 100%                         # fgc.combat.commit
battle_plan: clear space             # fgc.combat.rounds
ground_support: when space is clear  # fgc.order.ground-support
break_attempts: 0                    # fgc.order.break-interdiction
escape_attempts: 1
pursue: false                        # fgc.order.offensive-interdiction
abort_raid: never                    # fgc.combat.raid-defence
on_crit_12: three events             # fgc.combat.crit-check
target_priority: none                # r.multi-side
claimant: strongest
surrender_when: cornered             # fgc.combat.surrender
prisoners: hold
salvage_use: repair                  # fgc.repair.salvage
commander: largest                   # fgc.combat.coalition
leave_coalition_when: 100%
call_reserves: 100%                  # fgc.move.offensive-reserve
emergency_reinforce: false           # fgc.move.unplanned
hunt_at: ambush                      # fgc.move.hunting
join_fights: true
patrol_response: own hex first       # fgc.order.patrol
on_failed_pirate: recon retreats     # fgc.order.naval-recon
orbital_fire: false                  # fgc.order.tactical-bombardment
scatter: true                        # fgc.order.scatter
go_guerrilla: never                  # fgc.order.guerrilla
attack_guerrillas: when stronger     # fgc.order.guerrilla-upkeep
trial_response: if clan              # fgc.order.trial
zellbrigen: if clan
nuclear_release: never               # fgc.nuke.use
scuttle_when: never                  # fgc.naval.scuttle-combat
megamek: false                       # fgc.combat.megamek
seize_cargo: without passage         # fgc.move.infrastructure-capture
if_surrounded: surrender             # fgc.sf.escape
hand_over: employer                  # fgc.merc.territory
pay_mrbc: true                       # fgc.merc.mrbc
