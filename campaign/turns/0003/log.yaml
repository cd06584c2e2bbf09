turn: 3
seeds:
  open: d72c56535d3deb0dccdd21bdf886fa50b78f7d380c816a56949f8d946c2c9bad
  covert: 9480dbb4d9ca73540202b72caa549aaf0fce0af176684ec272547628213f76fb
gm:
  campaign: the-example-war
  turn: 3
  password: 4yhn-cnge-gg4z-9vcr
orders:
  eressa: "campaign: the-example-war\nfaction: eressa\nturn: 3\npassword: t564-mj8t-pf1r-dzpg\norders:\n  - raid: Garov\n    with: 23rd New Anholm Lancers\n    for: destroy\n    target: military factory\n  - build: assault mech company\n    at: Eressa\nstanding: {}\n# Sent 0-bot-20261225-105808-502654\n"
  fenena: "campaign: the-example-war\nfaction: fenena\nturn: 3\npassword: 7176-9s3b-3w5s-yt5a\norders:\n  - invade: Zanby\n    with:\n      - 3rd Amstad Highlanders\n      - 20th Harhaven Interceptors\n      - 20th Anilash Picket Squadron\n  - raid: Malash\n    with: 20th Amstad Armor\n    for: resources\n  - build: assault mech company\n    at: Fenena\nstanding: {}\n# Sent 0-bot-20261225-105808-512855\n"
  jorov: "campaign: the-example-war\nfaction: jorov\nturn: 3\npassword: sx9n-29ea-q67p-fx27\norders:\n  - invade: Harfield\n    with:\n      - 9th Ishby Cavaliers\n      - 24th Jorette Uhlans\n      - 18th Ranami Picket Squadron\n  - raid: Narus\n    with: 6th Erund Uhlans\n    for: destroy\n    target: military factory\n  - move: 4th Belande Lancers\n    avoid_hostile: true\n    to: Alux\n  - move: 16th Shanulen Jaegers\n    avoid_hostile: true\n    to: Malash\n  - build: heavy mech company\n    count: 4\n    at: Garov\n  - build: medium mech company\n    at: Jorov\n  - build: aerospace wing\n    fp: 3\n    at: Jorov\nstanding: {}\n# Sent 0-bot-20261225-105808-525386\n"
  mantis: "campaign: the-example-war\nfaction: mantis\nturn: 3\npassword: kk3t-wnnn-yy2c-dx6f\norders:\n  - invade: Lordale\n    with: 12th Ilor Keshik\n  - build: heavy mech binary\n    at: Narus\nstanding: {}\n# Sent 0-bot-20261225-105808-531540\n"
