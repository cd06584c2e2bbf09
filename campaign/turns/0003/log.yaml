turn: 3
seeds:
  open: 2854f19ca47e12e9c90e32e0302daf26c4bd135ac8fa06233ce178a920da53ee
  covert: bd341f21f3e669de4d181e0091c2de3d6d02f6761bc064409dae662aff78161a
gm:
  campaign: the-example-war
  turn: 3
  password: 0g1q-x082-qkh9-nd69
orders:
  carund: "campaign: the-example-war\nfaction: carund\nturn: 3\npassword: nbxc-p9y9-wdxz-4brb\norders:\n  - invade: \"Helami's Landing\"\n    with:\n      - 14th Halgard Highlanders\n      - 19th Palane Prime Ironsides\n      - \"Sword of Garito's Landing\"\n  - raid: Alux\n    with: 17th Palane Prime Lancers\n    for: resources\n  - build: light mech company\n    count: 2\n    at: Carund\nstanding: {}\n# Sent 0-bot-20261225-120450-965888\n"
  dalessa: "campaign: the-example-war\nfaction: dalessa\nturn: 3\npassword: yg06-vacf-5p5v-1zy1\norders:\n  - move: 1st Corane Armored Cavalry\n    avoid_hostile: true\n    to: Branora\n  - build: medium mech company\n    count: 2\n    at: Dalessa\nstanding: {}\n# Sent 0-bot-20261225-120450-973633\n"
  hornet: "campaign: the-example-war\nfaction: hornet\nturn: 3\npassword: 9nja-br63-vz4y-qxnt\norders:\n  - invade: Vorarar\n    with:\n      - 1st Merfall Assault Cluster\n      - 5th Corovby Guards Cluster\n      - 8th Merek Wing Cluster\n      - 20th Merek Wing Cluster\n  - raid: Narina\n    with: 4th Merek Garrison Cluster\n    for: recon\n  - build: medium mech binary\n    at: Galmark\n  - build: aerospace wing\n    fp: 3\n    at: Galmark\nstanding: {}\n# Sent 0-bot-20261225-120450-981421\n"
  yorena: "campaign: the-example-war\nfaction: yorena\nturn: 3\npassword: mhge-9ygt-y109-9a53\norders:\n  - invade: Palfield\n    with:\n      - 22nd Anor Regulars\n      - 14th Rosinane Panzers\n      - 17th Karerande Interceptors\n      - 21st Falport III Interceptors\n      - 15th Falport III Strike Wing\n  - raid: Perburg\n    with: 16th Salfield Panzers\n    for: recon\n  - move: 22nd Sarby Grenadiers\n    avoid_hostile: true\n    to: Sarby\n  - build: light mech company\n    count: 5\n    at: Karerande\n  - build: aerospace wing\n    fp: 3\n    at: Yorena\nstanding: {}\n# Sent 0-bot-20261225-120450-989376\n"
