turn: 1
seeds:
  open: bf577e0c499953f65c8d44350cf192b7caadfee7898b665a6dce2e23ed7db4dd
  covert: 7d49ea0fc485cd786d0606f9be90f149998a546f4a3ccf5aae20edce3637a26c
gm:
  campaign: the-example-war
  turn: 1
  password: xckf-ff3g-cqr8-czsx
orders:
  branara: "campaign: the-example-war\nfaction: branara\nturn: 1\npassword: a747-h5w0-8qbf-jgjn\norders:\n  - character: Marshal Branina\n    vip: head of state\n  - invade: Harium\n    with: 14th Tamano Ironsides\n  - raid: Luneth\n    with: 20th Tamano Armored Cavalry\n    for: recon\n  - disrupt: Luneth\n    with: 11th Noredai Escort Group\n  - recruit: Commandos\n    at: Branara\n  - move: 16th Branara Chasseurs\n    avoid_hostile: true\n    to: Arena\n  - build: heavy mech company\n    at: Branara\nstanding: {}\n# Sent 0-bot-20261230-064858-999571\n"
  garette: "campaign: the-example-war\nfaction: garette\nturn: 1\npassword: wzr3-m8f1-ab9a-tn57\norders:\n  - character: Marshal Caros\n    vip: head of state\n  - invade: Ulis\n    with: 14th Helium Lancers\n  - raid: Valeva\n    with: 3rd New Lanande Regulars\n    for: resources\n  - blockade: Valeva\n    with: Memory of Helium\n  - move: 3rd Quinane Combat Team\n    avoid_hostile: true\n    to: Faldale\n  - build: light mech company\n    count: 2\n    at: Garette\n  - build: aerospace wing\n    fp: 3\n    at: Garette\nstanding: {}\n# Sent 0-bot-20261230-064859-010831\n"
  mera: "campaign: the-example-war\nfaction: mera\nturn: 1\npassword: 03n4-504z-8hgs-a90z\norders:\n  - character: Marshal Falfield\n    vip: head of state\n  - invade: New Quinette\n    with: 23rd Eros Fusiliers\n  - raid: Shanison Prime\n    with: \"18th Ishito's World Light Horse\"\n    for: recon\n  - recon: Shanison Prime\n    clandestine: true\n    with: 16th St. Ulia Escort Group\n  - move: 2nd Rania Dragoons\n    avoid_hostile: true\n    to: Balimande\n  - move: 8th Garessa Jaegers\n    avoid_hostile: true\n    to: Rosium\n  - move:\n      - 3rd Kaldale Regulars\n      - 23rd Eros Aerospace Wing\n      - 2nd Kaldale Armored Cavalry\n      - 21st Kaldale Strike Wing\n    avoid_hostile: true\n    to: Belis\n  - build: heavy mech company\n    count: 3\n    at: Borulane\n  - build: aerospace wing\n    fp: 3\n    at: Mera\nstanding: {}\n# Sent 0-bot-20261230-064859-022859\n"
  orca: "campaign: the-example-war\nfaction: orca\nturn: 1\npassword: w6tz-d7db-d4k0-r35x\norders:\n  - character: Marshal Selena\n    vip: head of state\n  - invade: Rosium\n    with:\n      - 10th Lanai Assault Cluster\n      - 10th Selar Assault Cluster\n      - Memory of Olus\n  - raid: Yarburg\n    with: 6th Rosis Provisional Cluster\n    for: recon\n  - disrupt: Yarburg\n    with: 1st Mala Naval Star\n  - patrol: 19th Calisito Naval Star\n    also: Galos\n  - move: 4th Selar Guards Cluster\n    avoid_hostile: true\n    to: Galos\n  - build: medium mech binary\n    at: Dunande\nstanding: {}\n# Sent 0-bot-20261230-064859-030745\n"
