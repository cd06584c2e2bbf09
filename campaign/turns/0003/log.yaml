turn: 3
seeds:
  open: 0ad095b967fbdaf0f1833b44f15379fc6853cbd03028ac530809b04dee672506
  covert: 0794ae5ea142dbf7f87273376059bc7c7703d73565d07272ef2bc07b3a769950
gm:
  campaign: the-example-war
  turn: 3
  password: z3km-k3ge-vn0g-sz11
orders:
  cargard: "campaign: the-example-war\nfaction: cargard\nturn: 3\npassword: j4qq-4w20-9vr3-c5cq\norders:\n  - invade: Sarux\n    with:\n      - 22nd Yorium Brigade\n      - 7th New Miren Cuirassiers\n      - 11th New Miren Interceptors\n      - 14th Joridette Flotilla\n      - 11th Yorium Strike Wing\n      - 23rd Harami Flotilla\n  - raid: Borford\n    with: 21st Nareth Armor\n    for: recon\n  - build: medium mech company\n    count: 4\n    at: Mirina\n  - build: aerospace wing\n    fp: 3\n    at: Cargard\n  - improve: Ranano\n    with: military factory\nstanding: {}\n# Sent 0-bot-20261225-112529-937913\n"
  lanus: "campaign: the-example-war\nfaction: lanus\nturn: 3\npassword: an98-r9qk-yy7h-16vv\norders:\n  - invade: Galgard\n    with:\n      - 13th Thalholm Dragoons\n      - 21st Narane Interceptors\n      - 18th Sarux Picket Squadron\n  - raid: Harami\n    with: 21st Narane Dragoons\n    for: recon\n  - move: 22nd Dalus Chasseurs\n    avoid_hostile: true\n    to: Balora\n  - move: 11th Valon Highlanders\n    avoid_hostile: true\n    to: Salane\n  - build: assault mech company\n    at: Lanus\n  - improve: Maleth\n    with: military factory\nstanding: {}\n# Sent 0-bot-20261225-112529-943776\n"
  lynx: "campaign: the-example-war\nfaction: lynx\nturn: 3\npassword: f12h-382z-0p6k-c5qb\norders:\n  - invade: Balora\n    with:\n      - 18th Shana Assault Cluster\n      - Memory of Branis Prime\n  - raid: Ulai\n    with: 17th Port Toris Striker Cluster\n    for: recon\n  - move: 4th Port Toris Provisional Cluster\n    avoid_hostile: true\n    to: Jorimek\n  - build: heavy mech binary\n    at: Sarito\n  - improve: Balovami\n    with: military factory\nstanding: {}\n# Sent 0-bot-20261225-112529-948074\n"
  ulai: "campaign: the-example-war\nfaction: ulai\nturn: 3\npassword: 3pkj-dj09-448z-431f\norders:\n  - raid: Ishux\n    with: \"22nd Lanurora's World Panzers\"\n    for: recon\n  - move: \"20th Lanurora's World Rangers\"\n    avoid_hostile: true\n    to: New Zanessa\n  - build: medium mech company\n    count: 2\n    at: Ulai\nstanding: {}\n# Sent 0-bot-20261225-112529-950994\n"
