campaign: the-example-war
turn: 4
seeds:
  open: 3c969583364a62b07afae52a28d92c96e96ddbc0f82ea625f178371858ecf960
  covert: 2091bd41064b5398398c718fce37b537b13cce3a7c752a77ea801c7be07897c4
gm_password: a6h8-ser7-224t-19r4
passwords:
  carund: 6teh-zphw-bytm-xrw4
  dalessa: nrmf-ay5b-zvd9-qzac
  hornet: 8jmt-9x35-w874-vy4b
  yorena: ww1s-z6dt-1cbh-jhy6
player_keys:
  carund: []
  dalessa: []
  hornet: []
  yorena: []
state:
  turn: 4
  factions:
    carund:
      name: Carund Commonwealth
      colour: "#4848CB"
      capital: carund
      rp: 16.35
      permanent_mp: 65.37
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
          fp: 7.22
          full_fp: 9
          hex: "2424"
          world: perburg
          operations:
            - 1
            - 3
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
          fp: 13.01
          full_fp: 15.25
          hex: "2424"
          world: helamis-landing
          operations:
            - 3
        dj6mpsy0:
          name: 9th Delhaven Strike Wing
          formation: 11th Delhaven Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2224"
          world: delhaven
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
          fp: 8.93
          full_fp: 14
          hulls:
            - name: "Sword of Garito's Landing"
              design: Destroyer
              fp: 6.84
              collars: 2
              damage: 4.41
          hex: "2424"
          world: helamis-landing
          operations:
            - 1
            - 3
        pwf5j7cz:
          name: 14th Halgard Highlanders
          formation: 9th Halgard Combat Team
          type: heavy mech regiment
          fp: 10.49
          full_fp: 12.25
          hex: "2424"
          world: helamis-landing
          operations:
            - 3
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
        u-7cdyb76n:
          name: 67th Carund Light Mechs
          type: 2 × light mech company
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
        - turn: 3
          hex: "2327"
          world: vorarar
          faction: hornet
          fp: 44.25
          how: in battle
          units:
            - 1st Merfall Assault Cluster
            - 20th Merek Wing Cluster
            - 5th Corovby Guards Cluster
            - 8th Merek Wing Cluster
        - turn: 3
          hex: "2424"
          world: helamis-landing
          faction: yorena
          fp: 0
          how: in battle
        - turn: 3
          hex: "2424"
          world: perburg
          faction: yorena
          fp: 3.56
          how: raiding
          units:
            - 16th Salfield Panzers
        - turn: 1
          hex: "2327"
          world: alux
          faction: hornet
          fp: 0
          how: by a recon raid
    dalessa:
      name: Dalessa Ascendancy
      colour: "#309130"
      capital: dalessa
      rp: 13.8
      permanent_mp: 4.2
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
          hex: "2925"
          world: branora
        qrt2jtgc:
          name: 13th Talia Armor
          formation: 2nd Talia Brigade
          type: armor regiment
          skill: elite
          fp: 6
          full_fp: 6
          hex: "3024"
          world: quinito
        u-3rr06dea:
          name: 3rd Dalessa Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2926"
          world: dalessa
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
      rp: 21.76
      permanent_mp: 351.91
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
          fp: 6.44
          full_fp: 7.75
          hex: "2726"
          world: palfield
          operations:
            - 2
            - 3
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
          hex: "2327"
          world: vorarar
          operations:
            - 3
        6z680v43:
          name: 8th Merek Wing Cluster
          formation: 6th Merek Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2327"
          world: vorarar
          operations:
            - 3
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
          fp: 6.65
          full_fp: 8
          hex: "2726"
          world: palfield
          operations:
            - 2
            - 3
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
          fp: 3.95
          full_fp: 4.75
          hex: "2726"
          world: palfield
          operations:
            - 2
            - 3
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
          hex: "2327"
          world: vorarar
          operations:
            - 3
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
          fp: 5.23
          full_fp: 7.75
          hex: "2826"
          world: quineth
          operations:
            - 2
            - 3
        qjmrajg6:
          name: 5th Corovby Guards Cluster
          type: battle cluster
          tech: clan
          fp: 11.25
          full_fp: 11.25
          hex: "2327"
          world: vorarar
          operations:
            - 3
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
        u-5fnxgk80:
          name: 90th Galmark Aerospace Wing
          type: aerospace wing
          arm: aerospace
          tech: clan
          fp: 3
          full_fp: 3
          hex: "2627"
          world: galmark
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
        u-x2s2h06k:
          name: 57th Galmark Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.5
          full_fp: 1.5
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
          fp: 4.77
          full_fp: 5.75
          hex: "2726"
          world: palfield
          operations:
            - 2
            - 3
        zjzzp951:
          name: 7th Naror Keshik
          type: assault cluster
          tech: clan
          fp: 15.5
          full_fp: 15.5
          hex: "2227"
          world: corina
      sightings:
        - turn: 3
          hex: "2327"
          world: vorarar
          faction: carund
          fp: 0
          how: in battle
        - turn: 3
          hex: "2726"
          world: narina
          faction: yorena
          fp: 3.25
          how: by a recon raid
          units:
            - 9th Karerande Uhlans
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
      rp: 9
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
          hex: "2522"
          world: sarby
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
          fp: 3.35
          full_fp: 4
          hex: "2525"
          world: morami-iv
          operations:
            - 3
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
        u-581m3x6f:
          name: 82nd Karerande Light Mechs
          type: 5 × light mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2824"
          world: karerande
        u-j76mw07m:
          name: 68th Yorena Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2623"
          world: yorena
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
          fp: 3.25
          full_fp: 7.75
          hex: "2726"
          world: narina
          operations:
            - 3
      sightings:
        - turn: 3
          hex: "2424"
          world: helamis-landing
          faction: carund
          fp: 29.83
          how: by a recon raid
          units:
            - 14th Halgard Highlanders
            - 19th Palane Prime Ironsides
            - "Sword of Garito's Landing"
        - turn: 3
          hex: "2424"
          world: mirford
          faction: carund
          fp: 0
          how: by a recon raid
        - turn: 3
          hex: "2424"
          world: perburg
          faction: carund
          fp: 9.03
          how: by a recon raid
          units:
            - 2nd Delhaven Jaegers
        - turn: 3
          hex: "2726"
          world: narina
          faction: hornet
          fp: 5.91
          how: raiding
          units:
            - 4th Merek Garrison Cluster
        - turn: 3
          hex: "2726"
          world: palfield
          faction: hornet
          fp: 24.35
          how: in battle
          units:
            - 17th Branina Wing Cluster
            - 19th Branina Wing Cluster
            - 20th Branina Wing Cluster
            - 3rd Ashedito Transport Star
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
          owner: hornet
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
          owner: hornet
          x: -71.86
          y: -33.11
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
          owner: carund
          x: -41.27
          y: 25.25
        mirford:
          name: Mirford
          owner: carund
          x: -46.85
          y: 41.69
        perburg:
          name: Perburg
          status: control world
          owner: carund
          x: -63.42
          y: 21.22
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
    - turn: 3
      entries:
        - faction: carund
          units:
            - bsd5d0m0
          errand:
            order: invade
            start: "2326"
            end: "2424"
            hex: "2424"
            world: helamis-landing
            route:
              - "2325"
              - "2424"
        - faction: carund
          units:
            - nd46nfht
          errand:
            order: invade
            start: "2424"
            end: "2424"
            hex: "2424"
            world: helamis-landing
        - faction: carund
          units:
            - pwf5j7cz
          errand:
            order: invade
            start: "2426"
            end: "2424"
            hex: "2424"
            world: helamis-landing
            route:
              - "2425"
              - "2424"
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
        - faction: dalessa
          units:
            - ks5tq9jp
          errand:
            order: move
            start: "2926"
            end: "2925"
            hex: "2925"
            world: branora
            route:
              - "2925"
        - faction: hornet
          units:
            - 5zqfnzkt
            - 6z680v43
          errand:
            order: invade
            start: "2426"
            end: "2327"
            hex: "2327"
            world: vorarar
            route:
              - "2327"
        - faction: hornet
          units:
            - hbwfmh33
            - qjmrajg6
          errand:
            order: invade
            start: "2627"
            end: "2327"
            hex: "2327"
            world: vorarar
            route:
              - "2527"
              - "2426"
              - "2327"
        - faction: hornet
          units:
            - pwxw5gn2
          errand:
            order: raid
            start: "3027"
            end: "2826"
            hex: "2726"
            world: narina
            route:
              - "2927"
              - "2826"
              - "2726"
        - faction: yorena
          units:
            - 8tk46exr
            - bn0rb5v1
          errand:
            order: invade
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
            order: move
            start: "2322"
            end: "2522"
            hex: "2522"
            world: sarby
            route:
              - "2422"
              - "2522"
        - faction: yorena
          units:
            - anhh92wx
          errand:
            order: raid
            start: "2525"
            end: "2525"
            hex: "2424"
            world: perburg
            route:
              - "2424"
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
state_digest: e50940508058bf6ba0ba4e5912e7a4e75c1efe5fcc30bd1fc002d44bed4db54a
published:
  factions/carund.yaml: 48b6a50e6189c826
  factions/dalessa.yaml: 54e10c73d1e2fe13
  factions/hornet.yaml: 6795719f810a6be3
  factions/yorena.yaml: 5c3a47ad1fcd9f26
  hexes/2124.yaml: 853e55f4d3c95a8b
  hexes/2126.yaml: 26d9707ff8930a10
  hexes/2222.yaml: 74cb7aa1d50f5eef
  hexes/2223.yaml: 20678d0aec459164
  hexes/2224.yaml: aef9b1e274c365f7
  hexes/2226.yaml: 837a8acb3ed34157
  hexes/2227.yaml: 48170f56185165f3
  hexes/2228.yaml: c277ebc1fb760ba4
  hexes/2322.yaml: 708a36869af08024
  hexes/2323.yaml: 8ec61cf7fd5e1e42
  hexes/2324.yaml: dcd3293f712d7041
  hexes/2325.yaml: e1d473cfcb3c26ad
  hexes/2326.yaml: 4aa667167f1821ef
  hexes/2327.yaml: ec0944c2c7d4fe4d
  hexes/2328.yaml: eb3edb85dbd61484
  hexes/2422.yaml: f171da5c9b41dec1
  hexes/2423.yaml: ed33c9344fa6ddc8
  hexes/2424.yaml: aac3eedb7ffe54d0
  hexes/2425.yaml: 680d21819fb75600
  hexes/2426.yaml: c9bef18c510c2680
  hexes/2522.yaml: b75e42cd3b1ecf56
  hexes/2523.yaml: 608b204e3d4bdeec
  hexes/2524.yaml: 029636970d5c2a1c
  hexes/2525.yaml: 216612fa62fff583
  hexes/2526.yaml: bc836a57084fe2c7
  hexes/2529.yaml: 9652dbc343894c8f
  hexes/2621.yaml: 762716d1e51d1b58
  hexes/2622.yaml: dd1a133745bb9bf9
  hexes/2623.yaml: 12696eaa8036696f
  hexes/2624.yaml: 574a83cc667accac
  hexes/2625.yaml: acea07cd105b0d58
  hexes/2626.yaml: bce6f32c86df564e
  hexes/2627.yaml: 451217f2dbf31798
  hexes/2628.yaml: ba0d1ee39adc83b2
  hexes/2629.yaml: e88dc8c366481c33
  hexes/2721.yaml: bea63f388d61eb04
  hexes/2724.yaml: 99936fa169929e08
  hexes/2725.yaml: 2a5ecce6008f14c5
  hexes/2726.yaml: 040b74fe27f8459f
  hexes/2727.yaml: 69e2d9d4ebb94fac
  hexes/2728.yaml: 4a22c85d36526867
  hexes/2729.yaml: ba656e4ff893f2e8
  hexes/2823.yaml: 8fce05188a708e3e
  hexes/2824.yaml: cb04dba314a760e7
  hexes/2825.yaml: 99b30ece911af03c
  hexes/2826.yaml: 3e4d5713c3be1ce9
  hexes/2827.yaml: 95d7bf77f114ea55
  hexes/2828.yaml: 7942ae39f3bfb864
  hexes/2923.yaml: 3849a7dfe8054703
  hexes/2924.yaml: "2798948003262601"
  hexes/2925.yaml: a6bb2602ffb9e598
  hexes/2926.yaml: a8597b311e60f9d4
  hexes/2927.yaml: c8abf0b63185159f
  hexes/3022.yaml: 2b95f02c6fb024ea
  hexes/3023.yaml: e01c18778ab3861e
  hexes/3024.yaml: a32ed6c5531762ce
  hexes/3025.yaml: 2328e07518800de5
  hexes/3026.yaml: e81d21a0eac8a21f
  hexes/3027.yaml: de70ed11c40d33df
