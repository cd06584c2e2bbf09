turn: 1
seeds:
  open: 647edc7893ca6bfd0390d7a8137c750f93813971071d565920c6a64e47917fa7
  covert: 1b1857c380d05619b483f7a02ed5c70da50de4b993ae35814dc17c4d31b9e2d7
gm:
  campaign: the-example-war
  turn: 1
  password: "0x8t-0wmf-zx1y-fpwt"
orders:
  corulux: "campaign: the-example-war\nfaction: corulux\nturn: 1\npassword: gph5-bt7e-h43f-041s\norders:\n  - character: Marshal Fenessa\n    vip: head of state\n  - charter: 0.23\n  - invade: Tera\n    with:\n      - 12th Faldale III Cuirassiers\n      - \"11th Belium's World Lancers\"\n      - 9th Quinos Picket Squadron\n      - 22nd Norium Aerospace Wing\n  - raid: Helen\n    with: 10th Corulux Highlanders\n    for: recon\n  - move: 16th Fenommont III Cavaliers\n    avoid_hostile: true\n    to: Loridburg\n  - move: 8th Oron II Armor\n    avoid_hostile: true\n    to: Oren\n  - move: 19th Norium Panzers\n    avoid_hostile: true\n    to: Palane II\n  - move: 20th Calton Lancers\n    avoid_hostile: true\n    to: Narmont\n  - build: medium mech company\n    count: 4\n    at: Corulux\n  - build: aerospace wing\n    fp: 3\n    at: Corulux\nstanding: {}\n# Sent 0-bot-20261225-161333-322514\n"
  miralen: "campaign: the-example-war\nfaction: miralen\nturn: 1\npassword: h36s-v1p3-aydy-gxzm\norders:\n  - character: Marshal Merevus\n    vip: head of state\n  - charter: 1.13\n  - raid: Arport\n    with: 6th Delos Uhlans\n    for: resources\n    pirate: true\n  - move: 23rd Halica Armored Cavalry\n    avoid_hostile: true\n    to: Ilette III\n  - move: 17th Haria Dragoons\n    avoid_hostile: true\n    to: Jorito\n  - build: light mech company\n    count: 2\n    at: Miralen\n  - build: aerospace wing\n    fp: 3\n    at: Miralen\nstanding: {}\n# Sent 0-bot-20261225-161333-336263\n"
  moranund: "campaign: the-example-war\nfaction: moranund\nturn: 1\npassword: qz3c-2j53-ekk5-hxe5\norders:\n  - character: Marshal Ilar\n    vip: head of state\n  - move: 10th Karami Armored Cavalry\n    avoid_hostile: true\n    to: Arport\n  - move: 17th Faleron Borderers\n    avoid_hostile: true\n    to: Harito\n  - build: medium mech company\n    count: 2\n    at: Moranund\nstanding: {}\n# Sent 0-bot-20261225-161333-343196\n"
  panther: "campaign: the-example-war\nfaction: panther\nturn: 1\npassword: t8qm-5v8b-dhqp-9ry2\norders:\n  - character: Marshal Peridwick\n    vip: head of state\n  - invade: Winica\n    with: 10th Halux Talon Cluster\n  - raid: Narmont\n    with: 3rd Erdale Talon Cluster\n    for: resources\n  - disrupt: Narmont\n    with: 13th New Wesash Naval Star\n  - move: 8th Yarus Garrison Cluster\n    avoid_hostile: true\n    to: Carito\n  - move: 19th New Quinon Battle Cluster\n    avoid_hostile: true\n    to: Erdale\n  - build: medium mech binary\n    at: Marica\nstanding: {}\n# Sent 0-bot-20261225-161333-356669\n"
