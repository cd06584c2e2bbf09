turn: 1
seeds:
  open: cf4a8f5cf89a5fb0e6ee26116422bcbb723740f3c103078e7c873f60a1a6d9ec
  covert: 6da5e8e1d8305fefaa45e0e36568a0ae3b569087348e829aa79394eea6ef448c
gm:
  campaign: the-example-war
  turn: 1
  password: 0qx2-chx1-5zyn-11s1
orders:
  delette: "campaign: the-example-war\nfaction: delette\nturn: 1\npassword: t34r-kgda-aepg-na08\norders:\n  - character: Marshal Talstad\n    vip: head of state\n  - charter: 1\n  - raid: Jorgard\n    with: 15th Kesford Jaegers\n    for: recon\n  - move: \"8th Zelumheim's Landing Uhlans\"\n    avoid_hostile: true\n    to: Branfield\n  - move: 5th Ulica Armor\n    avoid_hostile: true\n    to: Keseren\n  - build: medium mech company\n    count: 2\n    at: Delette\nstanding: {}\n# Sent 0-bot-20261225-194456-655151\n"
  harium: "campaign: the-example-war\nfaction: harium\nturn: 1\npassword: q0y1-6m74-cmep-t52s\norders:\n  - character: Marshal Selon\n    vip: head of state\n  - invade: Ulovek\n    with: 4th Elami Grenadiers\n  - raid: Shanfall\n    with: 7th Dorholm Chasseurs\n    for: resources\n  - move: 13th Dorholm Highlanders\n    avoid_hostile: true\n    to: Ishstad\n  - move: 18th Lunstad Cuirassiers\n    avoid_hostile: true\n    to: Quinov\n  - build: heavy mech company\n    at: Harium\n  - build: aerospace wing\n    fp: 3\n    at: Harium\nstanding: {}\n# Sent 0-bot-20261225-194456-665044\n"
  selis: "campaign: the-example-war\nfaction: selis\nturn: 1\npassword: h8fb-kngn-9f9a-55vz\norders:\n  - ally: delette\n  - character: Marshal Meris\n    vip: head of state\n  - invade: Lunobton\n    with: 23rd Ranis Grenadiers\n  - raid: Ulos\n    with: 24th Ranande Jaegers\n    for: recon\n  - blockade: Ulos\n    with: 2nd Naressa Picket Squadron\n  - build: medium mech company\n    count: 2\n    at: Selis\nstanding: {}\n# Sent 0-bot-20261225-194456-673748\n"
  shrike: "campaign: the-example-war\nfaction: shrike\nturn: 1\npassword: gqff-p0cr-tvk5-vbs0\norders:\n  - character: Marshal Elux\n    vip: head of state\n  - invade: Lunobton\n    with: 21st Deloba Guards Cluster\n  - raid: Ishstad\n    with: 6th Voros Striker Cluster\n    for: recon\n  - disrupt: Ishstad\n    with: 24th Narisus Naval Star\n  - move: 19th Falolia Battle Cluster\n    avoid_hostile: true\n    to: Anford IV\n  - build: heavy mech binary\n    at: Narisus\n  - build: aerospace wing\n    fp: 3\n    at: Narisus\nstanding: {}\n# Sent 0-bot-20261225-194456-681959\n"
