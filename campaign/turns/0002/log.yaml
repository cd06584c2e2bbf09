turn: 2
seeds:
  open: f0f139f3a3b02cd3f50d4c7694334c253d1a7310d74efb64283e5cca0561b832
  covert: d09294d8c999a54a41037085d62085a1999cc29ccda1cb745bbba16a28dde965
gm:
  campaign: the-example-war
  turn: 2
  password: xgw5-4cx6-p6j7-7sv0
orders:
  eressa: "campaign: the-example-war\nfaction: eressa\nturn: 2\npassword: 98cq-52xj-42z5-jheq\norders:\n  - invade: Erund\n    with:\n      - 19th New Yarami Cuirassiers\n      - 9th Solarena Lancers\n      - 15th New Yarami Regulars\n      - 14th Kalilane Escort Group\n      - 21st Ordale Strike Wing\n      - 13th Ordale Interceptors\n  - move:\n      - 3rd New Anholm Highlanders\n      - 10th New Anholm Armored Cavalry\n      - 14th St. Narande Strike Wing\n    avoid_hostile: true\n    to: Garisdale\n  - build: medium mech company\n    count: 2\n    at: Eressa\nstanding: {}\n# Sent 0-bot-20261225-105805-513547\n"
  fenena: "campaign: the-example-war\nfaction: fenena\nturn: 2\npassword: 9cr8-f855-n4cv-adhv\norders:\n  - move: 18th Galen Armored Cavalry\n    avoid_hostile: true\n    to: Balund Prime\n  - move: 1st Noria Regulars\n    avoid_hostile: true\n    to: Carane\n  - build: assault mech company\n    at: Fenena\nstanding: {}\n# Sent 0-bot-20261225-105805-520245\n"
  jorov: "campaign: the-example-war\nfaction: jorov\nturn: 2\npassword: 9pet-bgp9-34s5-he9v\norders:\n  - invade: Yorov\n    with:\n      - 20th Valen II Rangers\n      - 16th Shanulen Jaegers\n      - 22nd Ulumus Picket Squadron\n      - 3rd Ranami Interceptors\n  - raid: Harfield\n    with: 9th Ishby Cavaliers\n    for: recon\n  - move: 6th Erund Uhlans\n    avoid_hostile: true\n    to: Garov\n  - move: 13th Belande Armor\n    avoid_hostile: true\n    to: Zanolande II\n  - build: assault mech company\n    count: 2\n    at: Garov\n  - build: aerospace wing\n    fp: 3\n    at: Jorov\nstanding: {}\n# Sent 0-bot-20261225-105805-534325\n"
  mantis: "campaign: the-example-war\nfaction: mantis\nturn: 2\npassword: r0hk-868p-t2zx-ewzf\norders:\n  - invade: Carfall\n    with: 12th Ilor Keshik\n  - raid: Alux\n    with: 1st Jora Battle Cluster\n    for: resources\n  - move: 20th Harfield Guards Cluster\n    avoid_hostile: true\n    to: Balano\n  - move: 3rd Ranus Assault Cluster\n    avoid_hostile: true\n    to: Jora\n  - build: medium mech binary\n    at: Narus\nstanding: {}\n# Sent 0-bot-20261225-105805-541522\n"
opening:
  turn: 2
  factions:
    eressa:
      name: Eressa Federation
      colour: "#7CDEDE"
      capital: eressa
      rp: 12.53
      permanent_mp: 173.63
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
          fp: 2.13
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
          fp: 5.44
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
        u-7hbh0e2d:
          name: 11th Eressa Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2528"
          world: eressa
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
          fp: 4.73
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
      sightings:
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
      rp: 15.3
      permanent_mp: 31.35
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
          hex: "2223"
          world: noria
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
      rp: 4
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
          fp: 1.19
          full_fp: 3.5
          hex: "2824"
          world: alux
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
          hex: "2526"
          world: erund
        ex4k2cdr:
          name: 16th Shanulen Jaegers
          formation: 3rd Shanulen Brigade
          type: medium mech regiment
          skill: elite
          fp: 8.25
          full_fp: 8.25
          hex: "2422"
          world: belande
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
          hex: "2524"
          world: peralund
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
        u-84deyh0w:
          name: 79th Jorov Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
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
      sightings:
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
        - turn: 1
          hex: "2824"
          world: alux
          faction: mantis
          fp: 7.3
          how: raiding
          units:
            - 20th Harfield Guards Cluster
    mantis:
      name: Clan Storm Mantis
      colour: "#48CBAB"
      capital: narus
      tech: clan
      rp: 16.5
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
          fp: 7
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
          hex: "2924"
          world: tora
      sightings:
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
          x: 135.06
          y: -19.03
  projects:
    p-qmfgaw92:
      world: yorora-iv
      work: improvement
      facility: military factory
      price: 24
      due: 2