opening:
  turn: 1
  factions:
    branara:
      name: Branara Hegemony
      colour: "#4848CB"
      capital: branara
      rp: 15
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
          fp: 4.5
          full_fp: 4.5
          hex: "2627"
          world: tamano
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
          hex: "2627"
          world: tamano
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
          hex: "2528"
          world: ilina
    garette:
      name: Garette Dominion
      colour: "#7CDEDE"
      capital: garette
      rp: 10.25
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
          fp: 7.25
          full_fp: 7.25
          hex: "2726"
          world: luneth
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
          fp: 9.75
          full_fp: 9.75
          hex: "2723"
          world: shanison-prime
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
          fp: 5.75
          full_fp: 5.75
          hex: "2723"
          world: shanison-prime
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
          hex: "3025"
          world: kalovek
        9hwtbh3v:
          name: 14th Helium Lancers
          formation: 2nd Helium Brigade
          type: medium mech regiment
          skill: green
          fp: 9.75
          full_fp: 9.75
          hex: "2822"
          world: doron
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
          hex: "3025"
          world: kalovek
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
          fp: 5
          full_fp: 5
          hex: "2726"
          world: luneth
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
          hex: "2725"
          world: port-karica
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
    mera:
      name: Mera Empire
      colour: "#CB4848"
      capital: mera
      rp: 18.5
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
          hex: "2521"
          world: olmont
          hired: true
        1f2wpp4d:
          name: 8th Garessa Jaegers
          formation: 17th Garessa Task Force
          type: medium mech regiment
          fp: 8
          full_fp: 8
          hex: "2425"
          world: balobion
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
          hex: "2521"
          world: olmont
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
          hex: "2521"
          world: olmont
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
          fp: 7
          full_fp: 7
          hex: "2723"
          world: belis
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
          hex: "2625"
          world: borulane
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
          fp: 10.5
          full_fp: 10.5
          hex: "2325"
          world: yarburg
        fpwxptke:
          name: "22nd Quinilium's World Armor"
          formation: "21st Quinilium's World Task Force"
          type: armor regiment
          skill: veteran
          fp: 5
          full_fp: 5
          hex: "2623"
          world: st-ulia
        fvbm32tz:
          name: 17th Orena Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          fp: 3.75
          full_fp: 3.75
          hex: "2426"
          world: rosium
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
          hex: "2521"
          world: olmont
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
          hex: "2521"
          world: olmont
        t4t086th:
          name: 4th Rania Regulars
          type: medium mech regiment
          fp: 8.25
          full_fp: 8.25
          hex: "2622"
          world: eros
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
    orca:
      name: Clan Ash Orca
      colour: "#7CDE7C"
      capital: dunande
      tech: clan
      rp: 4.75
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
          hex: "2427"
          world: dunande
        2wsnk1nc:
          name: 6th Rosis Provisional Cluster
          formation: 20th Rosis Galaxy
          type: second-line cluster
          tech: clan
          fp: 7.5
          full_fp: 7.5
          hex: "2427"
          world: dunande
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
          world: wesette
        mxxk1tj1:
          name: Memory of Olus
          type: cruiser
          arm: naval
          mobility: lfb warship
          skill: veteran
          tech: clan
          fp: 28.25
          full_fp: 28.25
          hulls:
            - name: Memory of Olus
              design: Cruiser
              fp: 22.5
              collars: 4
          hex: "2426"
          world: wesette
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
          hex: "2426"
          world: wesette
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
          hex: "2427"
          world: dunande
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
          owner: mera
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
          owner: mera
          x: -45.16
          y: -25.24
        wesette:
          name: Wesette
          status: control world
          owner: orca
          x: -58.08
          y: -27.52
      contested: true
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
closing_digest: 3045b90829b6f9d316058a35f5e3ae024484afe227bc0f5d238ca6358cab7f6f
events:
  branara:
    - kind: fortune
      section: Characters
      text: "Marshal Branina enters the story, in hex 2628."
      place: "2628"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Branina
        verdict: done
      data:
        name: Marshal Branina
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "16th Branara Chasseurs went 2 hexes, by way of 2627, ending the turn on Arena (2727)."
      place: "2727"
      outcome:
        number: 6
        line: 17
        order: Move 16th Branara Chasseurs to Arena (2727)
        verdict: done
      data:
        journeys:
          - force: 16th Branara Chasseurs
            route:
              - "2627"
              - "2727"
            ending: arrived
            hex: "2727"
            landed_on: Arena
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: preyed
      section: Battles
      text: The commerce raid on hex 2726 rolled 8 (3+5). It found nothing worth taking.
      place: "2726"
      outcome:
        number: 4
        line: 13
        order: Disrupt commerce in hex 2726 with 11th Noredai Escort Group
        verdict: failed
      data:
        raider: branara
        yours: true
        roll:
          purpose: commerce
          place: "2726"
          round: 0
          role: branara
          count: 0
          sides: 6
          faces:
            - 3
            - 5
          forced: ~
          reason: ""
        caught: false
        lost: 0
        each_turn: 0
        turns: 0
        exposed: false
    - kind: plundered
      section: Battles
      text: Raiders stole 0.25 RP at Valeva (2726).
      place: "2726"
      data:
        where: Valeva (2726)
        paid: 0.25
        owed: 0
    - kind: mission
      section: Other news
      text: "Harium (2827) has fallen without a ground battle, and now belongs to Branara Hegemony. The force is now at Harium (2827)."
      place: "2827"
      outcome:
        number: 2
        line: 8
        order: Invade Harium (2827) with 14th Tamano Ironsides
        verdict: done
      data:
        action: invasion
        where: Harium (2827)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: branara
        raid: ~
        now_at:
          - Harium (2827)
    - kind: mission
      section: Other news
      text: "The raid at Luneth (2726) failed: your force was beaten. The force is now at Wesara (2626)."
      place: "2726"
      outcome:
        number: 3
        line: 10
        order: Raid Luneth (2726) for recon with 20th Tamano Armored Cavalry
        verdict: failed
      data:
        action: raid
        where: Luneth (2726)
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
            place: luneth/raid/branara
            round: 1
            role: branara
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
            place: luneth/raid/branara
            round: 1
            role: branara
            count: 0
            sides: 6
            faces:
              - 6
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 110
          mustered: 3.96
          intercepted: true
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Wesara (2626)
    - kind: casualties
      section: Battles
      text: "In the raid at Luneth (2726) you lost 0.5 FP counting skill, as the battle report does. That is 0.63 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 20th Tamano Armored Cavalry
              - "4.5"
              - "0.63"
              - "3.87"
              - ""
              - Wesara (2626)
      place: "2726"
      data:
        action: raid
        where: Luneth (2726)
        units:
          - name: 20th Tamano Armored Cavalry
            before: 4.5
            lost: 0.63
            after: 3.87
            repaired: 0
            fate: ""
            now_at: Wesara (2626)
        lost_with_skill: 0.5
        salvage: 0
        repairs: 0
    - kind: delivery
      section: Construction
      text: "“26th Branara Heavy Mechs” is ready at Branara: heavy mech company, 1.25 FP. You paid 1.25 RP."
      place: "2628"
      outcome:
        number: 7
        line: 20
        order: Build heavy mech company at Branara
        verdict: done
      data:
        world: Branara
        build: heavy mech company
        tag: b-5n9m1v
        paid: 1.25
        owed: 0
        finished: true
        unit: 26th Branara Heavy Mechs
        part: heavy mech company
        fp: 1.25
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: recruited
      section: Special forces
      text: "Commandos is being raised, and will take orders from turn 7."
      outcome:
        number: 5
        line: 15
        order: "Raise Commandos, elite special forces, at Branara"
        verdict: under way
      data:
        team: Commandos
        what: begun
        ready: 7
  garette:
    - kind: fortune
      section: Characters
      text: "Marshal Caros enters the story, in hex 2925."
      place: "2925"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Caros
        verdict: done
      data:
        name: Marshal Caros
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "2nd Quinane Guards and 15th Quinane Armor went 2 hexes, by way of 3024, ending the turn on Faldale (3023)."
      place: "3023"
      outcome:
        number: 5
        line: 15
        order: Move 2nd Quinane Guards and 15th Quinane Armor to Faldale (3023)
        verdict: done
      data:
        journeys:
          - force: 2nd Quinane Guards and 15th Quinane Armor
            route:
              - "3024"
              - "3023"
            ending: arrived
            hex: "3023"
            landed_on: Faldale
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: mission
      section: Other news
      text: "Ulis (2923) has fallen without a ground battle, and now belongs to Garette Dominion. The force is now at Ulis (2923)."
      place: "2923"
      outcome:
        number: 2
        line: 8
        order: Invade Ulis (2923) with 14th Helium Lancers
        verdict: done
      data:
        action: invasion
        where: Ulis (2923)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: garette
        raid: ~
        now_at:
          - Ulis (2923)
    - kind: mission
      section: Other news
      text: Your force found no one to fight at hex 2726. The force is now at hex 2726.
      place: "2726"
      outcome:
        number: 4
        line: 13
        order: Blockade hex 2726 with Memory of Helium
        verdict: done
      data:
        action: naval battle
        where: hex 2726
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: ~
        raid: ~
        now_at:
          - hex 2726
    - kind: casualties
      section: Battles
      text: In the naval battle in hex 2726 you lost nothing to enemy fire.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - Memory of Helium
              - "33.5"
              - ""
              - "33.5"
              - ""
              - hex 2726
            - - 13th New Lanande Interceptors
              - "5"
              - ""
              - "5"
              - ""
              - Luneth (2726)
      place: "2726"
      data:
        action: naval battle
        where: hex 2726
        units:
          - name: Memory of Helium
            before: 33.5
            lost: 0
            after: 33.5
            repaired: 0
            fate: ""
            now_at: hex 2726
          - name: 13th New Lanande Interceptors
            before: 5
            lost: 0
            after: 5
            repaired: 0
            fate: ""
            now_at: Luneth (2726)
        lost_with_skill: 0
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Luneth (2726) you lost 0.25 FP counting skill, as the battle report does. That is 0.21 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - "8th Corai's Landing Cavaliers"
              - "7.25"
              - "0.12"
              - "7.13"
              - ""
              - Luneth (2726)
            - - 13th New Lanande Interceptors
              - "5"
              - "0.09"
              - "4.91"
              - ""
              - Luneth (2726)
      place: "2726"
      data:
        action: raid
        where: Luneth (2726)
        units:
          - name: "8th Corai's Landing Cavaliers"
            before: 7.25
            lost: 0.12
            after: 7.13
            repaired: 0
            fate: ""
            now_at: Luneth (2726)
          - name: 13th New Lanande Interceptors
            before: 5
            lost: 0.09
            after: 4.91
            repaired: 0
            fate: ""
            now_at: Luneth (2726)
        lost_with_skill: 0.25
        salvage: 0
        repairs: 0
    - kind: casualties
      section: Battles
      text: "In the raid at Shanison Prime (2723) you lost 1.75 FP counting skill, as the battle report does. That is 1.51 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 15th Mirash Fusiliers
              - "9.75"
              - "0.95"
              - "8.8"
              - ""
              - Shanison Prime (2723)
            - - 14th Mirash Armored Cavalry
              - "5.75"
              - "0.56"
              - "5.19"
              - ""
              - Shanison Prime (2723)
      place: "2723"
      data:
        action: raid
        where: Shanison Prime (2723)
        units:
          - name: 15th Mirash Fusiliers
            before: 9.75
            lost: 0.95
            after: 8.8
            repaired: 0
            fate: ""
            now_at: Shanison Prime (2723)
          - name: 14th Mirash Armored Cavalry
            before: 5.75
            lost: 0.56
            after: 5.19
            repaired: 0
            fate: ""
            now_at: Shanison Prime (2723)
        lost_with_skill: 1.75
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: The raid on Valeva (2726) met no resistance. The haul was 0.25 RP. The force is now at Luneth (2726).
      place: "2726"
      outcome:
        number: 3
        line: 10
        order: Raid Valeva (2726) for resources with 3rd New Lanande Regulars
        verdict: done
      data:
        action: raid
        where: Valeva (2726)
        result: unopposed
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
            place: valeva/raid/garette
            round: 1
            role: garette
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
          mustered: 0
          intercepted: false
          loot: 0.25
          demolition: ~
          destroyed: false
        now_at:
          - Luneth (2726)
    - kind: sortie
      section: Other news
      text: "The force is on station, and hex 2726 is blockaded until it leaves or is driven off."
      place: "2726"
      outcome:
        number: 4
        line: 13
        order: Blockade hex 2726 with Memory of Helium
        verdict: done
      data:
        what: on station
    - kind: delivery
      section: Construction
      text: "“27th Garette Light Mechs” is ready at Garette: 2 × light mech company, 1.5 FP. You paid 1.5 RP."
      place: "2925"
      outcome:
        number: 6
        line: 18
        order: Build 2 × light mech company at Garette
        verdict: done
      data:
        world: Garette
        build: 2 × light mech company
        tag: b-pwbwp9
        paid: 1.5
        owed: 0
        finished: true
        unit: 27th Garette Light Mechs
        part: 2 × light mech company
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“3rd Garette Aerospace Wing” is ready at Garette: aerospace wing, 3 FP. You paid 3 RP."
      place: "2925"
      outcome:
        number: 7
        line: 21
        order: Build 3 FP aerospace wing at Garette
        verdict: done
      data:
        world: Garette
        build: 3 FP aerospace wing
        tag: b-wxdvj5
        paid: 3
        owed: 0
        finished: true
        unit: 3rd Garette Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  mera:
    - kind: fortune
      section: Characters
      text: "Marshal Falfield enters the story, in hex 2424."
      place: "2424"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Falfield
        verdict: done
      data:
        name: Marshal Falfield
        what: entered
        other: ""
        roll: ~
    - kind: pirate_transit
      section: Other news
      text: "The pirate transit into hex 2723 rolled 12 (6+6), needing 8. The force slipped in."
      place: "2723"
      outcome:
        number: 4
        line: 13
        order: Naval recon of hex 2723 with 16th St. Ulia Escort Group
        verdict: under way
      data:
        roll:
          purpose: pirate transit
          place: recon 2723 5f5qjyqn
          round: 0
          role: mera
          count: 0
          sides: 6
          faces:
            - 6
            - 6
          forced: ~
          reason: ""
        needed: 8
        modifier: 0
        percent_lost: 0
    - kind: travelled
      section: Other news
      text: "3rd Kaldale Regulars, 2nd Kaldale Armored Cavalry, 23rd Eros Aerospace Wing and 21st Kaldale Strike Wing went 3 hexes, by way of 2522 and 2622, ending the turn on Belis (2723)."
      place: "2723"
      outcome:
        number: 7
        line: 22
        order: "Move 3rd Kaldale Regulars, 2nd Kaldale Armored Cavalry, 23rd Eros Aerospace Wing and 21st Kaldale Strike Wing to Belis (2723)"
        verdict: done
      data:
        journeys:
          - force: "3rd Kaldale Regulars, 2nd Kaldale Armored Cavalry, 23rd Eros Aerospace Wing and 21st Kaldale Strike Wing"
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
    - kind: travelled
      section: Other news
      text: "8th Garessa Jaegers went 1 hex, ending the turn on Rosium (2426)."
      place: "2426"
      outcome:
        number: 6
        line: 19
        order: Move 8th Garessa Jaegers to Rosium (2426)
        verdict: done
      data:
        journeys:
          - force: 8th Garessa Jaegers
            route:
              - "2426"
            ending: arrived
            hex: "2426"
            landed_on: Rosium
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: travelled
      section: Other news
      text: "2nd Rania Dragoons went 1 hex, ending the turn on Balimande (2525)."
      place: "2525"
      outcome:
        number: 5
        line: 16
        order: Move 2nd Rania Dragoons to Balimande (2525)
        verdict: done
      data:
        journeys:
          - force: 2nd Rania Dragoons
            route:
              - "2525"
            ending: arrived
            hex: "2525"
            landed_on: Balimande
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at hex 2723 counted 17.94 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Garette Dominion
              - Shanison Prime
              - "17.94"
              - 14th Mirash Armored Cavalry and 15th Mirash Fusiliers
      place: "2723"
      outcome:
        number: 4
        line: 13
        order: Naval recon of hex 2723 with 16th St. Ulia Escort Group
        verdict: done
      data:
        where: hex 2723
        forces:
          - faction: garette
            world: Shanison Prime
            fp: 17.94
            units:
              - 14th Mirash Armored Cavalry
              - 15th Mirash Fusiliers
    - kind: mission
      section: Other news
      text: "New Quinette (2421) has fallen without a ground battle, and now belongs to Mera Empire. The force is now at New Quinette (2421)."
      place: "2421"
      outcome:
        number: 2
        line: 8
        order: Invade New Quinette (2421) with 23rd Eros Fusiliers
        verdict: done
      data:
        action: invasion
        where: New Quinette (2421)
        result: unopposed
        why: ~
        out_of_time: false
        fate: ""
        conqueror: mera
        raid: ~
        now_at:
          - New Quinette (2421)
    - kind: casualties
      section: Battles
      text: In the invasion at Rosium (2426) you lost 11.75 FP.
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 8th Garessa Jaegers
              - "8"
              - "8"
              - "0"
              - ""
              - destroyed
            - - 17th Orena Flotilla
              - "3.75"
              - "3.75"
              - "0"
              - ""
              - destroyed
      place: "2426"
      data:
        action: invasion
        where: Rosium (2426)
        units:
          - name: 8th Garessa Jaegers
            before: 8
            lost: 8
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
          - name: 17th Orena Flotilla
            before: 3.75
            lost: 3.75
            after: 0
            repaired: 0
            fate: destroyed
            now_at: ""
        lost_with_skill: 11.75
        salvage: 0
        repairs: 0
    - kind: mission
      section: Other news
      text: The raid on Shanison Prime (2723) succeeded. The scouts got away with a survey of the system. The force is now at Belis (2723).
      place: "2723"
      outcome:
        number: 3
        line: 10
        order: "Raid Shanison Prime (2723) for recon with 18th Ishito's World Light Horse"
        verdict: done
      data:
        action: raid
        where: Shanison Prime (2723)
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
            place: shanison-prime/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 2
              - 6
            forced: ~
            reason: ""
          transit_from: 9
          detected: true
          muster:
            purpose: raid muster
            place: shanison-prime/raid/mera
            round: 1
            role: mera
            count: 0
            sides: 6
            faces:
              - 1
              - 2
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 75
          mustered: 5.25
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Belis (2723)
    - kind: casualties
      section: Battles
      text: "In the raid at Shanison Prime (2723) you lost 0.75 FP. Salvage brought 0.25 RP, of which 0.25 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - "18th Ishito's World Light Horse"
              - "7"
              - "0.75"
              - "6.25"
              - "0.25"
              - Belis (2723)
      place: "2723"
      data:
        action: raid
        where: Shanison Prime (2723)
        units:
          - name: "18th Ishito's World Light Horse"
            before: 7
            lost: 0.75
            after: 6.25
            repaired: 0.25
            fate: ""
            now_at: Belis (2723)
        lost_with_skill: 0.75
        salvage: 0.25
        repairs: 0.25
    - kind: casualties
      section: Battles
      text: "In the raid at Yarburg (2325) you lost 2.05 FP counting skill, as the battle report does. That is 2.56 FP of equipment, which is what your ledger and this table count."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 11th Perisessa Dragoons
              - "10.5"
              - "2.56"
              - "7.94"
              - ""
              - Yarburg (2325)
      place: "2325"
      data:
        action: raid
        where: Yarburg (2325)
        units:
          - name: 11th Perisessa Dragoons
            before: 10.5
            lost: 2.56
            after: 7.94
            repaired: 0
            fate: ""
            now_at: Yarburg (2325)
        lost_with_skill: 2.05
        salvage: 0
        repairs: 0
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Shanison Prime (2723) counted 16.19 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Garette Dominion
              - Shanison Prime
              - "16.19"
              - 14th Mirash Armored Cavalry and 15th Mirash Fusiliers
      place: "2723"
      data:
        where: Shanison Prime (2723)
        forces:
          - faction: garette
            world: Shanison Prime
            fp: 16.19
            units:
              - 14th Mirash Armored Cavalry
              - 15th Mirash Fusiliers
    - kind: delivery
      section: Construction
      text: "“67th Mera Aerospace Wing” is ready at Mera: aerospace wing, 3 FP. You paid 3 RP."
      place: "2424"
      outcome:
        number: 9
        line: 32
        order: Build 3 FP aerospace wing at Mera
        verdict: done
      data:
        world: Mera
        build: 3 FP aerospace wing
        tag: b-a0v78w
        paid: 3
        owed: 0
        finished: true
        unit: 67th Mera Aerospace Wing
        part: aerospace wing
        fp: 3
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
    - kind: delivery
      section: Construction
      text: "“37th Borulane Heavy Mechs” is ready at Borulane: 3 × heavy mech company, 3.75 FP. You paid 3.75 RP."
      place: "2625"
      outcome:
        number: 8
        line: 29
        order: Build 3 × heavy mech company at Borulane
        verdict: done
      data:
        world: Borulane
        build: 3 × heavy mech company
        tag: b-yntvgs
        paid: 3.75
        owed: 0
        finished: true
        unit: 37th Borulane Heavy Mechs
        part: 3 × heavy mech company
        fp: 3.75
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
  orca:
    - kind: fortune
      section: Characters
      text: "Marshal Selena enters the story, in hex 2427."
      place: "2427"
      outcome:
        number: 1
        line: 6
        order: Introduce Marshal Selena
        verdict: done
      data:
        name: Marshal Selena
        what: entered
        other: ""
        roll: ~
    - kind: travelled
      section: Other news
      text: "4th Selar Guards Cluster went 1 hex, ending the turn on Galos (2328)."
      place: "2328"
      outcome:
        number: 6
        line: 20
        order: Move 4th Selar Guards Cluster to Galos (2328)
        verdict: done
      data:
        journeys:
          - force: 4th Selar Guards Cluster
            route:
              - "2328"
            ending: arrived
            hex: "2328"
            landed_on: Galos
            fought_in: []
            seen_in: []
            found_in: ""
        by_circuit: false
    - kind: preyed
      section: Battles
      text: The commerce raid on hex 2325 rolled 6 (4+2). It found nothing worth taking.
      place: "2325"
      outcome:
        number: 4
        line: 16
        order: Disrupt commerce in hex 2325 with 1st Mala Naval Star
        verdict: failed
      data:
        raider: orca
        yours: true
        roll:
          purpose: commerce
          place: "2325"
          round: 0
          role: orca
          count: 0
          sides: 6
          faces:
            - 4
            - 2
          forced: ~
          reason: ""
        caught: false
        lost: 0
        each_turn: 0
        turns: 0
        exposed: false
    - kind: relief
      section: Battles
      text: The patrol found nothing to answer.
      outcome:
        number: 5
        line: 18
        order: Patrol 2329 and 2328 with 19th Calisito Naval Star
        verdict: done
      data:
        what: quiet
        force: ""
        round: 0
        now_at: ""
        rolls: []
        mp: 0
        source: ""
    - kind: mission
      section: Other news
      text: "Rosium (2426) has fallen, and now belongs to Clan Ash Orca. The force is now at Rosium (2426)."
      place: "2426"
      outcome:
        number: 2
        line: 8
        order: "Invade Rosium (2426) with Memory of Olus, 10th Lanai Assault Cluster and 10th Selar Assault Cluster"
        verdict: done
      data:
        action: invasion
        where: Rosium (2426)
        result: won
        why: ~
        out_of_time: false
        fate: ""
        conqueror: orca
        raid: ~
        now_at:
          - Rosium (2426)
    - kind: casualties
      section: Battles
      text: "In the invasion at Rosium (2426) you lost 31.81 FP counting skill, as the battle report does. That is 25.36 FP of equipment, which is what your ledger and this table count. Salvage brought 3.5 RP, of which 2.69 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - Memory of Olus
              - "28.25"
              - "24.39"
              - "3.86"
              - "1.72"
              - Rosium (2426)
            - - 10th Lanai Assault Cluster
              - "14.5"
              - "0.5"
              - "14"
              - "0.5"
              - Rosium (2426)
            - - 10th Selar Assault Cluster
              - "14"
              - "0.47"
              - "13.53"
              - "0.47"
              - Rosium (2426)
      place: "2426"
      data:
        action: invasion
        where: Rosium (2426)
        units:
          - name: Memory of Olus
            before: 28.25
            lost: 24.39
            after: 3.86
            repaired: 1.72
            fate: ""
            now_at: Rosium (2426)
          - name: 10th Lanai Assault Cluster
            before: 14.5
            lost: 0.5
            after: 14
            repaired: 0.5
            fate: ""
            now_at: Rosium (2426)
          - name: 10th Selar Assault Cluster
            before: 14
            lost: 0.47
            after: 13.53
            repaired: 0.47
            fate: ""
            now_at: Rosium (2426)
        lost_with_skill: 31.81
        salvage: 3.5
        repairs: 2.69
    - kind: mission
      section: Other news
      text: The raid on Yarburg (2325) succeeded. The scouts got away with a survey of the system. The force is now at Olus (2326).
      place: "2325"
      outcome:
        number: 3
        line: 13
        order: Raid Yarburg (2325) for recon with 6th Rosis Provisional Cluster
        verdict: done
      data:
        action: raid
        where: Yarburg (2325)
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
            place: yarburg/raid/orca
            round: 1
            role: orca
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
            place: yarburg/raid/orca
            round: 1
            role: orca
            count: 0
            sides: 6
            faces:
              - 2
              - 3
            forced: ~
            reason: ""
          muster_modifier: 0
          muster_percent: 90
          mustered: 6.75
          intercepted: false
          loot: 0
          demolition: ~
          destroyed: false
        now_at:
          - Olus (2326)
    - kind: casualties
      section: Battles
      text: "In the raid at Yarburg (2325) you lost 1.5 FP. Salvage brought 0.5 RP, of which 0.5 RP went on field repairs."
      blocks:
        - table:
            - - Unit
              - FP before
              - Lost here
              - FP after
              - Then repaired
              - Now
            - - 6th Rosis Provisional Cluster
              - "7.5"
              - "1.5"
              - "6"
              - "0.5"
              - Olus (2326)
      place: "2325"
      data:
        action: raid
        where: Yarburg (2325)
        units:
          - name: 6th Rosis Provisional Cluster
            before: 7.5
            lost: 1.5
            after: 6
            repaired: 0.5
            fate: ""
            now_at: Olus (2326)
        lost_with_skill: 1.5
        salvage: 0.5
        repairs: 0.5
    - kind: reconnaissance
      section: Intelligence
      text: "Your scouts at Yarburg (2325) counted 6.35 FP of other factions' forces in the system."
      blocks:
        - table:
            - - Faction
              - Where
              - FP
              - Units
            - - Mera Empire
              - Yarburg
              - "6.35"
              - 11th Perisessa Dragoons
      place: "2325"
      data:
        where: Yarburg (2325)
        forces:
          - faction: mera
            world: Yarburg
            fp: 6.35
            units:
              - 11th Perisessa Dragoons
    - kind: delivery
      section: Construction
      text: "“68th Dunande Medium Mechs” is ready at Dunande: medium mech binary, 1.5 FP. You paid 1.5 RP."
      place: "2427"
      outcome:
        number: 7
        line: 23
        order: Build medium mech binary at Dunande
        verdict: done
      data:
        world: Dunande
        build: medium mech binary
        tag: b-mjp170
        paid: 1.5
        owed: 0
        finished: true
        unit: 68th Dunande Medium Mechs
        part: medium mech binary
        fp: 1.5
        joined: false
        name_taken: ""
        short_of: ""
        setback: ~
