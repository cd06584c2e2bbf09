turn: 1
seeds:
  open: bd8500061cee87016f4150e0fb752d34deea327c88ee163f26345ec07af37e00
  covert: 66bbdea281e806169b221d807ca4f03a27027f7126d03bce40fe1dc0913e822a
gm:
  campaign: the-example-war
  turn: 1
  password: wb0a-dv9s-9tek-v41s
orders:
  cargard: "campaign: the-example-war\nfaction: cargard\nturn: 1\npassword: djqg-4w5s-39w2-d45w\norders:\n  - invade: Noruron\n    with: 23rd Galgard Lancers\n  - raid: Winito\n    with: \"14th Ishek's World Fusiliers\"\n    for: recon\n  - move: 1st Galgard Panzers\n    avoid_hostile: true\n    to: Belureth\n  - move: 21st Dalildale Armor\n    avoid_hostile: true\n    to: Harami\n  - move: 18th Galgard Armored Cavalry\n    avoid_hostile: true\n    to: Karito\n  - move:\n      - 21st Belureth Aerospace Wing\n      - 15th Falomara Brigade\n      - 23rd Belureth Cuirassiers\n    avoid_hostile: true\n    to: Karito\n  - build: light mech company\n    count: 5\n    at: Cargard\n  - build: aerospace wing\n    fp: 3\n    at: Cargard\nstanding: {}\n# Sent 0-bot-20261225-112525-575876\n"
  lanus: "campaign: the-example-war\nfaction: lanus\nturn: 1\npassword: 1at6-1bft-757g-x4q6\norders:\n  - invade: Dalildale\n    with:\n      - 18th Narane Task Force\n      - 16th Valon Flotilla\n  - raid: Ranion\n    with: 22nd Dalus Chasseurs\n    for: resources\n  - move: 23rd Valon Panzers\n    avoid_hostile: true\n    to: Fenia\n  - move: 11th Lanus Fusiliers\n    avoid_hostile: true\n    to: Sarux\n  - build: heavy mech company\n    at: Lanus\nstanding: {}\n# Sent 0-bot-20261225-112525-580507\n"
  lynx: "campaign: the-example-war\nfaction: lynx\nturn: 1\npassword: 3hha-pct4-5z4q-fq0q\norders:\n  - invade: Garora\n    with: 24th Ranion Keshik\n  - move: 12th Sarito Garrison Cluster\n    avoid_hostile: true\n    to: Branis Prime\n  - move: 11th Ilia II Provisional Cluster\n    avoid_hostile: true\n    to: Duniden\n  - build: assault mech binary\n    at: Sarito\nstanding: {}\n# Sent 0-bot-20261225-112525-584046\n"
  ulai: "campaign: the-example-war\nfaction: ulai\nturn: 1\npassword: yhs5-9pmm-w27v-6zsf\norders:\n  - invade: Ilamion\n    with: \"6th Lanurora's World Armored Cavalry\"\n  - raid: Dalande\n    with: \"23rd Lanurora's World Armored Cavalry\"\n    for: recon\n  - build: medium mech company\n    count: 2\n    at: Ulai\nstanding: {}\n# Sent 0-bot-20261225-112525-586931\n"
