turn: 2
seeds:
  open: 6d6716f644f706cae825f18b0ed5e63995240b7360688a30d7632a91898f2083
  covert: 1f527b4464f1114b8ece913fd634044e3f16354ea8444a3aa64a0528df642d1b
gm:
  campaign: the-example-war
  turn: 2
  password: tdjf-bzt7-j959-szm2
orders:
  delette: "campaign: the-example-war\nfaction: delette\nturn: 2\npassword: f5nk-dd39-bz1h-vem0\norders:\n  - ally: selis\n  - raid: Jorgard\n    with: 15th Kesford Jaegers\n    for: resources\n  - patrol: 5th Luninux Flotilla\n    also: \"Zelumheim's Landing\"\n  - build: heavy mech company\n    at: Delette\nstanding: {}\n# Sent 0-bot-20261225-194458-977595\n"
  harium: "campaign: the-example-war\nfaction: harium\nturn: 2\npassword: ahw4-phz1-re8y-7bnc\norders:\n  - invade: New Tamis\n    with:\n      - 10th Ulos Guards\n      - 20th Zelena Uhlans\n      - Wrath of Elami\n  - disrupt: Branfield\n    clandestine: true\n    with: 21st New Quinimena Picket Squadron\n  - move: 24th Alarov Cavaliers\n    avoid_hostile: true\n    to: Ulos\n  - move: 22nd New Quinimena Highlanders\n    avoid_hostile: true\n    to: Zelinheim\n  - build: heavy mech company\n    at: Harium\n  - build: aerospace wing\n    fp: 3\n    at: Harium\nstanding: {}\n# Sent 0-bot-20261225-194459-000836\n"
  selis: "campaign: the-example-war\nfaction: selis\nturn: 2\npassword: xnra-xjyk-wgw3-tfhs\norders:\n  - travel: c-an243hsb\n    to: Ranis\n  - invade: Fenium\n    with: 14th Doris Task Force\n  - raid: Boronar\n    with: 3rd Rosen Uhlans\n    for: recon\n  - move: 18th Rosen Armored Cavalry\n    avoid_hostile: true\n    to: Calena\n  - move: 23rd Rosen Armor\n    avoid_hostile: true\n    to: Kalurito\n  - move: 2nd Naressa Picket Squadron\n    to: Shanfall\n  - build: heavy mech company\n    at: Selis\nstanding: {}\n# Sent 0-bot-20261225-194459-016683\n"
  shrike: "campaign: the-example-war\nfaction: shrike\nturn: 2\npassword: aad0-6z5n-rx27-sw48\norders:\n  - invade: Halora\n    with: 22nd Rania Battle Cluster\n  - raid: Ishstad\n    with: 23rd Kesov Battle Cluster\n    for: recon\n  - recruit: Commandos\n    at: Narisus\n  - move: 7th Rania Battle Cluster\n    avoid_hostile: true\n    to: Boronar\n  - move: 14th New Talena Provisional Cluster\n    avoid_hostile: true\n    to: Helessa\n  - build: assault mech binary\n    at: Narisus\n  - build: aerospace wing\n    fp: 3\n    at: Narisus\nstanding: {}\n# Sent 0-bot-20261225-194459-031270\n"