opening:
  turn: 3
  factions:
    carund:
      name: Carund Commonwealth
      colour: "#4848CB"
      capital: carund
      rp: 13.55
      permanent_mp: 92.95
      units:
        1226sr0v:
          name: 3rd Morande Chasseurs
          formation: 22nd Morande Brigade
          type: light mech regiment
          skill: elite
          fp: 5.25
          full_fp: 5.25
          hex: "2326"
          world: carund
        1nqh431d:
          name: 19th Salano IV Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 5.25
          full_fp: 5.25
          hex: "2426"
          world: perisfield-ii
        1wpxbssr:
          name: 17th Arito III Panzers
          formation: 15th Arito III Task Force
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2224"
          world: delhaven
        217pr4jn:
          name: 7th Delhaven Volunteers
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.75
          full_fp: 2.75
          hex: "2425"
          world: new-lunito
        35gke2nt:
          name: 21st Delhaven Home Guard
          type: militia regiment
          mobility: static
          fp: 2.75
          full_fp: 2.75
          hex: "2224"
          world: delhaven
        43yr2dgw:
          name: 2nd Delhaven Jaegers
          type: medium mech regiment
          skill: veteran
          fp: 8.57
          full_fp: 9
          hex: "2424"
          world: perburg
          operations:
            - 1
        4spq73j3:
          name: 5th Morande Armored Cavalry
          formation: 22nd Morande Brigade
          type: armor regiment
          skill: elite
          fp: 3.25
          full_fp: 3.25
          hex: "2326"
          world: carund
        880bz2qj:
          name: 5th Palane Prime Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.75
          full_fp: 2.75
          hex: "2325"
          world: new-mergard
        92wbzygc:
          name: 17th Yorovus Highlanders
          type: heavy mech regiment
          fp: 11
          full_fp: 11
          hex: "2226"
          world: salano-iv
        a8j96pzp:
          name: 22nd Delhaven Lancers
          formation: 11th Delhaven Brigade
          type: medium mech regiment
          fp: 9
          full_fp: 9
          hex: "2224"
          world: delhaven
        bsd5d0m0:
          name: 19th Palane Prime Ironsides
          formation: 3rd Palane Prime Task Force
          type: assault mech regiment
          skill: green
          fp: 15.25
          full_fp: 15.25
          hex: "2326"
          world: carund
        dj6mpsy0:
          name: 9th Delhaven Strike Wing
          formation: 11th Delhaven Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2224"
          world: delhaven
        ed6mawyd:
          name: 19th Alar IV Guards
          type: heavy mech regiment
          fp: 12.75
          full_fp: 12.75
          hex: "2327"
          world: vorarar
        fcyhjnd6:
          name: 15th Arito III Guards
          formation: 15th Arito III Task Force
          type: heavy mech regiment
          skill: veteran
          fp: 11.5
          full_fp: 11.5
          hex: "2126"
          world: torina
        h3mft0fz:
          name: 19th Arito III Home Guard
          type: militia regiment
          mobility: static
          skill: green
          fp: 3
          full_fp: 3
          hex: "2224"
          world: delhaven
        n641sx8k:
          name: 19th Palane Prime Aerospace Wing
          formation: 3rd Palane Prime Task Force
          type: aerospace wing
          arm: aerospace
          fp: 2.5
          full_fp: 2.5
          hex: "2326"
          world: carund
        nd46nfht:
          name: "Sword of Garito's Landing"
          type: destroyer
          arm: naval
          mobility: warship
          fp: 13.34
          full_fp: 14
          hulls:
            - name: "Sword of Garito's Landing"
              design: Destroyer
              fp: 11.25
              collars: 2
          hex: "2424"
          world: perburg
          operations:
            - 1
        pwf5j7cz:
          name: 14th Halgard Highlanders
          formation: 9th Halgard Combat Team
          type: heavy mech regiment
          fp: 12.25
          full_fp: 12.25
          hex: "2426"
          world: perisfield-ii
        rwzzrka1:
          name: 17th Alar IV Militia
          type: militia regiment
          mobility: static
          fp: 2.75
          full_fp: 2.75
          hex: "2326"
          world: carund
        txhzx7tt:
          name: 14th Morande Home Guard
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.75
          full_fp: 2.75
          hex: "2326"
          world: carund
        u-48sdjk03:
          name: 66th Carund Assault Mechs
          type: assault mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2326"
          world: carund
        u-m81kh7pb:
          name: 63rd Carund Assault Mechs
          type: assault mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2326"
          world: carund
        y6jq4mq5:
          name: 20th Arito III Interceptors
          formation: 15th Arito III Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2224"
          world: delhaven
        yem5evn6:
          name: 23rd Halgard Panzers
          formation: 9th Halgard Combat Team
          type: armor regiment
          fp: 4.25
          full_fp: 4.25
          hex: "2426"
          world: perisfield-ii
        ymz6wtnq:
          name: 21st Morande Armor
          formation: 22nd Morande Brigade
          type: armor regiment
          fp: 4.25
          full_fp: 4.25
          hex: "2326"
          world: carund
        yn4qwy6w:
          name: 17th Palane Prime Lancers
          type: medium mech regiment
          fp: 7.25
          full_fp: 8.5
          hex: "2326"
          world: carund
          operations:
            - 1
      sightings:
        - turn: 1
          hex: "2327"
          world: alux
          faction: hornet
          fp: 0
          how: by a recon raid
        - turn: 1
          hex: "2424"
          world: perburg
          faction: yorena
          fp: 3.25
          how: raiding
          units:
            - 7th Salfield Armor
    dalessa:
      name: Dalessa Ascendancy
      colour: "#309130"
      capital: dalessa
      rp: 12.05
      permanent_mp: 5.87
      units:
        7p3a29bz:
          name: 17th Quinito Uhlans
          formation: 8th Quinito Combat Team
          type: medium mech regiment
          fp: 7.75
          full_fp: 7.75
          hex: "2926"
          world: dalessa
        bp0ef09k:
          name: 16th Quinito Volunteers
          type: militia regiment
          mobility: static
          fp: 3.75
          full_fp: 3.75
          hex: "2926"
          world: dalessa
        cvwp9kr4:
          name: 4th Quinito Home Guard
          type: militia regiment
          mobility: static
          fp: 2
          full_fp: 2
          hex: "2926"
          world: dalessa
        ks5tq9jp:
          name: 1st Corane Armored Cavalry
          formation: 4th Corane Brigade
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2926"
          world: dalessa
        qrt2jtgc:
          name: 13th Talia Armor
          formation: 2nd Talia Brigade
          type: armor regiment
          skill: elite
          fp: 6
          full_fp: 6
          hex: "3024"
          world: quinito
        u-h2czfsnh:
          name: 92nd Dalessa Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2926"
          world: dalessa
        u-hfy89r76:
          name: 73rd Dalessa Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2926"
          world: dalessa
      sightings:
        - turn: 2
          hex: "2927"
          world: naror
          faction: hornet
          fp: 47.1
          how: in battle
          units:
            - 10th Anito Assault Cluster
            - 10th Merfall Guards Cluster
            - 13th Selis Naval Star
            - 24th Anito Wing Cluster
            - 5th Aris Wing Cluster
        - turn: 2
          hex: "3027"
          world: merek
          faction: hornet
          fp: 72.21
          how: in battle
          units:
            - 13th Merek Wing Cluster
            - 14th Anito Garrison Cluster
            - 20th Aris Guards Cluster
            - 23rd Marevov Prime Garrison Cluster
            - 23rd Merek Wing Cluster
            - 4th Anito Provisional Cluster
            - 4th Merek Garrison Cluster
            - 5th Marevov Prime Wing Cluster
            - 7th Aris Garrison Cluster
            - 8th Merek Battle Cluster
        - turn: 1
          hex: "2826"
          world: quineth
          faction: hornet
          fp: 41.61
          how: by a recon raid
          units:
            - 11th Port Yoris Keshik
            - 15th Ilport Garrison Cluster
            - 19th Port Yoris Wing Cluster
            - 24th Ilport Assault Cluster
        - turn: 1
          hex: "2927"
          world: new-alumash
          faction: hornet
          fp: 52.25
          how: in battle
          units:
            - 10th Anito Assault Cluster
            - 13th Selis Naval Star
            - 1st Marevov Prime Assault Cluster
            - 24th Anito Wing Cluster
            - 5th Aris Wing Cluster
    hornet:
      name: Clan Storm Hornet
      colour: "#7CDEDE"
      capital: galmark
      tech: clan
      rp: 16.98
      permanent_mp: 372.75
      units:
        05kwg51f:
          name: 10th Merfall Guards Cluster
          type: battle cluster
          tech: clan
          fp: 12.07
          full_fp: 12.5
          hex: "2927"
          world: naror
          operations:
            - 2
        131spvc3:
          name: 21st Port Yoris Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2827"
          world: validton
        44wfwnvh:
          name: 17th Branina Wing Cluster
          formation: 1st Branina Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 7.51
          full_fp: 7.75
          hex: "2726"
          world: palfield
          operations:
            - 2
        4vrbyanb:
          name: 15th Branina Battle Cluster
          formation: 1st Branina Galaxy
          type: battle cluster
          tech: clan
          fp: 10
          full_fp: 10
          hex: "2626"
          world: ashurov-prime
        58ttd362:
          name: 13th New Talevia Assault Cluster
          type: assault cluster
          skill: elite
          tech: clan
          fp: 15
          full_fp: 15
          hex: "2328"
          world: ashedito
        5kf88k5z:
          name: 5th Kireth Wing Cluster
          formation: 20th Kireth Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2627"
          world: galmark
        5kvk9s6c:
          name: 4th Anito Provisional Cluster
          formation: 8th Anito Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 5.45
          full_fp: 5.5
          hex: "3027"
          world: merek
          operations:
            - 2
        5zqfnzkt:
          name: 20th Merek Wing Cluster
          formation: 6th Merek Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2426"
          world: wesfield
        6z680v43:
          name: 8th Merek Wing Cluster
          formation: 6th Merek Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2426"
          world: wesfield
        78v2hyjf:
          name: 5th New Ashstad Guards Cluster
          type: battle cluster
          tech: clan
          fp: 9.46
          full_fp: 9.75
          hex: "2726"
          world: palfield
          operations:
            - 2
        7bvj1c44:
          name: 7th Aris Garrison Cluster
          formation: 19th Aris Galaxy
          type: second-line cluster
          tech: clan
          fp: 6.44
          full_fp: 6.5
          hex: "3027"
          world: merek
          operations:
            - 2
        8e5vq5z8:
          name: 19th Branina Wing Cluster
          formation: 1st Branina Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 7.76
          full_fp: 8
          hex: "2726"
          world: palfield
          operations:
            - 2
        8p92m8x4:
          name: 22nd Valux Wing Cluster
          formation: 12th Valux Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2827"
          world: validton
        8qk8he34:
          name: 5th Marevov Prime Wing Cluster
          formation: 20th Marevov Prime Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 4.88
          full_fp: 5.25
          hex: "3027"
          world: merek
          operations:
            - 2
        91ve9x56:
          name: 15th Ilport Garrison Cluster
          formation: 3rd Ilport Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 7.2
          full_fp: 7.5
          hex: "2826"
          world: quineth
          operations:
            - 1
        9dzyyfmb:
          name: 5th Aris Wing Cluster
          formation: 19th Aris Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.46
          full_fp: 7
          hex: "2927"
          world: naror
          operations:
            - 1
            - 2
        agwjpyz6:
          name: 13th Selis Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 3.7
          full_fp: 4
          hex: "2927"
          world: naror
          operations:
            - 1
            - 2
        axd13qcp:
          name: 8th Merfall Wing Cluster
          formation: 16th Merfall Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2627"
          world: galmark
        chz300g9:
          name: 3rd Ashedito Transport Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 4.6
          full_fp: 4.75
          hex: "2726"
          world: palfield
          operations:
            - 2
        cvgz3nfg:
          name: 1st Kireth Battle Cluster
          formation: 20th Kireth Galaxy
          type: battle cluster
          tech: clan
          fp: 10
          full_fp: 10
          hex: "2627"
          world: galmark
        f1ktn0d7:
          name: 21st Kireth Wing Cluster
          formation: 20th Kireth Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2627"
          world: galmark
        f3hmdan6:
          name: 24th Anito Wing Cluster
          formation: 8th Anito Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.46
          full_fp: 7
          hex: "2927"
          world: naror
          operations:
            - 1
            - 2
        f63047b8:
          name: 1st Marevov Prime Assault Cluster
          formation: 20th Marevov Prime Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 14.04
          full_fp: 14.75
          hex: "2927"
          world: new-alumash
          operations:
            - 1
        fepmcmgr:
          name: 11th Port Yoris Keshik
          formation: 11th Port Yoris Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 12.96
          full_fp: 13.5
          hex: "2727"
          world: branina
          operations:
            - 1
        gyxhp7s8:
          name: 11th Fenedor Talon Cluster
          type: striker cluster
          skill: veteran
          tech: clan
          fp: 6.5
          full_fp: 6.5
          hex: "2627"
          world: galmark
        hbwfmh33:
          name: 1st Merfall Assault Cluster
          formation: 16th Merfall Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 17
          full_fp: 17
          hex: "2627"
          world: galmark
        jfwkfaqa:
          name: 20th Aris Guards Cluster
          formation: 19th Aris Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 11.16
          full_fp: 11.25
          hex: "3027"
          world: merek
          operations:
            - 2
        jg1jc5vm:
          name: 10th Anito Assault Cluster
          formation: 8th Anito Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 15.58
          full_fp: 16.75
          hex: "2927"
          world: naror
          operations:
            - 1
            - 2
        npffvr7k:
          name: Wrath of Dorgard
          type: destroyer
          arm: naval
          mobility: warship
          tech: clan
          fp: 24
          full_fp: 24
          hulls:
            - name: Wrath of Dorgard
              design: Destroyer
              fp: 19.25
              collars: 2
          hex: "2227"
          world: corina
        p1n8y3dk:
          name: 13th Merek Wing Cluster
          formation: 20th Merek Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.33
          full_fp: 5.75
          hex: "3027"
          world: merek
          operations:
            - 2
        pwxw5gn2:
          name: 4th Merek Garrison Cluster
          formation: 20th Merek Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 7.68
          full_fp: 7.75
          hex: "3027"
          world: merek
          operations:
            - 2
        qjmrajg6:
          name: 5th Corovby Guards Cluster
          type: battle cluster
          tech: clan
          fp: 11.25
          full_fp: 11.25
          hex: "2627"
          world: galmark
        qrt25sb2:
          name: 2nd Valux Wing Cluster
          formation: 12th Valux Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2827"
          world: validton
        qxzpsrcc:
          name: 24th Ilport Assault Cluster
          formation: 3rd Ilport Galaxy
          type: assault cluster
          tech: clan
          fp: 12.96
          full_fp: 13.5
          hex: "2826"
          world: quineth
          operations:
            - 1
        s7pk9ph7:
          name: 21st Merek Assault Cluster
          formation: 6th Merek Galaxy
          type: assault cluster
          tech: clan
          fp: 15.75
          full_fp: 15.75
          hex: "2426"
          world: wesfield
        sywq4vj2:
          name: 14th Anito Garrison Cluster
          formation: 8th Anito Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 5.7
          full_fp: 5.75
          hex: "3027"
          world: merek
          operations:
            - 2
        u-684s866x:
          name: 37th Galmark Light Mechs
          type: 2 × light mech binary
          tech: clan
          fp: 2
          full_fp: 2
          hex: "2627"
          world: galmark
        u-gmyr6a1y:
          name: 82nd Galmark Aerospace Wing
          type: aerospace wing
          arm: aerospace
          tech: clan
          fp: 3
          full_fp: 3
          hex: "2627"
          world: galmark
        u-pfw264fp:
          name: 22nd Galmark Aerospace Wing
          type: aerospace wing
          arm: aerospace
          tech: clan
          fp: 3
          full_fp: 3
          hex: "2627"
          world: galmark
        u-ww7dhb2d:
          name: 93rd Galmark Light Mechs
          type: 2 × light mech binary
          tech: clan
          fp: 2
          full_fp: 2
          hex: "2627"
          world: galmark
        veg2hwr7:
          name: 8th Merek Battle Cluster
          formation: 20th Merek Galaxy
          type: battle cluster
          tech: clan
          fp: 11.65
          full_fp: 11.75
          hex: "3027"
          world: merek
          operations:
            - 2
        w0sx6b6n:
          name: 5th Valux Keshik
          formation: 12th Valux Galaxy
          type: assault cluster
          tech: clan
          fp: 16
          full_fp: 16
          hex: "2827"
          world: validton
        wbmmh8wx:
          name: 23rd Merek Wing Cluster
          formation: 20th Merek Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 4.88
          full_fp: 5.25
          hex: "3027"
          world: merek
          operations:
            - 2
        wk5yaz8a:
          name: 23rd Marevov Prime Garrison Cluster
          formation: 20th Marevov Prime Galaxy
          type: second-line cluster
          tech: clan
          fp: 7.68
          full_fp: 7.75
          hex: "3027"
          world: merek
          operations:
            - 2
        x97gqpht:
          name: 19th Port Yoris Wing Cluster
          formation: 11th Port Yoris Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: green
          tech: clan
          fp: 4.31
          full_fp: 4.5
          hex: "2826"
          world: quineth
          operations:
            - 1
        xe48pv5z:
          name: 2nd Kireth Garrison Cluster
          formation: 20th Kireth Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2627"
          world: galmark
        zec8es0r:
          name: 20th Branina Wing Cluster
          formation: 1st Branina Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.57
          full_fp: 5.75
          hex: "2726"
          world: palfield
          operations:
            - 2
        zjzzp951:
          name: 7th Naror Keshik
          type: assault cluster
          tech: clan
          fp: 15.5
          full_fp: 15.5
          hex: "2227"
          world: corina
      sightings:
        - turn: 2
          hex: "2726"
          world: palfield
          faction: yorena
          fp: 3.75
          how: raiding
          units:
            - 17th Rosinane Cavaliers
        - turn: 2
          hex: "2927"
          world: naror
          faction: dalessa
          fp: 0
          how: in battle
        - turn: 2
          hex: "3027"
          world: merek
          faction: dalessa
          fp: 0
          how: in battle
        - turn: 1
          hex: "2327"
          world: alux
          faction: carund
          fp: 7
          how: raiding
          units:
            - 17th Palane Prime Lancers
        - turn: 1
          hex: "2826"
          world: quineth
          faction: dalessa
          fp: 3.75
          how: raiding
          units:
            - 8th Corane Light Horse
        - turn: 1
          hex: "2927"
          world: new-alumash
          faction: dalessa
          fp: 0
          how: in battle
    yorena:
      name: Yorena Hegemony
      colour: "#CB4848"
      capital: yorena
      rp: 5
      permanent_mp: 296.25
      units:
        14y9havb:
          name: 13th Salfield Uhlans
          formation: 12th Salfield Brigade
          type: medium mech regiment
          skill: elite
          fp: 7
          full_fp: 7
          hex: "2525"
          world: morami-iv
        1etakm2t:
          name: 17th Falport III Uhlans
          formation: 14th Falport III Task Force
          type: medium mech regiment
          fp: 8.75
          full_fp: 8.75
          hex: "2824"
          world: karerande
        1r70b3en:
          name: 12th Kaliria Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 8
          full_fp: 8
          hex: "3023"
          world: rosena
        1w6q38a4:
          name: 24th Galeth Light Horse
          type: light mech regiment
          skill: veteran
          fp: 5.5
          full_fp: 5.5
          hex: "2423"
          world: jorheim
        38p8maw7:
          name: 20th Narina Interceptors
          formation: 5th Narina Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 6
          full_fp: 6
          hex: "2524"
          world: olicas-landing
        3tfj6amc:
          name: "4th Helami's Landing Interceptors"
          formation: "5th Helami's Landing Task Force"
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "3023"
          world: rosena
        3x6zfvsp:
          name: 17th Karerande Interceptors
          formation: 8th Karerande Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2726"
          world: narina
        4ry28a7r:
          name: 21st Mirford Armored Cavalry
          formation: 23rd Mirford Task Force
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2324"
          world: quinhaven
        5s24avhj:
          name: 18th Mirford Light Horse
          formation: 23rd Mirford Task Force
          type: light mech regiment
          skill: green
          fp: 4.75
          full_fp: 4.75
          hex: "2324"
          world: quinhaven
        6hcmpvqz:
          name: 17th Rosinane Cavaliers
          formation: 24th Rosinane Combat Team
          type: medium mech regiment
          fp: 3.75
          full_fp: 9.25
          hex: "2626"
          world: halande
          operations:
            - 2
        6tthbpdz:
          name: 24th Dalolash Armor
          formation: 19th Dalolash Task Force
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2724"
          world: kalus
        6vmtex0s:
          name: 18th Dalolash Highlanders
          type: heavy mech regiment
          skill: veteran
          fp: 11.5
          full_fp: 11.5
          hex: "2526"
          world: carora
        6zczpynq:
          name: 20th Morami IV Strike Wing
          formation: 3rd Morami IV Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2.75
          full_fp: 2.75
          hex: "2424"
          world: helamis-landing
        87raxvex:
          name: 10th Anor Home Guard
          type: militia regiment
          mobility: static
          fp: 2.5
          full_fp: 2.5
          hex: "2626"
          world: halande
        8tk46exr:
          name: 22nd Anor Regulars
          formation: 1st Anor Combat Team
          type: medium mech regiment
          skill: veteran
          fp: 9.5
          full_fp: 9.5
          hex: "2626"
          world: halande
        8wrzy0qa:
          name: 3rd Morami IV Interceptors
          formation: 3rd Morami IV Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2424"
          world: helamis-landing
        9fwanpca:
          name: 16th Falport III Chasseurs
          formation: 11th Falport III Task Force
          type: light mech regiment
          skill: green
          fp: 5.5
          full_fp: 5.5
          hex: "2626"
          world: halande
        9n1q4xd2:
          name: 22nd Sarby Grenadiers
          formation: 19th Sarby Combat Team
          type: assault mech regiment
          fp: 13.75
          full_fp: 13.75
          hex: "2322"
          world: new-ilanami
        9rce58s7:
          name: 21st Falport III Interceptors
          formation: 14th Falport III Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 4.25
          full_fp: 4.25
          hex: "2725"
          world: zanidette
        9z2jtbqj:
          name: 8th Dalolash Cavaliers
          formation: 19th Dalolash Task Force
          type: medium mech regiment
          fp: 9
          full_fp: 9
          hex: "2724"
          world: kalus
        amkkrh7f:
          name: Memory of Galeth
          type: corvette
          arm: naval
          mobility: warship
          skill: green
          fp: 10
          full_fp: 10
          hulls:
            - name: Memory of Galeth
              design: Corvette
              fp: 8
              collars: 1
          hex: "2324"
          world: quinhaven
        anhh92wx:
          name: 16th Salfield Panzers
          formation: 12th Salfield Brigade
          type: armor regiment
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2525"
          world: morami-iv
        bamk0b8g:
          name: 24th Narette Ironsides
          formation: 16th Narette Combat Team
          type: assault mech regiment
          fp: 14
          full_fp: 14
          hex: "2324"
          world: fenevora
        bn0rb5v1:
          name: 14th Rosinane Panzers
          formation: 24th Rosinane Combat Team
          type: armor regiment
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2626"
          world: halande
        br3b4c9t:
          name: 10th Zanidette Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 4
          full_fp: 4
          hex: "2423"
          world: jorheim
        dqe2k3tw:
          name: 4th Morami IV Interceptors
          formation: 3rd Morami IV Brigade
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2424"
          world: helamis-landing
        dzvvejbt:
          name: 4th Falport III Aerospace Wing
          formation: 11th Falport III Task Force
          type: aerospace wing
          arm: aerospace
          fp: 3.5
          full_fp: 3.5
          hex: "2626"
          world: halande
        e8v320ht:
          name: "4th Helami's Landing Hussars"
          formation: "5th Helami's Landing Task Force"
          type: light mech regiment
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "3023"
          world: rosena
        efbgjz9h:
          name: 13th Narina Highlanders
          formation: 21st Narina Brigade
          type: heavy mech regiment
          fp: 12.25
          full_fp: 12.25
          hex: "2623"
          world: yorena
        f08hta7f:
          name: 11th Port Garfield Aerospace Wing
          formation: 18th Port Garfield Brigade
          type: aerospace wing
          arm: aerospace
          fp: 3.75
          full_fp: 3.75
          hex: "2924"
          world: elami
        fa6etvvz:
          name: 6th Anor Panzers
          formation: 1st Anor Combat Team
          type: armor regiment
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2626"
          world: halande
        fb83wqy9:
          name: 24th Narina Uhlans
          formation: 5th Narina Combat Team
          type: medium mech regiment
          skill: elite
          fp: 8
          full_fp: 8
          hex: "2524"
          world: olicas-landing
        fy3bk9fz:
          name: 21st Falport III Panzers
          formation: 14th Falport III Task Force
          type: armor regiment
          skill: veteran
          fp: 6.25
          full_fp: 6.25
          hex: "2725"
          world: zanidette
        h6xbxtz3:
          name: 17th Dalolash Strike Wing
          formation: 8th Dalolash Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 2.75
          full_fp: 2.75
          hex: "2623"
          world: yorena
        hp4pby38:
          name: 22nd Anor Armored Cavalry
          formation: 1st Anor Combat Team
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2626"
          world: halande
        jhe3bb01:
          name: 18th Dalolash Panzers
          formation: 8th Dalolash Combat Team
          type: armor regiment
          fp: 7
          full_fp: 7
          hex: "2623"
          world: yorena
        jjb9c9c3:
          name: 21st Morami IV Cuirassiers
          formation: 3rd Morami IV Brigade
          type: heavy mech regiment
          fp: 10.25
          full_fp: 10.25
          hex: "2424"
          world: helamis-landing
        jkabpxky:
          name: 19th Sarby Aerospace Wing
          formation: 19th Sarby Combat Team
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 5.5
          full_fp: 5.5
          hex: "2324"
          world: quinhaven
        jy5y7dzm:
          name: 7th Salfield Armor
          formation: 12th Salfield Brigade
          type: armor regiment
          skill: veteran
          fp: 3.1
          full_fp: 6.5
          hex: "2525"
          world: morami-iv
          operations:
            - 1
        p0rype8s:
          name: 1st Narette Volunteers
          type: militia regiment
          mobility: static
          skill: elite
          fp: 3.25
          full_fp: 3.25
          hex: "2324"
          world: quinhaven
        p5qf5755:
          name: 13th Dalolash Regulars
          formation: 8th Dalolash Combat Team
          type: medium mech regiment
          skill: green
          fp: 8.75
          full_fp: 8.75
          hex: "2623"
          world: yorena
        q494dj48:
          name: 23rd Elami Lancers
          type: medium mech regiment
          fp: 9.5
          full_fp: 9.5
          hex: "2625"
          world: rosinane
        qyg8kxg8:
          name: 18th Voria Guards
          type: heavy mech regiment
          skill: green
          fp: 12
          full_fp: 12
          hex: "2324"
          world: quinhaven
        srtfshn2:
          name: 20th Narina Strike Wing
          formation: 21st Narina Brigade
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5
          full_fp: 5
          hex: "2323"
          world: port-garfield
        u-3st2f9es:
          name: 17th Karerande Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2824"
          world: karerande
        u-mgwq24bm:
          name: 5th Yorena Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2623"
          world: yorena
        u-pxnqajgx:
          name: 2nd Karerande Medium Mechs
          type: 4 × medium mech company
          fp: 4
          full_fp: 4
          hex: "2824"
          world: karerande
        u-rbvjhghk:
          name: 56th Yorena Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2623"
          world: yorena
        v89kn82p:
          name: 15th Jorheim Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2524"
          world: olicas-landing
        v9nbrjff:
          name: 11th Port Garfield Lancers
          formation: 18th Port Garfield Brigade
          type: medium mech regiment
          fp: 8.75
          full_fp: 8.75
          hex: "2924"
          world: elami
        va6sys78:
          name: 15th Falport III Strike Wing
          formation: 14th Falport III Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.25
          full_fp: 2.25
          hex: "2725"
          world: zanidette
        vxjqkdjy:
          name: 12th Dalolash Panzers
          formation: 19th Dalolash Task Force
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2724"
          world: kalus
        wg575q0a:
          name: 14th Dalolash Strike Wing
          formation: 8th Dalolash Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2623"
          world: yorena
        xt3zkecg:
          name: 16th Narette Strike Wing
          formation: 16th Narette Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5.5
          full_fp: 5.5
          hex: "2324"
          world: quinhaven
        z5x9zq5m:
          name: 2nd Dalolash Armor
          formation: 19th Dalolash Task Force
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2724"
          world: kalus
        zdnxgf9j:
          name: Sword of Kalus
          type: corvette
          arm: naval
          mobility: warship
          fp: 11.5
          full_fp: 11.5
          hulls:
            - name: Sword of Kalus
              design: Corvette
              fp: 9.25
              collars: 1
          hex: "2526"
          world: carora
        zrykqasw:
          name: 9th Karerande Uhlans
          formation: 8th Karerande Task Force
          type: medium mech regiment
          fp: 7.75
          full_fp: 7.75
          hex: "2726"
          world: narina
      sightings:
        - turn: 2
          hex: "2726"
          world: palfield
          faction: hornet
          fp: 9.25
          how: mustered against a raid
        - turn: 1
          hex: "2424"
          world: perburg
          faction: carund
          fp: 8.13
          how: mustered against a raid
  hexes:
    "2124":
      worlds:
        lunette:
          name: Lunette
          status: control world
          x: -119.83
          y: 38.48
    "2126":
      worlds:
        arito-iii:
          name: Arito III
          status: control world
          owner: carund
          x: -125.87
          y: -18.99
        torina:
          name: Torina
          status: control world
          owner: carund
          x: -126.81
          y: -6.26
    "2222":
      worlds:
        corisano:
          name: Corisano
          status: control world
          x: -113.14
          y: 88.2
    "2223":
      worlds:
        tera:
          name: Tera
          status: control world
          x: -101.82
          y: 68.59
    "2224":
      worlds:
        delhaven:
          name: Delhaven
          status: control world
          owner: carund
          x: -107.49
          y: 21.69
    "2226":
      worlds:
        garitos-landing:
          name: "Garito's Landing"
          owner: carund
          x: -111.47
          y: -23.72
        helon:
          name: Helon
          owner: carund
          x: -97.23
          y: -43.5
        morande:
          name: Morande
          owner: carund
          x: -104.17
          y: -33.93
        salano-iv:
          name: Salano IV
          status: control world
          owner: carund
          x: -99.63
          y: -24.84
    "2227":
      worlds:
        corina:
          name: Corina
          status: control world
          owner: hornet
          x: -95.09
          y: -58.24
        new-ashstad:
          name: New Ashstad
          owner: hornet
          x: -108.95
          y: -58.57
    "2228":
      worlds:
        balami:
          name: Balami
          status: control world
          owner: hornet
          x: -105.55
          y: -88.89
    "2322":
      worlds:
        new-ilanami:
          name: New Ilanami
          status: control world
          owner: yorena
          x: -74.55
          y: 99.27
    "2323":
      worlds:
        carito:
          name: Carito
          owner: yorena
          x: -77.7
          y: 70.73
        falgard:
          name: Falgard
          owner: yorena
          x: -84.34
          y: 82.69
        port-garfield:
          name: Port Garfield
          status: control world
          owner: yorena
          x: -64.66
          y: 72.61
        ulidov:
          name: Ulidov
          owner: yorena
          x: -87.4
          y: 70.63
    "2324":
      worlds:
        fenevora:
          name: Fenevora
          status: control world
          owner: yorena
          x: -69.47
          y: 41.02
        quinhaven:
          name: Quinhaven
          status: control world
          owner: yorena
          x: -71.85
          y: 58.09
    "2325":
      worlds:
        halgard:
          name: Halgard
          owner: carund
          x: -82.48
          y: 29.75
        new-mergard:
          name: New Mergard
          status: control world
          owner: carund
          x: -78.93
          y: 18.06
    "2326":
      worlds:
        ameth-prime:
          name: Ameth Prime
          owner: carund
          x: -66.74
          y: -21.39
        carund:
          name: Carund
          status: national capital
          owner: carund
          x: -83.09
          y: -7.71
          improvements:
            - kind: military factory
        corov:
          name: Corov
          owner: carund
          x: -85.46
          y: -22.12
        yorovus:
          name: Yorovus
          owner: carund
          x: -75.74
          y: -23.77
    "2327":
      worlds:
        alar-iv:
          name: Alar IV
          owner: carund
          x: -84.26
          y: -40.53
        alux:
          name: Alux
          status: control world
          owner: hornet
          x: -87.93
          y: -50.47
        vorarar:
          name: Vorarar
          status: control world
          owner: carund
          x: -71.86
          y: -33.11
      contested: true
    "2328":
      worlds:
        ashedito:
          name: Ashedito
          status: control world
          owner: hornet
          x: -73.23
          y: -83.07
    "2422":
      worlds:
        boros:
          name: Boros
          owner: yorena
          x: -63.5
          y: 84.5
        salfield:
          name: Salfield
          status: control world
          owner: yorena
          x: -44.18
          y: 93.05
        yarane:
          name: Yarane
          owner: yorena
          x: -53.59
          y: 99.43
    "2423":
      worlds:
        jorheim:
          name: Jorheim
          status: control world
          owner: yorena
          x: -41.66
          y: 70.64
    "2424":
      worlds:
        helamis-landing:
          name: "Helami's Landing"
          status: control world
          owner: yorena
          x: -41.27
          y: 25.25
        mirford:
          name: Mirford
          owner: yorena
          x: -46.85
          y: 41.69
        perburg:
          name: Perburg
          status: control world
          owner: carund
          x: -63.42
          y: 21.22
      contested: true
    "2425":
      worlds:
        new-lunito:
          name: New Lunito
          status: control world
          owner: carund
          x: -43.77
          y: 10.04
        palane-prime:
          name: Palane Prime
          owner: carund
          x: -52.64
          y: -14.36
        ranena:
          name: Ranena
          owner: carund
          x: -48.04
          y: 0.16
        zanis:
          name: Zanis
          owner: carund
          x: -53.61
          y: 10.44
    "2426":
      worlds:
        fala:
          name: Fala
          owner: carund
          x: -60.51
          y: -41.68
        perisfield-ii:
          name: Perisfield II
          status: control world
          owner: carund
          x: -41.84
          y: -18.32
        wesfield:
          name: Wesfield
          status: control world
          owner: hornet
          x: -51.45
          y: -36.77
      contested: true
    "2522":
      worlds:
        sarby:
          name: Sarby
          status: regional capital
          owner: yorena
          x: -25.12
          y: 103.16
    "2523":
      worlds:
        anor:
          name: Anor
          status: control world
          owner: yorena
          x: -28.81
          y: 73.44
        galeth:
          name: Galeth
          owner: yorena
          x: -27.82
          y: 89.81
    "2524":
      worlds:
        falport-iii:
          name: Falport III
          owner: yorena
          x: -26.75
          y: 59.35
        olicas-landing:
          name: "Olica's Landing"
          status: control world
          owner: yorena
          x: -29.51
          y: 30.21
    "2525":
      worlds:
        morami-iv:
          name: Morami IV
          status: control world
          owner: yorena
          x: -20.74
          y: 3.43
        talund:
          name: Talund
          owner: yorena
          x: -17.21
          y: 18.44
    "2526":
      worlds:
        carora:
          name: Carora
          status: control world
          owner: yorena
          x: -22.05
          y: -14.08
    "2529":
      worlds:
        salonora:
          name: Salonora
          status: control world
          owner: hornet
          x: -35.55
          y: -102.42
    "2621":
      worlds:
        new-tamion:
          name: New Tamion
          owner: yorena
          x: -9.35
          y: 121.88
        valia:
          name: Valia
          status: control world
          owner: yorena
          x: 4.95
          y: 107.25
    "2622":
      worlds:
        voria:
          name: Voria
          status: control world
          owner: yorena
          x: -12.75
          y: 87.24
    "2623":
      worlds:
        yorena:
          name: Yorena
          status: national capital
          owner: yorena
          x: 12.15
          y: 57.36
          improvements:
            - kind: military factory
            - kind: shipyard
    "2624":
      worlds:
        arande:
          name: Arande
          status: control world
          owner: yorena
          x: 5.7
          y: 21.78
        balek:
          name: Balek
          owner: yorena
          x: -5.83
          y: 44.69
        branadus:
          name: Branadus
          owner: yorena
          x: -2.05
          y: 28.08
    "2625":
      worlds:
        amen:
          name: Amen
          owner: yorena
          x: 10.86
          y: -7.49
        ololmont:
          name: Ololmont
          owner: yorena
          x: 0.71
          y: -10.13
        rosinane:
          name: Rosinane
          status: control world
          owner: yorena
          x: -5.6
          y: -2.81
    "2626":
      worlds:
        ashurov-prime:
          name: Ashurov Prime
          status: control world
          owner: hornet
          x: 5.63
          y: -33.5
        halande:
          name: Halande
          status: regional capital
          owner: yorena
          x: -14.5
          y: -31.5
        kaliria:
          name: Kaliria
          owner: yorena
          x: 0.85
          y: -19.39
      contested: true
    "2627":
      worlds:
        galmark:
          name: Galmark
          status: national capital
          owner: hornet
          x: 5.75
          y: -61.82
          improvements:
            - kind: military factory
            - kind: shipyard
    "2628":
      worlds:
        anito:
          name: Anito
          status: control world
          owner: hornet
          x: 1.46
          y: -90.69
        ilport:
          name: Ilport
          owner: hornet
          x: -10.95
          y: -92.83
    "2629":
      worlds:
        corovby:
          name: Corovby
          owner: hornet
          x: -15.6
          y: -120.38
        delar:
          name: Delar
          owner: hornet
          x: -4.74
          y: -133.04
        dorgard:
          name: Dorgard
          owner: hornet
          x: 1.79
          y: -124.74
        marevov-prime:
          name: Marevov Prime
          status: control world
          owner: hornet
          x: -4.09
          y: -112.98
        solaren:
          name: Solaren
          owner: hornet
          x: 6.08
          y: -116.23
    "2721":
      worlds:
        ilerus-ii:
          name: Ilerus II
          status: control world
          owner: yorena
          x: 33.09
          y: 121.99
    "2724":
      worlds:
        caridhaven:
          name: Caridhaven
          owner: yorena
          x: 22.23
          y: 51.51
        dalolash:
          name: Dalolash
          owner: yorena
          x: 13.2
          y: 43.35
        kalus:
          name: Kalus
          status: control world
          owner: yorena
          x: 25.8
          y: 32.76
    "2725":
      worlds:
        zanidette:
          name: Zanidette
          status: control world
          owner: yorena
          x: 21.06
          y: 16.1
    "2726":
      worlds:
        narina:
          name: Narina
          status: control world
          owner: yorena
          x: 24.25
          y: -8.61
        palfield:
          name: Palfield
          status: control world
          owner: hornet
          x: 39.24
          y: -20.55
      contested: true
    "2727":
      worlds:
        aris:
          name: Aris
          owner: hornet
          x: 20.05
          y: -54.71
        branina:
          name: Branina
          status: control world
          owner: hornet
          x: 19.45
          y: -32.11
        kireth:
          name: Kireth
          owner: hornet
          x: 33.03
          y: -43.08
        port-yoris:
          name: Port Yoris
          owner: hornet
          x: 19.36
          y: -41.97
        valux:
          name: Valux
          owner: hornet
          x: 36.97
          y: -34.1
    "2728":
      worlds:
        fenedor:
          name: Fenedor
          owner: hornet
          x: 32.98
          y: -77.24
        new-talevia:
          name: New Talevia
          status: control world
          owner: hornet
          x: 23.85
          y: -63.6
        selis:
          name: Selis
          owner: hornet
          x: 26.75
          y: -89.61
    "2729":
      worlds:
        dunus:
          name: Dunus
          status: control world
          owner: hornet
          x: 34.12
          y: -104.29
        maria:
          name: Maria
          owner: hornet
          x: 18.94
          y: -117.72
    "2823":
      worlds:
        narette:
          name: Narette
          status: control world
          owner: yorena
          x: 59.11
          y: 49.62
    "2824":
      worlds:
        delor:
          name: Delor
          owner: yorena
          x: 57.07
          y: 31.99
        karerande:
          name: Karerande
          status: control world
          owner: yorena
          x: 47.29
          y: 30.82
          improvements:
            - kind: military factory
    "2825":
      worlds:
        solano:
          name: Solano
          owner: dalessa
          x: 56.16
          y: -2.9
        ulport:
          name: Ulport
          status: control world
          owner: dalessa
          x: 39.92
          y: 2.59
    "2826":
      worlds:
        quineth:
          name: Quineth
          status: control world
          owner: hornet
          x: 54.74
          y: -38.77
        rosinano-iii:
          name: Rosinano III
          status: control world
          owner: dalessa
          x: 53.31
          y: -18.86
      contested: true
    "2827":
      worlds:
        merfall:
          name: Merfall
          owner: hornet
          x: 47.13
          y: -65.49
        validton:
          name: Validton
          status: control world
          owner: hornet
          x: 46.29
          y: -49.03
        zanina:
          name: Zanina
          owner: hornet
          x: 60.18
          y: -70.61
    "2828":
      worlds:
        ulorena:
          name: Ulorena
          status: control world
          owner: hornet
          x: 48.09
          y: -94.42
    "2923":
      worlds:
        solalia:
          name: Solalia
          status: control world
          owner: yorena
          x: 86.9
          y: 70.16
    "2924":
      worlds:
        elami:
          name: Elami
          status: control world
          owner: yorena
          x: 68.71
          y: 38.14
        galoneth:
          name: Galoneth
          owner: yorena
          x: 77.35
          y: 47.07
    "2925":
      worlds:
        branora:
          name: Branora
          status: control world
          owner: dalessa
          x: 71.5
          y: 25.9
        corane:
          name: Corane
          owner: dalessa
          x: 80.48
          y: 11.6
    "2926":
      worlds:
        calica:
          name: Calica
          owner: dalessa
          x: 75.72
          y: -19.33
        dalessa:
          name: Dalessa
          status: national capital
          owner: dalessa
          x: 81.15
          y: -1.91
          improvements:
            - kind: military factory
        erurar:
          name: Erurar
          owner: dalessa
          x: 68.46
          y: -6.47
    "2927":
      worlds:
        naror:
          name: Naror
          status: control world
          owner: hornet
          x: 71.05
          y: -50.53
        new-alumash:
          name: New Alumash
          status: control world
          owner: hornet
          x: 84.67
          y: -54.85
        yaralov:
          name: Yaralov
          owner: hornet
          x: 75.44
          y: -58.92
    "3022":
      worlds:
        marford:
          name: Marford
          status: control world
          owner: yorena
          x: 93.37
          y: 78.92
    "3023":
      worlds:
        rosena:
          name: Rosena
          status: control world
          owner: yorena
          x: 91.28
          y: 55.07
    "3024":
      worlds:
        quinito:
          name: Quinito
          status: control world
          owner: dalessa
          x: 92.3
          y: 21.86
        talia:
          name: Talia
          owner: dalessa
          x: 105.71
          y: 38.43
    "3025":
      worlds:
        kalessa:
          name: Kalessa
          status: control world
          owner: dalessa
          x: 106.02
          y: -11.62
    "3026":
      worlds:
        malessa:
          name: Malessa
          status: control world
          owner: dalessa
          x: 92.56
          y: -24.43
    "3027":
      worlds:
        merek:
          name: Merek
          status: regional capital
          owner: hornet
          x: 107.03
          y: -62.05
  logbook:
    - turn: 2
      entries:
        - faction: carund
          units:
            - yn4qwy6w
          errand:
            order: raid
            start: "2326"
            end: "2326"
            hex: "2327"
            world: alux
            route:
              - "2327"
        - faction: hornet
          units:
            - 05kwg51f
          errand:
            order: invade
            start: "3027"
            end: "2927"
            hex: "2927"
            world: naror
            route:
              - "2927"
        - faction: hornet
          units:
            - 9dzyyfmb
            - agwjpyz6
            - f3hmdan6
            - jg1jc5vm
          errand:
            order: invade
            start: "2927"
            end: "2927"
            hex: "2927"
            world: naror
        - faction: hornet
          units:
            - fepmcmgr
          errand:
            order: move
            start: "2826"
            end: "2727"
            hex: "2727"
            world: branina
            route:
              - "2727"
        - faction: yorena
          units:
            - 6hcmpvqz
          errand:
            order: raid
            start: "2626"
            end: "2626"
            hex: "2726"
            world: palfield
            route:
              - "2726"
        - faction: yorena
          units:
            - 9n1q4xd2
          errand:
            order: invade
            start: "2324"
            end: "2322"
            hex: "2322"
            world: new-ilanami
            route:
              - "2323"
              - "2322"
    - turn: 1
      entries:
        - faction: carund
          units:
            - 43yr2dgw
          errand:
            order: move
            start: "2425"
            end: "2424"
            hex: "2424"
            world: perburg
            route:
              - "2424"
        - faction: carund
          units:
            - ed6mawyd
          errand:
            order: move
            start: "2326"
            end: "2327"
            hex: "2327"
            world: vorarar
            route:
              - "2327"
        - faction: carund
          units:
            - fcyhjnd6
          errand:
            order: invade
            start: "2224"
            end: "2126"
            hex: "2126"
            world: torina
            route:
              - "2125"
              - "2126"
        - faction: carund
          units:
            - yn4qwy6w
          errand:
            order: raid
            start: "2325"
            end: "2326"
            hex: "2327"
            world: alux
            route:
              - "2326"
              - "2327"
        - faction: dalessa
          units:
            - csrzr4s4
            - xjcdzema
          errand:
            order: invade
            start: "2927"
            end: "2927"
            hex: "2927"
            world: naror
        - faction: dalessa
          units:
            - ks5tq9jp
          errand:
            order: move
            start: "2927"
            end: "2926"
            hex: "2926"
            world: dalessa
            route:
              - "2926"
        - faction: dalessa
          units:
            - n5gmawt8
          errand:
            order: invade
            start: "2926"
            end: "2927"
            hex: "2927"
            world: naror
            route:
              - "2927"
        - faction: dalessa
          units:
            - s573ks6s
          errand:
            order: raid
            start: "2927"
            end: "2927"
            hex: "2826"
            world: quineth
            route:
              - "2826"
        - faction: hornet
          units:
            - 4vrbyanb
          errand:
            order: move
            start: "2726"
            end: "2626"
            hex: "2626"
            world: ashurov-prime
            route:
              - "2626"
        - faction: hornet
          units:
            - 58ttd362
          errand:
            order: move
            start: "2327"
            end: "2328"
            hex: "2328"
            world: ashedito
            route:
              - "2328"
        - faction: hornet
          units:
            - 9dzyyfmb
            - f3hmdan6
            - f63047b8
            - jg1jc5vm
          errand:
            order: invade
            start: "3027"
            end: "2927"
            hex: "2927"
            world: new-alumash
            route:
              - "2927"
        - faction: hornet
          units:
            - agwjpyz6
          errand:
            order: invade
            start: "2927"
            end: "2927"
            hex: "2927"
            world: new-alumash
        - faction: yorena
          units:
            - 1etakm2t
          errand:
            order: move
            start: "2725"
            end: "2824"
            hex: "2824"
            world: karerande
            route:
              - "2824"
        - faction: yorena
          units:
            - bamk0b8g
          errand:
            order: invade
            start: "2324"
            end: "2324"
            hex: "2324"
            world: fenevora
        - faction: yorena
          units:
            - efbgjz9h
          errand:
            order: move
            start: "2622"
            end: "2623"
            hex: "2623"
            world: yorena
            route:
              - "2623"
        - faction: yorena
          units:
            - jy5y7dzm
          errand:
            order: raid
            start: "2525"
            end: "2525"
            hex: "2424"
            world: perburg
            route:
              - "2424"
        - faction: yorena
          units:
            - q494dj48
          errand:
            order: move
            start: "2725"
            end: "2625"
            hex: "2625"
            world: rosinane
            route:
              - "2625"
        - faction: yorena
          units:
            - srtfshn2
          errand:
            order: move
            start: "2622"
            end: "2323"
            hex: "2323"
            world: port-garfield
            route:
              - "2522"
              - "2422"
              - "2323"