questions:
  - key: vip-branara-c-nbqtkvf9
    text: "Branara Hegemony asks that Marshal Branina be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-garette-c-x236wjd1
    text: "Garette Dominion asks that Marshal Caros be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-mera-c-dy723fsc
    text: "Mera Empire asks that Marshal Falfield be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
  - key: vip-orca-c-aawq2c0z
    text: "Clan Ash Orca asks that Marshal Selena be a VIP: “head of state”. Do they command a unit, hold high office or recur as a point of view?"
    default: "yes"
    choices:
      - "yes"
      - "no"
ledger:
  - faction: branara
    resource: RP
    opening: 15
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
        reason: Lost in contested space (hex 2726)
        rule: fgc.hex.status
      - amount: -0.79
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -1.25
        reason: Build heavy mech company at Branara
        rule: fgc.build.cost
      - amount: -12
        reason: "Raise Commandos, elite special forces, at Branara"
        rule: fgc.sf.build
      - amount: -0.25
        reason: Looted from Valeva (2726)
        rule: fgc.order.resource-raid
    closing: 5.71
  - faction: branara
    resource: permanent MP
    opening: 84.5
    closing: 84.5
  - faction: branara
    resource: FP
    opening: 147.75
    postings:
      - amount: -0.63
        reason: Lost at Luneth (2726)
        rule: fgc.combat.simple
      - amount: 1.25
        reason: Built at Branara
        rule: fgc.build.cost
    closing: 148.37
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
      - amount: 8.45
        reason: 84.5 FP of transported units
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
      - amount: -9
        reason: Raid Luneth (2726) for recon with 20th Tamano Armored Cavalry
        rule: fgc.move.cost
      - amount: -13.5
        reason: Move 16th Branara Chasseurs to Arena (2727)
        rule: fgc.move.cost
      - amount: -27
        reason: Invade Harium (2827) with 14th Tamano Ironsides
        rule: fgc.move.cost
      - amount: -106.7
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: garette
    resource: RP
    opening: 10.25
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1
        reason: 1 regional capital
        rule: fgc.econ.income
      - amount: 4
        reason: 16 control worlds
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
      - amount: -1.5
        reason: Build 2 × light mech company at Garette
        rule: fgc.build.cost
      - amount: -3
        reason: Build 3 FP aerospace wing at Garette
        rule: fgc.build.cost
      - amount: 0.25
        reason: Loot from Valeva (2726)
        rule: fgc.order.resource-raid
    closing: 14
  - faction: garette
    resource: permanent MP
    opening: 174.75
    closing: 174.75
  - faction: garette
    resource: FP
    opening: 226.25
    postings:
      - amount: -0.12
        reason: Lost at Luneth (2726)
        rule: fgc.combat.simple
      - amount: -0.09
        reason: Lost at Luneth (2726)
        rule: fgc.combat.simple
      - amount: -0.95
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -0.56
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: 1.5
        reason: Built at Garette
        rule: fgc.build.cost
      - amount: 3
        reason: Built at Garette
        rule: fgc.build.cost
    closing: 229.03
  - faction: garette
    resource: factory capacity
    opening: 0
    postings:
      - amount: 2
        reason: 1 military factory at work
        rule: fgc.build.capacity
      - amount: -1.5
        reason: Build 2 × light mech company at Garette
        rule: fgc.build.cost
      - amount: -0.5
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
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
      - amount: 17.48
        reason: 174.75 FP of transported units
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
      - amount: -9.75
        reason: Invade Ulis (2923) with 14th Helium Lancers
        rule: fgc.move.cost
      - amount: -35
        reason: Move 2nd Quinane Guards and 15th Quinane Armor to Faldale (3023)
        rule: fgc.move.cost
      - amount: -125.73
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: mera
    resource: RP
    opening: 18.5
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
      - amount: -0.5
        reason: Lost in contested space (hexes 2426 and 2723)
        rule: fgc.hex.status
      - amount: -0.98
        reason: Hired units
        rule: fgc.merc.npc
      - amount: -3
        reason: Build 3 FP aerospace wing at Mera
        rule: fgc.build.cost
      - amount: -3.75
        reason: Build 3 × heavy mech company at Borulane
        rule: fgc.build.cost
      - amount: 0.25
        reason: Salvage at Shanison Prime (2723)
        rule: fgc.combat.salvage
      - amount: -0.25
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
    closing: 21.02
  - faction: mera
    resource: permanent MP
    opening: 312.25
    closing: 312.25
  - faction: mera
    resource: FP
    opening: 395.75
    postings:
      - amount: -3.75
        reason: Lost at Rosium (2426)
        rule: fgc.combat.simple
      - amount: -0.75
        reason: Lost at Shanison Prime (2723)
        rule: fgc.combat.simple
      - amount: -2.81
        reason: Lost at Yarburg (2325)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -8
        reason: Lost at Rosium (2426)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Field repairs at Shanison Prime (2723)
        rule: fgc.repair.salvage
      - amount: 3
        reason: Built at Mera
        rule: fgc.build.cost
      - amount: 3.75
        reason: Built at Borulane
        rule: fgc.build.cost
    closing: 387.69
  - faction: mera
    resource: factory capacity
    opening: 0
    postings:
      - amount: 4
        reason: 2 military factories at work
        rule: fgc.build.capacity
      - amount: -3.75
        reason: Build 3 × heavy mech company at Borulane
        rule: fgc.build.cost
      - amount: -0.25
        reason: "Unused, and lapsed"
        rule: fgc.build.capacity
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
      - amount: 31.23
        reason: 312.25 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 15.5
        reason: 15.5 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 128
        reason: 32 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: -8
        reason: Move 8th Garessa Jaegers to Rosium (2426)
        rule: fgc.move.cost
      - amount: -10
        reason: Invade New Quinette (2421) with 23rd Eros Fusiliers
        rule: fgc.move.cost
      - amount: -12.75
        reason: Move 2nd Rania Dragoons to Balimande (2525)
        rule: fgc.move.cost
      - amount: -62.25
        reason: "Move 3rd Kaldale Regulars, 2nd Kaldale Armored Cavalry, 23rd Eros Aerospace Wing and 21st Kaldale Strike Wing to Belis (2723)"
        rule: fgc.move.cost
      - amount: -94.73
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
  - faction: orca
    resource: RP
    opening: 4.75
    postings:
      - amount: 2
        reason: 1 national capital
        rule: fgc.econ.income
      - amount: 1.5
        reason: 6 control worlds
        rule: fgc.econ.income
      - amount: 0.5
        reason: 1 military factory
        rule: fgc.econ.income
      - amount: -0.25
        reason: Lost in contested space (hex 2426)
        rule: fgc.hex.status
      - amount: -1.5
        reason: Build medium mech binary at Dunande
        rule: fgc.build.cost
      - amount: 3.5
        reason: Salvage at Rosium (2426)
        rule: fgc.combat.salvage
      - amount: -2.69
        reason: Field repairs at Rosium (2426)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Salvage at Yarburg (2325)
        rule: fgc.combat.salvage
      - amount: -0.5
        reason: Field repairs at Yarburg (2325)
        rule: fgc.repair.salvage
    closing: 7.81
  - faction: orca
    resource: permanent MP
    opening: 161
    closing: 161
  - faction: orca
    resource: FP
    opening: 207.75
    postings:
      - amount: -2
        reason: Lost at Rosium (2426)
        rule: fgc.combat.simple
      - amount: -22.5
        reason: Lost at Rosium (2426)
        rule: fgc.combat.crit-aero
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -1.75
        reason: Lost at Yarburg (2325)
        rule: fgc.combat.simple
      - amount: 0.25
        reason: Damage control
        rule: fgc.combat.damage-control
      - amount: -0.47
        reason: Lost at Rosium (2426)
        rule: fgc.combat.simple
      - amount: -0.5
        reason: Lost at Rosium (2426)
        rule: fgc.combat.simple
      - amount: -0.14
        reason: Lost at Rosium (2426)
        rule: fgc.combat.simple
      - amount: 0.47
        reason: Field repairs at Rosium (2426)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Rosium (2426)
        rule: fgc.repair.salvage
      - amount: 1.72
        reason: Field repairs at Rosium (2426)
        rule: fgc.repair.salvage
      - amount: 0.5
        reason: Field repairs at Yarburg (2325)
        rule: fgc.repair.salvage
      - amount: 1.5
        reason: Built at Dunande
        rule: fgc.build.cost
    closing: 185.58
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
      - amount: 24.15
        reason: 161 FP of transported units
        rule: fgc.move.cyclical-pool
      - amount: 13.25
        reason: 13.25 FP of mobile units
        rule: fgc.move.cyclical-pool
      - amount: 113
        reason: 28.25 FP of units with lithium-fusion batteries
        rule: fgc.move.cyclical-pool
      - amount: 8
        reason: "WarShip docking collars: 4"
        rule: fgc.move.warship-bonus
      - amount: -10.5
        reason: Move 4th Selar Guards Cluster to Galos (2328)
        rule: fgc.move.cost
      - amount: -14
        reason: "Invade Rosium (2426) with Memory of Olus, 10th Lanai Assault Cluster and 10th Selar Assault Cluster"
        rule: fgc.move.cost
      - amount: -22.5
        reason: Raid Yarburg (2325) for recon with 6th Rosis Provisional Cluster
        rule: fgc.move.cost
      - amount: -111.4
        reason: "Unused, and lapsed"
        rule: fgc.move.cyclical-pool
    closing: 0
