campaign: the-example-war
turn: 4
seeds:
  open: 4fe0602678d512338f2ff2895e101386bde0c11c22888e37de291e028a5b9772
  covert: 900e3f433fde237bdfb89640c48b7ceb0dd026a5db8409a7780fd3cbf40ad6bb
gm_password: pdnc-x5yv-vz7a-advy
passwords:
  eressa: h9j4-g6dm-4fht-4fsr
  fenena: r0wm-xc37-cj4e-r793
  jorov: c2zg-yzx7-fxh5-y6x8
  mantis: qsjx-48bq-xmbc-vvmj
state:
  turn: 4
  factions:
    eressa:
      name: Eressa Federation
      colour: "#7CDEDE"
      capital: eressa
      rp: 23.06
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
          fp: 5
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
        u-j740gekf:
          name: 51st Eressa Assault Mechs
          type: assault mech company
          fp: 1.5
          full_fp: 1.5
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
        - turn: 3
          hex: "2625"
          world: garov
          faction: jorov
          fp: 5.08
          how: mustered against a raid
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
      rp: 21.3
      permanent_mp: 4.26
      units:
        1q219sp1:
          name: 20th Anilash Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 2.42
          full_fp: 3
          hex: "2423"
          world: zanby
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
          hex: "2423"
          world: zanby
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
          hex: "2423"
          world: zanby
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
        u-663akfrv:
          name: 59th Fenena Assault Mechs
          type: assault mech company
          fp: 1.5
          full_fp: 1.5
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
          fp: 2.75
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
        - turn: 3
          hex: "2424"
          world: malash
          faction: jorov
          fp: 2.63
          how: mustered against a raid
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
      rp: 12.31
      permanent_mp: 209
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
          fp: 3.71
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
          fp: 8
          full_fp: 9
          hex: "2824"
          world: harfield
        69nb884e:
          name: 4th Belande Lancers
          formation: 19th Belande Task Force
          type: medium mech regiment
          skill: veteran
          fp: 9
          full_fp: 9
          hex: "2824"
          world: alux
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
          fp: 6.05
          full_fp: 7
          hex: "2824"
          world: harfield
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
          fp: 0.77
          full_fp: 13.75
          hex: "2625"
          world: garov
        ex4k2cdr:
          name: 16th Shanulen Jaegers
          formation: 3rd Shanulen Brigade
          type: medium mech regiment
          skill: elite
          fp: 8.16
          full_fp: 8.25
          hex: "2424"
          world: malash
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
          fp: 3.23
          full_fp: 7.25
          hex: "2824"
          world: harfield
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
          fp: 5.69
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
          fp: 5.5
          full_fp: 9.5
          hex: "2825"
          world: zanolande-ii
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
        u-66y86a78:
          name: 68th Jorov Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2623"
          world: jorov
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
          fp: 1.54
          full_fp: 3
          hex: "2625"
          world: garov
        u-8tedk9pk:
          name: 99th Jorov Medium Mechs
          type: medium mech company
          fp: 1
          full_fp: 1
          hex: "2623"
          world: jorov
        u-erp95g6e:
          name: 11th Garov Heavy Mechs
          type: 4 × heavy mech company
          fp: 5
          full_fp: 5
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
        - turn: 3
          hex: "2424"
          world: malash
          faction: fenena
          fp: 2.5
          how: raiding
          units:
            - 20th Amstad Armor
        - turn: 3
          hex: "2625"
          world: garov
          faction: eressa
          fp: 4.25
          how: raiding
          units:
            - 23rd New Anholm Lancers
        - turn: 3
          hex: "2824"
          world: harfield
          faction: mantis
          fp: 2.25
          how: in battle
          units:
            - 15th Ranus Provisional Cluster
        - turn: 3
          hex: "2926"
          world: narus
          faction: mantis
          fp: 9.5
          how: mustered against a raid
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
      rp: 23.25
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
          fp: 4.59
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
          hex: "3027"
          world: lordale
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
          fp: 2.19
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
          fp: 5.46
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
          fp: 2.25
          full_fp: 7
          hex: "2924"
          world: tora
        u-3mkg39we:
          name: 47th Narus Heavy Mechs
          type: heavy mech binary
          tech: clan
          fp: 1.53
          full_fp: 1.75
          hex: "2926"
          world: narus
        u-6ydrbrcj:
          name: 24th Narus Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.31
          full_fp: 1.5
          hex: "2926"
          world: narus
        u-swxdnb8a:
          name: 9th Narus Heavy Mechs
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
          fp: 7.65
          full_fp: 8.75
          hex: "2926"
          world: narus
        y8cv2vh5:
          name: 23rd Harfield Garrison Cluster
          formation: 11th Harfield Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 7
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
        - turn: 3
          hex: "2824"
          world: harfield
          faction: jorov
          fp: 16.65
          how: in battle
          units:
            - 18th Ranami Picket Squadron
            - 24th Jorette Uhlans
            - 9th Ishby Cavaliers
        - turn: 3
          hex: "2926"
          world: narus
          faction: jorov
          fp: 4.25
          how: raiding
          units:
            - 6th Erund Uhlans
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
          owner: fenena
          x: -40.67
          y: 67.05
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
          owner: jorov
          x: 63.74
          y: 26.14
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
          owner: mantis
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
state_digest: 80d9266b52b9bdd723bc43fa63546ffef2ee7b005a72f7917967e1dea85c4199
published:
  factions/eressa.yaml: 17d3e855414dbdc5
  factions/fenena.yaml: 0226ec6ae732e347
  factions/jorov.yaml: b235dd9b977015d9
  factions/mantis.yaml: dea73e0f04e90407
  hexes/2125.yaml: 314c12326c8306a4
  hexes/2223.yaml: 6619d6bc4cf29652
  hexes/2224.yaml: 3515d98176b9351e
  hexes/2323.yaml: b0f8f781b0f8d858
  hexes/2324.yaml: 2fd52747937f4ea8
  hexes/2325.yaml: 8044c716e1a3d837
  hexes/2327.yaml: a9292f7337f7fccb
  hexes/2328.yaml: a4df27d7465c8d2b
  hexes/2421.yaml: c8b4379121dd8955
  hexes/2422.yaml: 329639b184ab1f35
  hexes/2423.yaml: acb790d86e3084be
  hexes/2424.yaml: e88a96ab9c912298
  hexes/2425.yaml: 563472627209443f
  hexes/2426.yaml: 9da65ab01c426072
  hexes/2427.yaml: 42ec3177d5b6d765
  hexes/2428.yaml: 747aac95ecf06a8f
  hexes/2429.yaml: 38f269b9fa32936d
  hexes/2522.yaml: 5ac39e7fc18c8311
  hexes/2523.yaml: e46b90c48bb14d5f
  hexes/2524.yaml: b885be2234d16142
  hexes/2525.yaml: 1f197a9c074d37fd
  hexes/2526.yaml: fa2c77d258f19431
  hexes/2528.yaml: bbc5a82b34166405
  hexes/2529.yaml: 58de24fea8359849
  hexes/2621.yaml: 14ce87e6036ec4ed
  hexes/2622.yaml: 3b48e4efe5d7b04b
  hexes/2623.yaml: 09dea72bb081b877
  hexes/2624.yaml: a96ca8b471168991
  hexes/2625.yaml: d17485225f87409a
  hexes/2626.yaml: 84566ac203b6d26f
  hexes/2627.yaml: 6ac17bc45f43011a
  hexes/2628.yaml: 278311b99f0a401c
  hexes/2629.yaml: fdd05382983c4772
  hexes/2722.yaml: 510d3d12e870d90a
  hexes/2723.yaml: fccd74e2c0cd2585
  hexes/2724.yaml: 1f61315a5c07987a
  hexes/2725.yaml: 263423f1bd3c1fe2
  hexes/2728.yaml: 08ae4958e41f457d
  hexes/2729.yaml: b2e9371e2c6271d9
  hexes/2730.yaml: 4bbb8d5e2130e0d3
  hexes/2822.yaml: 53694f422c2dabd3
  hexes/2823.yaml: d0cfeb27596c2100
  hexes/2824.yaml: 37dd3abcaafc87e2
  hexes/2825.yaml: 46b05219cfb00e59
  hexes/2826.yaml: 38c022749269070c
  hexes/2828.yaml: 8bd0a2d1e01892e3
  hexes/2829.yaml: 4d2f8861328691b5
  hexes/2922.yaml: 70ed912cebbefe6e
  hexes/2923.yaml: 63f617cbaafde696
  hexes/2924.yaml: c2525b48d5254946
  hexes/2925.yaml: 53368619c35c72a0
  hexes/2926.yaml: 31d3e68b46b99ae9
  hexes/2927.yaml: bebf2e983421242e
  hexes/3022.yaml: 84aa8f97d28ae440
  hexes/3023.yaml: 3fbe8990240e9143
  hexes/3024.yaml: 7b208edef7e2ba58
  hexes/3025.yaml: c439bd021d46c250
  hexes/3026.yaml: 3079f8d80c58fa00
  hexes/3027.yaml: cb61b0ec32c35af2
  hexes/3124.yaml: e0c1ab9c994268d0
  hexes/3126.yaml: 9e1b3da7cbdafcdd