opening:
  turn: 3
  factions:
    eressa:
      name: Eressa Federation
      colour: "#7CDEDE"
      capital: eressa
      rp: 17.31
      permanent_mp: 93.26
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
          fp: 3.07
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
          hex: "2427"
          world: new-branholm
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
          hex: "2528"
          world: eressa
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
          fp: 10.23
          full_fp: 11.75
          hex: "2526"
          world: erund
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
          hex: "2829"
          world: thalar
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
          fp: 1.86
          full_fp: 2.25
          hex: "2526"
          world: erund
        fhd3q2nb:
          name: 9th Solarena Lancers
          formation: 4th Solarena Combat Team
          type: medium mech regiment
          fp: 7.45
          full_fp: 8.5
          hex: "2526"
          world: erund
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
          hex: "2526"
          world: garisdale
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
          fp: 4.75
          full_fp: 5.75
          hex: "2526"
          world: erund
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
        u-7hbh0e2d:
          name: 11th Eressa Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2528"
          world: eressa
        u-b1zvyvt4:
          name: 46th Eressa Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2528"
          world: eressa
        v856x9er:
          name: 10th New Anholm Armored Cavalry
          formation: 5th New Anholm Combat Team
          type: armor regiment
          skill: elite
          fp: 6.5
          full_fp: 6.5
          hex: "2526"
          world: garisdale
        va2gv05n:
          name: 14th St. Narande Strike Wing
          formation: 22nd St. Narande Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 3.5
          full_fp: 3.5
          hex: "2526"
          world: garisdale
        vk873gg1:
          name: 21st Ordale Strike Wing
          formation: 19th Ordale Task Force
          type: aerospace wing
          arm: aerospace
          fp: 4.13
          full_fp: 5
          hex: "2526"
          world: erund
        wbsghwvt:
          name: 15th New Yarami Regulars
          type: medium mech regiment
          fp: 6.59
          full_fp: 7.5
          hex: "2526"
          world: erund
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
      sightings:
        - turn: 2
          hex: "2526"
          world: erund
          faction: jorov
          fp: 2.25
          how: in battle
          units:
            - 11th Garov Heavy Guards
        - turn: 1
          hex: "2526"
          world: garisdale
          faction: jorov
          fp: 2.75
          how: raiding
          units:
            - 20th Valen II Rangers
    fenena:
      name: Fenena Commonwealth
      colour: "#4848CB"
      capital: fenena
      rp: 18.3
      permanent_mp: 24.82
      units:
        1q219sp1:
          name: 20th Anilash Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 2.42
          full_fp: 3
          hex: "2323"
          world: quinar
        26t2wnkc:
          name: 21st Galen Armor
          formation: 22nd Galen Brigade
          type: armor regiment
          skill: veteran
          fp: 6.5
          full_fp: 6.5
          hex: "2324"
          world: fenena
        2873fvk9:
          name: 20th Harhaven Interceptors
          formation: 1st Harhaven Brigade
          type: aerospace wing
          arm: aerospace
          fp: 2.43
          full_fp: 3
          hex: "2323"
          world: quinar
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
          hex: "2323"
          world: carane
        ny3f2kp6:
          name: 10th Galen Highlanders
          formation: 22nd Galen Brigade
          type: heavy mech regiment
          fp: 10.8
          full_fp: 12.75
          hex: "2323"
          world: quinar
        ssc0cz48:
          name: 18th Harhaven Rangers
          formation: 1st Harhaven Brigade
          type: light mech regiment
          skill: green
          fp: 4.75
          full_fp: 4.75
          hex: "2324"
          world: fenena
        u-3g31bsyq:
          name: 71st Fenena Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2324"
          world: fenena
        u-8fz5bf9r:
          name: 3rd Fenena Assault Mechs
          type: assault mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2324"
          world: fenena
        x29mn4b1:
          name: 18th Galen Armored Cavalry
          formation: 22nd Galen Brigade
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2423"
          world: balund-prime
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
      sightings:
        - turn: 1
          hex: "2323"
          world: quinar
          faction: jorov
          fp: 2.5
          how: in battle
          units:
            - 4th Arux Armored Cavalry
            - 7th Arux Grenadiers
    jorov:
      name: Jorov Dominion
      colour: "#CB4848"
      capital: jorov
      rp: 9
      permanent_mp: 209.79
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
          world: yorov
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
          hex: "2823"
          world: dunelund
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
          hex: "2825"
          world: zanolande-ii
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
          fp: 1.8
          full_fp: 13.75
          hex: "2625"
          world: garov
        ex4k2cdr:
          name: 16th Shanulen Jaegers
          formation: 3rd Shanulen Brigade
          type: medium mech regiment
          skill: elite
          fp: 8.25
          full_fp: 8.25
          hex: "2424"
          world: yorov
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
          fp: 3.5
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
          hex: "3023"
          world: balande
        j25hky4m:
          name: 3rd Ranami Interceptors
          formation: 17th Ranami Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2424"
          world: yorov
        jcp91k8d:
          name: 4th Arux Armored Cavalry
          formation: 19th Arux Task Force
          type: armor regiment
          fp: 0.55
          full_fp: 4
          hex: "2422"
          world: belande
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
          fp: 1.95
          full_fp: 16
          hex: "2422"
          world: belande
        psyw1qva:
          name: 6th Erund Uhlans
          type: medium mech regiment
          fp: 9.5
          full_fp: 9.5
          hex: "2625"
          world: garov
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
        u-84deyh0w:
          name: 79th Jorov Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2623"
          world: jorov
        u-8gkxz8kh:
          name: 5th Garov Assault Mechs
          type: 2 × assault mech company
          fp: 3
          full_fp: 3
          hex: "2625"
          world: garov
        u-maxdw9ss:
          name: 62nd Jorov Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2623"
          world: jorov
        u-xmvt1n9a:
          name: 88th Jorov Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2623"
          world: jorov
        v32jabmd:
          name: 20th Valen II Rangers
          formation: 9th Valen II Task Force
          type: light mech regiment
          fp: 3
          full_fp: 5.5
          hex: "2424"
          world: yorov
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
      sightings:
        - turn: 2
          hex: "2526"
          world: erund
          faction: eressa
          fp: 33.23
          how: in battle
          units:
            - 13th Ordale Interceptors
            - 14th Kalilane Escort Group
            - 15th New Yarami Regulars
            - 19th New Yarami Cuirassiers
            - 21st Ordale Strike Wing
            - 9th Solarena Lancers
        - turn: 2
          hex: "2824"
          world: alux
          faction: mantis
          fp: 9
          how: raiding
          units:
            - 1st Jora Battle Cluster
        - turn: 2
          hex: "2824"
          world: harfield
          faction: mantis
          fp: 6.53
          how: mustered against a raid
        - turn: 1
          hex: "2323"
          world: quinar
          faction: fenena
          fp: 13.24
          how: in battle
          units:
            - 10th Galen Highlanders
            - 20th Anilash Picket Squadron
            - 20th Harhaven Interceptors
        - turn: 1
          hex: "2526"
          world: garisdale
          faction: eressa
          fp: 4.95
          how: mustered against a raid
    mantis:
      name: Clan Storm Mantis
      colour: "#48CBAB"
      capital: narus
      tech: clan
      rp: 20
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
          hex: "3024"
          world: jora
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
          hex: "3126"
          world: carfall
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
          fp: 9.25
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
          hex: "3124"
          world: zanov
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
          fp: 5.75
          full_fp: 7
          hex: "2824"
          world: harfield
        u-3mkg39we:
          name: 47th Narus Heavy Mechs
          type: heavy mech binary
          tech: clan
          fp: 1.75
          full_fp: 1.75
          hex: "2926"
          world: narus
        u-6ydrbrcj:
          name: 24th Narus Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.5
          full_fp: 1.5
          hex: "2926"
          world: narus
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
          fp: 9.37
          full_fp: 10.75
          hex: "3124"
          world: balano
      sightings:
        - turn: 2
          hex: "2824"
          world: harfield
          faction: jorov
          fp: 3.25
          how: raiding
          units:
            - 9th Ishby Cavaliers
        - turn: 1
          hex: "2824"
          world: alux
          faction: jorov
          fp: 2.8
          how: mustered against a raid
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
          owner: fenena
          x: -62.28
          y: 76.48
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
          owner: jorov
          x: -59.7
          y: 44.44
        borumar:
          name: Borumar
          owner: jorov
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
          owner: jorov
          x: -59.25
          y: 16.62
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
          owner: eressa
          x: -16.5
          y: -13.62
        garisdale:
          name: Garisdale
          status: control world
          owner: eressa
          x: -28.25
          y: -28.41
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
          improvements:
            - kind: military factory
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
          owner: eressa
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
          owner: jorov
          x: 98.55
          y: 64.72
        terarora:
          name: Terarora
          owner: jorov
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
          owner: mantis
          x: 121.44
          y: 53.32
    "3126":
      worlds:
        carfall:
          name: Carfall
          status: control world
          owner: mantis
          x: 135.06
          y: -19.03
