turn: 2
seeds:
  open: 02551d348a12fb0fb5c3ecc656a40d585c5b7ebe3eb8c90df2aebb6e5baf8e83
  covert: 6ed051b119dea31a9014937c1ed9b42fe6cccb218aeed4eed7a361a0326f9c36
gm:
  campaign: the-example-war
  turn: 2
  password: cfyn-5f3v-0k3g-8p47
orders:
  branara: "campaign: the-example-war\nfaction: branara\nturn: 2\npassword: 0p6h-zfej-3fss-r8my\norders:\n  - charter: 6.49\n  - invade: Luneth\n    with:\n      - 11th Haruldale Cavaliers\n      - 11th Noredai Escort Group\n  - raid: Dunande\n    with: 18th Amedica Armored Cavalry\n    for: destroy\n    target: military factory\n  - move: 8th Amedica Dragoons\n    avoid_hostile: true\n    to: Valeva\n  - build: heavy mech company\n    at: Branara\nstanding: {}\n# Sent 0-bot-20261230-064901-469669\n"
  garette: "campaign: the-example-war\nfaction: garette\nturn: 2\npassword: qd07-mjns-m8vp-menc\norders:\n  - invade: Thalidai\n    with: 2nd Quinane Guards\n  - raid: Valeva\n    with: 3rd New Lanande Regulars\n    for: recon\n  - patrol: 11th Port Karica Flotilla\n    also: Shanison Prime\n  - move:\n      - 13th Port Belstad Strike Wing\n      - 11th Port Belstad Strike Wing\n      - 20th Port Belstad Strike Wing\n      - 15th Quinane Armor\n    avoid_hostile: true\n    to: Shanison Prime\n  - build: medium mech company\n    count: 2\n    at: Garette\n  - build: aerospace wing\n    fp: 3\n    at: Garette\nstanding: {}\n# Sent 0-bot-20261230-064901-483938\n"
  mera: "campaign: the-example-war\nfaction: mera\nturn: 2\npassword: be25-2p51-e85v-ce4m\norders:\n  - charter: 1.53\n  - invade: Shanison Prime\n    with:\n      - 1st Ranfall Uhlans\n      - 3rd Kaldale Regulars\n      - \"18th Ishito's World Light Horse\"\n      - 23rd Eros Aerospace Wing\n      - 16th St. Ulia Escort Group\n      - 16th Ranfall Aerospace Wing\n  - raid: Wesette\n    with: 13th Yaranion Fusiliers\n    for: recon\n  - move: 23rd Eros Fusiliers\n    avoid_hostile: true\n    to: Belis\n  - build: medium mech company\n    count: 4\n    at: Mera\n  - build: aerospace wing\n    fp: 3\n    at: Mera\nstanding: {}\n# Sent 0-bot-20261230-064901-496194\n"
  orca: "campaign: the-example-war\nfaction: orca\nturn: 2\npassword: ee17-bsds-2vre-f52h\norders:\n  - ally: garette\n  - raid: Yarburg\n    with: 7th Selar Striker Cluster\n    for: resources\n  - build: medium mech binary\n    at: Dunande\nstanding: {}\n# Sent 0-bot-20261230-064901-506484\n"
