campaign: the-example-war
turn: 4
seeds:
  open: 1bf441fd0d19b6cd94c1d4411f2e45a2e655e91a377676dad1e3367ccc2533ba
  covert: eff9e00db477db980981ff73dc11afa8090f4e367f6a78aad2b61118fdb27f36
gm_password: wrh6-7c1y-ytgk-e6ee
passwords:
  corulux: 3wyq-essk-eycz-frqp
  miralen: b8at-ef4w-rrf2-0t60
  moranund: t31c-1d3c-41rw-7t0k
  panther: pjyp-wyc1-hp01-pfsb
player_keys:
  corulux: []
  miralen: []
  moranund: []
  panther: []
state:
  turn: 4
  factions:
    corulux:
      name: Corulux Empire
      colour: "#CB4848"
      capital: corulux
      rp: 23.68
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
          fp: 7.72
          full_fp: 11
          hex: "2827"
          world: helen
          operations:
            - 1
            - 2
            - 3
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
          fp: 5.25
          full_fp: 9
          hex: "2724"
          world: loridburg
          operations:
            - 3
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
          fp: 7.33
          full_fp: 9.25
          hex: "2827"
          world: helen
          operations:
            - 1
            - 2
            - 3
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
          fp: 4.03
          full_fp: 5.25
          hex: "2827"
          world: helen
          operations:
            - 1
            - 2
            - 3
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
          fp: 3.77
          full_fp: 4.5
          hex: "2827"
          world: helen
          operations:
            - 3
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
          fp: 1.71
          full_fp: 2.25
          hex: "2827"
          world: helen
          operations:
            - 1
            - 2
            - 3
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
        u-g71e805w:
          name: 32nd Corulux Aerospace Wing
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
        u-vqncdb2j:
          name: 85th Wesano Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2822"
          world: wesano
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
          fp: 2.6
          full_fp: 3.75
          hex: "2625"
          world: palane-ii
          operations:
            - 3
        z1sf3fv4:
          name: 20th Calton Lancers
          type: medium mech regiment
          fp: 7.7
          full_fp: 9.75
          hex: "2827"
          world: helen
          operations:
            - 1
            - 2
            - 3
        z5n6qa0x:
          name: "23rd Belium's World Armored Cavalry"
          formation: "10th Belium's World Combat Team"
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2526"
          world: kalgard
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
        - turn: 3
          hex: "2624"
          world: new-nora
          faction: moranund
          fp: 9.9
          how: mustered against a raid
        - turn: 3
          hex: "2625"
          world: palane-ii
          faction: moranund
          fp: 3.24
          how: raiding
          units:
            - 17th Arport Armor
        - turn: 3
          hex: "2827"
          world: helen
          faction: panther
          fp: 0
          how: in battle
        - turn: 2
          hex: "2526"
          world: kalgard
          faction: moranund
          fp: 0
          how: raiding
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
            hex: "2824"
    miralen:
      name: Miralen Commonwealth
      colour: "#7CDEDE"
      capital: miralen
      rp: 11.87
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
          hex: "2427"
          world: yorumheim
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
          hex: "2427"
          world: yorumheim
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
          fp: 3.05
          full_fp: 7.25
          hex: "2427"
          world: yorumheim
          operations:
            - 1
            - 2
            - 3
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
          fp: 9.78
          full_fp: 11.5
          hex: "2323"
          world: lorina
          operations:
            - 3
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
        u-91thkcfg:
          name: 42nd Miralen Aerospace Wing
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
        u-k5c3jwkv:
          name: 91st Miralen Heavy Mechs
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
        - turn: 3
          hex: "2323"
          world: lorina
          faction: moranund
          fp: 0
          how: in battle
        - turn: 3
          hex: "2428"
          world: merions-landing
          faction: panther
          fp: 6.33
          how: mustered against a raid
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
      rp: 24.31
      permanent_mp: 138.51
      units:
        0m47vq9s:
          name: 3rd Arula Aerospace Wing
          formation: 13th Arula Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.48
          full_fp: 3
          hex: "2624"
          world: new-nora
          operations:
            - 2
            - 3
        1exzx35v:
          name: 9th Karami Aerospace Wing
          formation: 5th Karami Combat Team
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 3.95
          full_fp: 4.75
          hex: "2624"
          world: new-nora
          operations:
            - 2
            - 3
        349t01e9:
          name: 9th Arula Interceptors
          formation: 13th Arula Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.08
          full_fp: 2.5
          hex: "2624"
          world: new-nora
          operations:
            - 2
            - 3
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
          fp: 2.84
          full_fp: 4
          hex: "2625"
          world: tera
          operations:
            - 1
            - 3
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
          fp: 4.16
          full_fp: 5
          hex: "2624"
          world: new-nora
          operations:
            - 2
            - 3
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
          hex: "2525"
          world: arport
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
          hex: "2525"
          world: arport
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
        qyt7y7dp:
          name: 6th Faleron Armor
          formation: 10th Faleron Task Force
          type: armor regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2422"
          world: ela
        u-05mze1f2:
          name: 31st Moranund Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2523"
          world: moranund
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
        - turn: 3
          hex: "2323"
          world: lorina
          faction: miralen
          fp: 9.5
          how: in battle
          units:
            - 17th Haria Dragoons
        - turn: 3
          hex: "2624"
          world: new-nora
          faction: corulux
          fp: 4.5
          how: raiding
          units:
            - 16th Fenommont III Cavaliers
        - turn: 3
          hex: "2625"
          world: palane-ii
          faction: corulux
          fp: 3.25
          how: by a recon raid
          units:
            - 19th Norium Panzers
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
      rp: 18.25
      permanent_mp: 108.41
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
          hex: "3028"
          world: halux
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
          fp: 5.1
          full_fp: 6.25
          hex: "2428"
          world: merions-landing
          operations:
            - 3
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
          hex: "2929"
          world: yorande
          cargo:
            kind: military factory
            tech: clan
            moved: true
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
        - turn: 3
          hex: "2428"
          world: merions-landing
          faction: miralen
          fp: 2.3
          how: raiding
          units:
            - 6th Delos Uhlans
        - turn: 3
          hex: "2827"
          world: helen
          faction: corulux
          fp: 27.82
          how: in battle
          units:
            - 10th Corulux Highlanders
            - 15th Amos Uhlans
            - 20th Calton Lancers
            - 24th Oron II Interceptors
            - 7th Norano Aerospace Wing
            - 9th Norano Aerospace Wing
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
            hex: "2827"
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
          owner: miralen
          x: -87.79
          y: 67.73
        norar:
          name: Norar
          status: control world
          owner: moranund
          x: -74.92
          y: 65.63
      contested: true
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
          owner: corulux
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
    - turn: 3
      entries:
        - faction: corulux
          units:
            - 5pymgskk
            - 8fq3mwt3
            - bma6dqvt
            - jes9yqk6
            - z1sf3fv4
          errand:
            order: invade
            start: "2827"
            end: "2827"
            hex: "2827"
            world: helen
        - faction: corulux
          units:
            - 6xcbba25
          errand:
            order: raid
            start: "2724"
            end: "2724"
            hex: "2624"
            world: new-nora
            route:
              - "2624"
        - faction: corulux
          units:
            - ep5smwr6
          errand:
            order: invade
            start: "2927"
            end: "2827"
            hex: "2827"
            world: helen
            route:
              - "2827"
        - faction: corulux
          units:
            - z5n6qa0x
          errand:
            order: move
            start: "2526"
            end: "2526"
            hex: "2526"
            world: kalgard
        - faction: miralen
          units:
            - 5507t173
          errand:
            order: move
            start: "2425"
            end: "2427"
            hex: "2427"
            world: yorumheim
            route:
              - "2426"
              - "2427"
        - faction: miralen
          units:
            - 5cdd0cyq
          errand:
            order: disrupt
            start: "2425"
            end: "2427"
            hex: "2428"
            route:
              - "2426"
              - "2427"
              - "2428"
        - faction: miralen
          units:
            - d2kfpm35
          errand:
            order: raid
            start: "2425"
            end: "2427"
            hex: "2428"
            world: merions-landing
            route:
              - "2426"
              - "2427"
              - "2428"
        - faction: miralen
          units:
            - nkgmkys1
          errand:
            order: invade
            start: "2324"
            end: "2323"
            hex: "2323"
            world: lorina
            route:
              - "2323"
        - faction: moranund
          units:
            - 6310y1n1
          errand:
            order: raid
            start: "2625"
            end: "2625"
            hex: "2625"
            world: palane-ii
        - faction: moranund
          units:
            - c3xxwvzk
          errand:
            order: move
            start: "2526"
            end: "2525"
            hex: "2525"
            world: arport
            route:
              - "2525"
        - faction: moranund
          units:
            - dcvafvc1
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
            - 4pw72jm2
          errand:
            order: move
            start: "2828"
            end: "3028"
            hex: "3028"
            world: halux
            route:
              - "2928"
              - "3028"
        - faction: panther
          units:
            - u-ds9ta38t
          errand:
            order: move
            start: "2828"
            end: "2929"
            hex: "2929"
            world: yorande
            route:
              - "2929"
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
state_digest: d78c0b53879890ae1761225fd6aba4a34839107267234a4a0d5feacccbcf3f73
published:
  factions/corulux.yaml: b348194196c5917d
  factions/miralen.yaml: 18c93a49fa48712d
  factions/moranund.yaml: 0b41a5836c103daa
  factions/panther.yaml: 460ed4001bb1f0c9
  hexes/2125.yaml: 8baa25d1e8582de8
  hexes/2126.yaml: 674c5c032b27ac1b
  hexes/2223.yaml: 59ab162490189abc
  hexes/2224.yaml: dc4aae567c20bb92
  hexes/2225.yaml: b01760d54520326c
  hexes/2226.yaml: 7a4570dc209ffb79
  hexes/2227.yaml: 94b179eefba9e931
  hexes/2322.yaml: daec42afe04b97a9
  hexes/2323.yaml: 022695457fe1e45a
  hexes/2324.yaml: 31fb8f01d4ba5549
  hexes/2325.yaml: ed2d7daaa356d249
  hexes/2326.yaml: 009694660355976d
  hexes/2327.yaml: 04dae223231b74e0
  hexes/2422.yaml: 37c7909b7f2a8aba
  hexes/2423.yaml: 5531c69109470555
  hexes/2424.yaml: 0f3b54805f76ea0f
  hexes/2425.yaml: b61cae00cc91a6db
  hexes/2426.yaml: fb1eb101b8fc6fb6
  hexes/2427.yaml: e9a0c60f117a4538
  hexes/2428.yaml: 7c2b20707aa75708
  hexes/2522.yaml: 1756368e608138d6
  hexes/2523.yaml: 6db7a3fe9ce16409
  hexes/2524.yaml: 7a7567e2c9b81299
  hexes/2525.yaml: 2bb5a725373a0089
  hexes/2526.yaml: 6a4b34c80d266f93
  hexes/2527.yaml: 95139703194f8ed6
  hexes/2529.yaml: 6415691079fa795d
  hexes/2621.yaml: 368b7d0bcc8e47bf
  hexes/2622.yaml: af33b98c54d232f1
  hexes/2624.yaml: b18f9570e43a2ed0
  hexes/2625.yaml: da87dcf0b9e4fed2
  hexes/2627.yaml: d40aadbe1acf636a
  hexes/2628.yaml: 92cabe2eb2747717
  hexes/2722.yaml: 9334013fbf88dfa2
  hexes/2723.yaml: 78d39d933e1f5b03
  hexes/2724.yaml: 6e1b67dfcaea36a8
  hexes/2725.yaml: b1ef90050d03b503
  hexes/2726.yaml: 142593e419c529b1
  hexes/2727.yaml: 69b19c5753f600f6
  hexes/2728.yaml: 29e55f274ac1872c
  hexes/2822.yaml: cb019af6370ed0ff
  hexes/2823.yaml: a90451c20f1bfc0d
  hexes/2824.yaml: 28942132dca50988
  hexes/2825.yaml: 3606e985ecd6191e
  hexes/2827.yaml: 9985eb791f9e5e7b
  hexes/2828.yaml: e810f95e8b15df51
  hexes/2923.yaml: e1312b3a01b0fc59
  hexes/2924.yaml: 742d035eee17d4a1
  hexes/2925.yaml: d2ef30c86f21cab9
  hexes/2926.yaml: fc9bee61f5810a85
  hexes/2927.yaml: 111eb21e56b0b869
  hexes/2928.yaml: 1b06afe39630d3db
  hexes/2929.yaml: 417e52bfe1e6371c
  hexes/3023.yaml: d83e4957cee9c926
  hexes/3024.yaml: d9607b8a02dfc56f
  hexes/3025.yaml: c2aa099163512e22
  hexes/3026.yaml: 47bae6b6cc86be71
  hexes/3027.yaml: c2282537c5a30bae
  hexes/3028.yaml: 77b2b87c13a7d451
  hexes/3127.yaml: 1e645205fdb395e8
  hexes/3128.yaml: b2d39d27c2198a68