opening:
  turn: 1
  factions:
    corulux:
      name: Corulux Empire
      colour: "#CB4848"
      capital: corulux
      rp: 21.75
      permanent_mp: 230.75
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
          hex: "2927"
          world: deladion
        50qffw2h:
          name: 9th Quinos Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 3.75
          full_fp: 3.75
          hex: "2726"
          world: oren
        5pymgskk:
          name: 10th Corulux Highlanders
          type: heavy mech regiment
          skill: green
          fp: 11
          full_fp: 11
          hex: "2827"
          world: narmont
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
          hex: "2823"
          world: perfall
        7qqqw9zj:
          name: "19th Belium's World Volunteers"
          type: militia regiment
          mobility: static
          skill: green
          fp: 3
          full_fp: 3
          hex: "2526"
          world: kalgard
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
          fp: 9.25
          full_fp: 9.25
          hex: "2827"
          world: narmont
        8fym4rva:
          name: 14th Calholm Grenadiers
          formation: 9th Calholm Task Force
          type: assault mech regiment
          fp: 13.5
          full_fp: 13.5
          hex: "2823"
          world: perfall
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
        asq20kdy:
          name: "11th Belium's World Lancers"
          formation: "10th Belium's World Combat Team"
          type: medium mech regiment
          fp: 8.25
          full_fp: 8.25
          hex: "2526"
          world: kalgard
        bma6dqvt:
          name: 9th Norano Aerospace Wing
          formation: 15th Norano Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2827"
          world: narmont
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
          fp: 5.25
          full_fp: 5.25
          hex: "2827"
          world: narmont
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
          fp: 5.75
          full_fp: 5.75
          hex: "2526"
          world: kalgard
        g5zpdxrr:
          name: 12th Faldale III Cuirassiers
          type: heavy mech regiment
          fp: 10.25
          full_fp: 10.25
          hex: "2725"
          world: narund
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
          fp: 7.25
          full_fp: 7.25
          hex: "2822"
          world: wesano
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
          world: kalgard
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
          fp: 2.25
          full_fp: 2.25
          hex: "2827"
          world: narmont
          hired: true
        k6ycv8r5:
          name: 12th Amos Home Guard
          type: militia regiment
          mobility: static
          fp: 2.5
          full_fp: 2.5
          hex: "2827"
          world: narmont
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
          fp: 2.5
          full_fp: 2.5
          hex: "2526"
          world: kalgard
        pc5327r4:
          name: "16th Belium's World Militia"
          type: militia regiment
          mobility: static
          skill: green
          fp: 4
          full_fp: 4
          hex: "2526"
          world: kalgard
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
        v3n9hqjr:
          name: 20th Norano Hussars
          formation: 15th Norano Combat Team
          type: light mech regiment
          fp: 5.5
          full_fp: 5.5
          hex: "2827"
          world: narmont
        we6eazd4:
          name: 5th Amos Militia
          type: militia regiment
          mobility: static
          fp: 2
          full_fp: 2
          hex: "2827"
          world: narmont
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
          hex: "2526"
          world: kalgard
        z1sf3fv4:
          name: 20th Calton Lancers
          type: medium mech regiment
          fp: 9.75
          full_fp: 9.75
          hex: "3025"
          world: amos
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
    miralen:
      name: Miralen Commonwealth
      colour: "#7CDEDE"
      capital: miralen
      rp: 13.75
      permanent_mp: 176
      units:
        0c446qj4:
          name: 3rd Caladund II Armored Cavalry
          formation: 4th Caladund II Task Force
          type: armor regiment
          skill: green
          fp: 6.5
          full_fp: 6.5
          hex: "2125"
          world: mirenas-world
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
          hex: "2426"
          world: solgard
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
          hex: "2125"
          world: mirenas-world
        7mxdzwzc:
          name: 22nd Dunevina Lancers
          type: medium mech regiment
          skill: green
          fp: 7.5
          full_fp: 7.5
          hex: "2224"
          world: palium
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
          hex: "2125"
          world: mirenas-world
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
          fp: 7.25
          full_fp: 7.25
          hex: "2425"
          world: kesar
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
          hex: "2125"
          world: mirenas-world
          hired: true
        f6f8e4sh:
          name: 17th Jorito Lancers
          formation: 11th Jorito Task Force
          type: medium mech regiment
          fp: 7.75
          full_fp: 7.75
          hex: "2125"
          world: mirenas-world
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
          hex: "2425"
          world: kesar
        nkgmkys1:
          name: 17th Haria Dragoons
          formation: 20th Haria Task Force
          type: heavy mech regiment
          skill: elite
          fp: 11.5
          full_fp: 11.5
          hex: "2424"
          world: kalis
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
          hex: "2425"
          world: kesar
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
          hex: "2125"
          world: mirenas-world
        t33sj1v5:
          name: 7th Halica Interceptors
          formation: 9th Halica Brigade
          type: aerospace wing
          arm: aerospace
          fp: 4.5
          full_fp: 4.5
          hex: "2425"
          world: kesar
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
          hex: "2125"
          world: mirenas-world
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
    moranund:
      name: Moranund Empire
      colour: "#4848CB"
      capital: moranund
      rp: 15.25
      permanent_mp: 153.25
      units:
        0m47vq9s:
          name: 3rd Arula Aerospace Wing
          formation: 13th Arula Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2624"
          world: new-nora
        1exzx35v:
          name: 9th Karami Aerospace Wing
          formation: 5th Karami Combat Team
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 4.75
          full_fp: 4.75
          hex: "2624"
          world: new-nora
        349t01e9:
          name: 9th Arula Interceptors
          formation: 13th Arula Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.5
          full_fp: 2.5
          hex: "2624"
          world: new-nora
        3dfs8nbj:
          name: 7th Arport Panzers
          formation: 12th Arport Brigade
          type: armor regiment
          fp: 3
          full_fp: 3
          hex: "2625"
          world: tera
        47sm64me:
          name: 3rd Arport Aerospace Wing
          formation: 11th Arport Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2625"
          world: tera
        6310y1n1:
          name: 17th Arport Armor
          formation: 12th Arport Brigade
          type: armor regiment
          skill: veteran
          fp: 4
          full_fp: 4
          hex: "2625"
          world: tera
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
          hex: "2624"
          world: new-nora
        bhcsn5se:
          name: 6th Arula Armor
          formation: 13th Arula Task Force
          type: armor regiment
          fp: 5
          full_fp: 5
          hex: "2624"
          world: new-nora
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
          world: shanonia
          stealth: clandestine
          hired: true
        cmze66e6:
          name: 17th Faleron Borderers
          formation: 10th Faleron Task Force
          type: light mech regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2422"
          world: ela
        d99dbrxp:
          name: 12th Norar Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 7.25
          full_fp: 7.25
          hex: "2525"
          world: arport
        dcvafvc1:
          name: 6th Arula Ironsides
          formation: 13th Arula Task Force
          type: assault mech regiment
          fp: 14
          full_fp: 14
          hex: "2624"
          world: new-nora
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
          fp: 16
          full_fp: 16
          hex: "2625"
          world: tera
        efck5arq:
          name: 23rd Arula Aerospace Wing
          formation: 18th Arula Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 5.25
          full_fp: 5.25
          hex: "2523"
          world: moranund
        gj0vc69k:
          name: 10th Karami Armored Cavalry
          formation: 5th Karami Combat Team
          type: armor regiment
          skill: green
          fp: 5
          full_fp: 5
          hex: "2624"
          world: new-nora
        jfgryhxx:
          name: 3rd Arport Panzers
          formation: 11th Arport Task Force
          type: armor regiment
          skill: elite
          fp: 4
          full_fp: 4
          hex: "2625"
          world: tera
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
          fp: 14.25
          full_fp: 14.25
          hex: "2625"
          world: tera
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
          fp: 4.75
          full_fp: 4.75
          hex: "2625"
          world: tera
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
        w4btrvah:
          name: 6th Arport Light Horse
          formation: 12th Arport Brigade
          type: light mech regiment
          skill: elite
          fp: 5.5
          full_fp: 5.5
          hex: "2625"
          world: tera
        zark47j2:
          name: 22nd Arula Militia
          type: militia regiment
          mobility: static
          fp: 2
          full_fp: 2
          hex: "2523"
          world: moranund
    panther:
      name: Clan Dusk Panther
      colour: "#309130"
      capital: marica
      tech: clan
      rp: 6.5
      permanent_mp: 123.25
      units:
        0dy77q53:
          name: 8th Yarus Garrison Cluster
          formation: 6th Yarus Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 7
          full_fp: 7
          hex: "2727"
          world: yarano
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
          fp: 6
          full_fp: 6
          hex: "2828"
          world: marica
        faghqnxd:
          name: 13th Halux Provisional Cluster
          formation: 3rd Halux Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6.25
          full_fp: 6.25
          hex: "2628"
          world: tammark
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
          fp: 5.75
          full_fp: 5.75
          hex: "2828"
          world: marica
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
          hex: "2828"
          world: marica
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
        whfv7fqb:
          name: 3rd Joranus Guards Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 11.25
          full_fp: 11.25
          hex: "2827"
          world: helen
        xfj9mhnw:
          name: 10th Halux Talon Cluster
          formation: 3rd Halux Galaxy
          type: striker cluster
          tech: clan
          fp: 8.25
          full_fp: 8.25
          hex: "2628"
          world: tammark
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
          x: -62.82
          y: -85.72
        st-wesimon:
          name: St. Wesimon
          status: control world
          owner: miralen
          x: -43.29
          y: -80.61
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
          owner: moranund
          x: -19.33
          y: -8.56
      contested: true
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
          improvements:
            - kind: military factory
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
closing_digest: 2becc3546ccfdf7a1fbbc2d4632fbbe5fb755a29ac794e9ef97f3931dacdd05f
events:
  corulux:
    - kind: employment
      section: Mercenaries
      text: "Your hired units sold you 0.23 MP, for 0.5 RP."
      outcome:
        number: 2
        line: 8
        order: Buy 0.23 MP from hired units
        verdict: done
      data:
        what: chartered
        other: ""
        rp: 0.5
        mp: 0.23
        force: ""
    - kind: fortune
      section: Characters
      text: "Marshal Fenessa enters the story, in hex 2825."
      place: "2825"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Fenessa
        verdict: done
      data:
        name: Marshal Fenessa
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "8th Oron II Armor went 2 hexes, by way of 2826, ending the turn on Oren (2726)."
      place: "2726"
      outcome:
        number: 6
        line: 21
        order: Move 8th Oron II Armor to Oren (2726)
        verdict: done
      data:
        journeys:
          - force: 8th Oron II Armor
            route:
              - "2826"
              - "2726"
            ending: arrived
            hex: "2726"
            landed_on: Oren
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "16th Fenommont III Cavaliers went 1 hex, ending the turn on Loridburg (2724)."
      place: "2724"
      outcome:
        number: 5
        line: 18
        order: Move 16th Fenommont III Cavaliers to Loridburg (2724)
        verdict: done
      data:
        journeys:
          - force: 16th Fenommont III Cavaliers
            route:
              - "2724"
            ending: arrived
            hex: "2724"
            landed_on: Loridburg
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "19th Norium Panzers went 1 hex, ending the turn on Palane II (2625)."
      place: "2625"
      outcome:
        number: 7
        line: 24
        order: Move 19th Norium Panzers to Palane II (2625)
        verdict: done
      data:
        journeys:
          - force: 19th Norium Panzers
            route:
              - "2625"
            ending: arrived
            hex: "2625"
            landed_on: Palane II
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "20th Calton Lancers went 3 hexes, by way of 2926 and 2927, ending the turn on Narmont (2827)."
      place: "2827"
      outcome:
        number: 8
        line: 27
        order: Move 20th Calton Lancers to Narmont (2827)
        verdict: done
      data:
        journeys:
          - force: 20th Calton Lancers
            route:
              - "2926"
              - "2927"
              - "2827"
            ending: arrived
            hex: "2827"
            landed_on: Narmont
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Narmont (2827).
      place: "2827"
      data:
        where: Narmont (2827)
        paid: 0.25
        owed: 0
    - kind: mission
      section: Other news
      text: "The invasion at Tera (2625) failed: your force was beaten. The force is now at Kalgard (2526)."
      place: "2625"
      outcome:
        number: 3
        line: 9
        order: "Invade Tera (2625) with 12th Faldale III Cuirassiers, 11th Belium's World Lancers, 22nd Norium Aerospace Wing and 9th Quinos Picket Squadron"
        verdict: failed
      data:
        action: invasion
        where: Tera (2625)
        result: lost
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - Kalgard (2526)
    - kind: casualties
      section: Battles
      text: "In the invasion at Tera (2625) you lost 25.13 FP counting skill, as the battle report does. That is 23.57 FP of equipment, which is what your ledger and this table count. Salvage brought 0.67 RP, of which 0.61 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 12th Faldale III Cuirassiers
              - "10.25"
              - "10.25"
              - "0"
              - ""
              - destroyed
            - - "11th Belium's World Lancers"
              - "8.25"
              - "8.25"
              - "0"
              - ""
              - destroyed
            - - 22nd Norium Aerospace Wing
              - "5.75"
              - "3.11"
              - "2.64"
              - "0.13"
              - Kalgard (2526)
            - - 9th Quinos Picket Squadron
              - "3.75"
              - "1.96"
              - "1.79"
              - "0.08"
              - Kalgard (2526)
      place: "2625"
      data:
        action: invasion
        where: Tera (2625)
        units:
          - name: 12th Faldale III Cuirassiers
            before: 10.25
            lost: 10.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: "11th Belium's World Lancers"
            before: 8.25
            lost: 8.25
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 22nd Norium Aerospace Wing
            before: 5.75
            lost: 3.11
            after: 2.64
            repaired: 0.13
            fate: ""
            now_at: Kalgard (2526)
          - name: 9th Quinos Picket Squadron
            before: 3.75
            lost: 1.96
            after: 1.79
            repaired: 0.08
            fate: ""
            now_at: Kalgard (2526)
        lost_with_skill: 25.13
        salvage: 0.67
        repairs: 0.61
    - kind: mission
      section: Other news
      text: The raid on Helen (2827) succeeded. The scouts got away with a survey of the system. The force is now at Narmont (2827).
      place: "2827"
      outcome:
        number: 4
        line: 15
        order: Raid Helen (2827) for recon with 10th Corulux Highlanders
        verdict: done
      data:
        action: raid
        where: Helen (2827)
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
            place: helen/raid/corulux
            round: 1
            role: corulux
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
            place: helen/raid/corulux
            round: 1
            role: corulux
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 9.68
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Narmont (2827)
    - kind: casualties
      section: Battles
      text: "In the raid at Helen (2827) you lost 2.3 FP counting skill, as the battle report does. That is 2.88 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 10th Corulux Highlanders
              - "11"
              - "2.88"
              - "8.12"
              - "0.5"
              - Narmont (2827)
      place: "2827"
      data:
        action: raid
        where: Helen (2827)
        units:
          - name: 10th Corulux Highlanders
            before: 11
            lost: 2.88
            after: 8.12
            repaired: 0.5
            fate: ""
            now_at: Narmont (2827)
        lost_with_skill: 2.3
        salvage: 0.5
        repairs: 0.5
    - kind: casualties
      section: Battles
      text: "In the raid at Narmont (2827) you lost 4.51 FP counting skill, as the battle report does. That is 4.03 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.22 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Calton Lancers
              - "9.75"
              - "0.94"
              - "8.81"
              - "0.05"
              - Narmont (2827)
            - - 15th Amos Uhlans
              - "9.25"
              - "0.89"
              - "8.36"
              - "0.05"
              - Narmont (2827)
            - - 20th Norano Hussars
              - "5.5"
              - "0.53"
              - "4.97"
              - "0.03"
              - Narmont (2827)
            - - 17th Norano Armor
              - "5.25"
              - "0.51"
              - "4.74"
              - "0.03"
              - Narmont (2827)
            - - 9th Norano Aerospace Wing
              - "5.25"
              - "0.51"
              - "4.74"
              - "0.03"
              - Narmont (2827)
            - - 12th Amos Home Guard
              - "2.5"
              - "0.24"
              - "2.26"
              - "0.01"
              - Narmont (2827)
            - - 7th Norano Aerospace Wing
              - "2.25"
              - "0.22"
              - "2.03"
              - "0.01"
              - Narmont (2827)
            - - 5th Amos Militia
              - "2"
              - "0.19"
              - "1.81"
              - "0.01"
              - Narmont (2827)
      place: "2827"
      data:
        action: raid
        where: Narmont (2827)
        units:
          - name: 20th Calton Lancers
            before: 9.75
            lost: 0.94
            after: 8.81
            repaired: 0.05
            fate: ""
            now_at: Narmont (2827)
          - name: 15th Amos Uhlans
            before: 9.25
            lost: 0.89
            after: 8.36
            repaired: 0.05
            fate: ""
            now_at: Narmont (2827)
          - name: 20th Norano Hussars
            before: 5.5
            lost: 0.53
            after: 4.97
            repaired: 0.03
            fate: ""
            now_at: Narmont (2827)
          - name: 17th Norano Armor
            before: 5.25
            lost: 0.51
            after: 4.74
            repaired: 0.03
            fate: ""
            now_at: Narmont (2827)
          - name: 9th Norano Aerospace Wing
            before: 5.25
            lost: 0.51
            after: 4.74
            repaired: 0.03
            fate: ""
            now_at: Narmont (2827)
          - name: 12th Amos Home Guard
            before: 2.5
            lost: 0.24
            after: 2.26
            repaired: 0.01
            fate: ""
            now_at: Narmont (2827)
          - name: 7th Norano Aerospace Wing
            before: 2.25
            lost: 0.22
            after: 2.03
            repaired: 0.01
            fate: ""
            now_at: Narmont (2827)
          - name: 5th Amos Militia
            before: 2
            lost: 0.19
            after: 1.81
            repaired: 0.01
            fate: ""
            now_at: Narmont (2827)
        lost_with_skill: 4.51
        salvage: 0.25
        repairs: 0.22
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Helen (2827) counted 11.19 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Clan Dusk Panther
              - Helen
              - "11.19"
              - 3rd Joranus Guards Cluster
      place: "2827"
      data:
        where: Helen (2827)
        forces:
          - faction: panther
            world: Helen
            fp: 11.19
            units:
              - 3rd Joranus Guards Cluster
    - kind: delivery
      section: Construction
      text: "“69th Corulux Aerospace Wing” is ready at Corulux: aerospace wing, 3 FP. You paid 3 RP."
      place: "2825"
      outcome:
        number: 10
        line: 33
        order: Build 3 FP aerospace wing at Corulux
        verdict: done
      data:
        world: Corulux
        build: 3 FP aerospace wing
        tag: b-79dzch
        paid: 3
        owed: 0
        finished: true
        unit: 69th Corulux Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“72nd Corulux Medium Mechs” is ready at Corulux: 4 × medium mech company, 4 FP. You paid 4 RP."
      place: "2825"
      outcome:
        number: 9
        line: 30
        order: Build 4 × medium mech company at Corulux
        verdict: done
      data:
        world: Corulux
        build: 4 × medium mech company
        tag: b-y8wert
        paid: 4
        owed: 0
        finished: true
        unit: 72nd Corulux Medium Mechs
        part: 4 × medium mech company
        fp: 4
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  miralen:
    - kind: employment
      section: Mercenaries
      text: "Your hired units sold you 1.13 MP, for 0.5 RP."
      outcome:
        number: 2
        line: 8
        order: Buy 1.13 MP from hired units
        verdict: done
      data:
        what: chartered
        other: ""
        rp: 0.5
        mp: 1.13
        force: ""
    - kind: fortune
      section: Characters
      text: "Marshal Merevus enters the story, in hex 2326."
      place: "2326"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Merevus
        verdict: done
      data:
        name: Marshal Merevus
        what: entered
        other: ""
        roll: ~
    - kind: pirate_transit
      section: Other news
      text: "The pirate transit into hex 2525 rolled 7 (6+1), needing 8. It failed, and the force arrived in the open."
      place: "2525"
      outcome:
        number: 3
        line: 9
        order: Raid Arport (2525) for resources with 6th Delos Uhlans
        verdict: under way
      data:
        roll:
          purpose: pirate transit
          place: raid arport d2kfpm35
          round: 0
          role: miralen
          count: 0
          sides: 6
          faces:
            - 6
            - 1
          forced: ~
          reason: ""
        needed: 8
        modifier: 0
        percent_lost: 0
    - kind: travelled
      section: Other news
      text: "23rd Halica Armored Cavalry went 2 hexes, by way of 2426, ending the turn on Ilette III (2527)."
      place: "2527"
      outcome:
        number: 4
        line: 13
        order: Move 23rd Halica Armored Cavalry to Ilette III (2527)
        verdict: done
      data:
        journeys:
          - force: 23rd Halica Armored Cavalry
            route:
              - "2426"
              - "2527"
            ending: arrived
            hex: "2527"
            landed_on: Ilette III
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "17th Haria Dragoons went 1 hex, ending the turn on Jorito (2324)."
      place: "2324"
      outcome:
        number: 5
        line: 16
        order: Move 17th Haria Dragoons to Jorito (2324)
        verdict: done
      data:
        journeys:
          - force: 17th Haria Dragoons
            route:
              - "2324"
            ending: arrived
            hex: "2324"
            landed_on: Jorito
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: The raid on Arport (2525) succeeded. The raiders carried off 0.25 RP. The force is now at Kesar (2425).
      place: "2525"
      outcome:
        number: 3
        line: 9
        order: Raid Arport (2525) for resources with 6th Delos Uhlans
        verdict: done
      data:
        action: raid
        where: Arport (2525)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid:
          objective: resources
          facility: ~
          entry: failed pirate
          transit: ~
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: arport/raid/miralen
            round: 1
            role: miralen
            count: 0
            sides: 6
            faces:
              - 2
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 80
          mustered: 5.8
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Kesar (2425)
    - kind: casualties
      section: Battles
      text: "In the raid at Arport (2525) you lost 1.25 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 6th Delos Uhlans
              - "7.25"
              - "1.25"
              - "6"
              - "0.25"
              - Kesar (2425)
      place: "2525"
      data:
        action: raid
        where: Arport (2525)
        units:
          - name: 6th Delos Uhlans
            before: 7.25
            lost: 1.25
            after: 6
            repaired: 0.25
            fate: ""
            now_at: Kesar (2425)
        lost_with_skill: 1.25
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“34th Miralen Light Mechs” is ready at Miralen: 2 × light mech company, 1.5 FP. You paid 1.5 RP."
      place: "2326"
      outcome:
        number: 6
        line: 19
        order: Build 2 × light mech company at Miralen
        verdict: done
      data:
        world: Miralen
        build: 2 × light mech company
        tag: b-vyat2b
        paid: 1.5
        owed: 0
        finished: true
        unit: 34th Miralen Light Mechs
        part: 2 × light mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“89th Miralen Aerospace Wing” is ready at Miralen: aerospace wing, 3 FP. You paid 3 RP."
      place: "2326"
      outcome:
        number: 7
        line: 22
        order: Build 3 FP aerospace wing at Miralen
        verdict: done
      data:
        world: Miralen
        build: 3 FP aerospace wing
        tag: b-x8tv4q
        paid: 3
        owed: 0
        finished: true
        unit: 89th Miralen Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  moranund:
    - kind: fortune
      section: Characters
      text: "Marshal Ilar enters the story, in hex 2523."
      place: "2523"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Ilar
        verdict: done
      data:
        name: Marshal Ilar
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "17th Faleron Borderers went 1 hex, ending the turn on Harito (2423)."
      place: "2423"
      outcome:
        number: 3
        line: 11
        order: Move 17th Faleron Borderers to Harito (2423)
        verdict: done
      data:
        journeys:
          - force: 17th Faleron Borderers
            route:
              - "2423"
            ending: arrived
            hex: "2423"
            landed_on: Harito
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "10th Karami Armored Cavalry went 1 hex, ending the turn on Arport (2525)."
      place: "2525"
      outcome:
        number: 2
        line: 8
        order: Move 10th Karami Armored Cavalry to Arport (2525)
        verdict: done
      data:
        journeys:
          - force: 10th Karami Armored Cavalry
            route:
              - "2525"
            ending: arrived
            hex: "2525"
            landed_on: Arport
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Arport (2525).
      place: "2525"
      data:
        where: Arport (2525)
        paid: 0.25
        owed: 0
    - kind: casualties
      section: Battles
      text: "In the invasion at Tera (2625) you lost 26.77 FP counting skill, as the battle report does. That is 22.74 FP of equipment, which is what your ledger and this table count. Salvage brought 12.75 RP, of which 12.7 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Dunara Ironsides
              - "16"
              - "5.63"
              - "10.37"
              - "3.65"
              - Tera (2625)
            - - 23rd Arport Heavy Guards
              - "14.25"
              - "4.96"
              - "9.29"
              - "3.25"
              - Tera (2625)
            - - 6th Arport Light Horse
              - "5.5"
              - "1.89"
              - "3.61"
              - "1.25"
              - Tera (2625)
            - - 4th Arport Strike Wing
              - "4.75"
              - "3.23"
              - "1.52"
              - "1.08"
              - Tera (2625)
            - - 3rd Arport Aerospace Wing
              - "4.25"
              - "2.85"
              - "1.4"
              - "0.97"
              - Tera (2625)
            - - 17th Arport Armor
              - "4"
              - "1.52"
              - "2.48"
              - "0.91"
              - Tera (2625)
            - - 3rd Arport Panzers
              - "4"
              - "1.52"
              - "2.48"
              - "0.91"
              - Tera (2625)
            - - 7th Arport Panzers
              - "3"
              - "1.14"
              - "1.86"
              - "0.68"
              - Tera (2625)
      place: "2625"
      data:
        action: invasion
        where: Tera (2625)
        units:
          - name: 20th Dunara Ironsides
            before: 16
            lost: 5.63
            after: 10.37
            repaired: 3.65
            fate: ""
            now_at: Tera (2625)
          - name: 23rd Arport Heavy Guards
            before: 14.25
            lost: 4.96
            after: 9.29
            repaired: 3.25
            fate: ""
            now_at: Tera (2625)
          - name: 6th Arport Light Horse
            before: 5.5
            lost: 1.89
            after: 3.61
            repaired: 1.25
            fate: ""
            now_at: Tera (2625)
          - name: 4th Arport Strike Wing
            before: 4.75
            lost: 3.23
            after: 1.52
            repaired: 1.08
            fate: ""
            now_at: Tera (2625)
          - name: 3rd Arport Aerospace Wing
            before: 4.25
            lost: 2.85
            after: 1.4
            repaired: 0.97
            fate: ""
            now_at: Tera (2625)
          - name: 17th Arport Armor
            before: 4
            lost: 1.52
            after: 2.48
            repaired: 0.91
            fate: ""
            now_at: Tera (2625)
          - name: 3rd Arport Panzers
            before: 4
            lost: 1.52
            after: 2.48
            repaired: 0.91
            fate: ""
            now_at: Tera (2625)
          - name: 7th Arport Panzers
            before: 3
            lost: 1.14
            after: 1.86
            repaired: 0.68
            fate: ""
            now_at: Tera (2625)
        lost_with_skill: 26.77
        salvage: 12.75
        repairs: 12.7
    - kind: casualties
      section: Battles
      text: "In the raid at Arport (2525) you lost 5.35 FP counting skill, as the battle report does. That is 5.82 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.47 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 12th Norar Picket Squadron
              - "7.25"
              - "3.49"
              - "3.76"
              - "0.07"
              - Arport (2525)
            - - 10th Karami Armored Cavalry
              - "5"
              - "2.33"
              - "2.67"
              - "0.05"
              - Arport (2525)
      place: "2525"
      data:
        action: raid
        where: Arport (2525)
        units:
          - name: 12th Norar Picket Squadron
            before: 7.25
            lost: 3.49
            after: 3.76
            repaired: 0.07
            fate: ""
            now_at: Arport (2525)
          - name: 10th Karami Armored Cavalry
            before: 5
            lost: 2.33
            after: 2.67
            repaired: 0.05
            fate: ""
            now_at: Arport (2525)
        lost_with_skill: 5.35
        salvage: 0.5
        repairs: 0.47
    - kind: delivery
      section: Construction
      text: "“48th Moranund Medium Mechs” is ready at Moranund: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2523"
      outcome:
        number: 4
        line: 14
        order: Build 2 × medium mech company at Moranund
        verdict: done
      data:
        world: Moranund
        build: 2 × medium mech company
        tag: b-j0j7tv
        paid: 2
        owed: 0
        finished: true
        unit: 48th Moranund Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  panther:
    - kind: fortune
      section: Characters
      text: "Marshal Peridwick enters the story, in hex 2828."
      place: "2828"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Peridwick
        verdict: done
      data:
        name: Marshal Peridwick
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "8th Yarus Garrison Cluster went 1 hex, ending the turn on Carito (2627)."
      place: "2627"
      outcome:
        number: 5
        line: 15
        order: Move 8th Yarus Garrison Cluster to Carito (2627)
        verdict: done
      data:
        journeys:
          - force: 8th Yarus Garrison Cluster
            route:
              - "2627"
            ending: arrived
            hex: "2627"
            landed_on: Carito
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "19th New Quinon Battle Cluster went 1 hex, ending the turn on Erdale (2928)."
      place: "2928"
      outcome:
        number: 6
        line: 18
        order: Move 19th New Quinon Battle Cluster to Erdale (2928)
        verdict: done
      data:
        journeys:
          - force: 19th New Quinon Battle Cluster
            route:
              - "2928"
            ending: arrived
            hex: "2928"
            landed_on: Erdale
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: preyed
      section: Battles
      text: The commerce raid on hex 2827 rolled 4 (3+1). It found nothing worth taking.
      place: "2827"
      outcome:
        number: 4
        line: 13
        order: Disrupt commerce in hex 2827 with 13th New Wesash Naval Star
        verdict: failed
      data:
        raider: panther
        yours: true
        roll:
          purpose: commerce
          place: "2827"
          round: 0
          role: panther
          count: 0
          sides: 6
          faces:
            - 3
            - 1
          forced: ~
          reason: ""
        caught: false
        lost: 0
        each_turn: 0
        turns: 0
        exposed: false
    - kind: mission
      section: Other news
      text: "Winica (2529) has fallen without a ground battle, and now belongs to Clan Dusk Panther. The force is now at Winica (2529)."
      place: "2529"
      outcome:
        number: 2
        line: 8
        order: Invade Winica (2529) with 10th Halux Talon Cluster
        verdict: done
      data:
        action: invasion
        where: Winica (2529)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: panther
        raid: ~
        now_at:
          - Winica (2529)
    - kind: casualties
      section: Battles
      text: "In the raid at Helen (2827) you lost 3.18 FP counting skill, as the battle report does. That is 2.55 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 3rd Joranus Guards Cluster
              - "11.25"
              - "2.55"
              - "8.7"
              - "0.25"
              - Helen (2827)
      place: "2827"
      data:
        action: raid
        where: Helen (2827)
        units:
          - name: 3rd Joranus Guards Cluster
            before: 11.25
            lost: 2.55
            after: 8.7
            repaired: 0.25
            fate: ""
            now_at: Helen (2827)
        lost_with_skill: 3.18
        salvage: 0.25
        repairs: 0.25
    - kind: mission
      section: Other news
      text: The raid on Narmont (2827) succeeded. The raiders carried off 0.25 RP. The force is now at Marica (2828).
      place: "2827"
      outcome:
        number: 3
        line: 10
        order: Raid Narmont (2827) for resources with 3rd Erdale Talon Cluster
        verdict: done
      data:
        action: raid
        where: Narmont (2827)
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
            place: narmont/raid/panther
            round: 1
            role: panther
            count: 0
            sides: 6
            faces:
              - 5
              - 2
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: narmont/raid/panther
            round: 1
            role: panther
            count: 0
            sides: 6
            faces:
              - 6
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 12.15
          intercepted: true
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Marica (2828)
    - kind: casualties
      section: Battles
      text: "In the raid at Narmont (2827) you lost 2.62 FP counting skill, as the battle report does. That is 1.75 FP of equipment, which is what your ledger and this table count. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 3rd Erdale Talon Cluster
              - "6"
              - "1.75"
              - "4.25"
              - "0.5"
              - Marica (2828)
      place: "2827"
      data:
        action: raid
        where: Narmont (2827)
        units:
          - name: 3rd Erdale Talon Cluster
            before: 6
            lost: 1.75
            after: 4.25
            repaired: 0.5
            fate: ""
            now_at: Marica (2828)
        lost_with_skill: 2.62
        salvage: 0.5
        repairs: 0.5
    - kind: delivery
      section: Construction
      text: "“56th Marica Medium Mechs” is ready at Marica: medium mech binary, 1.5 FP. You paid 1.5 RP."
      place: "2828"
      outcome:
        number: 7
        line: 21
        order: Build medium mech binary at Marica
        verdict: done
      data:
        world: Marica
        build: medium mech binary
        tag: b-3nvaxs
        paid: 1.5
        owed: 0
        finished: true
        unit: 56th Marica Medium Mechs
        part: medium mech binary
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
questions:
  - key: vip-corulux-c-0b0q662c
    text: "Corulux Empire asks that Marshal Fenessa be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-miralen-c-5vf67haz
    text: "Miralen Commonwealth asks that Marshal Merevus be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-moranund-c-hf9c2v2k
    text: "Moranund Empire asks that Marshal Ilar be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-panther-c-2q4za4yx
    text: "Clan Dusk Panther asks that Marshal Peridwick be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