opening:
  turn: 2
  factions:
    branara:
      name: Branara Hegemony
      colour: "#4848CB"
      capital: branara
      rp: 5.71
      permanent_mp: 84.5
      units:
        24wcha0t:
          name: 20th Kalano Lancers
          type: medium mech regiment
          skill: elite
          fp: 7.5
          full_fp: 7.5
          hex: "2527"
          world: uloss-landing
        4drtzq1d:
          name: 5th Tamano Volunteers
          type: militia regiment
          mobility: static
          skill: green
          fp: 3.5
          full_fp: 3.5
          hex: "2627"
          world: tamano
        5cw23phg:
          name: 20th Tamano Armored Cavalry
          formation: 10th Tamano Brigade
          type: armor regiment
          skill: green
          fp: 3.87
          full_fp: 4.5
          hex: "2626"
          world: wesara
          operations:
            - 1
          hired: true
        88jfb1g4:
          name: "Sword of Delamford's Landing"
          type: cruiser
          arm: naval
          mobility: lfb warship
          skill: elite
          fp: 33.5
          full_fp: 33.5
          hulls:
            - name: "Sword of Delamford's Landing"
              design: Cruiser
              fp: 26.75
              collars: 4
          hex: "2528"
          world: ilina
        8d8wjbhz:
          name: 15th Amedica Aerospace Wing
          formation: 11th Amedica Brigade
          type: aerospace wing
          arm: aerospace
          fp: 5
          full_fp: 5
          hex: "2526"
          world: olstad
        8sprq122:
          name: 8th Amedica Dragoons
          formation: 11th Amedica Brigade
          type: heavy mech regiment
          skill: elite
          fp: 11
          full_fp: 11
          hex: "2526"
          world: olstad
        8xw4as6e:
          name: 14th Branara Armored Cavalry
          formation: 9th Branara Brigade
          type: armor regiment
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2528"
          world: ilina
        9p9x9jke:
          name: 19th Amedica Panzers
          formation: 1st Amedica Task Force
          type: armor regiment
          fp: 3.25
          full_fp: 3.25
          hex: "2628"
          world: branara
        b9d4ekkh:
          name: 19th Amedica Ironsides
          formation: 1st Amedica Task Force
          type: assault mech regiment
          skill: veteran
          fp: 14.75
          full_fp: 14.75
          hex: "2628"
          world: branara
        h749xxbj:
          name: 15th Tamano Interceptors
          formation: 10th Tamano Brigade
          type: aerospace wing
          arm: aerospace
          fp: 3.5
          full_fp: 3.5
          hex: "2627"
          world: tamano
          hired: true
        hx0xbezd:
          name: 17th Helash Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: elite
          fp: 5.75
          full_fp: 5.75
          hex: "2727"
          world: arena
          hired: true
        je422qnh:
          name: 14th Tamano Ironsides
          formation: 10th Tamano Brigade
          type: assault mech regiment
          fp: 13.5
          full_fp: 13.5
          hex: "2827"
          world: harium
        kb4x4dxk:
          name: 11th Noredai Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2726"
          world: valeva
        kb4zs1fa:
          name: 11th Haruldale Cavaliers
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2527"
          world: uloss-landing
        m0cxc4pa:
          name: 19th Amedica Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.5
          full_fp: 3.5
          hex: "2628"
          world: branara
        mhszejjr:
          name: 3rd Amedica Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.25
          full_fp: 3.25
          hex: "2526"
          world: olstad
        sr28867d:
          name: 17th Amedica Aerospace Wing
          formation: 1st Amedica Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5
          full_fp: 5
          hex: "2628"
          world: branara
        u-7sr7xt7f:
          name: 26th Branara Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2628"
          world: branara
        x9yrgc3f:
          name: 18th Amedica Armored Cavalry
          formation: 11th Amedica Brigade
          type: armor regiment
          fp: 5.25
          full_fp: 5.25
          hex: "2526"
          world: olstad
        yahn3d9r:
          name: 16th Branara Chasseurs
          formation: 9th Branara Brigade
          type: light mech regiment
          skill: veteran
          fp: 6.75
          full_fp: 6.75
          hex: "2727"
          world: arena
      sightings:
        - turn: 1
          hex: "2726"
          world: luneth
          faction: garette
          fp: 3.96
          how: mustered against a raid
      recruits:
        - name: Commandos
          skill: elite
          world: branara
          due: 6
      characters:
        c-nbqtkvf9:
          name: Marshal Branina
          vip: true
          hex: "2628"
    garette:
      name: Garette Dominion
      colour: "#7CDEDE"
      capital: garette
      rp: 14
      permanent_mp: 174.75
      units:
        0385pthe:
          name: 3rd New Lanande Regulars
          formation: 8th New Lanande Task Force
          type: medium mech regiment
          skill: green
          fp: 9.25
          full_fp: 9.25
          hex: "2726"
          world: luneth
        1jysatb4:
          name: "8th Corai's Landing Cavaliers"
          type: medium mech regiment
          skill: elite
          fp: 7.13
          full_fp: 7.25
          hex: "2726"
          world: luneth
          operations:
            - 1
        1qyxvhtf:
          name: 6th Port Belstad Borderers
          formation: 22nd Port Belstad Combat Team
          type: light mech regiment
          skill: green
          fp: 6
          full_fp: 6
          hex: "3023"
          world: faldale
        1zptm6av:
          name: 10th Faldale Armored Cavalry
          formation: 6th Faldale Brigade
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2826"
          world: mirash
        34rwz0x5:
          name: 15th Helium Dragoons
          type: heavy mech regiment
          fp: 12
          full_fp: 12
          hex: "2725"
          world: port-karica
        371jkgav:
          name: 15th Mirash Fusiliers
          formation: 20th Mirash Brigade
          type: medium mech regiment
          skill: veteran
          fp: 8.8
          full_fp: 9.75
          hex: "2723"
          world: shanison-prime
          operations:
            - 1
        4xxph41g:
          name: 13th Port Belstad Strike Wing
          formation: 22nd Port Belstad Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.5
          full_fp: 2.5
          hex: "3023"
          world: faldale
        52pbz1de:
          name: 14th Mirash Armored Cavalry
          formation: 20th Mirash Brigade
          type: armor regiment
          fp: 5.19
          full_fp: 5.75
          hex: "2723"
          world: shanison-prime
          operations:
            - 1
        53b3j0jb:
          name: 5th Kararos Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.5
          full_fp: 3.5
          hex: "2925"
          world: garette
        5rmvhvtj:
          name: 22nd Kararos Panzers
          formation: 19th Kararos Combat Team
          type: armor regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2925"
          world: garette
        6nz0pws4:
          name: 18th Loressa Highlanders
          formation: 5th Loressa Combat Team
          type: heavy mech regiment
          skill: veteran
          fp: 10.25
          full_fp: 10.25
          hex: "2724"
          world: belus
        8w9cm63x:
          name: 11th Port Belstad Strike Wing
          formation: 22nd Port Belstad Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 3.5
          full_fp: 3.5
          hex: "3023"
          world: faldale
        9hgvmjxj:
          name: 2nd Quinane Guards
          formation: 3rd Quinane Combat Team
          type: heavy mech regiment
          skill: green
          fp: 11.25
          full_fp: 11.25
          hex: "3023"
          world: faldale
        9hwtbh3v:
          name: 14th Helium Lancers
          formation: 2nd Helium Brigade
          type: medium mech regiment
          skill: green
          fp: 9.75
          full_fp: 9.75
          hex: "2923"
          world: ulis
        9jzgsj28:
          name: 7th Faldale Jaegers
          formation: 6th Faldale Brigade
          type: medium mech regiment
          skill: veteran
          fp: 9.5
          full_fp: 9.5
          hex: "2826"
          world: mirash
        9mrce7wt:
          name: 20th Port Belstad Strike Wing
          formation: 22nd Port Belstad Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 2.5
          full_fp: 2.5
          hex: "3023"
          world: faldale
        ahqe5ba4:
          name: 15th Quinane Armor
          formation: 3rd Quinane Combat Team
          type: armor regiment
          skill: veteran
          fp: 6.25
          full_fp: 6.25
          hex: "3023"
          world: faldale
        bdvp90s7:
          name: 9th Doron Aerospace Wing
          formation: 2nd Doron Combat Team
          type: aerospace wing
          arm: aerospace
          fp: 6
          full_fp: 6
          hex: "2825"
          world: belara
        etmr3stc:
          name: 21st Doron Armor
          formation: 2nd Doron Combat Team
          type: armor regiment
          skill: green
          fp: 5
          full_fp: 5
          hex: "2825"
          world: belara
        g1p4zxh6:
          name: 23rd Doron Rangers
          type: light mech regiment
          skill: veteran
          fp: 5.25
          full_fp: 5.25
          hex: "3023"
          world: faldale
        g3k7bcfn:
          name: 10th Helium Armored Cavalry
          formation: 2nd Helium Brigade
          type: armor regiment
          skill: green
          fp: 3.75
          full_fp: 3.75
          hex: "2822"
          world: doron
        gdbnyqe3:
          name: 18th Loressa Interceptors
          formation: 5th Loressa Combat Team
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 2.5
          full_fp: 2.5
          hex: "2724"
          world: belus
        gx3e5vpd:
          name: 15th Kararos Interceptors
          formation: 19th Kararos Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2925"
          world: garette
        jr9jk4bw:
          name: 9th Doron Guards
          formation: 2nd Doron Combat Team
          type: heavy mech regiment
          skill: green
          fp: 10.75
          full_fp: 10.75
          hex: "2825"
          world: belara
        k3v0h9y5:
          name: 4th Loressa Home Guard
          type: militia regiment
          mobility: static
          fp: 3.5
          full_fp: 3.5
          hex: "2724"
          world: belus
        mk5cx3xc:
          name: 6th Loressa Armor
          formation: 5th Loressa Combat Team
          type: armor regiment
          fp: 5.25
          full_fp: 5.25
          hex: "2724"
          world: belus
        sb1j95kg:
          name: 13th New Lanande Interceptors
          formation: 8th New Lanande Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 4.91
          full_fp: 5
          hex: "2726"
          world: luneth
          operations:
            - 1
        u-p5cygmkh:
          name: 3rd Garette Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2925"
          world: garette
        u-qk3hj91a:
          name: 27th Garette Light Mechs
          type: 2 × light mech company
          fp: 1.5
          full_fp: 1.5
          hex: "2925"
          world: garette
        v2ny2a7s:
          name: 11th Port Karica Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 6.25
          full_fp: 6.25
          hex: "2724"
          world: belus
        x8rvnnw9:
          name: Memory of Helium
          type: cruiser
          arm: naval
          mobility: lfb warship
          skill: veteran
          fp: 33.5
          full_fp: 33.5
          hulls:
            - name: Memory of Helium
              design: Cruiser
              fp: 26.75
              collars: 4
          hex: "2726"
          blockading: "2726"
        xqyyvbnz:
          name: 12th Kararos Cuirassiers
          formation: 19th Kararos Combat Team
          type: heavy mech regiment
          skill: veteran
          fp: 12.25
          full_fp: 12.25
          hex: "2925"
          world: garette
        zkp265cm:
          name: 9th Belus Picket Squadron
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 4.75
          full_fp: 4.75
          hex: "2826"
          world: mirash
      sightings:
        - turn: 1
          hex: "2723"
          world: shanison-prime
          faction: mera
          fp: 6.25
          how: raiding
          units:
            - "18th Ishito's World Light Horse"
        - turn: 1
          hex: "2726"
          world: luneth
          faction: branara
          fp: 3.1
          how: raiding
          units:
            - 20th Tamano Armored Cavalry
      characters:
        c-x236wjd1:
          name: Marshal Caros
          vip: true
          hex: "2925"
    mera:
      name: Mera Empire
      colour: "#CB4848"
      capital: mera
      rp: 21.02
      permanent_mp: 312.25
      units:
        020fmvrb:
          name: "7th Quinilium's World Lancers"
          formation: "21st Quinilium's World Task Force"
          type: medium mech regiment
          skill: green
          fp: 7.5
          full_fp: 7.5
          hex: "2623"
          world: st-ulia
        0907ba70:
          name: 11th Dunimora Cuirassiers
          formation: 5th Dunimora Brigade
          type: heavy mech regiment
          fp: 10.5
          full_fp: 10.5
          hex: "2722"
          world: ishitos-world
        0ynbx9bf:
          name: 3rd Kaldale Regulars
          formation: 1st Kaldale Task Force
          type: medium mech regiment
          fp: 7.75
          full_fp: 7.75
          hex: "2723"
          world: belis
          hired: true
        1pwzaqdc:
          name: "13th Quinilium's World Interceptors"
          formation: "21st Quinilium's World Task Force"
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2623"
          world: st-ulia
        1q0c9csb:
          name: 11th Kalium Cavaliers
          formation: 6th Kalium Brigade
          type: medium mech regiment
          skill: veteran
          fp: 7.25
          full_fp: 7.25
          hex: "2424"
          world: mera
        1se2wtx8:
          name: 1st Shanette Regulars
          formation: 18th Shanette Brigade
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2722"
          world: ishitos-world
        30cb4v29:
          name: "12th Quinilium's World Aerospace Wing"
          formation: "21st Quinilium's World Task Force"
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 6
          full_fp: 6
          hex: "2623"
          world: st-ulia
        4jkhe35x:
          name: 21st Eros Panzers
          formation: 20th Eros Brigade
          type: armor regiment
          skill: green
          fp: 4
          full_fp: 4
          hex: "2521"
          world: olmont
        4m2exh1d:
          name: 7th Dunimora Panzers
          formation: 17th Dunimora Task Force
          type: armor regiment
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2722"
          world: ishitos-world
        4s33hb0p:
          name: 1st Anos Armored Cavalry
          formation: 19th Anos Combat Team
          type: armor regiment
          skill: green
          fp: 4.5
          full_fp: 4.5
          hex: "2225"
          world: anos
        4ww1xvnx:
          name: 19th Dunimora Cuirassiers
          formation: 17th Dunimora Task Force
          type: heavy mech regiment
          skill: veteran
          fp: 11.5
          full_fp: 11.5
          hex: "2722"
          world: ishitos-world
        4zz1979z:
          name: "1st Quinilium's World Armor"
          formation: "20th Quinilium's World Task Force"
          type: armor regiment
          skill: green
          fp: 3.5
          full_fp: 3.5
          hex: "2424"
          world: mera
        52mme91b:
          name: 18th Dunimora Interceptors
          formation: 5th Dunimora Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.5
          full_fp: 2.5
          hex: "2722"
          world: ishitos-world
        56km71yc:
          name: 24th Garheim Aerospace Wing
          formation: 22nd Garheim Task Force
          type: aerospace wing
          arm: aerospace
          fp: 4.75
          full_fp: 4.75
          hex: "2623"
          world: st-ulia
        57kd81de:
          name: 24th Dunimora Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2722"
          world: ishitos-world
        5f5qjyqn:
          name: 16th St. Ulia Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 4.25
          full_fp: 4.25
          hex: "2723"
          world: belis
          stealth: clandestine
        5nsec4gk:
          name: 4th Rania Militia
          type: militia regiment
          mobility: static
          fp: 2.5
          full_fp: 2.5
          hex: "2625"
          world: borulane
          hired: true
        5t49pbwf:
          name: 14th Garessa Aerospace Wing
          formation: 17th Garessa Task Force
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 6
          full_fp: 6
          hex: "2425"
          world: balobion
        60h7n2aa:
          name: 21st Dunimora Panzers
          formation: 5th Dunimora Brigade
          type: armor regiment
          fp: 7
          full_fp: 7
          hex: "2722"
          world: ishitos-world
        6xw8698v:
          name: 23rd Eros Fusiliers
          formation: 20th Eros Brigade
          type: medium mech regiment
          fp: 10
          full_fp: 10
          hex: "2421"
          world: new-quinette
        79dyfe9m:
          name: 17th Garheim Panzers
          formation: 22nd Garheim Task Force
          type: armor regiment
          skill: veteran
          fp: 6.75
          full_fp: 6.75
          hex: "2623"
          world: st-ulia
        7drskjv3:
          name: 14th Shanette Aerospace Wing
          formation: 18th Shanette Brigade
          type: aerospace wing
          arm: aerospace
          fp: 3.25
          full_fp: 3.25
          hex: "2722"
          world: ishitos-world
        7vjk23ty:
          name: 20th Balimande Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: elite
          fp: 3.75
          full_fp: 3.75
          hex: "2625"
          world: borulane
        857353ex:
          name: "6th Quinilium's World Armor"
          formation: "20th Quinilium's World Task Force"
          type: armor regiment
          fp: 4.5
          full_fp: 4.5
          hex: "2424"
          world: mera
        8dxdyhmc:
          name: 3rd Rania Interceptors
          formation: 20th Rania Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 4
          full_fp: 4
          hex: "2625"
          world: borulane
        8er57f3m:
          name: 23rd Eros Aerospace Wing
          formation: 20th Eros Brigade
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 4.75
          full_fp: 4.75
          hex: "2723"
          world: belis
        8q68rnk1:
          name: 23rd Anos Uhlans
          formation: 19th Anos Combat Team
          type: medium mech regiment
          fp: 8.75
          full_fp: 8.75
          hex: "2225"
          world: anos
        9390k5jf:
          name: "18th Ishito's World Light Horse"
          formation: "7th Ishito's World Brigade"
          type: light mech regiment
          fp: 6.5
          full_fp: 7
          hex: "2723"
          world: belis
          operations:
            - 1
        9pz1zn8w:
          name: 21st Garheim Jaegers
          formation: 22nd Garheim Task Force
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2623"
          world: st-ulia
        a6d1g7kw:
          name: 2nd Rania Dragoons
          formation: 20th Rania Brigade
          type: heavy mech regiment
          fp: 12.75
          full_fp: 12.75
          hex: "2525"
          world: balimande
        ajecn2cn:
          name: 21st Venium Regulars
          type: medium mech regiment
          fp: 8
          full_fp: 8
          hex: "2722"
          world: ishitos-world
        b4avss7y:
          name: "4th Quinilium's World Highlanders"
          formation: "20th Quinilium's World Task Force"
          type: heavy mech regiment
          skill: veteran
          fp: 12.75
          full_fp: 12.75
          hex: "2424"
          world: mera
        b72jf50t:
          name: 5th Dunimora Grenadiers
          formation: 13th Dunimora Brigade
          type: assault mech regiment
          skill: veteran
          fp: 14.75
          full_fp: 14.75
          hex: "2624"
          world: garheim
        be2yw68t:
          name: 24th Garessa Panzers
          formation: 17th Garessa Task Force
          type: armor regiment
          skill: green
          fp: 3
          full_fp: 3
          hex: "2425"
          world: balobion
        bn3737yf:
          name: 13th Branund Fusiliers
          type: medium mech regiment
          skill: veteran
          fp: 9.5
          full_fp: 9.5
          hex: "2622"
          world: eros
        c1640qnn:
          name: 17th Dunimora Interceptors
          formation: 13th Dunimora Brigade
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 4.75
          full_fp: 4.75
          hex: "2624"
          world: garheim
        cgpk4zh5:
          name: "6th Ishito's World Armor"
          formation: "7th Ishito's World Brigade"
          type: armor regiment
          skill: veteran
          fp: 6
          full_fp: 6
          hex: "2723"
          world: belis
        dp9x90qx:
          name: 9th Ranfall Panzers
          formation: 7th Ranfall Combat Team
          type: armor regiment
          skill: veteran
          fp: 5.25
          full_fp: 5.25
          hex: "2723"
          world: belis
        ehh0zsrv:
          name: 11th Perisessa Dragoons
          type: heavy mech regiment
          skill: green
          fp: 7.94
          full_fp: 10.5
          hex: "2325"
          world: yarburg
          operations:
            - 1
        fpwxptke:
          name: "22nd Quinilium's World Armor"
          formation: "21st Quinilium's World Task Force"
          type: armor regiment
          skill: veteran
          fp: 5
          full_fp: 5
          hex: "2623"
          world: st-ulia
        gapzeks2:
          name: 15th Yaranion Interceptors
          formation: 11th Yaranion Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 5.25
          full_fp: 5.25
          hex: "2424"
          world: mera
        gpszspe3:
          name: 2nd Kaldale Armored Cavalry
          formation: 1st Kaldale Task Force
          type: armor regiment
          skill: veteran
          fp: 5.75
          full_fp: 5.75
          hex: "2723"
          world: belis
        grb04x2r:
          name: 22nd Kaldale Armored Cavalry
          formation: 1st Kaldale Task Force
          type: armor regiment
          fp: 3.75
          full_fp: 3.75
          hex: "2521"
          world: olmont
        j2pv1ffk:
          name: 16th Ranfall Aerospace Wing
          formation: 7th Ranfall Combat Team
          type: aerospace wing
          arm: aerospace
          skill: elite
          fp: 4.25
          full_fp: 4.25
          hex: "2723"
          world: belis
        j5fnywds:
          name: 18th Kalium Armor
          formation: 6th Kalium Brigade
          type: armor regiment
          skill: veteran
          fp: 4.25
          full_fp: 4.25
          hex: "2424"
          world: mera
        jxz887zf:
          name: 15th Kalium Interceptors
          formation: 6th Kalium Brigade
          type: aerospace wing
          arm: aerospace
          fp: 3.75
          full_fp: 3.75
          hex: "2424"
          world: mera
        ks24tdb8:
          name: 13th Yaranion Fusiliers
          formation: 11th Yaranion Combat Team
          type: medium mech regiment
          skill: veteran
          fp: 7.5
          full_fp: 7.5
          hex: "2424"
          world: mera
          hired: true
        ps9e1jzk:
          name: 20th Branund Volunteers
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3
          full_fp: 3
          hex: "2622"
          world: eros
        qcrmrx3q:
          name: 16th Eros Militia
          type: militia regiment
          mobility: static
          skill: green
          fp: 3.25
          full_fp: 3.25
          hex: "2521"
          world: olmont
        s90e03rq:
          name: 24th Dunimora Armored Cavalry
          formation: 17th Dunimora Task Force
          type: armor regiment
          skill: veteran
          fp: 4.5
          full_fp: 4.5
          hex: "2722"
          world: ishitos-world
        sehpg3v6:
          name: 21st Kaldale Strike Wing
          formation: 1st Kaldale Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 2.5
          full_fp: 2.5
          hex: "2723"
          world: belis
        t4t086th:
          name: 4th Rania Regulars
          type: medium mech regiment
          fp: 8.25
          full_fp: 8.25
          hex: "2622"
          world: eros
        u-bq6y9fst:
          name: 37th Borulane Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2625"
          world: borulane
        u-v04gsf81:
          name: 67th Mera Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2424"
          world: mera
        v1hxq66d:
          name: 6th Garheim Panzers
          formation: 22nd Garheim Task Force
          type: armor regiment
          fp: 4.75
          full_fp: 4.75
          hex: "2623"
          world: st-ulia
        va4sg9mp:
          name: 10th Yaranion Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.5
          full_fp: 3.5
          hex: "2424"
          world: mera
        w2dcfs08:
          name: 14th Dunimora Home Guard
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 2
          full_fp: 2
          hex: "2722"
          world: ishitos-world
        wak4p1qc:
          name: 14th Kalium Strike Wing
          formation: 6th Kalium Brigade
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 3
          full_fp: 3
          hex: "2424"
          world: mera
        whpcrp37:
          name: 2nd Garessa Strike Wing
          formation: 17th Garessa Task Force
          type: aerospace wing
          arm: aerospace
          fp: 3.75
          full_fp: 3.75
          hex: "2425"
          world: balobion
        xnt31tq9:
          name: 1st Ranfall Uhlans
          formation: 7th Ranfall Combat Team
          type: medium mech regiment
          skill: elite
          fp: 8
          full_fp: 8
          hex: "2723"
          world: belis
        xvyc1nhh:
          name: Shield of New Thalina
          type: cruiser
          arm: naval
          mobility: lfb warship
          fp: 32
          full_fp: 32
          hulls:
            - name: Shield of New Thalina
              design: Cruiser
              fp: 25.5
              collars: 4
          hex: "2625"
          world: borulane
          stealth: clandestine
        zt8rb2qr:
          name: "6th Quinilium's World Home Guard"
          type: militia regiment
          mobility: static
          fp: 2.75
          full_fp: 2.75
          hex: "2424"
          world: mera
        zxz9zewh:
          name: 17th Norund Escort Group
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          fp: 3.75
          full_fp: 3.75
          hex: "2225"
          world: anos
      sightings:
        - turn: 1
          hex: "2325"
          world: yarburg
          faction: orca
          fp: 6
          how: raiding
          units:
            - 6th Rosis Provisional Cluster
        - turn: 1
          hex: "2426"
          world: rosium
          faction: orca
          fp: 42.63
          how: in battle
          units:
            - 10th Lanai Assault Cluster
            - 10th Selar Assault Cluster
            - Memory of Olus
        - turn: 1
          hex: "2723"
          world: port-belstad
          faction: garette
          fp: 0
          how: by a recon raid
        - turn: 1
          hex: "2723"
          world: shanison-prime
          faction: garette
          fp: 16.19
          how: by a recon raid
          units:
            - 14th Mirash Armored Cavalry
            - 15th Mirash Fusiliers
      surveys:
        - hex: "2723"
          turn: 1
          units:
            - 5f5qjyqn
      characters:
        c-dy723fsc:
          name: Marshal Falfield
          vip: true
          hex: "2424"
    orca:
      name: Clan Ash Orca
      colour: "#7CDE7C"
      capital: dunande
      tech: clan
      rp: 7.81
      permanent_mp: 161
      units:
        1x50txcq:
          name: 21st Selar Provisional Cluster
          formation: 1st Selar Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 4
          full_fp: 4
          hex: "2427"
          world: dunande
        26s05fmk:
          name: 23rd Galholm Wing Cluster
          formation: 6th Galholm Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 6.75
          full_fp: 6.75
          hex: "2427"
          world: dunande
        2jgmhpja:
          name: 10th Selar Assault Cluster
          formation: 1st Selar Galaxy
          type: assault cluster
          skill: elite
          tech: clan
          fp: 14
          full_fp: 14
          hex: "2426"
          world: rosium
          operations:
            - 1
        2wsnk1nc:
          name: 6th Rosis Provisional Cluster
          formation: 20th Rosis Galaxy
          type: second-line cluster
          tech: clan
          fp: 6.5
          full_fp: 7.5
          hex: "2326"
          world: olus
          operations:
            - 1
        3w112t37:
          name: 2nd Mala Battle Cluster
          formation: 5th Mala Galaxy
          type: battle cluster
          skill: green
          tech: clan
          fp: 12.75
          full_fp: 12.75
          hex: "2226"
          world: lunen
        ab22579g:
          name: 15th Rosis Wing Cluster
          formation: 20th Rosis Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 7.5
          full_fp: 7.5
          hex: "2427"
          world: dunande
        dacea0b8:
          name: 11th Lanai Garrison Cluster
          formation: 19th Lanai Galaxy
          type: second-line cluster
          tech: clan
          fp: 4.5
          full_fp: 4.5
          hex: "2426"
          world: wesette
        eft59rkd:
          name: 4th Wesette Solahma
          type: solahma cluster
          mobility: static
          skill: veteran
          tech: clan
          fp: 3
          full_fp: 3
          hex: "2329"
          world: selimek
        fvtw7p3a:
          name: 21st Rosis Guards Cluster
          formation: 20th Rosis Galaxy
          type: battle cluster
          tech: clan
          fp: 11.5
          full_fp: 11.5
          hex: "2427"
          world: dunande
        g0ba2p09:
          name: 20th Rosis Solahma
          type: solahma cluster
          mobility: static
          skill: veteran
          tech: clan
          fp: 2.25
          full_fp: 2.25
          hex: "2427"
          world: dunande
        gash09t1:
          name: 7th Selar Striker Cluster
          formation: 18th Selar Galaxy
          type: striker cluster
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2326"
          world: olus
        gwvx84mk:
          name: 3rd Mala Provisional Cluster
          formation: 5th Mala Galaxy
          type: second-line cluster
          tech: clan
          fp: 5
          full_fp: 5
          hex: "2226"
          world: lunen
        k7tn2ypw:
          name: 10th Lanai Assault Cluster
          formation: 19th Lanai Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 14.5
          full_fp: 14.5
          hex: "2426"
          world: rosium
          operations:
            - 1
        mxxk1tj1:
          name: Memory of Olus Survivors
          type: flotilla survivors
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 5.58
          full_fp: 5.75
          hex: "2426"
          world: rosium
          operations:
            - 1
          stealth: clandestine
        n9zj55hy:
          name: 19th Calisito Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          tech: clan
          fp: 7.25
          full_fp: 7.25
          hex: "2329"
          world: selimek
        nsgmt6pn:
          name: 8th Wesette Talon Cluster
          formation: 23rd Wesette Galaxy
          type: striker cluster
          skill: veteran
          tech: clan
          fp: 8.75
          full_fp: 8.75
          hex: "2329"
          world: selimek
        nxjtc7ev:
          name: 20th Selar Garrison Cluster
          formation: 1st Selar Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2427"
          world: dunande
        pft3ntk0:
          name: 1st Mala Naval Star
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: veteran
          tech: clan
          fp: 6
          full_fp: 6
          hex: "2326"
          world: olus
        qkbcfhvd:
          name: 7th Selar Wing Cluster
          formation: 18th Selar Galaxy
          type: aerospace cluster
          arm: aerospace
          tech: clan
          fp: 4.25
          full_fp: 4.25
          hex: "2326"
          world: olus
        tb5qvnyn:
          name: 22nd Galholm Provisional Cluster
          formation: 6th Galholm Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 4.75
          full_fp: 4.75
          hex: "2427"
          world: dunande
        u-f1fhcp14:
          name: 68th Dunande Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.5
          full_fp: 1.5
          hex: "2427"
          world: dunande
        v492c34r:
          name: 21st Galholm Keshik
          formation: 6th Galholm Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 13.75
          full_fp: 13.75
          hex: "2427"
          world: dunande
        w35q31a0:
          name: 4th Selar Guards Cluster
          type: battle cluster
          tech: clan
          fp: 10.5
          full_fp: 10.5
          hex: "2328"
          world: galos
        ymj6wq9j:
          name: 2nd Wesette Wing Cluster
          formation: 23rd Wesette Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: elite
          tech: clan
          fp: 7.75
          full_fp: 7.75
          hex: "2329"
          world: selimek
        yyn2fsj5:
          name: 11th Ashis Battle Cluster
          type: battle cluster
          skill: veteran
          tech: clan
          fp: 9.5
          full_fp: 9.5
          hex: "2329"
          world: selimek
      sightings:
        - turn: 1
          hex: "2325"
          world: yarburg
          faction: mera
          fp: 6.35
          how: by a recon raid
          units:
            - 11th Perisessa Dragoons
        - turn: 1
          hex: "2426"
          world: rosium
          faction: mera
          fp: 0
          how: in battle
      characters:
        c-aawq2c0z:
          name: Marshal Selena
          vip: true
          hex: "2427"
  hexes:
    "2224":
      worlds:
        orash:
          name: Orash
          status: control world
          owner: mera
          x: -93.24
          y: 31.18
        valena:
          name: Valena
          owner: mera
          x: -98.97
          y: 38.86
    "2225":
      worlds:
        anos:
          name: Anos
          status: control world
          owner: mera
          x: -87.55
          y: 1.13
        jorburg:
          name: Jorburg
          owner: mera
          x: -97.48
          y: 14.93
    "2226":
      worlds:
        lunen:
          name: Lunen
          status: control world
          owner: orca
          x: -93.15
          y: -40.76
    "2228":
      worlds:
        ashis:
          name: Ashis
          status: control world
          owner: orca
          x: -102.28
          y: -90.87
    "2323":
      worlds:
        analena:
          name: Analena
          status: control world
          owner: mera
          x: -81.37
          y: 74.08
    "2324":
      worlds:
        dunimora:
          name: Dunimora
          owner: mera
          x: -82.18
          y: 58.94
        narette:
          name: Narette
          owner: mera
          x: -86.15
          y: 48.79
        rania:
          name: Rania
          status: control world
          owner: mera
          x: -62.45
          y: 46.77
    "2325":
      worlds:
        yarburg:
          name: Yarburg
          status: control world
          owner: mera
          x: -78.3
          y: 27.7
    "2326":
      worlds:
        olus:
          name: Olus
          status: control world
          owner: orca
          x: -78.39
          y: -6.66
        salomar:
          name: Salomar
          owner: orca
          x: -86.04
          y: -25.15
        selar:
          name: Selar
          owner: orca
          x: -74.25
          y: -27.48
    "2328":
      worlds:
        galholm:
          name: Galholm
          owner: orca
          x: -66.3
          y: -78.21
        galos:
          name: Galos
          status: control world
          owner: orca
          x: -81.55
          y: -60.67
        oron-iv:
          name: Oron IV
          owner: orca
          x: -82.82
          y: -79.71
        rosis:
          name: Rosis
          owner: orca
          x: -92.62
          y: -77.8
    "2329":
      worlds:
        selimek:
          name: Selimek
          status: control world
          owner: orca
          x: -80.05
          y: -92.61
    "2421":
      worlds:
        new-quinette:
          name: New Quinette
          status: control world
          owner: mera
          x: -50.06
          y: 109.3
    "2422":
      worlds:
        balande:
          name: Balande
          owner: mera
          x: -58.63
          y: 96.81
        norund:
          name: Norund
          owner: mera
          x: -40.6
          y: 90.77
        port-kesami:
          name: Port Kesami
          status: control world
          owner: mera
          x: -42.55
          y: 76.56
    "2423":
      worlds:
        orena:
          name: Orena
          owner: mera
          x: -53.37
          y: 73.71
        perisessa:
          name: Perisessa
          status: control world
          owner: mera
          x: -49.01
          y: 46.05
        ranfall:
          name: Ranfall
          owner: mera
          x: -53.18
          y: 63.11
        yaranion:
          name: Yaranion
          owner: mera
          x: -64.09
          y: 62.14
    "2424":
      worlds:
        falus-iv:
          name: Falus IV
          owner: mera
          x: -62.0
          y: 21.41
        kalium:
          name: Kalium
          owner: mera
          x: -49.85
          y: 20.93
        mera:
          name: Mera
          status: national capital
          owner: mera
          x: -47.13
          y: 31.67
          improvements:
            - kind: military factory
            - kind: recharge station
            - kind: shipyard
    "2425":
      worlds:
        balobion:
          name: Balobion
          status: control world
          owner: mera
          x: -45.42
          y: -2.61
        quiniliums-world:
          name: "Quinilium's World"
          owner: mera
          x: -51.46
          y: 7.24
    "2426":
      worlds:
        branund:
          name: Branund
          owner: orca
          x: -53.08
          y: -16.85
        lanai:
          name: Lanai
          owner: orca
          x: -57.16
          y: -42.97
        rosium:
          name: Rosium
          status: control world
          owner: orca
          x: -45.16
          y: -25.24
        wesette:
          name: Wesette
          status: control world
          owner: orca
          x: -58.08
          y: -27.52
    "2427":
      worlds:
        calisito:
          name: Calisito
          owner: orca
          x: -56.19
          y: -68.04
        dunande:
          name: Dunande
          status: national capital
          owner: orca
          x: -65.32
          y: -53.41
          improvements:
            - kind: military factory
        mala:
          name: Mala
          owner: orca
          x: -45.96
          y: -66.28
        palara:
          name: Palara
          owner: orca
          x: -44.84
          y: -56.27
    "2428":
      worlds:
        yarami:
          name: Yarami
          status: control world
          owner: branara
          x: -39.03
          y: -87.93
    "2521":
      worlds:
        olmont:
          name: Olmont
          status: regional capital
          owner: mera
          x: -35.96
          y: 124.07
    "2522":
      worlds:
        elheim:
          name: Elheim
          status: control world
          owner: mera
          x: -20.9
          y: 94.19
        shanette:
          name: Shanette
          owner: mera
          x: -31.1
          y: 97.74
    "2523":
      worlds:
        kaldale:
          name: Kaldale
          status: control world
          owner: mera
          x: -27.44
          y: 64.15
        selund:
          name: Selund
          owner: mera
          x: -19.56
          y: 83.34
        solande:
          name: Solande
          owner: mera
          x: -11.81
          y: 73.81
        wesano:
          name: Wesano
          owner: mera
          x: -28.86
          y: 78.29
    "2525":
      worlds:
        balimande:
          name: Balimande
          status: control world
          owner: mera
          x: -12.11
          y: 20.48
        loron:
          name: Loron
          owner: mera
          x: -32.82
          y: 27.39
        vorfield:
          name: Vorfield
          owner: mera
          x: -37.87
          y: 7.59
    "2526":
      worlds:
        olstad:
          name: Olstad
          status: control world
          owner: branara
          x: -27.94
          y: -20.9
    "2527":
      worlds:
        kalano:
          name: Kalano
          owner: branara
          x: -18.16
          y: -52.22
        uloss-landing:
          name: "Ulos's Landing"
          status: control world
          owner: branara
          x: -36.13
          y: -34.49
    "2528":
      worlds:
        ilina:
          name: Ilina
          status: control world
          owner: branara
          x: -30.85
          y: -68.43
    "2529":
      worlds:
        uldale:
          name: Uldale
          status: control world
          owner: branara
          x: -41.18
          y: -104.93
    "2621":
      worlds:
        kirorande:
          name: Kirorande
          status: control world
          owner: mera
          x: -3.36
          y: 110.5
    "2622":
      worlds:
        eros:
          name: Eros
          status: control world
          owner: mera
          x: 6.48
          y: 102.12
    "2623":
      worlds:
        st-ulia:
          name: St. Ulia
          status: control world
          owner: mera
          x: -8.25
          y: 53.78
    "2624":
      worlds:
        garheim:
          name: Garheim
          status: control world
          owner: mera
          x: -2.48
          y: 19.55
        mirane:
          name: Mirane
          owner: mera
          x: -1.84
          y: 33.1
        new-thalina:
          name: New Thalina
          owner: mera
          x: 11.51
          y: 26.12
        talov:
          name: Talov
          owner: mera
          x: -4.62
          y: 43.19
    "2625":
      worlds:
        borulane:
          name: Borulane
          status: control world
          owner: mera
          x: 2.6
          y: 3.22
          improvements:
            - kind: military factory
        garessa:
          name: Garessa
          owner: mera
          x: -10.54
          y: 7.54
        randale:
          name: Randale
          owner: mera
          x: -14.39
          y: -0.79
    "2626":
      worlds:
        noredai:
          name: Noredai
          owner: branara
          x: 3.73
          y: -41.2
        wesara:
          name: Wesara
          status: control world
          owner: branara
          x: 12.81
          y: -29.3
    "2627":
      worlds:
        elar:
          name: Elar
          owner: branara
          x: -11.67
          y: -66.75
        tamano:
          name: Tamano
          status: control world
          owner: branara
          x: 8.14
          y: -66.4
    "2628":
      worlds:
        branara:
          name: Branara
          status: national capital
          owner: branara
          x: -6.56
          y: -76.78
          improvements:
            - kind: military factory
    "2629":
      worlds:
        winus:
          name: Winus
          status: control world
          owner: branara
          x: 2.19
          y: -108.75
    "2722":
      worlds:
        ishitos-world:
          name: "Ishito's World"
          status: control world
          owner: mera
          x: 16.9
          y: 114.49
    "2723":
      worlds:
        belis:
          name: Belis
          status: control world
          owner: mera
          x: 17.72
          y: 61.41
        port-belstad:
          name: Port Belstad
          owner: garette
          x: 26.41
          y: 76.44
        shanison-prime:
          name: Shanison Prime
          status: control world
          owner: garette
          x: 33.17
          y: 62.88
        venium:
          name: Venium
          owner: mera
          x: 11.27
          y: 74.96
      contested: true
    "2724":
      worlds:
        belus:
          name: Belus
          status: control world
          owner: garette
          x: 21.05
          y: 30.14
        lorund:
          name: Lorund
          owner: garette
          x: 33.93
          y: 44.35
    "2725":
      worlds:
        fenfield:
          name: Fenfield
          owner: garette
          x: 29.19
          y: 16.73
        fenica:
          name: Fenica
          owner: garette
          x: 30.48
          y: 29.73
        new-lanande:
          name: New Lanande
          owner: garette
          x: 34.32
          y: 5.37
        port-karica:
          name: Port Karica
          status: control world
          owner: garette
          x: 18.75
          y: 5.81
    "2726":
      worlds:
        luneth:
          name: Luneth
          status: control world
          owner: garette
          x: 17.14
          y: -3.07
        tamor:
          name: Tamor
          owner: branara
          x: 33.63
          y: -16.19
        valeva:
          name: Valeva
          status: control world
          owner: branara
          x: 15.63
          y: -20.47
      contested: true
      blockaded_by:
        - garette
    "2727":
      worlds:
        anons-landing:
          name: "Anon's Landing"
          owner: branara
          x: 12.69
          y: -45.48
        arena:
          name: Arena
          status: control world
          owner: branara
          x: 34.35
          y: -31.01
        haruldale:
          name: Haruldale
          owner: branara
          x: 33.19
          y: -43.51
        helash:
          name: Helash
          owner: branara
          x: 28.58
          y: -57.66
    "2729":
      worlds:
        kesor:
          name: Kesor
          status: control world
          x: 41.5
          y: -105.2
    "2822":
      worlds:
        doron:
          name: Doron
          status: control world
          owner: garette
          x: 57.28
          y: 83.02
    "2824":
      worlds:
        loressa:
          name: Loressa
          owner: garette
          x: 53.42
          y: 36.98
        merande:
          name: Merande
          status: control world
          owner: garette
          x: 55.24
          y: 20.97
    "2825":
      worlds:
        belara:
          name: Belara
          status: control world
          owner: garette
          x: 59.05
          y: 5.72
        halorora:
          name: Halorora
          owner: garette
          x: 62.99
          y: -3.93
    "2826":
      worlds:
        mirash:
          name: Mirash
          status: control world
          owner: garette
          x: 45.11
          y: -29.42
    "2827":
      worlds:
        amedica:
          name: Amedica
          owner: branara
          x: 55.62
          y: -63.85
        delamfords-landing:
          name: "Delamford's Landing"
          status: control world
          owner: branara
          x: 45.47
          y: -58.67
        harium:
          name: Harium
          status: control world
          owner: branara
          x: 44.03
          y: -74.64
    "2923":
      worlds:
        new-quinina:
          name: New Quinina
          status: control world
          owner: garette
          x: 66.82
          y: 69.77
        ulis:
          name: Ulis
          status: control world
          owner: garette
          x: 73.79
          y: 83.87
    "2924":
      worlds:
        kararos:
          name: Kararos
          status: control world
          owner: garette
          x: 75.81
          y: 34.72
        lanulton:
          name: Lanulton
          owner: garette
          x: 74.83
          y: 48.07
    "2925":
      worlds:
        branos:
          name: Branos
          owner: garette
          x: 85.18
          y: 3.93
        garette:
          name: Garette
          status: national capital
          owner: garette
          x: 69.4
          y: 14.06
          improvements:
            - kind: military factory
            - kind: shipyard
    "2926":
      worlds:
        coren:
          name: Coren
          owner: garette
          x: 87.16
          y: -12.56
        fenette:
          name: Fenette
          owner: garette
          x: 84.93
          y: -23.79
        terai-iv:
          name: Terai IV
          status: control world
          owner: garette
          x: 71.77
          y: -27.88
    "2928":
      worlds:
        lorane-prime:
          name: Lorane Prime
          status: control world
          x: 67.07
          y: -67.91
    "3022":
      worlds:
        thalidai:
          name: Thalidai
          status: control world
          x: 89.5
          y: 89.31
    "3023":
      worlds:
        faldale:
          name: Faldale
          status: regional capital
          owner: garette
          x: 109.86
          y: 55.99
        rosia:
          name: Rosia
          owner: garette
          x: 110.25
          y: 45.54
    "3024":
      worlds:
        helium:
          name: Helium
          status: control world
          owner: garette
          x: 96.21
          y: 25.28
        quinane:
          name: Quinane
          owner: garette
          x: 96.27
          y: 41.0
        solia:
          name: Solia
          owner: garette
          x: 112.01
          y: 27.02
    "3025":
      worlds:
        kalovek:
          name: Kalovek
          status: control world
          owner: garette
          x: 109.87
          y: 10.57
    "3026":
      worlds:
        paldale:
          name: Paldale
          status: control world
          owner: garette
          x: 101.38
          y: -19.8
    "3124":
      worlds:
        corais-landing:
          name: "Corai's Landing"
          status: control world
          owner: garette
          x: 123.64
          y: 30.29
    "3126":
      worlds:
        fenora:
          name: Fenora
          status: control world
          owner: garette
          x: 115.56
          y: -12.27
  logbook:
    - turn: 1
      entries:
        - faction: branara
          units:
            - 5cw23phg
          errand:
            order: raid
            start: "2627"
            end: "2626"
            hex: "2726"
            world: luneth
            route:
              - "2626"
              - "2726"
        - faction: branara
          units:
            - je422qnh
          errand:
            order: invade
            start: "2627"
            end: "2827"
            hex: "2827"
            world: harium
            route:
              - "2727"
              - "2827"
        - faction: branara
          units:
            - kb4x4dxk
          errand:
            order: disrupt
            start: "2726"
            end: "2726"
            hex: "2726"
        - faction: branara
          units:
            - yahn3d9r
          errand:
            order: move
            start: "2528"
            end: "2727"
            hex: "2727"
            world: arena
            route:
              - "2627"
              - "2727"
        - faction: garette
          units:
            - 0385pthe
          errand:
            order: raid
            start: "2726"
            end: "2726"
            hex: "2726"
            world: valeva
        - faction: garette
          units:
            - 9hgvmjxj
            - ahqe5ba4
          errand:
            order: move
            start: "3025"
            end: "3023"
            hex: "3023"
            world: faldale
            route:
              - "3024"
              - "3023"
        - faction: garette
          units:
            - 9hwtbh3v
          errand:
            order: invade
            start: "2822"
            end: "2923"
            hex: "2923"
            world: ulis
            route:
              - "2923"
        - faction: garette
          units:
            - x8rvnnw9
          errand:
            order: blockade
            start: "2725"
            end: "2726"
            hex: "2726"
            route:
              - "2726"
        - faction: mera
          units:
            - 0ynbx9bf
            - 8er57f3m
            - gpszspe3
            - sehpg3v6
          errand:
            order: move
            start: "2521"
            end: "2723"
            hex: "2723"
            world: belis
            route:
              - "2522"
              - "2622"
              - "2723"
        - faction: mera
          units:
            - 5f5qjyqn
          errand:
            order: recon
            start: "2723"
            end: "2723"
            hex: "2723"
        - faction: mera
          units:
            - 6xw8698v
          errand:
            order: invade
            start: "2521"
            end: "2421"
            hex: "2421"
            world: new-quinette
            route:
              - "2421"
        - faction: mera
          units:
            - 9390k5jf
          errand:
            order: raid
            start: "2723"
            end: "2723"
            hex: "2723"
            world: shanison-prime
        - faction: mera
          units:
            - a6d1g7kw
          errand:
            order: move
            start: "2625"
            end: "2525"
            hex: "2525"
            world: balimande
            route:
              - "2525"
        - faction: orca
          units:
            - 2jgmhpja
          errand:
            order: invade
            start: "2427"
            end: "2426"
            hex: "2426"
            world: rosium
            route:
              - "2426"
        - faction: orca
          units:
            - 2wsnk1nc
          errand:
            order: raid
            start: "2427"
            end: "2326"
            hex: "2325"
            world: yarburg
            route:
              - "2426"
              - "2326"
              - "2325"
        - faction: orca
          units:
            - k7tn2ypw
            - mxxk1tj1
          errand:
            order: invade
            start: "2426"
            end: "2426"
            hex: "2426"
            world: rosium
        - faction: orca
          units:
            - n9zj55hy
          errand:
            order: patrol
            start: "2329"
            end: "2329"
            hex: "2329"
        - faction: orca
          units:
            - pft3ntk0
          errand:
            order: disrupt
            start: "2426"
            end: "2326"
            hex: "2325"
            route:
              - "2326"
              - "2325"
        - faction: orca
          units:
            - w35q31a0
          errand:
            order: move
            start: "2427"
            end: "2328"
            hex: "2328"
            world: galos
            route:
              - "2328"
  wrecks:
    w-d361996f:
      hex: "2426"
      name: Memory of Olus
      design: Cruiser
      collars: 4
      mobility: lfb warship
      tech: clan
      hull_fp: 22.5
      flotilla_fp: 28.25
