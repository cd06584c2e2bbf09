# Disputed rules. A campaign changes them under `options:` in campaign.yaml.
rounding: quarters    # or hundredths: damage, damage control and salvage (r.rounding)
salvage: losses       # or overkill: also count damage beyond what the enemy had (r.salvage)
winner: damage dealt  # or share lost: who wins an exchange that both sides survive (r.winner)
swap: pass            # or clash: forces that swap hexes fight one space exchange first
