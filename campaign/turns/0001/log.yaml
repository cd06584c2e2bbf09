turn: 1
seeds:
  open: 847b83eb6f3c322a9dddbfb5b6b440639a624900b5c0464ca88b66e17bad0c4a
  covert: aa2769b6bc1c8d834316c04c9feb4e06e4f819617c593a9582c0a22d54d97440
gm:
  campaign: the-example-war
  turn: 1
  password: a2j8-k61g-4k8x-wrq1
orders:
  eressa: "campaign: the-example-war\nfaction: eressa\nturn: 1\npassword: jr4r-atmm-hrs5-e6mg\norders:\n  - invade: Thalar\n    with: 17th St. Narande Cuirassiers\n  - move: 22nd Ordale Highlanders\n    avoid_hostile: true\n    to: Eressa\n  - move: 19th Talora Hussars\n    avoid_hostile: true\n    to: New Branholm\n  - build: heavy mech company\n    at: Eressa\nstanding: {}\n# Sent 0-bot-20261225-105802-390747\n"
  fenena: "campaign: the-example-war\nfaction: fenena\nturn: 1\npassword: ndmz-1vtp-yt43-zj17\norders:\n  - invade: Quinar\n    with:\n      - 10th Galen Highlanders\n      - 20th Anilash Picket Squadron\n      - 20th Harhaven Interceptors\n  - raid: Zanby\n    with: 21st Galen Armor\n    for: resources\n  - build: medium mech company\n    count: 2\n    at: Fenena\nstanding: {}\n# Sent 0-bot-20261225-105802-397836\n"
  jorov: "campaign: the-example-war\nfaction: jorov\nturn: 1\npassword: 3wrc-91bw-4bkg-95mp\norders:\n  - invade: Balande\n    with: 4th Carheim Cuirassiers\n  - raid: Garisdale\n    with: 20th Valen II Rangers\n    for: recon\n  - move: 7th Ishby Armor\n    avoid_hostile: true\n    to: Alux\n  - move: 16th Shanulen Jaegers\n    avoid_hostile: true\n    to: Belande\n  - move: 15th Galisica Light Horse\n    avoid_hostile: true\n    to: Dunelund\n  - move: 11th Garov Heavy Guards\n    avoid_hostile: true\n    to: Erund\n  - build: heavy mech company\n    count: 3\n    at: Jorov\n  - build: aerospace wing\n    fp: 3\n    at: Jorov\n  - improve: Yorora IV\n    with: military factory\nstanding: {}\n# Sent 0-bot-20261225-105802-403540\n"
  mantis: "campaign: the-example-war\nfaction: mantis\nturn: 1\npassword: kzea-ptnd-fh2e-bj67\norders:\n  - invade: Zanov\n    with: 23rd Galane Assault Cluster\n  - raid: Alux\n    with: 20th Harfield Guards Cluster\n    for: resources\n  - move: 15th Ranus Provisional Cluster\n    avoid_hostile: true\n    to: Harfield\n  - build: heavy mech binary\n    at: Narus\nstanding: {}\n# Sent 0-bot-20261225-105802-407265\n"