closing_digest: e50940508058bf6ba0ba4e5912e7a4e75c1efe5fcc30bd1fc002d44bed4db54a
events:
  dalessa:
    - kind: travelled
      section: Other news
      text: "1st Corane Armored Cavalry went 1 hex, ending the turn on Branora (2925)."
      place: "2925"
      outcome:
        number: 1
        line: 6
        order: Move 1st Corane Armored Cavalry to Branora (2925)
        verdict: done
      data:
        journeys:
          - force: 1st Corane Armored Cavalry
            route:
              - "2925"
            ending: arrived
            hex: "2925"
            landed_on: Branora
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: delivery
      section: Construction
      text: "“3rd Dalessa Medium Mechs” is ready at Dalessa: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2926"
      outcome:
        number: 2
        line: 9
        order: Build 2 × medium mech company at Dalessa
        verdict: done
      data:
        world: Dalessa
        build: 2 × medium mech company
        tag: b-tzcnfa
        paid: 2
        owed: 0
        finished: true
        unit: 3rd Dalessa Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  yorena:
    - kind: travelled
      section: Other news
      text: "22nd Sarby Grenadiers went 2 hexes, by way of 2422, ending the turn on Sarby (2522)."
      place: "2522"
      outcome:
        number: 3
        line: 16
        order: Move 22nd Sarby Grenadiers to Sarby (2522)
        verdict: done
      data:
        journeys:
          - force: 22nd Sarby Grenadiers
            route:
              - "2422"
              - "2522"
            ending: arrived
            hex: "2522"
            landed_on: Sarby
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: casualties
      section: Battles
      text: "In the invasion at Helami's Landing (2424) you lost 22.75 FP."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Morami IV Cuirassiers
              - "10.25"
              - "10.25"
              - "0"
              - ""
              - destroyed
            - - 4th Morami IV Interceptors
              - "5.25"
              - "5.25"
              - "0"
              - ""
              - destroyed
            - - 3rd Morami IV Interceptors
              - "4.5"
              - "4.5"
              - "0"
              - ""
              - destroyed
            - - 20th Morami IV Strike Wing
              - "2.75"
              - "2.75"
              - "0"
              - ""
              - destroyed
      place: "2424"
      data:
        action: invasion
        where: "Helami's Landing (2424)"
        units:
          - name: 21st Morami IV Cuirassiers
            before: 10.25
            lost: 10.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 4th Morami IV Interceptors
            before: 5.25
            lost: 5.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 3rd Morami IV Interceptors
            before: 4.5
            lost: 4.5
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 20th Morami IV Strike Wing
            before: 2.75
            lost: 2.75
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 22.75
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "Enemy space forces kept your transports from landing at Palfield (2726). Send an escort, or allow more `break_attempts`. The force is now at Halande (2626)."
      place: "2726"
      outcome:
        number: 1
        line: 6
        order: "Invade Palfield (2726) with 22nd Anor Regulars, 14th Rosinane Panzers, 21st Falport III Interceptors and 2 other units"
        verdict: failed
      data:
        action: invasion
        where: Palfield (2726)
        result: lost
        why: barred
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - Halande (2626)
    - kind: casualties
      section: Battles
      text: "In the invasion at Palfield (2726) you lost 8.81 FP counting skill, as the battle report does. That is 9.75 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 22nd Anor Regulars
              - "9.5"
              - ""
              - "9.5"
              - ""
              - Halande (2626)
            - - 14th Rosinane Panzers
              - "5.75"
              - ""
              - "5.75"
              - ""
              - Halande (2626)
            - - 21st Falport III Interceptors
              - "4.25"
              - "4.25"
              - "0"
              - ""
              - destroyed
            - - 17th Karerande Interceptors
              - "3.25"
              - "3.25"
              - "0"
              - ""
              - destroyed
            - - 15th Falport III Strike Wing
              - "2.25"
              - "2.25"
              - "0"
              - ""
              - destroyed
      place: "2726"
      data:
        action: invasion
        where: Palfield (2726)
        units:
          - name: 22nd Anor Regulars
            before: 9.5
            lost: 0
            after: 9.5
            repaired: 0
            fate: ""
            now_at: Halande (2626)
          - name: 14th Rosinane Panzers
            before: 5.75
            lost: 0
            after: 5.75
            repaired: 0
            fate: ""
            now_at: Halande (2626)
          - name: 21st Falport III Interceptors
            before: 4.25
            lost: 4.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 17th Karerande Interceptors
            before: 3.25
            lost: 3.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 15th Falport III Strike Wing
            before: 2.25
            lost: 2.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 8.81
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Narina (2726) you lost 4.75 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 9th Karerande Uhlans
              - "7.75"
              - "4.75"
              - "3"
              - "0.25"
              - Narina (2726)
      place: "2726"
      data:
        action: raid
        where: Narina (2726)
        units:
          - name: 9th Karerande Uhlans
            before: 7.75
            lost: 4.75
            after: 3
            repaired: 0.25
            fate: ""
            now_at: Narina (2726)
        lost_with_skill: 4.75
        salvage: 0.25
        repairs: 0.25
    - kind: mission
      section: Other news
      text: The raid on Perburg (2424) succeeded. The scouts got away with a survey of the system. The force is now at Morami IV (2525).
      place: "2424"
      outcome:
        number: 2
        line: 13
        order: Raid Perburg (2424) for recon with 16th Salfield Panzers
        verdict: done
      data:
        action: raid
        where: Perburg (2424)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 5
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: perburg/raid/yorena
            round: 1
            role: yorena
            count: 0
            sides: 6
            faces:
              - 6
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 6
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Morami IV (2525)
    - kind: casualties
      section: Battles
      text: "In the raid at Perburg (2424) you lost 1.44 FP counting skill, as the battle report does. That is 1.15 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 16th Salfield Panzers
              - "4"
              - "1.15"
              - "2.85"
              - "0.5"
              - Morami IV (2525)
      place: "2424"
      data:
        action: raid
        where: Perburg (2424)
        units:
          - name: 16th Salfield Panzers
            before: 4
            lost: 1.15
            after: 2.85
            repaired: 0.5
            fate: ""
            now_at: Morami IV (2525)
        lost_with_skill: 1.44
        salvage: 0.5
        repairs: 0.5
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Perburg (2424) counted 38.86 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Carund Commonwealth
              - "Helami's Landing"
              - "29.83"
              - "14th Halgard Highlanders, 19th Palane Prime Ironsides and Sword of Garito's Landing"
            - - Carund Commonwealth
              - Perburg
              - "9.03"
              - 2nd Delhaven Jaegers
      place: "2424"
      data:
        where: Perburg (2424)
        forces:
          - faction: carund
            world: "Helami's Landing"
            fp: 29.83
            units:
              - 14th Halgard Highlanders
              - 19th Palane Prime Ironsides
              - "Sword of Garito's Landing"
          - faction: carund
            world: Perburg
            fp: 9.03
            units:
              - 2nd Delhaven Jaegers
    - kind: delivery
      section: Construction
      text: "“68th Yorena Aerospace Wing” is ready at Yorena: aerospace wing, 3 FP. You paid 3 RP."
      place: "2623"
      outcome:
        number: 5
        line: 22
        order: Build 3 FP aerospace wing at Yorena
        verdict: done
      data:
        world: Yorena
        build: 3 FP aerospace wing
        tag: b-dpg4a5
        paid: 3
        owed: 0
        finished: true
        unit: 68th Yorena Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“82nd Karerande Light Mechs” is ready at Karerande: 5 × light mech company, 3.75 FP. You paid 3.75 RP."
      place: "2824"
      outcome:
        number: 4
        line: 19
        order: Build 5 × light mech company at Karerande
        verdict: done
      data:
        world: Karerande
        build: 5 × light mech company
        tag: b-jfpw9e
        paid: 3.75
        owed: 0
        finished: true
        unit: 82nd Karerande Light Mechs
        part: 5 × light mech company
        fp: 3.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  hornet:
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Alux (2327).
      place: "2327"
      data:
        where: Alux (2327)
        paid: 0.25
        owed: 0
    - kind: casualties
      section: Battles
      text: "In the invasion at Palfield (2726) you lost 6.24 FP counting skill, as the battle report does. That is 5.19 FP of equipment, which is what your ledger and this table count. Salvage brought 3 RP, of which 2.96 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th Branina Wing Cluster
              - "7.76"
              - "1.59"
              - "6.17"
              - "0.48"
              - Palfield (2726)
            - - 17th Branina Wing Cluster
              - "7.51"
              - "1.53"
              - "5.98"
              - "0.46"
              - Palfield (2726)
            - - 20th Branina Wing Cluster
              - "5.57"
              - "1.14"
              - "4.43"
              - "0.34"
              - Palfield (2726)
            - - 3rd Ashedito Transport Star
              - "4.6"
              - "0.93"
              - "3.67"
              - "0.28"
              - Palfield (2726)
      place: "2726"
      data:
        action: invasion
        where: Palfield (2726)
        units:
          - name: 19th Branina Wing Cluster
            before: 7.76
            lost: 1.59
            after: 6.17
            repaired: 0.48
            fate: ""
            now_at: Palfield (2726)
          - name: 17th Branina Wing Cluster
            before: 7.51
            lost: 1.53
            after: 5.98
            repaired: 0.46
            fate: ""
            now_at: Palfield (2726)
          - name: 20th Branina Wing Cluster
            before: 5.57
            lost: 1.14
            after: 4.43
            repaired: 0.34
            fate: ""
            now_at: Palfield (2726)
          - name: 3rd Ashedito Transport Star
            before: 4.6
            lost: 0.93
            after: 3.67
            repaired: 0.28
            fate: ""
            now_at: Palfield (2726)
        lost_with_skill: 6.24
        salvage: 3
        repairs: 2.96
    - kind: mission
      section: Other news
      text: "Vorarar (2327) has fallen, and now belongs to Clan Storm Hornet. The force is now at Vorarar (2327)."
      place: "2327"
      outcome:
        number: 1
        line: 6
        order: "Invade Vorarar (2327) with 1st Merfall Assault Cluster, 5th Corovby Guards Cluster, 8th Merek Wing Cluster and 20th Merek Wing Cluster"
        verdict: done
      data:
        action: invasion
        where: Vorarar (2327)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: hornet
        raid: ~
        now_at:
          - Vorarar (2327)
    - kind: casualties
      section: Battles
      text: "In the invasion at Vorarar (2327) you lost 2 FP counting skill, as the battle report does. That is 1.76 FP of equipment, which is what your ledger and this table count. Salvage brought 3.5 RP, of which 1.76 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 1st Merfall Assault Cluster
              - "17"
              - "0.74"
              - "16.26"
              - "0.74"
              - Vorarar (2327)
            - - 5th Corovby Guards Cluster
              - "11.25"
              - "0.49"
              - "10.76"
              - "0.49"
              - Vorarar (2327)
            - - 8th Merek Wing Cluster
              - "6.25"
              - "0.27"
              - "5.98"
              - "0.27"
              - Vorarar (2327)
            - - 20th Merek Wing Cluster
              - "6"
              - "0.26"
              - "5.74"
              - "0.26"
              - Vorarar (2327)
      place: "2327"
      data:
        action: invasion
        where: Vorarar (2327)
        units:
          - name: 1st Merfall Assault Cluster
            before: 17
            lost: 0.74
            after: 16.26
            repaired: 0.74
            fate: ""
            now_at: Vorarar (2327)
          - name: 5th Corovby Guards Cluster
            before: 11.25
            lost: 0.49
            after: 10.76
            repaired: 0.49
            fate: ""
            now_at: Vorarar (2327)
          - name: 8th Merek Wing Cluster
            before: 6.25
            lost: 0.27
            after: 5.98
            repaired: 0.27
            fate: ""
            now_at: Vorarar (2327)
          - name: 20th Merek Wing Cluster
            before: 6
            lost: 0.26
            after: 5.74
            repaired: 0.26
            fate: ""
            now_at: Vorarar (2327)
        lost_with_skill: 2
        salvage: 3.5
        repairs: 1.76
    - kind: mission
      section: Other news
      text: The raid on Narina (2726) succeeded. The scouts got away with a survey of the system. The force is now at Quineth (2826).
      place: "2726"
      outcome:
        number: 2
        line: 12
        order: Raid Narina (2726) for recon with 4th Merek Garrison Cluster
        verdict: done
      data:
        action: raid
        where: Narina (2726)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: narina/raid/hornet
            round: 1
            role: hornet
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: narina/raid/hornet
            round: 1
            role: hornet
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 7.2
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Quineth (2826)
    - kind: casualties
      section: Battles
      text: "In the raid at Narina (2726) you lost 3.69 FP counting skill, as the battle report does. That is 2.95 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 4th Merek Garrison Cluster
              - "7.68"
              - "2.95"
              - "4.73"
              - "0.5"
              - Quineth (2826)
      place: "2726"
      data:
        action: raid
        where: Narina (2726)
        units:
          - name: 4th Merek Garrison Cluster
            before: 7.68
            lost: 2.95
            after: 4.73
            repaired: 0.5
            fate: ""
            now_at: Quineth (2826)
        lost_with_skill: 3.69
        salvage: 0.5
        repairs: 0.5
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Narina (2726) counted 3.25 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Yorena Hegemony
              - Narina
              - "3.25"
              - 9th Karerande Uhlans
      place: "2726"
      data:
        where: Narina (2726)
        forces:
          - faction: yorena
            world: Narina
            fp: 3.25
            units:
              - 9th Karerande Uhlans
    - kind: delivery
      section: Construction
      text: "“57th Galmark Medium Mechs” is ready at Galmark: medium mech binary, 1.5 FP. You paid 1.5 RP."
      place: "2627"
      outcome:
        number: 3
        line: 15
        order: Build medium mech binary at Galmark
        verdict: done
      data:
        world: Galmark
        build: medium mech binary
        tag: b-aad42y
        paid: 1.5
        owed: 0
        finished: true
        unit: 57th Galmark Medium Mechs
        part: medium mech binary
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“90th Galmark Aerospace Wing” is ready at Galmark: aerospace wing, 3 FP. You paid 3 RP."
      place: "2627"
      outcome:
        number: 4
        line: 17
        order: Build 3 FP aerospace wing at Galmark
        verdict: done
      data:
        world: Galmark
        build: 3 FP aerospace wing
        tag: b-e45wx4
        paid: 3
        owed: 0
        finished: true
        unit: 90th Galmark Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  carund:
    - kind: mission
      section: Other news
      text: "Helami's Landing (2424) has fallen, and now belongs to Carund Commonwealth. The force is now at Helami's Landing (2424)."
      place: "2424"
      outcome:
        number: 1
        line: 6
        order: "Invade Helami's Landing (2424) with 19th Palane Prime Ironsides, Sword of Garito's Landing and 14th Halgard Highlanders"
        verdict: done
      data:
        action: invasion
        where: "Helami's Landing (2424)"
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: carund
        raid: ~
        now_at:
          - "Helami's Landing (2424)"
    - kind: casualties
      section: Battles
      text: "In the invasion at Helami's Landing (2424) you lost 10.3 FP counting skill, as the battle report does. That is 10.91 FP of equipment, which is what your ledger and this table count. Salvage brought 8 RP, of which 7.95 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th Palane Prime Ironsides
              - "15.25"
              - "3.03"
              - "12.22"
              - "0.79"
              - "Helami's Landing (2424)"
            - - "Sword of Garito's Landing"
              - "13.34"
              - "5.5"
              - "7.84"
              - "1.09"
              - "Helami's Landing (2424)"
            - - 14th Halgard Highlanders
              - "12.25"
              - "2.38"
              - "9.87"
              - "0.62"
              - "Helami's Landing (2424)"
      place: "2424"
      data:
        action: invasion
        where: "Helami's Landing (2424)"
        units:
          - name: 19th Palane Prime Ironsides
            before: 15.25
            lost: 3.03
            after: 12.22
            repaired: 0.79
            fate: ""
            now_at: "Helami's Landing (2424)"
          - name: "Sword of Garito's Landing"
            before: 13.34
            lost: 5.5
            after: 7.84
            repaired: 1.09
            fate: ""
            now_at: "Helami's Landing (2424)"
          - name: 14th Halgard Highlanders
            before: 12.25
            lost: 2.38
            after: 9.87
            repaired: 0.62
            fate: ""
            now_at: "Helami's Landing (2424)"
        lost_with_skill: 10.3
        salvage: 8
        repairs: 7.95
    - kind: casualties
      section: Battles
      text: In the invasion at Vorarar (2327) you lost 12.75 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th Alar IV Guards
              - "12.75"
              - "12.75"
              - "0"
              - ""
              - destroyed
      place: "2327"
      data:
        action: invasion
        where: Vorarar (2327)
        units:
          - name: 19th Alar IV Guards
            before: 12.75
            lost: 12.75
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 12.75
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: The raid on Alux (2327) met no resistance. The raiders carried off 0.25 RP. The force is now at Carund (2326).
      place: "2327"
      outcome:
        number: 2
        line: 11
        order: Raid Alux (2327) for resources with 17th Palane Prime Lancers
        verdict: done
      data:
        action: raid
        where: Alux (2327)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: resources
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 4
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: alux/raid/carund
            round: 1
            role: carund
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 0
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Carund (2326)
    - kind: casualties
      section: Battles
      text: "In the raid at Perburg (2424) you lost 1.68 FP counting skill, as the battle report does. That is 1.35 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 2nd Delhaven Jaegers
              - "8.57"
              - "1.35"
              - "7.22"
              - ""
              - Perburg (2424)
      place: "2424"
      data:
        action: raid
        where: Perburg (2424)
        units:
          - name: 2nd Delhaven Jaegers
            before: 8.57
            lost: 1.35
            after: 7.22
            repaired: 0
            fate: ""
            now_at: Perburg (2424)
        lost_with_skill: 1.68
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“67th Carund Light Mechs” is ready at Carund: 2 × light mech company, 1.5 FP. You paid 1.5 RP."
      place: "2326"
      outcome:
        number: 3
        line: 14
        order: Build 2 × light mech company at Carund
        verdict: done
      data:
        world: Carund
        build: 2 × light mech company
        tag: b-5chn9n
        paid: 1.5
        owed: 0
        finished: true
        unit: 67th Carund Light Mechs
        part: 2 × light mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: carund
    resource: RP
    opening: 13.55
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 2.25
        reason: 9 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2327, 2424 and 2426)"
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build 2 × light mech company at Carund
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Alux (2327)
        rule: fgc.order.resource-raid
      - amount: 8
        reason: "Salvage at Helami's Landing (2424)"
        rule: fgc.combat.salvage
      - amount: -7.95
        reason: "Field repairs at Helami's Landing (2424)"
        rule: fgc.repair.salvage
    closing: 16.35
  - faction: carund
    resource: permanent MP
    opening: 92.95
    postings:
      - amount: -27.58
        reason: "Invade Helami's Landing (2424) with 19th Palane Prime Ironsides, Sword of Garito's Landing and 14th Halgard Highlanders"
        rule: fgc.move.cost
    closing: 65.37
  - faction: carund
    resource: FP
    opening: 156.16
    postings:
      - amount: -5
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -12.75
        reason: Lost at Vorarar (2327)
        rule: fgc.combat.simple
      - amount: -1.6
        reason: Lost at Perburg (2424)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.25
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3.28
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -2.63
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.79
        reason: "Field repairs at Helami's Landing (2424)"
        rule: fgc.repair.salvage
      - amount: 1.09
        reason: "Field repairs at Helami's Landing (2424)"
        rule: fgc.repair.salvage
      - amount: 0.62
        reason: "Field repairs at Helami's Landing (2424)"
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Carund
        rule: fgc.build.cost
    closing: 135.15
  - faction: carund
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build 2 × light mech company at Carund
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: carund
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 12.08
        reason: 120.82 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 18.59
        reason: 18.59 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -7.25
        reason: Raid Alux (2327) for resources with 17th Palane Prime Lancers
        rule: fgc.move.cost
      - amount: -27.42
        reason: "Invade Helami's Landing (2424) with 19th Palane Prime Ironsides, Sword of Garito's Landing and 14th Halgard Highlanders"
        rule: fgc.move.cost
    closing: 0
  - faction: dalessa
    resource: RP
    opening: 12.05
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1.5
        reason: 6 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2826)
        rule: fgc.hex.status
      - amount: -2
        reason: Build 2 × medium mech company at Dalessa
        rule: fgc.build.cost
    closing: 13.8
  - faction: dalessa
    resource: permanent MP
    opening: 5.87
    postings:
      - amount: -1.67
        reason: Move 1st Corane Armored Cavalry to Branora (2925)
        rule: fgc.move.cost
    closing: 4.2
  - faction: dalessa
    resource: FP
    opening: 26.5
    postings:
      - amount: 2
        reason: Built at Dalessa
        rule: fgc.build.cost
    closing: 28.5
  - faction: dalessa
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Dalessa
        rule: fgc.build.cost
    closing: 0
  - faction: dalessa
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 2.08
        reason: 20.75 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: -2.08
        reason: Move 1st Corane Armored Cavalry to Branora (2925)
        rule: fgc.move.cost
    closing: 0
  - faction: hornet
    resource: RP
    opening: 16.98
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 4.5
        reason: 18 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -1.25
        reason: "Lost in contested space (hexes 2327, 2426, 2626, 2726 and 2826)"
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build medium mech binary at Galmark
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Galmark
        rule: fgc.build.cost
      - amount: -0.25
        reason: Looted from Alux (2327)
        rule: fgc.order.resource-raid
      - amount: 3
        reason: Salvage at Palfield (2726)
        rule: fgc.combat.salvage
      - amount: -2.96
        reason: Field repairs at Palfield (2726)
        rule: fgc.repair.salvage
      - amount: 3.5
        reason: Salvage at Vorarar (2327)
        rule: fgc.combat.salvage
      - amount: -1.76
        reason: Field repairs at Vorarar (2327)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Narina (2726)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Narina (2726)
        rule: fgc.repair.salvage
    closing: 21.76
  - faction: hornet
    resource: permanent MP
    opening: 372.75
    postings:
      - amount: -20.84
        reason: "Invade Vorarar (2327) with 1st Merfall Assault Cluster, 5th Corovby Guards Cluster, 8th Merek Wing Cluster and 20th Merek Wing Cluster"
        rule: fgc.move.cost
    closing: 351.91
  - faction: hornet
    resource: FP
    opening: 407.74
    postings:
      - amount: -0.86
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.89
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.52
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.64
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.74
        reason: Lost at Vorarar (2327)
        rule: fgc.combat.simple
      - amount: -0.49
        reason: Lost at Vorarar (2327)
        rule: fgc.combat.simple
      - amount: -0.26
        reason: Lost at Vorarar (2327)
        rule: fgc.combat.simple
      - amount: -0.27
        reason: Lost at Vorarar (2327)
        rule: fgc.combat.simple
      - amount: -3.2
        reason: Lost at Narina (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.67
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.7
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.41
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -0.5
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: 0.46
        reason: Field repairs at Palfield (2726)
        rule: fgc.repair.salvage
      - amount: 0.48
        reason: Field repairs at Palfield (2726)
        rule: fgc.repair.salvage
      - amount: 0.28
        reason: Field repairs at Palfield (2726)
        rule: fgc.repair.salvage
      - amount: 0.34
        reason: Field repairs at Palfield (2726)
        rule: fgc.repair.salvage
      - amount: 0.26
        reason: Field repairs at Vorarar (2327)
        rule: fgc.repair.salvage
      - amount: 0.27
        reason: Field repairs at Vorarar (2327)
        rule: fgc.repair.salvage
      - amount: 0.74
        reason: Field repairs at Vorarar (2327)
        rule: fgc.repair.salvage
      - amount: 0.49
        reason: Field repairs at Vorarar (2327)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Narina (2726)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Galmark
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Galmark
        rule: fgc.build.cost
    closing: 406.16
  - faction: hornet
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build medium mech binary at Galmark
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: hornet
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Galmark
        rule: fgc.build.cost
    closing: 0
  - faction: hornet
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 55.15
        reason: 367.69 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 40.05
        reason: 40.05 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -23.04
        reason: Raid Narina (2726) for recon with 4th Merek Garrison Cluster
        rule: fgc.move.cost
      - amount: -76.16
        reason: "Invade Vorarar (2327) with 1st Merfall Assault Cluster, 5th Corovby Guards Cluster, 8th Merek Wing Cluster and 20th Merek Wing Cluster"
        rule: fgc.move.cost
    closing: 0
  - faction: yorena
    resource: RP
    opening: 5
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 2
        reason: 2 regional capitals
        rule: fgc.econ.income
      - amount: 6.25
        reason: 25 control worlds
        rule: fgc.econ.income
      - amount: 1
        reason: 2 military factories
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -1.5
        reason: "Lost in contested space (hexes 2424, 2626 and 2726)"
        rule: fgc.hex.status
      - amount: -3
        reason: Build 3 FP aerospace wing at Yorena
        rule: fgc.build.cost
      - amount: -3.75
        reason: Build 5 × light mech company at Karerande
        rule: fgc.build.cost
      - amount: 0.25
        reason: Salvage at Narina (2726)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Narina (2726)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Perburg (2424)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Perburg (2424)
        rule: fgc.repair.salvage
    closing: 9
  - faction: yorena
    resource: permanent MP
    opening: 296.25
    closing: 296.25
  - faction: yorena
    resource: FP
    opening: 343.35
    postings:
      - amount: -1.92
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -3.15
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -3.68
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -1.66
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -2.18
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -1.15
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -5.25
        reason: Lost at Narina (2726)
        rule: fgc.combat.simple
      - amount: -1.4
        reason: Lost at Perburg (2424)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.08
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -1.6
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -1.82
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: -1.84
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -2.32
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -1.1
        reason: Lost at Palfield (2726)
        rule: fgc.combat.simple
      - amount: -10.25
        reason: "Lost at Helami's Landing (2424)"
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Field repairs at Narina (2726)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Perburg (2424)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Yorena
        rule: fgc.build.cost
      - amount: 3.75
        reason: Built at Karerande
        rule: fgc.build.cost
    closing: 312.45
  - faction: yorena
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -3.75
        reason: Build 5 × light mech company at Karerande
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: yorena
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Yorena
        rule: fgc.build.cost
    closing: 0
  - faction: yorena
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 30.11
        reason: 301.1 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 36.5
        reason: 36.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -4
        reason: Raid Perburg (2424) for recon with 16th Salfield Panzers
        rule: fgc.move.cost
      - amount: -21.75
        reason: "Invade Palfield (2726) with 22nd Anor Regulars, 14th Rosinane Panzers, 21st Falport III Interceptors and 2 other units"
        rule: fgc.move.cost
      - amount: -27.5
        reason: Move 22nd Sarby Grenadiers to Sarby (2522)
        rule: fgc.move.cost
      - amount: -17.36
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
