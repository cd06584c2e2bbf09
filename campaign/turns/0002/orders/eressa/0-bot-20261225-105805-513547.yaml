campaign: the-example-war
faction: eressa
turn: 2
password: 98cq-52xj-42z5-jheq
orders:
  - invade: Erund
    with:
      - 19th New Yarami Cuirassiers
      - 9th Solarena Lancers
      - 15th New Yarami Regulars
      - 14th Kalilane Escort Group
      - 21st Ordale Strike Wing
      - 13th Ordale Interceptors
  - move:
      - 3rd New Anholm Highlanders
      - 10th New Anholm Armored Cavalry
      - 14th St. Narande Strike Wing
    avoid_hostile: true
    to: Garisdale
  - build: medium mech company
    count: 2
    at: Eressa
standing: {}
# Sent 0-bot-20261225-105805-513547