opening:
  turn: 1
  factions:
    delette:
      name: Delette Dominion
      colour: "#309130"
      capital: delette
      rp: 10.5
      permanent_mp: 102.5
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
          hex: "2422"
          world: zelumheims-landing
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
          hex: "2324"
          world: delette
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
    harium:
      name: Harium Commonwealth
      colour: "#CB4848"
      capital: harium
      rp: 26
      permanent_mp: 196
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
          hex: "2425"
          world: oluria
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
          hex: "2526"
          world: zelena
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
          fp: 11.5
          full_fp: 11.5
          hex: "2626"
          world: kalos-prime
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
    selis:
      name: Selis Hegemony
      colour: "#4848CB"
      capital: selis
      rp: 9.75
      permanent_mp: 93.5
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
          hex: "3025"
          world: zanwick
        2za1y5f8:
          name: 23rd Ranis Grenadiers
          formation: 14th Ranis Brigade
          type: assault mech regiment
          fp: 15.75
          full_fp: 15.75
          hex: "3024"
          world: ranande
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
          hex: "2826"
          world: narano
        rm55tkv5:
          name: 18th Ranis Interceptors
          formation: 14th Ranis Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2.25
          full_fp: 2.25
          hex: "3024"
          world: ranande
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
    shrike:
      name: Clan Dusk Shrike
      colour: "#7CDEDE"
      capital: narisus
      tech: clan
      rp: 13.5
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
          fp: 12.75
          full_fp: 12.75
          hex: "3024"
          world: fenium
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
          fp: 6.25
          full_fp: 6.25
          hex: "2924"
          world: balor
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
          hex: "3024"
          world: fenium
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
          hex: "2724"
          world: narisus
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
closing_digest: f07e1869c92ad16f4321a22fcdfbe2201b69b28d879bcaafb3d1f3c894b4a489
events:
  selis:
    - kind: alliance
      section: Diplomacy
      text: "Delette Dominion has been told of your offer. It stands until it is returned, turned down or taken back."
      outcome:
        number: 1
        line: 6
        order: Ally with Delette Dominion
        verdict: under way
      data:
        other: delette
        change: offered
        yours: true
    - kind: fortune
      section: Characters
      text: "Marshal Meris enters the story, in hex 2927."
      place: "2927"
      outcome:
        number: 2
        line: 7
        order: Introduce Marshal Meris
        verdict: done
      data:
        name: Marshal Meris
        what: entered
        other: ""
        roll: ~
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Shanfall (2828).
      place: "2828"
      data:
        where: Shanfall (2828)
        paid: 0.25
        owed: 0
    - kind: mission
      section: Other news
      text: "The invasion at Lunobton (3023) failed: your forces had to leave, having lost as much as their orders allow. Clan Dusk Shrike took the world. The force is now at Ranis (3023)."
      place: "3023"
      outcome:
        number: 3
        line: 9
        order: Invade Lunobton (3023) with 23rd Ranis Grenadiers
        verdict: failed
      data:
        action: invasion
        where: Lunobton (3023)
        result: lost
        why: losses
        out_of_time: false
        fate: ""
        conqueror: shrike
        raid: ~
        now_at:
          - Ranis (3023)
    - kind: casualties
      section: Battles
      text: In the invasion at Lunobton (3023) you lost 8.5 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 23rd Ranis Grenadiers
              - "15.75"
              - "8.5"
              - "7.25"
              - ""
              - Ranis (3023)
      place: "3023"
      data:
        action: invasion
        where: Lunobton (3023)
        units:
          - name: 23rd Ranis Grenadiers
            before: 15.75
            lost: 8.5
            after: 7.25
            repaired: 0
            fate: ""
            now_at: Ranis (3023)
        lost_with_skill: 8.5
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: Your force found no one to fight at hex 2828. The force is now at hex 2828.
      place: "2828"
      outcome:
        number: 5
        line: 14
        order: Blockade hex 2828 with 2nd Naressa Picket Squadron
        verdict: done
      data:
        action: naval battle
        where: hex 2828
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - hex 2828
    - kind: casualties
      section: Battles
      text: In the naval battle in hex 2828 you lost nothing to enemy fire.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 2nd Naressa Picket Squadron
              - "4"
              - ""
              - "4"
              - ""
              - hex 2828
      place: "2828"
      data:
        action: naval battle
        where: hex 2828
        units:
          - name: 2nd Naressa Picket Squadron
            before: 4
            lost: 0
            after: 4
            repaired: 0
            fate: ""
            now_at: hex 2828
        lost_with_skill: 0
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: The raid on Ulos (2828) met no resistance. The scouts got away with a survey of the system. The force is now at Carek (2827).
      place: "2828"
      outcome:
        number: 4
        line: 11
        order: Raid Ulos (2828) for recon with 24th Ranande Jaegers
        verdict: done
      data:
        action: raid
        where: Ulos (2828)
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
            place: ulos/raid/selis
            round: 1
            role: selis
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: ulos/raid/selis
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
          mustered: 0
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Carek (2827)
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Ulos (2828) found no other faction's forces in the system."
      place: "2828"
      data:
        where: Ulos (2828)
        forces: []
    - kind: sortie
      section: Other news
      text: "The force is on station, and hex 2828 is blockaded until it leaves or is driven off."
      place: "2828"
      outcome:
        number: 5
        line: 14
        order: Blockade hex 2828 with 2nd Naressa Picket Squadron
        verdict: done
      data:
        what: on station
    - kind: delivery
      section: Construction
      text: "“7th Selis Medium Mechs” is ready at Selis: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2927"
      outcome:
        number: 6
        line: 16
        order: Build 2 × medium mech company at Selis
        verdict: done
      data:
        world: Selis
        build: 2 × medium mech company
        tag: b-ckrw63
        paid: 2
        owed: 0
        finished: true
        unit: 7th Selis Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  delette:
    - kind: alliance
      section: Diplomacy
      text: "Selis Hegemony offers you an alliance. To accept, order “ally: Selis Hegemony”."
      data:
        other: selis
        change: offered
        yours: false
    - kind: employment
      section: Mercenaries
      text: "Your hired units sold you 1 MP, for 0.5 RP."
      outcome:
        number: 2
        line: 8
        order: Buy 1 MP from hired units
        verdict: done
      data:
        what: chartered
        other: ""
        rp: 0.5
        mp: 1
        force: ""
    - kind: fortune
      section: Characters
      text: "Marshal Talstad enters the story, in hex 2324."
      place: "2324"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Talstad
        verdict: done
      data:
        name: Marshal Talstad
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "5th Ulica Armor went 1 hex, ending the turn on Keseren (2323)."
      place: "2323"
      outcome:
        number: 5
        line: 15
        order: Move 5th Ulica Armor to Keseren (2323)
        verdict: done
      data:
        journeys:
          - force: 5th Ulica Armor
            route:
              - "2323"
            ending: arrived
            hex: "2323"
            landed_on: Keseren
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "8th Zelumheim's Landing Uhlans went 1 hex, ending the turn on Branfield (2424)."
      place: "2424"
      outcome:
        number: 4
        line: 12
        order: "Move 8th Zelumheim's Landing Uhlans to Branfield (2424)"
        verdict: done
      data:
        journeys:
          - force: "8th Zelumheim's Landing Uhlans"
            route:
              - "2424"
            ending: arrived
            hex: "2424"
            landed_on: Branfield
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "The raid on Jorgard (2423) met no resistance. The scouts got away with a survey of the system. The force is now at Zelumheim's Landing (2422)."
      place: "2423"
      outcome:
        number: 3
        line: 9
        order: Raid Jorgard (2423) for recon with 15th Kesford Jaegers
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
          objective: recon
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
              - 5
              - 4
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
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 0
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - "Zelumheim's Landing (2422)"
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Jorgard (2423) found no other faction's forces in the system."
      place: "2423"
      data:
        where: Jorgard (2423)
        forces: []
    - kind: delivery
      section: Construction
      text: "“49th Delette Medium Mechs” is ready at Delette: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2324"
      outcome:
        number: 6
        line: 18
        order: Build 2 × medium mech company at Delette
        verdict: done
      data:
        world: Delette
        build: 2 × medium mech company
        tag: b-hp9rqc
        paid: 2
        owed: 0
        finished: true
        unit: 49th Delette Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  harium:
    - kind: fortune
      section: Characters
      text: "Marshal Selon enters the story, in hex 2527."
      place: "2527"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Selon
        verdict: done
      data:
        name: Marshal Selon
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "18th Lunstad Cuirassiers went 1 hex, ending the turn on Quinov (2625)."
      place: "2625"
      outcome:
        number: 5
        line: 16
        order: Move 18th Lunstad Cuirassiers to Quinov (2625)
        verdict: done
      data:
        journeys:
          - force: 18th Lunstad Cuirassiers
            route:
              - "2625"
            ending: arrived
            hex: "2625"
            landed_on: Quinov
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "13th Dorholm Highlanders went 1 hex, ending the turn on Ishstad (2726)."
      place: "2726"
      outcome:
        number: 4
        line: 13
        order: Move 13th Dorholm Highlanders to Ishstad (2726)
        verdict: done
      data:
        journeys:
          - force: 13th Dorholm Highlanders
            route:
              - "2726"
            ending: arrived
            hex: "2726"
            landed_on: Ishstad
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Ulovek (2227) has fallen without a ground battle, and now belongs to Harium Commonwealth. The force is now at Ulovek (2227)."
      place: "2227"
      outcome:
        number: 2
        line: 8
        order: Invade Ulovek (2227) with 4th Elami Grenadiers
        verdict: done
      data:
        action: invasion
        where: Ulovek (2227)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: harium
        raid: ~
        now_at:
          - Ulovek (2227)
    - kind: casualties
      section: Battles
      text: "In the raid at Ishstad (2726) you lost 1.94 FP counting skill, as the battle report does. That is 1.55 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th Dorholm Highlanders
              - "11.5"
              - "1.55"
              - "9.95"
              - "0.25"
              - Ishstad (2726)
      place: "2726"
      data:
        action: raid
        where: Ishstad (2726)
        units:
          - name: 13th Dorholm Highlanders
            before: 11.5
            lost: 1.55
            after: 9.95
            repaired: 0.25
            fate: ""
            now_at: Ishstad (2726)
        lost_with_skill: 1.94
        salvage: 0.25
        repairs: 0.25
    - kind: mission
      section: Other news
      text: The raid on Shanfall (2828) met no resistance. The haul was 0.25 RP. The force is now at Ishion (2729).
      place: "2828"
      outcome:
        number: 3
        line: 10
        order: Raid Shanfall (2828) for resources with 7th Dorholm Chasseurs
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
          objective: resources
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
              - 2
              - 5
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
              - 4
              - 2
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
          - Ishion (2729)
    - kind: delivery
      section: Construction
      text: "“19th Harium Heavy Mechs” is ready at Harium: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2527"
      outcome:
        number: 6
        line: 19
        order: Build heavy mech company at Harium
        verdict: done
      data:
        world: Harium
        build: heavy mech company
        tag: b-3rpgq1
        paid: 1.25
        owed: 0
        finished: true
        unit: 19th Harium Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“11th Harium Aerospace Wing” is ready at Harium: aerospace wing, 3 FP. You paid 3 RP."
      place: "2527"
      outcome:
        number: 7
        line: 21
        order: Build 3 FP aerospace wing at Harium
        verdict: done
      data:
        world: Harium
        build: 3 FP aerospace wing
        tag: b-n843jr
        paid: 3
        owed: 0
        finished: true
        unit: 11th Harium Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  shrike:
    - kind: fortune
      section: Characters
      text: "Marshal Elux enters the story, in hex 2724."
      place: "2724"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Elux
        verdict: done
      data:
        name: Marshal Elux
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "19th Falolia Battle Cluster went 1 hex, ending the turn on Anford IV (3023)."
      place: "3023"
      outcome:
        number: 5
        line: 15
        order: Move 19th Falolia Battle Cluster to Anford IV (3023)
        verdict: done
      data:
        journeys:
          - force: 19th Falolia Battle Cluster
            route:
              - "3023"
            ending: arrived
            hex: "3023"
            landed_on: Anford IV
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: preyed
      section: Battles
      text: The commerce raid on hex 2726 rolled 6 (2+4). It found nothing worth taking.
      place: "2726"
      outcome:
        number: 4
        line: 13
        order: Disrupt commerce in hex 2726 with 24th Narisus Naval Star
        verdict: failed
      data:
        raider: shrike
        yours: true
        roll:
          purpose: commerce
          place: "2726"
          round: 0
          role: shrike
          count: 0
          sides: 6
          faces:
            - 2
            - 4
          forced: ~
          reason: ""
        caught: false
        lost: 0
        each_turn: 0
        turns: 0
        exposed: false
    - kind: mission
      section: Other news
      text: "Lunobton (3023) has fallen, and now belongs to Clan Dusk Shrike. The force is now at Lunobton (3023)."
      place: "3023"
      outcome:
        number: 2
        line: 8
        order: Invade Lunobton (3023) with 21st Deloba Guards Cluster
        verdict: done
      data:
        action: invasion
        where: Lunobton (3023)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: shrike
        raid: ~
        now_at:
          - Lunobton (3023)
    - kind: casualties
      section: Battles
      text: "In the invasion at Lunobton (3023) you lost 10.5 FP counting skill, as the battle report does. That is 7 FP of equipment, which is what your ledger and this table count. Salvage brought 5 RP, of which 3.82 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Deloba Guards Cluster
              - "12.75"
              - "7"
              - "5.75"
              - "3.82"
              - Lunobton (3023)
      place: "3023"
      data:
        action: invasion
        where: Lunobton (3023)
        units:
          - name: 21st Deloba Guards Cluster
            before: 12.75
            lost: 7
            after: 5.75
            repaired: 3.82
            fate: ""
            now_at: Lunobton (3023)
        lost_with_skill: 10.5
        salvage: 5
        repairs: 3.82
    - kind: mission
      section: Other news
      text: "The raid at Ishstad (2726) failed: your force was beaten. The force is now at Lanor (2725)."
      place: "2726"
      outcome:
        number: 3
        line: 10
        order: Raid Ishstad (2726) for recon with 6th Voros Striker Cluster
        verdict: failed
      data:
        action: raid
        where: Ishstad (2726)
        result: lost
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
              - 6
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: ishstad/raid/shrike
            round: 1
            role: shrike
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 9.37
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Lanor (2725)
    - kind: casualties
      section: Battles
      text: "In the raid at Ishstad (2726) you lost 4.62 FP counting skill, as the battle report does. That is 3.7 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 6th Voros Striker Cluster
              - "6.25"
              - "3.7"
              - "2.55"
              - "0.5"
              - Lanor (2725)
      place: "2726"
      data:
        action: raid
        where: Ishstad (2726)
        units:
          - name: 6th Voros Striker Cluster
            before: 6.25
            lost: 3.7
            after: 2.55
            repaired: 0.5
            fate: ""
            now_at: Lanor (2725)
        lost_with_skill: 4.62
        salvage: 0.5
        repairs: 0.5
    - kind: delivery
      section: Construction
      text: "“5th Narisus Heavy Mechs” is ready at Narisus: heavy mech binary, 1.75 FP. You paid 1.75 RP."
      place: "2724"
      outcome:
        number: 6
        line: 18
        order: Build heavy mech binary at Narisus
        verdict: done
      data:
        world: Narisus
        build: heavy mech binary
        tag: b-ry50jn
        paid: 1.75
        owed: 0
        finished: true
        unit: 5th Narisus Heavy Mechs
        part: heavy mech binary
        fp: 1.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“56th Narisus Aerospace Wing” is ready at Narisus: aerospace wing, 3 FP. You paid 3 RP."
      place: "2724"
      outcome:
        number: 7
        line: 20
        order: Build 3 FP aerospace wing at Narisus
        verdict: done
      data:
        world: Narisus
        build: 3 FP aerospace wing
        tag: b-tgg3nq
        paid: 3
        owed: 0
        finished: true
        unit: 56th Narisus Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
