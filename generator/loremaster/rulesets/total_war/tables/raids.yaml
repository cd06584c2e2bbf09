# Chances are in percent.
base:
  smash and grab: 30
  economic disruption: 20
  pd reduction: 5
  technology grab: 5
  intel: 20
  headhunting: 15

with_fighters: [economic disruption, pd reduction, headhunting]  # Where squadrons fill slots.
most_battalions: 5
each_battalion: 5
all_mechs: 5
deep: -5
loot: 100            # Credits for each battalion.
papers: 40           # The chance that an intel raid finds the secret deals signed on the world.
disruption: 50       # House value: percent of its income that a disrupted world loses.
disruption_turns: 4  # House value.
exposure: 50         # House value: the chance that a failed raid's cover is blown.