opening:
  turn: 1
  factions:
    eressa:
      name: Eressa Federation
      colour: "#7CDEDE"
      capital: eressa
      rp: 7.25
      permanent_mp: 183.75
      units:
        1bh4k9yh:
          name: 11th Solarena Strike Wing
          formation: 4th Solarena Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.5
          full_fp: 5.5
          hex: "2626"
          world: solarena
        1mkhrhr7:
          name: 3rd Ordale Armored Cavalry
          formation: 19th Ordale Task Force
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2526"
          world: garisdale
        1syr2rpc:
          name: 19th Talora Hussars
          formation: 9th Talora Task Force
          type: light mech regiment
          skill: green
          fp: 4.5
          full_fp: 4.5
          hex: "2328"
          world: marovamis-landing
        2t7zc3zk:
          name: 5th New Anholm Armor
          formation: 5th New Anholm Combat Team
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2729"
          world: belund
        4fj6kr7x:
          name: 21st Talora Jaegers
          formation: 18th Talora Combat Team
          type: medium mech regiment
          fp: 7
          full_fp: 7
          hex: "2328"
          world: marovamis-landing
        5eh8fcyq:
          name: 22nd Ordale Highlanders
          formation: 19th Ordale Task Force
          type: heavy mech regiment
          skill: veteran
          fp: 10.75
          full_fp: 10.75
          hex: "2526"
          world: garisdale
        7nah6mdr:
          name: 23rd Solovor Regulars
          formation: 14th Solovor Task Force
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2328"
          world: marovamis-landing
        7zwxksj5:
          name: 14th Palami Aerospace Wing
          formation: 5th Palami Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 3.5
          full_fp: 3.5
          hex: "2528"
          world: eressa
        890k7rv9:
          name: 19th New Yarami Cuirassiers
          formation: 8th New Yarami Combat Team
          type: heavy mech regiment
          fp: 11.75
          full_fp: 11.75
          hex: "2626"
          world: solarena
        8xzx8k00:
          name: 2nd Talora Panzers
          formation: 18th Talora Combat Team
          type: armor regiment
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2328"
          world: marovamis-landing
        995cjz62:
          name: 17th St. Narande Cuirassiers
          formation: 22nd St. Narande Combat Team
          type: heavy mech regiment
          fp: 11.75
          full_fp: 11.75
          hex: "2729"
          world: belund
        ad86jks6:
          name: 22nd Solarena Aerospace Wing
          formation: 4th Solarena Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.75
          full_fp: 5.75
          hex: "2626"
          world: solarena
        c3d1pwqy:
          name: 9th Talora Strike Wing
          formation: 18th Talora Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.5
          full_fp: 5.5
          hex: "2328"
          world: marovamis-landing
        dr8r5rc0:
          name: 15th Palami Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2528"
          world: eressa
        e406mkrc:
          name: 1st Solarena Strike Wing
          formation: 4th Solarena Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2
          full_fp: 2
          hex: "2626"
          world: solarena
        e9wpsnrq:
          name: 22nd Talora Armor
          formation: 9th Talora Task Force
          type: armor regiment
          skill: elite
          fp: 5.5
          full_fp: 5.5
          hex: "2328"
          world: marovamis-landing
        eq20zne4:
          name: 13th Ordale Interceptors
          formation: 19th Ordale Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.25
          full_fp: 2.25
          hex: "2526"
          world: garisdale
        fhd3q2nb:
          name: 9th Solarena Lancers
          formation: 4th Solarena Combat Team
          type: medium mech regiment
          fp: 8.5
          full_fp: 8.5
          hex: "2626"
          world: solarena
        he9tdpz6:
          name: 10th Palami Strike Wing
          formation: 5th Palami Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "2528"
          world: eressa
        hz4j8tzx:
          name: 22nd Talora Strike Wing
          formation: 9th Talora Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2328"
          world: marovamis-landing
        j3kkvvba:
          name: 3rd New Anholm Highlanders
          formation: 5th New Anholm Combat Team
          type: heavy mech regiment
          fp: 10
          full_fp: 10
          hex: "2729"
          world: belund
        jvvv9286:
          name: 1st Solovor Chasseurs
          type: light mech regiment
          skill: elite
          fp: 6.75
          full_fp: 6.75
          hex: "2626"
          world: solarena
        njdfsqqy:
          name: 24th Palami Light Horse
          formation: 5th Palami Combat Team
          type: light mech regiment
          skill: green
          fp: 6.5
          full_fp: 6.5
          hex: "2528"
          world: eressa
        p5evby1y:
          name: 23rd New Anholm Lancers
          type: medium mech regiment
          fp: 7.25
          full_fp: 7.25
          hex: "2626"
          world: solarena
        p60trms7:
          name: 14th Kalilane Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2526"
          world: garisdale
        pvksk3d9:
          name: 17th Solovor Strike Wing
          formation: 14th Solovor Task Force
          type: aerospace wing
          arm: aerospace
          fp: 4
          full_fp: 4
          hex: "2328"
          world: marovamis-landing
        qa126q4e:
          name: 17th New Yarami Aerospace Wing
          formation: 8th New Yarami Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2626"
          world: solarena
        qb9p3rxd:
          name: 9th St. Narande Volunteers
          type: militia regiment
          mobility: static
          fp: 3.25
          full_fp: 3.25
          hex: "2729"
          world: belund
        r1pn23vd:
          name: 9th New Anholm Armored Cavalry
          formation: 5th New Anholm Combat Team
          type: armor regiment
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2729"
          world: belund
        scn4dt1k:
          name: 9th New Branholm Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 3.5
          full_fp: 3.5
          hex: "2328"
          world: marovamis-landing
        t3brg5yc:
          name: 12th Talora Armored Cavalry
          formation: 9th Talora Task Force
          type: armor regiment
          skill: green
          fp: 5
          full_fp: 5
          hex: "2328"
          world: marovamis-landing
        v856x9er:
          name: 10th New Anholm Armored Cavalry
          formation: 5th New Anholm Combat Team
          type: armor regiment
          skill: elite
          fp: 6.5
          full_fp: 6.5
          hex: "2729"
          world: belund
        va2gv05n:
          name: 14th St. Narande Strike Wing
          formation: 22nd St. Narande Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 3.5
          full_fp: 3.5
          hex: "2729"
          world: belund
        vk873gg1:
          name: 21st Ordale Strike Wing
          formation: 19th Ordale Task Force
          type: aerospace wing
          arm: aerospace
          fp: 5
          full_fp: 5
          hex: "2526"
          world: garisdale
        wbsghwvt:
          name: 15th New Yarami Regulars
          type: medium mech regiment
          fp: 7.5
          full_fp: 7.5
          hex: "2626"
          world: solarena
        x2x4bg2y:
          name: 18th Talora Strike Wing
          formation: 18th Talora Combat Team
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.5
          full_fp: 2.5
          hex: "2328"
          world: marovamis-landing
    fenena:
      name: Fenena Commonwealth
      colour: "#4848CB"
      capital: fenena
      rp: 13
      permanent_mp: 63.5
      units:
        1q219sp1:
          name: 20th Anilash Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2423"
          world: balund-prime
        26t2wnkc:
          name: 21st Galen Armor
          formation: 22nd Galen Brigade
          type: armor regiment
          skill: veteran
          fp: 6.5
          full_fp: 6.5
          hex: "2325"
          world: anilash
        2873fvk9:
          name: 20th Harhaven Interceptors
          formation: 1st Harhaven Brigade
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2324"
          world: fenena
        49w9redw:
          name: 10th Harhaven Volunteers
          type: militia regiment
          mobility: static
          fp: 3.75
          full_fp: 3.75
          hex: "2324"
          world: fenena
        bxmvqtr3:
          name: 17th Noria Aerospace Wing
          formation: 24th Noria Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 2
          full_fp: 2
          hex: "2223"
          world: noria
        c57b34gs:
          name: 3rd Amstad Highlanders
          formation: 11th Amstad Brigade
          type: heavy mech regiment
          fp: 11.75
          full_fp: 11.75
          hex: "2325"
          world: anilash
        f5q81h7v:
          name: 14th Amstad Militia
          type: militia regiment
          mobility: static
          fp: 2
          full_fp: 2
          hex: "2325"
          world: anilash
        jsaznsn8:
          name: 5th Harhaven Volunteers
          type: militia regiment
          mobility: static
          fp: 4
          full_fp: 4
          hex: "2324"
          world: fenena
        myzn1pxr:
          name: 1st Noria Regulars
          formation: 24th Noria Combat Team
          type: medium mech regiment
          skill: green
          fp: 8.25
          full_fp: 8.25
          hex: "2223"
          world: noria
        ny3f2kp6:
          name: 10th Galen Highlanders
          formation: 22nd Galen Brigade
          type: heavy mech regiment
          fp: 12.75
          full_fp: 12.75
          hex: "2325"
          world: anilash
        ssc0cz48:
          name: 18th Harhaven Rangers
          formation: 1st Harhaven Brigade
          type: light mech regiment
          skill: green
          fp: 4.75
          full_fp: 4.75
          hex: "2324"
          world: fenena
        x29mn4b1:
          name: 18th Galen Armored Cavalry
          formation: 22nd Galen Brigade
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2325"
          world: anilash
        ydk8bm9z:
          name: 6th Noria Strike Wing
          formation: 24th Noria Combat Team
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 5
          full_fp: 5
          hex: "2223"
          world: noria
        ys4wj883:
          name: 20th Amstad Armor
          formation: 11th Amstad Brigade
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2325"
          world: anilash
        zstjga5m:
          name: 21st Amstad Interceptors
          formation: 11th Amstad Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2.5
          full_fp: 2.5
          hex: "2325"
          world: anilash
    jorov:
      name: Jorov Dominion
      colour: "#CB4848"
      capital: jorov
      rp: 24.25
      permanent_mp: 223.5
      units:
        08b77g82:
          name: 11th Jorette Interceptors
          formation: 18th Jorette Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2724"
          world: malevina
        0ms0t5tg:
          name: 7th Ishby Armor
          formation: 22nd Ishby Task Force
          type: armor regiment
          skill: green
          fp: 3.5
          full_fp: 3.5
          hex: "2725"
          world: ranami
        0q04r1zy:
          name: 9th Valen II Volunteers
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2425"
          world: garek
        "0xqnv0qe":
          name: 22nd Shanulen Armor
          formation: 3rd Shanulen Brigade
          type: armor regiment
          skill: green
          fp: 4.25
          full_fp: 4.25
          hex: "2523"
          world: valen-ii
        14bse62s:
          name: 22nd Ulumus Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2424"
          world: malash
        2mvjc99n:
          name: 16th Ranami Cavaliers
          formation: 17th Ranami Combat Team
          type: medium mech regiment
          skill: veteran
          fp: 9.25
          full_fp: 9.25
          hex: "2524"
          world: peralund
        2y1e59mj:
          name: 6th Dunelund Uhlans
          formation: 19th Dunelund Combat Team
          type: medium mech regiment
          skill: veteran
          fp: 8.25
          full_fp: 8.25
          hex: "2623"
          world: jorov
        3hrrzpfd:
          name: 22nd Dunelund Armor
          formation: 19th Dunelund Combat Team
          type: armor regiment
          skill: green
          fp: 3.5
          full_fp: 3.5
          hex: "2623"
          world: jorov
        5xjn9tq8:
          name: 24th Jorette Uhlans
          formation: 18th Jorette Combat Team
          type: medium mech regiment
          skill: green
          fp: 9
          full_fp: 9
          hex: "2724"
          world: malevina
        69nb884e:
          name: 4th Belande Lancers
          formation: 19th Belande Task Force
          type: medium mech regiment
          skill: veteran
          fp: 9
          full_fp: 9
          hex: "2724"
          world: malevina
        6fe9j4jb:
          name: 9th Galisica Interceptors
          formation: 6th Galisica Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 2.5
          full_fp: 2.5
          hex: "2923"
          world: corulis
        75ssw48t:
          name: 15th Galisica Light Horse
          formation: 6th Galisica Combat Team
          type: light mech regiment
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2923"
          world: corulis
        7aq3607n:
          name: 17th Ulumus Home Guard
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.25
          full_fp: 2.25
          hex: "2922"
          world: kalis
        7cnfsjr5:
          name: 13th Belande Armor
          formation: 19th Belande Task Force
          type: armor regiment
          skill: veteran
          fp: 6.25
          full_fp: 6.25
          hex: "2724"
          world: malevina
        7h4seq4j:
          name: 18th Ranami Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 7
          full_fp: 7
          hex: "2825"
          world: zanolande-ii
        7pzk7at2:
          name: 3rd Galisica Aerospace Wing
          formation: 6th Galisica Combat Team
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2923"
          world: corulis
        8tw5drw3:
          name: 1st Dunelund Panzers
          formation: 19th Dunelund Combat Team
          type: armor regiment
          skill: green
          fp: 6.75
          full_fp: 6.75
          hex: "2623"
          world: jorov
        9t105bza:
          name: 13th Valen II Strike Wing
          formation: 9th Valen II Task Force
          type: aerospace wing
          arm: aerospace
          fp: 2.5
          full_fp: 2.5
          hex: "2425"
          world: garek
        adtm5fhh:
          name: 1st Carheim Panzers
          formation: 3rd Carheim Combat Team
          type: armor regiment
          fp: 6
          full_fp: 6
          hex: "2923"
          world: corulis
        b03q7nr3:
          name: 16th Jorette Home Guard
          type: militia regiment
          mobility: static
          fp: 2.25
          full_fp: 2.25
          hex: "2724"
          world: malevina
        b8btwbah:
          name: 12th Garov Aerospace Wing
          formation: 22nd Garov Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2525"
          world: cara
        c1gw0b5z:
          name: 20th Valen II Interceptors
          formation: 9th Valen II Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.25
          full_fp: 2.25
          hex: "2425"
          world: garek
        d7jr97xq:
          name: 18th Wesus Regulars
          type: medium mech regiment
          skill: elite
          fp: 8.25
          full_fp: 8.25
          hex: "2923"
          world: corulis
        ed5yymk7:
          name: 11th Garov Heavy Guards
          formation: 22nd Garov Combat Team
          type: assault mech regiment
          skill: veteran
          fp: 13.75
          full_fp: 13.75
          hex: "2525"
          world: cara
        ex4k2cdr:
          name: 16th Shanulen Jaegers
          formation: 3rd Shanulen Brigade
          type: medium mech regiment
          skill: elite
          fp: 8.25
          full_fp: 8.25
          hex: "2523"
          world: valen-ii
        fdjtn4jp:
          name: 24th Carheim Armor
          formation: 3rd Carheim Combat Team
          type: armor regiment
          fp: 5.25
          full_fp: 5.25
          hex: "2923"
          world: corulis
        fxzy8y6n:
          name: 9th Ishby Cavaliers
          formation: 22nd Ishby Task Force
          type: medium mech regiment
          fp: 7.25
          full_fp: 7.25
          hex: "2725"
          world: ranami
        gw20zg20:
          name: 6th Dunelund Panzers
          formation: 19th Dunelund Combat Team
          type: armor regiment
          fp: 4.25
          full_fp: 4.25
          hex: "2623"
          world: jorov
        h7ph52n4:
          name: 22nd Ulumus Dragoons
          formation: 11th Ulumus Brigade
          type: heavy mech regiment
          skill: green
          fp: 12
          full_fp: 12
          hex: "2922"
          world: kalis
        hh218zyd:
          name: 4th Carheim Cuirassiers
          formation: 3rd Carheim Combat Team
          type: heavy mech regiment
          skill: elite
          fp: 12.75
          full_fp: 12.75
          hex: "2923"
          world: corulis
        j25hky4m:
          name: 3rd Ranami Interceptors
          formation: 17th Ranami Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2524"
          world: peralund
        jcp91k8d:
          name: 4th Arux Armored Cavalry
          formation: 19th Arux Task Force
          type: armor regiment
          fp: 4
          full_fp: 4
          hex: "2323"
          world: quinar
        jj338354:
          name: 2nd Garov Armor
          formation: 22nd Garov Combat Team
          type: armor regiment
          skill: green
          fp: 3.75
          full_fp: 3.75
          hex: "2525"
          world: cara
        km1r1nb7:
          name: 12th Ranami Interceptors
          formation: 17th Ranami Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2524"
          world: peralund
        kzy846fy:
          name: 7th Arux Grenadiers
          formation: 19th Arux Task Force
          type: assault mech regiment
          fp: 16
          full_fp: 16
          hex: "2323"
          world: quinar
        psyw1qva:
          name: 6th Erund Uhlans
          type: medium mech regiment
          fp: 9.5
          full_fp: 9.5
          hex: "2623"
          world: jorov
        q1c79sjq:
          name: 24th Ulumus Militia
          type: militia regiment
          mobility: static
          fp: 2.25
          full_fp: 2.25
          hex: "2922"
          world: kalis
        q579bwnq:
          name: 16th Ulumus Panzers
          formation: 11th Ulumus Brigade
          type: armor regiment
          fp: 5
          full_fp: 5
          hex: "2922"
          world: kalis
        s5jdzkaf:
          name: 2nd Ranami Interceptors
          formation: 17th Ranami Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 2.75
          full_fp: 2.75
          hex: "2524"
          world: peralund
        v32jabmd:
          name: 20th Valen II Rangers
          formation: 9th Valen II Task Force
          type: light mech regiment
          fp: 5.5
          full_fp: 5.5
          hex: "2425"
          world: garek
        vppet5bf:
          name: 6th Galisica Volunteers
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.5
          full_fp: 2.5
          hex: "2923"
          world: corulis
        vrs35erp:
          name: Spirit of Brandale
          type: corvette
          arm: naval
          mobility: warship
          skill: green
          fp: 11.75
          full_fp: 11.75
          hulls:
            - name: Spirit of Brandale
              design: Corvette
              fp: 9.5
              collars: 1
          hex: "2623"
          world: jorov
        wrkw1hyy:
          name: 7th Ishby Volunteers
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2725"
          world: ranami
        zcxtx0gb:
          name: 2nd Shanulen Strike Wing
          formation: 3rd Shanulen Brigade
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2523"
          world: valen-ii
    mantis:
      name: Clan Storm Mantis
      colour: "#48CBAB"
      capital: narus
      tech: clan
      rp: 13.5
      permanent_mp: 184.25
      units:
        0402rntm:
          name: 2nd Harfield Wing Cluster
          formation: 13th Harfield Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 4.75
          full_fp: 4.75
          hex: "2924"
          world: tora
        0mjgcbnb:
          name: 11th Ilor Garrison Cluster
          formation: 22nd Ilor Galaxy
          type: second-line cluster
          skill: green
          tech: clan
          fp: 5.25
          full_fp: 5.25
          hex: "2926"
          world: narus
        29evtsza:
          name: 1st Ranito Wing Cluster
          formation: 12th Ranito Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: green
          tech: clan
          fp: 7
          full_fp: 7
          hex: "2826"
          world: ilor
        3q6j3243:
          name: 3rd Ranus Assault Cluster
          formation: 19th Ranus Galaxy
          type: assault cluster
          skill: elite
          tech: clan
          fp: 13
          full_fp: 13
          hex: "2924"
          world: tora
        5q6d8aa7:
          name: 22nd Ranus Guards Cluster
          type: battle cluster
          skill: elite
          tech: clan
          fp: 9
          full_fp: 9
          hex: "2925"
          world: mirane
        9f1y9faq:
          name: 1st Rosion Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2925"
          world: mirane
        9f8eadcn:
          name: 12th Ilor Keshik
          formation: 22nd Ilor Galaxy
          type: assault cluster
          tech: clan
          fp: 16.5
          full_fp: 16.5
          hex: "2926"
          world: narus
        cs62pz9f:
          name: 17th Tora Keshik
          formation: 5th Tora Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 14.25
          full_fp: 14.25
          hex: "2924"
          world: tora
        dca9190v:
          name: 8th Harfield Wing Cluster
          formation: 13th Harfield Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 4
          full_fp: 4
          hex: "2924"
          world: tora
        djjebb4a:
          name: 7th Galane Wing Cluster
          formation: 3rd Galane Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 4.5
          full_fp: 4.5
          hex: "2924"
          world: tora
        fct21vx6:
          name: 3rd Tora Wing Cluster
          formation: 5th Tora Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2924"
          world: tora
        hebrnehh:
          name: 19th Harfield Wing Cluster
          formation: 13th Harfield Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2924"
          world: tora
        jeac2xcr:
          name: 13th Ranus Provisional Cluster
          formation: 19th Ranus Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2924"
          world: tora
        khrc8rtq:
          name: 1st Ilor Solahma
          type: solahma cluster
          mobility: static
          tech: clan
          fp: 2.5
          full_fp: 2.5
          hex: "2926"
          world: narus
        m9fz6hex:
          name: 1st Jora Battle Cluster
          type: battle cluster
          tech: clan
          fp: 9.5
          full_fp: 9.5
          hex: "2924"
          world: tora
        pend2t1n:
          name: 23rd Galane Assault Cluster
          formation: 3rd Galane Galaxy
          type: assault cluster
          tech: clan
          fp: 17
          full_fp: 17
          hex: "2924"
          world: tora
        q1tyg61h:
          name: 9th Ilor Provisional Cluster
          formation: 22nd Ilor Galaxy
          type: second-line cluster
          skill: green
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2926"
          world: narus
        sthtwpvq:
          name: 1st Ranito Striker Cluster
          formation: 12th Ranito Galaxy
          type: striker cluster
          tech: clan
          fp: 8.75
          full_fp: 8.75
          hex: "2826"
          world: ilor
        t1h6sa0g:
          name: 15th Ranus Provisional Cluster
          formation: 19th Ranus Galaxy
          type: second-line cluster
          tech: clan
          fp: 7
          full_fp: 7
          hex: "2924"
          world: tora
        vjwn4s32:
          name: 4th Tora Wing Cluster
          formation: 5th Tora Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2924"
          world: tora
        vv5mf2vy:
          name: 10th Ranus Wing Cluster
          formation: 19th Ranus Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 6.5
          full_fp: 6.5
          hex: "2924"
          world: tora
        vwpg3rr7:
          name: Spirit of Mirane
          type: cruiser
          arm: naval
          mobility: lfb warship
          tech: clan
          fp: 31
          full_fp: 31
          hulls:
            - name: Spirit of Mirane
              design: Cruiser
              fp: 24.75
              collars: 4
          hex: "2925"
          world: mirane
        wy8qapsn:
          name: 7th Harfield Striker Cluster
          formation: 11th Harfield Galaxy
          type: striker cluster
          skill: veteran
          tech: clan
          fp: 8.75
          full_fp: 8.75
          hex: "2926"
          world: narus
        y8cv2vh5:
          name: 23rd Harfield Garrison Cluster
          formation: 11th Harfield Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 8
          full_fp: 8
          hex: "2926"
          world: narus
        yfjt356g:
          name: 20th Harfield Guards Cluster
          formation: 13th Harfield Galaxy
          type: battle cluster
          skill: green
          tech: clan
          fp: 10.75
          full_fp: 10.75
          hex: "2924"
          world: tora
  hexes:
    "2125":
      worlds:
        new-isholfield:
          name: New Isholfield
          status: control world
          owner: fenena
          x: -116.95
          y: 21.92
    "2223":
      worlds:
        noria:
          name: Noria
          status: control world
          owner: fenena
          x: -111.0
          y: 48.0
    "2224":
      worlds:
        galen:
          name: Galen
          status: control world
          owner: fenena
          x: -90.99
          y: 34.02
    "2323":
      worlds:
        carane:
          name: Carane
          status: control world
          owner: fenena
          x: -80.3
          y: 60.83
        falimon:
          name: Falimon
          owner: fenena
          x: -78.84
          y: 89.09
        lunen:
          name: Lunen
          owner: fenena
          x: -87.8
          y: 69.14
        quinar:
          name: Quinar
          status: control world
          owner: jorov
          x: -62.28
          y: 76.48
      contested: true
    "2324":
      worlds:
        fenena:
          name: Fenena
          status: national capital
          owner: fenena
          x: -84.4
          y: 40.54
          improvements:
            - kind: military factory
        harhaven:
          name: Harhaven
          owner: fenena
          x: -70.22
          y: 37.6
        palek:
          name: Palek
          owner: fenena
          x: -70.91
          y: 49.63
    "2325":
      worlds:
        anilash:
          name: Anilash
          status: control world
          owner: fenena
          x: -80.1
          y: 26.54
        quinux:
          name: Quinux
          owner: fenena
          x: -89.27
          y: 17.73
    "2327":
      worlds:
        dunessa:
          name: Dunessa
          status: control world
          owner: fenena
          x: -77.2
          y: -56.72
    "2328":
      worlds:
        marovamis-landing:
          name: "Marovami's Landing"
          status: control world
          owner: eressa
          x: -63.5
          y: -76.82
    "2421":
      worlds:
        shanulen:
          name: Shanulen
          status: control world
          owner: jorov
          x: -41.94
          y: 108.09
    "2422":
      worlds:
        belande:
          name: Belande
          status: control world
          owner: jorov
          x: -58.75
          y: 88.82
    "2423":
      worlds:
        balund-prime:
          name: Balund Prime
          status: control world
          owner: fenena
          x: -59.16
          y: 59.23
        zanby:
          name: Zanby
          status: control world
          owner: jorov
          x: -40.67
          y: 67.05
      contested: true
    "2424":
      worlds:
        amstad:
          name: Amstad
          owner: fenena
          x: -59.7
          y: 44.44
        borumar:
          name: Borumar
          owner: fenena
          x: -66.4
          y: 26.77
        malash:
          name: Malash
          status: control world
          owner: jorov
          x: -40.89
          y: 26.62
        yorov:
          name: Yorov
          status: control world
          owner: fenena
          x: -59.25
          y: 16.62
      contested: true
    "2425":
      worlds:
        garek:
          name: Garek
          status: control world
          owner: jorov
          x: -46.99
          y: 9.48
    "2426":
      worlds:
        dorolar:
          name: Dorolar
          status: control world
          owner: fenena
          x: -53.81
          y: -27.78
    "2427":
      worlds:
        new-branholm:
          name: New Branholm
          status: control world
          owner: eressa
          x: -44.24
          y: -70.49
    "2428":
      worlds:
        salon:
          name: Salon
          owner: eressa
          x: -53.94
          y: -101.17
        solovor:
          name: Solovor
          status: control world
          owner: eressa
          x: -41.91
          y: -98.14
        talora:
          name: Talora
          owner: eressa
          x: -63.18
          y: -99.5
        torette:
          name: Torette
          owner: eressa
          x: -65.89
          y: -86.44
    "2429":
      worlds:
        zelureth:
          name: Zelureth
          status: control world
          owner: eressa
          x: -43.37
          y: -126.47
    "2522":
      worlds:
        helen:
          name: Helen
          owner: jorov
          x: -25.39
          y: 116.09
        isheth:
          name: Isheth
          owner: jorov
          x: -35.18
          y: 98.89
        terane:
          name: Terane
          status: control world
          owner: jorov
          x: -15.84
          y: 101.87
    "2523":
      worlds:
        mirica:
          name: Mirica
          owner: jorov
          x: -34.52
          y: 82.29
        valen-ii:
          name: Valen II
          status: control world
          owner: jorov
          x: -26.76
          y: 63.36
    "2524":
      worlds:
        falina-iv:
          name: Falina IV
          owner: jorov
          x: -16.47
          y: 48.45
        peralund:
          name: Peralund
          status: control world
          owner: jorov
          x: -29.73
          y: 38.47
        tamus:
          name: Tamus
          owner: jorov
          x: -39.63
          y: 43.42
    "2525":
      worlds:
        cara:
          name: Cara
          status: control world
          owner: jorov
          x: -17.01
          y: 17.29
        jorette:
          name: Jorette
          owner: jorov
          x: -27.88
          y: 26.92
        peris:
          name: Peris
          owner: jorov
          x: -29.06
          y: 8.89
    "2526":
      worlds:
        erund:
          name: Erund
          status: control world
          owner: jorov
          x: -16.5
          y: -13.62
        garisdale:
          name: Garisdale
          status: control world
          owner: eressa
          x: -28.25
          y: -28.41
      contested: true
    "2528":
      worlds:
        eressa:
          name: Eressa
          status: national capital
          owner: eressa
          x: -22.99
          y: -73.23
          improvements:
            - kind: military factory
        marek:
          name: Marek
          owner: eressa
          x: -35.62
          y: -74.73
        new-termark:
          name: New Termark
          owner: eressa
          x: -29.02
          y: -62.93
    "2529":
      worlds:
        ishholm:
          name: Ishholm
          status: control world
          owner: eressa
          x: -22.36
          y: -103.03
        new-winami:
          name: New Winami
          owner: eressa
          x: -31.54
          y: -108.75
    "2621":
      worlds:
        ishby:
          name: Ishby
          status: control world
          owner: jorov
          x: -8.74
          y: 113.85
    "2622":
      worlds:
        galisica:
          name: Galisica
          owner: jorov
          x: 2.27
          y: 103.69
        new-joror:
          name: New Joror
          owner: jorov
          x: 7.63
          y: 93.26
        new-normark:
          name: New Normark
          status: control world
          owner: jorov
          x: -1.95
          y: 77.98
        oris:
          name: Oris
          owner: jorov
          x: -12.2
          y: 90.5
    "2623":
      worlds:
        jorov:
          name: Jorov
          status: national capital
          owner: jorov
          x: 3.93
          y: 57.43
          improvements:
            - kind: military factory
            - kind: recharge station
            - kind: shipyard
        wesus:
          name: Wesus
          owner: jorov
          x: 13.54
          y: 57.38
        zanor:
          name: Zanor
          owner: jorov
          x: -5.28
          y: 48.17
    "2624":
      worlds:
        dalane-iv:
          name: Dalane IV
          status: control world
          owner: jorov
          x: 6.53
          y: 15.87
        falash-iv:
          name: Falash IV
          owner: jorov
          x: -6.83
          y: 34.01
        palund:
          name: Palund
          owner: jorov
          x: 2.3
          y: 30.68
    "2625":
      worlds:
        garov:
          name: Garov
          status: control world
          owner: jorov
          x: 2.39
          y: 1.59
          improvements:
            - kind: military factory
        rosica:
          name: Rosica
          owner: jorov
          x: -8.05
          y: 11.54
    "2626":
      worlds:
        solarena:
          name: Solarena
          status: control world
          owner: eressa
          x: 0.55
          y: -25.06
    "2627":
      worlds:
        ilano:
          name: Ilano
          owner: eressa
          x: 10.59
          y: -62.67
        marburg:
          name: Marburg
          status: control world
          owner: eressa
          x: -11.13
          y: -58.49
    "2628":
      worlds:
        garette:
          name: Garette
          owner: eressa
          x: -13.54
          y: -86.0
        new-yarami:
          name: New Yarami
          owner: eressa
          x: -8.38
          y: -97.64
        ordale:
          name: Ordale
          owner: eressa
          x: 3.95
          y: -99.29
        st-narande:
          name: St. Narande
          status: control world
          owner: eressa
          x: 9.0
          y: -84.82
    "2629":
      worlds:
        garora-iii:
          name: Garora III
          status: control world
          owner: eressa
          x: -9.2
          y: -119.95
    "2722":
      worlds:
        erby:
          name: Erby
          owner: jorov
          x: 31.22
          y: 111.89
        new-lunor:
          name: New Lunor
          status: control world
          owner: jorov
          x: 18.99
          y: 91.99
    "2723":
      worlds:
        yorora-iv:
          name: Yorora IV
          status: control world
          owner: jorov
          x: 19.47
          y: 72.05
    "2724":
      worlds:
        ashumhaven:
          name: Ashumhaven
          owner: jorov
          x: 40.77
          y: 42.67
        malevina:
          name: Malevina
          status: control world
          owner: jorov
          x: 18.56
          y: 41.03
        zanande:
          name: Zanande
          owner: jorov
          x: 34.2
          y: 57.16
    "2725":
      worlds:
        ranami:
          name: Ranami
          status: control world
          owner: jorov
          x: 20.34
          y: 0.23
        zelis-ii:
          name: Zelis II
          owner: jorov
          x: 34.1
          y: 11.43
    "2728":
      worlds:
        palami:
          name: Palami
          owner: eressa
          x: 34.65
          y: -84.94
        st-halhaven:
          name: St. Halhaven
          status: control world
          owner: eressa
          x: 35.63
          y: -75.41
    "2729":
      worlds:
        belund:
          name: Belund
          status: regional capital
          owner: eressa
          x: 22.64
          y: -106.62
        kalilane:
          name: Kalilane
          owner: eressa
          x: 17.53
          y: -98.84
        kiressa:
          name: Kiressa
          owner: eressa
          x: 35.63
          y: -98.34
    "2730":
      worlds:
        new-olinium:
          name: New Olinium
          status: control world
          owner: eressa
          x: 21.11
          y: -125.18
    "2822":
      worlds:
        arux:
          name: Arux
          owner: jorov
          x: 37.65
          y: 94.05
        lunion:
          name: Lunion
          status: control world
          owner: jorov
          x: 52.72
          y: 81.2
    "2823":
      worlds:
        dunelund:
          name: Dunelund
          status: control world
          owner: jorov
          x: 65.05
          y: 63.95
    "2824":
      worlds:
        alux:
          name: Alux
          status: control world
          owner: jorov
          x: 42.68
          y: 23.49
        harfield:
          name: Harfield
          status: control world
          owner: mantis
          x: 63.74
          y: 26.14
      contested: true
    "2825":
      worlds:
        zanolande-ii:
          name: Zanolande II
          status: control world
          owner: jorov
          x: 39.11
          y: 0.51
    "2826":
      worlds:
        alen:
          name: Alen
          owner: mantis
          x: 57.67
          y: -16.5
        ilor:
          name: Ilor
          status: control world
          owner: mantis
          x: 49.47
          y: -20.61
    "2828":
      worlds:
        new-anholm:
          name: New Anholm
          status: control world
          owner: eressa
          x: 49.75
          y: -93.92
    "2829":
      worlds:
        thalar:
          name: Thalar
          status: control world
          x: 52.7
          y: -113.64
    "2922":
      worlds:
        carheim:
          name: Carheim
          owner: jorov
          x: 62.12
          y: 107.4
        kalis:
          name: Kalis
          status: regional capital
          owner: jorov
          x: 84.27
          y: 101.41
        ulumus:
          name: Ulumus
          owner: jorov
          x: 71.74
          y: 95.87
    "2923":
      worlds:
        brandale:
          name: Brandale
          owner: jorov
          x: 83.42
          y: 74.06
        corulis:
          name: Corulis
          status: control world
          owner: jorov
          x: 62.21
          y: 73.77
    "2924":
      worlds:
        harami-iii:
          name: Harami III
          owner: mantis
          x: 72.77
          y: 56.76
        tora:
          name: Tora
          status: control world
          owner: mantis
          x: 72.59
          y: 38.61
    "2925":
      worlds:
        ildale:
          name: Ildale
          owner: mantis
          x: 80.92
          y: 15.8
        mirane:
          name: Mirane
          status: control world
          owner: mantis
          x: 64.14
          y: 13.59
        quinburg:
          name: Quinburg
          owner: mantis
          x: 85.44
          y: 29.68
        ranito:
          name: Ranito
          owner: mantis
          x: 71.61
          y: 18.74
        selessa:
          name: Selessa
          owner: mantis
          x: 67.39
          y: 5.19
    "2926":
      worlds:
        narus:
          name: Narus
          status: national capital
          owner: mantis
          x: 83.66
          y: -1.35
          improvements:
            - kind: military factory
    "2927":
      worlds:
        ranus:
          name: Ranus
          status: control world
          owner: mantis
          x: 81.42
          y: -40.34
    "3022":
      worlds:
        port-ranande:
          name: Port Ranande
          status: control world
          owner: jorov
          x: 94.55
          y: 79.08
    "3023":
      worlds:
        balande:
          name: Balande
          status: control world
          x: 98.55
          y: 64.72
        terarora:
          name: Terarora
          x: 110.95
          y: 63.61
    "3024":
      worlds:
        jora:
          name: Jora
          status: control world
          owner: mantis
          x: 104.71
          y: 28.06
        narami:
          name: Narami
          owner: mantis
          x: 110.46
          y: 36.44
    "3025":
      worlds:
        galane:
          name: Galane
          status: control world
          owner: mantis
          x: 97.11
          y: 5.75
        haris:
          name: Haris
          owner: mantis
          x: 113.76
          y: -1.35
        rosion:
          name: Rosion
          owner: mantis
          x: 100.81
          y: -13.05
    "3026":
      worlds:
        palande:
          name: Palande
          status: control world
          owner: mantis
          x: 115.45
          y: -26.09
    "3027":
      worlds:
        lordale:
          name: Lordale
          status: control world
          x: 89.48
          y: -63.12
    "3124":
      worlds:
        balano:
          name: Balano
          status: control world
          owner: mantis
          x: 121.35
          y: 33.25
        zanov:
          name: Zanov
          status: control world
          x: 121.44
          y: 53.32
    "3126":
      worlds:
        carfall:
          name: Carfall
          status: control world
          x: 135.06
          y: -19.03