opening:
  turn: 1
  factions:
    cargard:
      name: Cargard Dominion
      colour: "#CB4848"
      capital: cargard
      rp: 11.5
      permanent_mp: 314.25
      units:
        0z7wa686:
          name: 6th Tamimus Interceptors
          formation: 14th Tamimus Task Force
          type: aerospace wing
          arm: aerospace
          fp: 5
          full_fp: 5
          hex: "2726"
          world: dalildale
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
          fp: 4.25
          full_fp: 4.25
          hex: "2521"
          world: winica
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
          fp: 11.25
          full_fp: 11.25
          hex: "2824"
          world: galgard
        47r1t9ct:
          name: 11th Falomara Panzers
          formation: 15th Falomara Brigade
          type: armor regiment
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2521"
          world: winica
        4f5rvx8v:
          name: 23rd Galgard Lancers
          formation: 6th Galgard Brigade
          type: medium mech regiment
          fp: 10
          full_fp: 10
          hex: "2422"
          world: ishane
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
          fp: 6
          full_fp: 6
          hex: "2524"
          world: ranano
        51f5zg46:
          name: 19th New Miren Panzers
          formation: 23rd New Miren Brigade
          type: armor regiment
          skill: veteran
          fp: 4.5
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
          fp: 3.5
          full_fp: 3.5
          hex: "2824"
          world: galgard
        g4r4sxkm:
          name: 7th New Miren Cuirassiers
          formation: 23rd New Miren Brigade
          type: heavy mech regiment
          skill: green
          fp: 10.5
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
          hex: "2521"
          world: winica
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
          fp: 3.25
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
          fp: 7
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
          fp: 5
          full_fp: 5
          hex: "2521"
          world: winica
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
          hex: "2624"
          world: ororholm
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
          hex: "2422"
          world: ishane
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
          fp: 6.25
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
    lanus:
      name: Lanus Empire
      colour: "#4848CB"
      capital: lanus
      rp: 15
      permanent_mp: 126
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
          fp: 2.75
          full_fp: 2.75
          hex: "2726"
          world: borford
        3b2rbs4q:
          name: 16th Valon Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 7
          full_fp: 7
          hex: "2824"
          world: sarux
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
          hex: "2927"
          world: maleth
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
          fp: 4.75
          full_fp: 4.75
          hex: "2726"
          world: borford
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
          fp: 5.75
          full_fp: 5.75
          hex: "2927"
          world: maleth
        gs1zwdkz:
          name: 11th Lanus Fusiliers
          type: medium mech regiment
          skill: veteran
          fp: 8.25
          full_fp: 8.25
          hex: "3026"
          world: helurano-ii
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
          fp: 10.5
          full_fp: 10.5
          hex: "2726"
          world: borford
        t2535zjq:
          name: 23rd Valon Panzers
          formation: 8th Valon Task Force
          type: armor regiment
          skill: green
          fp: 4
          full_fp: 4
          hex: "3024"
          world: thalholm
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
          hex: "2825"
          world: narane
        yn5zc1wd:
          name: 4th Narane Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.75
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
    lynx:
      name: Clan Sun Lynx
      colour: "#7CDEDE"
      capital: sarito
      tech: clan
      rp: 13.75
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
          fp: 5.25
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
          hex: "2528"
          world: sarito
        6hgp23mr:
          name: 23rd Ishux Battle Cluster
          formation: 22nd Ishux Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 9.25
          full_fp: 9.25
          hex: "2328"
          world: dalande
        758j3ttc:
          name: 18th Shana Assault Cluster
          formation: 19th Shana Galaxy
          type: assault cluster
          tech: clan
          fp: 16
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
          hex: "2729"
          world: ranion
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
          fp: 5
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
          fp: 6.25
          full_fp: 6.25
          hex: "2328"
          world: dalande
        efkhhnw2:
          name: 17th Port Toris Striker Cluster
          formation: 6th Port Toris Galaxy
          type: striker cluster
          skill: veteran
          tech: clan
          fp: 8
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
          hex: "2527"
          world: tamena
        frgw7dnb:
          name: 20th Ishux Solahma
          type: solahma cluster
          mobility: static
          tech: clan
          fp: 3.25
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
          hex: "2528"
          world: sarito
        h3r9pwh3:
          name: 15th Port Toris Wing Cluster
          formation: 6th Port Toris Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.25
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
          hex: "2328"
          world: dalande
        jyywk7wn:
          name: 8th Sarito Guards Cluster
          formation: 11th Sarito Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 9.25
          full_fp: 9.25
          hex: "2729"
          world: ranion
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
          fp: 6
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
          fp: 20.75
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
          fp: 4.75
          full_fp: 4.75
          hex: "2328"
          world: dalande
        vcsf7drv:
          name: 3rd Ishux Wing Cluster
          formation: 22nd Ishux Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: green
          tech: clan
          fp: 6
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
          hex: "2527"
          world: tamena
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
    ulai:
      name: Ulai Empire
      colour: "#309130"
      capital: ulai
      rp: 6.75
      permanent_mp: 83.75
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
          hex: "2225"
          world: moriums-world
        5zhxw6fy:
          name: 9th Eronhaven Panzers
          formation: 6th Eronhaven Brigade
          type: armor regiment
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "2326"
          world: belfall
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
          hex: "2326"
          world: belfall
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
          fp: 8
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
          fp: 5.5
          full_fp: 5.5
          hex: "2326"
          world: belfall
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
          hex: "2225"
          world: moriums-world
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
  hexes:
    "2127":
      worlds:
        delimessa:
          name: Delimessa
          status: control world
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
          owner: ulai
          x: -43.73
          y: 22.42
      contested: true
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
closing_digest: f49dc85a202ad08554cf3690f9d325a5f92e79c9be80eae1b29ad8f0fbb6fa3a
events:
  cargard:
    - kind: travelled
      section: Other news
      text: "23rd Belureth Cuirassiers, 17th Falomara Borderers, 11th Falomara Panzers and 21st Belureth Aerospace Wing went 4 hexes, by way of 2522, 2422 and 2423, ending the turn on Karito (2424)."
      place: "2424"
      outcome:
        number: 6
        line: 20
        order: "Move 23rd Belureth Cuirassiers, 17th Falomara Borderers, 11th Falomara Panzers and 21st Belureth Aerospace Wing to Karito (2424)"
        verdict: done
      data:
        journeys:
          - force: "23rd Belureth Cuirassiers, 17th Falomara Borderers, 11th Falomara Panzers and 21st Belureth Aerospace Wing"
            route:
              - "2522"
              - "2422"
              - "2423"
              - "2424"
            ending: arrived
            hex: "2424"
            landed_on: Karito
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "18th Galgard Armored Cavalry went 1 hex, ending the turn on Karito (2424)."
      place: "2424"
      outcome:
        number: 5
        line: 17
        order: Move 18th Galgard Armored Cavalry to Karito (2424)
        verdict: done
      data:
        journeys:
          - force: 18th Galgard Armored Cavalry
            route:
              - "2424"
            ending: arrived
            hex: "2424"
            landed_on: Karito
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "21st Dalildale Armor went 1 hex, ending the turn on Harami (2625)."
      place: "2625"
      outcome:
        number: 4
        line: 14
        order: Move 21st Dalildale Armor to Harami (2625)
        verdict: done
      data:
        journeys:
          - force: 21st Dalildale Armor
            route:
              - "2625"
            ending: arrived
            hex: "2625"
            landed_on: Harami
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "1st Galgard Panzers went 1 hex, ending the turn on Belureth (2423)."
      place: "2423"
      outcome:
        number: 3
        line: 11
        order: Move 1st Galgard Panzers to Belureth (2423)
        verdict: done
      data:
        journeys:
          - force: 1st Galgard Panzers
            route:
              - "2423"
            ending: arrived
            hex: "2423"
            landed_on: Belureth
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: casualties
      section: Battles
      text: "In the invasion at Dalildale (2726) you lost 8.74 FP counting skill, as the battle report does. That is 8.4 FP of equipment, which is what your ledger and this table count. Salvage brought 5.25 RP, of which 3.4 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th Nareth Highlanders
              - "11.75"
              - "1.11"
              - "10.64"
              - "1.11"
              - Dalildale (2726)
            - - 24th Tamimus Cuirassiers
              - "10.5"
              - "0.99"
              - "9.51"
              - "0.99"
              - Dalildale (2726)
            - - 21st Nareth Armor
              - "6.25"
              - "0.59"
              - "5.66"
              - "0.59"
              - Dalildale (2726)
            - - 6th Tamimus Interceptors
              - "5"
              - "5"
              - "0"
              - ""
              - destroyed
            - - 8th Tamimus Militia
              - "4"
              - "0.38"
              - "3.62"
              - "0.38"
              - Dalildale (2726)
            - - 7th Tamimus Militia
              - "3.5"
              - "0.33"
              - "3.17"
              - "0.33"
              - Dalildale (2726)
      place: "2726"
      data:
        action: invasion
        where: Dalildale (2726)
        units:
          - name: 19th Nareth Highlanders
            before: 11.75
            lost: 1.11
            after: 10.64
            repaired: 1.11
            fate: ""
            now_at: Dalildale (2726)
          - name: 24th Tamimus Cuirassiers
            before: 10.5
            lost: 0.99
            after: 9.51
            repaired: 0.99
            fate: ""
            now_at: Dalildale (2726)
          - name: 21st Nareth Armor
            before: 6.25
            lost: 0.59
            after: 5.66
            repaired: 0.59
            fate: ""
            now_at: Dalildale (2726)
          - name: 6th Tamimus Interceptors
            before: 5
            lost: 5
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 8th Tamimus Militia
            before: 4
            lost: 0.38
            after: 3.62
            repaired: 0.38
            fate: ""
            now_at: Dalildale (2726)
          - name: 7th Tamimus Militia
            before: 3.5
            lost: 0.33
            after: 3.17
            repaired: 0.33
            fate: ""
            now_at: Dalildale (2726)
        lost_with_skill: 8.74
        salvage: 5.25
        repairs: 3.4
    - kind: mission
      section: Other news
      text: "Noruron (2323) has fallen without a ground battle, and now belongs to Cargard Dominion. The force is now at Noruron (2323)."
      place: "2323"
      outcome:
        number: 1
        line: 6
        order: Invade Noruron (2323) with 23rd Galgard Lancers
        verdict: done
      data:
        action: invasion
        where: Noruron (2323)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: cargard
        raid: ~
        now_at:
          - Noruron (2323)
    - kind: mission
      section: Other news
      text: The raid on Winito (2424) met no resistance. The scouts got away with a survey of the system. The force is now at Ranano (2524).
      place: "2424"
      outcome:
        number: 2
        line: 8
        order: "Raid Winito (2424) for recon with 14th Ishek's World Fusiliers"
        verdict: done
      data:
        action: raid
        where: Winito (2424)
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
            place: winito/raid/cargard
            round: 1
            role: cargard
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
            place: winito/raid/cargard
            round: 1
            role: cargard
            count: 0
            sides: 6
            faces:
              - 1
              - 6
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
          - Ranano (2524)
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Winito (2424) found no other faction's forces in the system."
      place: "2424"
      data:
        where: Winito (2424)
        forces: []
    - kind: delivery
      section: Construction
      text: "“27th Cargard Aerospace Wing” is ready at Cargard: aerospace wing, 3 FP. You paid 3 RP."
      place: "2724"
      outcome:
        number: 8
        line: 29
        order: Build 3 FP aerospace wing at Cargard
        verdict: done
      data:
        world: Cargard
        build: 3 FP aerospace wing
        tag: b-b3vgmt
        paid: 3
        owed: 0
        finished: true
        unit: 27th Cargard Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“77th Cargard Light Mechs” is ready at Cargard: 5 × light mech company, 3.75 FP. You paid 3.75 RP."
      place: "2724"
      outcome:
        number: 7
        line: 26
        order: Build 5 × light mech company at Cargard
        verdict: done
      data:
        world: Cargard
        build: 5 × light mech company
        tag: b-y8psdy
        paid: 3.75
        owed: 0
        finished: true
        unit: 77th Cargard Light Mechs
        part: 5 × light mech company
        fp: 3.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  lanus:
    - kind: travelled
      section: Other news
      text: "11th Lanus Fusiliers went 3 hexes, by way of 2926 and 2825, ending the turn on Sarux (2824)."
      place: "2824"
      outcome:
        number: 4
        line: 16
        order: Move 11th Lanus Fusiliers to Sarux (2824)
        verdict: done
      data:
        journeys:
          - force: 11th Lanus Fusiliers
            route:
              - "2926"
              - "2825"
              - "2824"
            ending: arrived
            hex: "2824"
            landed_on: Sarux
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "23rd Valon Panzers went 1 hex, ending the turn on Fenia (3023)."
      place: "3023"
      outcome:
        number: 3
        line: 13
        order: Move 23rd Valon Panzers to Fenia (3023)
        verdict: done
      data:
        journeys:
          - force: 23rd Valon Panzers
            route:
              - "3023"
            ending: arrived
            hex: "3023"
            landed_on: Fenia
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: mission
      section: Other news
      text: "The invasion at Dalildale (2726) failed: your forces had to leave, having lost as much as their orders allow. The force is now at Narane (2825)."
      place: "2726"
      outcome:
        number: 1
        line: 6
        order: "Invade Dalildale (2726) with 21st Narane Dragoons, 16th Valon Flotilla, 14th Narane Armored Cavalry and 21st Narane Interceptors"
        verdict: failed
      data:
        action: invasion
        where: Dalildale (2726)
        result: lost
        why: losses
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - Narane (2825)
    - kind: casualties
      section: Battles
      text: "In the invasion at Dalildale (2726) you lost 13.19 FP counting skill, as the battle report does. That is 15 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Narane Dragoons
              - "10.5"
              - "7.86"
              - "2.64"
              - ""
              - Narane (2825)
            - - 16th Valon Flotilla
              - "7"
              - "2.64"
              - "4.36"
              - ""
              - Narane (2825)
            - - 14th Narane Armored Cavalry
              - "4.75"
              - "3.39"
              - "1.36"
              - ""
              - Narane (2825)
            - - 21st Narane Interceptors
              - "2.75"
              - "1.11"
              - "1.64"
              - ""
              - Narane (2825)
      place: "2726"
      data:
        action: invasion
        where: Dalildale (2726)
        units:
          - name: 21st Narane Dragoons
            before: 10.5
            lost: 7.86
            after: 2.64
            repaired: 0
            fate: ""
            now_at: Narane (2825)
          - name: 16th Valon Flotilla
            before: 7
            lost: 2.64
            after: 4.36
            repaired: 0
            fate: ""
            now_at: Narane (2825)
          - name: 14th Narane Armored Cavalry
            before: 4.75
            lost: 3.39
            after: 1.36
            repaired: 0
            fate: ""
            now_at: Narane (2825)
          - name: 21st Narane Interceptors
            before: 2.75
            lost: 1.11
            after: 1.64
            repaired: 0
            fate: ""
            now_at: Narane (2825)
        lost_with_skill: 13.19
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: The raid on Ranion (2729) succeeded. The raiders carried off 0.25 RP. The force is now at Garium IV (2828).
      place: "2729"
      outcome:
        number: 2
        line: 10
        order: Raid Ranion (2729) for resources with 22nd Dalus Chasseurs
        verdict: done
      data:
        action: raid
        where: Ranion (2729)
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
            place: ranion/raid/lanus
            round: 1
            role: lanus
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
            place: ranion/raid/lanus
            round: 1
            role: lanus
            count: 0
            sides: 6
            faces:
              - 1
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 4.14
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Garium IV (2828)
    - kind: casualties
      section: Battles
      text: "In the raid at Ranion (2729) you lost 1.05 FP counting skill, as the battle report does. That is 1.31 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 22nd Dalus Chasseurs
              - "5.75"
              - "1.31"
              - "4.44"
              - "0.5"
              - Garium IV (2828)
      place: "2729"
      data:
        action: raid
        where: Ranion (2729)
        units:
          - name: 22nd Dalus Chasseurs
            before: 5.75
            lost: 1.31
            after: 4.44
            repaired: 0.5
            fate: ""
            now_at: Garium IV (2828)
        lost_with_skill: 1.05
        salvage: 0.5
        repairs: 0.5
    - kind: delivery
      section: Construction
      text: "“40th Lanus Heavy Mechs” is ready at Lanus: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2926"
      outcome:
        number: 5
        line: 19
        order: Build heavy mech company at Lanus
        verdict: done
      data:
        world: Lanus
        build: heavy mech company
        tag: b-akk3vr
        paid: 1.25
        owed: 0
        finished: true
        unit: 40th Lanus Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  lynx:
    - kind: travelled
      section: Other news
      text: "12th Sarito Garrison Cluster went 1 hex, ending the turn on Branis Prime (2728)."
      place: "2728"
      outcome:
        number: 2
        line: 8
        order: Move 12th Sarito Garrison Cluster to Branis Prime (2728)
        verdict: done
      data:
        journeys:
          - force: 12th Sarito Garrison Cluster
            route:
              - "2728"
            ending: arrived
            hex: "2728"
            landed_on: Branis Prime
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "11th Ilia II Provisional Cluster went 1 hex, ending the turn on Duniden (2427)."
      place: "2427"
      outcome:
        number: 3
        line: 11
        order: Move 11th Ilia II Provisional Cluster to Duniden (2427)
        verdict: done
      data:
        journeys:
          - force: 11th Ilia II Provisional Cluster
            route:
              - "2427"
            ending: arrived
            hex: "2427"
            landed_on: Duniden
            fought_in: []
            seen_in: []
        by_circuit: false
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Ranion (2729).
      place: "2729"
      data:
        where: Ranion (2729)
        paid: 0.25
        owed: 0
    - kind: mission
      section: Other news
      text: "Garora (2228) has fallen without a ground battle, and now belongs to Clan Sun Lynx. The force is now at Garora (2228)."
      place: "2228"
      outcome:
        number: 1
        line: 6
        order: Invade Garora (2228) with 24th Ranion Keshik
        verdict: done
      data:
        action: invasion
        where: Garora (2228)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: lynx
        raid: ~
        now_at:
          - Garora (2228)
    - kind: casualties
      section: Battles
      text: "In the raid at Dalande (2328) you lost 3.27 FP counting skill, as the battle report does. That is 2.76 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.44 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 18th Shana Assault Cluster
              - "16"
              - "0.64"
              - "15.36"
              - "0.11"
              - Dalande (2328)
            - - 23rd Ishux Battle Cluster
              - "9.25"
              - "0.37"
              - "8.88"
              - "0.06"
              - Dalande (2328)
            - - 17th Port Toris Striker Cluster
              - "8"
              - "0.32"
              - "7.68"
              - "0.05"
              - Dalande (2328)
            - - 11th Ishux Wing Cluster
              - "6.25"
              - "0.25"
              - "6"
              - "0.04"
              - Dalande (2328)
            - - 3rd Ishux Wing Cluster
              - "6"
              - "0.24"
              - "5.76"
              - "0.04"
              - Dalande (2328)
            - - 15th Port Toris Wing Cluster
              - "5.25"
              - "0.21"
              - "5.04"
              - "0.03"
              - Dalande (2328)
            - - 4th Port Toris Provisional Cluster
              - "5.25"
              - "0.21"
              - "5.04"
              - "0.03"
              - Dalande (2328)
            - - 18th Ranion Garrison Cluster
              - "5"
              - "0.2"
              - "4.8"
              - "0.03"
              - Dalande (2328)
            - - 24th Shana Provisional Cluster
              - "4.75"
              - "0.19"
              - "4.56"
              - "0.03"
              - Dalande (2328)
            - - 20th Ishux Solahma
              - "3.25"
              - "0.13"
              - "3.12"
              - "0.02"
              - Dalande (2328)
      place: "2328"
      data:
        action: raid
        where: Dalande (2328)
        units:
          - name: 18th Shana Assault Cluster
            before: 16
            lost: 0.64
            after: 15.36
            repaired: 0.11
            fate: ""
            now_at: Dalande (2328)
          - name: 23rd Ishux Battle Cluster
            before: 9.25
            lost: 0.37
            after: 8.88
            repaired: 0.06
            fate: ""
            now_at: Dalande (2328)
          - name: 17th Port Toris Striker Cluster
            before: 8
            lost: 0.32
            after: 7.68
            repaired: 0.05
            fate: ""
            now_at: Dalande (2328)
          - name: 11th Ishux Wing Cluster
            before: 6.25
            lost: 0.25
            after: 6
            repaired: 0.04
            fate: ""
            now_at: Dalande (2328)
          - name: 3rd Ishux Wing Cluster
            before: 6
            lost: 0.24
            after: 5.76
            repaired: 0.04
            fate: ""
            now_at: Dalande (2328)
          - name: 15th Port Toris Wing Cluster
            before: 5.25
            lost: 0.21
            after: 5.04
            repaired: 0.03
            fate: ""
            now_at: Dalande (2328)
          - name: 4th Port Toris Provisional Cluster
            before: 5.25
            lost: 0.21
            after: 5.04
            repaired: 0.03
            fate: ""
            now_at: Dalande (2328)
          - name: 18th Ranion Garrison Cluster
            before: 5
            lost: 0.2
            after: 4.8
            repaired: 0.03
            fate: ""
            now_at: Dalande (2328)
          - name: 24th Shana Provisional Cluster
            before: 4.75
            lost: 0.19
            after: 4.56
            repaired: 0.03
            fate: ""
            now_at: Dalande (2328)
          - name: 20th Ishux Solahma
            before: 3.25
            lost: 0.13
            after: 3.12
            repaired: 0.02
            fate: ""
            now_at: Dalande (2328)
        lost_with_skill: 3.27
        salvage: 0.5
        repairs: 0.44
    - kind: casualties
      section: Battles
      text: "In the raid at Ranion (2729) you lost 1.75 FP counting skill, as the battle report does. That is 1.45 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - Memory of Branis Prime
              - "20.75"
              - "0.83"
              - "19.92"
              - ""
              - Ranion (2729)
            - - 8th Sarito Guards Cluster
              - "9.25"
              - "0.38"
              - "8.87"
              - ""
              - Ranion (2729)
            - - 15th Sarito Garrison Cluster
              - "6"
              - "0.24"
              - "5.76"
              - ""
              - Ranion (2729)
      place: "2729"
      data:
        action: raid
        where: Ranion (2729)
        units:
          - name: Memory of Branis Prime
            before: 20.75
            lost: 0.83
            after: 19.92
            repaired: 0
            fate: ""
            now_at: Ranion (2729)
          - name: 8th Sarito Guards Cluster
            before: 9.25
            lost: 0.38
            after: 8.87
            repaired: 0
            fate: ""
            now_at: Ranion (2729)
          - name: 15th Sarito Garrison Cluster
            before: 6
            lost: 0.24
            after: 5.76
            repaired: 0
            fate: ""
            now_at: Ranion (2729)
        lost_with_skill: 1.75
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“6th Sarito Assault Mechs” is ready at Sarito: assault mech binary, 2 FP. You paid 2 RP."
      place: "2528"
      outcome:
        number: 4
        line: 14
        order: Build assault mech binary at Sarito
        verdict: done
      data:
        world: Sarito
        build: assault mech binary
        tag: b-1m07at
        paid: 2
        owed: 0
        finished: true
        unit: 6th Sarito Assault Mechs
        part: assault mech binary
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  ulai:
    - kind: mission
      section: Other news
      text: "Ilamion (2329) has fallen without a ground battle, and now belongs to Ulai Empire. The force is now at Ilamion (2329)."
      place: "2329"
      outcome:
        number: 1
        line: 6
        order: "Invade Ilamion (2329) with 6th Lanurora's World Armored Cavalry"
        verdict: done
      data:
        action: invasion
        where: Ilamion (2329)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ulai
        raid: ~
        now_at:
          - Ilamion (2329)
    - kind: mission
      section: Other news
      text: "The raid at Dalande (2328) failed: your force was beaten. The force is now at Alon (2327)."
      place: "2328"
      outcome:
        number: 2
        line: 8
        order: "Raid Dalande (2328) for recon with 23rd Lanurora's World Armored Cavalry"
        verdict: failed
      data:
        action: raid
        where: Dalande (2328)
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
            place: dalande/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: dalande/raid/ulai
            round: 1
            role: ulai
            count: 0
            sides: 6
            faces:
              - 5
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 120
          mustered: 8.26
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Alon (2327)
    - kind: casualties
      section: Battles
      text: "In the raid at Dalande (2328) you lost 4.88 FP counting skill, as the battle report does. That is 3.9 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - "23rd Lanurora's World Armored Cavalry"
              - "5.5"
              - "3.9"
              - "1.6"
              - "0.5"
              - Alon (2327)
      place: "2328"
      data:
        action: raid
        where: Dalande (2328)
        units:
          - name: "23rd Lanurora's World Armored Cavalry"
            before: 5.5
            lost: 3.9
            after: 1.6
            repaired: 0.5
            fate: ""
            now_at: Alon (2327)
        lost_with_skill: 4.88
        salvage: 0.5
        repairs: 0.5
    - kind: delivery
      section: Construction
      text: "“76th Ulai Medium Mechs” is ready at Ulai: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2425"
      outcome:
        number: 3
        line: 11
        order: Build 2 × medium mech company at Ulai
        verdict: done
      data:
        world: Ulai
        build: 2 × medium mech company
        tag: b-t6zc1j
        paid: 2
        owed: 0
        finished: true
        unit: 76th Ulai Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: cargard
    resource: RP
    opening: 11.5
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 6
        reason: 24 control worlds
        rule: fgc.econ.income
      - amount: 1
        reason: 2 military factories
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2424, 2726 and 2824)"
        rule: fgc.hex.status
      - amount: -3
        reason: Build 3 FP aerospace wing at Cargard
        rule: fgc.build.cost
      - amount: -3.75
        reason: Build 5 × light mech company at Cargard
        rule: fgc.build.cost
      - amount: 5.25
        reason: Salvage at Dalildale (2726)
        rule: fgc.combat.salvage
      - amount: -3.4
        reason: Field repairs at Dalildale (2726)
        rule: fgc.repair.salvage
    closing: 16.85
  - faction: cargard
    resource: permanent MP
    opening: 314.25
    postings:
      - amount: -74.32
        reason: "Move 23rd Belureth Cuirassiers, 17th Falomara Borderers, 11th Falomara Panzers and 21st Belureth Aerospace Wing to Karito (2424)"
        rule: fgc.move.cost
    closing: 239.93
  - faction: cargard
    resource: FP
    opening: 366.75
    postings:
      - amount: -1
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -3.5
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.75
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.99
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.38
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.33
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -1.11
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.59
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: 0.99
        reason: Field repairs at Dalildale (2726)
        rule: fgc.repair.salvage
      - amount: 0.38
        reason: Field repairs at Dalildale (2726)
        rule: fgc.repair.salvage
      - amount: 0.33
        reason: Field repairs at Dalildale (2726)
        rule: fgc.repair.salvage
      - amount: 1.11
        reason: Field repairs at Dalildale (2726)
        rule: fgc.repair.salvage
      - amount: 0.59
        reason: Field repairs at Dalildale (2726)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Cargard
        rule: fgc.build.cost
      - amount: 3.75
        reason: Built at Cargard
        rule: fgc.build.cost
    closing: 368.5
  - faction: cargard
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -3.75
        reason: Build 5 × light mech company at Cargard
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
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
      - amount: 31.43
        reason: 314.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 27
        reason: 27 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 2
        reason: "WarShip docking collars: 1"
        rule: fgc.move.warship-bonus
      - amount: -3.75
        reason: Move 1st Galgard Panzers to Belureth (2423)
        rule: fgc.move.cost
      - amount: -6
        reason: Move 18th Galgard Armored Cavalry to Karito (2424)
        rule: fgc.move.cost
      - amount: -6.75
        reason: Move 21st Dalildale Armor to Harami (2625)
        rule: fgc.move.cost
      - amount: -9.25
        reason: "Raid Winito (2424) for recon with 14th Ishek's World Fusiliers"
        rule: fgc.move.cost
      - amount: -10
        reason: Invade Noruron (2323) with 23rd Galgard Lancers
        rule: fgc.move.cost
      - amount: -24.68
        reason: "Move 23rd Belureth Cuirassiers, 17th Falomara Borderers, 11th Falomara Panzers and 21st Belureth Aerospace Wing to Karito (2424)"
        rule: fgc.move.cost
    closing: 0
  - faction: lanus
    resource: RP
    opening: 15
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
      - amount: -1.25
        reason: Build heavy mech company at Lanus
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Ranion (2729)
        rule: fgc.order.resource-raid
      - amount: 0.5
        reason: Salvage at Ranion (2729)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Ranion (2729)
        rule: fgc.repair.salvage
    closing: 19
  - faction: lanus
    resource: permanent MP
    opening: 126
    postings:
      - amount: -22.4
        reason: Move 11th Lanus Fusiliers to Sarux (2824)
        rule: fgc.move.cost
    closing: 103.6
  - faction: lanus
    resource: FP
    opening: 145.75
    postings:
      - amount: -0.63
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -1.6
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.56
        reason: Lost at Ranion (2729)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.36
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.97
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.12
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -0.32
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -3.89
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: -8.61
        reason: Lost at Dalildale (2726)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.75
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Field repairs at Ranion (2729)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Lanus
        rule: fgc.build.cost
    closing: 131.19
  - faction: lanus
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Lanus
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: lanus
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 12.6
        reason: 126 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 11
        reason: 11 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -4
        reason: Move 23rd Valon Panzers to Fenia (3023)
        rule: fgc.move.cost
      - amount: -17.25
        reason: Raid Ranion (2729) for resources with 22nd Dalus Chasseurs
        rule: fgc.move.cost
      - amount: -2.35
        reason: Move 11th Lanus Fusiliers to Sarux (2824)
        rule: fgc.move.cost
    closing: 0
  - faction: lynx
    resource: RP
    opening: 13.75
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
        reason: Lost in contested space (hex 2729)
        rule: fgc.hex.status
      - amount: -2
        reason: Build assault mech binary at Sarito
        rule: fgc.build.cost
      - amount: -0.25
        reason: Looted from Ranion (2729)
        rule: fgc.order.resource-raid
      - amount: 0.5
        reason: Salvage at Dalande (2328)
        rule: fgc.combat.salvage
      - amount: -0.44
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
    closing: 18.06
  - faction: lynx
    resource: permanent MP
    opening: 181.25
    closing: 181.25
  - faction: lynx
    resource: FP
    opening: 218.75
    postings:
      - amount: -0.21
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.37
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.64
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.2
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.32
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.13
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.19
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.25
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.21
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.24
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: -0.83
        reason: Lost at Ranion (2729)
        rule: fgc.combat.simple
      - amount: -0.38
        reason: Lost at Ranion (2729)
        rule: fgc.combat.simple
      - amount: -0.24
        reason: Lost at Ranion (2729)
        rule: fgc.combat.simple
      - amount: 0.03
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.06
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.11
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.04
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.05
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.02
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 0.04
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Sarito
        rule: fgc.build.cost
    closing: 216.98
  - faction: lynx
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build assault mech binary at Sarito
        rule: fgc.build.cost
    closing: 0
  - faction: lynx
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 27.19
        reason: 181.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 31.5
        reason: 31.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -6.5
        reason: Move 12th Sarito Garrison Cluster to Branis Prime (2728)
        rule: fgc.move.cost
      - amount: -6.75
        reason: Move 11th Ilia II Provisional Cluster to Duniden (2427)
        rule: fgc.move.cost
      - amount: -16.5
        reason: Invade Garora (2228) with 24th Ranion Keshik
        rule: fgc.move.cost
      - amount: -32.94
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: ulai
    resource: RP
    opening: 6.75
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
        reason: Lost in contested space (hex 2424)
        rule: fgc.hex.status
      - amount: -2
        reason: Build 2 × medium mech company at Ulai
        rule: fgc.build.cost
      - amount: 0.5
        reason: Salvage at Dalande (2328)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
    closing: 9.5
  - faction: ulai
    resource: permanent MP
    opening: 83.75
    postings:
      - amount: -23.62
        reason: "Invade Ilamion (2329) with 6th Lanurora's World Armored Cavalry"
        rule: fgc.move.cost
    closing: 60.13
  - faction: ulai
    resource: FP
    opening: 100
    postings:
      - amount: -4.4
        reason: Lost at Dalande (2328)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Field repairs at Dalande (2328)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Ulai
        rule: fgc.build.cost
    closing: 98.6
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
      - amount: 8.38
        reason: 83.75 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: 4 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -11
        reason: "Raid Dalande (2328) for recon with 23rd Lanurora's World Armored Cavalry"
        rule: fgc.move.cost
      - amount: -1.38
        reason: "Invade Ilamion (2329) with 6th Lanurora's World Armored Cavalry"
        rule: fgc.move.cost
    closing: 0