closing_digest: 132ade37864c4c92391f3cda4c631aa4e9880e2e862d222edbe3b01e16424b4d
events:
  eressa:
    - kind: travelled
      section: Other news
      text: "3rd New Anholm Highlanders, 10th New Anholm Armored Cavalry and 14th St. Narande Strike Wing went 4 hexes, by way of 2628, 2528 and 2527, ending the turn on Garisdale (2526)."
      place: "2526"
      outcome:
        number: 2
        line: 14
        order: "Move 3rd New Anholm Highlanders, 10th New Anholm Armored Cavalry and 14th St. Narande Strike Wing to Garisdale (2526)"
        verdict: done
      data:
        journeys:
          - force: "3rd New Anholm Highlanders, 10th New Anholm Armored Cavalry and 14th St. Narande Strike Wing"
            route:
              - "2628"
              - "2528"
              - "2527"
              - "2526"
            ending: arrived
            hex: "2526"
            landed_on: Garisdale
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Erund (2526) has fallen, and now belongs to Eressa Federation. The force is now at Erund (2526)."
      place: "2526"
      outcome:
        number: 1
        line: 6
        order: "Invade Erund (2526) with 19th New Yarami Cuirassiers, 9th Solarena Lancers, 15th New Yarami Regulars and 3 other units"
        verdict: done
      data:
        action: invasion
        where: Erund (2526)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: eressa
        raid: ~
        now_at:
          - Erund (2526)
    - kind: casualties
      section: Battles
      text: "In the invasion at Erund (2526) you lost 7.75 FP counting skill, as the battle report does. That is 7.56 FP of equipment, which is what your ledger and this table count. Salvage brought 4.75 RP, of which 4.72 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th New Yarami Cuirassiers
              - "11.75"
              - "2.19"
              - "9.56"
              - "0.67"
              - Erund (2526)
            - - 9th Solarena Lancers
              - "8.5"
              - "1.51"
              - "6.99"
              - "0.46"
              - Erund (2526)
            - - 15th New Yarami Regulars
              - "7.5"
              - "1.31"
              - "6.19"
              - "0.4"
              - Erund (2526)
            - - 14th Kalilane Escort Group
              - "5.44"
              - "1.13"
              - "4.31"
              - "0.44"
              - Erund (2526)
            - - 21st Ordale Strike Wing
              - "4.73"
              - "0.98"
              - "3.75"
              - "0.38"
              - Erund (2526)
            - - 13th Ordale Interceptors
              - "2.13"
              - "0.44"
              - "1.69"
              - "0.17"
              - Erund (2526)
      place: "2526"
      data:
        action: invasion
        where: Erund (2526)
        units:
          - name: 19th New Yarami Cuirassiers
            before: 11.75
            lost: 2.19
            after: 9.56
            repaired: 0.67
            fate: ""
            now_at: Erund (2526)
          - name: 9th Solarena Lancers
            before: 8.5
            lost: 1.51
            after: 6.99
            repaired: 0.46
            fate: ""
            now_at: Erund (2526)
          - name: 15th New Yarami Regulars
            before: 7.5
            lost: 1.31
            after: 6.19
            repaired: 0.4
            fate: ""
            now_at: Erund (2526)
          - name: 14th Kalilane Escort Group
            before: 5.44
            lost: 1.13
            after: 4.31
            repaired: 0.44
            fate: ""
            now_at: Erund (2526)
          - name: 21st Ordale Strike Wing
            before: 4.73
            lost: 0.98
            after: 3.75
            repaired: 0.38
            fate: ""
            now_at: Erund (2526)
          - name: 13th Ordale Interceptors
            before: 2.13
            lost: 0.44
            after: 1.69
            repaired: 0.17
            fate: ""
            now_at: Erund (2526)
        lost_with_skill: 7.75
        salvage: 4.75
        repairs: 4.72
    - kind: delivery
      section: Construction
      text: "“46th Eressa Medium Mechs” is ready at Eressa: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2528"
      outcome:
        number: 3
        line: 20
        order: Build 2 × medium mech company at Eressa
        verdict: done
      data:
        world: Eressa
        build: 2 × medium mech company
        tag: b-fmq0w4
        paid: 2
        owed: 0
        finished: true
        unit: 46th Eressa Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  fenena:
    - kind: travelled
      section: Other news
      text: "1st Noria Regulars went 1 hex, ending the turn on Carane (2323)."
      place: "2323"
      outcome:
        number: 2
        line: 9
        order: Move 1st Noria Regulars to Carane (2323)
        verdict: done
      data:
        journeys:
          - force: 1st Noria Regulars
            route:
              - "2323"
            ending: arrived
            hex: "2323"
            landed_on: Carane
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "18th Galen Armored Cavalry went 2 hexes, by way of 2324, ending the turn on Balund Prime (2423)."
      place: "2423"
      outcome:
        number: 1
        line: 6
        order: Move 18th Galen Armored Cavalry to Balund Prime (2423)
        verdict: done
      data:
        journeys:
          - force: 18th Galen Armored Cavalry
            route:
              - "2324"
              - "2423"
            ending: arrived
            hex: "2423"
            landed_on: Balund Prime
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: delivery
      section: Construction
      text: "“3rd Fenena Assault Mechs” is ready at Fenena: assault mech company, 1.5 FP. You paid 1.5 RP."
      place: "2324"
      outcome:
        number: 3
        line: 12
        order: Build assault mech company at Fenena
        verdict: done
      data:
        world: Fenena
        build: assault mech company
        tag: b-4q27dm
        paid: 1.5
        owed: 0
        finished: true
        unit: 3rd Fenena Assault Mechs
        part: assault mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  jorov:
    - kind: travelled
      section: Other news
      text: "13th Belande Armor went 2 hexes, by way of 2725, ending the turn on Zanolande II (2825)."
      place: "2825"
      outcome:
        number: 4
        line: 18
        order: Move 13th Belande Armor to Zanolande II (2825)
        verdict: done
      data:
        journeys:
          - force: 13th Belande Armor
            route:
              - "2725"
              - "2825"
            ending: arrived
            hex: "2825"
            landed_on: Zanolande II
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "6th Erund Uhlans went 2 hexes, by way of 2624, ending the turn on Garov (2625)."
      place: "2625"
      outcome:
        number: 3
        line: 15
        order: Move 6th Erund Uhlans to Garov (2625)
        verdict: done
      data:
        journeys:
          - force: 6th Erund Uhlans
            route:
              - "2624"
              - "2625"
            ending: arrived
            hex: "2625"
            landed_on: Garov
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
    - kind: casualties
      section: Battles
      text: "In the invasion at Erund (2526) you lost 14.94 FP counting skill, as the battle report does. That is 11.95 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 11th Garov Heavy Guards
              - "13.75"
              - "11.95"
              - "1.8"
              - ""
              - Garov (2625)
      place: "2526"
      data:
        action: invasion
        where: Erund (2526)
        units:
          - name: 11th Garov Heavy Guards
            before: 13.75
            lost: 11.95
            after: 1.8
            repaired: 0
            fate: ""
            now_at: Garov (2625)
        lost_with_skill: 14.94
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "Yorov (2424) has fallen without a ground battle, and now belongs to Jorov Dominion. The force is now at Yorov (2424)."
      place: "2424"
      outcome:
        number: 1
        line: 6
        order: "Invade Yorov (2424) with 16th Shanulen Jaegers, 3rd Ranami Interceptors, 22nd Ulumus Picket Squadron and 20th Valen II Rangers"
        verdict: done
      data:
        action: invasion
        where: Yorov (2424)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: jorov
        raid: ~
        now_at:
          - Yorov (2424)
    - kind: casualties
      section: Battles
      text: "In the raid at Alux (2824) you lost 0.95 FP counting skill, as the battle report does. That is 1.19 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 7th Ishby Armor
              - "1.19"
              - "1.19"
              - "0"
              - ""
              - destroyed
      place: "2824"
      data:
        action: raid
        where: Alux (2824)
        units:
          - name: 7th Ishby Armor
            before: 1.19
            lost: 1.19
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 0.95
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "The raid at Harfield (2824) failed: your force was beaten. The force is now at Ranami (2725)."
      place: "2824"
      outcome:
        number: 2
        line: 12
        order: Raid Harfield (2824) for recon with 9th Ishby Cavaliers
        verdict: failed
      data:
        action: raid
        where: Harfield (2824)
        result: lost
        why: routed
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: recon
          facility: ~
          entry: open
          transit:
            purpose: raid transit
            place: harfield/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 4
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: harfield/raid/jorov
            round: 1
            role: jorov
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 6.53
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Ranami (2725)
    - kind: casualties
      section: Battles
      text: "In the raid at Harfield (2824) you lost 4 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 9th Ishby Cavaliers
              - "7.25"
              - "4"
              - "3.25"
              - "0.25"
              - Ranami (2725)
      place: "2824"
      data:
        action: raid
        where: Harfield (2824)
        units:
          - name: 9th Ishby Cavaliers
            before: 7.25
            lost: 4
            after: 3.25
            repaired: 0.25
            fate: ""
            now_at: Ranami (2725)
        lost_with_skill: 4
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“62nd Jorov Aerospace Wing” is ready at Jorov: aerospace wing, 3 FP. You paid 3 RP."
      place: "2623"
      outcome:
        number: 6
        line: 24
        order: Build 3 FP aerospace wing at Jorov
        verdict: done
      data:
        world: Jorov
        build: 3 FP aerospace wing
        tag: b-fd954w
        paid: 3
        owed: 0
        finished: true
        unit: 62nd Jorov Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“5th Garov Assault Mechs” is ready at Garov: 2 × assault mech company, 3 FP. You paid 3 RP."
      place: "2625"
      outcome:
        number: 5
        line: 21
        order: Build 2 × assault mech company at Garov
        verdict: done
      data:
        world: Garov
        build: 2 × assault mech company
        tag: b-tv6kwq
        paid: 3
        owed: 0
        finished: true
        unit: 5th Garov Assault Mechs
        part: 2 × assault mech company
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: work_progress
      section: Construction
      text: The new military factory at Yorora IV is finished.
      place: "2723"
      factions:
        - jorov
      data:
        world: Yorora IV
        work: new military factory
        ready: ~
        setback: ~
        refund: 0
  mantis:
    - kind: travelled
      section: Other news
      text: "3rd Ranus Assault Cluster went 1 hex, ending the turn on Jora (3024)."
      place: "3024"
      outcome:
        number: 4
        line: 14
        order: Move 3rd Ranus Assault Cluster to Jora (3024)
        verdict: done
      data:
        journeys:
          - force: 3rd Ranus Assault Cluster
            route:
              - "3024"
            ending: arrived
            hex: "3024"
            landed_on: Jora
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "20th Harfield Guards Cluster went 2 hexes, by way of 3024, ending the turn on Balano (3124)."
      place: "3124"
      outcome:
        number: 3
        line: 11
        order: Move 20th Harfield Guards Cluster to Balano (3124)
        verdict: done
      data:
        journeys:
          - force: 20th Harfield Guards Cluster
            route:
              - "3024"
              - "3124"
            ending: arrived
            hex: "3124"
            landed_on: Balano
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Carfall (3126) has fallen without a ground battle, and now belongs to Clan Storm Mantis. The force is now at Carfall (3126)."
      place: "3126"
      outcome:
        number: 1
        line: 6
        order: Invade Carfall (3126) with 12th Ilor Keshik
        verdict: done
      data:
        action: invasion
        where: Carfall (3126)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: mantis
        raid: ~
        now_at:
          - Carfall (3126)
    - kind: mission
      section: Other news
      text: The raid on Alux (2824) succeeded. The raiders carried off 0.25 RP. The force is now at Tora (2924).
      place: "2824"
      outcome:
        number: 2
        line: 8
        order: Raid Alux (2824) for resources with 1st Jora Battle Cluster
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
              - 1
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: alux/raid/mantis
            round: 1
            role: mantis
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 0.95
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Tora (2924)
    - kind: casualties
      section: Battles
      text: "In the raid at Alux (2824) you lost 0.5 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 1st Jora Battle Cluster
              - "9.5"
              - "0.5"
              - "9"
              - "0.25"
              - Tora (2924)
      place: "2824"
      data:
        action: raid
        where: Alux (2824)
        units:
          - name: 1st Jora Battle Cluster
            before: 9.5
            lost: 0.5
            after: 9
            repaired: 0.25
            fate: ""
            now_at: Tora (2924)
        lost_with_skill: 0.5
        salvage: 0.25
        repairs: 0.25
    - kind: casualties
      section: Battles
      text: "In the raid at Harfield (2824) you lost 1.5 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 15th Ranus Provisional Cluster
              - "7"
              - "1.5"
              - "5.5"
              - "0.25"
              - Harfield (2824)
      place: "2824"
      data:
        action: raid
        where: Harfield (2824)
        units:
          - name: 15th Ranus Provisional Cluster
            before: 7
            lost: 1.5
            after: 5.5
            repaired: 0.25
            fate: ""
            now_at: Harfield (2824)
        lost_with_skill: 1.5
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“24th Narus Medium Mechs” is ready at Narus: medium mech binary, 1.5 FP. You paid 1.5 RP."
      place: "2926"
      outcome:
        number: 5
        line: 17
        order: Build medium mech binary at Narus
        verdict: done
      data:
        world: Narus
        build: medium mech binary
        tag: b-0d94rc
        paid: 1.5
        owed: 0
        finished: true
        unit: 24th Narus Medium Mechs
        part: medium mech binary
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: eressa
    resource: RP
    opening: 12.53
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 3.5
        reason: 14 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2526)
        rule: fgc.hex.status
      - amount: -2
        reason: Build 2 × medium mech company at Eressa
        rule: fgc.build.cost
      - amount: 4.75
        reason: Salvage at Erund (2526)
        rule: fgc.combat.salvage
      - amount: -4.72
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
    closing: 17.31
  - faction: eressa
    resource: permanent MP
    opening: 173.63
    postings:
      - amount: -0.37
        reason: "Invade Erund (2526) with 19th New Yarami Cuirassiers, 9th Solarena Lancers, 15th New Yarami Regulars and 3 other units"
        rule: fgc.move.cost
      - amount: -80
        reason: "Move 3rd New Anholm Highlanders, 10th New Anholm Armored Cavalry and 14th St. Narande Strike Wing to Garisdale (2526)"
        rule: fgc.move.cost
    closing: 93.26
  - faction: eressa
    resource: FP
    opening: 200.37
    postings:
      - amount: -2.44
        reason: Lost at Erund (2526)
        rule: fgc.combat.simple
      - amount: -1.76
        reason: Lost at Erund (2526)
        rule: fgc.combat.simple
      - amount: -1.56
        reason: Lost at Erund (2526)
        rule: fgc.combat.simple
      - amount: -0.44
        reason: Lost at Erund (2526)
        rule: fgc.combat.simple
      - amount: -1.13
        reason: Lost at Erund (2526)
        rule: fgc.combat.simple
      - amount: -0.98
        reason: Lost at Erund (2526)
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
      - amount: 0.67
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
      - amount: 0.17
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
      - amount: 0.46
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
      - amount: 0.44
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
      - amount: 0.38
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
      - amount: 0.4
        reason: Field repairs at Erund (2526)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Eressa
        rule: fgc.build.cost
    closing: 197.33
  - faction: eressa
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Eressa
        rule: fgc.build.cost
    closing: 0
  - faction: eressa
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 18.44
        reason: 184.43 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 8.94
        reason: 8.94 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -27.38
        reason: "Invade Erund (2526) with 19th New Yarami Cuirassiers, 9th Solarena Lancers, 15th New Yarami Regulars and 3 other units"
        rule: fgc.move.cost
    closing: 0
  - faction: fenena
    resource: RP
    opening: 15.3
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 2.5
        reason: 10 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.5
        reason: Lost in contested space (hexes 2423 and 2424)
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build assault mech company at Fenena
        rule: fgc.build.cost
    closing: 18.3
  - faction: fenena
    resource: permanent MP
    opening: 31.35
    postings:
      - amount: -6.53
        reason: Move 1st Noria Regulars to Carane (2323)
        rule: fgc.move.cost
    closing: 24.82
  - faction: fenena
    resource: FP
    opening: 75.15
    postings:
      - amount: 1.5
        reason: Built at Fenena
        rule: fgc.build.cost
    closing: 76.65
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
      - amount: 6.3
        reason: 62.98 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 2.42
        reason: 2.42 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -7
        reason: Move 18th Galen Armored Cavalry to Balund Prime (2423)
        rule: fgc.move.cost
      - amount: -1.72
        reason: Move 1st Noria Regulars to Carane (2323)
        rule: fgc.move.cost
    closing: 0
  - faction: jorov
    resource: RP
    opening: 4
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
      - amount: -1
        reason: "Lost in contested space (hexes 2423, 2424, 2526 and 2824)"
        rule: fgc.hex.status
      - amount: -3
        reason: Build 3 FP aerospace wing at Jorov
        rule: fgc.build.cost
      - amount: -3
        reason: Build 2 × assault mech company at Garov
        rule: fgc.build.cost
      - amount: -0.25
        reason: Looted from Alux (2824)
        rule: fgc.order.resource-raid
      - amount: 0.25
        reason: Salvage at Harfield (2824)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
    closing: 9
  - faction: jorov
    resource: permanent MP
    opening: 223.5
    postings:
      - amount: -13.71
        reason: "Invade Yorov (2424) with 16th Shanulen Jaegers, 3rd Ranami Interceptors, 22nd Ulumus Picket Squadron and 20th Valen II Rangers"
        rule: fgc.move.cost
    closing: 209.79
  - faction: jorov
    resource: FP
    opening: 246.69
    postings:
      - amount: -13.2
        reason: Lost at Erund (2526)
        rule: fgc.combat.simple
      - amount: -1.19
        reason: Lost at Alux (2824)
        rule: fgc.combat.simple
      - amount: -4.5
        reason: Lost at Harfield (2824)
        rule: fgc.combat.simple
      - amount: 1.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Jorov
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Garov
        rule: fgc.build.cost
    closing: 235.8
  - faction: jorov
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 2 × assault mech company at Garov
        rule: fgc.build.cost
      - amount: -1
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
      - amount: 20.79
        reason: 207.94 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 22.5
        reason: 22.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 2
        reason: "WarShip docking collars: 1"
        rule: fgc.move.warship-bonus
      - amount: -7.25
        reason: Raid Harfield (2824) for recon with 9th Ishby Cavaliers
        rule: fgc.move.cost
      - amount: -12.5
        reason: Move 13th Belande Armor to Zanolande II (2825)
        rule: fgc.move.cost
      - amount: -19
        reason: Move 6th Erund Uhlans to Garov (2625)
        rule: fgc.move.cost
      - amount: -11.54
        reason: "Invade Yorov (2424) with 16th Shanulen Jaegers, 3rd Ranami Interceptors, 22nd Ulumus Picket Squadron and 20th Valen II Rangers"
        rule: fgc.move.cost
    closing: 0
  - faction: mantis
    resource: RP
    opening: 16.5
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 2.5
        reason: 10 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2824)
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build medium mech binary at Narus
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
      - amount: 0.25
        reason: Salvage at Harfield (2824)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
    closing: 20
  - faction: mantis
    resource: permanent MP
    opening: 184.25
    closing: 184.25
  - faction: mantis
    resource: FP
    opening: 225.87
    postings:
      - amount: -0.5
        reason: Lost at Alux (2824)
        rule: fgc.combat.simple
      - amount: -1.75
        reason: Lost at Harfield (2824)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Alux (2824)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Harfield (2824)
        rule: fgc.repair.salvage
      - amount: 1.5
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
      - amount: -1.5
        reason: Build medium mech binary at Narus
        rule: fgc.build.cost
      - amount: -0.5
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
      - amount: -9.5
        reason: Raid Alux (2824) for resources with 1st Jora Battle Cluster
        rule: fgc.move.cost
      - amount: -13
        reason: Move 3rd Ranus Assault Cluster to Jora (3024)
        rule: fgc.move.cost
      - amount: -18.74
        reason: Move 20th Harfield Guards Cluster to Balano (3124)
        rule: fgc.move.cost
      - amount: -33
        reason: Invade Carfall (3126) with 12th Ilor Keshik
        rule: fgc.move.cost
      - amount: -93.2
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