opening:
  turn: 2
  factions:
    delette:
      name: Delette Dominion
      colour: "#309130"
      capital: delette
      rp: 12.5
      permanent_mp: 97
      units:
        1zgwq470:
          name: 5th Delami Armored Cavalry
          formation: 4th Delami Task Force
          type: armor regiment
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2522"
          world: wesami
        29nastn1:
          name: 4th Eror Armored Cavalry
          formation: 24th Eror Brigade
          type: armor regiment
          skill: green
          fp: 5
          full_fp: 5
          hex: "2324"
          world: delette
        3pjpvhtt:
          name: 16th Ulica Uhlans
          formation: 2nd Ulica Combat Team
          type: medium mech regiment
          skill: green
          fp: 7.25
          full_fp: 7.25
          hex: "2523"
          world: ulurheim
        4edzak6k:
          name: "20th Zelumheim's Landing Armor"
          formation: "5th Zelumheim's Landing Brigade"
          type: armor regiment
          fp: 4.25
          full_fp: 4.25
          hex: "2324"
          world: delette
        71rj2hmk:
          name: 5th Ulica Armor
          formation: 11th Ulica Combat Team
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2323"
          world: keseren
        8wp8wven:
          name: 14th Eror Hussars
          formation: 24th Eror Brigade
          type: light mech regiment
          skill: elite
          fp: 5
          full_fp: 5
          hex: "2324"
          world: delette
        bjzqnzmn:
          name: "8th Zelumheim's Landing Uhlans"
          formation: "5th Zelumheim's Landing Brigade"
          type: medium mech regiment
          fp: 7
          full_fp: 7
          hex: "2424"
          world: branfield
        c6ghxpdk:
          name: "20th Zelumheim's Landing Home Guard"
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.75
          full_fp: 2.75
          hex: "2324"
          world: delette
        evke0nrv:
          name: 5th Luninux Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 3.5
          full_fp: 3.5
          hex: "2423"
          world: kesford
        f0xrnqn7:
          name: 14th Ulica Panzers
          formation: 2nd Ulica Combat Team
          type: armor regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2523"
          world: ulurheim
        grc5b2gd:
          name: "19th Zelumheim's Landing Fusiliers"
          formation: "19th Zelumheim's Landing Brigade"
          type: medium mech regiment
          skill: elite
          fp: 7.25
          full_fp: 7.25
          hex: "2423"
          world: kesford
        hysef1yh:
          name: 13th Ulica Panzers
          formation: 11th Ulica Combat Team
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2422"
          world: zelumheims-landing
          hired: true
        j022h7c1:
          name: 8th Ulica Aerospace Wing
          formation: 2nd Ulica Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 2.25
          full_fp: 2.25
          hex: "2523"
          world: ulurheim
        jrjj63p8:
          name: "10th Zelumheim's Landing Strike Wing"
          formation: "5th Zelumheim's Landing Brigade"
          type: aerospace wing
          arm: aerospace
          fp: 2.25
          full_fp: 2.25
          hex: "2324"
          world: delette
        msa33sh0:
          name: 9th Kesford Home Guard
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2422"
          world: zelumheims-landing
        p4fb3qqa:
          name: 24th Ulica Jaegers
          formation: 11th Ulica Combat Team
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2422"
          world: zelumheims-landing
        pfmygemc:
          name: 6th Delami Uhlans
          formation: 4th Delami Task Force
          type: medium mech regiment
          fp: 9.5
          full_fp: 9.5
          hex: "2522"
          world: wesami
        rxh9tde3:
          name: 23rd Delami Panzers
          formation: 4th Delami Task Force
          type: armor regiment
          skill: veteran
          fp: 5.5
          full_fp: 5.5
          hex: "2522"
          world: wesami
        syvadja7:
          name: 15th Kesford Jaegers
          type: medium mech regiment
          fp: 9.75
          full_fp: 9.75
          hex: "2422"
          world: zelumheims-landing
        tv1zbqcx:
          name: 13th Ulica Strike Wing
          formation: 11th Ulica Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2422"
          world: zelumheims-landing
        u-w2wrxafy:
          name: 49th Delette Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2324"
          world: delette
        v123t8t0:
          name: 6th Eror Panzers
          formation: 24th Eror Brigade
          type: armor regiment
          fp: 6.5
          full_fp: 6.5
          hex: "2324"
          world: delette
          hired: true
        v4seec6y:
          name: 7th Delami Panzers
          formation: 4th Delami Task Force
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2522"
          world: wesami
        z6mcxv8n:
          name: "11th Zelumheim's Landing Aerospace Wing"
          formation: "19th Zelumheim's Landing Brigade"
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.25
          full_fp: 2.25
          hex: "2423"
          world: kesford
        zp1v5s02:
          name: 15th Eror Interceptors
          formation: 24th Eror Brigade
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2324"
          world: delette
      sightings:
        - turn: 1
          hex: "2423"
          world: jorgard
          faction: shrike
          fp: 0
          how: by a recon raid
      characters:
        c-xn1b0s0m:
          name: Marshal Talstad
          vip: true
          hex: "2324"
    harium:
      name: Harium Commonwealth
      colour: "#CB4848"
      capital: harium
      rp: 29.11
      permanent_mp: 170.85
      units:
        2vna4t4p:
          name: 14th Borane Jaegers
          formation: 12th Borane Task Force
          type: medium mech regiment
          fp: 7
          full_fp: 7
          hex: "2527"
          world: harium
          hired: true
        4hjxxfnb:
          name: 20th Zelena Uhlans
          formation: 13th Zelena Brigade
          type: medium mech regiment
          skill: green
          fp: 8
          full_fp: 8
          hex: "2728"
          world: solon
        5xpze3dy:
          name: 10th Ulos Guards
          formation: 7th Ulos Task Force
          type: heavy mech regiment
          skill: green
          fp: 12.75
          full_fp: 12.75
          hex: "2728"
          world: solon
        62qb2ms1:
          name: 17th Alarov Armored Cavalry
          formation: 10th Alarov Brigade
          type: armor regiment
          fp: 6
          full_fp: 6
          hex: "2829"
          world: loror
        70ddp1rn:
          name: 4th Ulos Panzers
          formation: 7th Ulos Task Force
          type: armor regiment
          skill: green
          fp: 6.25
          full_fp: 6.25
          hex: "2728"
          world: solon
        7zceekn5:
          name: 23rd Borane Home Guard
          type: militia regiment
          mobility: static
          fp: 2.5
          full_fp: 2.5
          hex: "2527"
          world: harium
        81r6bsjx:
          name: 19th Dorholm Interceptors
          formation: 22nd Dorholm Brigade
          type: aerospace wing
          arm: aerospace
          fp: 5.5
          full_fp: 5.5
          hex: "2626"
          world: kalos-prime
        8402djdt:
          name: 7th Dorholm Chasseurs
          formation: 8th Dorholm Brigade
          type: light mech regiment
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2729"
          world: ishion
        90gnr11j:
          name: 10th New Karimos Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2425"
          world: oluria
        9sdpremq:
          name: 14th Moruris Highlanders
          formation: 21st Moruris Task Force
          type: heavy mech regiment
          skill: green
          fp: 11
          full_fp: 11
          hex: "2727"
          world: helenfield
        b259yt1y:
          name: 6th Zelena Uhlans
          type: medium mech regiment
          skill: veteran
          fp: 7.5
          full_fp: 7.5
          hex: "2527"
          world: harium
        bnr8jz2g:
          name: 22nd New Quinimena Highlanders
          type: heavy mech regiment
          skill: green
          fp: 12.25
          full_fp: 12.25
          hex: "2526"
          world: zelena
        cscn7e8s:
          name: 4th Elami Grenadiers
          formation: 11th Elami Task Force
          type: assault mech regiment
          skill: veteran
          fp: 15.25
          full_fp: 15.25
          hex: "2227"
          world: ulovek
        g79gehcs:
          name: 24th Borane Panzers
          formation: 12th Borane Task Force
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2527"
          world: harium
        geq17yzp:
          name: 18th New Quinimena Cavaliers
          type: medium mech regiment
          fp: 7.25
          full_fp: 7.25
          hex: "2424"
          world: orund
        gf03d63v:
          name: 15th Moruris Aerospace Wing
          formation: 21st Moruris Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.75
          full_fp: 2.75
          hex: "2727"
          world: helenfield
        hth7hx8b:
          name: 4th Dorholm Armor
          formation: 22nd Dorholm Brigade
          type: armor regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2626"
          world: kalos-prime
        hw7csc7t:
          name: 3rd Zelena Strike Wing
          formation: 13th Zelena Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2.5
          full_fp: 2.5
          hex: "2728"
          world: solon
        hx0393np:
          name: 9th Dorholm Aerospace Wing
          formation: 22nd Dorholm Brigade
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.5
          full_fp: 2.5
          hex: "2626"
          world: kalos-prime
        j4e4gsy1:
          name: 21st New Quinimena Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 5.75
          full_fp: 5.75
          hex: "2625"
          world: quinov
          stealth: clandestine
        jxj232tb:
          name: Wrath of Elami
          type: destroyer
          arm: naval
          mobility: warship
          skill: green
          fp: 15.5
          full_fp: 15.5
          hulls:
            - name: Wrath of Elami
              design: Destroyer
              fp: 12.5
              collars: 2
          hex: "2726"
          world: ishstad
          stealth: clandestine
        kwsvs5cq:
          name: 14th Lunstad Jaegers
          formation: 18th Lunstad Brigade
          type: medium mech regiment
          skill: veteran
          fp: 7.25
          full_fp: 7.25
          hex: "2728"
          world: solon
        mejap9as:
          name: 19th Ulos Interceptors
          formation: 7th Ulos Task Force
          type: aerospace wing
          arm: aerospace
          fp: 4
          full_fp: 4
          hex: "2728"
          world: solon
        phfg4zw3:
          name: 13th New Karimos Cuirassiers
          formation: 13th New Karimos Brigade
          type: heavy mech regiment
          fp: 12.75
          full_fp: 12.75
          hex: "2425"
          world: oluria
        pvgew99h:
          name: 3rd Alarov Home Guard
          type: militia regiment
          mobility: static
          fp: 2
          full_fp: 2
          hex: "2829"
          world: loror
        qhqd2xkg:
          name: 11th Moruris Strike Wing
          formation: 21st Moruris Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.75
          full_fp: 2.75
          hex: "2727"
          world: helenfield
        qnmkpt5t:
          name: 18th Lunstad Cuirassiers
          type: heavy mech regiment
          fp: 11
          full_fp: 11
          hex: "2625"
          world: quinov
        qp2gfg5m:
          name: 14th New Karimos Panzers
          formation: 13th New Karimos Brigade
          type: armor regiment
          fp: 6.5
          full_fp: 6.5
          hex: "2425"
          world: oluria
        r46624se:
          name: 16th Alarov Strike Wing
          formation: 10th Alarov Brigade
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5.5
          full_fp: 5.5
          hex: "2829"
          world: loror
        rbm4mp9a:
          name: 22nd Elami Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2425"
          world: oluria
        rgjetjb0:
          name: 12th Garek Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 4
          full_fp: 4
          hex: "2729"
          world: ishion
        saxpbhe4:
          name: 24th Lunstad Volunteers
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.5
          full_fp: 2.5
          hex: "2526"
          world: zelena
        t6ffp61h:
          name: 3rd Elami Interceptors
          formation: 11th Elami Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "2425"
          world: oluria
        tgswhz56:
          name: 16th Zelena Home Guard
          type: militia regiment
          mobility: static
          fp: 4
          full_fp: 4
          hex: "2728"
          world: solon
          hired: true
        tm62ywey:
          name: 13th Dorholm Highlanders
          formation: 22nd Dorholm Brigade
          type: heavy mech regiment
          skill: veteran
          fp: 10.2
          full_fp: 11.5
          hex: "2726"
          world: ishstad
          operations:
            - 1
        u-b1tfdrts:
          name: 11th Harium Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2527"
          world: harium
        u-z2gap01s:
          name: 19th Harium Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2527"
          world: harium
        veg5kn1s:
          name: 18th Lunstad Strike Wing
          formation: 18th Lunstad Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2
          full_fp: 2
          hex: "2728"
          world: solon
          hired: true
        vrx6t38g:
          name: 24th Alarov Cavaliers
          formation: 10th Alarov Brigade
          type: medium mech regiment
          skill: veteran
          fp: 8.75
          full_fp: 8.75
          hex: "2829"
          world: loror
        wy8smt1z:
          name: 24th Dorholm Panzers
          formation: 8th Dorholm Brigade
          type: armor regiment
          fp: 5.25
          full_fp: 5.25
          hex: "2729"
          world: ishion
        xeqwmgqp:
          name: 6th New Karimos Armored Cavalry
          formation: 13th New Karimos Brigade
          type: armor regiment
          skill: green
          fp: 6
          full_fp: 6
          hex: "2425"
          world: oluria
          hired: true
        y0114vgt:
          name: 9th New Quinimena Militia
          type: militia regiment
          mobility: static
          skill: elite
          fp: 2.5
          full_fp: 2.5
          hex: "2526"
          world: zelena
        z2p1gj2x:
          name: 9th Borane Home Guard
          type: militia regiment
          mobility: static
          fp: 2.25
          full_fp: 2.25
          hex: "2527"
          world: harium
        z7brxn0z:
          name: 9th Zelena Aerospace Wing
          formation: 13th Zelena Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4
          full_fp: 4
          hex: "2728"
          world: solon
      sightings:
        - turn: 1
          hex: "2726"
          world: ishstad
          faction: shrike
          fp: 3.19
          how: raiding
          units:
            - 6th Voros Striker Cluster
      characters:
        c-ya85kf11:
          name: Marshal Selon
          vip: true
          hex: "2527"
    selis:
      name: Selis Hegemony
      colour: "#4848CB"
      capital: selis
      rp: 11.65
      permanent_mp: 76.1
      units:
        0f7qg2m8:
          name: 18th Doris Aerospace Wing
          formation: 14th Doris Task Force
          type: aerospace wing
          arm: aerospace
          fp: 5.75
          full_fp: 5.75
          hex: "3024"
          world: ranande
        1pvbxbrw:
          name: 2nd Naressa Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2828"
          blockading: "2828"
        2za1y5f8:
          name: 23rd Ranis Grenadiers
          formation: 14th Ranis Brigade
          type: assault mech regiment
          fp: 7.25
          full_fp: 15.75
          hex: "3023"
          world: ranis
          operations:
            - 1
        7z88y850:
          name: 4th Ilette Ironsides
          formation: 6th Ilette Brigade
          type: assault mech regiment
          skill: green
          fp: 14.25
          full_fp: 14.25
          hex: "2927"
          world: selis
        8xyrrt73:
          name: 13th Doris Militia
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "3024"
          world: ranande
          hired: true
        93zcncnm:
          name: 21st Ranande Strike Wing
          formation: 2nd Ranande Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2826"
          world: narano
        a0d4fn2t:
          name: 18th Rosen Armored Cavalry
          formation: 23rd Rosen Task Force
          type: armor regiment
          skill: green
          fp: 6.5
          full_fp: 6.5
          hex: "3024"
          world: ranande
        bfvb4654:
          name: 21st Ilette Armored Cavalry
          formation: 6th Ilette Brigade
          type: armor regiment
          skill: elite
          fp: 5
          full_fp: 5
          hex: "2927"
          world: selis
        btt3ab4e:
          name: 23rd Rosen Armor
          formation: 23rd Rosen Task Force
          type: armor regiment
          skill: green
          fp: 7
          full_fp: 7
          hex: "3024"
          world: ranande
        gddpbr98:
          name: 7th Ilette Panzers
          formation: 6th Ilette Brigade
          type: armor regiment
          fp: 5.25
          full_fp: 5.25
          hex: "2927"
          world: selis
        hddge56x:
          name: 5th Ranis Home Guard
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "3024"
          world: ranande
        n14q34vj:
          name: 19th Ranande Armored Cavalry
          formation: 2nd Ranande Combat Team
          type: armor regiment
          skill: green
          fp: 6.5
          full_fp: 6.5
          hex: "2826"
          world: narano
        qjzzp2gj:
          name: 14th Ranande Aerospace Wing
          formation: 2nd Ranande Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 4.75
          full_fp: 4.75
          hex: "2826"
          world: narano
        rdzvj4ak:
          name: 3rd Rosen Uhlans
          formation: 23rd Rosen Task Force
          type: medium mech regiment
          skill: veteran
          fp: 7.75
          full_fp: 7.75
          hex: "3024"
          world: ranande
        rfqqtbbw:
          name: 24th Ranande Jaegers
          formation: 2nd Ranande Combat Team
          type: medium mech regiment
          fp: 7.5
          full_fp: 7.5
          hex: "2827"
          world: carek
        rm55tkv5:
          name: 18th Ranis Interceptors
          formation: 14th Ranis Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2.25
          full_fp: 2.25
          hex: "3024"
          world: ranande
        u-53x2k9yt:
          name: 7th Selis Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2927"
          world: selis
        wba7kaww:
          name: 10th Ilette Militia
          type: militia regiment
          mobility: static
          skill: elite
          fp: 2.75
          full_fp: 2.75
          hex: "2927"
          world: selis
        yd00txa6:
          name: 19th Doris Highlanders
          formation: 14th Doris Task Force
          type: heavy mech regiment
          skill: green
          fp: 10.5
          full_fp: 10.5
          hex: "3024"
          world: ranande
          hired: true
        zcwq9sew:
          name: 7th Rosen Militia
          type: militia regiment
          mobility: static
          skill: green
          fp: 3
          full_fp: 3
          hex: "3024"
          world: ranande
        zcxqpvsf:
          name: 23rd Doris Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.25
          full_fp: 2.25
          hex: "3024"
          world: ranande
      friends:
        - delette
      sightings:
        - turn: 1
          hex: "2828"
          world: ulos
          faction: harium
          fp: 0
          how: by a recon raid
        - turn: 1
          hex: "3023"
          world: lunobton
          faction: shrike
          fp: 8.63
          how: in battle
          units:
            - 21st Deloba Guards Cluster
      characters:
        c-an243hsb:
          name: Marshal Meris
          vip: true
          hex: "2927"
    shrike:
      name: Clan Dusk Shrike
      colour: "#7CDEDE"
      capital: narisus
      tech: clan
      rp: 16.93
      permanent_mp: 313.5
      units:
        05g4h2z4:
          name: 2nd Haliren Wing Cluster
          formation: 17th Haliren Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 4.5
          full_fp: 4.5
          hex: "2622"
          world: vendale
        05wj5578:
          name: 21st Deloba Guards Cluster
          formation: 20th Deloba Galaxy
          type: battle cluster
          skill: elite
          tech: clan
          fp: 9.57
          full_fp: 12.75
          hex: "3023"
          world: lunobton
          operations:
            - 1
        06tjs9ed:
          name: 7th Lunport Garrison Cluster
          formation: 21st Lunport Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2724"
          world: narisus
        0md2bz5v:
          name: 12th Ranena Provisional Cluster
          formation: 11th Ranena Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 7
          full_fp: 7
          hex: "2525"
          world: lunport
        19k7mse0:
          name: 20th Balor Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 5
          full_fp: 5
          hex: "3024"
          world: fenium
        2vm45s4j:
          name: 5th Yorette Wing Cluster
          formation: 18th Yorette Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 7.5
          full_fp: 7.5
          hex: "2822"
          world: arito
        3aak0h8d:
          name: 1st Perar Wing Cluster
          formation: 2nd Perar Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 5
          full_fp: 5
          hex: "2726"
          world: new-tamis
        3cm7daw2:
          name: 1st Ranena Wing Cluster
          formation: 11th Ranena Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5
          full_fp: 5
          hex: "2525"
          world: lunport
        55mh104k:
          name: 11th Voros Provisional Cluster
          formation: 15th Voros Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2924"
          world: balor
        58eq0p8s:
          name: 8th Lunport Guards Cluster
          formation: 21st Lunport Galaxy
          type: battle cluster
          tech: clan
          fp: 11.5
          full_fp: 11.5
          hex: "2724"
          world: narisus
        5a3g4y67:
          name: 4th Haliren Wing Cluster
          formation: 17th Haliren Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2622"
          world: vendale
        613rvz1v:
          name: 3rd Haliren Guards Cluster
          formation: 17th Haliren Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 12.5
          full_fp: 12.5
          hex: "2622"
          world: vendale
        79ggnsfc:
          name: 11th Ranena Keshik
          formation: 11th Ranena Galaxy
          type: assault cluster
          skill: elite
          tech: clan
          fp: 13.25
          full_fp: 13.25
          hex: "2525"
          world: lunport
        845a59s6:
          name: 24th Anford IV Transport Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2622"
          world: vendale
          stealth: clandestine
        932ccr8f:
          name: 10th Perar Talon Cluster
          formation: 2nd Perar Galaxy
          type: striker cluster
          skill: elite
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2726"
          world: new-tamis
        9h7s8bcb:
          name: 14th New Talena Provisional Cluster
          formation: 1st New Talena Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2523"
          world: new-talena
        c6vt9tq8:
          name: 13th Deloba Provisional Cluster
          formation: 20th Deloba Galaxy
          type: second-line cluster
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "3024"
          world: fenium
        d8xnw61m:
          name: 10th Kesov Wing Cluster
          formation: 14th Kesov Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.5
          full_fp: 6.5
          hex: "2525"
          world: lunport
        dy9mtmgp:
          name: 6th Voros Striker Cluster
          formation: 15th Voros Galaxy
          type: striker cluster
          skill: veteran
          tech: clan
          fp: 3.05
          full_fp: 6.25
          hex: "2725"
          world: lanor
          operations:
            - 1
        fbw0z2jz:
          name: 13th Falolia Assault Cluster
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 14.25
          full_fp: 14.25
          hex: "2923"
          world: jorande
        ff3b4zpw:
          name: 10th Yorette Battle Cluster
          formation: 18th Yorette Galaxy
          type: battle cluster
          tech: clan
          fp: 10.5
          full_fp: 10.5
          hex: "2822"
          world: arito
        ffttzzdn:
          name: 10th Voros Wing Cluster
          formation: 15th Voros Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2924"
          world: balor
        fj78nmjn:
          name: 5th Fenium Striker Cluster
          type: striker cluster
          skill: green
          tech: clan
          fp: 7
          full_fp: 7
          hex: "2623"
          world: dalfield
        gbpe6tn6:
          name: 4th New Talena Assault Cluster
          formation: 1st New Talena Galaxy
          type: assault cluster
          tech: clan
          fp: 14.75
          full_fp: 14.75
          hex: "2523"
          world: new-talena
        h3ba3hyt:
          name: 22nd Rania Battle Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 11.25
          full_fp: 11.25
          hex: "2822"
          world: arito
        hbq9wasz:
          name: 19th Falolia Battle Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 11.25
          full_fp: 11.25
          hex: "3023"
          world: anford-iv
        jdkrqpn3:
          name: 4th Rania Wing Cluster
          formation: 6th Rania Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2725"
          world: lanor
        ka8r68gm:
          name: 24th Yorette Provisional Cluster
          formation: 18th Yorette Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2822"
          world: arito
        n0nadqtr:
          name: 24th Kesov Garrison Cluster
          formation: 14th Kesov Galaxy
          type: second-line cluster
          tech: clan
          fp: 5
          full_fp: 5
          hex: "2525"
          world: lunport
        nhvx63qq:
          name: 7th Rania Battle Cluster
          formation: 6th Rania Galaxy
          type: battle cluster
          skill: elite
          tech: clan
          fp: 11.75
          full_fp: 11.75
          hex: "2725"
          world: lanor
        p165mtj6:
          name: 14th Boronar Wing Cluster
          formation: 24th Boronar Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2622"
          world: vendale
        qq4hj1yw:
          name: 23rd Kesov Battle Cluster
          formation: 14th Kesov Galaxy
          type: battle cluster
          tech: clan
          fp: 9.75
          full_fp: 9.75
          hex: "2525"
          world: lunport
        qzm61417:
          name: 15th Balor Guards Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 10.25
          full_fp: 10.25
          hex: "2824"
          world: tamami
        raj542px:
          name: 1st Ranena Guards Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 11.75
          full_fp: 11.75
          hex: "2623"
          world: dalfield
        swny7yta:
          name: 1st Lunport Wing Cluster
          formation: 21st Lunport Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 4.75
          full_fp: 4.75
          hex: "2724"
          world: narisus
        tms2z8k6:
          name: 17th Perar Wing Cluster
          formation: 2nd Perar Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2726"
          world: new-tamis
        u-6knh5f4k:
          name: 5th Narisus Heavy Mechs
          type: heavy mech binary
          tech: clan
          fp: 1.75
          full_fp: 1.75
          hex: "2724"
          world: narisus
        u-ej6n20ym:
          name: 56th Narisus Aerospace Wing
          type: aerospace wing
          arm: aerospace
          tech: clan
          fp: 3
          full_fp: 3
          hex: "2724"
          world: narisus
        v2new0qk:
          name: 13th Boronar Keshik
          formation: 24th Boronar Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 14
          full_fp: 14
          hex: "2622"
          world: vendale
        vrvbagjq:
          name: 24th New Talena Garrison Cluster
          formation: 1st New Talena Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2523"
          world: new-talena
        w96fxyh0:
          name: 24th Lunport Wing Cluster
          formation: 21st Lunport Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2724"
          world: narisus
        wewnqzmj:
          name: Honour of St. Branumfall
          type: cruiser
          arm: naval
          mobility: lfb warship
          skill: elite
          tech: clan
          fp: 32.75
          full_fp: 32.75
          hulls:
            - name: Honour of St. Branumfall
              design: Cruiser
              fp: 26.25
              collars: 4
          hex: "2623"
          world: dalfield
          stealth: clandestine
        wvcpnp75:
          name: 24th Narisus Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: elite
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2725"
          world: lanor
        xb2cvxvy:
          name: 4th Haliren Garrison Cluster
          formation: 17th Haliren Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 4.5
          full_fp: 4.5
          hex: "2622"
          world: vendale
        xdx21z80:
          name: 18th Boronar Solahma
          type: solahma cluster
          mobility: static
          skill: veteran
          tech: clan
          fp: 4
          full_fp: 4
          hex: "2622"
          world: vendale
        ya2qdcpp:
          name: 19th Yorette Wing Cluster
          formation: 18th Yorette Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 4.5
          full_fp: 4.5
          hex: "2822"
          world: arito
      sightings:
        - turn: 1
          hex: "2726"
          world: ishstad
          faction: harium
          fp: 9.37
          how: mustered against a raid
        - turn: 1
          hex: "3023"
          world: lunobton
          faction: selis
          fp: 7.25
          how: in battle
          units:
            - 23rd Ranis Grenadiers
      characters:
        c-d9wc1p33:
          name: Marshal Elux
          vip: true
          hex: "2724"
  hexes:
    "2025":
      worlds:
        dalov:
          name: Dalov
          status: control world
          owner: delette
          x: -148.03
          y: -6.98
    "2125":
      worlds:
        anor:
          name: Anor
          status: control world
          owner: delette
          x: -114.76
          y: 11.56
        haressa:
          name: Haressa
          owner: delette
          x: -130.83
          y: 8.61
    "2224":
      worlds:
        delami:
          name: Delami
          owner: delette
          x: -109.2
          y: 27.7
        ishara:
          name: Ishara
          status: control world
          owner: delette
          x: -93.6
          y: 20.16
    "2225":
      worlds:
        eror:
          name: Eror
          status: control world
          owner: delette
          x: -93.6
          y: 3.88
    "2226":
      worlds:
        st-naris:
          name: St. Naris
          status: control world
          owner: delette
          x: -96.13
          y: -16.65
    "2227":
      worlds:
        ulovek:
          name: Ulovek
          status: control world
          owner: harium
          x: -91.73
          y: -62.02
    "2322":
      worlds:
        elus-iv:
          name: Elus IV
          status: control world
          owner: delette
          x: -66.89
          y: 106.1
    "2323":
      worlds:
        keseren:
          name: Keseren
          status: control world
          owner: delette
          x: -78.77
          y: 65.84
        ulica:
          name: Ulica
          owner: delette
          x: -90.03
          y: 81.9
    "2324":
      worlds:
        delette:
          name: Delette
          status: national capital
          owner: delette
          x: -84.24
          y: 30.32
          improvements:
            - kind: military factory
        luninux:
          name: Luninux
          owner: delette
          x: -77.72
          y: 54.5
        new-palion:
          name: New Palion
          owner: delette
          x: -88.59
          y: 52.35
    "2325":
      worlds:
        rosette-prime:
          name: Rosette Prime
          status: control world
          owner: delette
          x: -68.82
          y: 17.3
        voralane:
          name: Voralane
          owner: delette
          x: -74.72
          y: 29.33
    "2422":
      worlds:
        zelumheims-landing:
          name: "Zelumheim's Landing"
          status: control world
          owner: delette
          x: -48.2
          y: 84.04
    "2423":
      worlds:
        jorgard:
          name: Jorgard
          status: control world
          owner: shrike
          x: -47.46
          y: 65.65
        kesford:
          name: Kesford
          status: control world
          owner: delette
          x: -63.26
          y: 64.77
      contested: true
    "2424":
      worlds:
        branfield:
          name: Branfield
          status: control world
          owner: delette
          x: -49.73
          y: 29.68
        merfall:
          name: Merfall
          owner: delette
          x: -52.63
          y: 41.87
        orund:
          name: Orund
          status: control world
          owner: harium
          x: -38.13
          y: 27.52
      contested: true
    "2425":
      worlds:
        oluria:
          name: Oluria
          status: control world
          owner: harium
          x: -46.72
          y: 10.88
    "2426":
      worlds:
        garek:
          name: Garek
          status: control world
          owner: harium
          x: -35.79
          y: -28.92
    "2428":
      worlds:
        lunstad:
          name: Lunstad
          status: control world
          owner: harium
          x: -46.9
          y: -94.28
        ranai:
          name: Ranai
          owner: harium
          x: -58.38
          y: -95.22
    "2429":
      worlds:
        tamiron:
          name: Tamiron
          status: control world
          owner: harium
          x: -43.49
          y: -111.11
    "2521":
      worlds:
        olmont:
          name: Olmont
          status: control world
          x: -16.44
          y: 123.95
    "2522":
      worlds:
        wesami:
          name: Wesami
          status: control world
          owner: delette
          x: -14.94
          y: 106.96
    "2523":
      worlds:
        helumfall:
          name: Helumfall
          owner: shrike
          x: -25.47
          y: 87.78
        new-talena:
          name: New Talena
          status: control world
          owner: shrike
          x: -24.0
          y: 77.02
        ulurheim:
          name: Ulurheim
          status: control world
          owner: delette
          x: -34.52
          y: 83.87
      contested: true
    "2524":
      worlds:
        helessa:
          name: Helessa
          status: control world
          owner: shrike
          x: -22.65
          y: 52.69
        yorette:
          name: Yorette
          owner: shrike
          x: -37.35
          y: 48.28
    "2525":
      worlds:
        dunamby:
          name: Dunamby
          owner: harium
          x: -35.6
          y: 5.99
        lunport:
          name: Lunport
          status: control world
          owner: shrike
          x: -28.47
          y: 29.88
        zelinheim:
          name: Zelinheim
          status: control world
          owner: harium
          x: -24.25
          y: 13.89
      contested: true
    "2526":
      worlds:
        zelena:
          name: Zelena
          status: control world
          owner: harium
          x: -15.82
          y: -20.27
    "2527":
      worlds:
        alarov:
          name: Alarov
          owner: harium
          x: -10.98
          y: -43.44
        harium:
          name: Harium
          status: national capital
          owner: harium
          x: -26.73
          y: -55.97
          improvements:
            - kind: military factory
            - kind: shipyard
    "2528":
      worlds:
        dorholm:
          name: Dorholm
          owner: harium
          x: -25.08
          y: -74.58
        moruris:
          name: Moruris
          status: control world
          owner: harium
          x: -17.02
          y: -64.84
        thalov:
          name: Thalov
          owner: harium
          x: -37.68
          y: -80.77
    "2621":
      worlds:
        kararia:
          name: Kararia
          status: control world
          x: 13.54
          y: 119.94
    "2622":
      worlds:
        falolia:
          name: Falolia
          owner: shrike
          x: 8.06
          y: 89.7
        vendale:
          name: Vendale
          status: control world
          owner: shrike
          x: -3.51
          y: 88.57
    "2623":
      worlds:
        dalfield:
          name: Dalfield
          status: control world
          owner: shrike
          x: -4.83
          y: 47.38
        perar:
          name: Perar
          owner: shrike
          x: 4.85
          y: 52.08
    "2624":
      worlds:
        kesov:
          name: Kesov
          owner: shrike
          x: 1.23
          y: 40.27
        ranena:
          name: Ranena
          status: control world
          owner: shrike
          x: 2.43
          y: 17.02
        voros:
          name: Voros
          owner: shrike
          x: -8.76
          y: 32.77
    "2625":
      worlds:
        quinov:
          name: Quinov
          status: control world
          owner: harium
          x: -11.36
          y: -1.5
    "2626":
      worlds:
        kalos-prime:
          name: Kalos Prime
          status: control world
          owner: harium
          x: 2.46
          y: -20.54
        quinwick:
          name: Quinwick
          owner: harium
          x: 9.42
          y: -38.99
    "2627":
      worlds:
        anai:
          name: Anai
          status: control world
          owner: harium
          x: 7.49
          y: -54.1
        karina:
          name: Karina
          owner: harium
          x: 12.14
          y: -65.18
    "2628":
      worlds:
        new-delen:
          name: New Delen
          status: control world
          owner: harium
          x: -10.1
          y: -79.78
        winica:
          name: Winica
          owner: harium
          x: -15.16
          y: -89.37
    "2629":
      worlds:
        elami:
          name: Elami
          owner: harium
          x: 15.25
          y: -117.72
        new-quinimena:
          name: New Quinimena
          owner: harium
          x: -12.58
          y: -120.33
        torora:
          name: Torora
          status: control world
          owner: harium
          x: -10.98
          y: -110.23
    "2722":
      worlds:
        halora:
          name: Halora
          status: control world
          x: 13.49
          y: 110.27
    "2723":
      worlds:
        kirane:
          name: Kirane
          status: control world
          owner: shrike
          x: 10.44
          y: 73.0
    "2724":
      worlds:
        narisus:
          name: Narisus
          status: national capital
          owner: shrike
          x: 25.14
          y: 54.74
          improvements:
            - kind: military factory
            - kind: shipyard
        new-harund:
          name: New Harund
          owner: shrike
          x: 34.78
          y: 41.64
    "2725":
      worlds:
        galelena:
          name: Galelena
          owner: shrike
          x: 39.66
          y: 10.47
        hala:
          name: Hala
          owner: shrike
          x: 40.08
          y: 20.12
        lanor:
          name: Lanor
          status: control world
          owner: shrike
          x: 21.11
          y: 12.08
        wesby:
          name: Wesby
          owner: shrike
          x: 22.91
          y: 28.59
    "2726":
      worlds:
        deloba:
          name: Deloba
          owner: shrike
          x: 30.72
          y: -19.48
        ishstad:
          name: Ishstad
          status: control world
          owner: harium
          x: 21.37
          y: -22.61
        new-tamis:
          name: New Tamis
          status: control world
          owner: shrike
          x: 17.22
          y: -6.66
      contested: true
    "2727":
      worlds:
        helenfield:
          name: Helenfield
          status: control world
          owner: harium
          x: 20.23
          y: -51.89
        ishfall:
          name: Ishfall
          owner: harium
          x: 37.12
          y: -46.93
    "2728":
      worlds:
        borane:
          name: Borane
          owner: harium
          x: 38.44
          y: -68.63
        carimena:
          name: Carimena
          owner: harium
          x: 31.33
          y: -89.28
        solon:
          name: Solon
          status: control world
          owner: harium
          x: 18.16
          y: -73.07
        thalevus:
          name: Thalevus
          owner: harium
          x: 29.6
          y: -77.07
    "2729":
      worlds:
        ishion:
          name: Ishion
          status: control world
          owner: harium
          x: 36.5
          y: -108.66
    "2822":
      worlds:
        arito:
          name: Arito
          status: regional capital
          owner: shrike
          x: 61.4
          y: 88.3
        nara:
          name: Nara
          owner: shrike
          x: 40.95
          y: 80.66
    "2823":
      worlds:
        haliren:
          name: Haliren
          status: control world
          owner: shrike
          x: 39.96
          y: 51.35
        harano:
          name: Harano
          owner: shrike
          x: 49.12
          y: 72.54
        shanande:
          name: Shanande
          owner: shrike
          x: 44.12
          y: 61.08
    "2824":
      worlds:
        tamami:
          name: Tamami
          status: control world
          owner: shrike
          x: 56.41
          y: 31.99
    "2825":
      worlds:
        calena:
          name: Calena
          status: control world
          owner: selis
          x: 55.44
          y: 4.62
    "2826":
      worlds:
        helek:
          name: Helek
          owner: selis
          x: 56.79
          y: -30.29
        narano:
          name: Narano
          status: control world
          owner: selis
          x: 47.12
          y: -22.25
    "2827":
      worlds:
        carek:
          name: Carek
          status: control world
          owner: selis
          x: 55.73
          y: -69.61
    "2828":
      worlds:
        delium:
          name: Delium
          owner: selis
          x: 60.77
          y: -97.13
        shanfall:
          name: Shanfall
          status: control world
          owner: selis
          x: 55.13
          y: -87.79
        ulos:
          name: Ulos
          status: control world
          owner: harium
          x: 46.27
          y: -97.47
      contested: true
      blockaded_by:
        - selis
    "2829":
      worlds:
        loror:
          name: Loror
          status: regional capital
          owner: harium
          x: 57.74
          y: -114.04
        new-karimos:
          name: New Karimos
          owner: harium
          x: 46.17
          y: -118.63
    "2922":
      worlds:
        orwick:
          name: Orwick
          status: control world
          x: 84.43
          y: 110.04
    "2923":
      worlds:
        jorande:
          name: Jorande
          status: control world
          owner: shrike
          x: 67.43
          y: 67.53
        jorium:
          name: Jorium
          owner: shrike
          x: 74.55
          y: 80.32
    "2924":
      worlds:
        balor:
          name: Balor
          status: control world
          owner: shrike
          x: 71.07
          y: 38.88
        halund:
          name: Halund
          owner: shrike
          x: 84.24
          y: 41.09
        rania:
          name: Rania
          owner: shrike
          x: 76.13
          y: 51.6
        st-branumfall:
          name: St. Branumfall
          owner: shrike
          x: 78.54
          y: 30.08
    "2925":
      worlds:
        boronar:
          name: Boronar
          status: control world
          owner: shrike
          x: 70.23
          y: 26.23
        ilette:
          name: Ilette
          owner: selis
          x: 75.03
          y: 11.49
        naressa:
          name: Naressa
          status: control world
          owner: selis
          x: 70.46
          y: 0.62
      contested: true
    "2926":
      worlds:
        belane:
          name: Belane
          owner: selis
          x: 82.3
          y: -28.06
        kalurito:
          name: Kalurito
          status: control world
          owner: selis
          x: 68.21
          y: -12.21
    "2927":
      worlds:
        carande-iii:
          name: Carande III
          owner: selis
          x: 78.28
          y: -52.29
        selis:
          name: Selis
          status: national capital
          owner: selis
          x: 73.48
          y: -32.75
          improvements:
            - kind: military factory
    "2928":
      worlds:
        ranevov:
          name: Ranevov
          owner: selis
          x: 78.43
          y: -81.44
        rosen:
          name: Rosen
          status: control world
          owner: selis
          x: 81.17
          y: -61.76
    "3023":
      worlds:
        anford-iv:
          name: Anford IV
          status: control world
          owner: shrike
          x: 92.02
          y: 66.24
        lunobton:
          name: Lunobton
          status: control world
          owner: shrike
          x: 105.01
          y: 59.33
        ranis:
          name: Ranis
          status: control world
          owner: selis
          x: 114.6
          y: 54.04
      contested: true
    "3024":
      worlds:
        fenium:
          name: Fenium
          status: control world
          owner: shrike
          x: 91.93
          y: 34.94
        ranande:
          name: Ranande
          status: control world
          owner: selis
          x: 100.94
          y: 21.41
      contested: true
    "3025":
      worlds:
        zanwick:
          name: Zanwick
          status: control world
          owner: selis
          x: 90.31
          y: -5.28
    "3026":
      worlds:
        doris:
          name: Doris
          status: control world
          owner: selis
          x: 94.25
          y: -36.22
    "3027":
      worlds:
        amar:
          name: Amar
          owner: selis
          x: 107.46
          y: -68.83
        ara:
          name: Ara
          status: control world
          owner: selis
          x: 93.11
          y: -64.31
    "3126":
      worlds:
        dorfall:
          name: Dorfall
          status: control world
          owner: selis
          x: 114.84
          y: -18.84
  logbook:
    - turn: 1
      entries:
        - faction: delette
          units:
            - 71rj2hmk
          errand:
            order: move
            start: "2422"
            end: "2323"
            hex: "2323"
            world: keseren
            route:
              - "2323"
        - faction: delette
          units:
            - bjzqnzmn
          errand:
            order: move
            start: "2324"
            end: "2424"
            hex: "2424"
            world: branfield
            route:
              - "2424"
        - faction: delette
          units:
            - syvadja7
          errand:
            order: raid
            start: "2422"
            end: "2422"
            hex: "2423"
            world: jorgard
            route:
              - "2423"
        - faction: harium
          units:
            - 8402djdt
          errand:
            order: raid
            start: "2729"
            end: "2729"
            hex: "2828"
            world: shanfall
            route:
              - "2828"
        - faction: harium
          units:
            - cscn7e8s
          errand:
            order: invade
            start: "2425"
            end: "2227"
            hex: "2227"
            world: ulovek
            route:
              - "2426"
              - "2327"
              - "2227"
        - faction: harium
          units:
            - qnmkpt5t
          errand:
            order: move
            start: "2526"
            end: "2625"
            hex: "2625"
            world: quinov
            route:
              - "2625"
        - faction: harium
          units:
            - tm62ywey
          errand:
            order: move
            start: "2626"
            end: "2726"
            hex: "2726"
            world: ishstad
            route:
              - "2726"
        - faction: selis
          units:
            - 1pvbxbrw
          errand:
            order: blockade
            start: "3025"
            end: "2828"
            hex: "2828"
            route:
              - "2926"
              - "2826"
              - "2827"
              - "2828"
        - faction: selis
          units:
            - 2za1y5f8
          errand:
            order: invade
            start: "3024"
            end: "3023"
            hex: "3023"
            world: lunobton
            route:
              - "3023"
        - faction: selis
          units:
            - rfqqtbbw
          errand:
            order: raid
            start: "2826"
            end: "2827"
            hex: "2828"
            world: ulos
            route:
              - "2827"
              - "2828"
        - faction: shrike
          units:
            - 05wj5578
          errand:
            order: invade
            start: "3024"
            end: "3023"
            hex: "3023"
            world: lunobton
            route:
              - "3023"
        - faction: shrike
          units:
            - dy9mtmgp
          errand:
            order: raid
            start: "2924"
            end: "2725"
            hex: "2726"
            world: ishstad
            route:
              - "2824"
              - "2725"
              - "2726"
        - faction: shrike
          units:
            - hbq9wasz
          errand:
            order: move
            start: "3024"
            end: "3023"
            hex: "3023"
            world: anford-iv
            route:
              - "3023"
        - faction: shrike
          units:
            - wvcpnp75
          errand:
            order: disrupt
            start: "2724"
            end: "2725"
            hex: "2726"
            route:
              - "2725"
              - "2726"
