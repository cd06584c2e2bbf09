campaign: the-example-war
turn: 4
seeds:
  open: 627aa184b3c4d92c73f99263ed8a54e4abc4560271b939004064b2fb238d33d4
  covert: 9bcce7496fe868bc6172f73b0134f61bcb1d0416b95a25db2460aecf72faff40
gm_password: 837h-2t5y-ggpb-s0cb
passwords:
  cargard: qbsb-hmwm-jj4y-8abg
  lanus: 3x33-pc7d-41sc-dr27
  lynx: dbfq-vjp3-a8wm-jr9m
  ulai: tfe2-9yat-xh4g-3b6x
player_keys:
  cargard: []
  lanus: []
  lynx: []
  ulai: []
state:
  turn: 4
  factions:
    cargard:
      name: Cargard Dominion
      colour: "#CB4848"
      capital: cargard
      rp: 2.51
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
          fp: 5.55
          full_fp: 5.75
          hex: "2824"
          world: sarux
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
          fp: 10.75
          full_fp: 11.25
          hex: "2824"
          world: sarux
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
          fp: 4.34
          full_fp: 4.5
          hex: "2824"
          world: sarux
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
          fp: 2.19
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
          fp: 2.17
          full_fp: 2.25
          hex: "2824"
          world: sarux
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
          fp: 1.56
          full_fp: 3.5
          hex: "2824"
          world: galgard
        g4r4sxkm:
          name: 7th New Miren Cuirassiers
          formation: 23rd New Miren Brigade
          type: heavy mech regiment
          skill: green
          fp: 10.03
          full_fp: 10.5
          hex: "2824"
          world: sarux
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
          fp: 3.1
          full_fp: 3.25
          hex: "2824"
          world: sarux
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
          fp: 6.68
          full_fp: 7
          hex: "2824"
          world: sarux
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
          fp: 6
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
        u-twfyp4yg:
          name: 65th Cargard Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2724"
          world: cargard
        u-whyqp5fx:
          name: 63rd Mirina Medium Mechs
          type: 4 × medium mech company
          fp: 4
          full_fp: 4
          hex: "2621"
          world: mirina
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
        - turn: 3
          hex: "2625"
          world: harami
          faction: lanus
          fp: 0.71
          how: raiding
          units:
            - 21st Narane Dragoons
        - turn: 3
          hex: "2726"
          world: ashande
          faction: lanus
          fp: 0
          how: by a recon raid
        - turn: 3
          hex: "2726"
          world: borford
          faction: lanus
          fp: 0.91
          how: by a recon raid
          units:
            - 21st Narane Dragoons
        - turn: 3
          hex: "2824"
          world: galgard
          faction: lanus
          fp: 10.98
          how: in battle
          units:
            - 13th Thalholm Dragoons
            - 18th Sarux Picket Squadron
            - 21st Narane Interceptors
        - turn: 3
          hex: "2824"
          world: sarux
          faction: lanus
          fp: 0
          how: in battle
        - turn: 2
          hex: "2424"
          world: karito
          faction: ulai
          fp: 2.94
          how: raiding
          units:
            - "15th Lanurora's World Regulars"
        - turn: 1
          hex: "2424"
          world: winito
          faction: ulai
          fp: 0
          how: by a recon raid
    lanus:
      name: Lanus Empire
      colour: "#4848CB"
      capital: lanus
      rp: 1.5
      permanent_mp: 39.35
      units:
        0995kybd:
          name: 18th Sarux Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 2.74
          full_fp: 4
          hex: "2925"
          world: falonos
        1nzz03xa:
          name: 13th Thalholm Dragoons
          type: heavy mech regiment
          skill: green
          fp: 8.42
          full_fp: 12.75
          hex: "2925"
          world: falonos
        2648wd47:
          name: 21st Narane Interceptors
          formation: 18th Narane Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 1.01
          full_fp: 2.75
          hex: "2925"
          world: falonos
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
          fp: 4.31
          full_fp: 5.75
          hex: "2729"
          world: balora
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
          fp: 1.14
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
          hex: "3023"
          world: fenia
        u-6pe2n3dm:
          name: 94th Lanus Assault Mechs
          type: assault mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2926"
          world: lanus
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
          hex: "2827"
          world: salane
        yy70qpzr:
          name: 20th Terash Uhlans
          type: medium mech regiment
          skill: elite
          fp: 7.5
          full_fp: 7.5
          hex: "3024"
          world: thalholm
      sightings:
        - turn: 3
          hex: "2625"
          world: harami
          faction: cargard
          fp: 1.66
          how: mustered against a raid
        - turn: 3
          hex: "2726"
          world: borford
          faction: cargard
          fp: 5.5
          how: raiding
          units:
            - 21st Nareth Armor
        - turn: 3
          hex: "2729"
          world: balora
          faction: lynx
          fp: 12.97
          how: in battle
          units:
            - 18th Shana Assault Cluster
        - turn: 3
          hex: "2824"
          world: galgard
          faction: cargard
          fp: 1.56
          how: in battle
          units:
            - 13th New Miren Armor
            - 19th New Miren Panzers
        - turn: 3
          hex: "2824"
          world: sarux
          faction: cargard
          fp: 40.82
          how: in battle
          units:
            - 11th New Miren Interceptors
            - 11th Yorium Strike Wing
            - 12th Yorium Panzers
            - 14th Joridette Flotilla
            - 22nd Yorium Dragoons
            - 23rd Harami Flotilla
            - 7th New Miren Cuirassiers
        - turn: 2
          hex: "2729"
          world: ranion
          faction: lynx
          fp: 21.53
          how: in battle
          units:
            - Memory of Branis Prime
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
      rp: 4.85
      permanent_mp: 145.71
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
          hex: "2429"
          world: jorimek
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
          fp: 12.97
          full_fp: 16
          hex: "2728"
          world: branis-prime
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
          fp: 5.08
          full_fp: 8
          hex: "2426"
          world: ishux
        eg8defh0:
          name: 15th Ilia II Battle Cluster
          formation: 22nd Ilia II Galaxy
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 9.3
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
          hex: "2728"
          world: branis-prime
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
        u-r8g38ja1:
          name: 25th Sarito Heavy Mechs
          type: heavy mech binary
          tech: clan
          fp: 1.75
          full_fp: 1.75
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
        - turn: 3
          hex: "2425"
          world: ulai
          faction: ulai
          fp: 14.49
          how: mustered against a raid
        - turn: 3
          hex: "2426"
          world: ishux
          faction: ulai
          fp: 4.76
          how: raiding
          units:
            - "22nd Lanurora's World Panzers"
        - turn: 3
          hex: "2729"
          world: balora
          faction: lanus
          fp: 2.65
          how: in battle
          units:
            - 22nd Dalus Chasseurs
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
      rp: 15.78
      permanent_mp: 39.54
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
          fp: 1.8
          full_fp: 2
          hex: "2425"
          world: ulai
        2v3vvwfj:
          name: "22nd Lanurora's World Panzers"
          formation: "18th Lanurora's World Task Force"
          type: armor regiment
          skill: elite
          fp: 3.92
          full_fp: 4.75
          hex: "2326"
          world: belfall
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
          fp: 2.94
          full_fp: 3.25
          hex: "2425"
          world: ulai
        a80f64zh:
          name: 11th Alon Volunteers
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2.49
          full_fp: 2.75
          hex: "2425"
          world: ulai
        ap7v8bza:
          name: 5th Alon Grenadiers
          formation: 5th Alon Combat Team
          type: assault mech regiment
          fp: 14.03
          full_fp: 15.25
          hex: "2425"
          world: ulai
        avmd6fmw:
          name: 8th Alon Militia
          type: militia regiment
          mobility: static
          fp: 2.49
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
          fp: 4.98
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
          hex: "2227"
          world: new-zanessa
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
          fp: 1.81
          full_fp: 2
          hex: "2425"
          world: ulai
        u-vrwypfpk:
          name: 99th Ulai Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2425"
          world: ulai
        u-w910244q:
          name: 76th Ulai Medium Mechs
          type: 2 × medium mech company
          fp: 1.8
          full_fp: 2
          hex: "2425"
          world: ulai
      sightings:
        - turn: 3
          hex: "2425"
          world: ulai
          faction: lynx
          fp: 5.73
          how: raiding
          units:
            - 17th Port Toris Striker Cluster
        - turn: 3
          hex: "2426"
          world: ishux
          faction: lynx
          fp: 17.98
          how: by a recon raid
          units:
            - 15th Ilia II Battle Cluster
            - 17th Port Toris Striker Cluster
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
          owner: cargard
          x: 60.83
          y: 19.96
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
  projects:
    p-4msgarc8:
      world: maleth
      work: improvement
      facility: military factory
      price: 24
      due: 4
    p-csm0et4k:
      world: ranano
      work: improvement
      facility: military factory
      price: 24
      due: 4
    p-k03v56fc:
      world: balovami
      work: improvement
      facility: military factory
      price: 24
      due: 4