closing_digest: 1d7da90366d2fb2862e2006ac648791ef3720d2ceb2e5e928aaf8daa4fd32d47
events:
  eressa:
    - kind: travelled
      section: Other news
      text: "19th Talora Hussars went 1 hex, ending the turn on New Branholm (2427)."
      place: "2427"
      outcome:
        number: 3
        line: 11
        order: Move 19th Talora Hussars to New Branholm (2427)
        verdict: done
      data:
        journeys:
          - force: 19th Talora Hussars
            route:
              - "2427"
            ending: arrived
            hex: "2427"
            landed_on: New Branholm
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "22nd Ordale Highlanders went 2 hexes, by way of 2527, ending the turn on Eressa (2528)."
      place: "2528"
      outcome:
        number: 2
        line: 8
        order: Move 22nd Ordale Highlanders to Eressa (2528)
        verdict: done
      data:
        journeys:
          - force: 22nd Ordale Highlanders
            route:
              - "2527"
              - "2528"
            ending: arrived
            hex: "2528"
            landed_on: Eressa
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Thalar (2829) has fallen without a ground battle, and now belongs to Eressa Federation. The force is now at Thalar (2829)."
      place: "2829"
      outcome:
        number: 1
        line: 6
        order: Invade Thalar (2829) with 17th St. Narande Cuirassiers
        verdict: done
      data:
        action: invasion
        where: Thalar (2829)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: eressa
        raid: ~
        now_at:
          - Thalar (2829)
    - kind: casualties
      section: Battles
      text: "In the raid at Garisdale (2526) you lost 1.01 FP counting skill, as the battle report does. That is 0.95 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.22 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 14th Kalilane Escort Group
              - "5.75"
              - "0.34"
              - "5.41"
              - "0.03"
              - Garisdale (2526)
            - - 21st Ordale Strike Wing
              - "5"
              - "0.29"
              - "4.71"
              - "0.02"
              - Garisdale (2526)
            - - 3rd Ordale Armored Cavalry
              - "3.25"
              - "0.19"
              - "3.06"
              - "0.01"
              - Garisdale (2526)
            - - 13th Ordale Interceptors
              - "2.25"
              - "0.13"
              - "2.12"
              - "0.01"
              - Garisdale (2526)
      place: "2526"
      data:
        action: raid
        where: Garisdale (2526)
        units:
          - name: 14th Kalilane Escort Group
            before: 5.75
            lost: 0.34
            after: 5.41
            repaired: 0.03
            fate: ""
            now_at: Garisdale (2526)
          - name: 21st Ordale Strike Wing
            before: 5
            lost: 0.29
            after: 4.71
            repaired: 0.02
            fate: ""
            now_at: Garisdale (2526)
          - name: 3rd Ordale Armored Cavalry
            before: 3.25
            lost: 0.19
            after: 3.06
            repaired: 0.01
            fate: ""
            now_at: Garisdale (2526)
          - name: 13th Ordale Interceptors
            before: 2.25
            lost: 0.13
            after: 2.12
            repaired: 0.01
            fate: ""
            now_at: Garisdale (2526)
        lost_with_skill: 1.01
        salvage: 0.25
        repairs: 0.22
    - kind: delivery
      section: Construction
      text: "“11th Eressa Heavy Mechs” is ready at Eressa: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2528"
      outcome:
        number: 4
        line: 14
        order: Build heavy mech company at Eressa
        verdict: done
      data:
        world: Eressa
        build: heavy mech company
        tag: b-fk55y6
        paid: 1.25
        owed: 0
        finished: true
        unit: 11th Eressa Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  jorov:
    - kind: travelled
      section: Other news
      text: "7th Ishby Armor went 1 hex, ending the turn on Alux (2824)."
      place: "2824"
      outcome:
        number: 3
        line: 11
        order: Move 7th Ishby Armor to Alux (2824)
        verdict: done
      data:
        journeys:
          - force: 7th Ishby Armor
            route:
              - "2824"
            ending: arrived
            hex: "2824"
            landed_on: Alux
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "15th Galisica Light Horse went 1 hex, ending the turn on Dunelund (2823)."
      place: "2823"
      outcome:
        number: 5
        line: 17
        order: Move 15th Galisica Light Horse to Dunelund (2823)
        verdict: done
      data:
        journeys:
          - force: 15th Galisica Light Horse
            route:
              - "2823"
            ending: arrived
            hex: "2823"
            landed_on: Dunelund
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "11th Garov Heavy Guards went 1 hex, ending the turn on Erund (2526)."
      place: "2526"
      outcome:
        number: 6
        line: 20
        order: Move 11th Garov Heavy Guards to Erund (2526)
        verdict: done
      data:
        journeys:
          - force: 11th Garov Heavy Guards
            route:
              - "2526"
            ending: arrived
            hex: "2526"
            landed_on: Erund
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "16th Shanulen Jaegers went 1 hex, ending the turn on Belande (2422)."
      place: "2422"
      outcome:
        number: 4
        line: 14
        order: Move 16th Shanulen Jaegers to Belande (2422)
        verdict: done
      data:
        journeys:
          - force: 16th Shanulen Jaegers
            route:
              - "2422"
            ending: arrived
            hex: "2422"
            landed_on: Belande
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Alux (2824).
      place: "2824"
      data:
        where: Alux (2824)
        paid: 0.25
        owed: 0
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Zanby (2423).
      place: "2423"
      data:
        where: Zanby (2423)
        paid: 0.25
        owed: 0
    - kind: mission
      section: Other news
      text: "Balande (3023) has fallen without a ground battle, and now belongs to Jorov Dominion. The force is now at Balande (3023)."
      place: "3023"
      outcome:
        number: 1
        line: 6
        order: Invade Balande (3023) with 4th Carheim Cuirassiers
        verdict: done
      data:
        action: invasion
        where: Balande (3023)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: jorov
        raid: ~
        now_at:
          - Balande (3023)
    - kind: casualties
      section: Battles
      text: In the invasion at Quinar (2323) you lost 17.5 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 7th Arux Grenadiers
              - "16"
              - "14.05"
              - "1.95"
              - ""
              - Belande (2422)
            - - 4th Arux Armored Cavalry
              - "4"
              - "3.45"
              - "0.55"
              - ""
              - Belande (2422)
      place: "2323"
      data:
        action: invasion
        where: Quinar (2323)
        units:
          - name: 7th Arux Grenadiers
            before: 16
            lost: 14.05
            after: 1.95
            repaired: 0
            fate: ""
            now_at: Belande (2422)
          - name: 4th Arux Armored Cavalry
            before: 4
            lost: 3.45
            after: 0.55
            repaired: 0
            fate: ""
            now_at: Belande (2422)
        lost_with_skill: 17.5
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Alux (2824) you lost 2.05 FP counting skill, as the battle report does. That is 2.56 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 7th Ishby Armor
              - "3.5"
              - "2.56"
              - "0.94"
              - "0.25"
              - Alux (2824)
      place: "2824"
      data:
        action: raid
        where: Alux (2824)
        units:
          - name: 7th Ishby Armor
            before: 3.5
            lost: 2.56
            after: 0.94
            repaired: 0.25
            fate: ""
            now_at: Alux (2824)
        lost_with_skill: 2.05
        salvage: 0.25
        repairs: 0.25
    - kind: mission
      section: Other news
      text: "The raid at Garisdale (2526) failed: your force was beaten. The force is now at Garek (2425)."
      place: "2526"
      outcome:
        number: 2
        line: 8
        order: Raid Garisdale (2526) for recon with 20th Valen II Rangers
        verdict: failed
      data:
        action: raid
        where: Garisdale (2526)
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
            place: garisdale/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 3
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: garisdale/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 4
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 4.95
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Garek (2425)
    - kind: casualties
      section: Battles
      text: "In the raid at Garisdale (2526) you lost 2.75 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Valen II Rangers
              - "5.5"
              - "2.75"
              - "2.75"
              - "0.25"
              - Garek (2425)
      place: "2526"
      data:
        action: raid
        where: Garisdale (2526)
        units:
          - name: 20th Valen II Rangers
            before: 5.5
            lost: 2.75
            after: 2.75
            repaired: 0.25
            fate: ""
            now_at: Garek (2425)
        lost_with_skill: 2.75
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“88th Jorov Aerospace Wing” is ready at Jorov: aerospace wing, 3 FP. You paid 3 RP."
      place: "2623"
      outcome:
        number: 8
        line: 26
        order: Build 3 FP aerospace wing at Jorov
        verdict: done
      data:
        world: Jorov
        build: 3 FP aerospace wing
        tag: b-ah0e4q
        paid: 3
        owed: 0
        finished: true
        unit: 88th Jorov Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“79th Jorov Heavy Mechs” is ready at Jorov: 3 × heavy mech company, 3.75 FP. You paid 3.75 RP."
      place: "2623"
      outcome:
        number: 7
        line: 23
        order: Build 3 × heavy mech company at Jorov
        verdict: done
      data:
        world: Jorov
        build: 3 × heavy mech company
        tag: b-encz53
        paid: 3.75
        owed: 0
        finished: true
        unit: 79th Jorov Heavy Mechs
        part: 3 × heavy mech company
        fp: 3.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: work_progress
      section: Construction
      text: The new military factory at Yorora IV is paid for and under way. It will be ready for turn 3.
      place: "2723"
      factions:
        - jorov
      outcome:
        number: 9
        line: 29
        order: Add 1 military factory to Yorora IV
        verdict: under way
      data:
        world: Yorora IV
        work: new military factory
        ready: 3
        setback: ~
        refund: 0
  mantis:
    - kind: travelled
      section: Other news
      text: "15th Ranus Provisional Cluster went 1 hex, ending the turn on Harfield (2824)."
      place: "2824"
      outcome:
        number: 3
        line: 11
        order: Move 15th Ranus Provisional Cluster to Harfield (2824)
        verdict: done
      data:
        journeys:
          - force: 15th Ranus Provisional Cluster
            route:
              - "2824"
            ending: arrived
            hex: "2824"
            landed_on: Harfield
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Zanov (3124) has fallen without a ground battle, and now belongs to Clan Storm Mantis. The force is now at Zanov (3124)."
      place: "3124"
      outcome:
        number: 1
        line: 6
        order: Invade Zanov (3124) with 23rd Galane Assault Cluster
        verdict: done
      data:
        action: invasion
        where: Zanov (3124)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: mantis
        raid: ~
        now_at:
          - Zanov (3124)
    - kind: mission
      section: Other news
      text: The raid on Alux (2824) succeeded. The raiders carried off 0.25 RP. The force is now at Tora (2924).
      place: "2824"
      outcome:
        number: 2
        line: 8
        order: Raid Alux (2824) for resources with 20th Harfield Guards Cluster
        verdict: done
      data:
        action: raid
        where: Alux (2824)
        result: won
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
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 3
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 2.8
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Tora (2924)
    - kind: casualties
      section: Battles
      text: "In the raid at Alux (2824) you lost 1.3 FP counting skill, as the battle report does. That is 1.63 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Harfield Guards Cluster
              - "10.75"
              - "1.63"
              - "9.12"
              - "0.25"
              - Tora (2924)
      place: "2824"
      data:
        action: raid
        where: Alux (2824)
        units:
          - name: 20th Harfield Guards Cluster
            before: 10.75
            lost: 1.63
            after: 9.12
            repaired: 0.25
            fate: ""
            now_at: Tora (2924)
        lost_with_skill: 1.3
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“47th Narus Heavy Mechs” is ready at Narus: heavy mech binary, 1.75 FP. You paid 1.75 RP."
      place: "2926"
      outcome:
        number: 4
        line: 14
        order: Build heavy mech binary at Narus
        verdict: done
      data:
        world: Narus
        build: heavy mech binary
        tag: b-n7d8p3
        paid: 1.75
        owed: 0
        finished: true
        unit: 47th Narus Heavy Mechs
        part: heavy mech binary
        fp: 1.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  fenena:
    - kind: mission
      section: Other news
      text: "Quinar (2323) has fallen, and now belongs to Fenena Commonwealth. The force is now at Quinar (2323)."
      place: "2323"
      outcome:
        number: 1
        line: 6
        order: "Invade Quinar (2323) with 10th Galen Highlanders, 20th Anilash Picket Squadron and 20th Harhaven Interceptors"
        verdict: done
      data:
        action: invasion
        where: Quinar (2323)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: fenena
        raid: ~
        now_at:
          - Quinar (2323)
    - kind: casualties
      section: Battles
      text: "In the invasion at Quinar (2323) you lost 6.26 FP counting skill, as the battle report does. That is 6 FP of equipment, which is what your ledger and this table count. Salvage brought 5.25 RP, of which 5.2 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 10th Galen Highlanders
              - "12.75"
              - "3.93"
              - "8.82"
              - "1.98"
              - Quinar (2323)
            - - 20th Anilash Picket Squadron
              - "3"
              - "1.04"
              - "1.96"
              - "0.46"
              - Quinar (2323)
            - - 20th Harhaven Interceptors
              - "3"
              - "1.03"
              - "1.97"
              - "0.46"
              - Quinar (2323)
      place: "2323"
      data:
        action: invasion
        where: Quinar (2323)
        units:
          - name: 10th Galen Highlanders
            before: 12.75
            lost: 3.93
            after: 8.82
            repaired: 1.98
            fate: ""
            now_at: Quinar (2323)
          - name: 20th Anilash Picket Squadron
            before: 3
            lost: 1.04
            after: 1.96
            repaired: 0.46
            fate: ""
            now_at: Quinar (2323)
          - name: 20th Harhaven Interceptors
            before: 3
            lost: 1.03
            after: 1.97
            repaired: 0.46
            fate: ""
            now_at: Quinar (2323)
        lost_with_skill: 6.26
        salvage: 5.25
        repairs: 5.2
    - kind: mission
      section: Other news
      text: The raid on Zanby (2423) met no resistance. The raiders carried off 0.25 RP. The force is now at Fenena (2324).
      place: "2423"
      outcome:
        number: 2
        line: 11
        order: Raid Zanby (2423) for resources with 21st Galen Armor
        verdict: done
      data:
        action: raid
        where: Zanby (2423)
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
            place: zanby/raid/fenena
            round: 1
            role: fenena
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
            place: zanby/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 3
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 0
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Fenena (2324)
    - kind: delivery
      section: Construction
      text: "“71st Fenena Medium Mechs” is ready at Fenena: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2324"
      outcome:
        number: 3
        line: 14
        order: Build 2 × medium mech company at Fenena
        verdict: done
      data:
        world: Fenena
        build: 2 × medium mech company
        tag: b-nwnzte
        paid: 2
        owed: 0
        finished: true
        unit: 71st Fenena Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: eressa
    resource: RP
    opening: 7.25
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 3.25
        reason: 13 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2526)
        rule: fgc.hex.status
      - amount: -1.25
        reason: Build heavy mech company at Eressa
        rule: fgc.build.cost
      - amount: 0.25
        reason: Salvage at Garisdale (2526)
        rule: fgc.combat.salvage
      - amount: -0.22
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
    closing: 12.53
  - faction: eressa
    resource: permanent MP
    opening: 183.75
    postings:
      - amount: -10.12
        reason: Move 22nd Ordale Highlanders to Eressa (2528)
        rule: fgc.move.cost
    closing: 173.63
  - faction: eressa
    resource: FP
    opening: 200
    postings:
      - amount: -0.19
        reason: Lost at Garisdale (2526)
        rule: fgc.combat.simple
      - amount: -0.13
        reason: Lost at Garisdale (2526)
        rule: fgc.combat.simple
      - amount: -0.34
        reason: Lost at Garisdale (2526)
        rule: fgc.combat.simple
      - amount: -0.29
        reason: Lost at Garisdale (2526)
        rule: fgc.combat.simple
      - amount: 0.01
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
      - amount: 0.02
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Eressa
        rule: fgc.build.cost
    closing: 200.37
  - faction: eressa
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Eressa
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: eressa
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 18.38
        reason: 183.75 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 9.25
        reason: 9.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -4.5
        reason: Move 19th Talora Hussars to New Branholm (2427)
        rule: fgc.move.cost
      - amount: -11.75
        reason: Invade Thalar (2829) with 17th St. Narande Cuirassiers
        rule: fgc.move.cost
      - amount: -11.38
        reason: Move 22nd Ordale Highlanders to Eressa (2528)
        rule: fgc.move.cost
    closing: 0
  - faction: fenena
    resource: RP
    opening: 13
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
        reason: "Lost in contested space (hexes 2323, 2423 and 2424)"
        rule: fgc.hex.status
      - amount: -2
        reason: Build 2 × medium mech company at Fenena
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Zanby (2423)
        rule: fgc.order.resource-raid
      - amount: 5.25
        reason: Salvage at Quinar (2323)
        rule: fgc.combat.salvage
      - amount: -5.2
        reason: Field repairs at Quinar (2323)
        rule: fgc.repair.salvage
    closing: 15.3
  - faction: fenena
    resource: permanent MP
    opening: 63.5
    postings:
      - amount: -3.65
        reason: Raid Zanby (2423) for resources with 21st Galen Armor
        rule: fgc.move.cost
      - amount: -28.5
        reason: "Invade Quinar (2323) with 10th Galen Highlanders, 20th Anilash Picket Squadron and 20th Harhaven Interceptors"
        rule: fgc.move.cost
    closing: 31.35
  - faction: fenena
    resource: FP
    opening: 76.25
    postings:
      - amount: -2.62
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -0.62
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -0.61
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.81
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -0.42
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -0.42
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.46
        reason: Field repairs at Quinar (2323)
        rule: fgc.repair.salvage
      - amount: 0.46
        reason: Field repairs at Quinar (2323)
        rule: fgc.repair.salvage
      - amount: 1.98
        reason: Field repairs at Quinar (2323)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Fenena
        rule: fgc.build.cost
    closing: 75.15
  - faction: fenena
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Fenena
        rule: fgc.build.cost
    closing: 0
  - faction: fenena
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 6.35
        reason: 63.5 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 3
        reason: 3 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -9.35
        reason: Raid Zanby (2423) for resources with 21st Galen Armor
        rule: fgc.move.cost
    closing: 0
  - faction: jorov
    resource: RP
    opening: 24.25
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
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
      - amount: 1
        reason: 1 recharge station
        rule: fgc.econ.income
      - amount: -1.25
        reason: "Lost in contested space (hexes 2323, 2423, 2424, 2526 and 2824)"
        rule: fgc.hex.status
      - amount: -3
        reason: Build 3 FP aerospace wing at Jorov
        rule: fgc.build.cost
      - amount: -3.75
        reason: Build 3 × heavy mech company at Jorov
        rule: fgc.build.cost
      - amount: -24
        reason: Add 1 military factory to Yorora IV
        rule: fgc.hex.improvements
      - amount: -0.25
        reason: Looted from Alux (2824)
        rule: fgc.order.resource-raid
      - amount: -0.25
        reason: Looted from Zanby (2423)
        rule: fgc.order.resource-raid
      - amount: 0.25
        reason: Salvage at Alux (2824)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Alux (2824)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Garisdale (2526)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
    closing: 4
  - faction: jorov
    resource: permanent MP
    opening: 223.5
    closing: 223.5
  - faction: jorov
    resource: FP
    opening: 262.25
    postings:
      - amount: -2.35
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -9.4
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -2.81
        reason: Lost at Alux (2824)
        rule: fgc.combat.simple
      - amount: -3
        reason: Lost at Garisdale (2526)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 1
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.6
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: -6.4
        reason: Lost at Quinar (2323)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.75
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Alux (2824)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Garisdale (2526)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Jorov
        rule: fgc.build.cost
      - amount: 3.75
        reason: Built at Jorov
        rule: fgc.build.cost
    closing: 246.69
  - faction: jorov
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -3.75
        reason: Build 3 × heavy mech company at Jorov
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: jorov
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Jorov
        rule: fgc.build.cost
    closing: 0
  - faction: jorov
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 5
        reason: "Working recharge stations: 1"
        rule: fgc.move.cyclical-pool
      - amount: 22.35
        reason: 223.5 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 22.5
        reason: 22.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 2
        reason: "WarShip docking collars: 1"
        rule: fgc.move.warship-bonus
      - amount: -3.5
        reason: Move 7th Ishby Armor to Alux (2824)
        rule: fgc.move.cost
      - amount: -4.5
        reason: Move 15th Galisica Light Horse to Dunelund (2823)
        rule: fgc.move.cost
      - amount: -5.5
        reason: Raid Garisdale (2526) for recon with 20th Valen II Rangers
        rule: fgc.move.cost
      - amount: -8.25
        reason: Move 16th Shanulen Jaegers to Belande (2422)
        rule: fgc.move.cost
      - amount: -12.75
        reason: Invade Balande (3023) with 4th Carheim Cuirassiers
        rule: fgc.move.cost
      - amount: -13.75
        reason: Move 11th Garov Heavy Guards to Erund (2526)
        rule: fgc.move.cost
      - amount: -3.6
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: mantis
    resource: RP
    opening: 13.5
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
      - amount: -0.25
        reason: Lost in contested space (hex 2824)
        rule: fgc.hex.status
      - amount: -1.75
        reason: Build heavy mech binary at Narus
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Alux (2824)
        rule: fgc.order.resource-raid
      - amount: 0.25
        reason: Salvage at Alux (2824)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Alux (2824)
        rule: fgc.repair.salvage
    closing: 16.5
  - faction: mantis
    resource: permanent MP
    opening: 184.25
    closing: 184.25
  - faction: mantis
    resource: FP
    opening: 225.5
    postings:
      - amount: -1.88
        reason: Lost at Alux (2824)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Alux (2824)
        rule: fgc.repair.salvage
      - amount: 1.75
        reason: Built at Narus
        rule: fgc.build.cost
    closing: 225.87
  - faction: mantis
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.75
        reason: Build heavy mech binary at Narus
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: mantis
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 27.64
        reason: 184.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 7.75
        reason: 7.75 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 124
        reason: 31 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: -7
        reason: Move 15th Ranus Provisional Cluster to Harfield (2824)
        rule: fgc.move.cost
      - amount: -10.75
        reason: Raid Alux (2824) for resources with 20th Harfield Guards Cluster
        rule: fgc.move.cost
      - amount: -34
        reason: Invade Zanov (3124) with 23rd Galane Assault Cluster
        rule: fgc.move.cost
      - amount: -115.64
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