closing_digest: e18223db695bdd8b134f1629c4985d068132d66feed8f629cbdbf99f0e02d356
events:
  harium:
    - kind: warned
      section: Other news
      text: "The blockade of 2828 will stop it, unless you add “run_blockade”."
      outcome:
        number: 3
        line: 14
        order: Move 24th Alarov Cavaliers to Ulos (2828)
        verdict: under way
      data:
        warnings:
          - "The blockade of 2828 will stop it, unless you add “run_blockade”."
    - kind: travelled
      section: Other news
      text: "22nd New Quinimena Highlanders went 1 hex, ending the turn on Zelinheim (2525)."
      place: "2525"
      outcome:
        number: 4
        line: 17
        order: Move 22nd New Quinimena Highlanders to Zelinheim (2525)
        verdict: done
      data:
        journeys:
          - force: 22nd New Quinimena Highlanders
            route:
              - "2525"
            ending: arrived
            hex: "2525"
            landed_on: Zelinheim
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "24th Alarov Cavaliers went 1 hex, ending the turn on Ulos (2828)."
      place: "2828"
      outcome:
        number: 3
        line: 14
        order: Move 24th Alarov Cavaliers to Ulos (2828)
        verdict: done
      data:
        journeys:
          - force: 24th Alarov Cavaliers
            route:
              - "2828"
            ending: arrived
            hex: "2828"
            landed_on: Ulos
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: preyed
      section: Battles
      text: "The commerce raid on hex 2424 rolled 10 (6+4). Its owners lose 0.25 RP now, and up to 0.5 RP a turn for 3 turns. No one knows who did it."
      place: "2424"
      outcome:
        number: 2
        line: 11
        order: Disrupt commerce in hex 2424 with 21st New Quinimena Picket Squadron
        verdict: done
      data:
        raider: harium
        yours: true
        roll:
          purpose: commerce
          place: "2424"
          round: 0
          role: harium
          count: 0
          sides: 6
          faces:
            - 6
            - 4
          forced: ~
          reason: ""
        caught: false
        lost: 0.25
        each_turn: 0.5
        turns: 3
        exposed: false
    - kind: mission
      section: Other news
      text: "New Tamis (2726) has fallen, and now belongs to Harium Commonwealth. The force is now at New Tamis (2726)."
      place: "2726"
      outcome:
        number: 1
        line: 6
        order: "Invade New Tamis (2726) with Wrath of Elami, 10th Ulos Guards and 20th Zelena Uhlans"
        verdict: done
      data:
        action: invasion
        where: New Tamis (2726)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: harium
        raid: ~
        now_at:
          - New Tamis (2726)
    - kind: casualties
      section: Battles
      text: "In the invasion at New Tamis (2726) you lost 11.57 FP counting skill, as the battle report does. That is 14.46 FP of equipment, which is what your ledger and this table count. Salvage brought 5.5 RP, of which 5.49 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - Wrath of Elami
              - "15.5"
              - "11.21"
              - "4.29"
              - "0.82"
              - New Tamis (2726)
            - - 10th Ulos Guards
              - "12.75"
              - "2.05"
              - "10.7"
              - "0.36"
              - New Tamis (2726)
            - - 20th Zelena Uhlans
              - "8"
              - "1.2"
              - "6.8"
              - "0.21"
              - New Tamis (2726)
      place: "2726"
      data:
        action: invasion
        where: New Tamis (2726)
        units:
          - name: Wrath of Elami
            before: 15.5
            lost: 11.21
            after: 4.29
            repaired: 0.82
            fate: ""
            now_at: New Tamis (2726)
          - name: 10th Ulos Guards
            before: 12.75
            lost: 2.05
            after: 10.7
            repaired: 0.36
            fate: ""
            now_at: New Tamis (2726)
          - name: 20th Zelena Uhlans
            before: 8
            lost: 1.2
            after: 6.8
            repaired: 0.21
            fate: ""
            now_at: New Tamis (2726)
        lost_with_skill: 11.57
        salvage: 5.5
        repairs: 5.49
    - kind: casualties
      section: Battles
      text: "In the raid at Ishstad (2726) you lost 8.81 FP counting skill, as the battle report does. That is 7.05 FP of equipment, which is what your ledger and this table count. Salvage brought 1.5 RP, of which 1.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th Dorholm Highlanders
              - "10.2"
              - "7.05"
              - "3.15"
              - "1.5"
              - Ishstad (2726)
      place: "2726"
      data:
        action: raid
        where: Ishstad (2726)
        units:
          - name: 13th Dorholm Highlanders
            before: 10.2
            lost: 7.05
            after: 3.15
            repaired: 1.5
            fate: ""
            now_at: Ishstad (2726)
        lost_with_skill: 8.81
        salvage: 1.5
        repairs: 1.5
    - kind: delivery
      section: Construction
      text: "“31st Harium Heavy Mechs” is ready at Harium: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2527"
      outcome:
        number: 5
        line: 20
        order: Build heavy mech company at Harium
        verdict: done
      data:
        world: Harium
        build: heavy mech company
        tag: b-nepmzx
        paid: 1.25
        owed: 0
        finished: true
        unit: 31st Harium Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“8th Harium Aerospace Wing” is ready at Harium: aerospace wing, 3 FP. You paid 3 RP."
      place: "2527"
      outcome:
        number: 6
        line: 22
        order: Build 3 FP aerospace wing at Harium
        verdict: done
      data:
        world: Harium
        build: 3 FP aerospace wing
        tag: b-qzk31s
        paid: 3
        owed: 0
        finished: true
        unit: 8th Harium Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  delette:
    - kind: alliance
      section: Diplomacy
      text: "You and Selis Hegemony are now allies. Each may move through the other's space, unless a “passage” order says otherwise."
      outcome:
        number: 1
        line: 6
        order: Ally with Selis Hegemony
        verdict: done
      data:
        other: selis
        change: formed
        yours: true
    - kind: preyed
      section: Battles
      text: "Unknown ships preyed on the merchants of hex 2424. You lose 0.25 RP now, and up to 0.5 RP a turn for 3 turns."
      place: "2424"
      data:
        raider: ~
        yours: false
        roll: ~
        caught: false
        lost: 0.25
        each_turn: 0.5
        turns: 3
        exposed: false
    - kind: relief
      section: Battles
      text: The patrol found nothing to answer.
      outcome:
        number: 3
        line: 10
        order: Patrol 2423 and 2422 with 5th Luninux Flotilla
        verdict: done
      data:
        what: quiet
        force: ""
        round: 0
        now_at: ""
        rolls: []
        mp: 0
        source: ""
    - kind: mission
      section: Other news
      text: "The raid on Jorgard (2423) met no resistance. The haul was 0.25 RP. The force is now at Zelumheim's Landing (2422)."
      place: "2423"
      outcome:
        number: 2
        line: 7
        order: Raid Jorgard (2423) for resources with 15th Kesford Jaegers
        verdict: done
      data:
        action: raid
        where: Jorgard (2423)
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
            place: jorgard/raid/delette
            round: 1
            role: delette
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: jorgard/raid/delette
            round: 1
            role: delette
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
          mustered: 0
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - "Zelumheim's Landing (2422)"
    - kind: delivery
      section: Construction
      text: "“27th Delette Heavy Mechs” is ready at Delette: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2324"
      outcome:
        number: 4
        line: 12
        order: Build heavy mech company at Delette
        verdict: done
      data:
        world: Delette
        build: heavy mech company
        tag: b-h5zgg5
        paid: 1.25
        owed: 0
        finished: true
        unit: 27th Delette Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  selis:
    - kind: alliance
      section: Diplomacy
      text: "You and Delette Dominion are now allies. Each may move through the other's space, unless a “passage” order says otherwise."
      data:
        other: delette
        change: formed
        yours: false
    - kind: fortune
      section: Characters
      text: Marshal Meris is now in hex 3023.
      place: "3023"
      outcome:
        number: 1
        line: 6
        order: Marshal Meris travels to Ranis
        verdict: done
      data:
        name: Marshal Meris
        what: arrived
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "2nd Naressa Picket Squadron ended the turn on Shanfall (2828), without a jump."
      place: "2828"
      outcome:
        number: 6
        line: 19
        order: Move 2nd Naressa Picket Squadron to Shanfall (2828)
        verdict: done
      data:
        journeys:
          - force: 2nd Naressa Picket Squadron
            route: []
            ending: arrived
            hex: "2828"
            landed_on: Shanfall
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "18th Rosen Armored Cavalry went 2 hexes, by way of 2925, ending the turn on Calena (2825)."
      place: "2825"
      outcome:
        number: 4
        line: 13
        order: Move 18th Rosen Armored Cavalry to Calena (2825)
        verdict: done
      data:
        journeys:
          - force: 18th Rosen Armored Cavalry
            route:
              - "2925"
              - "2825"
            ending: arrived
            hex: "2825"
            landed_on: Calena
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "23rd Rosen Armor went 2 hexes, by way of 2925, ending the turn on Kalurito (2926)."
      place: "2926"
      outcome:
        number: 5
        line: 16
        order: Move 23rd Rosen Armor to Kalurito (2926)
        verdict: done
      data:
        journeys:
          - force: 23rd Rosen Armor
            route:
              - "2925"
              - "2926"
            ending: arrived
            hex: "2926"
            landed_on: Kalurito
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Fenium (3024) has fallen, and now belongs to Selis Hegemony. The force is now at Fenium (3024)."
      place: "3024"
      outcome:
        number: 2
        line: 8
        order: Invade Fenium (3024) with 19th Doris Highlanders and 18th Doris Aerospace Wing
        verdict: done
      data:
        action: invasion
        where: Fenium (3024)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: selis
        raid: ~
        now_at:
          - Fenium (3024)
    - kind: casualties
      section: Battles
      text: "In the invasion at Fenium (3024) you lost 4.55 FP counting skill, as the battle report does. That is 5 FP of equipment, which is what your ledger and this table count. Salvage brought 2.75 RP, of which 2.74 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th Doris Highlanders
              - "10.5"
              - "2.25"
              - "8.25"
              - "1.55"
              - Fenium (3024)
            - - 18th Doris Aerospace Wing
              - "5.75"
              - "2.75"
              - "3"
              - "1.19"
              - Fenium (3024)
      place: "3024"
      data:
        action: invasion
        where: Fenium (3024)
        units:
          - name: 19th Doris Highlanders
            before: 10.5
            lost: 2.25
            after: 8.25
            repaired: 1.55
            fate: ""
            now_at: Fenium (3024)
          - name: 18th Doris Aerospace Wing
            before: 5.75
            lost: 2.75
            after: 3
            repaired: 1.19
            fate: ""
            now_at: Fenium (3024)
        lost_with_skill: 4.55
        salvage: 2.75
        repairs: 2.74
    - kind: mission
      section: Other news
      text: The raid on Boronar (2925) succeeded. The scouts got away with a survey of the system. The force is now at Ranande (3024).
      place: "2925"
      outcome:
        number: 3
        line: 10
        order: Raid Boronar (2925) for recon with 3rd Rosen Uhlans
        verdict: done
      data:
        action: raid
        where: Boronar (2925)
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
            place: boronar/raid/selis
            round: 1
            role: selis
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: boronar/raid/selis
            round: 1
            role: selis
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
          mustered: 6.78
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Ranande (3024)
    - kind: casualties
      section: Battles
      text: "In the raid at Boronar (2925) you lost 3.44 FP counting skill, as the battle report does. That is 2.75 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 3rd Rosen Uhlans
              - "7.75"
              - "2.75"
              - "5"
              - "0.25"
              - Ranande (3024)
      place: "2925"
      data:
        action: raid
        where: Boronar (2925)
        units:
          - name: 3rd Rosen Uhlans
            before: 7.75
            lost: 2.75
            after: 5
            repaired: 0.25
            fate: ""
            now_at: Ranande (3024)
        lost_with_skill: 3.44
        salvage: 0.25
        repairs: 0.25
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Boronar (2925) counted 13.5 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Clan Dusk Shrike
              - Boronar
              - "13.5"
              - 7th Rania Battle Cluster
      place: "2925"
      data:
        where: Boronar (2925)
        forces:
          - faction: shrike
            world: Boronar
            fp: 13.5
            units:
              - 7th Rania Battle Cluster
    - kind: delivery
      section: Construction
      text: "“74th Selis Heavy Mechs” is ready at Selis: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2927"
      outcome:
        number: 7
        line: 21
        order: Build heavy mech company at Selis
        verdict: done
      data:
        world: Selis
        build: heavy mech company
        tag: b-kwpfkw
        paid: 1.25
        owed: 0
        finished: true
        unit: 74th Selis Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  shrike:
    - kind: travelled
      section: Other news
      text: "14th New Talena Provisional Cluster went 1 hex, ending the turn on Helessa (2524)."
      place: "2524"
      outcome:
        number: 5
        line: 16
        order: Move 14th New Talena Provisional Cluster to Helessa (2524)
        verdict: done
      data:
        journeys:
          - force: 14th New Talena Provisional Cluster
            route:
              - "2524"
            ending: arrived
            hex: "2524"
            landed_on: Helessa
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "7th Rania Battle Cluster went 2 hexes, by way of 2824, ending the turn on Boronar (2925)."
      place: "2925"
      outcome:
        number: 4
        line: 13
        order: Move 7th Rania Battle Cluster to Boronar (2925)
        verdict: done
      data:
        journeys:
          - force: 7th Rania Battle Cluster
            route:
              - "2824"
              - "2925"
            ending: arrived
            hex: "2925"
            landed_on: Boronar
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Jorgard (2423).
      place: "2423"
      data:
        where: Jorgard (2423)
        paid: 0.25
        owed: 0
    - kind: casualties
      section: Battles
      text: In the invasion at Fenium (3024) you lost 9.75 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th Deloba Provisional Cluster
              - "6.75"
              - "5.5"
              - "1.25"
              - ""
              - Balor (2924)
            - - 20th Balor Naval Star
              - "5"
              - "4.25"
              - "0.75"
              - ""
              - Balor (2924)
      place: "3024"
      data:
        action: invasion
        where: Fenium (3024)
        units:
          - name: 13th Deloba Provisional Cluster
            before: 6.75
            lost: 5.5
            after: 1.25
            repaired: 0
            fate: ""
            now_at: Balor (2924)
          - name: 20th Balor Naval Star
            before: 5
            lost: 4.25
            after: 0.75
            repaired: 0
            fate: ""
            now_at: Balor (2924)
        lost_with_skill: 9.75
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "Halora (2722) has fallen without a ground battle, and now belongs to Clan Dusk Shrike. The force is now at Halora (2722)."
      place: "2722"
      outcome:
        number: 1
        line: 6
        order: Invade Halora (2722) with 22nd Rania Battle Cluster
        verdict: done
      data:
        action: invasion
        where: Halora (2722)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: shrike
        raid: ~
        now_at:
          - Halora (2722)
    - kind: casualties
      section: Battles
      text: "In the invasion at New Tamis (2726) you lost 14.25 FP counting skill, as the battle report does. That is 12.25 FP of equipment, which is what your ledger and this table count. Salvage brought 0.97 RP, of which 0.96 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 10th Perar Talon Cluster
              - "6.75"
              - "4"
              - "2.75"
              - "0.35"
              - Lanor (2725)
            - - 17th Perar Wing Cluster
              - "6.75"
              - "4.69"
              - "2.06"
              - "0.35"
              - Lanor (2725)
            - - 1st Perar Wing Cluster
              - "5"
              - "3.56"
              - "1.44"
              - "0.26"
              - Lanor (2725)
      place: "2726"
      data:
        action: invasion
        where: New Tamis (2726)
        units:
          - name: 10th Perar Talon Cluster
            before: 6.75
            lost: 4
            after: 2.75
            repaired: 0.35
            fate: ""
            now_at: Lanor (2725)
          - name: 17th Perar Wing Cluster
            before: 6.75
            lost: 4.69
            after: 2.06
            repaired: 0.35
            fate: ""
            now_at: Lanor (2725)
          - name: 1st Perar Wing Cluster
            before: 5
            lost: 3.56
            after: 1.44
            repaired: 0.26
            fate: ""
            now_at: Lanor (2725)
        lost_with_skill: 14.25
        salvage: 0.97
        repairs: 0.96
    - kind: casualties
      section: Battles
      text: "In the raid at Boronar (2925) you lost 4.88 FP counting skill, as the battle report does. That is 3.25 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 7th Rania Battle Cluster
              - "11.75"
              - "3.25"
              - "8.5"
              - "0.5"
              - Boronar (2925)
      place: "2925"
      data:
        action: raid
        where: Boronar (2925)
        units:
          - name: 7th Rania Battle Cluster
            before: 11.75
            lost: 3.25
            after: 8.5
            repaired: 0.5
            fate: ""
            now_at: Boronar (2925)
        lost_with_skill: 4.88
        salvage: 0.5
        repairs: 0.5
    - kind: mission
      section: Other news
      text: The raid on Ishstad (2726) succeeded. The scouts got away with a survey of the system. The force is now at Lanor (2725).
      place: "2726"
      outcome:
        number: 2
        line: 8
        order: Raid Ishstad (2726) for recon with 23rd Kesov Battle Cluster
        verdict: done
      data:
        action: raid
        where: Ishstad (2726)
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
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 9.75
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Lanor (2725)
    - kind: casualties
      section: Battles
      text: "In the raid at Ishstad (2726) you lost 2.75 FP. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 23rd Kesov Battle Cluster
              - "9.75"
              - "2.75"
              - "7"
              - "0.5"
              - Lanor (2725)
      place: "2726"
      data:
        action: raid
        where: Ishstad (2726)
        units:
          - name: 23rd Kesov Battle Cluster
            before: 9.75
            lost: 2.75
            after: 7
            repaired: 0.5
            fate: ""
            now_at: Lanor (2725)
        lost_with_skill: 2.75
        salvage: 0.5
        repairs: 0.5
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Ishstad (2726) counted 24.36 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Harium Commonwealth
              - Ishstad
              - "5.81"
              - 13th Dorholm Highlanders
            - - Harium Commonwealth
              - New Tamis
              - "18.55"
              - "10th Ulos Guards, 20th Zelena Uhlans and Wrath of Elami"
      place: "2726"
      data:
        where: Ishstad (2726)
        forces:
          - faction: harium
            world: Ishstad
            fp: 5.81
            units:
              - 13th Dorholm Highlanders
          - faction: harium
            world: New Tamis
            fp: 18.55
            units:
              - 10th Ulos Guards
              - 20th Zelena Uhlans
              - Wrath of Elami
    - kind: delivery
      section: Construction
      text: "“96th Narisus Assault Mechs” is ready at Narisus: assault mech binary, 2 FP. You paid 2 RP."
      place: "2724"
      outcome:
        number: 6
        line: 19
        order: Build assault mech binary at Narisus
        verdict: done
      data:
        world: Narisus
        build: assault mech binary
        tag: b-3yx6s6
        paid: 2
        owed: 0
        finished: true
        unit: 96th Narisus Assault Mechs
        part: assault mech binary
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“18th Narisus Aerospace Wing” is ready at Narisus: aerospace wing, 3 FP. You paid 3 RP."
      place: "2724"
      outcome:
        number: 7
        line: 21
        order: Build 3 FP aerospace wing at Narisus
        verdict: done
      data:
        world: Narisus
        build: 3 FP aerospace wing
        tag: b-n28htg
        paid: 3
        owed: 0
        finished: true
        unit: 18th Narisus Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: recruited
      section: Special forces
      text: "Commandos is being raised, and will take orders from turn 8."
      outcome:
        number: 3
        line: 11
        order: "Raise Commandos, elite special forces, at Narisus"
        verdict: under way
      data:
        team: Commandos
        what: begun
        ready: 8
