campaign: the-example-war
faction: ulai
turn: 1
password: yhs5-9pmm-w27v-6zsf
orders:
  - invade: Ilamion
    with: "6th Lanurora's World Armored Cavalry"
  - raid: Dalande
    with: "23rd Lanurora's World Armored Cavalry"
    for: recon
  - build: medium mech company
    count: 2
    at: Ulai
standing: {}
# Sent 0-bot-20261225-112525-586931
