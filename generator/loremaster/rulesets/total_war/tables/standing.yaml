# What a faction does until it says otherwise.
upkeep_priority: mercenaries first  # tw.unit.maintenance
captured_mechs: store               # tw.unit.captured-mechs
engage_priority: holder             # tw.combat.contact
jump_point_stance: attack           # tw.space.encounter
warship_targets: warships           # tw.ship.warship-fire
anti_fighter: true                  # tw.ship.anti-fighter
fire_on_jumpships: false            # tw.space.ares
board_ships: true                   # tw.space.boarding
jump_out: 2                         # tw.space.escape
withdraw_below: 0%                  # tw.combat.withdraw
leader_flees: false                 # tw.bonus.leader-defence
fight_defensively: true             # tw.combat.defensive
pd_target: most cargo               # tw.pd.focus
asf_role: intercept                 # tw.pd.support
factory_attack: spare               # tw.factory.damage
after_raid: return                  # tw.raid.return
partner_raid: resist                # tw.raid.ally
calling_card: false                 # tw.pirate.secrecy
merc_parole: release                # tw.merc.parole
merc_notice: release                # tw.merc.dispute
salvage_line: most expensive        # tw.factory.destroy
captured_lam_lines: destroy         # tw.tech.clan-lam
false_report: none                  # tw.intel.failure
turncoats: wait                     # tw.intel.replace-general
flee_if_hunted: true                # tw.pirate.flee
batchall_defence: all               # tw.clan.batchall
batchall_site: surface
batchall_prize: false
batchall_bid: all
disclose_defence: true              # tw.clan.possession
trial_bid: 0%                       # tw.clan.refusal
council_vote: abstain               # tw.clan.ilkhan-vote