opening:
  turn: 3
  factions:
    cargard:
      name: Cargard Dominion
      colour: "#CB4848"
      capital: cargard
      rp: 20.87
      permanent_mp: 239.93
      units:
        1bd5sry4:
          name: 14th Ishane Militia
          type: militia regiment
          mobility: static
          fp: 2.25
          full_fp: 2.25
          hex: "2923"
          world: narholm
        1qbs8qsd:
          name: 8th Norfield Panzers
          formation: 5th Norfield Brigade
          type: armor regiment
          fp: 3.5
          full_fp: 3.5
          hex: "2724"
          world: cargard
        2a0zndxa:
          name: 7th Terar Cuirassiers
          formation: 1st Terar Task Force
          type: heavy mech regiment
          skill: elite
          fp: 10.25
          full_fp: 10.25
          hex: "2924"
          world: kesstad
        2b68rxc2:
          name: 16th Norfield Strike Wing
          formation: 5th Norfield Brigade
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 5
          full_fp: 5
          hex: "2724"
          world: cargard
        2nbwhxc0:
          name: 24th Dunor Strike Wing
          formation: 19th Dunor Combat Team
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 4.25
          full_fp: 4.25
          hex: "2923"
          world: narholm
        3jka4hqd:
          name: 23rd Harami Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2924"
          world: kesstad
        3r34kk1m:
          name: 21st Belureth Aerospace Wing
          formation: 7th Belureth Brigade
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 3.81
          full_fp: 4.25
          hex: "2424"
          world: karito
        3zzzn0w0:
          name: 5th Wesande Interceptors
          formation: 11th Wesande Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5.25
          full_fp: 5.25
          hex: "2525"
          world: isheks-world
        47bd8tar:
          name: 22nd Yorium Dragoons
          formation: 22nd Yorium Brigade
          type: heavy mech regiment
          skill: green
          fp: 11.02
          full_fp: 11.25
          hex: "2824"
          world: galgard
        47r1t9ct:
          name: 11th Falomara Panzers
          formation: 15th Falomara Brigade
          type: armor regiment
          skill: veteran
          fp: 4.04
          full_fp: 4.5
          hex: "2424"
          world: karito
        4f5rvx8v:
          name: 23rd Galgard Lancers
          formation: 6th Galgard Brigade
          type: medium mech regiment
          fp: 10
          full_fp: 10
          hex: "2323"
          world: noruron
        4q7gvc5x:
          name: Shield of New Miren
          type: corvette
          arm: naval
          mobility: warship
          fp: 8.75
          full_fp: 8.75
          hulls:
            - name: Shield of New Miren
              design: Corvette
              fp: 7
              collars: 1
          hex: "2724"
          world: cargard
        4xhjysce:
          name: 21st Norfield Grenadiers
          formation: 5th Norfield Brigade
          type: assault mech regiment
          skill: veteran
          fp: 15.25
          full_fp: 15.25
          hex: "2724"
          world: cargard
        4ya6k5nz:
          name: 14th Joridette Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2823"
          world: kalos-ii
        4z84d76k:
          name: 13th Yorium Ironsides
          formation: 10th Yorium Combat Team
          type: assault mech regiment
          skill: veteran
          fp: 15
          full_fp: 15
          hex: "2823"
          world: kalos-ii
        4zwbcb9e:
          name: 18th Galgard Armored Cavalry
          formation: 19th Galgard Brigade
          type: armor regiment
          fp: 5.39
          full_fp: 6
          hex: "2424"
          world: karito
        51f5zg46:
          name: 19th New Miren Panzers
          formation: 23rd New Miren Brigade
          type: armor regiment
          skill: veteran
          fp: 4.41
          full_fp: 4.5
          hex: "2824"
          world: galgard
        677gbakd:
          name: 20th Dalildale Fusiliers
          type: medium mech regiment
          skill: veteran
          fp: 10
          full_fp: 10
          hex: "2323"
          world: alor
        688chktz:
          name: "14th Ishek's World Fusiliers"
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2524"
          world: ranano
        6e4v3ttt:
          name: 24th Galgard Interceptors
          formation: 6th Galgard Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 4
          full_fp: 4
          hex: "2422"
          world: ishane
        6jq0ee3c:
          name: 12th Norfield Armored Cavalry
          formation: 5th Norfield Brigade
          type: armor regiment
          fp: 5.25
          full_fp: 5.25
          hex: "2724"
          world: cargard
        888zdws0:
          name: 24th Tamimus Cuirassiers
          formation: 14th Tamimus Task Force
          type: heavy mech regiment
          skill: veteran
          fp: 10.5
          full_fp: 10.5
          hex: "2726"
          world: dalildale
        8he27ay4:
          name: 2nd Galgard Panzers
          formation: 19th Galgard Brigade
          type: armor regiment
          skill: green
          fp: 4.75
          full_fp: 4.75
          hex: "2524"
          world: ranano
        a7xyrp2s:
          name: 18th Yorium Volunteers
          type: militia regiment
          mobility: static
          fp: 3
          full_fp: 3
          hex: "2823"
          world: kalos-ii
        ask5t7xt:
          name: 6th Galgard Aerospace Wing
          formation: 19th Galgard Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4.75
          full_fp: 4.75
          hex: "2524"
          world: ranano
        c0ba5jz0:
          name: 11th Yorium Strike Wing
          formation: 10th Yorium Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.25
          full_fp: 2.25
          hex: "2823"
          world: kalos-ii
        cb091fkp:
          name: 5th Falomara Home Guard
          type: militia regiment
          mobility: static
          fp: 3.25
          full_fp: 3.25
          hex: "2521"
          world: winica
        d69e8bb9:
          name: 13th New Miren Armor
          formation: 23rd New Miren Brigade
          type: armor regiment
          fp: 3.43
          full_fp: 3.5
          hex: "2824"
          world: galgard
        g4r4sxkm:
          name: 7th New Miren Cuirassiers
          formation: 23rd New Miren Brigade
          type: heavy mech regiment
          skill: green
          fp: 10.29
          full_fp: 10.5
          hex: "2824"
          world: galgard
        ga10qcvb:
          name: 18th Fenara Uhlans
          type: medium mech regiment
          fp: 7.5
          full_fp: 7.5
          hex: "2725"
          world: yorium
        ge2jqyry:
          name: 24th Kesstad Grenadiers
          type: assault mech regiment
          fp: 15.5
          full_fp: 15.5
          hex: "2724"
          world: cargard
        gpp9bw2k:
          name: 23rd Belureth Cuirassiers
          formation: 7th Belureth Brigade
          type: heavy mech regiment
          fp: 11
          full_fp: 11
          hex: "2424"
          world: winito
        gqb5ft5e:
          name: 12th Dunor Militia
          type: militia regiment
          mobility: static
          fp: 3
          full_fp: 3
          hex: "2923"
          world: narholm
        h2y6pavz:
          name: 11th New Miren Interceptors
          formation: 23rd New Miren Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 3.19
          full_fp: 3.25
          hex: "2824"
          world: galgard
        jsrbms96:
          name: 8th Ishane Aerospace Wing
          formation: 18th Ishane Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.75
          full_fp: 2.75
          hex: "2923"
          world: narholm
        jvyr7q6b:
          name: 12th Yorium Panzers
          formation: 22nd Yorium Brigade
          type: armor regiment
          skill: veteran
          fp: 6.86
          full_fp: 7
          hex: "2824"
          world: galgard
        k9s1hs3w:
          name: 8th Tamimus Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2726"
          world: dalildale
        kp8p7cgh:
          name: 17th Falomara Borderers
          formation: 15th Falomara Brigade
          type: light mech regiment
          skill: green
          fp: 4.5
          full_fp: 5
          hex: "2424"
          world: karito
        kpcegf5s:
          name: 2nd Wesande Highlanders
          formation: 11th Wesande Combat Team
          type: heavy mech regiment
          fp: 12.25
          full_fp: 12.25
          hex: "2525"
          world: isheks-world
        ngcwfh0p:
          name: 7th Tamimus Militia
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2726"
          world: dalildale
        njfkfgzr:
          name: 21st Dalildale Armor
          formation: 10th Dalildale Combat Team
          type: armor regiment
          fp: 6.75
          full_fp: 6.75
          hex: "2625"
          world: harami
        q869sc57:
          name: 8th Galgard Chasseurs
          formation: 19th Galgard Brigade
          type: light mech regiment
          skill: veteran
          fp: 6.5
          full_fp: 6.5
          hex: "2524"
          world: ranano
        q9td0ccy:
          name: 23rd Terar Home Guard
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2924"
          world: kesstad
        qvch3t45:
          name: 16th Galgard Interceptors
          formation: 6th Galgard Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 6
          full_fp: 6
          hex: "2422"
          world: ishane
        rr1v58ny:
          name: 13th Terar Armored Cavalry
          formation: 1st Terar Task Force
          type: armor regiment
          skill: veteran
          fp: 4.75
          full_fp: 4.75
          hex: "2924"
          world: kesstad
        rv10jdgw:
          name: 1st Galgard Panzers
          formation: 6th Galgard Brigade
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2423"
          world: belureth
        rwbb2xj4:
          name: 14th Dalildale Guards
          formation: 10th Dalildale Combat Team
          type: heavy mech regiment
          skill: veteran
          fp: 11.5
          full_fp: 11.5
          hex: "2624"
          world: ororholm
        sjqvwzjy:
          name: 13th Wesande Armored Cavalry
          formation: 11th Wesande Combat Team
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2525"
          world: isheks-world
        sx24eth7:
          name: 19th Nareth Highlanders
          formation: 9th Nareth Task Force
          type: heavy mech regiment
          fp: 11.75
          full_fp: 11.75
          hex: "2726"
          world: dalildale
        u-56drd4wd:
          name: 23rd Cargard Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2724"
          world: cargard
        u-7s359m0d:
          name: 77th Cargard Light Mechs
          type: 5 × light mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2724"
          world: cargard
        u-maat2gqj:
          name: 27th Cargard Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2724"
          world: cargard
        u-zeaayt12:
          name: 23rd Cargard Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2724"
          world: cargard
        v266va4x:
          name: 8th Ishane Armored Cavalry
          formation: 18th Ishane Combat Team
          type: armor regiment
          skill: veteran
          fp: 5.5
          full_fp: 5.5
          hex: "2923"
          world: narholm
        v3fzjgej:
          name: 16th Dunor Chasseurs
          formation: 19th Dunor Combat Team
          type: light mech regiment
          fp: 6.75
          full_fp: 6.75
          hex: "2923"
          world: narholm
        vbee0cvb:
          name: 7th Mirina Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 8
          full_fp: 8
          hex: "2323"
          world: alor
        vcj8x0v3:
          name: 13th Falomara Home Guard
          type: militia regiment
          mobility: static
          skill: green
          fp: 3
          full_fp: 3
          hex: "2521"
          world: winica
        vfrd5nsq:
          name: 19th Ishane Borderers
          formation: 18th Ishane Combat Team
          type: light mech regiment
          skill: green
          fp: 4.75
          full_fp: 4.75
          hex: "2923"
          world: narholm
        vnevyw5q:
          name: 21st Nareth Armor
          formation: 9th Nareth Task Force
          type: armor regiment
          fp: 5.75
          full_fp: 6.25
          hex: "2726"
          world: dalildale
        ynrnzt0q:
          name: 19th Belureth Armor
          formation: 7th Belureth Brigade
          type: armor regiment
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2521"
          world: winica
      sightings:
        - turn: 2
          hex: "2424"
          world: karito
          faction: ulai
          fp: 2.94
          how: raiding
          units:
            - "15th Lanurora's World Regulars"
        - turn: 2
          hex: "2726"
          world: borford
          faction: lanus
          fp: 3.44
          how: mustered against a raid
        - turn: 2
          hex: "2824"
          world: galgard
          faction: lanus
          fp: 1.31
          how: raiding
          units:
            - 21st Narane Dragoons
        - turn: 1
          hex: "2424"
          world: winito
          faction: ulai
          fp: 0
          how: by a recon raid
        - turn: 1
          hex: "2726"
          world: dalildale
          faction: lanus
          fp: 9.96
          how: in battle
          units:
            - 14th Narane Armored Cavalry
            - 16th Valon Flotilla
            - 21st Narane Dragoons
            - 21st Narane Interceptors
    lanus:
      name: Lanus Empire
      colour: "#4848CB"
      capital: lanus
      rp: 22
      permanent_mp: 59.48
      units:
        0995kybd:
          name: 18th Sarux Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2926"
          world: lanus
        1nzz03xa:
          name: 13th Thalholm Dragoons
          type: heavy mech regiment
          skill: green
          fp: 12.75
          full_fp: 12.75
          hex: "2925"
          world: falonos
        2648wd47:
          name: 21st Narane Interceptors
          formation: 18th Narane Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 1.64
          full_fp: 2.75
          hex: "2825"
          world: narane
        5y3ff6tm:
          name: 9th Borford Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.75
          full_fp: 2.75
          hex: "2926"
          world: lanus
        74e80jfg:
          name: 9th Garund Armored Cavalry
          formation: 11th Garund Task Force
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2926"
          world: lanus
        85frbvnt:
          name: 6th Borford Panzers
          formation: 19th Borford Combat Team
          type: armor regiment
          fp: 5.5
          full_fp: 5.5
          hex: "2926"
          world: lanus
        8vkxhs1m:
          name: 9th Dalus Panzers
          formation: 1st Dalus Brigade
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2828"
          world: garium-iv
        90an882z:
          name: 24th Borford Armor
          formation: 19th Borford Combat Team
          type: armor regiment
          fp: 5.75
          full_fp: 5.75
          hex: "2926"
          world: lanus
        bk25grd1:
          name: 14th Narane Armored Cavalry
          formation: 18th Narane Task Force
          type: armor regiment
          skill: green
          fp: 1.36
          full_fp: 4.75
          hex: "2825"
          world: narane
        c430mqr1:
          name: 17th Borford Regulars
          formation: 19th Borford Combat Team
          type: medium mech regiment
          skill: green
          fp: 7.75
          full_fp: 7.75
          hex: "2926"
          world: lanus
        c71a0t3v:
          name: 17th Valon Armor
          formation: 8th Valon Task Force
          type: armor regiment
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "3024"
          world: thalholm
        eq93xxz8:
          name: 22nd Dalus Chasseurs
          formation: 1st Dalus Brigade
          type: light mech regiment
          skill: green
          fp: 4.94
          full_fp: 5.75
          hex: "2828"
          world: garium-iv
        gs1zwdkz:
          name: 11th Lanus Fusiliers
          type: medium mech regiment
          skill: veteran
          fp: 8.25
          full_fp: 8.25
          hex: "2824"
          world: sarux
        pec1v2m0:
          name: 12th Valon Fusiliers
          formation: 8th Valon Task Force
          type: medium mech regiment
          fp: 7
          full_fp: 7
          hex: "3024"
          world: thalholm
        pm087wns:
          name: 18th Garund Armor
          formation: 11th Garund Task Force
          type: armor regiment
          skill: green
          fp: 4.25
          full_fp: 4.25
          hex: "2926"
          world: lanus
        rsq07b6h:
          name: 2nd Garund Guards
          formation: 11th Garund Task Force
          type: heavy mech regiment
          skill: veteran
          fp: 10.25
          full_fp: 10.25
          hex: "2926"
          world: lanus
        scbzywvf:
          name: 21st Narane Dragoons
          formation: 18th Narane Task Force
          type: heavy mech regiment
          skill: green
          fp: 1.89
          full_fp: 10.5
          hex: "2825"
          world: narane
        t2535zjq:
          name: 23rd Valon Panzers
          formation: 8th Valon Task Force
          type: armor regiment
          skill: green
          fp: 4
          full_fp: 4
          hex: "3023"
          world: fenia
        u-gyg9a1y9:
          name: 63rd Lanus Light Mechs
          type: 2 × light mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2926"
          world: lanus
        u-rvsf71zj:
          name: 40th Lanus Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2926"
          world: lanus
        vp2r3hhq:
          name: 13th Thalholm Home Guard
          type: militia regiment
          mobility: static
          skill: elite
          fp: 3.25
          full_fp: 3.25
          hex: "2925"
          world: falonos
        w2z85bgp:
          name: 18th Valon Panzers
          formation: 8th Valon Task Force
          type: armor regiment
          skill: green
          fp: 6
          full_fp: 6
          hex: "3024"
          world: thalholm
        x1skf5pm:
          name: 11th Valon Highlanders
          type: heavy mech regiment
          fp: 12.5
          full_fp: 12.5
          hex: "2828"
          world: garium-iv
        yn5zc1wd:
          name: 4th Narane Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 1
          full_fp: 2.75
          hex: "2726"
          world: borford
        yy70qpzr:
          name: 20th Terash Uhlans
          type: medium mech regiment
          skill: elite
          fp: 7.5
          full_fp: 7.5
          hex: "3024"
          world: thalholm
      sightings:
        - turn: 2
          hex: "2726"
          world: borford
          faction: cargard
          fp: 5.25
          how: raiding
          units:
            - 21st Nareth Armor
        - turn: 2
          hex: "2729"
          world: ranion
          faction: lynx
          fp: 21.53
          how: in battle
          units:
            - Memory of Branis Prime
        - turn: 2
          hex: "2824"
          world: galgard
          faction: cargard
          fp: 1.9
          how: mustered against a raid
        - turn: 1
          hex: "2726"
          world: dalildale
          faction: cargard
          fp: 35.89
          how: in battle
          units:
            - 19th Nareth Highlanders
            - 21st Nareth Armor
            - 24th Tamimus Cuirassiers
            - 7th Tamimus Militia
            - 8th Tamimus Militia
    lynx:
      name: Clan Sun Lynx
      colour: "#7CDEDE"
      capital: sarito
      tech: clan
      rp: 23.6
      permanent_mp: 181.25
      units:
        2k4aj3tq:
          name: 8th Selami Garrison Cluster
          formation: 5th Selami Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 4.75
          full_fp: 4.75
          hex: "2528"
          world: sarito
        3sdhmqq3:
          name: 4th Port Toris Provisional Cluster
          formation: 6th Port Toris Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 5.07
          full_fp: 5.25
          hex: "2328"
          world: dalande
        69bhkf1k:
          name: 17th Selami Keshik
          formation: 5th Selami Galaxy
          type: assault cluster
          skill: green
          tech: clan
          fp: 13.5
          full_fp: 13.5
          hex: "2428"
          world: faladheim
        6hgp23mr:
          name: 23rd Ishux Battle Cluster
          formation: 22nd Ishux Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 8.94
          full_fp: 9.25
          hex: "2328"
          world: dalande
        758j3ttc:
          name: 18th Shana Assault Cluster
          formation: 19th Shana Galaxy
          type: assault cluster
          tech: clan
          fp: 15.47
          full_fp: 16
          hex: "2328"
          world: dalande
        aghe97wc:
          name: 20th Selami Garrison Cluster
          formation: 19th Selami Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2528"
          world: sarito
        as59ht5p:
          name: 12th Sarito Garrison Cluster
          formation: 11th Sarito Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6.5
          full_fp: 6.5
          hex: "2728"
          world: branis-prime
        atj1336k:
          name: 21st Ilia II Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          tech: clan
          fp: 4.5
          full_fp: 4.5
          hex: "2427"
          world: duniden
        b9hn7bzq:
          name: 18th Ranion Garrison Cluster
          formation: 4th Ranion Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 4.83
          full_fp: 5
          hex: "2328"
          world: dalande
        c8j17bra:
          name: 18th Selami Talon Cluster
          formation: 19th Selami Galaxy
          type: striker cluster
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2528"
          world: sarito
        d8qvxdhv:
          name: 11th Ishux Wing Cluster
          formation: 22nd Ishux Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 6.04
          full_fp: 6.25
          hex: "2328"
          world: dalande
        efkhhnw2:
          name: 17th Port Toris Striker Cluster
          formation: 6th Port Toris Galaxy
          type: striker cluster
          skill: veteran
          tech: clan
          fp: 7.73
          full_fp: 8
          hex: "2328"
          world: dalande
        eg8defh0:
          name: 15th Ilia II Battle Cluster
          formation: 22nd Ilia II Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 12
          full_fp: 12
          hex: "2426"
          world: ishux
        frgw7dnb:
          name: 20th Ishux Solahma
          type: solahma cluster
          mobility: static
          tech: clan
          fp: 3.14
          full_fp: 3.25
          hex: "2328"
          world: dalande
        fwm3mccy:
          name: 1st Selami Provisional Cluster
          formation: 19th Selami Galaxy
          type: second-line cluster
          tech: clan
          fp: 6.5
          full_fp: 6.5
          hex: "2628"
          world: lanwick-iv
        h3r9pwh3:
          name: 15th Port Toris Wing Cluster
          formation: 6th Port Toris Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.07
          full_fp: 5.25
          hex: "2328"
          world: dalande
        j9fhmd0m:
          name: 24th Ranion Keshik
          formation: 4th Ranion Galaxy
          type: assault cluster
          skill: elite
          tech: clan
          fp: 16.5
          full_fp: 16.5
          hex: "2228"
          world: garora
        jyywk7wn:
          name: 8th Sarito Guards Cluster
          formation: 11th Sarito Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 8.87
          full_fp: 9.25
          hex: "2727"
          world: ilia-ii
        k128091x:
          name: 18th Ilia II Provisional Cluster
          formation: 22nd Ilia II Galaxy
          type: second-line cluster
          skill: green
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2527"
          world: tamena
        n398pq8v:
          name: 21st Dalande Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2728"
          world: branis-prime
        nw2wqx2e:
          name: 11th Selami Solahma
          type: solahma cluster
          mobility: static
          skill: elite
          tech: clan
          fp: 2.75
          full_fp: 2.75
          hex: "2528"
          world: sarito
        q9qh5gkn:
          name: 2nd Selami Wing Cluster
          formation: 5th Selami Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 5
          full_fp: 5
          hex: "2528"
          world: sarito
        sqgtqd1k:
          name: 15th Sarito Garrison Cluster
          formation: 11th Sarito Galaxy
          type: second-line cluster
          tech: clan
          fp: 5.76
          full_fp: 6
          hex: "2729"
          world: ranion
        t80vfg85:
          name: Memory of Branis Prime
          type: destroyer
          arm: naval
          mobility: warship
          skill: veteran
          tech: clan
          fp: 17.63
          full_fp: 20.75
          hulls:
            - name: Memory of Branis Prime
              design: Destroyer
              fp: 16.5
              collars: 2
          hex: "2729"
          world: ranion
        t88735eg:
          name: 10th Ilia II Wing Cluster
          formation: 22nd Ilia II Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 7.5
          full_fp: 7.5
          hex: "2527"
          world: tamena
        tykbebrw:
          name: 24th Shana Provisional Cluster
          formation: 19th Shana Galaxy
          type: second-line cluster
          tech: clan
          fp: 4.59
          full_fp: 4.75
          hex: "2328"
          world: dalande
        u-h9tz29de:
          name: 6th Sarito Assault Mechs
          type: assault mech binary
          tech: clan
          fp: 2
          full_fp: 2
          hex: "2528"
          world: sarito
        u-xqms1tch:
          name: 30th Sarito Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.5
          full_fp: 1.5
          hex: "2528"
          world: sarito
        vcsf7drv:
          name: 3rd Ishux Wing Cluster
          formation: 22nd Ishux Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: green
          tech: clan
          fp: 5.8
          full_fp: 6
          hex: "2328"
          world: dalande
        x8p0nv7b:
          name: 11th Ilia II Provisional Cluster
          formation: 22nd Ilia II Galaxy
          type: second-line cluster
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2427"
          world: duniden
        xnvsy9ek:
          name: 11th Selami Wing Cluster
          formation: 5th Selami Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 5
          full_fp: 5
          hex: "2528"
          world: sarito
      sightings:
        - turn: 2
          hex: "2729"
          world: ranion
          faction: lanus
          fp: 0
          how: in battle
        - turn: 1
          hex: "2328"
          world: dalande
          faction: ulai
          fp: 2
          how: raiding
          units:
            - "23rd Lanurora's World Armored Cavalry"
    ulai:
      name: Ulai Empire
      colour: "#309130"
      capital: ulai
      rp: 12.5
      permanent_mp: 42.12
      units:
        0y6zdb2p:
          name: "7th Lanurora's World Aerospace Wing"
          formation: "21st Lanurora's World Combat Team"
          type: aerospace wing
          arm: aerospace
          fp: 2.25
          full_fp: 2.25
          hex: "2326"
          world: belfall
        2d2614j0:
          name: 9th Alon Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2
          full_fp: 2
          hex: "2425"
          world: ulai
        2v3vvwfj:
          name: "22nd Lanurora's World Panzers"
          formation: "18th Lanurora's World Task Force"
          type: armor regiment
          skill: elite
          fp: 4.75
          full_fp: 4.75
          hex: "2225"
          world: moriums-world
        4nntjrtk:
          name: "6th Lanurora's World Armored Cavalry"
          formation: "18th Lanurora's World Task Force"
          type: armor regiment
          skill: elite
          fp: 6.25
          full_fp: 6.25
          hex: "2329"
          world: ilamion
        5zhxw6fy:
          name: 9th Eronhaven Panzers
          formation: 6th Eronhaven Brigade
          type: armor regiment
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "2325"
          world: amstad
        7x800dd9:
          name: "23rd Lanurora's World Volunteers"
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.25
          full_fp: 2.25
          hex: "2324"
          world: ishondale
        8rcxj2hg:
          name: 20th Alon Armor
          formation: 5th Alon Combat Team
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2425"
          world: ulai
        a80f64zh:
          name: 11th Alon Volunteers
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.75
          full_fp: 2.75
          hex: "2425"
          world: ulai
        ap7v8bza:
          name: 5th Alon Grenadiers
          formation: 5th Alon Combat Team
          type: assault mech regiment
          fp: 15.25
          full_fp: 15.25
          hex: "2425"
          world: ulai
        avmd6fmw:
          name: 8th Alon Militia
          type: militia regiment
          mobility: static
          fp: 2.75
          full_fp: 2.75
          hex: "2425"
          world: ulai
        c1kkde9q:
          name: 14th Eronhaven Chasseurs
          formation: 6th Eronhaven Brigade
          type: light mech regiment
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2526"
          world: lorurena-iv
        cq88084p:
          name: "2nd Lanurora's World Highlanders"
          formation: "21st Lanurora's World Combat Team"
          type: heavy mech regiment
          skill: veteran
          fp: 12.75
          full_fp: 12.75
          hex: "2326"
          world: belfall
        cxsqrm4z:
          name: "15th Lanurora's World Regulars"
          formation: "3rd Lanurora's World Combat Team"
          type: medium mech regiment
          skill: veteran
          fp: 2.85
          full_fp: 8
          hex: "2324"
          world: ishondale
        fd679xt7:
          name: 12th Alon Borderers
          formation: 6th Alon Brigade
          type: light mech regiment
          fp: 5.5
          full_fp: 5.5
          hex: "2425"
          world: ulai
        h15jgp29:
          name: "23rd Lanurora's World Armored Cavalry"
          formation: "21st Lanurora's World Combat Team"
          type: armor regiment
          skill: veteran
          fp: 2.1
          full_fp: 5.5
          hex: "2327"
          world: alon
        htc3dn4p:
          name: "23rd Lanurora's World Strike Wing"
          formation: "3rd Lanurora's World Combat Team"
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 5.5
          full_fp: 5.5
          hex: "2324"
          world: ishondale
        jhzcq18m:
          name: 2nd Amstad Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2425"
          world: ulai
        jq8npzft:
          name: "20th Lanurora's World Rangers"
          formation: "18th Lanurora's World Task Force"
          type: light mech regiment
          fp: 5
          full_fp: 5
          hex: "2127"
          world: delimessa
        ramwkbpe:
          name: 22nd Alon Aerospace Wing
          formation: 6th Alon Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2
          full_fp: 2
          hex: "2425"
          world: ulai
        rjw123kk:
          name: "11th Lanurora's World Militia"
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.5
          full_fp: 2.5
          hex: "2326"
          world: belfall
        u-d4b5y049:
          name: 70th Ulai Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2425"
          world: ulai
        u-w910244q:
          name: 76th Ulai Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2425"
          world: ulai
      sightings:
        - turn: 2
          hex: "2424"
          world: karito
          faction: cargard
          fp: 13.5
          how: mustered against a raid
        - turn: 1
          hex: "2328"
          world: dalande
          faction: lynx
          fp: 8.26
          how: mustered against a raid
  hexes:
    "2127":
      worlds:
        delimessa:
          name: Delimessa
          status: control world
          owner: ulai
          x: -128.25
          y: -33.97
    "2222":
      worlds:
        falomara:
          name: Falomara
          status: control world
          owner: cargard
          x: -92.05
          y: 83.93
    "2224":
      worlds:
        eronhaven:
          name: Eronhaven
          status: control world
          owner: ulai
          x: -93.1
          y: 23.19
        halano:
          name: Halano
          owner: ulai
          x: -102.34
          y: 26.28
    "2225":
      worlds:
        moriums-world:
          name: "Morium's World"
          status: control world
          owner: ulai
          x: -97.95
          y: -8.52
    "2226":
      worlds:
        merux:
          name: Merux
          status: control world
          owner: ulai
          x: -92.28
          y: -22.24
    "2227":
      worlds:
        new-zanessa:
          name: New Zanessa
          status: control world
          owner: ulai
          x: -94.68
          y: -46.75
        terai:
          name: Terai
          owner: ulai
          x: -95.48
          y: -65.61
    "2228":
      worlds:
        garora:
          name: Garora
          status: control world
          owner: lynx
          x: -96.0
          y: -76.43
    "2323":
      worlds:
        alor:
          name: Alor
          status: control world
          owner: cargard
          x: -82.17
          y: 84.93
        noruron:
          name: Noruron
          status: control world
          owner: cargard
          x: -88.49
          y: 65.23
    "2324":
      worlds:
        ishondale:
          name: Ishondale
          status: control world
          owner: ulai
          x: -79.04
          y: 53.5
    "2325":
      worlds:
        amstad:
          name: Amstad
          status: control world
          owner: ulai
          x: -88.02
          y: 3.17
        lanuroras-world:
          name: "Lanurora's World"
          owner: ulai
          x: -87.75
          y: 12.23
    "2326":
      worlds:
        belfall:
          name: Belfall
          status: control world
          owner: ulai
          x: -71.98
          y: -7.4
    "2327":
      worlds:
        alon:
          name: Alon
          status: control world
          owner: ulai
          x: -86.17
          y: -36.75
        yaramessa:
          name: Yaramessa
          owner: ulai
          x: -81.98
          y: -49.24
    "2328":
      worlds:
        dalande:
          name: Dalande
          status: regional capital
          owner: lynx
          x: -80.82
          y: -69.19
    "2329":
      worlds:
        ilamion:
          name: Ilamion
          status: control world
          owner: ulai
          x: -68.07
          y: -100.53
    "2422":
      worlds:
        falica:
          name: Falica
          owner: cargard
          x: -60.6
          y: 104.63
        ishane:
          name: Ishane
          status: control world
          owner: cargard
          x: -53.36
          y: 75.96
        joridette:
          name: Joridette
          owner: cargard
          x: -55.61
          y: 92.57
        solar:
          name: Solar
          owner: cargard
          x: -40.17
          y: 90.37
        wesande:
          name: Wesande
          owner: cargard
          x: -48.53
          y: 99.44
    "2423":
      worlds:
        belureth:
          name: Belureth
          status: control world
          owner: cargard
          x: -43.89
          y: 48.02
        fenito:
          name: Fenito
          owner: cargard
          x: -37.56
          y: 58.82
        palar:
          name: Palar
          owner: cargard
          x: -57.25
          y: 54.59
        tamor:
          name: Tamor
          owner: cargard
          x: -66.65
          y: 58.1
    "2424":
      worlds:
        karito:
          name: Karito
          status: control world
          owner: cargard
          x: -39.78
          y: 38.26
        winito:
          name: Winito
          status: control world
          owner: cargard
          x: -43.73
          y: 22.42
    "2425":
      worlds:
        malisami:
          name: Malisami
          owner: ulai
          x: -44.76
          y: 4.29
        quinadmark:
          name: Quinadmark
          owner: ulai
          x: -44.96
          y: -5.55
        ulai:
          name: Ulai
          status: national capital
          owner: ulai
          x: -65.68
          y: -0.88
          improvements:
            - kind: military factory
    "2426":
      worlds:
        ishux:
          name: Ishux
          status: control world
          owner: lynx
          x: -46.38
          y: -29.47
    "2427":
      worlds:
        duniden:
          name: Duniden
          status: control world
          owner: lynx
          x: -50.23
          y: -53.32
        fenanon:
          name: Fenanon
          owner: lynx
          x: -63.85
          y: -58.27
        yorford:
          name: Yorford
          owner: lynx
          x: -40.32
          y: -66.28
    "2428":
      worlds:
        faladheim:
          name: Faladheim
          status: control world
          owner: lynx
          x: -57.17
          y: -90.38
    "2429":
      worlds:
        jorimek:
          name: Jorimek
          status: control world
          owner: lynx
          x: -41.06
          y: -114.65
        maromek:
          name: Maromek
          owner: lynx
          x: -45.46
          y: -123.09
    "2521":
      worlds:
        winica:
          name: Winica
          status: regional capital
          owner: cargard
          x: -29.77
          y: 134.24
    "2522":
      worlds:
        dunor:
          name: Dunor
          status: control world
          owner: cargard
          x: -27.7
          y: 91.55
        dunux:
          name: Dunux
          owner: cargard
          x: -25.22
          y: 116.33
        new-miren:
          name: New Miren
          owner: cargard
          x: -14.7
          y: 97.64
    "2524":
      worlds:
        ranano:
          name: Ranano
          status: control world
          owner: cargard
          x: -17.81
          y: 37.76
        zanora:
          name: Zanora
          owner: cargard
          x: -33.89
          y: 45.59
    "2525":
      worlds:
        isheks-world:
          name: "Ishek's World"
          status: control world
          owner: cargard
          x: -25.59
          y: 26.47
    "2526":
      worlds:
        lorurena-iv:
          name: Lorurena IV
          status: control world
          owner: ulai
          x: -38.37
          y: -19.93
    "2527":
      worlds:
        meris:
          name: Meris
          owner: lynx
          x: -17.36
          y: -53.48
        port-toris:
          name: Port Toris
          owner: lynx
          x: -33.31
          y: -58.14
        tamena:
          name: Tamena
          status: control world
          owner: lynx
          x: -23.87
          y: -46.72
    "2528":
      worlds:
        sarito:
          name: Sarito
          status: national capital
          owner: lynx
          x: -15.22
          y: -67.63
          improvements:
            - kind: military factory
    "2529":
      worlds:
        belidstad:
          name: Belidstad
          status: control world
          owner: lynx
          x: -23.06
          y: -97.67
    "2530":
      worlds:
        balovami:
          name: Balovami
          status: control world
          owner: lynx
          x: -17.28
          y: -132.22
    "2621":
      worlds:
        mirina:
          name: Mirina
          status: control world
          owner: cargard
          x: -11.64
          y: 111.51
          improvements:
            - kind: military factory
    "2622":
      worlds:
        dalito:
          name: Dalito
          status: control world
          owner: cargard
          x: 7.25
          y: 95.17
    "2623":
      worlds:
        dalomette:
          name: Dalomette
          owner: cargard
          x: -13.1
          y: 65.58
        norfield:
          name: Norfield
          status: control world
          owner: cargard
          x: 0.85
          y: 60.92
    "2624":
      worlds:
        olora:
          name: Olora
          owner: cargard
          x: -2.15
          y: 40.73
        ororholm:
          name: Ororholm
          status: control world
          owner: cargard
          x: -14.02
          y: 24.61
    "2625":
      worlds:
        harami:
          name: Harami
          status: control world
          owner: cargard
          x: 5.88
          y: 2.15
    "2626":
      worlds:
        karanena-prime:
          name: Karanena Prime
          status: control world
          owner: lynx
          x: 5.25
          y: -33.37
    "2627":
      worlds:
        talomessa:
          name: Talomessa
          status: control world
          owner: lynx
          x: 3.3
          y: -45.71
    "2628":
      worlds:
        dalane:
          name: Dalane
          owner: lynx
          x: 3.32
          y: -101.03
        lanwick-iv:
          name: Lanwick IV
          status: control world
          owner: lynx
          x: 1.34
          y: -83.07
        shana:
          name: Shana
          owner: lynx
          x: -11.21
          y: -82.35
    "2629":
      worlds:
        duniums-landing:
          name: "Dunium's Landing"
          owner: lynx
          x: -14.57
          y: -120.96
        lunica:
          name: Lunica
          status: control world
          owner: lynx
          x: 2.54
          y: -116.61
        shanos:
          name: Shanos
          owner: lynx
          x: 9.12
          y: -128.64
    "2630":
      worlds:
        anummont:
          name: Anummont
          status: control world
          x: -2.41
          y: -137.69
    "2721":
      worlds:
        harash:
          name: Harash
          status: control world
          owner: cargard
          x: 25.47
          y: 124.56
    "2722":
      worlds:
        karia:
          name: Karia
          status: control world
          owner: cargard
          x: 34.96
          y: 100.65
        terar:
          name: Terar
          owner: cargard
          x: 21.82
          y: 107.12
    "2723":
      worlds:
        ranami:
          name: Ranami
          owner: cargard
          x: 34.76
          y: 85.67
        wesica:
          name: Wesica
          status: control world
          owner: cargard
          x: 20.45
          y: 80.33
    "2724":
      worlds:
        cargard:
          name: Cargard
          status: national capital
          owner: cargard
          x: 19.61
          y: 55.76
          improvements:
            - kind: military factory
            - kind: shipyard
        ilmark:
          name: Ilmark
          owner: cargard
          x: 18.98
          y: 35.49
        ishor:
          name: Ishor
          owner: cargard
          x: 28.91
          y: 51.98
    "2725":
      worlds:
        st-torolhaven:
          name: St. Torolhaven
          owner: cargard
          x: 25.85
          y: 26.74
        yorium:
          name: Yorium
          status: control world
          owner: cargard
          x: 30.55
          y: 0.91
    "2726":
      worlds:
        ashande:
          name: Ashande
          owner: lanus
          x: 33.34
          y: -25.21
        borford:
          name: Borford
          status: control world
          owner: lanus
          x: 28.82
          y: -13.58
        dalildale:
          name: Dalildale
          status: control world
          owner: cargard
          x: 14.91
          y: -7.54
      contested: true
    "2727":
      worlds:
        dalilora:
          name: Dalilora
          owner: lynx
          x: 23.78
          y: -37.79
        ilia-ii:
          name: Ilia II
          status: control world
          owner: lynx
          x: 14.15
          y: -36.49
        selami:
          name: Selami
          owner: lynx
          x: 18.13
          y: -55.8
    "2728":
      worlds:
        branis-prime:
          name: Branis Prime
          status: control world
          owner: lynx
          x: 24.3
          y: -66.56
        elmont:
          name: Elmont
          owner: lynx
          x: 34.27
          y: -80.15
        lorobford:
          name: Lorobford
          owner: lynx
          x: 17.96
          y: -77.52
    "2729":
      worlds:
        balora:
          name: Balora
          status: control world
          owner: lanus
          x: 39.24
          y: -98.78
        ranion:
          name: Ranion
          status: control world
          owner: lynx
          x: 18.53
          y: -100.12
      contested: true
    "2822":
      worlds:
        belenas-landing:
          name: "Belena's Landing"
          owner: cargard
          x: 53.68
          y: 86.95
        nareth:
          name: Nareth
          status: control world
          owner: cargard
          x: 43.77
          y: 86.03
    "2823":
      worlds:
        kalos-ii:
          name: Kalos II
          status: control world
          owner: cargard
          x: 59.35
          y: 68.72
    "2824":
      worlds:
        galgard:
          name: Galgard
          status: control world
          owner: cargard
          x: 58.03
          y: 37.75
        sarux:
          name: Sarux
          status: control world
          owner: lanus
          x: 60.83
          y: 19.96
      contested: true
    "2825":
      worlds:
        narane:
          name: Narane
          status: control world
          owner: lanus
          x: 44.19
          y: -13.78
        terash:
          name: Terash
          owner: lanus
          x: 63.53
          y: 0.69
    "2827":
      worlds:
        cara:
          name: Cara
          owner: lanus
          x: 49.51
          y: -68.05
        dalus:
          name: Dalus
          owner: lanus
          x: 56.05
          y: -59.96
        salane:
          name: Salane
          status: control world
          owner: lanus
          x: 46.44
          y: -49.11
    "2828":
      worlds:
        garium-iv:
          name: Garium IV
          status: control world
          owner: lanus
          x: 54.18
          y: -78.85
    "2922":
      worlds:
        fenara:
          name: Fenara
          status: control world
          owner: cargard
          x: 86.71
          y: 105.73
    "2923":
      worlds:
        narholm:
          name: Narholm
          status: control world
          owner: cargard
          x: 84.58
          y: 67.06
    "2924":
      worlds:
        kesstad:
          name: Kesstad
          status: control world
          owner: cargard
          x: 71.57
          y: 41.48
        tamimus:
          name: Tamimus
          owner: cargard
          x: 75.13
          y: 58.03
    "2925":
      worlds:
        falonos:
          name: Falonos
          status: control world
          owner: lanus
          x: 75.22
          y: 15.37
        ishami:
          name: Ishami
          owner: lanus
          x: 77.21
          y: 3.58
    "2926":
      worlds:
        lanessa-iii:
          name: Lanessa III
          owner: lanus
          x: 68.48
          y: -19.26
        lanus:
          name: Lanus
          status: national capital
          owner: lanus
          x: 79.53
          y: -24.69
          improvements:
            - kind: military factory
        yorek:
          name: Yorek
          owner: lanus
          x: 78.53
          y: -12.37
    "2927":
      worlds:
        maleth:
          name: Maleth
          status: control world
          owner: lanus
          x: 63.4
          y: -42.55
        zanash:
          name: Zanash
          owner: lanus
          x: 86.24
          y: -57.15
    "2928":
      worlds:
        boror:
          name: Boror
          owner: lanus
          x: 77.59
          y: -74.88
        garund:
          name: Garund
          status: control world
          owner: lanus
          x: 68.4
          y: -64.77
    "3023":
      worlds:
        fenia:
          name: Fenia
          status: control world
          owner: lanus
          x: 101.6
          y: 48.77
    "3024":
      worlds:
        thalholm:
          name: Thalholm
          status: control world
          owner: lanus
          x: 91.39
          y: 25.98
    "3026":
      worlds:
        helurano-ii:
          name: Helurano II
          status: control world
          owner: lanus
          x: 106.73
          y: -31.6
    "3126":
      worlds:
        rosano:
          name: Rosano
          status: control world
          owner: lanus
          x: 126.07
          y: -10.96
        valon:
          name: Valon
          owner: lanus
          x: 129.83
          y: -0.73
