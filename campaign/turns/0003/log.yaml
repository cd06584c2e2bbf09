turn: 3
seeds:
  open: 7e8d7b744313869d208c9926112a454ac394c0ad5698129a8865dae67e2da7f4
  covert: b0aa364547f6e54a4510ebd514831bab63acc635f413c4a75fea662a464a0822
gm:
  campaign: the-example-war
  turn: 3
  password: r4rn-e00j-bg95-mqpd
orders:
  corulux: "campaign: the-example-war\nfaction: corulux\nturn: 3\npassword: f5zt-gmxy-dg57-1g7d\norders:\n  - charter: 0.2\n  - invade: Helen\n    with:\n      - 20th Calton Lancers\n      - 10th Corulux Highlanders\n      - 15th Amos Uhlans\n      - 9th Norano Aerospace Wing\n      - 7th Norano Aerospace Wing\n      - 24th Oron II Interceptors\n  - raid: New Nora\n    with: 16th Fenommont III Cavaliers\n    for: resources\n  - move: \"23rd Belium's World Armored Cavalry\"\n    avoid_hostile: true\n    to: Kalgard\n  - build: heavy mech company\n    count: 3\n    at: Wesano\n  - build: aerospace wing\n    fp: 3\n    at: Corulux\nstanding: {}\n# Sent 0-bot-20261225-161346-301186\n"
  miralen: "campaign: the-example-war\nfaction: miralen\nturn: 3\npassword: 7edg-3wbp-t08n-2r8n\norders:\n  - invade: Lorina\n    with: 17th Haria Dragoons\n  - raid: \"Merion's Landing\"\n    with: 6th Delos Uhlans\n    for: recon\n  - disrupt: \"Merion's Landing\"\n    with: 14th Jorito Flotilla\n  - move: 17th Halica Heavy Guards\n    avoid_hostile: true\n    to: Yorumheim\n  - build: heavy mech company\n    at: Miralen\n  - build: aerospace wing\n    fp: 3\n    at: Miralen\nstanding: {}\n# Sent 0-bot-20261225-161346-335291\n"
  moranund: "campaign: the-example-war\nfaction: moranund\nturn: 3\npassword: 5kc8-7sg9-shrv-fe0v\norders:\n  - invade: Lorina\n    with: 16th Orurande Regulars\n  - raid: Palane II\n    with: 17th Arport Armor\n    for: recon\n  - move: 6th Arula Ironsides\n    avoid_hostile: true\n    to: Arport\n  - move: Star of Norar\n    to: Arport\n  - build: heavy mech company\n    at: Moranund\nstanding: {}\n# Sent 0-bot-20261225-161346-354832\n"
  panther: "campaign: the-example-war\nfaction: panther\nturn: 3\npassword: gd9m-0rxf-mqvc-q43q\norders:\n  - move: Marica military factory\n    to: yorande\n  - move: 6th New Quinon Garrison Cluster\n    avoid_hostile: true\n    to: Halux\nstanding: {}\n# Sent 0-bot-20261225-161346-366374\n"
