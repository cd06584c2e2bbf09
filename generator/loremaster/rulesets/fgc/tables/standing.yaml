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