closing_digest: 7f61173a05a6b1e061c4ae29822efb2285e3192ba6993399270eb2c8c0b26a2c
events:
  lanus:
    - kind: travelled
      section: Other news
      text: "22nd Dalus Chasseurs went 1 hex, ending the turn on Balora (2729)."
      place: "2729"
      outcome:
        number: 3
        line: 14
        order: Move 22nd Dalus Chasseurs to Balora (2729)
        verdict: done
      data:
        journeys:
          - force: 22nd Dalus Chasseurs
            route:
              - "2729"
            ending: arrived
            hex: "2729"
            landed_on: Balora
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "11th Valon Highlanders went 1 hex, ending the turn on Salane (2827)."
      place: "2827"
      outcome:
        number: 4
        line: 17
        order: Move 11th Valon Highlanders to Salane (2827)
        verdict: done
      data:
        journeys:
          - force: 11th Valon Highlanders
            route:
              - "2827"
            ending: arrived
            hex: "2827"
            landed_on: Salane
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: casualties
      section: Battles
      text: "In the invasion at Balora (2729) you lost 1.3 FP counting skill, as the battle report does. That is 1.63 FP of equipment, which is what your ledger and this table count. Salvage brought 1 RP, of which 1 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 22nd Dalus Chasseurs
              - "4.94"
              - "1.63"
              - "3.31"
              - "1"
              - Balora (2729)
      place: "2729"
      data:
        action: invasion
        where: Balora (2729)
        units:
          - name: 22nd Dalus Chasseurs
            before: 4.94
            lost: 1.63
            after: 3.31
            repaired: 1
            fate: ""
            now_at: Balora (2729)
        lost_with_skill: 1.3
        salvage: 1
        repairs: 1
    - kind: mission
      section: Other news
      text: "The invasion at Galgard (2824) failed: your forces had to leave, having been routed. The force is now at Falonos (2925)."
      place: "2824"
      outcome:
        number: 1
        line: 6
        order: "Invade Galgard (2824) with 13th Thalholm Dragoons, 18th Sarux Picket Squadron and 21st Narane Interceptors"
        verdict: failed
      data:
        action: invasion
        where: Galgard (2824)
        result: lost
        why: routed
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - Falonos (2925)
    - kind: casualties
      section: Battles
      text: "In the invasion at Galgard (2824) you lost 5.53 FP counting skill, as the battle report does. That is 6.22 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th Thalholm Dragoons
              - "12.75"
              - "4.33"
              - "8.42"
              - ""
              - Falonos (2925)
            - - 18th Sarux Picket Squadron
              - "4"
              - "1.26"
              - "2.74"
              - ""
              - Falonos (2925)
            - - 21st Narane Interceptors
              - "1.64"
              - "0.63"
              - "1.01"
              - ""
              - Falonos (2925)
      place: "2824"
      data:
        action: invasion
        where: Galgard (2824)
        units:
          - name: 13th Thalholm Dragoons
            before: 12.75
            lost: 4.33
            after: 8.42
            repaired: 0
            fate: ""
            now_at: Falonos (2925)
          - name: 18th Sarux Picket Squadron
            before: 4
            lost: 1.26
            after: 2.74
            repaired: 0
            fate: ""
            now_at: Falonos (2925)
          - name: 21st Narane Interceptors
            before: 1.64
            lost: 0.63
            after: 1.01
            repaired: 0
            fate: ""
            now_at: Falonos (2925)
        lost_with_skill: 5.53
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the invasion at Sarux (2824) you lost 10.31 FP counting skill, as the battle report does. That is 8.25 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 11th Lanus Fusiliers
              - "8.25"
              - "8.25"
              - "0"
              - ""
              - destroyed
      place: "2824"
      data:
        action: invasion
        where: Sarux (2824)
        units:
          - name: 11th Lanus Fusiliers
            before: 8.25
            lost: 8.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 10.31
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Borford (2726) you lost 1.25 FP counting skill, as the battle report does. That is 1 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 4th Narane Militia
              - "1"
              - "1"
              - "0"
              - ""
              - destroyed
      place: "2726"
      data:
        action: raid
        where: Borford (2726)
        units:
          - name: 4th Narane Militia
            before: 1
            lost: 1
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 1.25
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: "The raid at Harami (2625) failed: your force was beaten. The force is now at Borford (2726)."
      place: "2625"
      outcome:
        number: 2
        line: 11
        order: Raid Harami (2625) for recon with 21st Narane Dragoons
        verdict: failed
      data:
        action: raid
        where: Harami (2625)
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
            place: harami/raid/lanus
            round: 1
            role: lanus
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
            place: harami/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 3
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 1.66
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Borford (2726)
    - kind: casualties
      section: Battles
      text: "In the raid at Harami (2625) you lost 0.8 FP counting skill, as the battle report does. That is 1 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Narane Dragoons
              - "1.89"
              - "1"
              - "0.89"
              - "0.25"
              - Borford (2726)
      place: "2625"
      data:
        action: raid
        where: Harami (2625)
        units:
          - name: 21st Narane Dragoons
            before: 1.89
            lost: 1
            after: 0.89
            repaired: 0.25
            fate: ""
            now_at: Borford (2726)
        lost_with_skill: 0.8
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“94th Lanus Assault Mechs” is ready at Lanus: assault mech company, 1.5 FP. You paid 1.5 RP."
      place: "2926"
      outcome:
        number: 5
        line: 20
        order: Build assault mech company at Lanus
        verdict: done
      data:
        world: Lanus
        build: assault mech company
        tag: b-cyrct7
        paid: 1.5
        owed: 0
        finished: true
        unit: 94th Lanus Assault Mechs
        part: assault mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: work_progress
      section: Construction
      text: The new military factory at Maleth is paid for and under way. It will be ready for turn 5.
      place: "2927"
      factions:
        - lanus
      outcome:
        number: 6
        line: 22
        order: Add 1 military factory to Maleth
        verdict: under way
      data:
        world: Maleth
        work: new military factory
        ready: 5
        setback: ~
        refund: 0
  lynx:
    - kind: travelled
      section: Other news
      text: "4th Port Toris Provisional Cluster went 2 hexes, by way of 2428, ending the turn on Jorimek (2429)."
      place: "2429"
      outcome:
        number: 3
        line: 13
        order: Move 4th Port Toris Provisional Cluster to Jorimek (2429)
        verdict: done
      data:
        journeys:
          - force: 4th Port Toris Provisional Cluster
            route:
              - "2428"
              - "2429"
            ending: arrived
            hex: "2429"
            landed_on: Jorimek
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "The invasion at Balora (2729) failed: your forces had to leave, having been routed. The force is now at Branis Prime (2728)."
      place: "2729"
      outcome:
        number: 1
        line: 6
        order: Invade Balora (2729) with Memory of Branis Prime and 18th Shana Assault Cluster
        verdict: failed
      data:
        action: invasion
        where: Balora (2729)
        result: lost
        why: routed
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - Branis Prime (2728)
    - kind: casualties
      section: Battles
      text: In the invasion at Balora (2729) you lost 2.5 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - Memory of Branis Prime
              - "17.63"
              - ""
              - "17.63"
              - ""
              - Branis Prime (2728)
            - - 18th Shana Assault Cluster
              - "15.47"
              - "2.5"
              - "12.97"
              - ""
              - Branis Prime (2728)
      place: "2729"
      data:
        action: invasion
        where: Balora (2729)
        units:
          - name: Memory of Branis Prime
            before: 17.63
            lost: 0
            after: 17.63
            repaired: 0
            fate: ""
            now_at: Branis Prime (2728)
          - name: 18th Shana Assault Cluster
            before: 15.47
            lost: 2.5
            after: 12.97
            repaired: 0
            fate: ""
            now_at: Branis Prime (2728)
        lost_with_skill: 2.5
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Ishux (2426) you lost 3.69 FP counting skill, as the battle report does. That is 2.95 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 15th Ilia II Battle Cluster
              - "12"
              - "2.95"
              - "9.05"
              - "0.25"
              - Ishux (2426)
      place: "2426"
      data:
        action: raid
        where: Ishux (2426)
        units:
          - name: 15th Ilia II Battle Cluster
            before: 12
            lost: 2.95
            after: 9.05
            repaired: 0.25
            fate: ""
            now_at: Ishux (2426)
        lost_with_skill: 3.69
        salvage: 0.25
        repairs: 0.25
    - kind: mission
      section: Other news
      text: "The raid at Ulai (2425) failed: your force was beaten. The force is now at Ishux (2426)."
      place: "2425"
      outcome:
        number: 2
        line: 10
        order: Raid Ulai (2425) for recon with 17th Port Toris Striker Cluster
        verdict: failed
      data:
        action: raid
        where: Ulai (2425)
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
            place: ulai/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          transit_from: 9
          detected: false
          muster:
            purpose: raid muster
            place: ulai/raid/lynx
            round: 1
            role: lynx
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 150
          mustered: 14.49
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Ishux (2426)
    - kind: casualties
      section: Battles
      text: "In the raid at Ulai (2425) you lost 3.93 FP counting skill, as the battle report does. That is 3.15 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 17th Port Toris Striker Cluster
              - "7.73"
              - "3.15"
              - "4.58"
              - "0.5"
              - Ishux (2426)
      place: "2425"
      data:
        action: raid
        where: Ulai (2425)
        units:
          - name: 17th Port Toris Striker Cluster
            before: 7.73
            lost: 3.15
            after: 4.58
            repaired: 0.5
            fate: ""
            now_at: Ishux (2426)
        lost_with_skill: 3.93
        salvage: 0.5
        repairs: 0.5
    - kind: delivery
      section: Construction
      text: "“25th Sarito Heavy Mechs” is ready at Sarito: heavy mech binary, 1.75 FP. You paid 1.75 RP."
      place: "2528"
      outcome:
        number: 4
        line: 16
        order: Build heavy mech binary at Sarito
        verdict: done
      data:
        world: Sarito
        build: heavy mech binary
        tag: b-refvyq
        paid: 1.75
        owed: 0
        finished: true
        unit: 25th Sarito Heavy Mechs
        part: heavy mech binary
        fp: 1.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: work_progress
      section: Construction
      text: The new military factory at Balovami is paid for and under way. It will be ready for turn 5.
      place: "2530"
      factions:
        - lynx
      outcome:
        number: 5
        line: 18
        order: Add 1 military factory to Balovami
        verdict: under way
      data:
        world: Balovami
        work: new military factory
        ready: 5
        setback: ~
        refund: 0
  ulai:
    - kind: travelled
      section: Other news
      text: "20th Lanurora's World Rangers went 1 hex, ending the turn on New Zanessa (2227)."
      place: "2227"
      outcome:
        number: 2
        line: 9
        order: "Move 20th Lanurora's World Rangers to New Zanessa (2227)"
        verdict: done
      data:
        journeys:
          - force: "20th Lanurora's World Rangers"
            route:
              - "2227"
            ending: arrived
            hex: "2227"
            landed_on: New Zanessa
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: The raid on Ishux (2426) succeeded. The scouts got away with a survey of the system. The force is now at Belfall (2326).
      place: "2426"
      outcome:
        number: 1
        line: 6
        order: "Raid Ishux (2426) for recon with 22nd Lanurora's World Panzers"
        verdict: done
      data:
        action: raid
        where: Ishux (2426)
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
            place: ishux/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 6
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: ishux/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 3
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 7.13
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Belfall (2326)
    - kind: casualties
      section: Battles
      text: "In the raid at Ishux (2426) you lost 2.37 FP counting skill, as the battle report does. That is 1.58 FP of equipment, which is what your ledger and this table count. Salvage brought 0.75 RP, of which 0.75 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - "22nd Lanurora's World Panzers"
              - "4.75"
              - "1.58"
              - "3.17"
              - "0.75"
              - Belfall (2326)
      place: "2426"
      data:
        action: raid
        where: Ishux (2426)
        units:
          - name: "22nd Lanurora's World Panzers"
            before: 4.75
            lost: 1.58
            after: 3.17
            repaired: 0.75
            fate: ""
            now_at: Belfall (2326)
        lost_with_skill: 2.37
        salvage: 0.75
        repairs: 0.75
    - kind: casualties
      section: Battles
      text: "In the raid at Ulai (2425) you lost 3.5 FP counting skill, as the battle report does. That is 3.38 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.22 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 5th Alon Grenadiers
              - "15.25"
              - "1.31"
              - "13.94"
              - "0.09"
              - Ulai (2425)
            - - 12th Alon Borderers
              - "5.5"
              - "0.56"
              - "4.94"
              - "0.04"
              - Ulai (2425)
            - - 20th Alon Armor
              - "3.25"
              - "0.33"
              - "2.92"
              - "0.02"
              - Ulai (2425)
            - - 11th Alon Volunteers
              - "2.75"
              - "0.28"
              - "2.47"
              - "0.02"
              - Ulai (2425)
            - - 8th Alon Militia
              - "2.75"
              - "0.28"
              - "2.47"
              - "0.02"
              - Ulai (2425)
            - - 70th Ulai Medium Mechs
              - "2"
              - "0.2"
              - "1.8"
              - "0.01"
              - Ulai (2425)
            - - 76th Ulai Medium Mechs
              - "2"
              - "0.21"
              - "1.79"
              - "0.01"
              - Ulai (2425)
            - - 9th Alon Home Guard
              - "2"
              - "0.21"
              - "1.79"
              - "0.01"
              - Ulai (2425)
      place: "2425"
      data:
        action: raid
        where: Ulai (2425)
        units:
          - name: 5th Alon Grenadiers
            before: 15.25
            lost: 1.31
            after: 13.94
            repaired: 0.09
            fate: ""
            now_at: Ulai (2425)
          - name: 12th Alon Borderers
            before: 5.5
            lost: 0.56
            after: 4.94
            repaired: 0.04
            fate: ""
            now_at: Ulai (2425)
          - name: 20th Alon Armor
            before: 3.25
            lost: 0.33
            after: 2.92
            repaired: 0.02
            fate: ""
            now_at: Ulai (2425)
          - name: 11th Alon Volunteers
            before: 2.75
            lost: 0.28
            after: 2.47
            repaired: 0.02
            fate: ""
            now_at: Ulai (2425)
          - name: 8th Alon Militia
            before: 2.75
            lost: 0.28
            after: 2.47
            repaired: 0.02
            fate: ""
            now_at: Ulai (2425)
          - name: 70th Ulai Medium Mechs
            before: 2
            lost: 0.2
            after: 1.8
            repaired: 0.01
            fate: ""
            now_at: Ulai (2425)
          - name: 76th Ulai Medium Mechs
            before: 2
            lost: 0.21
            after: 1.79
            repaired: 0.01
            fate: ""
            now_at: Ulai (2425)
          - name: 9th Alon Home Guard
            before: 2
            lost: 0.21
            after: 1.79
            repaired: 0.01
            fate: ""
            now_at: Ulai (2425)
        lost_with_skill: 3.5
        salvage: 0.25
        repairs: 0.22
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Ishux (2426) counted 17.98 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Clan Sun Lynx
              - Ishux
              - "17.98"
              - 15th Ilia II Battle Cluster and 17th Port Toris Striker Cluster
      place: "2426"
      data:
        where: Ishux (2426)
        forces:
          - faction: lynx
            world: Ishux
            fp: 17.98
            units:
              - 15th Ilia II Battle Cluster
              - 17th Port Toris Striker Cluster
    - kind: delivery
      section: Construction
      text: "“99th Ulai Medium Mechs” is ready at Ulai: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2425"
      outcome:
        number: 3
        line: 12
        order: Build 2 × medium mech company at Ulai
        verdict: done
      data:
        world: Ulai
        build: 2 × medium mech company
        tag: b-ysx8qd
        paid: 2
        owed: 0
        finished: true
        unit: 99th Ulai Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  cargard:
    - kind: casualties
      section: Battles
      text: "In the invasion at Galgard (2824) you lost 7.38 FP counting skill, as the battle report does. That is 6.49 FP of equipment, which is what your ledger and this table count. Salvage brought 4 RP, of which 2.4 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th New Miren Panzers
              - "4.41"
              - "3.57"
              - "0.84"
              - "1.35"
              - Galgard (2824)
            - - 13th New Miren Armor
              - "3.43"
              - "2.92"
              - "0.51"
              - "1.05"
              - Galgard (2824)
      place: "2824"
      data:
        action: invasion
        where: Galgard (2824)
        units:
          - name: 19th New Miren Panzers
            before: 4.41
            lost: 3.57
            after: 0.84
            repaired: 1.35
            fate: ""
            now_at: Galgard (2824)
          - name: 13th New Miren Armor
            before: 3.43
            lost: 2.92
            after: 0.51
            repaired: 1.05
            fate: ""
            now_at: Galgard (2824)
        lost_with_skill: 7.38
        salvage: 4
        repairs: 2.4
    - kind: mission
      section: Other news
      text: "Sarux (2824) has fallen, and now belongs to Cargard Dominion. The force is now at Sarux (2824)."
      place: "2824"
      outcome:
        number: 1
        line: 6
        order: "Invade Sarux (2824) with 22nd Yorium Dragoons, 7th New Miren Cuirassiers, 12th Yorium Panzers and 4 other units"
        verdict: done
      data:
        action: invasion
        where: Sarux (2824)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: cargard
        raid: ~
        now_at:
          - Sarux (2824)
    - kind: casualties
      section: Battles
      text: "In the invasion at Sarux (2824) you lost 2.99 FP counting skill, as the battle report does. That is 3 FP of equipment, which is what your ledger and this table count. Salvage brought 3.5 RP, of which 3.46 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 22nd Yorium Dragoons
              - "11.02"
              - "0.75"
              - "10.27"
              - "0.48"
              - Sarux (2824)
            - - 7th New Miren Cuirassiers
              - "10.29"
              - "0.7"
              - "9.59"
              - "0.44"
              - Sarux (2824)
            - - 12th Yorium Panzers
              - "6.86"
              - "0.47"
              - "6.39"
              - "0.29"
              - Sarux (2824)
            - - 23rd Harami Flotilla
              - "5.75"
              - "0.39"
              - "5.36"
              - "0.19"
              - Sarux (2824)
            - - 14th Joridette Flotilla
              - "4.5"
              - "0.31"
              - "4.19"
              - "0.15"
              - Sarux (2824)
            - - 11th New Miren Interceptors
              - "3.19"
              - "0.23"
              - "2.96"
              - "0.14"
              - Sarux (2824)
            - - 11th Yorium Strike Wing
              - "2.25"
              - "0.15"
              - "2.1"
              - "0.07"
              - Sarux (2824)
      place: "2824"
      data:
        action: invasion
        where: Sarux (2824)
        units:
          - name: 22nd Yorium Dragoons
            before: 11.02
            lost: 0.75
            after: 10.27
            repaired: 0.48
            fate: ""
            now_at: Sarux (2824)
          - name: 7th New Miren Cuirassiers
            before: 10.29
            lost: 0.7
            after: 9.59
            repaired: 0.44
            fate: ""
            now_at: Sarux (2824)
          - name: 12th Yorium Panzers
            before: 6.86
            lost: 0.47
            after: 6.39
            repaired: 0.29
            fate: ""
            now_at: Sarux (2824)
          - name: 23rd Harami Flotilla
            before: 5.75
            lost: 0.39
            after: 5.36
            repaired: 0.19
            fate: ""
            now_at: Sarux (2824)
          - name: 14th Joridette Flotilla
            before: 4.5
            lost: 0.31
            after: 4.19
            repaired: 0.15
            fate: ""
            now_at: Sarux (2824)
          - name: 11th New Miren Interceptors
            before: 3.19
            lost: 0.23
            after: 2.96
            repaired: 0.14
            fate: ""
            now_at: Sarux (2824)
          - name: 11th Yorium Strike Wing
            before: 2.25
            lost: 0.15
            after: 2.1
            repaired: 0.07
            fate: ""
            now_at: Sarux (2824)
        lost_with_skill: 2.99
        salvage: 3.5
        repairs: 3.46
    - kind: mission
      section: Other news
      text: The raid on Borford (2726) succeeded. The scouts got away with a survey of the system. The force is now at Dalildale (2726).
      place: "2726"
      outcome:
        number: 2
        line: 14
        order: Raid Borford (2726) for recon with 21st Nareth Armor
        verdict: done
      data:
        action: raid
        where: Borford (2726)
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
            place: borford/raid/cargard
            round: 1
            role: cargard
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
            place: borford/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 6
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 150
          mustered: 1.25
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Dalildale (2726)
    - kind: casualties
      section: Battles
      text: "In the raid at Borford (2726) you lost 0.25 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Nareth Armor
              - "5.75"
              - "0.25"
              - "5.5"
              - "0.25"
              - Dalildale (2726)
      place: "2726"
      data:
        action: raid
        where: Borford (2726)
        units:
          - name: 21st Nareth Armor
            before: 5.75
            lost: 0.25
            after: 5.5
            repaired: 0.25
            fate: ""
            now_at: Dalildale (2726)
        lost_with_skill: 0.25
        salvage: 0.25
        repairs: 0.25
    - kind: casualties
      section: Battles
      text: In the raid at Harami (2625) you lost 0.75 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Dalildale Armor
              - "6.75"
              - "0.75"
              - "6"
              - ""
              - Harami (2625)
      place: "2625"
      data:
        action: raid
        where: Harami (2625)
        units:
          - name: 21st Dalildale Armor
            before: 6.75
            lost: 0.75
            after: 6
            repaired: 0
            fate: ""
            now_at: Harami (2625)
        lost_with_skill: 0.75
        salvage: 0
        repairs: 0
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Borford (2726) counted 0.91 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Lanus Empire
              - Borford
              - "0.91"
              - 21st Narane Dragoons
      place: "2726"
      data:
        where: Borford (2726)
        forces:
          - faction: lanus
            world: Borford
            fp: 0.91
            units:
              - 21st Narane Dragoons
    - kind: delivery
      section: Construction
      text: "“63rd Mirina Medium Mechs” is ready at Mirina: 4 × medium mech company, 4 FP. You paid 4 RP."
      place: "2621"
      outcome:
        number: 3
        line: 17
        order: Build 4 × medium mech company at Mirina
        verdict: done
      data:
        world: Mirina
        build: 4 × medium mech company
        tag: b-qeph76
        paid: 4
        owed: 0
        finished: true
        unit: 63rd Mirina Medium Mechs
        part: 4 × medium mech company
        fp: 4
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“65th Cargard Aerospace Wing” is ready at Cargard: aerospace wing, 3 FP. You paid 3 RP."
      place: "2724"
      outcome:
        number: 4
        line: 20
        order: Build 3 FP aerospace wing at Cargard
        verdict: done
      data:
        world: Cargard
        build: 3 FP aerospace wing
        tag: b-vck56e
        paid: 3
        owed: 0
        finished: true
        unit: 65th Cargard Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: work_progress
      section: Construction
      text: The new military factory at Ranano is paid for and under way. It will be ready for turn 5.
      place: "2524"
      factions:
        - cargard
      outcome:
        number: 5
        line: 23
        order: Add 1 military factory to Ranano
        verdict: under way
      data:
        world: Ranano
        work: new military factory
        ready: 5
        setback: ~
        refund: 0