closing_digest: 80d9266b52b9bdd723bc43fa63546ffef2ee7b005a72f7917967e1dea85c4199
events:
  jorov:
    - kind: travelled
      section: Other news
      text: "4th Belande Lancers went 1 hex, ending the turn on Alux (2824)."
      place: "2824"
      outcome:
        number: 3
        line: 15
        order: Move 4th Belande Lancers to Alux (2824)
        verdict: done
      data:
        journeys:
          - force: 4th Belande Lancers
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
      text: "16th Shanulen Jaegers ended the turn on Malash (2424), without a jump."
      place: "2424"
      outcome:
        number: 4
        line: 18
        order: Move 16th Shanulen Jaegers to Malash (2424)
        verdict: done
      data:
        journeys:
          - force: 16th Shanulen Jaegers
            route: []
            ending: arrived
            hex: "2424"
            landed_on: Malash
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Harfield (2824) has fallen, and now belongs to Jorov Dominion. The force is now at Harfield (2824)."
      place: "2824"
      outcome:
        number: 1
        line: 6
        order: "Invade Harfield (2824) with 24th Jorette Uhlans, 18th Ranami Picket Squadron and 9th Ishby Cavaliers"
        verdict: done
      data:
        action: invasion
        where: Harfield (2824)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: jorov
        raid: ~
        now_at:
          - Harfield (2824)
    - kind: casualties
      section: Battles
      text: "In the invasion at Harfield (2824) you lost 2.8 FP counting skill, as the battle report does. That is 2.76 FP of equipment, which is what your ledger and this table count. Salvage brought 1.25 RP, of which 1.19 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 24th Jorette Uhlans
              - "9"
              - "1.14"
              - "7.86"
              - "0.14"
              - Harfield (2824)
            - - 18th Ranami Picket Squadron
              - "7"
              - "1.08"
              - "5.92"
              - "0.13"
              - Harfield (2824)
            - - 9th Ishby Cavaliers
              - "3.5"
              - "0.54"
              - "2.96"
              - "0.27"
              - Harfield (2824)
      place: "2824"
      data:
        action: invasion
        where: Harfield (2824)
        units:
          - name: 24th Jorette Uhlans
            before: 9
            lost: 1.14
            after: 7.86
            repaired: 0.14
            fate: ""
            now_at: Harfield (2824)
          - name: 18th Ranami Picket Squadron
            before: 7
            lost: 1.08
            after: 5.92
            repaired: 0.13
            fate: ""
            now_at: Harfield (2824)
          - name: 9th Ishby Cavaliers
            before: 3.5
            lost: 0.54
            after: 2.96
            repaired: 0.27
            fate: ""
            now_at: Harfield (2824)
        lost_with_skill: 2.8
        salvage: 1.25
        repairs: 1.19
    - kind: casualties
      section: Battles
      text: "In the raid at Garov (2625) you lost 2.75 FP counting skill, as the battle report does. That is 2.49 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 5th Garov Assault Mechs
              - "3"
              - "1.46"
              - "1.54"
              - ""
              - Garov (2625)
            - - 11th Garov Heavy Guards
              - "1.8"
              - "1.03"
              - "0.77"
              - ""
              - Garov (2625)
      place: "2625"
      data:
        action: raid
        where: Garov (2625)
        units:
          - name: 5th Garov Assault Mechs
            before: 3
            lost: 1.46
            after: 1.54
            repaired: 0
            fate: ""
            now_at: Garov (2625)
          - name: 11th Garov Heavy Guards
            before: 1.8
            lost: 1.03
            after: 0.77
            repaired: 0
            fate: ""
            now_at: Garov (2625)
        lost_with_skill: 2.75
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Malash (2424) you lost 0.27 FP counting skill, as the battle report does. That is 0.19 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 16th Shanulen Jaegers
              - "8.25"
              - "0.09"
              - "8.16"
              - ""
              - Malash (2424)
            - - 3rd Ranami Interceptors
              - "5.75"
              - "0.06"
              - "5.69"
              - ""
              - Yorov (2424)
            - - 22nd Ulumus Picket Squadron
              - "3.75"
              - "0.04"
              - "3.71"
              - ""
              - Yorov (2424)
      place: "2424"
      data:
        action: raid
        where: Malash (2424)
        units:
          - name: 16th Shanulen Jaegers
            before: 8.25
            lost: 0.09
            after: 8.16
            repaired: 0
            fate: ""
            now_at: Malash (2424)
          - name: 3rd Ranami Interceptors
            before: 5.75
            lost: 0.06
            after: 5.69
            repaired: 0
            fate: ""
            now_at: Yorov (2424)
          - name: 22nd Ulumus Picket Squadron
            before: 3.75
            lost: 0.04
            after: 3.71
            repaired: 0
            fate: ""
            now_at: Yorov (2424)
        lost_with_skill: 0.27
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "The raid at Narus (2926) failed: your force was beaten. The force is now at Zanolande II (2825)."
      place: "2926"
      outcome:
        number: 2
        line: 11
        order: Raid Narus (2926) to destroy its military factory with 6th Erund Uhlans
        verdict: failed
      data:
        action: raid
        where: Narus (2926)
        result: lost
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: destroy
          facility: military factory
          entry: open
          transit:
            purpose: raid transit
            place: narus/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: narus/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 3
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 9.5
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Zanolande II (2825)
    - kind: casualties
      section: Battles
      text: "In the raid at Narus (2926) you lost 5.25 FP. Salvage brought 1.25 RP, of which 1.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 6th Erund Uhlans
              - "9.5"
              - "5.25"
              - "4.25"
              - "1.25"
              - Zanolande II (2825)
      place: "2926"
      data:
        action: raid
        where: Narus (2926)
        units:
          - name: 6th Erund Uhlans
            before: 9.5
            lost: 5.25
            after: 4.25
            repaired: 1.25
            fate: ""
            now_at: Zanolande II (2825)
        lost_with_skill: 5.25
        salvage: 1.25
        repairs: 1.25
    - kind: delivery
      section: Construction
      text: "“68th Jorov Aerospace Wing” is ready at Jorov: aerospace wing, 3 FP. You paid 3 RP."
      place: "2623"
      outcome:
        number: 7
        line: 26
        order: Build 3 FP aerospace wing at Jorov
        verdict: done
      data:
        world: Jorov
        build: 3 FP aerospace wing
        tag: b-a9dhms
        paid: 3
        owed: 0
        finished: true
        unit: 68th Jorov Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“11th Garov Heavy Mechs” is ready at Garov: 4 × heavy mech company, 5 FP. You paid 5 RP."
      place: "2625"
      outcome:
        number: 5
        line: 21
        order: Build 4 × heavy mech company at Garov
        verdict: done
      data:
        world: Garov
        build: 4 × heavy mech company
        tag: b-x3smdm
        paid: 5
        owed: 0
        finished: true
        unit: 11th Garov Heavy Mechs
        part: 4 × heavy mech company
        fp: 5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“99th Jorov Medium Mechs” is ready at Jorov: medium mech company, 1 FP. You paid 1 RP."
      place: "2623"
      outcome:
        number: 6
        line: 24
        order: Build medium mech company at Jorov
        verdict: done
      data:
        world: Jorov
        build: medium mech company
        tag: b-z8mq1g
        paid: 1
        owed: 0
        finished: true
        unit: 99th Jorov Medium Mechs
        part: medium mech company
        fp: 1
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  mantis:
    - kind: casualties
      section: Battles
      text: In the invasion at Harfield (2824) you lost 3.5 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 15th Ranus Provisional Cluster
              - "5.75"
              - "3.5"
              - "2.25"
              - ""
              - Tora (2924)
      place: "2824"
      data:
        action: invasion
        where: Harfield (2824)
        units:
          - name: 15th Ranus Provisional Cluster
            before: 5.75
            lost: 3.5
            after: 2.25
            repaired: 0
            fate: ""
            now_at: Tora (2924)
        lost_with_skill: 3.5
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "Lordale (3027) has fallen without a ground battle, and now belongs to Clan Storm Mantis. The force is now at Lordale (3027)."
      place: "3027"
      outcome:
        number: 1
        line: 6
        order: Invade Lordale (3027) with 12th Ilor Keshik
        verdict: done
      data:
        action: invasion
        where: Lordale (3027)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: mantis
        raid: ~
        now_at:
          - Lordale (3027)
    - kind: casualties
      section: Battles
      text: "In the raid at Narus (2926) you lost 4.76 FP counting skill, as the battle report does. That is 4.27 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 7th Harfield Striker Cluster
              - "8.75"
              - "1.1"
              - "7.65"
              - ""
              - Narus (2926)
            - - 23rd Harfield Garrison Cluster
              - "8"
              - "1"
              - "7"
              - ""
              - Narus (2926)
            - - 9th Ilor Provisional Cluster
              - "6.25"
              - "0.79"
              - "5.46"
              - ""
              - Narus (2926)
            - - 11th Ilor Garrison Cluster
              - "5.25"
              - "0.66"
              - "4.59"
              - ""
              - Narus (2926)
            - - 1st Ilor Solahma
              - "2.5"
              - "0.31"
              - "2.19"
              - ""
              - Narus (2926)
            - - 47th Narus Heavy Mechs
              - "1.75"
              - "0.22"
              - "1.53"
              - ""
              - Narus (2926)
            - - 24th Narus Medium Mechs
              - "1.5"
              - "0.19"
              - "1.31"
              - ""
              - Narus (2926)
      place: "2926"
      data:
        action: raid
        where: Narus (2926)
        units:
          - name: 7th Harfield Striker Cluster
            before: 8.75
            lost: 1.1
            after: 7.65
            repaired: 0
            fate: ""
            now_at: Narus (2926)
          - name: 23rd Harfield Garrison Cluster
            before: 8
            lost: 1
            after: 7
            repaired: 0
            fate: ""
            now_at: Narus (2926)
          - name: 9th Ilor Provisional Cluster
            before: 6.25
            lost: 0.79
            after: 5.46
            repaired: 0
            fate: ""
            now_at: Narus (2926)
          - name: 11th Ilor Garrison Cluster
            before: 5.25
            lost: 0.66
            after: 4.59
            repaired: 0
            fate: ""
            now_at: Narus (2926)
          - name: 1st Ilor Solahma
            before: 2.5
            lost: 0.31
            after: 2.19
            repaired: 0
            fate: ""
            now_at: Narus (2926)
          - name: 47th Narus Heavy Mechs
            before: 1.75
            lost: 0.22
            after: 1.53
            repaired: 0
            fate: ""
            now_at: Narus (2926)
          - name: 24th Narus Medium Mechs
            before: 1.5
            lost: 0.19
            after: 1.31
            repaired: 0
            fate: ""
            now_at: Narus (2926)
        lost_with_skill: 4.76
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“9th Narus Heavy Mechs” is ready at Narus: heavy mech binary, 1.75 FP. You paid 1.75 RP."
      place: "2926"
      outcome:
        number: 2
        line: 8
        order: Build heavy mech binary at Narus
        verdict: done
      data:
        world: Narus
        build: heavy mech binary
        tag: b-bjx98g
        paid: 1.75
        owed: 0
        finished: true
        unit: 9th Narus Heavy Mechs
        part: heavy mech binary
        fp: 1.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  fenena:
    - kind: mission
      section: Other news
      text: "Zanby (2423) has fallen without a ground battle, and now belongs to Fenena Commonwealth. The force is now at Zanby (2423)."
      place: "2423"
      outcome:
        number: 1
        line: 6
        order: "Invade Zanby (2423) with 3rd Amstad Highlanders, 20th Harhaven Interceptors and 20th Anilash Picket Squadron"
        verdict: done
      data:
        action: invasion
        where: Zanby (2423)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: fenena
        raid: ~
        now_at:
          - Zanby (2423)
    - kind: mission
      section: Other news
      text: "The raid at Malash (2424) failed: your force was beaten. The force is now at Anilash (2325)."
      place: "2424"
      outcome:
        number: 2
        line: 11
        order: Raid Malash (2424) for resources with 20th Amstad Armor
        verdict: failed
      data:
        action: raid
        where: Malash (2424)
        result: lost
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
            place: malash/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 2
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: malash/raid/fenena
            round: 1
            role: fenena
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 2.63
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Anilash (2325)
    - kind: casualties
      section: Battles
      text: "In the raid at Malash (2424) you lost 1 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Amstad Armor
              - "3.5"
              - "1"
              - "2.5"
              - "0.25"
              - Anilash (2325)
      place: "2424"
      data:
        action: raid
        where: Malash (2424)
        units:
          - name: 20th Amstad Armor
            before: 3.5
            lost: 1
            after: 2.5
            repaired: 0.25
            fate: ""
            now_at: Anilash (2325)
        lost_with_skill: 1
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“59th Fenena Assault Mechs” is ready at Fenena: assault mech company, 1.5 FP. You paid 1.5 RP."
      place: "2324"
      outcome:
        number: 3
        line: 14
        order: Build assault mech company at Fenena
        verdict: done
      data:
        world: Fenena
        build: assault mech company
        tag: b-5r9bd3
        paid: 1.5
        owed: 0
        finished: true
        unit: 59th Fenena Assault Mechs
        part: assault mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  eressa:
    - kind: mission
      section: Other news
      text: "The raid at Garov (2625) failed: your force was beaten. The force is now at Solarena (2626)."
      place: "2625"
      outcome:
        number: 1
        line: 6
        order: Raid Garov (2625) to destroy its military factory with 23rd New Anholm Lancers
        verdict: failed
      data:
        action: raid
        where: Garov (2625)
        result: lost
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: destroy
          facility: military factory
          entry: open
          transit:
            purpose: raid transit
            place: garov/raid/eressa
            round: 1
            role: eressa
            count: 0
            sides: 6
            faces:
              - 3
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: garov/raid/eressa
            round: 1
            role: eressa
            count: 0
            sides: 6
            faces:
              - 1
              - 1
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 70
          mustered: 5.08
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Solarena (2626)
    - kind: casualties
      section: Battles
      text: "In the raid at Garov (2625) you lost 3 FP. Salvage brought 0.75 RP, of which 0.75 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 23rd New Anholm Lancers
              - "7.25"
              - "3"
              - "4.25"
              - "0.75"
              - Solarena (2626)
      place: "2625"
      data:
        action: raid
        where: Garov (2625)
        units:
          - name: 23rd New Anholm Lancers
            before: 7.25
            lost: 3
            after: 4.25
            repaired: 0.75
            fate: ""
            now_at: Solarena (2626)
        lost_with_skill: 3
        salvage: 0.75
        repairs: 0.75
    - kind: delivery
      section: Construction
      text: "“51st Eressa Assault Mechs” is ready at Eressa: assault mech company, 1.5 FP. You paid 1.5 RP."
      place: "2528"
      outcome:
        number: 2
        line: 10
        order: Build assault mech company at Eressa
        verdict: done
      data:
        world: Eressa
        build: assault mech company
        tag: b-5q1afr
        paid: 1.5
        owed: 0
        finished: true
        unit: 51st Eressa Assault Mechs
        part: assault mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: eressa
    resource: RP
    opening: 17.31
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 3.75
        reason: 15 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -1.5
        reason: Build assault mech company at Eressa
        rule: fgc.build.cost
      - amount: 0.75
        reason: Salvage at Garov (2625)
        rule: fgc.combat.salvage
      - amount: -0.75
        reason: Field repairs at Garov (2625)
        rule: fgc.repair.salvage
    closing: 23.06
  - faction: eressa
    resource: permanent MP
    opening: 93.26
    closing: 93.26
  - faction: eressa
    resource: FP
    opening: 197.33
    postings:
      - amount: -3.25
        reason: Lost at Garov (2625)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.75
        reason: Field repairs at Garov (2625)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Eressa
        rule: fgc.build.cost
    closing: 196.58
  - faction: eressa
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build assault mech company at Eressa
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: eressa
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 18.21
        reason: 182.08 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 8.25
        reason: 8.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -7.25
        reason: Raid Garov (2625) to destroy its military factory with 23rd New Anholm Lancers
        rule: fgc.move.cost
      - amount: -19.21
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: fenena
    resource: RP
    opening: 18.3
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
        reason: Lost in contested space (hex 2423)
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build assault mech company at Fenena
        rule: fgc.build.cost
      - amount: 0.25
        reason: Salvage at Malash (2424)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Malash (2424)
        rule: fgc.repair.salvage
    closing: 21.3
  - faction: fenena
    resource: permanent MP
    opening: 24.82
    postings:
      - amount: -20.56
        reason: "Invade Zanby (2423) with 3rd Amstad Highlanders, 20th Harhaven Interceptors and 20th Anilash Picket Squadron"
        rule: fgc.move.cost
    closing: 4.26
  - faction: fenena
    resource: FP
    opening: 76.65
    postings:
      - amount: -1.25
        reason: Lost at Malash (2424)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Malash (2424)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Fenena
        rule: fgc.build.cost
    closing: 77.4
  - faction: fenena
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build assault mech company at Fenena
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: fenena
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 6.45
        reason: 64.48 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 2.42
        reason: 2.42 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -3.5
        reason: Raid Malash (2424) for resources with 20th Amstad Armor
        rule: fgc.move.cost
      - amount: -5.37
        reason: "Invade Zanby (2423) with 3rd Amstad Highlanders, 20th Harhaven Interceptors and 20th Anilash Picket Squadron"
        rule: fgc.move.cost
    closing: 0
  - faction: jorov
    resource: RP
    opening: 9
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
      - amount: 1.5
        reason: 3 military factories
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: 1
        reason: 1 recharge station
        rule: fgc.econ.income
      - amount: -0.5
        reason: Lost in contested space (hexes 2423 and 2824)
        rule: fgc.hex.status
      - amount: -1
        reason: Build medium mech company at Jorov
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Jorov
        rule: fgc.build.cost
      - amount: -5
        reason: Build 4 × heavy mech company at Garov
        rule: fgc.build.cost
      - amount: 1.25
        reason: Salvage at Harfield (2824)
        rule: fgc.combat.salvage
      - amount: -1.19
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Salvage at Narus (2926)
        rule: fgc.combat.salvage
      - amount: -1.25
        reason: Field repairs at Narus (2926)
        rule: fgc.repair.salvage
    closing: 12.31
  - faction: jorov
    resource: permanent MP
    opening: 209.79
    postings:
      - amount: -0.79
        reason: Raid Narus (2926) to destroy its military factory with 6th Erund Uhlans
        rule: fgc.move.cost
    closing: 209
  - faction: jorov
    resource: FP
    opening: 235.8
    postings:
      - amount: -1.39
        reason: Lost at Harfield (2824)
        rule: fgc.combat.simple
      - amount: -0.54
        reason: Lost at Harfield (2824)
        rule: fgc.combat.simple
      - amount: -1.08
        reason: Lost at Harfield (2824)
        rule: fgc.combat.simple
      - amount: -1.03
        reason: Lost at Garov (2625)
        rule: fgc.combat.simple
      - amount: -1.71
        reason: Lost at Garov (2625)
        rule: fgc.combat.simple
      - amount: -0.09
        reason: Lost at Malash (2424)
        rule: fgc.combat.simple
      - amount: -0.04
        reason: Lost at Malash (2424)
        rule: fgc.combat.simple
      - amount: -0.06
        reason: Lost at Malash (2424)
        rule: fgc.combat.simple
      - amount: -5.75
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.14
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
      - amount: 0.13
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
      - amount: 0.27
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Field repairs at Narus (2926)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Jorov
        rule: fgc.build.cost
      - amount: 5
        reason: Built at Garov
        rule: fgc.build.cost
      - amount: 1
        reason: Built at Jorov
        rule: fgc.build.cost
    closing: 235.9
  - faction: jorov
    resource: factory capacity
    opening: 0
    postings:
      - amount: 6
        reason: 3 military factories at work
        rule: fgc.build.capacity
      - amount: -1
        reason: Build medium mech company at Jorov
        rule: fgc.build.cost
      - amount: -5
        reason: Build 4 × heavy mech company at Garov
        rule: fgc.build.cost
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
      - amount: 19.71
        reason: 197.05 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 22.5
        reason: 22.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 2
        reason: "WarShip docking collars: 1"
        rule: fgc.move.warship-bonus
      - amount: -9
        reason: Move 4th Belande Lancers to Alux (2824)
        rule: fgc.move.cost
      - amount: -12.5
        reason: "Invade Harfield (2824) with 24th Jorette Uhlans, 18th Ranami Picket Squadron and 9th Ishby Cavaliers"
        rule: fgc.move.cost
      - amount: -27.71
        reason: Raid Narus (2926) to destroy its military factory with 6th Erund Uhlans
        rule: fgc.move.cost
    closing: 0
  - faction: mantis
    resource: RP
    opening: 20
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 2.75
        reason: 11 control worlds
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
    closing: 23.25
  - faction: mantis
    resource: permanent MP
    opening: 184.25
    closing: 184.25
  - faction: mantis
    resource: FP
    opening: 225.87
    postings:
      - amount: -4
        reason: Lost at Harfield (2824)
        rule: fgc.combat.simple
      - amount: -0.66
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: -0.31
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: -0.79
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: -0.22
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: -0.19
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: -1.1
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: -1
        reason: Lost at Narus (2926)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 1.75
        reason: Built at Narus
        rule: fgc.build.cost
    closing: 219.85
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
      - amount: 27.69
        reason: 184.62 FP of transported units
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
      - amount: -33
        reason: Invade Lordale (3027) with 12th Ilor Keshik
        rule: fgc.move.cost
      - amount: -134.44
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