ledger:
  - faction: corulux
    resource: RP
    opening: 21.75
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 5
        reason: 20 control worlds
        rule: fgc.econ.income
      - amount: 1
        reason: 2 military factories
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -1.75
        reason: "Lost in contested space (hexes 2526, 2624, 2625 and 2827)"
        rule: fgc.hex.status
      - amount: -0.27
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -0.5
        reason: Buy 0.23 MP from hired units
        rule: fgc.merc.npc
      - amount: -3
        reason: Build 3 FP aerospace wing at Corulux
        rule: fgc.build.cost
      - amount: -4
        reason: Build 4 × medium mech company at Corulux
        rule: fgc.build.cost
      - amount: -0.25
        reason: Looted from Narmont (2827)
        rule: fgc.order.resource-raid
      - amount: 0.67
        reason: Salvage at Tera (2625)
        rule: fgc.combat.salvage
      - amount: -0.61
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Helen (2827)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Narmont (2827)
        rule: fgc.combat.salvage
      - amount: -0.22
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
    closing: 22.07
  - faction: corulux
    resource: permanent MP
    opening: 230.75
    postings:
      - amount: -13.69
        reason: Move 20th Calton Lancers to Narmont (2827)
        rule: fgc.move.cost
    closing: 217.06
  - faction: corulux
    resource: FP
    opening: 290.25
    postings:
      - amount: -1.82
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -2.79
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -3.13
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -0.89
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.51
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.24
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.53
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.19
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.94
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.51
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: -0.22
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -2.01
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -2.49
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.39
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.57
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -6.49
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -8.01
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: 0.08
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.13
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.05
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.03
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.01
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 0.05
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Corulux
        rule: fgc.build.cost
      - amount: 4
        reason: Built at Corulux
        rule: fgc.build.cost
    closing: 267.7
  - faction: corulux
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -4
        reason: Build 4 × medium mech company at Corulux
        rule: fgc.build.cost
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
      - amount: 23.08
        reason: 230.75 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 34.75
        reason: 34.75 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: 0.23
        reason: Buy 0.23 MP from hired units
        rule: fgc.merc.npc
      - amount: -3.75
        reason: Move 19th Norium Panzers to Palane II (2625)
        rule: fgc.move.cost
      - amount: -9
        reason: Move 16th Fenommont III Cavaliers to Loridburg (2724)
        rule: fgc.move.cost
      - amount: -9.5
        reason: Move 8th Oron II Armor to Oren (2726)
        rule: fgc.move.cost
      - amount: -24.25
        reason: "Invade Tera (2625) with 12th Faldale III Cuirassiers, 11th Belium's World Lancers, 22nd Norium Aerospace Wing and 9th Quinos Picket Squadron"
        rule: fgc.move.cost
      - amount: -15.56
        reason: Move 20th Calton Lancers to Narmont (2827)
        rule: fgc.move.cost
    closing: 0
  - faction: miralen
    resource: RP
    opening: 13.75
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
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.56
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -0.5
        reason: Buy 1.13 MP from hired units
        rule: fgc.merc.npc
      - amount: -1.5
        reason: Build 2 × light mech company at Miralen
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Miralen
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Arport (2525)
        rule: fgc.order.resource-raid
      - amount: 0.25
        reason: Salvage at Arport (2525)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Arport (2525)
        rule: fgc.repair.salvage
    closing: 16.44
  - faction: miralen
    resource: permanent MP
    opening: 176
    closing: 176
  - faction: miralen
    resource: FP
    opening: 249
    postings:
      - amount: -1.5
        reason: Lost at Arport (2525)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Arport (2525)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Miralen
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Miralen
        rule: fgc.build.cost
    closing: 252.5
  - faction: miralen
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build 2 × light mech company at Miralen
        rule: fgc.build.cost
      - amount: -0.5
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
      - amount: 17.6
        reason: 176 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 38.25
        reason: 38.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 4
        reason: "WarShip docking collars: 2"
        rule: fgc.move.warship-bonus
      - amount: 1.13
        reason: Buy 1.13 MP from hired units
        rule: fgc.merc.npc
      - amount: -7.25
        reason: Raid Arport (2525) for resources with 6th Delos Uhlans
        rule: fgc.move.cost
      - amount: -11
        reason: Move 23rd Halica Armored Cavalry to Ilette III (2527)
        rule: fgc.move.cost
      - amount: -11.5
        reason: Move 17th Haria Dragoons to Jorito (2324)
        rule: fgc.move.cost
      - amount: -31.23
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: moranund
    resource: RP
    opening: 15.25
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 3.5
        reason: 14 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.75
        reason: "Lost in contested space (hexes 2526, 2624 and 2625)"
        rule: fgc.hex.status
      - amount: -0.52
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -2
        reason: Build 2 × medium mech company at Moranund
        rule: fgc.build.cost
      - amount: -0.25
        reason: Looted from Arport (2525)
        rule: fgc.order.resource-raid
      - amount: 12.75
        reason: Salvage at Tera (2625)
        rule: fgc.combat.salvage
      - amount: -12.7
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Arport (2525)
        rule: fgc.combat.salvage
      - amount: -0.47
        reason: Field repairs at Arport (2525)
        rule: fgc.repair.salvage
    closing: 17.81
  - faction: moranund
    resource: permanent MP
    opening: 153.25
    closing: 153.25
  - faction: moranund
    resource: FP
    opening: 182.75
    postings:
      - amount: -1.26
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -1.42
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -2.58
        reason: Lost at Arport (2525)
        rule: fgc.combat.simple
      - amount: -3.74
        reason: Lost at Arport (2525)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.68
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.91
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -3.64
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.91
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -3.24
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -1.25
        reason: Lost at Tera (2625)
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
      - amount: -1.81
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.28
        reason: Captured by the enemy at Tera (2625)
        rule: fgc.combat.crit-check
      - amount: -1.99
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.32
        reason: Captured by the enemy at Tera (2625)
        rule: fgc.combat.crit-check
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.46
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.61
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -2.49
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.61
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -2.22
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: -0.89
        reason: Lost at Tera (2625)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.68
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.97
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.91
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 3.65
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.91
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 3.25
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 1.08
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Field repairs at Tera (2625)
        rule: fgc.repair.salvage
      - amount: 0.07
        reason: Field repairs at Arport (2525)
        rule: fgc.repair.salvage
      - amount: 0.05
        reason: Field repairs at Arport (2525)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Moranund
        rule: fgc.build.cost
    closing: 169.01
  - faction: moranund
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Moranund
        rule: fgc.build.cost
    closing: 0
  - faction: moranund
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 15.33
        reason: 153.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 7.25
        reason: 7.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -4.5
        reason: Move 17th Faleron Borderers to Harito (2423)
        rule: fgc.move.cost
      - amount: -5
        reason: Move 10th Karami Armored Cavalry to Arport (2525)
        rule: fgc.move.cost
      - amount: -13.08
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: panther
    resource: RP
    opening: 6.5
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
        reason: Lost in contested space (hex 2827)
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build medium mech binary at Marica
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Narmont (2827)
        rule: fgc.order.resource-raid
      - amount: 0.25
        reason: Salvage at Helen (2827)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Narmont (2827)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
    closing: 9.75
  - faction: panther
    resource: permanent MP
    opening: 123.25
    postings:
      - amount: -5.51
        reason: Move 19th New Quinon Battle Cluster to Erdale (2928)
        rule: fgc.move.cost
    closing: 117.74
  - faction: panther
    resource: FP
    opening: 140.25
    postings:
      - amount: -2.8
        reason: Lost at Helen (2827)
        rule: fgc.combat.simple
      - amount: -2
        reason: Lost at Narmont (2827)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Field repairs at Helen (2827)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Narmont (2827)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Marica
        rule: fgc.build.cost
    closing: 138.2
  - faction: panther
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build medium mech binary at Marica
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: panther
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 18.49
        reason: 123.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 7.75
        reason: 7.75 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -6
        reason: Raid Narmont (2827) for resources with 3rd Erdale Talon Cluster
        rule: fgc.move.cost
      - amount: -7
        reason: Move 8th Yarus Garrison Cluster to Carito (2627)
        rule: fgc.move.cost
      - amount: -8.25
        reason: Invade Winica (2529) with 10th Halux Talon Cluster
        rule: fgc.move.cost
      - amount: -4.99
        reason: Move 19th New Quinon Battle Cluster to Erdale (2928)
        rule: fgc.move.cost
    closing: 0
covert_rolls:
  - purpose: commerce
    place: "2827"
    role: panther
    faces:
      - 3
      - 1
  - purpose: pirate transit
    place: raid arport d2kfpm35
    role: miralen
    faces:
      - 6
      - 1