closing_digest: 8951d3a3130e222c9cccccd6cd263571dd774793393292070822fdbfc1cbc29d
events:
  branara:
    - kind: warned
      section: Other news
      text: "The blockade of 2726 will stop it, unless you add “run_blockade”."
      outcome:
        number: 2
        line: 7
        order: Invade Luneth (2726) with 11th Haruldale Cavaliers and 11th Noredai Escort Group
        verdict: under way
      data:
        warnings:
          - "The blockade of 2726 will stop it, unless you add “run_blockade”."
    - kind: warned
      section: Other news
      text: "The blockade of 2726 will stop it, unless you add “run_blockade”."
      outcome:
        number: 4
        line: 15
        order: Move 8th Amedica Dragoons to Valeva (2726)
        verdict: under way
      data:
        warnings:
          - "The blockade of 2726 will stop it, unless you add “run_blockade”."
    - kind: employment
      section: Mercenaries
      text: "Your hired units sold you 6.49 MP, for 0.65 RP."
      outcome:
        number: 1
        line: 6
        order: Buy 6.49 MP from hired units
        verdict: done
      data:
        what: chartered
        other: ""
        rp: 0.65
        mp: 6.49
        force: ""
    - kind: travelled
      section: Other news
      text: "8th Amedica Dragoons could not pass a blockade, and ended the turn on Wesara (2626)."
      place: "2726"
      outcome:
        number: 4
        line: 15
        order: Move 8th Amedica Dragoons to Valeva (2726)
        verdict: failed
      data:
        journeys:
          - force: 8th Amedica Dragoons
            route:
              - "2626"
            ending: blockaded
            hex: "2626"
            landed_on: Wesara
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "11th Haruldale Cavaliers could not pass a blockade, and ended the turn on Wesara (2626)."
      blocks:
        - text: "The forces that the attack needed were lost or turned back, so 11th Noredai Escort Group withdrew, ending the turn on Valeva (2726)."
      place: "2726"
      outcome:
        number: 2
        line: 7
        order: Invade Luneth (2726) with 11th Haruldale Cavaliers and 11th Noredai Escort Group
        verdict: failed
      data:
        journeys:
          - force: 11th Haruldale Cavaliers
            route:
              - "2626"
            ending: blockaded
            hex: "2626"
            landed_on: Wesara
            fought_in: []
            seen_in: []
            found_in: ""
          - force: 11th Noredai Escort Group
            route: []
            ending: left behind
            hex: "2726"
            landed_on: Valeva
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "The raid on Dunande (2427) succeeded. The military factory is out of action for 3 turns. The force is now at Ulos's Landing (2527)."
      place: "2427"
      outcome:
        number: 3
        line: 11
        order: Raid Dunande (2427) to destroy its military factory with 18th Amedica Armored Cavalry
        verdict: done
      data:
        action: raid
        where: Dunande (2427)
        result: won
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
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 2
              - 5
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 4
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 5.25
          intercepted: true
          loot: 0
          demolition:
            purpose: demolition
            place: dunande/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 2
              - 1
            forced: ~
            reason: ""
          destroyed: false
        now_at:
          - "Ulos's Landing (2527)"
    - kind: casualties
      section: Battles
      text: "In the raid at Dunande (2427) you lost 1 FP. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 18th Amedica Armored Cavalry
              - "5.25"
              - "1"
              - "4.25"
              - "0.5"
              - "Ulos's Landing (2527)"
      place: "2427"
      data:
        action: raid
        where: Dunande (2427)
        units:
          - name: 18th Amedica Armored Cavalry
            before: 5.25
            lost: 1
            after: 4.25
            repaired: 0.5
            fate: ""
            now_at: "Ulos's Landing (2527)"
        lost_with_skill: 1
        salvage: 0.5
        repairs: 0.5
    - kind: casualties
      section: Battles
      text: "In the raid at Valeva (2726) you lost 3.51 FP counting skill, as the battle report does. That is 2.81 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 11th Noredai Escort Group
              - "5.75"
              - "2.81"
              - "2.94"
              - ""
              - Valeva (2726)
      place: "2726"
      data:
        action: raid
        where: Valeva (2726)
        units:
          - name: 11th Noredai Escort Group
            before: 5.75
            lost: 2.81
            after: 2.94
            repaired: 0
            fate: ""
            now_at: Valeva (2726)
        lost_with_skill: 3.51
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“49th Branara Heavy Mechs” is ready at Branara: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2628"
      outcome:
        number: 5
        line: 18
        order: Build heavy mech company at Branara
        verdict: done
      data:
        world: Branara
        build: heavy mech company
        tag: b-xvmrh3
        paid: 1.25
        owed: 0
        finished: true
        unit: 49th Branara Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  orca:
    - kind: alliance
      section: Diplomacy
      text: "Garette Dominion has been told of your offer. It stands until it is returned, turned down or taken back."
      outcome:
        number: 1
        line: 6
        order: Ally with Garette Dominion
        verdict: under way
      data:
        other: garette
        change: offered
        yours: true
    - kind: casualties
      section: Battles
      text: "In the raid at Dunande (2427) you lost 3.49 FP counting skill, as the battle report does. That is 3.01 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 21st Galholm Keshik
              - "13.75"
              - "0.71"
              - "13.04"
              - ""
              - Dunande (2427)
            - - 21st Rosis Guards Cluster
              - "11.5"
              - "0.6"
              - "10.9"
              - ""
              - Dunande (2427)
            - - 15th Rosis Wing Cluster
              - "7.5"
              - "0.39"
              - "7.11"
              - ""
              - Dunande (2427)
            - - 23rd Galholm Wing Cluster
              - "6.75"
              - "0.35"
              - "6.4"
              - ""
              - Dunande (2427)
            - - 20th Selar Garrison Cluster
              - "6"
              - "0.31"
              - "5.69"
              - ""
              - Dunande (2427)
            - - 22nd Galholm Provisional Cluster
              - "4.75"
              - "0.25"
              - "4.5"
              - ""
              - Dunande (2427)
            - - 21st Selar Provisional Cluster
              - "4"
              - "0.21"
              - "3.79"
              - ""
              - Dunande (2427)
            - - 20th Rosis Solahma
              - "2.25"
              - "0.11"
              - "2.14"
              - ""
              - Dunande (2427)
            - - 68th Dunande Medium Mechs
              - "1.5"
              - "0.08"
              - "1.42"
              - ""
              - Dunande (2427)
      place: "2427"
      data:
        action: raid
        where: Dunande (2427)
        units:
          - name: 21st Galholm Keshik
            before: 13.75
            lost: 0.71
            after: 13.04
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 21st Rosis Guards Cluster
            before: 11.5
            lost: 0.6
            after: 10.9
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 15th Rosis Wing Cluster
            before: 7.5
            lost: 0.39
            after: 7.11
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 23rd Galholm Wing Cluster
            before: 6.75
            lost: 0.35
            after: 6.4
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 20th Selar Garrison Cluster
            before: 6
            lost: 0.31
            after: 5.69
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 22nd Galholm Provisional Cluster
            before: 4.75
            lost: 0.25
            after: 4.5
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 21st Selar Provisional Cluster
            before: 4
            lost: 0.21
            after: 3.79
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 20th Rosis Solahma
            before: 2.25
            lost: 0.11
            after: 2.14
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
          - name: 68th Dunande Medium Mechs
            before: 1.5
            lost: 0.08
            after: 1.42
            repaired: 0
            fate: ""
            now_at: Dunande (2427)
        lost_with_skill: 3.49
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Wesette (2426) you lost 2.45 FP counting skill, as the battle report does. That is 2.17 FP of equipment, which is what your ledger and this table count. Salvage brought 0.75 RP, of which 0.74 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - Memory of Olus Survivors
              - "5.58"
              - "1.09"
              - "4.49"
              - "0.4"
              - Rosium (2426)
            - - 11th Lanai Garrison Cluster
              - "4.5"
              - "1.08"
              - "3.42"
              - "0.34"
              - Wesette (2426)
      place: "2426"
      data:
        action: raid
        where: Wesette (2426)
        units:
          - name: Memory of Olus Survivors
            before: 5.58
            lost: 1.09
            after: 4.49
            repaired: 0.4
            fate: ""
            now_at: Rosium (2426)
          - name: 11th Lanai Garrison Cluster
            before: 4.5
            lost: 1.08
            after: 3.42
            repaired: 0.34
            fate: ""
            now_at: Wesette (2426)
        lost_with_skill: 2.45
        salvage: 0.75
        repairs: 0.74
    - kind: mission
      section: Other news
      text: "The raid at Yarburg (2325) failed: your force was beaten. The force is now at Olus (2326)."
      place: "2325"
      outcome:
        number: 2
        line: 7
        order: Raid Yarburg (2325) for resources with 7th Selar Striker Cluster
        verdict: failed
      data:
        action: raid
        where: Yarburg (2325)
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
            place: yarburg/raid/orca
            round: 1
            role: orca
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
            place: yarburg/raid/orca
            round: 1
            role: orca
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 6.35
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Olus (2326)
    - kind: casualties
      section: Battles
      text: "In the raid at Yarburg (2325) you lost 2.25 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 7th Selar Striker Cluster
              - "7.75"
              - "2.25"
              - "5.5"
              - "0.25"
              - Olus (2326)
      place: "2325"
      data:
        action: raid
        where: Yarburg (2325)
        units:
          - name: 7th Selar Striker Cluster
            before: 7.75
            lost: 2.25
            after: 5.5
            repaired: 0.25
            fate: ""
            now_at: Olus (2326)
        lost_with_skill: 2.25
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "You paid 1.5 RP. Work on medium mech binary was held up, because no plant at Dunande that can make it was working. It is paid for, and will be delivered when work can go on."
      place: "2427"
      outcome:
        number: 3
        line: 10
        order: Build medium mech binary at Dunande
        verdict: under way
      data:
        world: Dunande
        build: medium mech binary
        tag: b-mvk667
        paid: 1.5
        owed: 0
        finished: false
        unit: ""
        part: medium mech binary
        fp: 0
        joined: false
        name_taken: ""
        short_of: ""
        setback: idle
  garette:
    - kind: alliance
      section: Diplomacy
      text: "Clan Ash Orca offers you an alliance. To accept, order “ally: Clan Ash Orca”."
      data:
        other: orca
        change: offered
        yours: false
    - kind: travelled
      section: Other news
      text: "15th Quinane Armor, 11th Port Belstad Strike Wing, 13th Port Belstad Strike Wing and 20th Port Belstad Strike Wing went 3 hexes, by way of 2923 and 2822, ending the turn on Shanison Prime (2723)."
      place: "2723"
      outcome:
        number: 4
        line: 13
        order: "Move 15th Quinane Armor, 11th Port Belstad Strike Wing, 13th Port Belstad Strike Wing and 20th Port Belstad Strike Wing to Shanison Prime (2723)"
        verdict: done
      data:
        journeys:
          - force: "15th Quinane Armor, 11th Port Belstad Strike Wing, 13th Port Belstad Strike Wing and 20th Port Belstad Strike Wing"
            route:
              - "2923"
              - "2822"
              - "2723"
            ending: arrived
            hex: "2723"
            landed_on: Shanison Prime
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: relief
      section: Battles
      text: The patrol answered an attack in hex 2723.
      place: "2723"
      outcome:
        number: 3
        line: 11
        order: Patrol 2724 and 2723 with 11th Port Karica Flotilla
        verdict: done
      data:
        what: responded
        force: ""
        round: 0
        now_at: ""
        rolls: []
        mp: 0
        source: ""
    - kind: casualties
      section: Battles
      text: "In the invasion at Shanison Prime (2723) you lost 32.74 FP counting skill, as the battle report does. That is 29.25 FP of equipment, which is what your ledger and this table count. Salvage brought 3.94 RP, of which 3.89 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 15th Mirash Fusiliers
              - "8.8"
              - "7.96"
              - "0.84"
              - "0.56"
              - Belus (2724)
            - - 11th Port Karica Flotilla
              - "6.25"
              - "4.39"
              - "1.86"
              - "0.36"
              - Belus (2724)
            - - 15th Quinane Armor
              - "6.25"
              - "5.76"
              - "0.49"
              - "0.36"
              - Belus (2724)
            - - 14th Mirash Armored Cavalry
              - "5.19"
              - "4.74"
              - "0.45"
              - "0.33"
              - Belus (2724)
            - - 11th Port Belstad Strike Wing
              - "3.5"
              - "2.64"
              - "0.86"
              - "0.2"
              - Belus (2724)
            - - 13th Port Belstad Strike Wing
              - "2.5"
              - "1.88"
              - "0.62"
              - "0.14"
              - Belus (2724)
            - - 20th Port Belstad Strike Wing
              - "2.5"
              - "1.88"
              - "0.62"
              - "0.14"
              - Belus (2724)
      place: "2723"
      data:
        action: invasion
        where: Shanison Prime (2723)
        units:
          - name: 15th Mirash Fusiliers
            before: 8.8
            lost: 7.96
            after: 0.84
            repaired: 0.56
            fate: ""
            now_at: Belus (2724)
          - name: 11th Port Karica Flotilla
            before: 6.25
            lost: 4.39
            after: 1.86
            repaired: 0.36
            fate: ""
            now_at: Belus (2724)
          - name: 15th Quinane Armor
            before: 6.25
            lost: 5.76
            after: 0.49
            repaired: 0.36
            fate: ""
            now_at: Belus (2724)
          - name: 14th Mirash Armored Cavalry
            before: 5.19
            lost: 4.74
            after: 0.45
            repaired: 0.33
            fate: ""
            now_at: Belus (2724)
          - name: 11th Port Belstad Strike Wing
            before: 3.5
            lost: 2.64
            after: 0.86
            repaired: 0.2
            fate: ""
            now_at: Belus (2724)
          - name: 13th Port Belstad Strike Wing
            before: 2.5
            lost: 1.88
            after: 0.62
            repaired: 0.14
            fate: ""
            now_at: Belus (2724)
          - name: 20th Port Belstad Strike Wing
            before: 2.5
            lost: 1.88
            after: 0.62
            repaired: 0.14
            fate: ""
            now_at: Belus (2724)
        lost_with_skill: 32.74
        salvage: 3.94
        repairs: 3.89
    - kind: mission
      section: Other news
      text: "Thalidai (3022) has fallen without a ground battle, and now belongs to Garette Dominion. The force is now at Thalidai (3022)."
      place: "3022"
      outcome:
        number: 1
        line: 6
        order: Invade Thalidai (3022) with 2nd Quinane Guards
        verdict: done
      data:
        action: invasion
        where: Thalidai (3022)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: garette
        raid: ~
        now_at:
          - Thalidai (3022)
    - kind: mission
      section: Other news
      text: The raid on Valeva (2726) succeeded. The scouts got away with a survey of the system. The force is now at Luneth (2726).
      place: "2726"
      outcome:
        number: 2
        line: 8
        order: Raid Valeva (2726) for recon with 3rd New Lanande Regulars
        verdict: done
      data:
        action: raid
        where: Valeva (2726)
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
            place: valeva/raid/garette
            round: 1
            role: garette
            count: 0
            sides: 6
            faces:
              - 5
              - 3
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: valeva/raid/garette
            round: 1
            role: garette
            count: 0
            sides: 6
            faces:
              - 3
              - 5
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 100
          mustered: 7.19
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Luneth (2726)
    - kind: casualties
      section: Battles
      text: "In the raid at Valeva (2726) you lost 0.8 FP counting skill, as the battle report does. That is 1 FP of equipment, which is what your ledger and this table count. Salvage brought 1.33 RP, of which 1 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 3rd New Lanande Regulars
              - "9.25"
              - "1"
              - "8.25"
              - "1"
              - Luneth (2726)
      place: "2726"
      data:
        action: raid
        where: Valeva (2726)
        units:
          - name: 3rd New Lanande Regulars
            before: 9.25
            lost: 1
            after: 8.25
            repaired: 1
            fate: ""
            now_at: Luneth (2726)
        lost_with_skill: 0.8
        salvage: 1.33
        repairs: 1
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Valeva (2726) counted 3.68 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Branara Hegemony
              - Valeva
              - "3.68"
              - 11th Noredai Escort Group
      place: "2726"
      data:
        where: Valeva (2726)
        forces:
          - faction: branara
            world: Valeva
            fp: 3.68
            units:
              - 11th Noredai Escort Group
    - kind: delivery
      section: Construction
      text: "“41st Garette Medium Mechs” is ready at Garette: 2 × medium mech company, 2 FP. You paid 2 RP."
      place: "2925"
      outcome:
        number: 5
        line: 20
        order: Build 2 × medium mech company at Garette
        verdict: done
      data:
        world: Garette
        build: 2 × medium mech company
        tag: b-02bwas
        paid: 2
        owed: 0
        finished: true
        unit: 41st Garette Medium Mechs
        part: 2 × medium mech company
        fp: 2
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“13th Garette Aerospace Wing” is ready at Garette: aerospace wing, 3 FP. You paid 3 RP."
      place: "2925"
      outcome:
        number: 6
        line: 23
        order: Build 3 FP aerospace wing at Garette
        verdict: done
      data:
        world: Garette
        build: 3 FP aerospace wing
        tag: b-z2cg77
        paid: 3
        owed: 0
        finished: true
        unit: 13th Garette Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  mera:
    - kind: employment
      section: Mercenaries
      text: "Your hired units sold you 1.53 MP, for 0.5 RP."
      outcome:
        number: 1
        line: 6
        order: Buy 1.53 MP from hired units
        verdict: done
      data:
        what: chartered
        other: ""
        rp: 0.5
        mp: 1.53
        force: ""
    - kind: travelled
      section: Other news
      text: "23rd Eros Fusiliers went 3 hexes, by way of 2522 and 2622, ending the turn on Belis (2723)."
      place: "2723"
      outcome:
        number: 4
        line: 18
        order: Move 23rd Eros Fusiliers to Belis (2723)
        verdict: done
      data:
        journeys:
          - force: 23rd Eros Fusiliers
            route:
              - "2522"
              - "2622"
              - "2723"
            ending: arrived
            hex: "2723"
            landed_on: Belis
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Shanison Prime (2723) has fallen, and now belongs to Mera Empire. The force is now at Ishito's World (2722) and Shanison Prime (2723)."
      place: "2723"
      outcome:
        number: 2
        line: 7
        order: "Invade Shanison Prime (2723) with 1st Ranfall Uhlans, 3rd Kaldale Regulars, 18th Ishito's World Light Horse and 3 other units"
        verdict: done
      data:
        action: invasion
        where: Shanison Prime (2723)
        result: won
        why: routed
        out_of_time: false
        fate: ""
        conqueror: mera
        raid: ~
        now_at:
          - "Ishito's World (2722)"
          - Shanison Prime (2723)
    - kind: casualties
      section: Battles
      text: "In the invasion at Shanison Prime (2723) you lost 24.82 FP counting skill, as the battle report does. That is 19.64 FP of equipment, which is what your ledger and this table count. Salvage brought 15.75 RP, of which 15.67 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 1st Ranfall Uhlans
              - "8"
              - "3.16"
              - "4.84"
              - "2.2"
              - Shanison Prime (2723)
            - - 3rd Kaldale Regulars
              - "7.75"
              - "3.04"
              - "4.71"
              - "2.13"
              - Shanison Prime (2723)
            - - "18th Ishito's World Light Horse"
              - "6.5"
              - "2.73"
              - "3.77"
              - "1.92"
              - Shanison Prime (2723)
            - - 23rd Eros Aerospace Wing
              - "4.75"
              - "3.68"
              - "1.07"
              - "1.3"
              - "Ishito's World (2722)"
            - - 16th Ranfall Aerospace Wing
              - "4.25"
              - "3.52"
              - "0.73"
              - "1.16"
              - "Ishito's World (2722)"
            - - 16th St. Ulia Escort Group
              - "4.25"
              - "3.51"
              - "0.74"
              - "1.16"
              - "Ishito's World (2722)"
      place: "2723"
      data:
        action: invasion
        where: Shanison Prime (2723)
        units:
          - name: 1st Ranfall Uhlans
            before: 8
            lost: 3.16
            after: 4.84
            repaired: 2.2
            fate: ""
            now_at: Shanison Prime (2723)
          - name: 3rd Kaldale Regulars
            before: 7.75
            lost: 3.04
            after: 4.71
            repaired: 2.13
            fate: ""
            now_at: Shanison Prime (2723)
          - name: "18th Ishito's World Light Horse"
            before: 6.5
            lost: 2.73
            after: 3.77
            repaired: 1.92
            fate: ""
            now_at: Shanison Prime (2723)
          - name: 23rd Eros Aerospace Wing
            before: 4.75
            lost: 3.68
            after: 1.07
            repaired: 1.3
            fate: ""
            now_at: "Ishito's World (2722)"
          - name: 16th Ranfall Aerospace Wing
            before: 4.25
            lost: 3.52
            after: 0.73
            repaired: 1.16
            fate: ""
            now_at: "Ishito's World (2722)"
          - name: 16th St. Ulia Escort Group
            before: 4.25
            lost: 3.51
            after: 0.74
            repaired: 1.16
            fate: ""
            now_at: "Ishito's World (2722)"
        lost_with_skill: 24.82
        salvage: 15.75
        repairs: 15.67
    - kind: mission
      section: Other news
      text: "The raid at Wesette (2426) failed: your force was beaten. The force is now at Balobion (2425)."
      place: "2426"
      outcome:
        number: 3
        line: 15
        order: Raid Wesette (2426) for recon with 13th Yaranion Fusiliers
        verdict: failed
      data:
        action: raid
        where: Wesette (2426)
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
            place: wesette/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 6
              - 1
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: wesette/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 5
              - 6
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 135
          mustered: 11.48
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Balobion (2425)
    - kind: casualties
      section: Battles
      text: "In the raid at Wesette (2426) you lost 3.19 FP counting skill, as the battle report does. That is 2.55 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 13th Yaranion Fusiliers
              - "7.5"
              - "2.55"
              - "4.95"
              - ""
              - Balobion (2425)
      place: "2426"
      data:
        action: raid
        where: Wesette (2426)
        units:
          - name: 13th Yaranion Fusiliers
            before: 7.5
            lost: 2.55
            after: 4.95
            repaired: 0
            fate: ""
            now_at: Balobion (2425)
        lost_with_skill: 3.19
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Yarburg (2325) you lost 2.05 FP counting skill, as the battle report does. That is 2.56 FP of equipment, which is what your ledger and this table count. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 11th Perisessa Dragoons
              - "7.94"
              - "2.56"
              - "5.38"
              - "0.25"
              - Yarburg (2325)
      place: "2325"
      data:
        action: raid
        where: Yarburg (2325)
        units:
          - name: 11th Perisessa Dragoons
            before: 7.94
            lost: 2.56
            after: 5.38
            repaired: 0.25
            fate: ""
            now_at: Yarburg (2325)
        lost_with_skill: 2.05
        salvage: 0.25
        repairs: 0.25
    - kind: delivery
      section: Construction
      text: "“77th Mera Medium Mechs” is ready at Mera: 4 × medium mech company, 4 FP. You paid 4 RP."
      place: "2424"
      outcome:
        number: 5
        line: 21
        order: Build 4 × medium mech company at Mera
        verdict: done
      data:
        world: Mera
        build: 4 × medium mech company
        tag: b-11mze7
        paid: 4
        owed: 0
        finished: true
        unit: 77th Mera Medium Mechs
        part: 4 × medium mech company
        fp: 4
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“42nd Mera Aerospace Wing” is ready at Mera: aerospace wing, 3 FP. You paid 3 RP."
      place: "2424"
      outcome:
        number: 6
        line: 24
        order: Build 3 FP aerospace wing at Mera
        verdict: done
      data:
        world: Mera
        build: 3 FP aerospace wing
        tag: b-kzfvqq
        paid: 3
        owed: 0
        finished: true
        unit: 42nd Mera Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