opening:
  turn: 3
  factions:
    corulux:
      name: Corulux Empire
      colour: "#CB4848"
      capital: corulux
      rp: 22.12
      permanent_mp: 190.45
      units:
        070cx8ts:
          name: 21st Narund Heavy Guards
          formation: 23rd Narund Combat Team
          type: assault mech regiment
          fp: 15.25
          full_fp: 15.25
          hex: "2825"
          world: corulux
        0a829arr:
          name: 15th Narund Volunteers
          type: militia regiment
          mobility: static
          skill: green
          fp: 2
          full_fp: 2
          hex: "2825"
          world: corulux
        0pce1rm4:
          name: 12th Venovgard Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 3.5
          full_fp: 3.5
          hex: "2823"
          world: perfall
        44cpqhkd:
          name: 8th Oron II Armor
          formation: 20th Oron II Task Force
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2726"
          world: oren
        50qffw2h:
          name: 9th Quinos Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 1.87
          full_fp: 3.75
          hex: "2526"
          world: shanonia
          operations:
            - 1
        5pymgskk:
          name: 10th Corulux Highlanders
          type: heavy mech regiment
          skill: green
          fp: 8.39
          full_fp: 11
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        658g89g5:
          name: 22nd Quinos Armored Cavalry
          formation: 11th Quinos Brigade
          type: armor regiment
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "2822"
          world: wesano
        6xcbba25:
          name: 16th Fenommont III Cavaliers
          type: medium mech regiment
          fp: 9
          full_fp: 9
          hex: "2724"
          world: loridburg
        7qqqw9zj:
          name: "19th Belium's World Volunteers"
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.27
          full_fp: 3
          hex: "2526"
          world: kalgard
          operations:
            - 2
        7xs4z98d:
          name: 10th Dunor Rangers
          formation: 14th Dunor Task Force
          type: light mech regiment
          skill: elite
          fp: 6.5
          full_fp: 6.5
          hex: "3127"
          world: ranarton
        8fq3mwt3:
          name: 15th Amos Uhlans
          type: medium mech regiment
          skill: veteran
          fp: 8.14
          full_fp: 9.25
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        8fym4rva:
          name: 14th Calholm Grenadiers
          formation: 9th Calholm Task Force
          type: assault mech regiment
          fp: 13.5
          full_fp: 13.5
          hex: "2526"
          world: shanonia
        8zyz9mkp:
          name: Memory of Kesulena
          type: destroyer
          arm: naval
          mobility: warship
          fp: 21.25
          full_fp: 21.25
          hulls:
            - name: Memory of Kesulena
              design: Destroyer
              fp: 17
              collars: 2
          hex: "2823"
          world: perfall
        9me9bkks:
          name: 8th Oron II Cuirassiers
          formation: 20th Oron II Task Force
          type: heavy mech regiment
          fp: 11.25
          full_fp: 11.25
          hex: "2927"
          world: deladion
        af3261yz:
          name: 20th Quinos Interceptors
          formation: 11th Quinos Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4
          full_fp: 4
          hex: "2822"
          world: wesano
        bma6dqvt:
          name: 9th Norano Aerospace Wing
          formation: 15th Norano Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 4.62
          full_fp: 5.25
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        c1x92mhp:
          name: 4th Calholm Panzers
          formation: 9th Calholm Task Force
          type: armor regiment
          skill: veteran
          fp: 4.75
          full_fp: 4.75
          hex: "2823"
          world: perfall
        d3abfxw8:
          name: 14th Oron II Panzers
          formation: 20th Oron II Task Force
          type: armor regiment
          fp: 4
          full_fp: 4
          hex: "2927"
          world: deladion
        dyy8s5jy:
          name: 17th Norano Armor
          formation: 15th Norano Combat Team
          type: armor regiment
          skill: elite
          fp: 4.62
          full_fp: 5.25
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        e51q6rbd:
          name: 22nd Narund Volunteers
          type: militia regiment
          mobility: static
          fp: 3
          full_fp: 3
          hex: "2825"
          world: corulux
        ep5smwr6:
          name: 24th Oron II Interceptors
          formation: 20th Oron II Task Force
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2927"
          world: deladion
        f3memmvd:
          name: 22nd Norium Aerospace Wing
          formation: 7th Norium Combat Team
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 2.77
          full_fp: 5.75
          hex: "2526"
          world: shanonia
          operations:
            - 1
        geg767vy:
          name: 15th Venovgard Ironsides
          type: assault mech regiment
          skill: green
          fp: 14.5
          full_fp: 14.5
          hex: "2624"
          world: calholm
        gyw0xjf2:
          name: 19th Quinos Jaegers
          formation: 11th Quinos Brigade
          type: medium mech regiment
          fp: 5.58
          full_fp: 7.25
          hex: "2724"
          world: loridburg
          operations:
            - 2
        hya0014g:
          name: 14th Carux Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 6.25
          full_fp: 6.25
          hex: "3127"
          world: ranarton
        j35swy4m:
          name: 6th Norium Borderers
          formation: 7th Norium Combat Team
          type: light mech regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2526"
          world: shanonia
        jd8b8smm:
          name: 2nd Dunor Uhlans
          type: medium mech regiment
          skill: green
          fp: 7.25
          full_fp: 7.25
          hex: "2725"
          world: narund
        jes9yqk6:
          name: 7th Norano Aerospace Wing
          formation: 15th Norano Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 1.97
          full_fp: 2.25
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
          hired: true
        k6ycv8r5:
          name: 12th Amos Home Guard
          type: militia regiment
          mobility: static
          fp: 2.19
          full_fp: 2.5
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        kevrcybv:
          name: 24th Dunor Panzers
          formation: 14th Dunor Task Force
          type: armor regiment
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "3127"
          world: ranarton
        mfxjp0v4:
          name: 22nd Calholm Strike Wing
          formation: 9th Calholm Task Force
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2823"
          world: perfall
        nyxmsxdm:
          name: 21st Dunor Aerospace Wing
          formation: 14th Dunor Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "3127"
          world: ranarton
        p194em9r:
          name: 22nd Norium Volunteers
          type: militia regiment
          mobility: static
          skill: elite
          fp: 1.94
          full_fp: 2.5
          hex: "2526"
          world: kalgard
          operations:
            - 2
        pc5327r4:
          name: "16th Belium's World Militia"
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.94
          full_fp: 4
          hex: "2526"
          world: kalgard
          operations:
            - 2
          hired: true
        pmhmnpnn:
          name: 24th Quinos Highlanders
          formation: 6th Quinos Task Force
          type: heavy mech regiment
          skill: elite
          fp: 10.25
          full_fp: 10.25
          hex: "3027"
          world: borium
        u-1c492fe7:
          name: 3rd Wesano Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2822"
          world: wesano
        u-7jdwnq82:
          name: 70th Corulux Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2825"
          world: corulux
        u-qeraset9:
          name: 72nd Corulux Medium Mechs
          type: 4 × medium mech company
          fp: 4
          full_fp: 4
          hex: "2825"
          world: corulux
        u-r0nmxxqs:
          name: 69th Corulux Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2526"
          world: shanonia
        v3n9hqjr:
          name: 20th Norano Hussars
          formation: 15th Norano Combat Team
          type: light mech regiment
          fp: 4.84
          full_fp: 5.5
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        we6eazd4:
          name: 5th Amos Militia
          type: militia regiment
          mobility: static
          fp: 1.75
          full_fp: 2
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        wjn1010z:
          name: 16th Narund Armored Cavalry
          formation: 23rd Narund Combat Team
          type: armor regiment
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2825"
          world: corulux
        xjek4hc1:
          name: 22nd Quinos Aerospace Wing
          formation: 6th Quinos Task Force
          type: aerospace wing
          arm: aerospace
          fp: 5.5
          full_fp: 5.5
          hex: "3027"
          world: borium
        xvtzxm76:
          name: 23rd Dunor Militia
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "3127"
          world: ranarton
        yd9dampd:
          name: 19th Norium Panzers
          formation: 7th Norium Combat Team
          type: armor regiment
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2625"
          world: palane-ii
        z1sf3fv4:
          name: 20th Calton Lancers
          type: medium mech regiment
          fp: 8.58
          full_fp: 9.75
          hex: "2827"
          world: narmont
          operations:
            - 1
            - 2
        z5n6qa0x:
          name: "23rd Belium's World Armored Cavalry"
          formation: "10th Belium's World Combat Team"
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2526"
          world: shanonia
        z6ac34cv:
          name: 15th Quinos Armor
          formation: 11th Quinos Brigade
          type: armor regiment
          skill: green
          fp: 5.25
          full_fp: 5.25
          hex: "2822"
          world: wesano
      sightings:
        - turn: 2
          hex: "2526"
          world: kalgard
          faction: moranund
          fp: 0
          how: raiding
        - turn: 2
          hex: "2624"
          world: new-nora
          faction: moranund
          fp: 5.08
          how: mustered against a raid
        - turn: 2
          hex: "2827"
          world: narmont
          faction: panther
          fp: 3.75
          how: raiding
          units:
            - 4th New Quinon Provisional Cluster
        - turn: 1
          hex: "2625"
          world: tera
          faction: moranund
          fp: 39.35
          how: in battle
          units:
            - 17th Arport Armor
            - 20th Dunara Ironsides
            - 23rd Arport Heavy Guards
            - 3rd Arport Aerospace Wing
            - 3rd Arport Panzers
            - 4th Arport Strike Wing
            - 6th Arport Light Horse
            - 7th Arport Panzers
        - turn: 1
          hex: "2827"
          world: helen
          faction: panther
          fp: 11.19
          how: by a recon raid
          units:
            - 3rd Joranus Guards Cluster
      disruptions:
        - hex: "2526"
          rp: 0.5
          until: 8
      characters:
        c-0b0q662c:
          name: Marshal Fenessa
          vip: true
          hex: "2824"
          last_turn:
            hex: "2825"
    miralen:
      name: Miralen Commonwealth
      colour: "#7CDEDE"
      capital: miralen
      rp: 7.13
      permanent_mp: 133.58
      units:
        0c446qj4:
          name: 3rd Caladund II Armored Cavalry
          formation: 4th Caladund II Task Force
          type: armor regiment
          skill: green
          fp: 6.5
          full_fp: 6.5
          hex: "2324"
          world: jorito
        2k87n0hg:
          name: 8th Coren Lancers
          type: medium mech regiment
          skill: veteran
          fp: 7
          full_fp: 7
          hex: "2326"
          world: miralen
        3j9wq3rv:
          name: 21st Coren Militia
          type: militia regiment
          mobility: static
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2326"
          world: miralen
        3tjy8m6r:
          name: 6th Coren Volunteers
          type: militia regiment
          mobility: static
          fp: 3.25
          full_fp: 3.25
          hex: "2326"
          world: miralen
        40r3mp95:
          name: 11th Orion Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 5.25
          full_fp: 5.25
          hex: "2326"
          world: miralen
          stealth: clandestine
        4xmha7cs:
          name: 13th Haria Interceptors
          formation: 20th Haria Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2424"
          world: kalis
        5507t173:
          name: 17th Halica Heavy Guards
          formation: 9th Halica Brigade
          type: assault mech regiment
          skill: green
          fp: 14
          full_fp: 14
          hex: "2425"
          world: kesar
        58njjkha:
          name: 15th Halia Prime Interceptors
          formation: 12th Halia Prime Brigade
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2425"
          world: kesar
        5cdd0cyq:
          name: 14th Jorito Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: elite
          fp: 4.75
          full_fp: 4.75
          hex: "2425"
          world: kesar
        61g98je4:
          name: 11th Caladund II Interceptors
          formation: 5th Caladund II Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2326"
          world: miralen
        63wqm6qx:
          name: 16th Coren Regulars
          formation: 21st Coren Combat Team
          type: medium mech regiment
          skill: veteran
          fp: 8
          full_fp: 8
          hex: "2324"
          world: jorito
        7mxdzwzc:
          name: 22nd Dunevina Lancers
          type: medium mech regiment
          skill: green
          fp: 7.5
          full_fp: 7.5
          hex: "2224"
          world: solador
        8dvjf9rm:
          name: 15th Coren Militia
          type: militia regiment
          mobility: static
          skill: green
          fp: 4
          full_fp: 4
          hex: "2326"
          world: miralen
        962g9b66:
          name: 19th New Karilos Strike Wing
          formation: 1st New Karilos Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2424"
          world: kalis
        apq67af9:
          name: 1st Haria Strike Wing
          formation: 20th Haria Task Force
          type: aerospace wing
          arm: aerospace
          fp: 2.25
          full_fp: 2.25
          hex: "2424"
          world: kalis
        aq4g5j0d:
          name: 11th Rosalund Panzers
          formation: 19th Rosalund Task Force
          type: armor regiment
          fp: 6
          full_fp: 6
          hex: "2224"
          world: palium
        btfn6r9f:
          name: 16th Caladund II Chasseurs
          formation: 4th Caladund II Task Force
          type: light mech regiment
          fp: 6
          full_fp: 6
          hex: "2324"
          world: jorito
          hired: true
        cnyg5vgq:
          name: 10th Rosalund Hussars
          formation: 19th Rosalund Task Force
          type: light mech regiment
          fp: 6.5
          full_fp: 6.5
          hex: "2224"
          world: palium
        d2kfpm35:
          name: 6th Delos Uhlans
          type: medium mech regiment
          fp: 5.75
          full_fp: 7.25
          hex: "2425"
          world: kesar
          operations:
            - 1
            - 2
        f0xcfc7p:
          name: 21st Elos Militia
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.75
          full_fp: 2.75
          hex: "2125"
          world: mirenas-world
        f5w2e3pp:
          name: 20th Caladund II Aerospace Wing
          formation: 4th Caladund II Task Force
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2324"
          world: jorito
          hired: true
        f6f8e4sh:
          name: 17th Jorito Lancers
          formation: 11th Jorito Task Force
          type: medium mech regiment
          fp: 7.75
          full_fp: 7.75
          hex: "2324"
          world: jorito
        j61qjtv0:
          name: 8th Marby Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 7.75
          full_fp: 7.75
          hex: "2324"
          world: jorito
        jbpw86hn:
          name: 7th Caladund II Armored Cavalry
          formation: 4th Caladund II Task Force
          type: armor regiment
          fp: 5.5
          full_fp: 5.5
          hex: "2125"
          world: mirenas-world
        k3g6rxcp:
          name: 8th Belarash Panzers
          formation: 21st Belarash Combat Team
          type: armor regiment
          skill: veteran
          fp: 6.25
          full_fp: 6.25
          hex: "2326"
          world: miralen
        mtsbjjyb:
          name: 23rd Halica Armored Cavalry
          formation: 9th Halica Brigade
          type: armor regiment
          fp: 5.5
          full_fp: 5.5
          hex: "2527"
          world: ilette-iii
        nkgmkys1:
          name: 17th Haria Dragoons
          formation: 20th Haria Task Force
          type: heavy mech regiment
          skill: elite
          fp: 11.5
          full_fp: 11.5
          hex: "2324"
          world: jorito
        p3hs63s3:
          name: 19th Halia Prime Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2425"
          world: kesar
        q5t3z0x2:
          name: 18th Elos Militia
          type: militia regiment
          mobility: static
          skill: green
          fp: 2.75
          full_fp: 2.75
          hex: "2125"
          world: mirenas-world
        qb2xq9fa:
          name: 3rd Halia Prime Chasseurs
          formation: 12th Halia Prime Brigade
          type: light mech regiment
          fp: 6
          full_fp: 6
          hex: "2426"
          world: solgard
        qs8h3mj9:
          name: 21st Caladund II Armor
          formation: 5th Caladund II Combat Team
          type: armor regiment
          skill: green
          fp: 3
          full_fp: 3
          hex: "2326"
          world: miralen
        rg8j1dqm:
          name: 18th Caladund II Lancers
          formation: 5th Caladund II Combat Team
          type: medium mech regiment
          skill: green
          fp: 7
          full_fp: 7
          hex: "2326"
          world: miralen
        rny2ydnt:
          name: 10th New Karilos Interceptors
          formation: 1st New Karilos Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 4.5
          full_fp: 4.5
          hex: "2424"
          world: kalis
        scaf8kg8:
          name: 8th Coren Armor
          formation: 21st Coren Combat Team
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2125"
          world: mirenas-world
        sf53g390:
          name: 9th Jorito Aerospace Wing
          formation: 11th Jorito Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 6
          full_fp: 6
          hex: "2324"
          world: jorito
        t33sj1v5:
          name: 7th Halica Interceptors
          formation: 9th Halica Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2425"
          world: kesar
        u-78f15rt8:
          name: 62nd Miralen Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2326"
          world: miralen
        u-cf84t8xy:
          name: 89th Miralen Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2326"
          world: miralen
        u-ftmp118d:
          name: 42nd Miralen Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2326"
          world: miralen
        u-z3awqxxw:
          name: 34th Miralen Light Mechs
          type: 2 × light mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2326"
          world: miralen
        vacskb77:
          name: 8th Belarash Regulars
          formation: 21st Belarash Combat Team
          type: medium mech regiment
          fp: 8
          full_fp: 8
          hex: "2326"
          world: miralen
        vq8ht6eg:
          name: 21st Elos Rangers
          type: light mech regiment
          skill: green
          fp: 6.25
          full_fp: 6.25
          hex: "2324"
          world: jorito
        vtyz042g:
          name: 12th Rosalund Home Guard
          type: militia regiment
          mobility: static
          fp: 3.75
          full_fp: 3.75
          hex: "2224"
          world: palium
        yv2kpeg6:
          name: Honour of Rosalund
          type: destroyer
          arm: naval
          mobility: warship
          skill: green
          fp: 20.5
          full_fp: 20.5
          hulls:
            - name: Honour of Rosalund
              design: Destroyer
              fp: 16.5
              collars: 2
          hex: "2324"
          world: jorito
        ztj74ks2:
          name: 10th New Karilos Uhlans
          formation: 1st New Karilos Task Force
          type: medium mech regiment
          skill: green
          fp: 9.25
          full_fp: 9.25
          hex: "2424"
          world: kalis
      sightings:
        - turn: 2
          hex: "2525"
          world: arport
          faction: moranund
          fp: 3.83
          how: by a recon raid
          units:
            - 12th Norar Picket Squadron
      recruits:
        - name: Commandos
          skill: elite
          world: miralen
          due: 7
      characters:
        c-5vf67haz:
          name: Marshal Merevus
          vip: true
          hex: "2326"
          last_turn:
            hex: "2326"
    moranund:
      name: Moranund Empire
      colour: "#4848CB"
      capital: moranund
      rp: 20.81
      permanent_mp: 138.51
      units:
        0m47vq9s:
          name: 3rd Arula Aerospace Wing
          formation: 13th Arula Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.61
          full_fp: 3
          hex: "2624"
          world: new-nora
          operations:
            - 2
        1exzx35v:
          name: 9th Karami Aerospace Wing
          formation: 5th Karami Combat Team
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 4.15
          full_fp: 4.75
          hex: "2624"
          world: new-nora
          operations:
            - 2
        349t01e9:
          name: 9th Arula Interceptors
          formation: 13th Arula Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.18
          full_fp: 2.5
          hex: "2624"
          world: new-nora
          operations:
            - 2
        3dfs8nbj:
          name: 7th Arport Panzers
          formation: 12th Arport Brigade
          type: armor regiment
          fp: 2.54
          full_fp: 3
          hex: "2625"
          world: tera
          operations:
            - 1
        47sm64me:
          name: 3rd Arport Aerospace Wing
          formation: 11th Arport Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.37
          full_fp: 4.25
          hex: "2625"
          world: tera
          operations:
            - 1
        6310y1n1:
          name: 17th Arport Armor
          formation: 12th Arport Brigade
          type: armor regiment
          skill: veteran
          fp: 3.39
          full_fp: 4
          hex: "2625"
          world: tera
          operations:
            - 1
        8hpyxkym:
          name: 15th Faleron Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2422"
          world: ela
        am5smhcg:
          name: 7th Orurande Strike Wing
          formation: 11th Orurande Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 2.75
          full_fp: 2.75
          hex: "2323"
          world: norar
        b7afh91p:
          name: 17th Karami Heavy Guards
          formation: 5th Karami Combat Team
          type: assault mech regiment
          fp: 14
          full_fp: 14
          hex: "2723"
          world: maleth
        bhcsn5se:
          name: 6th Arula Armor
          formation: 13th Arula Task Force
          type: armor regiment
          fp: 4.36
          full_fp: 5
          hex: "2624"
          world: new-nora
          operations:
            - 2
        c3xxwvzk:
          name: Star of Norar
          type: corvette
          arm: naval
          mobility: warship
          skill: green
          fp: 13
          full_fp: 13
          hulls:
            - name: Star of Norar
              design: Corvette
              fp: 10.5
              collars: 1
          hex: "2526"
          stealth: clandestine
          hired: true
        cmze66e6:
          name: 17th Faleron Borderers
          formation: 10th Faleron Task Force
          type: light mech regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2423"
          world: harito
        d99dbrxp:
          name: 12th Norar Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 3.83
          full_fp: 7.25
          hex: "2525"
          world: arport
          operations:
            - 1
        dcvafvc1:
          name: 6th Arula Ironsides
          formation: 13th Arula Task Force
          type: assault mech regiment
          fp: 12.46
          full_fp: 14
          hex: "2624"
          world: new-nora
          operations:
            - 2
        dhneejsq:
          name: 24th Orurande Home Guard
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2323"
          world: norar
        dwpb0825:
          name: 20th Dunara Ironsides
          type: assault mech regiment
          fp: 14.02
          full_fp: 16
          hex: "2625"
          world: tera
          operations:
            - 1
        efck5arq:
          name: 23rd Arula Aerospace Wing
          formation: 18th Arula Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2523"
          world: moranund
        jfgryhxx:
          name: 3rd Arport Panzers
          formation: 11th Arport Task Force
          type: armor regiment
          skill: elite
          fp: 3.39
          full_fp: 4
          hex: "2625"
          world: tera
          operations:
            - 1
        kqxz4ps7:
          name: 18th Arula Armor
          formation: 18th Arula Combat Team
          type: armor regiment
          fp: 6.25
          full_fp: 6.25
          hex: "2523"
          world: moranund
        mnfa47z1:
          name: 12th Arula Guards
          formation: 18th Arula Combat Team
          type: heavy mech regiment
          fp: 11
          full_fp: 11
          hex: "2523"
          world: moranund
        nmvrx7q0:
          name: 23rd Arport Heavy Guards
          formation: 11th Arport Task Force
          type: assault mech regiment
          skill: veteran
          fp: 12.54
          full_fp: 14.25
          hex: "2625"
          world: tera
          operations:
            - 1
        nrhkyf2y:
          name: 9th Shanonia Rangers
          type: light mech regiment
          skill: veteran
          fp: 6.75
          full_fp: 6.75
          hex: "2524"
          world: orurande
        p6eehqn2:
          name: 4th Arport Strike Wing
          formation: 11th Arport Task Force
          type: aerospace wing
          arm: aerospace
          fp: 2.6
          full_fp: 4.75
          hex: "2625"
          world: tera
          operations:
            - 1
        qh8bp61j:
          name: 16th Orurande Regulars
          formation: 11th Orurande Combat Team
          type: medium mech regiment
          skill: veteran
          fp: 8.25
          full_fp: 8.25
          hex: "2323"
          world: norar
        qyt7y7dp:
          name: 6th Faleron Armor
          formation: 10th Faleron Task Force
          type: armor regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2422"
          world: ela
        u-p00zgj8e:
          name: 48th Moranund Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2523"
          world: moranund
        u-y86rc4qc:
          name: 86th Moranund Light Mechs
          type: 2 × light mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2523"
          world: moranund
        zark47j2:
          name: 22nd Arula Militia
          type: militia regiment
          mobility: static
          fp: 2
          full_fp: 2
          hex: "2523"
          world: moranund
      sightings:
        - turn: 2
          hex: "2525"
          world: arport
          faction: miralen
          fp: 5.5
          how: raiding
          units:
            - 6th Delos Uhlans
        - turn: 2
          hex: "2526"
          world: kalgard
          faction: corulux
          fp: 8.02
          how: mustered against a raid
        - turn: 2
          hex: "2624"
          world: new-nora
          faction: corulux
          fp: 4.75
          how: raiding
          units:
            - 19th Quinos Jaegers
        - turn: 1
          hex: "2625"
          world: tera
          faction: corulux
          fp: 5.75
          how: in battle
          units:
            - 22nd Norium Aerospace Wing
            - 9th Quinos Picket Squadron
      characters:
        c-hf9c2v2k:
          name: Marshal Ilar
          vip: true
          hex: "2523"
          last_turn:
            hex: "2523"
    panther:
      name: Clan Dusk Panther
      colour: "#309130"
      capital: marica
      tech: clan
      rp: 14
      permanent_mp: 117.74
      units:
        0dy77q53:
          name: 8th Yarus Garrison Cluster
          formation: 6th Yarus Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 7
          full_fp: 7
          hex: "2627"
          world: carito
        1yeerstx:
          name: 18th Erdale Solahma
          type: solahma cluster
          mobility: static
          skill: veteran
          tech: clan
          fp: 3
          full_fp: 3
          hex: "2828"
          world: marica
        2effv2qx:
          name: 4th Helen Garrison Cluster
          formation: 18th Helen Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2728"
          world: yarus
        4pw72jm2:
          name: 6th New Quinon Garrison Cluster
          formation: 1st New Quinon Galaxy
          type: second-line cluster
          skill: elite
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2828"
          world: marica
        a0qqkgdc:
          name: 8th Erdale Solahma
          type: solahma cluster
          mobility: static
          tech: clan
          fp: 2.25
          full_fp: 2.25
          hex: "2828"
          world: marica
        ade9ha83:
          name: 12th Yarus Wing Cluster
          formation: 6th Yarus Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 7.25
          full_fp: 7.25
          hex: "2727"
          world: yarano
        bn57zsgz:
          name: 12th Helen Garrison Cluster
          formation: 18th Helen Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2728"
          world: yarus
        c82hkyf6:
          name: 21st Yarus Garrison Cluster
          formation: 6th Yarus Galaxy
          type: second-line cluster
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2727"
          world: yarano
        d7za672f:
          name: 11th Yarus Battle Cluster
          formation: 6th Yarus Galaxy
          type: battle cluster
          skill: elite
          tech: clan
          fp: 10.5
          full_fp: 10.5
          hex: "2727"
          world: yarano
        dje4dfd7:
          name: 3rd Erdale Talon Cluster
          type: striker cluster
          skill: elite
          tech: clan
          fp: 4.75
          full_fp: 6
          hex: "2828"
          world: marica
          operations:
            - 1
        faghqnxd:
          name: 13th Halux Provisional Cluster
          formation: 3rd Halux Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2428"
          world: merions-landing
        fwn92dat:
          name: 13th New Wesash Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: elite
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2928"
          world: erdale
        n38r8kn5:
          name: 2nd Halux Wing Cluster
          formation: 3rd Halux Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 5.25
          full_fp: 5.25
          hex: "2628"
          world: tammark
        n51sq5nv:
          name: 4th New Quinon Provisional Cluster
          formation: 1st New Quinon Galaxy
          type: second-line cluster
          tech: clan
          fp: 4
          full_fp: 5.75
          hex: "2828"
          world: marica
          operations:
            - 2
        qcx96pks:
          name: 16th Halux Wing Cluster
          formation: 3rd Halux Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: green
          tech: clan
          fp: 5.5
          full_fp: 5.5
          hex: "2628"
          world: tammark
        skh1c291:
          name: 24th New Quinon Garrison Cluster
          formation: 1st New Quinon Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2828"
          world: marica
        sr2g4w68:
          name: 19th New Quinon Battle Cluster
          formation: 1st New Quinon Galaxy
          type: battle cluster
          skill: elite
          tech: clan
          fp: 10.5
          full_fp: 10.5
          hex: "2928"
          world: erdale
        tapk4dtd:
          name: 5th Helen Solahma
          type: solahma cluster
          mobility: static
          skill: green
          tech: clan
          fp: 4
          full_fp: 4
          hex: "2728"
          world: yarus
        td6rktq6:
          name: 13th Helen Keshik
          formation: 18th Helen Galaxy
          type: assault cluster
          tech: clan
          fp: 13.5
          full_fp: 13.5
          hex: "2728"
          world: yarus
        u-1mhsr5b7:
          name: 56th Marica Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.5
          full_fp: 1.5
          hex: "2828"
          world: marica
        u-ds9ta38t:
          name: Marica military factory
          type: packed military factory
          tech: clan
          fp: 24
          full_fp: 24
          hex: "2828"
          world: marica
          cargo:
            kind: military factory
            tech: clan
            moved: true
        whfv7fqb:
          name: 3rd Joranus Guards Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 8.95
          full_fp: 11.25
          hex: "2827"
          world: helen
          operations:
            - 1
        xfj9mhnw:
          name: 10th Halux Talon Cluster
          formation: 3rd Halux Galaxy
          type: striker cluster
          tech: clan
          fp: 8.25
          full_fp: 8.25
          hex: "2529"
          world: winica
      sightings:
        - turn: 1
          hex: "2827"
          world: helen
          faction: corulux
          fp: 6.5
          how: raiding
          units:
            - 10th Corulux Highlanders
        - turn: 1
          hex: "2827"
          world: narmont
          faction: corulux
          fp: 12.15
          how: mustered against a raid
      characters:
        c-2q4za4yx:
          name: Marshal Peridwick
          vip: true
          hex: "2827"
          last_turn:
            hex: "2828"
  hexes:
    "2125":
      worlds:
        delos:
          name: Delos
          owner: miralen
          x: -121.06
          y: 3.08
        halia-prime:
          name: Halia Prime
          owner: miralen
          x: -134.89
          y: 12.66
        mirenas-world:
          name: "Mirena's World"
          status: regional capital
          owner: miralen
          x: -125.63
          y: 16.94
    "2126":
      worlds:
        dunevina:
          name: Dunevina
          status: control world
          owner: miralen
          x: -118.98
          y: -6.69
        halica:
          name: Halica
          owner: miralen
          x: -119.43
          y: -23.29
    "2223":
      worlds:
        erund:
          name: Erund
          status: control world
          x: -107.58
          y: 54.31
        roston:
          name: Roston
          x: -104.03
          y: 63.03
    "2224":
      worlds:
        garion:
          name: Garion
          owner: miralen
          x: -101.38
          y: 15.81
        palium:
          name: Palium
          status: control world
          owner: miralen
          x: -88.68
          y: 33.35
        solador:
          name: Solador
          status: control world
          owner: miralen
          x: -108.77
          y: 42.91
    "2225":
      worlds:
        caladund-ii:
          name: Caladund II
          owner: miralen
          x: -108.27
          y: 8.63
        marby:
          name: Marby
          status: control world
          owner: miralen
          x: -92.54
          y: 4.46
        rosalund:
          name: Rosalund
          owner: miralen
          x: -100.35
          y: -13.66
    "2226":
      worlds:
        coren:
          name: Coren
          owner: miralen
          x: -106.76
          y: -29.62
        sarhaven:
          name: Sarhaven
          status: control world
          owner: miralen
          x: -96.77
          y: -23.01
    "2227":
      worlds:
        kira:
          name: Kira
          status: control world
          owner: miralen
          x: -93.1
          y: -51.26
    "2322":
      worlds:
        faleron:
          name: Faleron
          status: control world
          owner: moranund
          x: -72.49
          y: 99.18
    "2323":
      worlds:
        cardale:
          name: Cardale
          owner: moranund
          x: -66.94
          y: 79.72
        lorina:
          name: Lorina
          status: control world
          x: -87.79
          y: 67.73
        norar:
          name: Norar
          status: control world
          owner: moranund
          x: -74.92
          y: 65.63
    "2324":
      worlds:
        jorito:
          name: Jorito
          status: control world
          owner: miralen
          x: -81.62
          y: 41.81
    "2325":
      worlds:
        malane:
          name: Malane
          status: control world
          owner: miralen
          x: -78.13
          y: 18.3
    "2326":
      worlds:
        haria:
          name: Haria
          owner: miralen
          x: -85.93
          y: -7.35
        miralen:
          name: Miralen
          status: national capital
          owner: miralen
          x: -70.56
          y: -3.76
          improvements:
            - kind: military factory
            - kind: shipyard
        orion:
          name: Orion
          owner: miralen
          x: -68.01
          y: -18.53
    "2327":
      worlds:
        elos:
          name: Elos
          owner: miralen
          x: -88.22
          y: -34.73
        falus:
          name: Falus
          status: control world
          owner: miralen
          x: -66.26
          y: -38.59
        kesulek:
          name: Kesulek
          owner: miralen
          x: -79.95
          y: -50.44
    "2422":
      worlds:
        ela:
          name: Ela
          status: control world
          owner: moranund
          x: -62.14
          y: 94.38
    "2423":
      worlds:
        harito:
          name: Harito
          status: control world
          owner: moranund
          x: -57.62
          y: 56.46
    "2424":
      worlds:
        amfield-ii:
          name: Amfield II
          owner: miralen
          x: -55.67
          y: 22.03
        kalis:
          name: Kalis
          status: control world
          owner: miralen
          x: -47.56
          y: 28.18
    "2425":
      worlds:
        corund:
          name: Corund
          owner: miralen
          x: -63.07
          y: 3.63
        kesar:
          name: Kesar
          status: control world
          owner: miralen
          x: -46.38
          y: 0.49
    "2426":
      worlds:
        new-karilos:
          name: New Karilos
          owner: miralen
          x: -56.51
          y: -31.93
        solgard:
          name: Solgard
          status: control world
          owner: miralen
          x: -45.35
          y: -31.49
    "2427":
      worlds:
        belarash:
          name: Belarash
          owner: miralen
          x: -66.76
          y: -60.71
        orolia:
          name: Orolia
          owner: miralen
          x: -50.46
          y: -66.06
        yorumheim:
          name: Yorumheim
          status: control world
          owner: miralen
          x: -49.51
          y: -48.82
    "2428":
      worlds:
        merions-landing:
          name: "Merion's Landing"
          status: control world
          owner: panther
          x: -62.82
          y: -85.72
        st-wesimon:
          name: St. Wesimon
          status: control world
          owner: miralen
          x: -43.29
          y: -80.61
      contested: true
    "2522":
      worlds:
        karami:
          name: Karami
          status: control world
          owner: moranund
          x: -21.21
          y: 91.29
        vorulash:
          name: Vorulash
          owner: moranund
          x: -30.52
          y: 91.09
    "2523":
      worlds:
        moranund:
          name: Moranund
          status: national capital
          owner: moranund
          x: -30.29
          y: 72.85
          improvements:
            - kind: military factory
        port-sarash:
          name: Port Sarash
          owner: moranund
          x: -33.44
          y: 62.29
    "2524":
      worlds:
        arula:
          name: Arula
          owner: moranund
          x: -34.42
          y: 51.45
        dunara:
          name: Dunara
          owner: moranund
          x: -31.61
          y: 37.84
        orurande:
          name: Orurande
          status: control world
          owner: moranund
          x: -19.83
          y: 42.94
    "2525":
      worlds:
        arport:
          name: Arport
          status: control world
          owner: moranund
          x: -21.87
          y: 24.05
    "2526":
      worlds:
        kalgard:
          name: Kalgard
          status: regional capital
          owner: corulux
          x: -14.43
          y: -18.99
        shanonia:
          name: Shanonia
          status: control world
          owner: corulux
          x: -19.33
          y: -8.56
    "2527":
      worlds:
        ilette-iii:
          name: Ilette III
          status: control world
          owner: miralen
          x: -25.77
          y: -36.47
    "2529":
      worlds:
        winica:
          name: Winica
          status: control world
          owner: panther
          x: -25.07
          y: -97.22
    "2621":
      worlds:
        yoreth:
          name: Yoreth
          status: control world
          owner: moranund
          x: 5.26
          y: 113.8
    "2622":
      worlds:
        anamstad:
          name: Anamstad
          status: control world
          owner: moranund
          x: -5.35
          y: 85.43
        yorion:
          name: Yorion
          owner: moranund
          x: -3.91
          y: 94.65
    "2624":
      worlds:
        calholm:
          name: Calholm
          status: control world
          owner: corulux
          x: 7.86
          y: 19.39
        new-nora:
          name: New Nora
          status: control world
          owner: moranund
          x: -11.71
          y: 23.3
      contested: true
    "2625":
      worlds:
        palane-ii:
          name: Palane II
          status: control world
          owner: corulux
          x: -3.75
          y: -14.58
        tera:
          name: Tera
          status: control world
          owner: moranund
          x: -9.43
          y: 10.54
      contested: true
    "2627":
      worlds:
        carito:
          name: Carito
          status: control world
          owner: panther
          x: -6.16
          y: -69.42
    "2628":
      worlds:
        tammark:
          name: Tammark
          status: control world
          owner: panther
          x: -5.54
          y: -87.08
    "2722":
      worlds:
        selwick:
          name: Selwick
          status: control world
          owner: moranund
          x: 20.55
          y: 102.11
    "2723":
      worlds:
        maleth:
          name: Maleth
          status: control world
          owner: moranund
          x: 18.28
          y: 83.25
    "2724":
      worlds:
        loridburg:
          name: Loridburg
          status: control world
          owner: corulux
          x: 33.84
          y: 35.58
        malito:
          name: Malito
          owner: corulux
          x: 18.58
          y: 58.14
        torermont:
          name: Torermont
          owner: corulux
          x: 21.27
          y: 47.16
    "2725":
      worlds:
        narund:
          name: Narund
          status: control world
          owner: corulux
          x: 29.5
          y: 11.78
    "2726":
      worlds:
        oren:
          name: Oren
          status: control world
          owner: corulux
          x: 18.35
          y: -10.95
    "2727":
      worlds:
        joranus:
          name: Joranus
          owner: panther
          x: 29.82
          y: -31.55
        yarano:
          name: Yarano
          status: control world
          owner: panther
          x: 19.03
          y: -38.23
    "2728":
      worlds:
        yarus:
          name: Yarus
          status: control world
          owner: panther
          x: 39.7
          y: -70.76
    "2822":
      worlds:
        wesano:
          name: Wesano
          status: control world
          owner: corulux
          x: 44.96
          y: 81.1
          improvements:
            - kind: military factory
    "2823":
      worlds:
        perfall:
          name: Perfall
          status: control world
          owner: corulux
          x: 56.32
          y: 72.69
    "2824":
      worlds:
        anena:
          name: Anena
          status: control world
          owner: corulux
          x: 42.4
          y: 26.38
        arevdale:
          name: Arevdale
          owner: corulux
          x: 51.6
          y: 31.84
        calton:
          name: Calton
          owner: corulux
          x: 51.5
          y: 44.23
    "2825":
      worlds:
        corulux:
          name: Corulux
          status: national capital
          owner: corulux
          x: 54.69
          y: -1.54
          improvements:
            - kind: military factory
            - kind: shipyard
        kesulena:
          name: Kesulena
          owner: corulux
          x: 36.1
          y: 2.23
        mirolami:
          name: Mirolami
          owner: corulux
          x: 54.94
          y: 13.61
        quinos:
          name: Quinos
          owner: corulux
          x: 44.41
          y: -2.17
    "2827":
      worlds:
        helen:
          name: Helen
          status: control world
          owner: panther
          x: 42.31
          y: -57.56
        lundale:
          name: Lundale
          owner: corulux
          x: 63.36
          y: -56.47
        narmont:
          name: Narmont
          status: control world
          owner: corulux
          x: 53.63
          y: -47.55
      contested: true
    "2828":
      worlds:
        marica:
          name: Marica
          status: national capital
          owner: panther
          x: 52.22
          y: -85.38
        new-quinon:
          name: New Quinon
          owner: panther
          x: 61.58
          y: -86.82
        olara:
          name: Olara
          owner: panther
          x: 55.19
          y: -104.45
    "2923":
      worlds:
        venia:
          name: Venia
          status: control world
          owner: corulux
          x: 79.86
          y: 73.48
    "2924":
      worlds:
        dunor:
          name: Dunor
          owner: corulux
          x: 67.75
          y: 34.21
        ulhaven:
          name: Ulhaven
          status: control world
          owner: corulux
          x: 61.69
          y: 43.83
    "2925":
      worlds:
        anheim:
          name: Anheim
          owner: corulux
          x: 69.02
          y: 17.7
        arobeth:
          name: Arobeth
          owner: corulux
          x: 84.46
          y: 22.9
        carux:
          name: Carux
          owner: corulux
          x: 85.36
          y: 8.48
        torheim:
          name: Torheim
          status: control world
          owner: corulux
          x: 67.55
          y: 6.29
    "2926":
      worlds:
        caledito:
          name: Caledito
          owner: corulux
          x: 90.83
          y: -10.35
        fenommont-iii:
          name: Fenommont III
          owner: corulux
          x: 70.74
          y: -24.85
        oron-ii:
          name: Oron II
          status: control world
          owner: corulux
          x: 70.39
          y: -9.07
        port-alfield:
          name: Port Alfield
          owner: corulux
          x: 81.85
          y: -16.89
    "2927":
      worlds:
        deladion:
          name: Deladion
          status: control world
          owner: corulux
          x: 73.79
          y: -57.4
        torena:
          name: Torena
          owner: corulux
          x: 81.57
          y: -51.08
    "2928":
      worlds:
        erdale:
          name: Erdale
          status: control world
          owner: panther
          x: 77.55
          y: -70.92
        new-wesash:
          name: New Wesash
          owner: panther
          x: 90.88
          y: -80.98
    "2929":
      worlds:
        malash:
          name: Malash
          owner: panther
          x: 77.0
          y: -116.0
        venfield:
          name: Venfield
          owner: panther
          x: 92.36
          y: -100.0
        yorande:
          name: Yorande
          status: control world
          owner: panther
          x: 75.02
          y: -90.67
    "3023":
      worlds:
        doror:
          name: Doror
          owner: corulux
          x: 97.76
          y: 71.24
        yorelora:
          name: Yorelora
          status: control world
          owner: corulux
          x: 90.74
          y: 59.23
    "3024":
      worlds:
        oldale:
          name: Oldale
          status: control world
          owner: corulux
          x: 107.62
          y: 25.08
    "3025":
      worlds:
        amos:
          name: Amos
          status: control world
          owner: corulux
          x: 99.48
          y: -2.68
        norium:
          name: Norium
          owner: corulux
          x: 98.66
          y: 13.63
    "3026":
      worlds:
        elalara:
          name: Elalara
          status: control world
          owner: corulux
          x: 93.78
          y: -19.7
        faldale-iii:
          name: Faldale III
          owner: corulux
          x: 112.71
          y: -24.74
        norano:
          name: Norano
          owner: corulux
          x: 93.32
          y: -30.39
        tamerus:
          name: Tamerus
          owner: corulux
          x: 103.0
          y: -44.66
        venovgard:
          name: Venovgard
          owner: corulux
          x: 112.13
          y: -15.66
    "3027":
      worlds:
        beliums-world:
          name: "Belium's World"
          owner: corulux
          x: 101.07
          y: -60.51
        borium:
          name: Borium
          status: control world
          owner: corulux
          x: 89.07
          y: -61.72
    "3028":
      worlds:
        halux:
          name: Halux
          status: control world
          owner: panther
          x: 95.26
          y: -89.32
    "3127":
      worlds:
        ranarton:
          name: Ranarton
          status: control world
          owner: corulux
          x: 115.23
          y: -47.15
    "3128":
      worlds:
        helina:
          name: Helina
          status: control world
          owner: panther
          x: 121.63
          y: -61.25
  logbook:
    - turn: 2
      entries:
        - faction: corulux
          units:
            - 50qffw2h
            - f3memmvd
            - j35swy4m
            - z5n6qa0x
          errand:
            order: invade
            start: "2526"
            end: "2526"
            hex: "2526"
            world: shanonia
        - faction: corulux
          units:
            - 8fym4rva
          errand:
            order: invade
            start: "2823"
            end: "2526"
            hex: "2526"
            world: shanonia
            route:
              - "2724"
              - "2624"
              - "2625"
              - "2526"
        - faction: corulux
          units:
            - gyw0xjf2
          errand:
            order: raid
            start: "2822"
            end: "2724"
            hex: "2624"
            world: new-nora
            route:
              - "2823"
              - "2724"
              - "2624"
        - faction: corulux
          units:
            - u-r0nmxxqs
          errand:
            order: invade
            start: "2825"
            end: "2526"
            hex: "2526"
            world: shanonia
            route:
              - "2725"
              - "2625"
              - "2526"
        - faction: miralen
          units:
            - 0c446qj4
            - 63wqm6qx
            - btfn6r9f
            - f5w2e3pp
            - f6f8e4sh
            - sf53g390
            - vq8ht6eg
          errand:
            order: move
            start: "2125"
            end: "2324"
            hex: "2324"
            world: jorito
            route:
              - "2224"
              - "2324"
        - faction: miralen
          units:
            - 5cdd0cyq
          errand:
            order: disrupt
            start: "2426"
            end: "2425"
            hex: "2525"
            route:
              - "2425"
              - "2525"
        - faction: miralen
          units:
            - 7mxdzwzc
          errand:
            order: invade
            start: "2224"
            end: "2224"
            hex: "2224"
            world: solador
        - faction: miralen
          units:
            - d2kfpm35
          errand:
            order: raid
            start: "2425"
            end: "2425"
            hex: "2525"
            world: arport
            route:
              - "2525"
        - faction: miralen
          units:
            - qb2xq9fa
          errand:
            order: move
            start: "2425"
            end: "2426"
            hex: "2426"
            world: solgard
            route:
              - "2426"
        - faction: moranund
          units:
            - b7afh91p
          errand:
            order: move
            start: "2624"
            end: "2723"
            hex: "2723"
            world: maleth
            route:
              - "2623"
              - "2723"
        - faction: moranund
          units:
            - c3xxwvzk
          errand:
            order: disrupt
            start: "2526"
            end: "2526"
            hex: "2526"
        - faction: panther
          units:
            - faghqnxd
          errand:
            order: invade
            start: "2628"
            end: "2428"
            hex: "2428"
            world: merions-landing
            route:
              - "2529"
              - "2428"
        - faction: panther
          units:
            - fwn92dat
          errand:
            order: patrol
            start: "2928"
            end: "2928"
            hex: "2928"
        - faction: panther
          units:
            - n51sq5nv
          errand:
            order: raid
            start: "2828"
            end: "2828"
            hex: "2827"
            world: narmont
            route:
              - "2827"
    - turn: 1
      entries:
        - faction: corulux
          units:
            - 44cpqhkd
          errand:
            order: move
            start: "2927"
            end: "2726"
            hex: "2726"
            world: oren
            route:
              - "2826"
              - "2726"
        - faction: corulux
          units:
            - 50qffw2h
          errand:
            order: invade
            start: "2726"
            end: "2526"
            hex: "2625"
            world: tera
            route:
              - "2625"
        - faction: corulux
          units:
            - 5pymgskk
          errand:
            order: raid
            start: "2827"
            end: "2827"
            hex: "2827"
            world: helen
        - faction: corulux
          units:
            - 6xcbba25
          errand:
            order: move
            start: "2823"
            end: "2724"
            hex: "2724"
            world: loridburg
            route:
              - "2724"
        - faction: corulux
          units:
            - f3memmvd
          errand:
            order: invade
            start: "2526"
            end: "2526"
            hex: "2625"
            world: tera
            route:
              - "2625"
        - faction: corulux
          units:
            - yd9dampd
          errand:
            order: move
            start: "2526"
            end: "2625"
            hex: "2625"
            world: palane-ii
            route:
              - "2625"
        - faction: corulux
          units:
            - z1sf3fv4
          errand:
            order: move
            start: "3025"
            end: "2827"
            hex: "2827"
            world: narmont
            route:
              - "2926"
              - "2927"
              - "2827"
        - faction: miralen
          units:
            - d2kfpm35
          errand:
            order: raid
            start: "2425"
            end: "2425"
            hex: "2525"
            world: arport
            route:
              - "2525"
        - faction: miralen
          units:
            - mtsbjjyb
          errand:
            order: move
            start: "2425"
            end: "2527"
            hex: "2527"
            world: ilette-iii
            route:
              - "2426"
              - "2527"
        - faction: miralen
          units:
            - nkgmkys1
          errand:
            order: move
            start: "2424"
            end: "2324"
            hex: "2324"
            world: jorito
            route:
              - "2324"
        - faction: moranund
          units:
            - cmze66e6
          errand:
            order: move
            start: "2422"
            end: "2423"
            hex: "2423"
            world: harito
            route:
              - "2423"
        - faction: moranund
          units:
            - gj0vc69k
          errand:
            order: move
            start: "2624"
            end: "2525"
            hex: "2525"
            world: arport
            route:
              - "2525"
        - faction: panther
          units:
            - 0dy77q53
          errand:
            order: move
            start: "2727"
            end: "2627"
            hex: "2627"
            world: carito
            route:
              - "2627"
        - faction: panther
          units:
            - dje4dfd7
          errand:
            order: raid
            start: "2828"
            end: "2828"
            hex: "2827"
            world: narmont
            route:
              - "2827"
        - faction: panther
          units:
            - fwn92dat
          errand:
            order: disrupt
            start: "2928"
            end: "2928"
            hex: "2827"
            route:
              - "2827"
        - faction: panther
          units:
            - sr2g4w68
          errand:
            order: move
            start: "2828"
            end: "2928"
            hex: "2928"
            world: erdale
            route:
              - "2928"
        - faction: panther
          units:
            - xfj9mhnw
          errand:
            order: invade
            start: "2628"
            end: "2529"
            hex: "2529"
            world: winica
            route:
              - "2529"
