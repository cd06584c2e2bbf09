turn: 3
seeds:
  open: 49f2df6cd0c33aca435053de91a7dc51bc44cf8a9909c337eaffdd44085c6a33
  covert: 3baa9668520673b93d26d0c14908f900e626131e2e4cf201775907d1bda6cb8f
gm:
  campaign: the-example-war
  turn: 3
  password: 6nk0-5aba-hwaq-fyya
orders:
  delette: "campaign: the-example-war\nfaction: delette\nturn: 3\npassword: zfqe-ksa0-34p4-9adh\norders:\n  - recon: Jorgard\n    with: 5th Luninux Flotilla\n  - move: 6th Eror Panzers\n    avoid_hostile: true\n    to: Rosette Prime\n  - build: heavy mech company\n    at: Delette\nstanding: {}\n# Sent 0-bot-20261225-194501-341970\n"
  harium: "campaign: the-example-war\nfaction: harium\nturn: 3\npassword: 93bf-x07j-eq3r-b06s\norders:\n  - invade: Lunport\n    with:\n      - 13th New Karimos Cuirassiers\n      - 14th New Karimos Panzers\n      - 21st New Quinimena Picket Squadron\n      - 3rd Elami Interceptors\n  - raid: Shanfall\n    with: 7th Dorholm Chasseurs\n    for: recon\n  - train: Wrath of Elami\n  - build: medium mech company\n    count: 2\n    at: Harium\n  - build: aerospace wing\n    fp: 3\n    at: Harium\nstanding: {}\n# Sent 0-bot-20261225-194501-358439\n"
  selis: "campaign: the-example-war\nfaction: selis\nturn: 3\npassword: tvpk-6qxc-szpx-q0b8\norders:\n  - invade: Ulos\n    with:\n      - 4th Ilette Ironsides\n      - 2nd Naressa Picket Squadron\n  - build: medium mech company\n    count: 2\n    at: Selis\nstanding: {}\n# Sent 0-bot-20261225-194501-367200\n"
  shrike: "campaign: the-example-war\nfaction: shrike\nturn: 3\npassword: tsgx-cv0w-eg7x-2mnh\norders:\n  - invade: Ulurheim\n    with:\n      - 4th New Talena Assault Cluster\n      - 24th Boronar Galaxy\n      - 24th Anford IV Transport Star\n  - move: 4th Haliren Garrison Cluster\n    avoid_hostile: true\n    to: Jorgard\n  - move: 1st Ranena Guards Cluster\n    avoid_hostile: true\n    to: Ranena\n  - build: heavy mech binary\n    at: Narisus\n  - build: aerospace wing\n    fp: 3\n    at: Narisus\nstanding: {}\n# Sent 0-bot-20261225-194501-379971\n"