ledger:
  - faction: branara
    resource: RP
    opening: 5.71
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 3
        reason: 12 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2726)
        rule: fgc.hex.status
      - amount: -0.76
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -0.65
        reason: Buy 6.49 MP from hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Branara
        rule: fgc.build.cost
      - amount: 0.5
        reason: Salvage at Dunande (2427)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Dunande (2427)
        rule: fgc.repair.salvage
    closing: 8.3
  - faction: branara
    resource: permanent MP
    opening: 84.5
    closing: 84.5
  - faction: branara
    resource: FP
    opening: 148.37
    postings:
      - amount: -1
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -2.4
        reason: Lost at Valeva (2726)
        rule: fgc.combat.simple
      - amount: -0.66
        reason: Captured by the enemy at Valeva (2726)
        rule: fgc.combat.crit-check
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.5
        reason: Field repairs at Dunande (2427)
        rule: fgc.repair.salvage
      - amount: 1.25
        reason: Built at Branara
        rule: fgc.build.cost
    closing: 146.31
  - faction: branara
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.25
        reason: Build heavy mech company at Branara
        rule: fgc.build.cost
      - amount: -0.75
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: branara
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 8.58
        reason: 85.75 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 5.75
        reason: 5.75 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 134
        reason: 33.5 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: 6.49
        reason: Buy 6.49 MP from hired units
        rule: fgc.merc.npc
      - amount: -10.5
        reason: Raid Dunande (2427) to destroy its military factory with 18th Amedica Armored Cavalry
        rule: fgc.move.cost
      - amount: -18.5
        reason: Invade Luneth (2726) with 11th Haruldale Cavaliers and 11th Noredai Escort Group
        rule: fgc.move.cost
      - amount: -22
        reason: Move 8th Amedica Dragoons to Valeva (2726)
        rule: fgc.move.cost
      - amount: -111.82
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: garette
    resource: RP
    opening: 14
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 4.25
        reason: 17 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: 1
        reason: 1 shipyard
        rule: fgc.econ.income
      - amount: -0.5
        reason: Lost in contested space (hexes 2723 and 2726)
        rule: fgc.hex.status
      - amount: -2
        reason: Build 2 × medium mech company at Garette
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Garette
        rule: fgc.build.cost
      - amount: 3.94
        reason: Salvage at Shanison Prime (2723)
        rule: fgc.combat.salvage
      - amount: -3.89
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 1.33
        reason: Salvage at Valeva (2726)
        rule: fgc.combat.salvage
      - amount: -1
        reason: Field repairs at Valeva (2726)
        rule: fgc.repair.salvage
    closing: 17.63
  - faction: garette
    resource: permanent MP
    opening: 174.75
    closing: 174.75
  - faction: garette
    resource: FP
    opening: 229.03
    postings:
      - amount: -0.76
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1.07
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.76
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1.91
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.25
        reason: Lost at Valeva (2726)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.25
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.35
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.25
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.66
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -4.86
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.87
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -3.45
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.87
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1.22
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.87
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.32
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -4.1
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.37
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.81
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: 0.5
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.56
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.14
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.33
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.2
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.14
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.36
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.36
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 1
        reason: Field repairs at Valeva (2726)
        rule: fgc.repair.salvage
      - amount: 2
        reason: Built at Garette
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Garette
        rule: fgc.build.cost
    closing: 206.87
  - faction: garette
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -2
        reason: Build 2 × medium mech company at Garette
        rule: fgc.build.cost
    closing: 0
  - faction: garette
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Garette
        rule: fgc.build.cost
    closing: 0
  - faction: garette
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 17.75
        reason: 177.53 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 11
        reason: 11 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 134
        reason: 33.5 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: -11.25
        reason: Invade Thalidai (3022) with 2nd Quinane Guards
        rule: fgc.move.cost
      - amount: -44.25
        reason: "Move 15th Quinane Armor, 11th Port Belstad Strike Wing, 13th Port Belstad Strike Wing and 20th Port Belstad Strike Wing to Shanison Prime (2723)"
        rule: fgc.move.cost
      - amount: -115.25
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: mera
    resource: RP
    opening: 21.02
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 4.75
        reason: 19 control worlds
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
      - amount: -0.25
        reason: Lost in contested space (hex 2723)
        rule: fgc.hex.status
      - amount: -0.98
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -0.5
        reason: Buy 1.53 MP from hired units
        rule: fgc.merc.npc
      - amount: -3
        reason: Build 3 FP aerospace wing at Mera
        rule: fgc.build.cost
      - amount: -4
        reason: Build 4 × medium mech company at Mera
        rule: fgc.build.cost
      - amount: 15.75
        reason: Salvage at Shanison Prime (2723)
        rule: fgc.combat.salvage
      - amount: -15.67
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Yarburg (2325)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Yarburg (2325)
        rule: fgc.repair.salvage
    closing: 23.12
  - faction: mera
    resource: permanent MP
    opening: 312.25
    closing: 312.25
  - faction: mera
    resource: FP
    opening: 387.69
    postings:
      - amount: -0.9
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.9
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.8
        reason: Lost at Wesette (2426)
        rule: fgc.combat.simple
      - amount: -2.81
        reason: Lost at Yarburg (2325)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.48
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.86
        reason: Captured by the enemy at Shanison Prime (2723)
        rule: fgc.combat.crit-check
      - amount: -0.53
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.97
        reason: Captured by the enemy at Shanison Prime (2723)
        rule: fgc.combat.crit-check
      - amount: -0.48
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.86
        reason: Captured by the enemy at Shanison Prime (2723)
        rule: fgc.combat.crit-check
      - amount: -2.14
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1.8
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.21
        reason: Lost at Shanison Prime (2723)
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
      - amount: -1.19
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.08
        reason: Captured by the enemy at Shanison Prime (2723)
        rule: fgc.combat.crit-check
      - amount: -1.34
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.09
        reason: Captured by the enemy at Shanison Prime (2723)
        rule: fgc.combat.crit-check
      - amount: -1.2
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.08
        reason: Captured by the enemy at Shanison Prime (2723)
        rule: fgc.combat.crit-check
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.4
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1.18
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -1.45
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 2.13
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 1.16
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 1.3
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 1.92
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 1.16
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 2.2
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Yarburg (2325)
        rule: fgc.repair.salvage
      - amount: 4
        reason: Built at Mera
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Mera
        rule: fgc.build.cost
    closing: 380.06
  - faction: mera
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -4
        reason: Build 4 × medium mech company at Mera
        rule: fgc.build.cost
    closing: 0
  - faction: mera
    resource: shipyard capacity
    opening: 0
    postings:
      - amount: 3
        reason: 1 shipyard at work
        rule: fgc.build.capacity
      - amount: -3
        reason: Build 3 FP aerospace wing at Mera
        rule: fgc.build.cost
    closing: 0
  - faction: mera
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 5
        reason: "Working recharge stations: 1"
        rule: fgc.move.cyclical-pool
      - amount: 30.79
        reason: 307.94 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 11.75
        reason: 11.75 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 128
        reason: 32 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: 1.53
        reason: Buy 1.53 MP from hired units
        rule: fgc.merc.npc
      - amount: -15
        reason: Raid Wesette (2426) for recon with 13th Yaranion Fusiliers
        rule: fgc.move.cost
      - amount: -30
        reason: Move 23rd Eros Fusiliers to Belis (2723)
        rule: fgc.move.cost
      - amount: -140.07
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: orca
    resource: RP
    opening: 7.81
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1.75
        reason: 7 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -1.5
        reason: Build medium mech binary at Dunande
        rule: fgc.build.cost
      - amount: 0.75
        reason: Salvage at Wesette (2426)
        rule: fgc.combat.salvage
      - amount: -0.74
        reason: Field repairs at Wesette (2426)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Salvage at Yarburg (2325)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Yarburg (2325)
        rule: fgc.repair.salvage
    closing: 10.57
  - faction: orca
    resource: permanent MP
    opening: 161
    closing: 161
  - faction: orca
    resource: FP
    opening: 185.58
    postings:
      - amount: -0.21
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.6
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.11
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.31
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.25
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.08
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.71
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.35
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -0.39
        reason: Lost at Dunande (2427)
        rule: fgc.combat.simple
      - amount: -1.08
        reason: Lost at Wesette (2426)
        rule: fgc.combat.simple
      - amount: -1.34
        reason: Lost at Wesette (2426)
        rule: fgc.combat.simple
      - amount: -2.5
        reason: Lost at Yarburg (2325)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: 0.34
        reason: Field repairs at Wesette (2426)
        rule: fgc.repair.salvage
      - amount: 0.4
        reason: Field repairs at Wesette (2426)
        rule: fgc.repair.salvage
      - amount: 0.25
        reason: Field repairs at Yarburg (2325)
        rule: fgc.repair.salvage
    closing: 179.14
  - faction: orca
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build medium mech binary at Dunande
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
    closing: 0
  - faction: orca
    resource: cyclical MP
    opening: 0
    postings:
      - amount: 25.06
        reason: 167.08 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 13.25
        reason: 13.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: -7.75
        reason: Raid Yarburg (2325) for resources with 7th Selar Striker Cluster
        rule: fgc.move.cost
      - amount: -30.56
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
unveiled:
  forces:
    - place: "2526"
      x: -25.980762113533157
      y: -15.0
      faction: branara
      label: "9.06"
      note: "15th Amedica Aerospace Wing (5), 3rd Amedica Militia (4.06)"
    - place: "2527"
      x: -25.980762113533157
      y: -45.0
      faction: branara
      label: "16"
      note: "20th Kalano Lancers (11.25), 18th Amedica Armored Cavalry (4.75)"
    - place: "2528"
      x: -25.980762113533157
      y: -75.0
      faction: branara
      label: "52.85"
      note: "Sword of Delamford's Landing (50.25), 14th Branara Armored Cavalry (2.6)"
    - place: "2626"
      x: 0.0
      y: -30.0
      faction: branara
      label: "28.85"
      note: "8th Amedica Dragoons (16.5), 11th Haruldale Cavaliers (9.25), 20th Tamano Armored Cavalry (3.1)"
    - place: "2627"
      x: 0.0
      y: -60.0
      faction: branara
      label: "6.3"
      note: "15th Tamano Interceptors (3.5), 5th Tamano Volunteers (2.8)"
    - place: "2628"
      x: 0.0
      y: -90.0
      faction: branara
      label: "34.82"
      note: "19th Amedica Ironsides (18.44), 17th Amedica Aerospace Wing (6.25), 19th Amedica Militia (4.38), 19th Amedica Panzers (3.25), 26th Branara Heavy Mechs (1.25), 49th Branara Heavy Mechs (1.25)"
    - place: "2726"
      x: 25.980762113533157
      y: -15.0
      faction: branara
      label: "3.68"
      note: 11th Noredai Escort Group (3.68)
    - place: "2727"
      x: 25.980762113533157
      y: -45.0
      faction: branara
      label: "17.07"
      note: "17th Helash Flotilla (8.63), 16th Branara Chasseurs (8.44)"
    - place: "2827"
      x: 51.96152422706631
      y: -60.0
      faction: branara
      label: "13.5"
      note: 14th Tamano Ironsides (13.5)
    - place: "2724"
      x: 25.980762113533157
      y: 45.0
      faction: garette
      label: "33.64"
      note: "18th Loressa Highlanders (12.81), 6th Loressa Armor (5.25), 18th Loressa Interceptors (3.75), 4th Loressa Home Guard (3.5), 11th Port Karica Flotilla (1.78), 15th Mirash Fusiliers (1.75), 11th Port Belstad Strike Wing (1.06), 15th Quinane Armor (1.06), 13th Port Belstad Strike Wing (0.95), 20th Port Belstad Strike Wing (0.95), 14th Mirash Armored Cavalry (0.78)"
    - place: "2725"
      x: 25.980762113533157
      y: 15.0
      faction: garette
      label: "12"
      note: 15th Helium Dragoons (12)
    - place: "2726"
      x: 25.980762113533157
      y: -15.0
      faction: garette
      label: "63.91"
      note: "Memory of Helium (41.88), 8th Corai's Landing Cavaliers (10.7), 3rd New Lanande Regulars (7.4), 13th New Lanande Interceptors (3.93)"
    - place: "2822"
      x: 51.96152422706631
      y: 90.0
      faction: garette
      label: "3"
      note: 10th Helium Armored Cavalry (3)
    - place: "2825"
      x: 51.96152422706631
      y: -0.0
      faction: garette
      label: "18.6"
      note: "9th Doron Guards (8.6), 9th Doron Aerospace Wing (6), 21st Doron Armor (4)"
    - place: "2826"
      x: 51.96152422706631
      y: -30.0
      faction: garette
      label: "21.38"
      note: "7th Faldale Jaegers (11.88), 10th Faldale Armored Cavalry (4.75), 9th Belus Picket Squadron (4.75)"
    - place: "2923"
      x: 77.94228634059948
      y: 75.0
      faction: garette
      label: "7.8"
      note: 14th Helium Lancers (7.8)
    - place: "2925"
      x: 77.94228634059948
      y: 15.0
      faction: garette
      label: "39"
      note: "12th Kararos Cuirassiers (15.31), 15th Kararos Interceptors (5.31), 22nd Kararos Panzers (4.5), 5th Kararos Home Guard (4.38), 13th Garette Aerospace Wing (3), 3rd Garette Aerospace Wing (3), 41st Garette Medium Mechs (2), 27th Garette Light Mechs (1.5)"
    - place: "3022"
      x: 103.92304845413263
      y: 90.0
      faction: garette
      label: "9"
      note: 2nd Quinane Guards (9)
    - place: "3023"
      x: 103.92304845413263
      y: 60.0
      faction: garette
      label: "11.36"
      note: "23rd Doron Rangers (6.56), 6th Port Belstad Borderers (4.8)"
    - place: "2225"
      x: -103.92304845413263
      y: -0.0
      faction: mera
      label: "17.04"
      note: "23rd Anos Uhlans (8.75), 17th Norund Escort Group (4.69), 1st Anos Armored Cavalry (3.6)"
    - place: "2325"
      x: -77.94228634059948
      y: 15.0
      faction: mera
      label: "4.5"
      note: 11th Perisessa Dragoons (4.5)
    - place: "2424"
      x: -51.96152422706631
      y: 30.0
      faction: mera
      label: "67.45"
      note: "4th Quinilium's World Highlanders (15.94), 11th Kalium Cavaliers (9.06), 15th Yaranion Interceptors (6.56), 18th Kalium Armor (5.31), 6th Quinilium's World Armor (4.5), 10th Yaranion Home Guard (4.38), 77th Mera Medium Mechs (4), 15th Kalium Interceptors (3.75), 42nd Mera Aerospace Wing (3), 67th Mera Aerospace Wing (3), 1st Quinilium's World Armor (2.8), 6th Quinilium's World Home Guard (2.75), 14th Kalium Strike Wing (2.4)"
    - place: "2425"
      x: -51.96152422706631
      y: -0.0
      faction: mera
      label: "19.84"
      note: "14th Garessa Aerospace Wing (7.5), 13th Yaranion Fusiliers (6.19), 2nd Garessa Strike Wing (3.75), 24th Garessa Panzers (2.4)"
    - place: "2521"
      x: -25.980762113533157
      y: 135.0
      faction: mera
      label: "9.55"
      note: "22nd Kaldale Armored Cavalry (3.75), 21st Eros Panzers (3.2), 16th Eros Militia (2.6)"
    - place: "2525"
      x: -25.980762113533157
      y: 15.0
      faction: mera
      label: "12.75"
      note: 2nd Rania Dragoons (12.75)
    - place: "2622"
      x: 0.0
      y: 90.0
      faction: mera
      label: "23.88"
      note: "13th Branund Fusiliers (11.88), 4th Rania Regulars (8.25), 20th Branund Volunteers (3.75)"
    - place: "2623"
      x: 0.0
      y: 60.0
      faction: mera
      label: "52.57"
      note: "21st Garheim Jaegers (9.25), 17th Garheim Panzers (8.44), 12th Quinilium's World Aerospace Wing (7.5), 22nd Quinilium's World Armor (6.25), 7th Quinilium's World Lancers (6), 13th Quinilium's World Interceptors (5.63), 24th Garheim Aerospace Wing (4.75), 6th Garheim Panzers (4.75)"
    - place: "2624"
      x: 0.0
      y: 30.0
      faction: mera
      label: "24.38"
      note: "5th Dunimora Grenadiers (18.44), 17th Dunimora Interceptors (5.94)"
    - place: "2625"
      x: 0.0
      y: -0.0
      faction: mera
      label: "47.08"
      note: "Shield of New Thalina (32), 20th Balimande Flotilla (5.63), 37th Borulane Heavy Mechs (3.75), 3rd Rania Interceptors (3.2), 4th Rania Militia (2.5)"
    - place: "2722"
      x: 25.980762113533157
      y: 105.0
      faction: mera
      label: "78.1"
      note: "19th Dunimora Cuirassiers (14.38), 11th Dunimora Cuirassiers (10.5), 1st Shanette Regulars (9.25), 21st Venium Regulars (8), 21st Dunimora Panzers (7), 24th Dunimora Armored Cavalry (5.63), 24th Dunimora Home Guard (4.69), 23rd Eros Aerospace Wing (3.56), 14th Shanette Aerospace Wing (3.25), 16th Ranfall Aerospace Wing (2.84), 7th Dunimora Panzers (2.6), 14th Dunimora Home Guard (2.5), 18th Dunimora Interceptors (2), 16th St. Ulia Escort Group (1.9)"
    - place: "2723"
      x: 25.980762113533157
      y: 75.0
      faction: mera
      label: "56.34"
      note: "1st Ranfall Uhlans (10.56), 23rd Eros Fusiliers (10), 6th Ishito's World Armor (7.5), 2nd Kaldale Armored Cavalry (7.19), 3rd Kaldale Regulars (6.84), 9th Ranfall Panzers (6.56), 18th Ishito's World Light Horse (5.69), 21st Kaldale Strike Wing (2)"
    - place: "2226"
      x: -103.92304845413263
      y: -30.0
      faction: orca
      label: "15.2"
      note: "2nd Mala Battle Cluster (10.2), 3rd Mala Provisional Cluster (5)"
    - place: "2326"
      x: -77.94228634059948
      y: -15.0
      faction: orca
      label: "24"
      note: "1st Mala Naval Star (7.5), 6th Rosis Provisional Cluster (6.5), 7th Selar Striker Cluster (5.75), 7th Selar Wing Cluster (4.25)"
    - place: "2328"
      x: -77.94228634059948
      y: -75.0
      faction: orca
      label: "10.5"
      note: 4th Selar Guards Cluster (10.5)
    - place: "2329"
      x: -77.94228634059948
      y: -105.0
      faction: orca
      label: "45.45"
      note: "11th Ashis Battle Cluster (11.88), 2nd Wesette Wing Cluster (11.63), 8th Wesette Talon Cluster (10.94), 19th Calisito Naval Star (7.25), 4th Wesette Solahma (3.75)"
    - place: "2426"
      x: -51.96152422706631
      y: -30.0
      faction: orca
      label: "49"
      note: "10th Selar Assault Cluster (21), 10th Lanai Assault Cluster (18.13), Memory of Olus Survivors (6.11), 11th Lanai Garrison Cluster (3.76)"
    - place: "2427"
      x: -51.96152422706631
      y: -60.0
      faction: orca
      label: "63.89"
      note: "21st Galholm Keshik (16.3), 21st Rosis Guards Cluster (10.9), 23rd Galholm Wing Cluster (8), 15th Rosis Wing Cluster (7.11), 20th Selar Garrison Cluster (7.11), 22nd Galholm Provisional Cluster (5.63), 21st Selar Provisional Cluster (4.74), 20th Rosis Solahma (2.68), 68th Dunande Medium Mechs (1.42)"