closing_digest: d78c0b53879890ae1761225fd6aba4a34839107267234a4a0d5feacccbcf3f73
events:
  corulux:
    - kind: employment
      section: Mercenaries
      text: "Your hired units sold you 0.2 MP, for 0.5 RP."
      outcome:
        number: 1
        line: 6
        order: Buy 0.2 MP from hired units
        verdict: done
      data:
        what: chartered
        other: ""
        rp: 0.5
        mp: 0.2
        force: ""
    - kind: travelled
      section: Other news
      text: "23rd Belium's World Armored Cavalry ended the turn on Kalgard (2526), without a jump."
      place: "2526"
      outcome:
        number: 4
        line: 18
        order: "Move 23rd Belium's World Armored Cavalry to Kalgard (2526)"
        verdict: done
      data:
        journeys:
          - force: "23rd Belium's World Armored Cavalry"
            route: []
            ending: arrived
            hex: "2526"
            landed_on: Kalgard
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Helen (2827) has fallen, and now belongs to Corulux Empire. The force is now at Helen (2827)."
      place: "2827"
      outcome:
        number: 2
        line: 7
        order: "Invade Helen (2827) with 20th Calton Lancers, 10th Corulux Highlanders, 15th Amos Uhlans and 3 other units"
        verdict: done
      data:
        action: invasion
        where: Helen (2827)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: corulux
        raid: ~
        now_at:
          - Helen (2827)
    - kind: casualties
      section: Battles
      text: "In the invasion at Helen (2827) you lost 8.74 FP counting skill, as the battle report does. That is 8.66 FP of equipment, which is what your ledger and this table count. Salvage brought 4.75 RP, of which 4.72 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Calton Lancers
              - "8.58"
              - "1.99"
              - "6.59"
              - "1.11"
              - Helen (2827)
            - - 10th Corulux Highlanders
              - "8.39"
              - "1.93"
              - "6.46"
              - "1.26"
              - Helen (2827)
            - - 15th Amos Uhlans
              - "8.14"
              - "1.87"
              - "6.27"
              - "1.06"
              - Helen (2827)
            - - 9th Norano Aerospace Wing
              - "4.62"
              - "1.19"
              - "3.43"
              - "0.6"
              - Helen (2827)
            - - 24th Oron II Interceptors
              - "4.5"
              - "1.17"
              - "3.33"
              - "0.44"
              - Helen (2827)
            - - 7th Norano Aerospace Wing
              - "1.97"
              - "0.51"
              - "1.46"
              - "0.25"
              - Helen (2827)
      place: "2827"
      data:
        action: invasion
        where: Helen (2827)
        units:
          - name: 20th Calton Lancers
            before: 8.58
            lost: 1.99
            after: 6.59
            repaired: 1.11
            fate: ""
            now_at: Helen (2827)
          - name: 10th Corulux Highlanders
            before: 8.39
            lost: 1.93
            after: 6.46
            repaired: 1.26
            fate: ""
            now_at: Helen (2827)
          - name: 15th Amos Uhlans
            before: 8.14
            lost: 1.87
            after: 6.27
            repaired: 1.06
            fate: ""
            now_at: Helen (2827)
          - name: 9th Norano Aerospace Wing
            before: 4.62
            lost: 1.19
            after: 3.43
            repaired: 0.6
            fate: ""
            now_at: Helen (2827)
          - name: 24th Oron II Interceptors
            before: 4.5
            lost: 1.17
            after: 3.33
            repaired: 0.44
            fate: ""
            now_at: Helen (2827)
          - name: 7th Norano Aerospace Wing
            before: 1.97
            lost: 0.51
            after: 1.46
            repaired: 0.25
            fate: ""
            now_at: Helen (2827)
        lost_with_skill: 8.74
        salvage: 4.75
        repairs: 4.72
    - kind: mission
      section: Other news
      text: "The raid at New Nora (2624) failed: your force was beaten. The force is now at Loridburg (2724)."
      place: "2624"
      outcome:
        number: 3
        line: 15
        order: Raid New Nora (2624) for resources with 16th Fenommont III Cavaliers
        verdict: failed
      data:
        action: raid
        where: New Nora (2624)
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
            place: new-nora/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: new-nora/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 4
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 9.9
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Loridburg (2724)
    - kind: casualties
      section: Battles
      text: "In the raid at New Nora (2624) you lost 4.5 FP. Salvage brought 0.75 RP, of which 0.75 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 16th Fenommont III Cavaliers
              - "9"
              - "4.5"
              - "4.5"
              - "0.75"
              - Loridburg (2724)
      place: "2624"
      data:
        action: raid
        where: New Nora (2624)
        units:
          - name: 16th Fenommont III Cavaliers
            before: 9
            lost: 4.5
            after: 4.5
            repaired: 0.75
            fate: ""
            now_at: Loridburg (2724)
        lost_with_skill: 4.5
        salvage: 0.75
        repairs: 0.75
    - kind: casualties
      section: Battles
      text: "In the raid at Palane II (2625) you lost 1.44 FP counting skill, as the battle report does. That is 1.15 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 19th Norium Panzers
              - "3.75"
              - "1.15"
              - "2.6"
              - ""
              - Palane II (2625)
      place: "2625"
      data:
        action: raid
        where: Palane II (2625)
        units:
          - name: 19th Norium Panzers
            before: 3.75
            lost: 1.15
            after: 2.6
            repaired: 0
            fate: ""
            now_at: Palane II (2625)
        lost_with_skill: 1.44
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“85th Wesano Heavy Mechs” is ready at Wesano: 3 × heavy mech company, 3.75 FP. You paid 3.75 RP."
      place: "2822"
      outcome:
        number: 5
        line: 21
        order: Build 3 × heavy mech company at Wesano
        verdict: done
      data:
        world: Wesano
        build: 3 × heavy mech company
        tag: b-ba3w3e
        paid: 3.75
        owed: 0
        finished: true
        unit: 85th Wesano Heavy Mechs
        part: 3 × heavy mech company
        fp: 3.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“32nd Corulux Aerospace Wing” is ready at Corulux: aerospace wing, 3 FP. You paid 3 RP."
      place: "2825"
      outcome:
        number: 6
        line: 24
        order: Build 3 FP aerospace wing at Corulux
        verdict: done
      data:
        world: Corulux
        build: 3 FP aerospace wing
        tag: b-d7w1r9
        paid: 3
        owed: 0
        finished: true
        unit: 32nd Corulux Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  miralen:
    - kind: travelled
      section: Other news
      text: "17th Halica Heavy Guards went 2 hexes, by way of 2426, ending the turn on Yorumheim (2427)."
      place: "2427"
      outcome:
        number: 4
        line: 13
        order: Move 17th Halica Heavy Guards to Yorumheim (2427)
        verdict: done
      data:
        journeys:
          - force: 17th Halica Heavy Guards
            route:
              - "2426"
              - "2427"
            ending: arrived
            hex: "2427"
            landed_on: Yorumheim
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: preyed
      section: Battles
      text: The commerce raid on hex 2428 rolled 5 (1+4). It found nothing worth taking.
      place: "2428"
      outcome:
        number: 3
        line: 11
        order: Disrupt commerce in hex 2428 with 14th Jorito Flotilla
        verdict: failed
      data:
        raider: miralen
        yours: true
        roll:
          purpose: commerce
          place: "2428"
          round: 0
          role: miralen
          count: 0
          sides: 6
          faces:
            - 1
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
      text: "Lorina (2323) has fallen, and now belongs to Miralen Commonwealth. The force is now at Lorina (2323)."
      place: "2323"
      outcome:
        number: 1
        line: 6
        order: Invade Lorina (2323) with 17th Haria Dragoons
        verdict: done
      data:
        action: invasion
        where: Lorina (2323)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: miralen
        raid: ~
        now_at:
          - Lorina (2323)
    - kind: casualties
      section: Battles
      text: "In the invasion at Lorina (2323) you lost 7.75 FP counting skill, as the battle report does. That is 5.17 FP of equipment, which is what your ledger and this table count. Salvage brought 5 RP, of which 3.45 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 17th Haria Dragoons
              - "11.5"
              - "5.17"
              - "6.33"
              - "3.45"
              - Lorina (2323)
      place: "2323"
      data:
        action: invasion
        where: Lorina (2323)
        units:
          - name: 17th Haria Dragoons
            before: 11.5
            lost: 5.17
            after: 6.33
            repaired: 3.45
            fate: ""
            now_at: Lorina (2323)
        lost_with_skill: 7.75
        salvage: 5
        repairs: 3.45
    - kind: mission
      section: Other news
      text: "The raid at Merion's Landing (2428) failed: your force was beaten. The force is now at Yorumheim (2427)."
      place: "2428"
      outcome:
        number: 2
        line: 8
        order: "Raid Merion's Landing (2428) for recon with 6th Delos Uhlans"
        verdict: failed
      data:
        action: raid
        where: "Merion's Landing (2428)"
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
            place: merions-landing/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 2
              - 4
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: merions-landing/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 5
              - 4
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 6.33
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Yorumheim (2427)
    - kind: casualties
      section: Battles
      text: "In the raid at Merion's Landing (2428) you lost 3.45 FP. Salvage brought 0.75 RP, of which 0.75 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 6th Delos Uhlans
              - "5.75"
              - "3.45"
              - "2.3"
              - "0.75"
              - Yorumheim (2427)
      place: "2428"
      data:
        action: raid
        where: "Merion's Landing (2428)"
        units:
          - name: 6th Delos Uhlans
            before: 5.75
            lost: 3.45
            after: 2.3
            repaired: 0.75
            fate: ""
            now_at: Yorumheim (2427)
        lost_with_skill: 3.45
        salvage: 0.75
        repairs: 0.75
    - kind: delivery
      section: Construction
      text: "“91st Miralen Heavy Mechs” is ready at Miralen: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2326"
      outcome:
        number: 5
        line: 16
        order: Build heavy mech company at Miralen
        verdict: done
      data:
        world: Miralen
        build: heavy mech company
        tag: b-bxarkc
        paid: 1.25
        owed: 0
        finished: true
        unit: 91st Miralen Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“42nd Miralen Aerospace Wing” is ready at Miralen: aerospace wing, 3 FP. You paid 3 RP."
      place: "2326"
      outcome:
        number: 6
        line: 18
        order: Build 3 FP aerospace wing at Miralen
        verdict: done
      data:
        world: Miralen
        build: 3 FP aerospace wing
        tag: b-n70aww
        paid: 3
        owed: 0
        finished: true
        unit: 42nd Miralen Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  moranund:
    - kind: travelled
      section: Other news
      text: "Star of Norar went 1 hex, ending the turn on Arport (2525)."
      place: "2525"
      outcome:
        number: 4
        line: 14
        order: Move Star of Norar to Arport (2525)
        verdict: done
      data:
        journeys:
          - force: Star of Norar
            route:
              - "2525"
            ending: arrived
            hex: "2525"
            landed_on: Arport
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "6th Arula Ironsides went 1 hex, ending the turn on Arport (2525)."
      place: "2525"
      outcome:
        number: 3
        line: 11
        order: Move 6th Arula Ironsides to Arport (2525)
        verdict: done
      data:
        journeys:
          - force: 6th Arula Ironsides
            route:
              - "2525"
            ending: arrived
            hex: "2525"
            landed_on: Arport
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "The invasion at Lorina (2323) failed: your force was beaten. Miralen Commonwealth took the world. None of the force survived."
      place: "2323"
      outcome:
        number: 1
        line: 6
        order: Invade Lorina (2323) with 16th Orurande Regulars
        verdict: failed
      data:
        action: invasion
        where: Lorina (2323)
        result: lost
        why: ~
        out_of_time: false
        fate: destroyed
        conqueror: miralen
        raid: ~
        now_at: []
    - kind: casualties
      section: Battles
      text: "In the invasion at Lorina (2323) you lost 10.31 FP counting skill, as the battle report does. That is 8.25 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 16th Orurande Regulars
              - "8.25"
              - "8.25"
              - "0"
              - ""
              - destroyed
      place: "2323"
      data:
        action: invasion
        where: Lorina (2323)
        units:
          - name: 16th Orurande Regulars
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
      text: "In the raid at New Nora (2624) you lost 1.01 FP counting skill, as the battle report does. That is 0.86 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.23 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 6th Arula Armor
              - "4.36"
              - "0.28"
              - "4.08"
              - "0.08"
              - New Nora (2624)
            - - 9th Karami Aerospace Wing
              - "4.15"
              - "0.27"
              - "3.88"
              - "0.07"
              - New Nora (2624)
            - - 3rd Arula Aerospace Wing
              - "2.61"
              - "0.17"
              - "2.44"
              - "0.04"
              - New Nora (2624)
            - - 9th Arula Interceptors
              - "2.18"
              - "0.14"
              - "2.04"
              - "0.04"
              - New Nora (2624)
      place: "2624"
      data:
        action: raid
        where: New Nora (2624)
        units:
          - name: 6th Arula Armor
            before: 4.36
            lost: 0.28
            after: 4.08
            repaired: 0.08
            fate: ""
            now_at: New Nora (2624)
          - name: 9th Karami Aerospace Wing
            before: 4.15
            lost: 0.27
            after: 3.88
            repaired: 0.07
            fate: ""
            now_at: New Nora (2624)
          - name: 3rd Arula Aerospace Wing
            before: 2.61
            lost: 0.17
            after: 2.44
            repaired: 0.04
            fate: ""
            now_at: New Nora (2624)
          - name: 9th Arula Interceptors
            before: 2.18
            lost: 0.14
            after: 2.04
            repaired: 0.04
            fate: ""
            now_at: New Nora (2624)
        lost_with_skill: 1.01
        salvage: 0.25
        repairs: 0.23
    - kind: mission
      section: Other news
      text: The raid on Palane II (2625) succeeded. The scouts got away with a survey of the system. The force is now at Tera (2625).
      place: "2625"
      outcome:
        number: 2
        line: 8
        order: Raid Palane II (2625) for recon with 17th Arport Armor
        verdict: done
      data:
        action: raid
        where: Palane II (2625)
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
            place: palane-ii/raid/moranund
            round: 1
            role: moranund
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
            place: palane-ii/raid/moranund
            round: 1
            role: moranund
            count: 0
            sides: 6
            faces:
              - 6
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 4.24
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Tera (2625)
    - kind: casualties
      section: Battles
      text: "In the raid at Palane II (2625) you lost 1 FP counting skill, as the battle report does. That is 0.8 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 17th Arport Armor
              - "3.39"
              - "0.8"
              - "2.59"
              - "0.25"
              - Tera (2625)
      place: "2625"
      data:
        action: raid
        where: Palane II (2625)
        units:
          - name: 17th Arport Armor
            before: 3.39
            lost: 0.8
            after: 2.59
            repaired: 0.25
            fate: ""
            now_at: Tera (2625)
        lost_with_skill: 1
        salvage: 0.25
        repairs: 0.25
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Palane II (2625) counted 3.25 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Corulux Empire
              - Palane II
              - "3.25"
              - 19th Norium Panzers
      place: "2625"
      data:
        where: Palane II (2625)
        forces:
          - faction: corulux
            world: Palane II
            fp: 3.25
            units:
              - 19th Norium Panzers
    - kind: delivery
      section: Construction
      text: "“31st Moranund Heavy Mechs” is ready at Moranund: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2523"
      outcome:
        number: 5
        line: 16
        order: Build heavy mech company at Moranund
        verdict: done
      data:
        world: Moranund
        build: heavy mech company
        tag: b-zhdns7
        paid: 1.25
        owed: 0
        finished: true
        unit: 31st Moranund Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  panther:
    - kind: travelled
      section: Other news
      text: "6th New Quinon Garrison Cluster went 2 hexes, by way of 2928, ending the turn on Halux (3028)."
      place: "3028"
      outcome:
        number: 2
        line: 8
        order: Move 6th New Quinon Garrison Cluster to Halux (3028)
        verdict: done
      data:
        journeys:
          - force: 6th New Quinon Garrison Cluster
            route:
              - "2928"
              - "3028"
            ending: arrived
            hex: "3028"
            landed_on: Halux
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "Marica military factory went 1 hex, ending the turn on Yorande (2929)."
      place: "2929"
      outcome:
        number: 1
        line: 6
        order: Move Marica military factory to Yorande (2929)
        verdict: done
      data:
        journeys:
          - force: Marica military factory
            route:
              - "2929"
            ending: arrived
            hex: "2929"
            landed_on: Yorande
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: casualties
      section: Battles
      text: "In the invasion at Helen (2827) you lost 11.19 FP counting skill, as the battle report does. That is 8.95 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 3rd Joranus Guards Cluster
              - "8.95"
              - "8.95"
              - "0"
              - ""
              - destroyed
      place: "2827"
      data:
        action: invasion
        where: Helen (2827)
        units:
          - name: 3rd Joranus Guards Cluster
            before: 8.95
            lost: 8.95
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 11.19
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Merion's Landing (2428) you lost 1.68 FP counting skill, as the battle report does. That is 1.35 FP of equipment, which is what your ledger and this table count. Salvage brought 0.2 RP, of which 0.2 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th Halux Provisional Cluster
              - "6.25"
              - "1.35"
              - "4.9"
              - "0.2"
              - "Merion's Landing (2428)"
      place: "2428"
      data:
        action: raid
        where: "Merion's Landing (2428)"
        units:
          - name: 13th Halux Provisional Cluster
            before: 6.25
            lost: 1.35
            after: 4.9
            repaired: 0.2
            fate: ""
            now_at: "Merion's Landing (2428)"
        lost_with_skill: 1.68
        salvage: 0.2
        repairs: 0.2