questions:
  - key: vip-delette-c-xn1b0s0m
    text: "Delette Dominion asks that Marshal Talstad be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-harium-c-ya85kf11
    text: "Harium Commonwealth asks that Marshal Selon be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-selis-c-an243hsb
    text: "Selis Hegemony asks that Marshal Meris be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-shrike-c-d9wc1p33
    text: "Clan Dusk Shrike asks that Marshal Elux be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
ledger:
  - faction: delette
    resource: RP
    opening: 10.5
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
      - amount: -0.5
        reason: Buy 1 MP from hired units
        rule: fgc.merc.npc
      - amount: -2
        reason: Build 2 × medium mech company at Delette
        rule: fgc.build.cost
    closing: 12.5
  - faction: delette
    resource: permanent MP
    opening: 102.5
    postings:
      - amount: -5.5
        reason: Raid Jorgard (2423) for recon with 15th Kesford Jaegers
        rule: fgc.move.cost
    closing: 97
  - faction: delette
    resource: FP
    opening: 122.25
    postings:
      - amount: 2
        reason: Built at Delette
        rule: fgc.build.cost
    closing: 124.25
  - faction: delette
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Delette
        rule: fgc.build.cost
    closing: 0
  - faction: delette
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 10.25
        reason: 102.5 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 3.5
        reason: 3.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 1
        reason: Buy 1 MP from hired units
        rule: fgc.merc.npc
      - amount: -3.5
        reason: Move 5th Ulica Armor to Keseren (2323)
        rule: fgc.move.cost
      - amount: -7
        reason: "Move 8th Zelumheim's Landing Uhlans to Branfield (2424)"
        rule: fgc.move.cost
      - amount: -4.25
        reason: Raid Jorgard (2423) for recon with 15th Kesford Jaegers
        rule: fgc.move.cost
    closing: 0
  - faction: harium
    resource: RP
    opening: 26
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
      - amount: 0.25
        reason: Loot from Shanfall (2828)
        rule: fgc.order.resource-raid
      - amount: 0.25
        reason: Salvage at Ishstad (2726)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
    closing: 29.11
  - faction: harium
    resource: permanent MP
    opening: 196
    postings:
      - amount: -25.15
        reason: Invade Ulovek (2227) with 4th Elami Grenadiers
        rule: fgc.move.cost
    closing: 170.85
  - faction: harium
    resource: FP
    opening: 259
    postings:
      - amount: -1.8
        reason: Lost at Ishstad (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Harium
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Harium
        rule: fgc.build.cost
    closing: 261.95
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
      - amount: 19.6
        reason: 196 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 25.25
        reason: 25.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -5.75
        reason: Raid Shanfall (2828) for resources with 7th Dorholm Chasseurs
        rule: fgc.move.cost
      - amount: -11
        reason: Move 18th Lunstad Cuirassiers to Quinov (2625)
        rule: fgc.move.cost
      - amount: -11.5
        reason: Move 13th Dorholm Highlanders to Ishstad (2726)
        rule: fgc.move.cost
      - amount: -20.6
        reason: Invade Ulovek (2227) with 4th Elami Grenadiers
        rule: fgc.move.cost
    closing: 0
  - faction: selis
    resource: RP
    opening: 9.75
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
      - amount: -2
        reason: Build 2 × medium mech company at Selis
        rule: fgc.build.cost
      - amount: -0.25
        reason: Looted from Shanfall (2828)
        rule: fgc.order.resource-raid
    closing: 11.65
  - faction: selis
    resource: permanent MP
    opening: 93.5
    postings:
      - amount: -1.65
        reason: Raid Ulos (2828) for recon with 24th Ranande Jaegers
        rule: fgc.move.cost
      - amount: -15.75
        reason: Invade Lunobton (3023) with 23rd Ranis Grenadiers
        rule: fgc.move.cost
    closing: 76.1
  - faction: selis
    resource: FP
    opening: 123
    postings:
      - amount: -5.75
        reason: Lost at Lunobton (3023)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3.5
        reason: Lost at Lunobton (3023)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 2
        reason: Built at Selis
        rule: fgc.build.cost
    closing: 116.5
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
      - amount: 9.35
        reason: 93.5 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: 4 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -13.35
        reason: Raid Ulos (2828) for recon with 24th Ranande Jaegers
        rule: fgc.move.cost
    closing: 0
  - faction: shrike
    resource: RP
    opening: 13.5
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
      - amount: -1.75
        reason: "Lost in contested space (hexes 2423, 2523, 2525, 2726, 2925, 3023 and 3024)"
        rule: fgc.hex.status
      - amount: -1.75
        reason: Build heavy mech binary at Narisus
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Narisus
        rule: fgc.build.cost
      - amount: 5
        reason: Salvage at Lunobton (3023)
        rule: fgc.combat.salvage
      - amount: -3.82
        reason: Field repairs at Lunobton (3023)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Ishstad (2726)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
    closing: 16.93
  - faction: shrike
    resource: permanent MP
    opening: 313.5
    closing: 313.5
  - faction: shrike
    resource: FP
    opening: 367.75
    postings:
      - amount: -4.17
        reason: Lost at Lunobton (3023)
        rule: fgc.combat.simple
      - amount: -4.2
        reason: Lost at Ishstad (2726)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3.83
        reason: Lost at Lunobton (3023)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 3.82
        reason: Field repairs at Lunobton (3023)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Ishstad (2726)
        rule: fgc.repair.salvage
      - amount: 1.75
        reason: Built at Narisus
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Narisus
        rule: fgc.build.cost
    closing: 366.12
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
      - amount: 47.03
        reason: 313.5 FP of transported units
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
      - amount: -11.25
        reason: Move 19th Falolia Battle Cluster to Anford IV (3023)
        rule: fgc.move.cost
      - amount: -12.75
        reason: Invade Lunobton (3023) with 21st Deloba Guards Cluster
        rule: fgc.move.cost
      - amount: -18.75
        reason: Raid Ishstad (2726) for recon with 6th Voros Striker Cluster
        rule: fgc.move.cost
      - amount: -160.78
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
covert_rolls:
  - purpose: commerce
    place: "2726"
    role: shrike
    faces:
      - 2
      - 4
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
      label: "33.39"
      note: "14th Eror Hussars (7.5), 6th Eror Panzers (6.5), 15th Eror Interceptors (4.69), 20th Zelumheim's Landing Armor (4.25), 4th Eror Armored Cavalry (4), 10th Zelumheim's Landing Strike Wing (2.25), 20th Zelumheim's Landing Home Guard (2.2), 49th Delette Medium Mechs (2)"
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
    - place: "2526"
      x: -25.980762113533157
      y: -15.0
      faction: harium
      label: "15.55"
      note: "22nd New Quinimena Highlanders (9.8), 9th New Quinimena Militia (3.75), 24th Lunstad Volunteers (2)"
    - place: "2527"
      x: -25.980762113533157
      y: -45.0
      faction: harium
      label: "29.13"
      note: "6th Zelena Uhlans (9.38), 14th Borane Jaegers (7), 24th Borane Panzers (3.75), 11th Harium Aerospace Wing (3), 23rd Borane Home Guard (2.5), 9th Borane Home Guard (2.25), 19th Harium Heavy Mechs (1.25)"
    - place: "2625"
      x: 0.0
      y: -0.0
      faction: harium
      label: "16.75"
      note: "18th Lunstad Cuirassiers (11), 21st New Quinimena Picket Squadron (5.75)"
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
      label: "25.15"
      note: "13th Dorholm Highlanders (12.75), Wrath of Elami (12.4)"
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
      label: "47.16"
      note: "10th Ulos Guards (10.2), 14th Lunstad Jaegers (9.06), 20th Zelena Uhlans (6.4), 4th Ulos Panzers (5), 16th Zelena Home Guard (4), 19th Ulos Interceptors (4), 9th Zelena Aerospace Wing (4), 3rd Zelena Strike Wing (2.5), 18th Lunstad Strike Wing (2)"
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
      label: "25.82"
      note: "24th Alarov Cavaliers (10.94), 16th Alarov Strike Wing (6.88), 17th Alarov Armored Cavalry (6), 3rd Alarov Home Guard (2)"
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
    - place: "2927"
      x: 77.94228634059948
      y: -45.0
      faction: selis
      label: "30.28"
      note: "4th Ilette Ironsides (11.4), 21st Ilette Armored Cavalry (7.5), 7th Ilette Panzers (5.25), 10th Ilette Militia (4.13), 7th Selis Medium Mechs (2)"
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
      label: "49.1"
      note: "3rd Rosen Uhlans (9.69), 19th Doris Highlanders (8.4), 18th Doris Aerospace Wing (5.75), 23rd Rosen Armor (5.6), 18th Rosen Armored Cavalry (5.2), 13th Doris Militia (3.5), 5th Ranis Home Guard (3.5), 23rd Doris Home Guard (2.81), 7th Rosen Militia (2.4), 18th Ranis Interceptors (2.25)"
    - place: "2523"
      x: -25.980762113533157
      y: 75.0
      faction: shrike
      label: "29.57"
      note: "4th New Talena Assault Cluster (14.75), 14th New Talena Provisional Cluster (8.44), 24th New Talena Garrison Cluster (6.38)"
    - place: "2525"
      x: -25.980762113533157
      y: 15.0
      faction: shrike
      label: "57.88"
      note: "11th Ranena Keshik (19.88), 12th Ranena Provisional Cluster (10.5), 23rd Kesov Battle Cluster (9.75), 10th Kesov Wing Cluster (6.5), 1st Ranena Wing Cluster (6.25), 24th Kesov Garrison Cluster (5)"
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
    - place: "2724"
      x: 25.980762113533157
      y: 45.0
      faction: shrike
      label: "37.76"
      note: "8th Lunport Guards Cluster (11.5), 7th Lunport Garrison Cluster (10.13), 1st Lunport Wing Cluster (7.13), 24th Lunport Wing Cluster (4.25), 56th Narisus Aerospace Wing (3), 5th Narisus Heavy Mechs (1.75)"
    - place: "2725"
      x: 25.980762113533157
      y: 15.0
      faction: shrike
      label: "36.32"
      note: "7th Rania Battle Cluster (17.63), 24th Narisus Naval Star (9.38), 4th Rania Wing Cluster (5.5), 6th Voros Striker Cluster (3.81)"
    - place: "2726"
      x: 25.980762113533157
      y: -15.0
      faction: shrike
      label: "21.88"
      note: "10th Perar Talon Cluster (10.13), 17th Perar Wing Cluster (6.75), 1st Perar Wing Cluster (5)"
    - place: "2822"
      x: 51.96152422706631
      y: 90.0
      faction: shrike
      label: "48.75"
      note: "22nd Rania Battle Cluster (14.06), 5th Yorette Wing Cluster (11.25), 10th Yorette Battle Cluster (10.5), 24th Yorette Provisional Cluster (8.44), 19th Yorette Wing Cluster (4.5)"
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
      label: "16.88"
      note: "10th Voros Wing Cluster (9.38), 11th Voros Provisional Cluster (7.5)"
    - place: "3023"
      x: 103.92304845413263
      y: 60.0
      faction: shrike
      label: "28.42"
      note: "21st Deloba Guards Cluster (14.36), 19th Falolia Battle Cluster (14.06)"
    - place: "3024"
      x: 103.92304845413263
      y: 30.0
      faction: shrike
      label: "11.75"
      note: "13th Deloba Provisional Cluster (6.75), 20th Balor Naval Star (5)"