state_digest: 7f61173a05a6b1e061c4ae29822efb2285e3192ba6993399270eb2c8c0b26a2c
published:
  factions/cargard.yaml: fb251afbd6d2c11c
  factions/lanus.yaml: 1f619f3da20f64b6
  factions/lynx.yaml: 8cdb4d68ef4b7d53
  factions/ulai.yaml: 74b8c6e458405871
  hexes/2127.yaml: 74dc16423fe5eb1d
  hexes/2222.yaml: 6b1a3b08fa640e2b
  hexes/2224.yaml: dd5b3350688b0a39
  hexes/2225.yaml: 53149e7e467217ee
  hexes/2226.yaml: bfd23600096510d6
  hexes/2227.yaml: ffd310096fcd12f4
  hexes/2228.yaml: dcb04ebf6fa2c08a
  hexes/2323.yaml: f7413f4d14ba17f1
  hexes/2324.yaml: 5c3965abb3c57acc
  hexes/2325.yaml: 261257fc3de3c8f6
  hexes/2326.yaml: c770506ab6d8bbb9
  hexes/2327.yaml: a7d1aab6f247ddf7
  hexes/2328.yaml: b4daabc1bd61b23a
  hexes/2329.yaml: c2b6be9d0371bbda
  hexes/2422.yaml: 73367fb7852eb0e2
  hexes/2423.yaml: caed7f975c10c922
  hexes/2424.yaml: 4b413bfa1a3d2ae0
  hexes/2425.yaml: 81bb31bdf697e328
  hexes/2426.yaml: b56e2e4d014b9e31
  hexes/2427.yaml: "76913522e0726279"
  hexes/2428.yaml: ee8cf6205ceb299a
  hexes/2429.yaml: 225447e52eafa906
  hexes/2521.yaml: ceda5b5ff913047c
  hexes/2522.yaml: a527ece71554108f
  hexes/2524.yaml: c0605a38f9635cca
  hexes/2525.yaml: 0100ba3bfc6ee160
  hexes/2526.yaml: bd398b0fc7a5cda6
  hexes/2527.yaml: bdd4ef9191d41ded
  hexes/2528.yaml: 0c74276d41de33e7
  hexes/2529.yaml: 4ab11d9b1665458c
  hexes/2530.yaml: 9d0f1623c236df24
  hexes/2621.yaml: 1b5f4fa940c0fb15
  hexes/2622.yaml: c1e62a854370c7e3
  hexes/2623.yaml: e0a8d2b63e369b70
  hexes/2624.yaml: 5dba249ccf3d58ca
  hexes/2625.yaml: cd2cc7c661dba549
  hexes/2626.yaml: 45551c494e74e5f4
  hexes/2627.yaml: 9c775fcc3cc0b0b3
  hexes/2628.yaml: fe89ea29e561a32f
  hexes/2629.yaml: 0a250bdbd023032c
  hexes/2630.yaml: 4581fe1641680cea
  hexes/2721.yaml: 74ae290df51d9899
  hexes/2722.yaml: d833b6e7bc315302
  hexes/2723.yaml: ecefa6a7c6da3bc5
  hexes/2724.yaml: eca70357a300b237
  hexes/2725.yaml: 78ab4e9d51ef15bb
  hexes/2726.yaml: abea1e3de4eb0ef2
  hexes/2727.yaml: f61e7c58e3bae9c6
  hexes/2728.yaml: 557c4ce916336b42
  hexes/2729.yaml: ccc1512fdb08a820
  hexes/2822.yaml: c6e339f0857cdc28
  hexes/2823.yaml: 2d481b22b104ef8b
  hexes/2824.yaml: d860f14d3534dca6
  hexes/2825.yaml: a0e8f6fe0062c8e8
  hexes/2827.yaml: 79fb92b9cf832ae6
  hexes/2828.yaml: 9d35a82f419769c9
  hexes/2922.yaml: e9ac29b9552fab7a
  hexes/2923.yaml: f30048ec76f8e548
  hexes/2924.yaml: d3b967882ef54705
  hexes/2925.yaml: 92492fa5405e8625
  hexes/2926.yaml: 36e6b1b10983ba95
  hexes/2927.yaml: 2acead7f9a9a9ab4
  hexes/2928.yaml: 63c78388641bc664
  hexes/3023.yaml: 0d4b1de350ae4b6e
  hexes/3024.yaml: ede87fb6ac5f5551
  hexes/3026.yaml: 43fccbd56dd4457f
  hexes/3126.yaml: 5a15b2da698b0cb8