covert_rolls:
  - purpose: commerce
    place: "2325"
    role: orca
    faces:
      - 4
      - 2
  - purpose: commerce
    place: "2726"
    role: branara
    faces:
      - 3
      - 5
  - purpose: pirate transit
    place: recon 2723 5f5qjyqn
    role: mera
    faces:
      - 6
      - 6
unveiled:
  forces:
    - place: "2526"
      x: -25.980762113533157
      y: -15.0
      faction: branara
      label: "30.81"
      note: "8th Amedica Dragoons (16.5), 18th Amedica Armored Cavalry (5.25), 15th Amedica Aerospace Wing (5), 3rd Amedica Militia (4.06)"
    - place: "2527"
      x: -25.980762113533157
      y: -45.0
      faction: branara
      label: "20.5"
      note: "20th Kalano Lancers (11.25), 11th Haruldale Cavaliers (9.25)"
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
      label: "3.1"
      note: 20th Tamano Armored Cavalry (3.1)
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
      label: "33.57"
      note: "19th Amedica Ironsides (18.44), 17th Amedica Aerospace Wing (6.25), 19th Amedica Militia (4.38), 19th Amedica Panzers (3.25), 26th Branara Heavy Mechs (1.25)"
    - place: "2726"
      x: 25.980762113533157
      y: -15.0
      faction: branara
      label: "7.19"
      note: 11th Noredai Escort Group (7.19)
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
    - place: "2723"
      x: 25.980762113533157
      y: 75.0
      faction: garette
      label: "16.19"
      note: "15th Mirash Fusiliers (11), 14th Mirash Armored Cavalry (5.19)"
    - place: "2724"
      x: 25.980762113533157
      y: 45.0
      faction: garette
      label: "30.31"
      note: "18th Loressa Highlanders (12.81), 6th Loressa Armor (5.25), 11th Port Karica Flotilla (5), 18th Loressa Interceptors (3.75), 4th Loressa Home Guard (3.5)"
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
      label: "34"
      note: "12th Kararos Cuirassiers (15.31), 15th Kararos Interceptors (5.31), 22nd Kararos Panzers (4.5), 5th Kararos Home Guard (4.38), 3rd Garette Aerospace Wing (3), 27th Garette Light Mechs (1.5)"
    - place: "3023"
      x: 103.92304845413263
      y: 60.0
      faction: garette
      label: "37.93"
      note: "2nd Quinane Guards (9), 15th Quinane Armor (7.81), 23rd Doron Rangers (6.56), 6th Port Belstad Borderers (4.8), 11th Port Belstad Strike Wing (3.5), 13th Port Belstad Strike Wing (3.13), 20th Port Belstad Strike Wing (3.13)"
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
      label: "6.35"
      note: 11th Perisessa Dragoons (6.35)
    - place: "2421"
      x: -51.96152422706631
      y: 120.0
      faction: mera
      label: "10"
      note: 23rd Eros Fusiliers (10)
    - place: "2424"
      x: -51.96152422706631
      y: 30.0
      faction: mera
      label: "69.83"
      note: "4th Quinilium's World Highlanders (15.94), 13th Yaranion Fusiliers (9.38), 11th Kalium Cavaliers (9.06), 15th Yaranion Interceptors (6.56), 18th Kalium Armor (5.31), 6th Quinilium's World Armor (4.5), 10th Yaranion Home Guard (4.38), 15th Kalium Interceptors (3.75), 67th Mera Aerospace Wing (3), 1st Quinilium's World Armor (2.8), 6th Quinilium's World Home Guard (2.75), 14th Kalium Strike Wing (2.4)"
    - place: "2425"
      x: -51.96152422706631
      y: -0.0
      faction: mera
      label: "13.65"
      note: "14th Garessa Aerospace Wing (7.5), 2nd Garessa Strike Wing (3.75), 24th Garessa Panzers (2.4)"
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
      label: "69.8"
      note: "19th Dunimora Cuirassiers (14.38), 11th Dunimora Cuirassiers (10.5), 1st Shanette Regulars (9.25), 21st Venium Regulars (8), 21st Dunimora Panzers (7), 24th Dunimora Armored Cavalry (5.63), 24th Dunimora Home Guard (4.69), 14th Shanette Aerospace Wing (3.25), 7th Dunimora Panzers (2.6), 14th Dunimora Home Guard (2.5), 18th Dunimora Interceptors (2)"
    - place: "2723"
      x: 25.980762113533157
      y: 75.0
      faction: mera
      label: "67.26"
      note: "1st Ranfall Uhlans (12), 3rd Kaldale Regulars (7.75), 6th Ishito's World Armor (7.5), 2nd Kaldale Armored Cavalry (7.19), 23rd Eros Aerospace Wing (7.13), 9th Ranfall Panzers (6.56), 18th Ishito's World Light Horse (6.5), 16th Ranfall Aerospace Wing (6.38), 16th St. Ulia Escort Group (4.25), 21st Kaldale Strike Wing (2)"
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
      label: "26"
      note: "7th Selar Striker Cluster (7.75), 1st Mala Naval Star (7.5), 6th Rosis Provisional Cluster (6.5), 7th Selar Wing Cluster (4.25)"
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
      label: "50.61"
      note: "10th Selar Assault Cluster (21), 10th Lanai Assault Cluster (18.13), Memory of Olus Survivors (6.98), 11th Lanai Garrison Cluster (4.5)"
    - place: "2427"
      x: -51.96152422706631
      y: -60.0
      faction: orca
      label: "67.38"
      note: "21st Galholm Keshik (17.19), 21st Rosis Guards Cluster (11.5), 23rd Galholm Wing Cluster (8.44), 15th Rosis Wing Cluster (7.5), 20th Selar Garrison Cluster (7.5), 22nd Galholm Provisional Cluster (5.94), 21st Selar Provisional Cluster (5), 20th Rosis Solahma (2.81), 68th Dunande Medium Mechs (1.5)"