opening:
  turn: 3
  factions:
    delette:
      name: Delette Dominion
      colour: "#309130"
      capital: delette
      rp: 15.75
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
        u-q9x4sjyx:
          name: 27th Delette Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2324"
          world: delette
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
      friends:
        - selis
      sightings:
        - turn: 1
          hex: "2423"
          world: jorgard
          faction: shrike
          fp: 0
          how: by a recon raid
      disruptions:
        - hex: "2424"
          rp: 0.5
          until: 5
      characters:
        c-xn1b0s0m:
          name: Marshal Talstad
          vip: true
          hex: "2324"
          last_turn:
            hex: "2324"
    harium:
      name: Harium Commonwealth
      colour: "#CB4848"
      capital: harium
      rp: 32.23
      permanent_mp: 157.5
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
          fp: 7.01
          full_fp: 8
          hex: "2726"
          world: new-tamis
          operations:
            - 2
        5xpze3dy:
          name: 10th Ulos Guards
          formation: 7th Ulos Task Force
          type: heavy mech regiment
          skill: green
          fp: 11.06
          full_fp: 12.75
          hex: "2726"
          world: new-tamis
          operations:
            - 2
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
          hex: "2525"
          world: zelinheim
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
          hex: "2525"
          world: zelinheim
          stealth: clandestine
        jxj232tb:
          name: Wrath of Elami
          type: destroyer
          arm: naval
          mobility: warship
          skill: green
          fp: 5.11
          full_fp: 15.5
          hulls:
            - name: Wrath of Elami
              design: Destroyer
              fp: 5.11
              collars: 2
              damage: 7.39
          hex: "2726"
          world: new-tamis
          operations:
            - 2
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
          fp: 4.65
          full_fp: 11.5
          hex: "2726"
          world: ishstad
          operations:
            - 1
            - 2
        u-3688h3jg:
          name: 31st Harium Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2527"
          world: harium
        u-b1tfdrts:
          name: 11th Harium Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2527"
          world: harium
        u-bc9vhm24:
          name: 8th Harium Aerospace Wing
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
          hex: "2828"
          world: ulos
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
        - turn: 2
          hex: "2726"
          world: ishstad
          faction: shrike
          fp: 7
          how: raiding
          units:
            - 23rd Kesov Battle Cluster
        - turn: 2
          hex: "2726"
          world: new-tamis
          faction: shrike
          fp: 7.63
          how: in battle
          units:
            - 10th Perar Talon Cluster
            - 17th Perar Wing Cluster
            - 1st Perar Wing Cluster
      characters:
        c-ya85kf11:
          name: Marshal Selon
          vip: true
          hex: "2527"
          last_turn:
            hex: "2527"
    selis:
      name: Selis Hegemony
      colour: "#4848CB"
      capital: selis
      rp: 14.56
      permanent_mp: 54.05
      units:
        0f7qg2m8:
          name: 18th Doris Aerospace Wing
          formation: 14th Doris Task Force
          type: aerospace wing
          arm: aerospace
          fp: 4.19
          full_fp: 5.75
          hex: "3024"
          world: fenium
          operations:
            - 2
        1pvbxbrw:
          name: 2nd Naressa Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2828"
          world: shanfall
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
          hex: "2825"
          world: calena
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
          hex: "2926"
          world: kalurito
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
          fp: 5.25
          full_fp: 7.75
          hex: "3024"
          world: ranande
          operations:
            - 2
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
        u-29svtaf9:
          name: 74th Selis Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2927"
          world: selis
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
          fp: 9.8
          full_fp: 10.5
          hex: "3024"
          world: fenium
          operations:
            - 2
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
        - turn: 2
          hex: "2925"
          world: boronar
          faction: shrike
          fp: 13.5
          how: by a recon raid
          units:
            - 7th Rania Battle Cluster
        - turn: 2
          hex: "3024"
          world: fenium
          faction: shrike
          fp: 2
          how: in battle
          units:
            - 13th Deloba Provisional Cluster
            - 20th Balor Naval Star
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
          hex: "3023"
          last_turn:
            hex: "2927"
    shrike:
      name: Clan Dusk Shrike
      colour: "#7CDEDE"
      capital: narisus
      tech: clan
      rp: 6.69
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
          fp: 0.75
          full_fp: 5
          hex: "2924"
          world: balor
          operations:
            - 2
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
          fp: 1.7
          full_fp: 5
          hex: "2725"
          world: lanor
          operations:
            - 2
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
          fp: 3.1
          full_fp: 6.75
          hex: "2725"
          world: lanor
          operations:
            - 2
        9h7s8bcb:
          name: 14th New Talena Provisional Cluster
          formation: 1st New Talena Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2524"
          world: helessa
        c6vt9tq8:
          name: 13th Deloba Provisional Cluster
          formation: 20th Deloba Galaxy
          type: second-line cluster
          tech: clan
          fp: 1.25
          full_fp: 6.75
          hex: "2924"
          world: balor
          operations:
            - 2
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
          hex: "2722"
          world: halora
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
          fp: 9
          full_fp: 11.75
          hex: "2925"
          world: boronar
          operations:
            - 2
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
          fp: 7.5
          full_fp: 9.75
          hex: "2725"
          world: lanor
          operations:
            - 2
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
          fp: 2.41
          full_fp: 6.75
          hex: "2725"
          world: lanor
          operations:
            - 2
        u-2rcg9nha:
          name: 96th Narisus Assault Mechs
          type: assault mech binary
          tech: clan
          fp: 2
          full_fp: 2
          hex: "2724"
          world: narisus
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
        u-qkpvnkjh:
          name: 18th Narisus Aerospace Wing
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
        - turn: 2
          hex: "2726"
          world: deloba
          faction: harium
          fp: 0
          how: by a recon raid
        - turn: 2
          hex: "2726"
          world: ishstad
          faction: harium
          fp: 5.81
          how: by a recon raid
          units:
            - 13th Dorholm Highlanders
        - turn: 2
          hex: "2726"
          world: new-tamis
          faction: harium
          fp: 18.55
          how: by a recon raid
          units:
            - 10th Ulos Guards
            - 20th Zelena Uhlans
            - Wrath of Elami
        - turn: 2
          hex: "2925"
          world: boronar
          faction: selis
          fp: 6.25
          how: raiding
          units:
            - 3rd Rosen Uhlans
        - turn: 2
          hex: "3024"
          world: fenium
          faction: selis
          fp: 9.6
          how: in battle
          units:
            - 18th Doris Aerospace Wing
            - 19th Doris Highlanders
        - turn: 1
          hex: "3023"
          world: lunobton
          faction: selis
          fp: 7.25
          how: in battle
          units:
            - 23rd Ranis Grenadiers
      recruits:
        - name: Commandos
          skill: elite
          world: narisus
          due: 7
      characters:
        c-d9wc1p33:
          name: Marshal Elux
          vip: true
          hex: "2724"
          last_turn:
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
          owner: shrike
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
          owner: harium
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
          owner: harium
          x: 17.22
          y: -6.66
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
          owner: selis
          x: 91.93
          y: 34.94
        ranande:
          name: Ranande
          status: control world
          owner: selis
          x: 100.94
          y: 21.41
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
    - turn: 2
      entries:
        - faction: delette
          units:
            - evke0nrv
          errand:
            order: patrol
            start: "2423"
            end: "2423"
            hex: "2423"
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
            - 4hjxxfnb
            - 5xpze3dy
          errand:
            order: invade
            start: "2728"
            end: "2726"
            hex: "2726"
            world: new-tamis
            route:
              - "2727"
              - "2726"
        - faction: harium
          units:
            - bnr8jz2g
          errand:
            order: move
            start: "2526"
            end: "2525"
            hex: "2525"
            world: zelinheim
            route:
              - "2525"
        - faction: harium
          units:
            - j4e4gsy1
          errand:
            order: disrupt
            start: "2625"
            end: "2525"
            hex: "2424"
            route:
              - "2525"
              - "2424"
        - faction: harium
          units:
            - jxj232tb
          errand:
            order: invade
            start: "2726"
            end: "2726"
            hex: "2726"
            world: new-tamis
        - faction: harium
          units:
            - vrx6t38g
          errand:
            order: move
            start: "2829"
            end: "2828"
            hex: "2828"
            world: ulos
            route:
              - "2828"
        - faction: selis
          units:
            - 0f7qg2m8
            - yd00txa6
          errand:
            order: invade
            start: "3024"
            end: "3024"
            hex: "3024"
            world: fenium
        - faction: selis
          units:
            - 1pvbxbrw
          errand:
            order: move
            start: "2828"
            end: "2828"
            hex: "2828"
            world: shanfall
        - faction: selis
          units:
            - a0d4fn2t
          errand:
            order: move
            start: "3024"
            end: "2825"
            hex: "2825"
            world: calena
            route:
              - "2925"
              - "2825"
        - faction: selis
          units:
            - btt3ab4e
          errand:
            order: move
            start: "3024"
            end: "2926"
            hex: "2926"
            world: kalurito
            route:
              - "2925"
              - "2926"
        - faction: selis
          units:
            - rdzvj4ak
          errand:
            order: raid
            start: "3024"
            end: "3024"
            hex: "2925"
            world: boronar
            route:
              - "2925"
        - faction: shrike
          units:
            - 19k7mse0
            - c6vt9tq8
          errand:
            start: "3024"
            end: "2924"
        - faction: shrike
          units:
            - 3aak0h8d
            - 932ccr8f
            - tms2z8k6
          errand:
            start: "2726"
            end: "2725"
        - faction: shrike
          units:
            - 9h7s8bcb
          errand:
            order: move
            start: "2523"
            end: "2524"
            hex: "2524"
            world: helessa
            route:
              - "2524"
        - faction: shrike
          units:
            - h3ba3hyt
          errand:
            order: invade
            start: "2822"
            end: "2722"
            hex: "2722"
            world: halora
            route:
              - "2722"
        - faction: shrike
          units:
            - nhvx63qq
          errand:
            order: move
            start: "2725"
            end: "2925"
            hex: "2925"
            world: boronar
            route:
              - "2824"
              - "2925"
        - faction: shrike
          units:
            - qq4hj1yw
          errand:
            order: raid
            start: "2525"
            end: "2725"
            hex: "2726"
            world: ishstad
            route:
              - "2624"
              - "2725"
              - "2726"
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
closing_digest: 82e42d8c4474cfb7e5367173c059cd8f031a3f18041e8c600e31491c29d3e4d6
events:
  delette:
    - kind: pirate_transit
      section: Other news
      text: "The pirate transit into hex 2423 rolled 7 (2+5), needing 8. It failed, and the force arrived in the open."
      place: "2423"
      outcome:
        number: 1
        line: 6
        order: Naval recon of hex 2423 with 5th Luninux Flotilla
        verdict: under way
      data:
        roll:
          purpose: pirate transit
          place: recon 2423 evke0nrv
          round: 0
          role: delette
          count: 0
          sides: 6
          faces:
            - 2
            - 5
          forced: ~
          reason: ""
        needed: 8
        modifier: 0
        percent_lost: 0
    - kind: travelled
      section: Other news
      text: "6th Eror Panzers went 1 hex, ending the turn on Rosette Prime (2325)."
      place: "2325"
      outcome:
        number: 2
        line: 8
        order: Move 6th Eror Panzers to Rosette Prime (2325)
        verdict: done
      data:
        journeys:
          - force: 6th Eror Panzers
            route:
              - "2325"
            ending: arrived
            hex: "2325"
            landed_on: Rosette Prime
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "5th Luninux Flotilla missed the pirate point and turned back, as `on_failed_pirate` says, ending the turn on Kesford (2423)."
      place: "2423"
      outcome:
        number: 1
        line: 6
        order: Naval recon of hex 2423 with 5th Luninux Flotilla
        verdict: failed
      data:
        journeys:
          - force: 5th Luninux Flotilla
            route: []
            ending: shied
            hex: "2423"
            landed_on: Kesford
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: casualties
      section: Battles
      text: "In the invasion at Ulurheim (2523) you lost 12.55 FP counting skill, as the battle report does. That is 14 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 16th Ulica Uhlans
              - "7.25"
              - "7.25"
              - "0"
              - ""
              - destroyed
            - - 14th Ulica Panzers
              - "4.5"
              - "4.5"
              - "0"
              - ""
              - destroyed
            - - 8th Ulica Aerospace Wing
              - "2.25"
              - "2.25"
              - "0"
              - ""
              - destroyed
      place: "2523"
      data:
        action: invasion
        where: Ulurheim (2523)
        units:
          - name: 16th Ulica Uhlans
            before: 7.25
            lost: 7.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 14th Ulica Panzers
            before: 4.5
            lost: 4.5
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 8th Ulica Aerospace Wing
            before: 2.25
            lost: 2.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 12.55
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“6th Delette Heavy Mechs” is ready at Delette: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2324"
      outcome:
        number: 3
        line: 11
        order: Build heavy mech company at Delette
        verdict: done
      data:
        world: Delette
        build: heavy mech company
        tag: b-krr5fp
        paid: 1.25
        owed: 0
        finished: true
        unit: 6th Delette Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  shrike:
    - kind: travelled
      section: Other news
      text: "1st Ranena Guards Cluster went 1 hex, ending the turn on Ranena (2624)."
      place: "2624"
      outcome:
        number: 3
        line: 14
        order: Move 1st Ranena Guards Cluster to Ranena (2624)
        verdict: done
      data:
        journeys:
          - force: 1st Ranena Guards Cluster
            route:
              - "2624"
            ending: arrived
            hex: "2624"
            landed_on: Ranena
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "4th Haliren Garrison Cluster went 2 hexes, by way of 2523, ending the turn on Jorgard (2423)."
      place: "2423"
      outcome:
        number: 2
        line: 11
        order: Move 4th Haliren Garrison Cluster to Jorgard (2423)
        verdict: done
      data:
        journeys:
          - force: 4th Haliren Garrison Cluster
            route:
              - "2523"
              - "2423"
            ending: arrived
            hex: "2423"
            landed_on: Jorgard
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: casualties
      section: Battles
      text: "In the invasion at Lunport (2525) you lost 18.8 FP counting skill, as the battle report does. That is 14.83 FP of equipment, which is what your ledger and this table count. Salvage brought 10.5 RP, of which 10.47 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 11th Ranena Keshik
              - "13.25"
              - "4.18"
              - "9.07"
              - "3.78"
              - Lunport (2525)
            - - 12th Ranena Provisional Cluster
              - "7"
              - "2.22"
              - "4.78"
              - "2"
              - Lunport (2525)
            - - 10th Kesov Wing Cluster
              - "6.5"
              - "3.82"
              - "2.68"
              - "1.85"
              - Lunport (2525)
            - - 1st Ranena Wing Cluster
              - "5"
              - "3.09"
              - "1.91"
              - "1.42"
              - Lunport (2525)
            - - 24th Kesov Garrison Cluster
              - "5"
              - "1.52"
              - "3.48"
              - "1.42"
              - Lunport (2525)
      place: "2525"
      data:
        action: invasion
        where: Lunport (2525)
        units:
          - name: 11th Ranena Keshik
            before: 13.25
            lost: 4.18
            after: 9.07
            repaired: 3.78
            fate: ""
            now_at: Lunport (2525)
          - name: 12th Ranena Provisional Cluster
            before: 7
            lost: 2.22
            after: 4.78
            repaired: 2
            fate: ""
            now_at: Lunport (2525)
          - name: 10th Kesov Wing Cluster
            before: 6.5
            lost: 3.82
            after: 2.68
            repaired: 1.85
            fate: ""
            now_at: Lunport (2525)
          - name: 1st Ranena Wing Cluster
            before: 5
            lost: 3.09
            after: 1.91
            repaired: 1.42
            fate: ""
            now_at: Lunport (2525)
          - name: 24th Kesov Garrison Cluster
            before: 5
            lost: 1.52
            after: 3.48
            repaired: 1.42
            fate: ""
            now_at: Lunport (2525)
        lost_with_skill: 18.8
        salvage: 10.5
        repairs: 10.47
    - kind: mission
      section: Other news
      text: "Ulurheim (2523) has fallen, and now belongs to Clan Dusk Shrike. The force is now at Ulurheim (2523)."
      place: "2523"
      outcome:
        number: 1
        line: 6
        order: "Invade Ulurheim (2523) with 4th New Talena Assault Cluster, 13th Boronar Keshik, 24th Anford IV Transport Star and 14th Boronar Wing Cluster"
        verdict: done
      data:
        action: invasion
        where: Ulurheim (2523)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: shrike
        raid: ~
        now_at:
          - Ulurheim (2523)
    - kind: casualties
      section: Battles
      text: "In the invasion at Ulurheim (2523) you lost 5.93 FP counting skill, as the battle report does. That is 5.3 FP of equipment, which is what your ledger and this table count. Salvage brought 5.25 RP, of which 5.23 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 4th New Talena Assault Cluster
              - "14.75"
              - "1.51"
              - "13.24"
              - "0.68"
              - Ulurheim (2523)
            - - 13th Boronar Keshik
              - "14"
              - "1.41"
              - "12.59"
              - "0.63"
              - Ulurheim (2523)
            - - 24th Anford IV Transport Star
              - "6.25"
              - "1.27"
              - "4.98"
              - "0.57"
              - Ulurheim (2523)
            - - 14th Boronar Wing Cluster
              - "5.5"
              - "1.11"
              - "4.39"
              - "0.5"
              - Ulurheim (2523)
      place: "2523"
      data:
        action: invasion
        where: Ulurheim (2523)
        units:
          - name: 4th New Talena Assault Cluster
            before: 14.75
            lost: 1.51
            after: 13.24
            repaired: 0.68
            fate: ""
            now_at: Ulurheim (2523)
          - name: 13th Boronar Keshik
            before: 14
            lost: 1.41
            after: 12.59
            repaired: 0.63
            fate: ""
            now_at: Ulurheim (2523)
          - name: 24th Anford IV Transport Star
            before: 6.25
            lost: 1.27
            after: 4.98
            repaired: 0.57
            fate: ""
            now_at: Ulurheim (2523)
          - name: 14th Boronar Wing Cluster
            before: 5.5
            lost: 1.11
            after: 4.39
            repaired: 0.5
            fate: ""
            now_at: Ulurheim (2523)
        lost_with_skill: 5.93
        salvage: 5.25
        repairs: 5.23
    - kind: delivery
      section: Construction
      text: "“62nd Narisus Aerospace Wing” is ready at Narisus: aerospace wing, 3 FP. You paid 3 RP."
      place: "2724"
      outcome:
        number: 5
        line: 19
        order: Build 3 FP aerospace wing at Narisus
        verdict: done
      data:
        world: Narisus
        build: 3 FP aerospace wing
        tag: b-5v3fa5
        paid: 3
        owed: 0
        finished: true
        unit: 62nd Narisus Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“82nd Narisus Heavy Mechs” is ready at Narisus: heavy mech binary, 1.75 FP. You paid 1.75 RP."
      place: "2724"
      outcome:
        number: 4
        line: 17
        order: Build heavy mech binary at Narisus
        verdict: done
      data:
        world: Narisus
        build: heavy mech binary
        tag: b-thh86c
        paid: 1.75
        owed: 0
        finished: true
        unit: 82nd Narisus Heavy Mechs
        part: heavy mech binary
        fp: 1.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  harium:
    - kind: mission
      section: Other news
      text: "The invasion at Lunport (2525) failed: your force was beaten. The force is now at Oluria (2425)."
      place: "2525"
      outcome:
        number: 1
        line: 6
        order: "Invade Lunport (2525) with 13th New Karimos Cuirassiers, 14th New Karimos Panzers, 21st New Quinimena Picket Squadron and 3rd Elami Interceptors"
        verdict: failed
      data:
        action: invasion
        where: Lunport (2525)
        result: lost
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - Oluria (2425)
    - kind: casualties
      section: Battles
      text: "In the invasion at Lunport (2525) you lost 24.24 FP counting skill, as the battle report does. That is 23.8 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th New Karimos Cuirassiers
              - "12.75"
              - "12.75"
              - "0"
              - ""
              - destroyed
            - - 14th New Karimos Panzers
              - "6.5"
              - "6.5"
              - "0"
              - ""
              - destroyed
            - - 21st New Quinimena Picket Squadron
              - "5.75"
              - "2.77"
              - "2.98"
              - ""
              - Oluria (2425)
            - - 3rd Elami Interceptors
              - "3.25"
              - "1.78"
              - "1.47"
              - ""
              - Oluria (2425)
      place: "2525"
      data:
        action: invasion
        where: Lunport (2525)
        units:
          - name: 13th New Karimos Cuirassiers
            before: 12.75
            lost: 12.75
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 14th New Karimos Panzers
            before: 6.5
            lost: 6.5
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 21st New Quinimena Picket Squadron
            before: 5.75
            lost: 2.77
            after: 2.98
            repaired: 0
            fate: ""
            now_at: Oluria (2425)
          - name: 3rd Elami Interceptors
            before: 3.25
            lost: 1.78
            after: 1.47
            repaired: 0
            fate: ""
            now_at: Oluria (2425)
        lost_with_skill: 24.24
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the invasion at Ulos (2828) you lost 10.94 FP counting skill, as the battle report does. That is 8.75 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 24th Alarov Cavaliers
              - "8.75"
              - "8.75"
              - "0"
              - ""
              - destroyed
      place: "2828"
      data:
        action: invasion
        where: Ulos (2828)
        units:
          - name: 24th Alarov Cavaliers
            before: 8.75
            lost: 8.75
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 10.94
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: The raid on Shanfall (2828) met no resistance. The scouts got away with a survey of the system. The force is now at Ishion (2729).
      place: "2828"
      outcome:
        number: 2
        line: 12
        order: Raid Shanfall (2828) for recon with 7th Dorholm Chasseurs
        verdict: done
      data:
        action: raid
        where: Shanfall (2828)
        result: unopposed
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
            place: shanfall/raid/harium
            round: 1
            role: harium
            count: 0
            sides: 6
            faces:
              - 4
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: shanfall/raid/harium
            round: 1
            role: harium
            count: 0
            sides: 6
            faces:
              - 5
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 0
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Ishion (2729)
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Shanfall (2828) counted 13.49 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Selis Hegemony
              - Ulos
              - "13.49"
              - 2nd Naressa Picket Squadron and 4th Ilette Ironsides
      place: "2828"
      data:
        where: Shanfall (2828)
        forces:
          - faction: selis
            world: Ulos
            fp: 13.49
            units:
              - 2nd Naressa Picket Squadron
              - 4th Ilette Ironsides
    - kind: delivery
      section: Construction
      text: "“79th Harium Medium Mechs” is ready at Harium: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2527"
      outcome:
        number: 4
        line: 16
        order: Build 2 × medium mech company at Harium
        verdict: done
      data:
        world: Harium
        build: 2 × medium mech company
        tag: b-m0e0da
        paid: 2
        owed: 0
        finished: true
        unit: 79th Harium Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“50th Harium Aerospace Wing” is ready at Harium: aerospace wing, 3 FP. You paid 3 RP."
      place: "2527"
      outcome:
        number: 5
        line: 19
        order: Build 3 FP aerospace wing at Harium
        verdict: done
      data:
        world: Harium
        build: 3 FP aerospace wing
        tag: b-qz0d0j
        paid: 3
        owed: 0
        finished: true
        unit: 50th Harium Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: trained
      section: Other news
      text: "Wrath of Elami is now regular, and counts as 5.11 FP in combat."
      outcome:
        number: 3
        line: 15
        order: Train Wrath of Elami to regular
        verdict: done
      data:
        unit: Wrath of Elami
        skill: regular
        strength: 5.11
  selis:
    - kind: mission
      section: Other news
      text: "Ulos (2828) has fallen, and now belongs to Selis Hegemony. The force is now at Ulos (2828)."
      place: "2828"
      outcome:
        number: 1
        line: 6
        order: Invade Ulos (2828) with 4th Ilette Ironsides and 2nd Naressa Picket Squadron
        verdict: done
      data:
        action: invasion
        where: Ulos (2828)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: selis
        raid: ~
        now_at:
          - Ulos (2828)
    - kind: casualties
      section: Battles
      text: "In the invasion at Ulos (2828) you lost 4.35 FP counting skill, as the battle report does. That is 4.79 FP of equipment, which is what your ledger and this table count. Salvage brought 3.5 RP, of which 3.48 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 4th Ilette Ironsides
              - "14.25"
              - "3.64"
              - "10.61"
              - "1.2"
              - Ulos (2828)
            - - 2nd Naressa Picket Squadron
              - "4"
              - "1.15"
              - "2.85"
              - "0.38"
              - Ulos (2828)
      place: "2828"
      data:
        action: invasion
        where: Ulos (2828)
        units:
          - name: 4th Ilette Ironsides
            before: 14.25
            lost: 3.64
            after: 10.61
            repaired: 1.2
            fate: ""
            now_at: Ulos (2828)
          - name: 2nd Naressa Picket Squadron
            before: 4
            lost: 1.15
            after: 2.85
            repaired: 0.38
            fate: ""
            now_at: Ulos (2828)
        lost_with_skill: 4.35
        salvage: 3.5
        repairs: 3.48
    - kind: delivery
      section: Construction
      text: "“11th Selis Medium Mechs” is ready at Selis: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2927"
      outcome:
        number: 2
        line: 10
        order: Build 2 × medium mech company at Selis
        verdict: done
      data:
        world: Selis
        build: 2 × medium mech company
        tag: b-xkmqgy
        paid: 2
        owed: 0
        finished: true
        unit: 11th Selis Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: delette
    resource: RP
    opening: 15.75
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
    closing: 19
  - faction: delette
    resource: permanent MP
    opening: 97
    closing: 97
  - faction: delette
    resource: FP
    opening: 125.5
    postings:
      - amount: -2.25
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: -7.25
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: -4.5
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: 1.25
        reason: Built at Delette
        rule: fgc.build.cost
    closing: 112.75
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
      - amount: 10.58
        reason: 105.75 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 3.5
        reason: 3.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -6.5
        reason: Move 6th Eror Panzers to Rosette Prime (2325)
        rule: fgc.move.cost
      - amount: -7.58
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: harium
    resource: RP
    opening: 32.23
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 5
        reason: 20 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2424, 2525 and 2828)"
        rule: fgc.hex.status
      - amount: -0.89
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -3.1
        reason: Train Wrath of Elami to regular
        rule: fgc.train.cost
      - amount: -2
        reason: Build 2 × medium mech company at Harium
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Harium
        rule: fgc.build.cost
    closing: 31.99
  - faction: harium
    resource: permanent MP
    opening: 157.5
    closing: 157.5
  - faction: harium
    resource: FP
    opening: 247.58
    postings:
      - amount: -1.47
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -0.82
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -7.8
        reason: Lost at Ulos (2828)
        rule: fgc.combat.simple
      - amount: 0.75
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.8
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -0.96
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -12.75
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -6.5
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -1.7
        reason: Lost at Ulos (2828)
        rule: fgc.combat.simple
      - amount: 2
        reason: Built at Harium
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Harium
        rule: fgc.build.cost
    closing: 220.03
  - faction: harium
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Harium
        rule: fgc.build.cost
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
      - amount: 19.5
        reason: 194.97 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 14.86
        reason: 14.86 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -5.75
        reason: Raid Shanfall (2828) for recon with 7th Dorholm Chasseurs
        rule: fgc.move.cost
      - amount: -22.5
        reason: "Invade Lunport (2525) with 13th New Karimos Cuirassiers, 14th New Karimos Panzers, 21st New Quinimena Picket Squadron and 3rd Elami Interceptors"
        rule: fgc.move.cost
      - amount: -10.11
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: selis
    resource: RP
    opening: 14.56
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 3.5
        reason: 14 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2828, 2925 and 3023)"
        rule: fgc.hex.status
      - amount: -0.57
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -2
        reason: Build 2 × medium mech company at Selis
        rule: fgc.build.cost
      - amount: 3.5
        reason: Salvage at Ulos (2828)
        rule: fgc.combat.salvage
      - amount: -3.48
        reason: Field repairs at Ulos (2828)
        rule: fgc.repair.salvage
    closing: 17.26
  - faction: selis
    resource: permanent MP
    opening: 54.05
    postings:
      - amount: -16.08
        reason: Invade Ulos (2828) with 4th Ilette Ironsides and 2nd Naressa Picket Squadron
        rule: fgc.move.cost
    closing: 37.97
  - faction: selis
    resource: FP
    opening: 112.99
    postings:
      - amount: -2.83
        reason: Lost at Ulos (2828)
        rule: fgc.combat.simple
      - amount: -0.79
        reason: Lost at Ulos (2828)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.31
        reason: Lost at Ulos (2828)
        rule: fgc.combat.simple
      - amount: -0.36
        reason: Lost at Ulos (2828)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.38
        reason: Field repairs at Ulos (2828)
        rule: fgc.repair.salvage
      - amount: 1.2
        reason: Field repairs at Ulos (2828)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Selis
        rule: fgc.build.cost
    closing: 111.78
  - faction: selis
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Selis
        rule: fgc.build.cost
    closing: 0
  - faction: selis
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 8.42
        reason: 84.19 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: 4 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -12.42
        reason: Invade Ulos (2828) with 4th Ilette Ironsides and 2nd Naressa Picket Squadron
        rule: fgc.move.cost
    closing: 0
  - faction: shrike
    resource: RP
    opening: 6.69
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 4.25
        reason: 17 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -1.5
        reason: "Lost in contested space (hexes 2423, 2523, 2525, 2925 and 3023)"
        rule: fgc.hex.status
      - amount: -1.75
        reason: Build heavy mech binary at Narisus
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Narisus
        rule: fgc.build.cost
      - amount: 10.5
        reason: Salvage at Lunport (2525)
        rule: fgc.combat.salvage
      - amount: -10.47
        reason: Field repairs at Lunport (2525)
        rule: fgc.repair.salvage
      - amount: 5.25
        reason: Salvage at Ulurheim (2523)
        rule: fgc.combat.salvage
      - amount: -5.23
        reason: Field repairs at Ulurheim (2523)
        rule: fgc.repair.salvage
    closing: 9.24
  - faction: shrike
    resource: permanent MP
    opening: 313.5
    closing: 313.5
  - faction: shrike
    resource: FP
    opening: 345.08
    postings:
      - amount: -2.16
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -2.8
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -0.6
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: -0.52
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.18
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -1.52
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -2.47
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -4.68
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -1.77
        reason: Lost at Lunport (2525)
        rule: fgc.combat.simple
      - amount: -1.76
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: -1.66
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: -0.67
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: -0.59
        reason: Lost at Ulurheim (2523)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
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
      - amount: 2
        reason: Field repairs at Lunport (2525)
        rule: fgc.repair.salvage
      - amount: 1.42
        reason: Field repairs at Lunport (2525)
        rule: fgc.repair.salvage
      - amount: 3.78
        reason: Field repairs at Lunport (2525)
        rule: fgc.repair.salvage
      - amount: 1.85
        reason: Field repairs at Lunport (2525)
        rule: fgc.repair.salvage
      - amount: 1.42
        reason: Field repairs at Lunport (2525)
        rule: fgc.repair.salvage
      - amount: 0.57
        reason: Field repairs at Ulurheim (2523)
        rule: fgc.repair.salvage
      - amount: 0.68
        reason: Field repairs at Ulurheim (2523)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Ulurheim (2523)
        rule: fgc.repair.salvage
      - amount: 0.63
        reason: Field repairs at Ulurheim (2523)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Narisus
        rule: fgc.build.cost
      - amount: 1.75
        reason: Built at Narisus
        rule: fgc.build.cost
    closing: 342.55
  - faction: shrike
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.75
        reason: Build heavy mech binary at Narisus
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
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
      - amount: 44.26
        reason: 295.08 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 13.25
        reason: 13.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 131
        reason: 32.75 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: -9
        reason: Move 4th Haliren Garrison Cluster to Jorgard (2423)
        rule: fgc.move.cost
      - amount: -11.75
        reason: Move 1st Ranena Guards Cluster to Ranena (2624)
        rule: fgc.move.cost
      - amount: -19.5
        reason: "Invade Ulurheim (2523) with 4th New Talena Assault Cluster, 13th Boronar Keshik, 24th Anford IV Transport Star and 14th Boronar Wing Cluster"
        rule: fgc.move.cost
      - amount: -156.26
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
covert_rolls:
  - purpose: pirate transit
    place: recon 2423 evke0nrv
    role: delette
    faces:
      - 2
      - 5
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
      label: "29.39"
      note: "14th Eror Hussars (7.5), 15th Eror Interceptors (4.69), 20th Zelumheim's Landing Armor (4.25), 4th Eror Armored Cavalry (4), 10th Zelumheim's Landing Strike Wing (2.25), 20th Zelumheim's Landing Home Guard (2.2), 49th Delette Medium Mechs (2), 27th Delette Heavy Mechs (1.25), 6th Delette Heavy Mechs (1.25)"
    - place: "2325"
      x: -77.94228634059948
      y: 15.0
      faction: delette
      label: "6.5"
      note: 6th Eror Panzers (6.5)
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
      label: "18.37"
      note: "10th New Karimos Home Guard (5), 6th New Karimos Armored Cavalry (4.8), 22nd Elami Home Guard (3.75), 21st New Quinimena Picket Squadron (2.98), 3rd Elami Interceptors (1.84)"
    - place: "2525"
      x: -25.980762113533157
      y: 15.0
      faction: harium
      label: "9.8"
      note: 22nd New Quinimena Highlanders (9.8)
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
      label: "38.38"
      note: "6th Zelena Uhlans (9.38), 14th Borane Jaegers (7), 24th Borane Panzers (3.75), 11th Harium Aerospace Wing (3), 50th Harium Aerospace Wing (3), 8th Harium Aerospace Wing (3), 23rd Borane Home Guard (2.5), 9th Borane Home Guard (2.25), 79th Harium Medium Mechs (2), 19th Harium Heavy Mechs (1.25), 31st Harium Heavy Mechs (1.25)"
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
      label: "25.38"
      note: "10th Ulos Guards (8.85), 13th Dorholm Highlanders (5.81), 20th Zelena Uhlans (5.61), Wrath of Elami (5.11)"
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
      label: "13.49"
      note: "4th Ilette Ironsides (9.45), 2nd Naressa Picket Squadron (4.04)"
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
      label: "22.13"
      note: "21st Ilette Armored Cavalry (7.5), 7th Ilette Panzers (5.25), 10th Ilette Militia (4.13), 11th Selis Medium Mechs (2), 7th Selis Medium Mechs (2), 74th Selis Heavy Mechs (1.25)"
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
    - place: "2423"
      x: -51.96152422706631
      y: 60.0
      faction: shrike
      label: "6.75"
      note: 4th Haliren Garrison Cluster (6.75)
    - place: "2523"
      x: -25.980762113533157
      y: 75.0
      faction: shrike
      label: "48.49"
      note: "13th Boronar Keshik (16.53), 4th New Talena Assault Cluster (13.92), 24th New Talena Garrison Cluster (6.38), 14th Boronar Wing Cluster (6.11), 24th Anford IV Transport Star (5.55)"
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
      label: "43.04"
      note: "11th Ranena Keshik (19.28), 12th Ranena Provisional Cluster (10.17), 24th Kesov Garrison Cluster (4.9), 10th Kesov Wing Cluster (4.53), 1st Ranena Wing Cluster (4.16)"
    - place: "2622"
      x: 0.0
      y: 90.0
      faction: shrike
      label: "31.63"
      note: "3rd Haliren Guards Cluster (15.63), 2nd Haliren Wing Cluster (6.75), 18th Boronar Solahma (5), 4th Haliren Wing Cluster (4.25)"
    - place: "2623"
      x: 0.0
      y: 60.0
      faction: shrike
      label: "54.73"
      note: "Honour of St. Branumfall (49.13), 5th Fenium Striker Cluster (5.6)"
    - place: "2624"
      x: 0.0
      y: 30.0
      faction: shrike
      label: "14.69"
      note: 1st Ranena Guards Cluster (14.69)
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
      label: "47.51"
      note: "8th Lunport Guards Cluster (11.5), 7th Lunport Garrison Cluster (10.13), 1st Lunport Wing Cluster (7.13), 24th Lunport Wing Cluster (4.25), 18th Narisus Aerospace Wing (3), 56th Narisus Aerospace Wing (3), 62nd Narisus Aerospace Wing (3), 96th Narisus Assault Mechs (2), 5th Narisus Heavy Mechs (1.75), 82nd Narisus Heavy Mechs (1.75)"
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
