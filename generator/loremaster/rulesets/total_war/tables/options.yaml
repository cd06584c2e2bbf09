# Disputed rules. A campaign changes them under `options:` in campaign.yaml.
xp_rounding: up               # or three quarters: a mean level rounds up only from .75 (twr.dilution)
raid_size: five               # or unlimited, with the bonus still capped at five (twr.raid-size)
raid_first_counts: false      # or true: the first battalion earns the size bonus too (twr.raid-first)
intel_raid: two rolls         # or base only, or papers only: one roll at 20% or at 40% (twr.raid-intel)
absence_ends_treaties: when marked  # or at once: any turn without orders ends them (twr.absence)
batchall: same turn           # or next turn: declare now, and fight next turn (twr.batchall)