ledger:
  - faction: delette
    resource: RP
    opening: 12.5
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 3.25
        reason: 13 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2423, 2424 and 2523)"
        rule: fgc.hex.status
      - amount: -0.5
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Delette
        rule: fgc.build.cost
      - amount: -0.25
        reason: Commerce raided in hex 2424
        rule: fgc.order.commerce-disruption
      - amount: 0.25
        reason: Loot from Jorgard (2423)
        rule: fgc.order.resource-raid
    closing: 15.75
  - faction: delette
    resource: permanent MP
    opening: 97
    closing: 97
  - faction: delette
    resource: FP
    opening: 124.25
    postings:
      - amount: 1.25
        reason: Built at Delette
        rule: fgc.build.cost
    closing: 125.5
  - faction: delette
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Delette
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: delette
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 10.45
        reason: 104.5 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 3.5
        reason: 3.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -9.75
        reason: Raid Jorgard (2423) for resources with 15th Kesford Jaegers
        rule: fgc.move.cost
      - amount: -4.2
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: harium
    resource: RP
    opening: 29.11
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 4.75
        reason: 19 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -1
        reason: "Lost in contested space (hexes 2424, 2525, 2726 and 2828)"
        rule: fgc.hex.status
      - amount: -0.89
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Harium
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Harium
        rule: fgc.build.cost
      - amount: 5.5
        reason: Salvage at New Tamis (2726)
        rule: fgc.combat.salvage
      - amount: -5.49
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Salvage at Ishstad (2726)
        rule: fgc.combat.salvage
      - amount: -1.5
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
    closing: 32.23
  - faction: harium
    resource: permanent MP
    opening: 170.85
    postings:
      - amount: -13.35
        reason: "Invade New Tamis (2726) with Wrath of Elami, 10th Ulos Guards and 20th Zelena Uhlans"
        rule: fgc.move.cost
    closing: 157.5
  - faction: harium
    resource: FP
    opening: 261.95
    postings:
      - amount: -7.5
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: -0.8
        reason: Captured by the enemy at New Tamis (2726)
        rule: fgc.combat.crit-check
      - amount: 0.75
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -7.8
        reason: Lost at Ishstad (2726)
        rule: fgc.combat.simple
      - amount: 0.75
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3.75
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: -0.41
        reason: Captured by the enemy at New Tamis (2726)
        rule: fgc.combat.crit-check
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.45
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: -2.3
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.21
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 0.36
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 0.82
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Harium
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Harium
        rule: fgc.build.cost
    closing: 247.58
  - faction: harium
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Harium
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: harium
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Harium
        rule: fgc.build.cost
    closing: 0
  - faction: harium
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 19.9
        reason: 198.95 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 25.25
        reason: 25.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -8.75
        reason: Move 24th Alarov Cavaliers to Ulos (2828)
        rule: fgc.move.cost
      - amount: -12.25
        reason: Move 22nd New Quinimena Highlanders to Zelinheim (2525)
        rule: fgc.move.cost
      - amount: -28.15
        reason: "Invade New Tamis (2726) with Wrath of Elami, 10th Ulos Guards and 20th Zelena Uhlans"
        rule: fgc.move.cost
    closing: 0
  - faction: selis
    resource: RP
    opening: 11.65
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 3.25
        reason: 13 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -1
        reason: "Lost in contested space (hexes 2828, 2925, 3023 and 3024)"
        rule: fgc.hex.status
      - amount: -0.6
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Selis
        rule: fgc.build.cost
      - amount: 2.75
        reason: Salvage at Fenium (3024)
        rule: fgc.combat.salvage
      - amount: -2.74
        reason: Field repairs at Fenium (3024)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Boronar (2925)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Boronar (2925)
        rule: fgc.repair.salvage
    closing: 14.56
  - faction: selis
    resource: permanent MP
    opening: 76.1
    postings:
      - amount: -8.05
        reason: Move 18th Rosen Armored Cavalry to Calena (2825)
        rule: fgc.move.cost
      - amount: -14
        reason: Move 23rd Rosen Armor to Kalurito (2926)
        rule: fgc.move.cost
    closing: 54.05
  - faction: selis
    resource: FP
    opening: 116.5
    postings:
      - amount: -1.5
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3
        reason: Lost at Boronar (2925)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: -0.5
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: -2.5
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 1.19
        reason: Field repairs at Fenium (3024)
        rule: fgc.repair.salvage
      - amount: 1.55
        reason: Field repairs at Fenium (3024)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Boronar (2925)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Selis
        rule: fgc.build.cost
    closing: 112.99
  - faction: selis
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Selis
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: selis
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 8.7
        reason: 87 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: 4 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -7.75
        reason: Raid Boronar (2925) for recon with 3rd Rosen Uhlans
        rule: fgc.move.cost
      - amount: -4.95
        reason: Move 18th Rosen Armored Cavalry to Calena (2825)
        rule: fgc.move.cost
    closing: 0
  - faction: shrike
    resource: RP
    opening: 16.93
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
      - amount: -2
        reason: "Lost in contested space (hexes 2423, 2523, 2525, 2726, 2925, 3023 and 3024)"
        rule: fgc.hex.status
      - amount: -2
        reason: Build assault mech binary at Narisus
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Narisus
        rule: fgc.build.cost
      - amount: -12
        reason: "Raise Commandos, elite special forces, at Narisus"
        rule: fgc.sf.build
      - amount: -0.25
        reason: Looted from Jorgard (2423)
        rule: fgc.order.resource-raid
      - amount: 0.97
        reason: Salvage at New Tamis (2726)
        rule: fgc.combat.salvage
      - amount: -0.96
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Boronar (2925)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Boronar (2925)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Ishstad (2726)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
    closing: 6.69
  - faction: shrike
    resource: permanent MP
    opening: 313.5
    closing: 313.5
  - faction: shrike
    resource: FP
    opening: 366.12
    postings:
      - amount: -0.5
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: -3.19
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: -4.31
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3.5
        reason: Lost at Boronar (2925)
        rule: fgc.combat.simple
      - amount: -3
        reason: Lost at Ishstad (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -2.25
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: -0.62
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: -0.88
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -4.5
        reason: Lost at New Tamis (2726)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -2
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -6
        reason: Lost at Fenium (3024)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.26
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 0.35
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 0.35
        reason: Field repairs at New Tamis (2726)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Boronar (2925)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Narisus
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Narisus
        rule: fgc.build.cost
    closing: 345.08
  - faction: shrike
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build assault mech binary at Narisus
        rule: fgc.build.cost
    closing: 0
  - faction: shrike
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Narisus
        rule: fgc.build.cost
    closing: 0
  - faction: shrike
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 46.78
        reason: 311.87 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 17.5
        reason: 17.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 131
        reason: 32.75 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: -6.75
        reason: Move 14th New Talena Provisional Cluster to Helessa (2524)
        rule: fgc.move.cost
      - amount: -11.25
        reason: Invade Halora (2722) with 22nd Rania Battle Cluster
        rule: fgc.move.cost
      - amount: -23.5
        reason: Move 7th Rania Battle Cluster to Boronar (2925)
        rule: fgc.move.cost
      - amount: -29.25
        reason: Raid Ishstad (2726) for recon with 23rd Kesov Battle Cluster
        rule: fgc.move.cost
      - amount: -132.53
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
covert_rolls:
  - purpose: commerce
    place: "2424"
    role: harium
    faces:
      - 6
      - 4
  - purpose: commerce exposure
    place: "2424"
    role: harium
    faces:
      - 5
      - 3
unveiled:
  forces:
    - place: "2323"
      x: -77.94228634059948
      y: 75.0
      faction: delette
      label: "3.5"
      note: 5th Ulica Armor (3.5)
    - place: "2324"
      x: -77.94228634059948
      y: 45.0
      faction: delette
      label: "34.64"
      note: "14th Eror Hussars (7.5), 6th Eror Panzers (6.5), 15th Eror Interceptors (4.69), 20th Zelumheim's Landing Armor (4.25), 4th Eror Armored Cavalry (4), 10th Zelumheim's Landing Strike Wing (2.25), 20th Zelumheim's Landing Home Guard (2.2), 49th Delette Medium Mechs (2), 27th Delette Heavy Mechs (1.25)"
    - place: "2422"
      x: -51.96152422706631
      y: 90.0
      faction: delette
      label: "30.69"
      note: "15th Kesford Jaegers (9.75), 24th Ulica Jaegers (9.25), 13th Ulica Strike Wing (4.69), 13th Ulica Panzers (3.5), 9th Kesford Home Guard (3.5)"
    - place: "2423"
      x: -51.96152422706631
      y: 60.0
      faction: delette
      label: "18.07"
      note: "19th Zelumheim's Landing Fusiliers (10.88), 5th Luninux Flotilla (4.38), 11th Zelumheim's Landing Aerospace Wing (2.81)"
    - place: "2424"
      x: -51.96152422706631
      y: 30.0
      faction: delette
      label: "7"
      note: "8th Zelumheim's Landing Uhlans (7)"
    - place: "2522"
      x: -25.980762113533157
      y: 105.0
      faction: delette
      label: "28.32"
      note: "6th Delami Uhlans (9.5), 5th Delami Armored Cavalry (7.19), 23rd Delami Panzers (6.88), 7th Delami Panzers (4.75)"
    - place: "2523"
      x: -25.980762113533157
      y: 75.0
      faction: delette
      label: "12.55"
      note: "16th Ulica Uhlans (5.8), 14th Ulica Panzers (4.5), 8th Ulica Aerospace Wing (2.25)"
    - place: "2227"
      x: -103.92304845413263
      y: -60.0
      faction: harium
      label: "19.06"
      note: 4th Elami Grenadiers (19.06)
    - place: "2424"
      x: -51.96152422706631
      y: 30.0
      faction: harium
      label: "7.25"
      note: 18th New Quinimena Cavaliers (7.25)
    - place: "2425"
      x: -51.96152422706631
      y: -0.0
      faction: harium
      label: "36.86"
      note: "13th New Karimos Cuirassiers (12.75), 14th New Karimos Panzers (6.5), 10th New Karimos Home Guard (5), 6th New Karimos Armored Cavalry (4.8), 3rd Elami Interceptors (4.06), 22nd Elami Home Guard (3.75)"
    - place: "2525"
      x: -25.980762113533157
      y: 15.0
      faction: harium
      label: "15.55"
      note: "22nd New Quinimena Highlanders (9.8), 21st New Quinimena Picket Squadron (5.75)"
    - place: "2526"
      x: -25.980762113533157
      y: -15.0
      faction: harium
      label: "5.75"
      note: "9th New Quinimena Militia (3.75), 24th Lunstad Volunteers (2)"
    - place: "2527"
      x: -25.980762113533157
      y: -45.0
      faction: harium
      label: "33.38"
      note: "6th Zelena Uhlans (9.38), 14th Borane Jaegers (7), 24th Borane Panzers (3.75), 11th Harium Aerospace Wing (3), 8th Harium Aerospace Wing (3), 23rd Borane Home Guard (2.5), 9th Borane Home Guard (2.25), 19th Harium Heavy Mechs (1.25), 31st Harium Heavy Mechs (1.25)"
    - place: "2625"
      x: 0.0
      y: -0.0
      faction: harium
      label: "11"
      note: 18th Lunstad Cuirassiers (11)
    - place: "2626"
      x: 0.0
      y: -30.0
      faction: harium
      label: "13.13"
      note: "19th Dorholm Interceptors (5.5), 4th Dorholm Armor (4.5), 9th Dorholm Aerospace Wing (3.13)"
    - place: "2726"
      x: 25.980762113533157
      y: -15.0
      faction: harium
      label: "24.36"
      note: "10th Ulos Guards (8.85), 13th Dorholm Highlanders (5.81), 20th Zelena Uhlans (5.61), Wrath of Elami (4.09)"
    - place: "2727"
      x: 25.980762113533157
      y: -45.0
      faction: harium
      label: "14.44"
      note: "14th Moruris Highlanders (8.8), 11th Moruris Strike Wing (3.44), 15th Moruris Aerospace Wing (2.2)"
    - place: "2728"
      x: 25.980762113533157
      y: -75.0
      faction: harium
      label: "30.56"
      note: "14th Lunstad Jaegers (9.06), 4th Ulos Panzers (5), 16th Zelena Home Guard (4), 19th Ulos Interceptors (4), 9th Zelena Aerospace Wing (4), 3rd Zelena Strike Wing (2.5), 18th Lunstad Strike Wing (2)"
    - place: "2729"
      x: 25.980762113533157
      y: -105.0
      faction: harium
      label: "15.64"
      note: "7th Dorholm Chasseurs (7.19), 24th Dorholm Panzers (5.25), 12th Garek Flotilla (3.2)"
    - place: "2828"
      x: 51.96152422706631
      y: -90.0
      faction: harium
      label: "10.94"
      note: 24th Alarov Cavaliers (10.94)
    - place: "2829"
      x: 51.96152422706631
      y: -120.0
      faction: harium
      label: "14.88"
      note: "16th Alarov Strike Wing (6.88), 17th Alarov Armored Cavalry (6), 3rd Alarov Home Guard (2)"
    - place: "2825"
      x: 51.96152422706631
      y: -0.0
      faction: selis
      label: "5.2"
      note: 18th Rosen Armored Cavalry (5.2)
    - place: "2826"
      x: 51.96152422706631
      y: -30.0
      faction: selis
      label: "15.2"
      note: "21st Ranande Strike Wing (5.25), 19th Ranande Armored Cavalry (5.2), 14th Ranande Aerospace Wing (4.75)"
    - place: "2827"
      x: 51.96152422706631
      y: -60.0
      faction: selis
      label: "7.5"
      note: 24th Ranande Jaegers (7.5)
    - place: "2828"
      x: 51.96152422706631
      y: -90.0
      faction: selis
      label: "5"
      note: 2nd Naressa Picket Squadron (5)
    - place: "2926"
      x: 77.94228634059948
      y: -15.0
      faction: selis
      label: "5.6"
      note: 23rd Rosen Armor (5.6)
    - place: "2927"
      x: 77.94228634059948
      y: -45.0
      faction: selis
      label: "31.53"
      note: "4th Ilette Ironsides (11.4), 21st Ilette Armored Cavalry (7.5), 7th Ilette Panzers (5.25), 10th Ilette Militia (4.13), 7th Selis Medium Mechs (2), 74th Selis Heavy Mechs (1.25)"
    - place: "3023"
      x: 103.92304845413263
      y: 60.0
      faction: selis
      label: "7.25"
      note: 23rd Ranis Grenadiers (7.25)
    - place: "3024"
      x: 103.92304845413263
      y: 30.0
      faction: selis
      label: "33.05"
      note: "19th Doris Highlanders (7.84), 3rd Rosen Uhlans (6.56), 18th Doris Aerospace Wing (4.19), 13th Doris Militia (3.5), 5th Ranis Home Guard (3.5), 23rd Doris Home Guard (2.81), 7th Rosen Militia (2.4), 18th Ranis Interceptors (2.25)"
    - place: "2523"
      x: -25.980762113533157
      y: 75.0
      faction: shrike
      label: "21.13"
      note: "4th New Talena Assault Cluster (14.75), 24th New Talena Garrison Cluster (6.38)"
    - place: "2524"
      x: -25.980762113533157
      y: 45.0
      faction: shrike
      label: "8.44"
      note: 14th New Talena Provisional Cluster (8.44)
    - place: "2525"
      x: -25.980762113533157
      y: 15.0
      faction: shrike
      label: "48.13"
      note: "11th Ranena Keshik (19.88), 12th Ranena Provisional Cluster (10.5), 10th Kesov Wing Cluster (6.5), 1st Ranena Wing Cluster (6.25), 24th Kesov Garrison Cluster (5)"
    - place: "2622"
      x: 0.0
      y: 90.0
      faction: shrike
      label: "69.01"
      note: "13th Boronar Keshik (17.5), 3rd Haliren Guards Cluster (15.63), 14th Boronar Wing Cluster (6.88), 2nd Haliren Wing Cluster (6.75), 4th Haliren Garrison Cluster (6.75), 24th Anford IV Transport Star (6.25), 18th Boronar Solahma (5), 4th Haliren Wing Cluster (4.25)"
    - place: "2623"
      x: 0.0
      y: 60.0
      faction: shrike
      label: "69.42"
      note: "Honour of St. Branumfall (49.13), 1st Ranena Guards Cluster (14.69), 5th Fenium Striker Cluster (5.6)"
    - place: "2722"
      x: 25.980762113533157
      y: 105.0
      faction: shrike
      label: "14.06"
      note: 22nd Rania Battle Cluster (14.06)
    - place: "2724"
      x: 25.980762113533157
      y: 45.0
      faction: shrike
      label: "42.76"
      note: "8th Lunport Guards Cluster (11.5), 7th Lunport Garrison Cluster (10.13), 1st Lunport Wing Cluster (7.13), 24th Lunport Wing Cluster (4.25), 18th Narisus Aerospace Wing (3), 56th Narisus Aerospace Wing (3), 96th Narisus Assault Mechs (2), 5th Narisus Heavy Mechs (1.75)"
    - place: "2725"
      x: 25.980762113533157
      y: 15.0
      faction: shrike
      label: "34.95"
      note: "24th Narisus Naval Star (9.38), 23rd Kesov Battle Cluster (7.5), 4th Rania Wing Cluster (5.5), 10th Perar Talon Cluster (4.65), 6th Voros Striker Cluster (3.81), 17th Perar Wing Cluster (2.41), 1st Perar Wing Cluster (1.7)"
    - place: "2822"
      x: 51.96152422706631
      y: 90.0
      faction: shrike
      label: "34.69"
      note: "5th Yorette Wing Cluster (11.25), 10th Yorette Battle Cluster (10.5), 24th Yorette Provisional Cluster (8.44), 19th Yorette Wing Cluster (4.5)"
    - place: "2824"
      x: 51.96152422706631
      y: 30.0
      faction: shrike
      label: "12.81"
      note: 15th Balor Guards Cluster (12.81)
    - place: "2923"
      x: 77.94228634059948
      y: 75.0
      faction: shrike
      label: "17.81"
      note: 13th Falolia Assault Cluster (17.81)
    - place: "2924"
      x: 77.94228634059948
      y: 45.0
      faction: shrike
      label: "18.88"
      note: "10th Voros Wing Cluster (9.38), 11th Voros Provisional Cluster (7.5), 13th Deloba Provisional Cluster (1.25), 20th Balor Naval Star (0.75)"
    - place: "2925"
      x: 77.94228634059948
      y: 15.0
      faction: shrike
      label: "13.5"
      note: 7th Rania Battle Cluster (13.5)
    - place: "3023"
      x: 103.92304845413263
      y: 60.0
      faction: shrike
      label: "28.42"
      note: "21st Deloba Guards Cluster (14.36), 19th Falolia Battle Cluster (14.06)"