ledger:
  - faction: cargard
    resource: RP
    opening: 20.87
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 6.5
        reason: 26 control worlds
        rule: fgc.econ.income
      - amount: 1
        reason: 2 military factories
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.5
        reason: Lost in contested space (hexes 2726 and 2824)
        rule: fgc.hex.status
      - amount: -3
        reason: Build 3 FP aerospace wing at Cargard
        rule: fgc.build.cost
      - amount: -4
        reason: Build 4 × medium mech company at Mirina
        rule: fgc.build.cost
      - amount: -24
        reason: Add 1 military factory to Ranano
        rule: fgc.hex.improvements
      - amount: 4
        reason: Salvage at Galgard (2824)
        rule: fgc.combat.salvage
      - amount: -2.4
        reason: Field repairs at Galgard (2824)
        rule: fgc.repair.salvage
      - amount: 3.5
        reason: Salvage at Sarux (2824)
        rule: fgc.combat.salvage
      - amount: -3.46
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Borford (2726)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Borford (2726)
        rule: fgc.repair.salvage
    closing: 2.51
  - faction: cargard
    resource: permanent MP
    opening: 239.93
    closing: 239.93
  - faction: cargard
    resource: FP
    opening: 371.94
    postings:
      - amount: -4.07
        reason: Lost at Galgard (2824)
        rule: fgc.combat.simple
      - amount: -3.17
        reason: Lost at Galgard (2824)
        rule: fgc.combat.simple
      - amount: -0.75
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.7
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.47
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.39
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.31
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.15
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.23
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -0.25
        reason: Lost at Borford (2726)
        rule: fgc.combat.simple
      - amount: -0.75
        reason: Lost at Harami (2625)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 1.35
        reason: Field repairs at Galgard (2824)
        rule: fgc.repair.salvage
      - amount: 1.05
        reason: Field repairs at Galgard (2824)
        rule: fgc.repair.salvage
      - amount: 0.19
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.48
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.15
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.07
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.44
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.14
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.29
        reason: Field repairs at Sarux (2824)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Borford (2726)
        rule: fgc.repair.salvage
      - amount: 4
        reason: Built at Mirina
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Cargard
        rule: fgc.build.cost
    closing: 372.86
  - faction: cargard
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -4
        reason: Build 4 × medium mech company at Mirina
        rule: fgc.build.cost
    closing: 0
  - faction: cargard
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Cargard
        rule: fgc.build.cost
    closing: 0
  - faction: cargard
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 31.94
        reason: 319.44 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 27
        reason: 27 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 2
        reason: "WarShip docking collars: 1"
        rule: fgc.move.warship-bonus
      - amount: -2.25
        reason: "Invade Sarux (2824) with 22nd Yorium Dragoons, 7th New Miren Cuirassiers, 12th Yorium Panzers and 4 other units"
        rule: fgc.move.cost
      - amount: -58.69
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: lanus
    resource: RP
    opening: 22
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
        reason: "Lost in contested space (hexes 2726, 2729 and 2824)"
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build assault mech company at Lanus
        rule: fgc.build.cost
      - amount: -24
        reason: Add 1 military factory to Maleth
        rule: fgc.hex.improvements
      - amount: 1
        reason: Salvage at Balora (2729)
        rule: fgc.combat.salvage
      - amount: -1
        reason: Field repairs at Balora (2729)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Harami (2625)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Harami (2625)
        rule: fgc.repair.salvage
    closing: 1.5
  - faction: lanus
    resource: permanent MP
    opening: 59.48
    postings:
      - amount: -5.74
        reason: Move 11th Valon Highlanders to Salane (2827)
        rule: fgc.move.cost
      - amount: -14.39
        reason: "Invade Galgard (2824) with 13th Thalholm Dragoons, 18th Sarux Picket Squadron and 21st Narane Interceptors"
        rule: fgc.move.cost
    closing: 39.35
  - faction: lanus
    resource: FP
    opening: 125.83
    postings:
      - amount: -1.88
        reason: Lost at Balora (2729)
        rule: fgc.combat.simple
      - amount: -4.83
        reason: Lost at Galgard (2824)
        rule: fgc.combat.simple
      - amount: -1.51
        reason: Lost at Galgard (2824)
        rule: fgc.combat.simple
      - amount: -0.63
        reason: Lost at Galgard (2824)
        rule: fgc.combat.simple
      - amount: -8.25
        reason: Lost at Sarux (2824)
        rule: fgc.combat.simple
      - amount: -1
        reason: Lost at Borford (2726)
        rule: fgc.combat.simple
      - amount: -1.25
        reason: Lost at Harami (2625)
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
      - amount: 1
        reason: Field repairs at Balora (2729)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Harami (2625)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Lanus
        rule: fgc.build.cost
    closing: 110.48
  - faction: lanus
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build assault mech company at Lanus
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: lanus
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 11.48
        reason: 114.83 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: 4 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -3.78
        reason: Raid Harami (2625) for recon with 21st Narane Dragoons
        rule: fgc.move.cost
      - amount: -4.94
        reason: Move 22nd Dalus Chasseurs to Balora (2729)
        rule: fgc.move.cost
      - amount: -6.76
        reason: Move 11th Valon Highlanders to Salane (2827)
        rule: fgc.move.cost
    closing: 0
  - faction: lynx
    resource: RP
    opening: 23.6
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
      - amount: -0.25
        reason: Lost in contested space (hex 2729)
        rule: fgc.hex.status
      - amount: -1.75
        reason: Build heavy mech binary at Sarito
        rule: fgc.build.cost
      - amount: -24
        reason: Add 1 military factory to Balovami
        rule: fgc.hex.improvements
      - amount: 0.25
        reason: Salvage at Ishux (2426)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Ishux (2426)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Ulai (2425)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
    closing: 4.85
  - faction: lynx
    resource: permanent MP
    opening: 181.25
    postings:
      - amount: -35.54
        reason: Invade Balora (2729) with Memory of Branis Prime and 18th Shana Assault Cluster
        rule: fgc.move.cost
    closing: 145.71
  - faction: lynx
    resource: FP
    opening: 216.19
    postings:
      - amount: -2.75
        reason: Lost at Balora (2729)
        rule: fgc.combat.simple
      - amount: -3.2
        reason: Lost at Ishux (2426)
        rule: fgc.combat.simple
      - amount: -3.4
        reason: Lost at Ulai (2425)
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
        reason: Field repairs at Ishux (2426)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 1.75
        reason: Built at Sarito
        rule: fgc.build.cost
    closing: 210.09
  - faction: lynx
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.75
        reason: Build heavy mech binary at Sarito
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: lynx
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 27.29
        reason: 181.92 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 28.38
        reason: 28.38 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -10.14
        reason: Move 4th Port Toris Provisional Cluster to Jorimek (2429)
        rule: fgc.move.cost
      - amount: -23.19
        reason: Raid Ulai (2425) for recon with 17th Port Toris Striker Cluster
        rule: fgc.move.cost
      - amount: -26.34
        reason: Invade Balora (2729) with Memory of Branis Prime and 18th Shana Assault Cluster
        rule: fgc.move.cost
    closing: 0
  - faction: ulai
    resource: RP
    opening: 12.5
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
      - amount: -2
        reason: Build 2 × medium mech company at Ulai
        rule: fgc.build.cost
      - amount: 0.75
        reason: Salvage at Ishux (2426)
        rule: fgc.combat.salvage
      - amount: -0.75
        reason: Field repairs at Ishux (2426)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Ulai (2425)
        rule: fgc.combat.salvage
      - amount: -0.22
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
    closing: 15.78
  - faction: ulai
    resource: permanent MP
    opening: 42.12
    postings:
      - amount: -2.58
        reason: "Raid Ishux (2426) for recon with 22nd Lanurora's World Panzers"
        rule: fgc.move.cost
    closing: 39.54
  - faction: ulai
    resource: FP
    opening: 95.45
    postings:
      - amount: -1.83
        reason: Lost at Ishux (2426)
        rule: fgc.combat.simple
      - amount: -0.21
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -0.33
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -0.28
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -1.56
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -0.28
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -0.56
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -0.2
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: -0.21
        reason: Lost at Ulai (2425)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.75
        reason: Field repairs at Ishux (2426)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.02
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.02
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.09
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.02
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.04
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Ulai (2425)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Ulai
        rule: fgc.build.cost
    closing: 93.46
  - faction: ulai
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Ulai
        rule: fgc.build.cost
    closing: 0
  - faction: ulai
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 7.92
        reason: 79.2 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: 4 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -5
        reason: "Move 20th Lanurora's World Rangers to New Zanessa (2227)"
        rule: fgc.move.cost
      - amount: -6.92
        reason: "Raid Ishux (2426) for recon with 22nd Lanurora's World Panzers"
        rule: fgc.move.cost
    closing: 0
