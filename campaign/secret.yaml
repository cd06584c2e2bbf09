campaign: the-example-war
turn: 4
seeds:
  open: e2155608bf829ddbbd912d19312901a37d24434c3ae01a3c63e7e8da4277fc85
  covert: 788f9f01154b3a19ae26a567e8c377c67d3e74cd65676af9f78cebfc3c7d6064
gm_password: rthx-xt6x-12ns-kfsk
passwords:
  delette: 7rkh-fmyz-yweh-z6h8
  harium: 9b95-jp87-68jh-9dvt
  selis: qydj-nh2s-nbhp-y6rk
  shrike: g540-06sn-6k71-r0e6
player_keys:
  delette: []
  harium: []
  selis: []
  shrike: []
state:
  turn: 4
  factions:
    delette:
      name: Delette Dominion
      colour: "#309130"
      capital: delette
      rp: 19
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
        u-bzs66k45:
          name: 6th Delette Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2324"
          world: delette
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
          hex: "2325"
          world: rosette-prime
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
        - turn: 3
          hex: "2523"
          world: ulurheim
          faction: shrike
          fp: 39.45
          how: in battle
          units:
            - 13th Boronar Keshik
            - 14th Boronar Wing Cluster
            - 24th Anford IV Transport Star
            - 4th New Talena Assault Cluster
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
      rp: 31.99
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
          fp: 2.98
          full_fp: 5.75
          hex: "2425"
          world: oluria
          operations:
            - 3
          stealth: clandestine
        jxj232tb:
          name: Wrath of Elami
          type: destroyer
          arm: naval
          mobility: warship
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
          fp: 1.47
          full_fp: 3.25
          hex: "2425"
          world: oluria
          operations:
            - 3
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
        u-fjwj5p0n:
          name: 50th Harium Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2527"
          world: harium
        u-jswt35d5:
          name: 79th Harium Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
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
        - turn: 3
          hex: "2525"
          world: lunport
          faction: shrike
          fp: 29.33
          how: in battle
          units:
            - 10th Kesov Wing Cluster
            - 11th Ranena Keshik
            - 12th Ranena Provisional Cluster
            - 1st Ranena Wing Cluster
            - 24th Kesov Garrison Cluster
        - turn: 3
          hex: "2828"
          world: delium
          faction: selis
          fp: 0
          how: by a recon raid
        - turn: 3
          hex: "2828"
          world: shanfall
          faction: selis
          fp: 0
          how: by a recon raid
        - turn: 3
          hex: "2828"
          world: ulos
          faction: selis
          fp: 13.49
          how: by a recon raid
          units:
            - 2nd Naressa Picket Squadron
            - 4th Ilette Ironsides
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
      rp: 17.26
      permanent_mp: 37.97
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
          fp: 3.23
          full_fp: 4
          hex: "2828"
          world: ulos
          operations:
            - 3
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
          fp: 11.81
          full_fp: 14.25
          hex: "2828"
          world: ulos
          operations:
            - 3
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
        u-farg5vs5:
          name: 11th Selis Medium Mechs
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
        - turn: 3
          hex: "2828"
          world: ulos
          faction: harium
          fp: 0
          how: in battle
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
            hex: "3023"
    shrike:
      name: Clan Dusk Shrike
      colour: "#7CDEDE"
      capital: narisus
      tech: clan
      rp: 9.24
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
          fp: 6.78
          full_fp: 7
          hex: "2525"
          world: lunport
          operations:
            - 3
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
          fp: 3.33
          full_fp: 5
          hex: "2525"
          world: lunport
          operations:
            - 3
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
          fp: 12.85
          full_fp: 13.25
          hex: "2525"
          world: lunport
          operations:
            - 3
        845a59s6:
          name: 24th Anford IV Transport Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 5.55
          full_fp: 6.25
          hex: "2523"
          world: ulurheim
          operations:
            - 3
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
          fp: 4.53
          full_fp: 6.5
          hex: "2525"
          world: lunport
          operations:
            - 3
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
          fp: 13.92
          full_fp: 14.75
          hex: "2523"
          world: ulurheim
          operations:
            - 3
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
          fp: 4.9
          full_fp: 5
          hex: "2525"
          world: lunport
          operations:
            - 3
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
          fp: 4.89
          full_fp: 5.5
          hex: "2523"
          world: ulurheim
          operations:
            - 3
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
          hex: "2624"
          world: ranena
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
        u-473d8vwe:
          name: 82nd Narisus Heavy Mechs
          type: heavy mech binary
          tech: clan
          fp: 1.75
          full_fp: 1.75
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
        u-kcjmv9ch:
          name: 62nd Narisus Aerospace Wing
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
          fp: 13.22
          full_fp: 14
          hex: "2523"
          world: ulurheim
          operations:
            - 3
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
          hex: "2423"
          world: jorgard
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
        - turn: 3
          hex: "2523"
          world: ulurheim
          faction: delette
          fp: 0
          how: in battle
        - turn: 3
          hex: "2525"
          world: lunport
          faction: harium
          fp: 4.82
          how: in battle
          units:
            - 21st New Quinimena Picket Squadron
            - 3rd Elami Interceptors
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
          owner: shrike
          x: -34.52
          y: 83.87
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
          owner: selis
          x: 46.27
          y: -97.47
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
    - turn: 3
      entries:
        - faction: delette
          units:
            - evke0nrv
          errand:
            order: recon
            start: "2423"
            end: "2423"
            hex: "2423"
        - faction: delette
          units:
            - v123t8t0
          errand:
            order: move
            start: "2324"
            end: "2325"
            hex: "2325"
            world: rosette-prime
            route:
              - "2325"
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
            - j4e4gsy1
          errand:
            order: invade
            start: "2525"
            end: "2425"
            hex: "2525"
            world: lunport
        - faction: harium
          units:
            - t6ffp61h
          errand:
            order: invade
            start: "2425"
            end: "2425"
            hex: "2525"
            world: lunport
            route:
              - "2525"
        - faction: selis
          units:
            - 1pvbxbrw
          errand:
            order: invade
            start: "2828"
            end: "2828"
            hex: "2828"
            world: ulos
        - faction: selis
          units:
            - 7z88y850
          errand:
            order: invade
            start: "2927"
            end: "2828"
            hex: "2828"
            world: ulos
            route:
              - "2827"
              - "2828"
        - faction: shrike
          units:
            - 845a59s6
            - p165mtj6
            - v2new0qk
          errand:
            order: invade
            start: "2622"
            end: "2523"
            hex: "2523"
            world: ulurheim
            route:
              - "2523"
        - faction: shrike
          units:
            - gbpe6tn6
          errand:
            order: invade
            start: "2523"
            end: "2523"
            hex: "2523"
            world: ulurheim
        - faction: shrike
          units:
            - raj542px
          errand:
            order: move
            start: "2623"
            end: "2624"
            hex: "2624"
            world: ranena
            route:
              - "2624"
        - faction: shrike
          units:
            - xb2cvxvy
          errand:
            order: move
            start: "2622"
            end: "2423"
            hex: "2423"
            world: jorgard
            route:
              - "2523"
              - "2423"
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
state_digest: 82e42d8c4474cfb7e5367173c059cd8f031a3f18041e8c600e31491c29d3e4d6
published:
  factions/delette.yaml: 45c8eb82a8bf5403
  factions/harium.yaml: 3b9463c7d3845528
  factions/selis.yaml: 1885e5adfac324b6
  factions/shrike.yaml: c998ddf84eff3797
  hexes/2025.yaml: bce94dfcd1eaf96c
  hexes/2125.yaml: f45f88870c87fe8d
  hexes/2224.yaml: c2c5d9f006fb1e70
  hexes/2225.yaml: f922a1ff3d8359b5
  hexes/2226.yaml: 0d79317184385a7c
  hexes/2227.yaml: c37da59868441605
  hexes/2322.yaml: f4026338760dcf7a
  hexes/2323.yaml: 4b7974e4bfe7195d
  hexes/2324.yaml: 02f3aba203a73ce8
  hexes/2325.yaml: af2ea5fa10ab32e6
  hexes/2422.yaml: 32a1f31c2cfe212a
  hexes/2423.yaml: 6db352ea054fad7f
  hexes/2424.yaml: 681c5f531202312f
  hexes/2425.yaml: 54e26c2a07faec56
  hexes/2426.yaml: fef3255ed6f41b51
  hexes/2428.yaml: 032f1f3cf17b3345
  hexes/2429.yaml: 2a3cd14e9ec77180
  hexes/2521.yaml: f7d4f4bc5350afd5
  hexes/2522.yaml: 56a2680128c816b8
  hexes/2523.yaml: c3b212d8284b9094
  hexes/2524.yaml: a8ee3d32bd99ddeb
  hexes/2525.yaml: 3be2964074be8ef3
  hexes/2526.yaml: 46a76843dc03620d
  hexes/2527.yaml: 712cf5effaa5693e
  hexes/2528.yaml: 4ed2bf05a4c2d4bd
  hexes/2621.yaml: 717496d46c521888
  hexes/2622.yaml: 130b54804b125b32
  hexes/2623.yaml: a3d6b4d4b6529262
  hexes/2624.yaml: 649645cd494cf408
  hexes/2625.yaml: 217e11302cd51d0e
  hexes/2626.yaml: a8073505b58e4240
  hexes/2627.yaml: 654ff45abfb68c21
  hexes/2628.yaml: 9197ece721812700
  hexes/2629.yaml: c82a91d6932d5e0a
  hexes/2722.yaml: 3d550764c36984ad
  hexes/2723.yaml: 8a8fe74b62e07de5
  hexes/2724.yaml: 28db7530c321296e
  hexes/2725.yaml: c3ef8a691e3a3a66
  hexes/2726.yaml: 84dd29df94652ece
  hexes/2727.yaml: dbdae5d4ac752da1
  hexes/2728.yaml: 7763076bb5829856
  hexes/2729.yaml: a1f00581d7f0c960
  hexes/2822.yaml: 9850388255162dd9
  hexes/2823.yaml: 38b3603492a4249b
  hexes/2824.yaml: 3e89e3a2b06c2f32
  hexes/2825.yaml: 2168b4d5f5fe02b2
  hexes/2826.yaml: 5e36939735f755aa
  hexes/2827.yaml: 97c16ee3925359ee
  hexes/2828.yaml: 0584d7039c5359c1
  hexes/2829.yaml: 9f356ad246decbea
  hexes/2922.yaml: 53101078799900bc
  hexes/2923.yaml: 97125c9e7796b9b5
  hexes/2924.yaml: 0448b4781abf8a55
  hexes/2925.yaml: 89488febf1c88429
  hexes/2926.yaml: 4436125a7d9bdb08
  hexes/2927.yaml: b2ba78807627df42
  hexes/2928.yaml: fc796bc6bcd28346
  hexes/3023.yaml: 6ba9db2fdc9f5054
  hexes/3024.yaml: c7976d6ef7029395
  hexes/3025.yaml: 8b303648f767d85c
  hexes/3026.yaml: 38eb9a3fe0f8a3f5
  hexes/3027.yaml: 1cca3a1a6a35c3b8
  hexes/3126.yaml: 6e75551f48e3d7a8
