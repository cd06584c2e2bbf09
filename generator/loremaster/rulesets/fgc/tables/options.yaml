# Disputed rules. A campaign changes them under `options:` in campaign.yaml.
rounding: quarters    # or hundredths: damage, damage control and salvage (r.rounding)
salvage: losses       # or overkill: also count damage beyond what the enemy had (r.salvage)
winner: damage dealt  # or share lost: who wins an exchange that both sides survive (r.winner)
swap: pass            # or clash: forces that swap hexes fight one space exchange first
heroic: swapped       # or as printed: Heroic teams get +2 and Legendary ones +1 (r.heroic)
scatter: plus five    # or times five: 2d6 × 5% of scattered troops stay exposed (r.scatter)
nuclear_weapons: true # or false: none can be built or fired (r.nuke-build)
merc_upkeep: percent  # or fraction: a command's overhead is a hundred times higher (r.merc-upkeep)