ledger:
  - faction: corulux
    resource: RP
    opening: 22.12
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 5.25
        reason: 21 control worlds
        rule: fgc.econ.income
      - amount: 1
        reason: 2 military factories
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2624, 2625 and 2827)"
        rule: fgc.hex.status
      - amount: -0.5
        reason: Lost to commerce raiders (hex 2526)
        rule: fgc.order.commerce-disruption
      - amount: -0.22
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -0.5
        reason: Buy 0.2 MP from hired units
        rule: fgc.merc.npc
      - amount: -3
        reason: Build 3 FP aerospace wing at Corulux
        rule: fgc.build.cost
      - amount: -3.75
        reason: Build 3 × heavy mech company at Wesano
        rule: fgc.build.cost
      - amount: 4.75
        reason: Salvage at Helen (2827)
        rule: fgc.combat.salvage
      - amount: -4.72
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.75
        reason: Salvage at New Nora (2624)
        rule: fgc.combat.salvage
      - amount: -0.75
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
    closing: 23.68
  - faction: corulux
    resource: permanent MP
    opening: 190.45
    closing: 190.45
  - faction: corulux
    resource: FP
    opening: 268.97
    postings:
      - amount: -1.89
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -1.84
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -1.94
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -1.04
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -1.02
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.44
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -5
        reason: Lost at New Nora (2624)
        rule: fgc.combat.simple
      - amount: -1.4
        reason: Lost at Palane II (2625)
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
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.29
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.28
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.3
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.15
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.15
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.07
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: 1.26
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 1.06
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.6
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.44
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 1.11
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.75
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
      - amount: 3.75
        reason: Built at Wesano
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Corulux
        rule: fgc.build.cost
    closing: 266.88
  - faction: corulux
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -3.75
        reason: Build 3 × heavy mech company at Wesano
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: corulux
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Corulux
        rule: fgc.build.cost
    closing: 0
  - faction: corulux
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 21.45
        reason: 214.54 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 32.87
        reason: 32.87 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: 0.2
        reason: Buy 0.2 MP from hired units
        rule: fgc.merc.npc
      - amount: -4.5
        reason: "Invade Helen (2827) with 20th Calton Lancers, 10th Corulux Highlanders, 15th Amos Uhlans and 3 other units"
        rule: fgc.move.cost
      - amount: -9
        reason: Raid New Nora (2624) for resources with 16th Fenommont III Cavaliers
        rule: fgc.move.cost
      - amount: -45.02
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: miralen
    resource: RP
    opening: 7.13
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
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2428)
        rule: fgc.hex.status
      - amount: -0.56
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Miralen
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Miralen
        rule: fgc.build.cost
      - amount: 5
        reason: Salvage at Lorina (2323)
        rule: fgc.combat.salvage
      - amount: -3.45
        reason: Field repairs at Lorina (2323)
        rule: fgc.repair.salvage
      - amount: 0.75
        reason: "Salvage at Merion's Landing (2428)"
        rule: fgc.combat.salvage
      - amount: -0.75
        reason: "Field repairs at Merion's Landing (2428)"
        rule: fgc.repair.salvage
    closing: 11.87
  - faction: miralen
    resource: permanent MP
    opening: 133.58
    closing: 133.58
  - faction: miralen
    resource: FP
    opening: 256.25
    postings:
      - amount: -2.67
        reason: Lost at Lorina (2323)
        rule: fgc.combat.simple
      - amount: -3.75
        reason: "Lost at Merion's Landing (2428)"
        rule: fgc.combat.simple
      - amount: -0.2
        reason: "Captured by the enemy at Merion's Landing (2428)"
        rule: fgc.combat.crit-check
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3
        reason: Lost at Lorina (2323)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 3.45
        reason: Field repairs at Lorina (2323)
        rule: fgc.repair.salvage
      - amount: 0.75
        reason: "Field repairs at Merion's Landing (2428)"
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Miralen
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Miralen
        rule: fgc.build.cost
    closing: 256.08
  - faction: miralen
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Miralen
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: miralen
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Miralen
        rule: fgc.build.cost
    closing: 0
  - faction: miralen
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 18.33
        reason: 183.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 38.25
        reason: 38.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: -11.5
        reason: Invade Lorina (2323) with 17th Haria Dragoons
        rule: fgc.move.cost
      - amount: -17.25
        reason: "Raid Merion's Landing (2428) for recon with 6th Delos Uhlans"
        rule: fgc.move.cost
      - amount: -28
        reason: Move 17th Halica Heavy Guards to Yorumheim (2427)
        rule: fgc.move.cost
      - amount: -3.83
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: moranund
    resource: RP
    opening: 20.81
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
      - amount: -0.5
        reason: Lost in contested space (hexes 2624 and 2625)
        rule: fgc.hex.status
      - amount: -0.52
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Moranund
        rule: fgc.build.cost
      - amount: 0.25
        reason: Salvage at New Nora (2624)
        rule: fgc.combat.salvage
      - amount: -0.23
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Palane II (2625)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Palane II (2625)
        rule: fgc.repair.salvage
    closing: 24.31
  - faction: moranund
    resource: permanent MP
    opening: 138.51
    closing: 138.51
  - faction: moranund
    resource: FP
    opening: 159.44
    postings:
      - amount: -2
        reason: Lost at Lorina (2323)
        rule: fgc.combat.simple
      - amount: -0.28
        reason: Lost at New Nora (2624)
        rule: fgc.combat.simple
      - amount: -0.17
        reason: Lost at New Nora (2624)
        rule: fgc.combat.simple
      - amount: -0.27
        reason: Lost at New Nora (2624)
        rule: fgc.combat.simple
      - amount: -0.14
        reason: Lost at New Nora (2624)
        rule: fgc.combat.simple
      - amount: -0.8
        reason: Lost at Palane II (2625)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -6.5
        reason: Lost at Lorina (2323)
        rule: fgc.combat.simple
      - amount: 0.04
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
      - amount: 0.07
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
      - amount: 0.04
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
      - amount: 0.08
        reason: Field repairs at New Nora (2624)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Palane II (2625)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Moranund
        rule: fgc.build.cost
    closing: 151.26
  - faction: moranund
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Moranund
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: moranund
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 13.34
        reason: 133.36 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 3.83
        reason: 3.83 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -12.46
        reason: Move 6th Arula Ironsides to Arport (2525)
        rule: fgc.move.cost
      - amount: -4.71
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: panther
    resource: RP
    opening: 14
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 2.75
        reason: 11 control worlds
        rule: fgc.econ.income
      - amount: -0.5
        reason: Lost in contested space (hexes 2428 and 2827)
        rule: fgc.hex.status
      - amount: 0.2
        reason: "Salvage at Merion's Landing (2428)"
        rule: fgc.combat.salvage
      - amount: -0.2
        reason: "Field repairs at Merion's Landing (2428)"
        rule: fgc.repair.salvage
    closing: 18.25
  - faction: panther
    resource: permanent MP
    opening: 117.74
    postings:
      - amount: -9.33
        reason: Move Marica military factory to Yorande (2929)
        rule: fgc.move.cost
    closing: 108.41
  - faction: panther
    resource: FP
    opening: 160.45
    postings:
      - amount: -4.6
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -1.6
        reason: "Lost at Merion's Landing (2428)"
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -4.85
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: 0.2
        reason: "Field repairs at Merion's Landing (2428)"
        rule: fgc.repair.salvage
    closing: 150.35
  - faction: panther
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 17.92
        reason: 119.45 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 7.75
        reason: 7.75 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -11
        reason: Move 6th New Quinon Garrison Cluster to Halux (3028)
        rule: fgc.move.cost
      - amount: -14.67
        reason: Move Marica military factory to Yorande (2929)
        rule: fgc.move.cost
    closing: 0
covert_rolls:
  - purpose: commerce
    place: "2428"
    role: miralen
    faces:
      - 1
      - 4
