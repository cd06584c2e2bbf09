campaign: the-example-war
turn: 4
seeds:
  open: 5568453c32bf2eb723fcb041ea5f61200d4ac0f9894d6d986f26d2abf2fec28c
  covert: 679a56c6f7e79b61af41eaded7f12838cd34d2282406e5fed1e33630f2986c21
gm_password: nzks-gagg-w4v7-khvk
passwords:
  branara: 8gss-0514-xh1n-wkjm
  garette: d59z-0xk6-x0z3-dds2
  mera: kmhf-etgt-x3b7-gfvr
  orca: r6f1-qg3z-21vh-sp6x
player_keys:
  branara: []
  garette: []
  mera: []
  orca: []
state:
  turn: 4
  factions:
    branara:
      name: Branara Hegemony
      colour: "#4848CB"
      capital: branara
      rp: 12.64
      permanent_mp: 84.5
      units:
        24wcha0t:
          name: 20th Kalano Lancers
          type: medium mech regiment
          skill: elite
          fp: 6.16
          full_fp: 7.5
          hex: "2726"
          world: valeva
          operations:
            - 3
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
          fp: 18.42
          full_fp: 33.5
          hulls:
            - name: "Sword of Delamford's Landing"
              design: Cruiser
              fp: 18.42
              collars: 4
              damage: 8.33
          hex: "2626"
          world: wesara
          operations:
            - 3
        8sprq122:
          name: 8th Amedica Dragoons
          formation: 11th Amedica Brigade
          type: heavy mech regiment
          skill: elite
          fp: 11
          full_fp: 11
          hex: "2928"
          world: lorane-prime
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
          fp: 2.94
          full_fp: 5.75
          hex: "2726"
          world: valeva
          operations:
            - 2
        kb4zs1fa:
          name: 11th Haruldale Cavaliers
          type: medium mech regiment
          fp: 9.25
          full_fp: 9.25
          hex: "2827"
          world: delamfords-landing
        m0cxc4pa:
          name: 19th Amedica Militia
          type: militia regiment
          mobility: static
          skill: veteran
          fp: 3.5
          full_fp: 3.5
          hex: "2628"
          world: branara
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
        u-7sebac01:
          name: 49th Branara Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2628"
          world: branara
        u-7sr7xt7f:
          name: 26th Branara Heavy Mechs
          type: heavy mech company
          fp: 1.25
          full_fp: 1.25
          hex: "2628"
          world: branara
        u-9v76d3tw:
          name: 27th Branara Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2628"
          world: branara
        x9yrgc3f:
          name: 18th Amedica Armored Cavalry
          formation: 11th Amedica Brigade
          type: armor regiment
          fp: 4.75
          full_fp: 5.25
          hex: "2527"
          world: uloss-landing
          operations:
            - 2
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
        - turn: 3
          hex: "2526"
          world: olstad
          faction: orca
          fp: 41.58
          how: in battle
          units:
            - 10th Lanai Assault Cluster
            - 15th Rosis Wing Cluster
            - 21st Galholm Keshik
            - Memory of Olus Survivors
        - turn: 3
          hex: "2726"
          faction: garette
          fp: 32.25
          how: in battle
          units:
            - 13th New Lanande Interceptors
            - Memory of Helium
        - turn: 3
          hex: "2726"
          world: valeva
          faction: garette
          fp: 0
          how: in battle
        - turn: 2
          hex: "2427"
          world: dunande
          faction: orca
          fp: 5.25
          how: mustered against a raid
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
          last_turn:
            hex: "2628"
    garette:
      name: Garette Dominion
      colour: "#7CDEDE"
      capital: garette
      rp: 21.2
      permanent_mp: 174.75
      units:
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
          fp: 11.5
          full_fp: 12
          hex: "2725"
          world: port-karica
          operations:
            - 3
        371jkgav:
          name: 15th Mirash Fusiliers
          formation: 20th Mirash Brigade
          type: medium mech regiment
          skill: veteran
          fp: 1.4
          full_fp: 9.75
          hex: "2724"
          world: belus
          operations:
            - 1
            - 2
        4xxph41g:
          name: 13th Port Belstad Strike Wing
          formation: 22nd Port Belstad Combat Team
          type: aerospace wing
          arm: aerospace
          skill: veteran
          fp: 0.76
          full_fp: 2.5
          hex: "2724"
          world: belus
          operations:
            - 2
        52pbz1de:
          name: 14th Mirash Armored Cavalry
          formation: 20th Mirash Brigade
          type: armor regiment
          fp: 0.78
          full_fp: 5.75
          hex: "2724"
          world: belus
          operations:
            - 1
            - 2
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
          fp: 1.06
          full_fp: 3.5
          hex: "2724"
          world: belus
          operations:
            - 2
        9hgvmjxj:
          name: 2nd Quinane Guards
          formation: 3rd Quinane Combat Team
          type: heavy mech regiment
          skill: green
          fp: 11.25
          full_fp: 11.25
          hex: "2826"
          world: mirash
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
          fp: 0.76
          full_fp: 2.5
          hex: "2724"
          world: belus
          operations:
            - 2
        ahqe5ba4:
          name: 15th Quinane Armor
          formation: 3rd Quinane Combat Team
          type: armor regiment
          skill: veteran
          fp: 0.85
          full_fp: 6.25
          hex: "2724"
          world: belus
          operations:
            - 2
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
          fp: 3.75
          full_fp: 5.25
          hex: "2725"
          world: port-karica
          operations:
            - 3
        sb1j95kg:
          name: 13th New Lanande Interceptors
          formation: 8th New Lanande Task Force
          type: aerospace wing
          arm: aerospace
          skill: green
          fp: 3.63
          full_fp: 5
          hex: "2726"
          world: luneth
          operations:
            - 1
            - 3
        u-2v8m6n3n:
          name: 41st Garette Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2925"
          world: garette
        u-92nvg4k3:
          name: 47th Garette Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2925"
          world: garette
        u-jt6e18mr:
          name: 13th Garette Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2925"
          world: garette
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
        u-rdzt3d9m:
          name: 51st Garette Medium Mechs
          type: 2 × medium mech company
          fp: 2
          full_fp: 2
          hex: "2925"
          world: garette
        v2ny2a7s:
          name: 11th Port Karica Flotilla
          type: jumpship flotilla
          arm: naval
          mobility: mobile
          skill: green
          fp: 2.22
          full_fp: 6.25
          hex: "2724"
          world: belus
          operations:
            - 2
        x8rvnnw9:
          name: Memory of Helium
          type: cruiser
          arm: naval
          mobility: lfb warship
          skill: veteran
          fp: 24.09
          full_fp: 33.5
          hulls:
            - name: Memory of Helium
              design: Cruiser
              fp: 24.09
              collars: 4
              damage: 2.66
          hex: "2726"
          world: luneth
          operations:
            - 3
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
      friends:
        - orca
      sightings:
        - turn: 3
          hex: "2625"
          world: borulane
          faction: mera
          fp: 2.5
          how: mustered against a raid
        - turn: 3
          hex: "2725"
          world: port-karica
          faction: mera
          fp: 1.5
          how: raiding
          units:
            - 37th Borulane Heavy Mechs
        - turn: 3
          hex: "2726"
          faction: branara
          fp: 27.63
          how: in battle
          units:
            - "Sword of Delamford's Landing"
        - turn: 3
          hex: "2726"
          world: valeva
          faction: branara
          fp: 5.87
          how: in battle
          units:
            - 20th Kalano Lancers
        - turn: 3
          hex: "2822"
          world: doron
          faction: mera
          fp: 39.37
          how: in battle
          units:
            - 14th Shanette Aerospace Wing
            - 16th St. Ulia Escort Group
            - 18th Dunimora Interceptors
            - 1st Ranfall Uhlans
            - 21st Kaldale Strike Wing
            - 23rd Eros Aerospace Wing
            - 23rd Eros Fusiliers
            - 3rd Kaldale Regulars
        - turn: 2
          hex: "2723"
          world: shanison-prime
          faction: mera
          fp: 19.19
          how: in battle
          units:
            - 16th Ranfall Aerospace Wing
            - 16th St. Ulia Escort Group
            - "18th Ishito's World Light Horse"
            - 1st Ranfall Uhlans
            - 23rd Eros Aerospace Wing
            - 3rd Kaldale Regulars
        - turn: 2
          hex: "2726"
          world: tamor
          faction: branara
          fp: 0
          how: by a recon raid
      characters:
        c-x236wjd1:
          name: Marshal Caros
          vip: true
          hex: "2925"
          last_turn:
            hex: "2925"
    mera:
      name: Mera Empire
      colour: "#CB4848"
      capital: mera
      rp: 26.63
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
          fp: 6.77
          full_fp: 7.75
          hex: "2822"
          world: doron
          operations:
            - 2
            - 3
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
          fp: 2.45
          full_fp: 2.5
          hex: "2822"
          world: doron
          operations:
            - 3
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
          fp: 1.95
          full_fp: 4.25
          hex: "2822"
          world: doron
          operations:
            - 2
            - 3
          stealth: clandestine
        5nsec4gk:
          name: 4th Rania Militia
          type: militia regiment
          mobility: static
          fp: 1.75
          full_fp: 2.5
          hex: "2625"
          world: borulane
          operations:
            - 3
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
          fp: 9.82
          full_fp: 10
          hex: "2822"
          world: doron
          operations:
            - 3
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
          fp: 3.19
          full_fp: 3.25
          hex: "2822"
          world: doron
          operations:
            - 3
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
          fp: 2.42
          full_fp: 4.75
          hex: "2822"
          world: doron
          operations:
            - 2
            - 3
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
          fp: 5.69
          full_fp: 7
          hex: "2723"
          world: shanison-prime
          operations:
            - 1
            - 2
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
          fp: 5.63
          full_fp: 10.5
          hex: "2325"
          world: yarburg
          operations:
            - 1
            - 2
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
          fp: 1.89
          full_fp: 4.25
          hex: "2722"
          world: ishitos-world
          operations:
            - 2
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
          fp: 4.95
          full_fp: 7.5
          hex: "2425"
          world: balobion
          operations:
            - 2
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
          fp: 2.45
          full_fp: 2.5
          hex: "2822"
          world: doron
          operations:
            - 3
        t4t086th:
          name: 4th Rania Regulars
          type: medium mech regiment
          fp: 8.25
          full_fp: 8.25
          hex: "2622"
          world: eros
        u-25ewpqj6:
          name: 80th Mera Heavy Mechs
          type: 3 × heavy mech company
          fp: 3.75
          full_fp: 3.75
          hex: "2424"
          world: mera
        u-bq6y9fst:
          name: 37th Borulane Heavy Mechs
          type: 3 × heavy mech company
          fp: 1.75
          full_fp: 3.75
          hex: "2625"
          world: borulane
          operations:
            - 3
        u-ch74dkjq:
          name: 27th Mera Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2424"
          world: mera
        u-cr3mx5pk:
          name: 42nd Mera Aerospace Wing
          type: aerospace wing
          arm: aerospace
          fp: 3
          full_fp: 3
          hex: "2424"
          world: mera
        u-je9ayx72:
          name: 77th Mera Medium Mechs
          type: 4 × medium mech company
          fp: 4
          full_fp: 4
          hex: "2424"
          world: mera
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
          fp: 6.98
          full_fp: 8
          hex: "2822"
          world: doron
          operations:
            - 2
            - 3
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
        - turn: 3
          hex: "2625"
          world: borulane
          faction: garette
          fp: 3.75
          how: raiding
          units:
            - 6th Loressa Armor
        - turn: 3
          hex: "2725"
          world: port-karica
          faction: garette
          fp: 4.5
          how: mustered against a raid
        - turn: 3
          hex: "2822"
          world: doron
          faction: garette
          fp: 0
          how: in battle
        - turn: 2
          hex: "2325"
          world: yarburg
          faction: orca
          fp: 5.5
          how: raiding
          units:
            - 7th Selar Striker Cluster
        - turn: 2
          hex: "2426"
          world: wesette
          faction: orca
          fp: 11.48
          how: mustered against a raid
        - turn: 2
          hex: "2723"
          world: shanison-prime
          faction: garette
          fp: 6.02
          how: in battle
          units:
            - 11th Port Belstad Strike Wing
            - 11th Port Karica Flotilla
            - 13th Port Belstad Strike Wing
            - 14th Mirash Armored Cavalry
            - 15th Mirash Fusiliers
            - 15th Quinane Armor
            - 20th Port Belstad Strike Wing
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
      characters:
        c-dy723fsc:
          name: Marshal Falfield
          vip: true
          hex: "2424"
          last_turn:
            hex: "2424"
    orca:
      name: Clan Ash Orca
      colour: "#7CDE7C"
      capital: dunande
      tech: clan
      rp: 14.34
      permanent_mp: 119.17
      units:
        1x50txcq:
          name: 21st Selar Provisional Cluster
          formation: 1st Selar Galaxy
          type: second-line cluster
          skill: veteran
          tech: clan
          fp: 3.79
          full_fp: 4
          hex: "2427"
          world: dunande
          operations:
            - 2
        26s05fmk:
          name: 23rd Galholm Wing Cluster
          formation: 6th Galholm Galaxy
          type: aerospace cluster
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 6.4
          full_fp: 6.75
          hex: "2427"
          world: dunande
          operations:
            - 2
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
          hex: "2427"
          world: dunande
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
          fp: 5.8
          full_fp: 7.5
          hex: "2526"
          world: olstad
          operations:
            - 2
            - 3
        dacea0b8:
          name: 11th Lanai Garrison Cluster
          formation: 19th Lanai Galaxy
          type: second-line cluster
          tech: clan
          fp: 3.76
          full_fp: 4.5
          hex: "2426"
          world: wesette
          operations:
            - 2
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
          fp: 10.9
          full_fp: 11.5
          hex: "2427"
          world: dunande
          operations:
            - 2
        g0ba2p09:
          name: 20th Rosis Solahma
          type: solahma cluster
          mobility: static
          skill: veteran
          tech: clan
          fp: 2.14
          full_fp: 2.25
          hex: "2427"
          world: dunande
          operations:
            - 2
        gash09t1:
          name: 7th Selar Striker Cluster
          formation: 18th Selar Galaxy
          type: striker cluster
          tech: clan
          fp: 5.75
          full_fp: 7.75
          hex: "2326"
          world: olus
          operations:
            - 2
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
          fp: 14.16
          full_fp: 14.5
          hex: "2526"
          world: olstad
          operations:
            - 1
            - 3
        mxxk1tj1:
          name: Memory of Olus Survivors
          type: flotilla survivors
          arm: aerospace
          skill: veteran
          tech: clan
          fp: 3.92
          full_fp: 5.75
          hex: "2526"
          world: olstad
          operations:
            - 1
            - 2
            - 3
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
          fp: 5.69
          full_fp: 6
          hex: "2427"
          world: dunande
          operations:
            - 2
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
          fp: 4.5
          full_fp: 4.75
          hex: "2427"
          world: dunande
          operations:
            - 2
        u-f1fhcp14:
          name: 68th Dunande Medium Mechs
          type: medium mech binary
          tech: clan
          fp: 1.42
          full_fp: 1.5
          hex: "2427"
          world: dunande
          operations:
            - 2
        v492c34r:
          name: 21st Galholm Keshik
          formation: 6th Galholm Galaxy
          type: assault cluster
          skill: veteran
          tech: clan
          fp: 13.06
          full_fp: 13.75
          hex: "2526"
          world: olstad
          operations:
            - 2
            - 3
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
      builds:
        b-mvk667:
          world: dunande
          type: medium mech binary
          title: Medium Mechs
          tech: clan
          count: 1
          fp: 1.5
          step: 1.5
          price: 1.5
          priority: 5
          paid: 1.5
      friends:
        - garette
      sightings:
        - turn: 3
          hex: "2428"
          world: yarami
          faction: branara
          fp: 0
          how: by a recon raid
        - turn: 3
          hex: "2526"
          world: olstad
          faction: branara
          fp: 0
          how: in battle
        - turn: 2
          hex: "2325"
          world: yarburg
          faction: mera
          fp: 6.35
          how: mustered against a raid
        - turn: 2
          hex: "2426"
          world: wesette
          faction: mera
          fp: 6.19
          how: raiding
          units:
            - 13th Yaranion Fusiliers
        - turn: 2
          hex: "2427"
          world: dunande
          faction: branara
          fp: 4.25
          how: raiding
          units:
            - 18th Amedica Armored Cavalry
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
          last_turn:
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
              offline_until: 5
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
          owner: orca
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
          owner: mera
          x: 26.41
          y: 76.44
        shanison-prime:
          name: Shanison Prime
          status: control world
          owner: mera
          x: 33.17
          y: 62.88
        venium:
          name: Venium
          owner: mera
          x: 11.27
          y: 74.96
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
      terrorized_until: 8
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
          owner: mera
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
          owner: branara
          x: 67.07
          y: -67.91
    "3022":
      worlds:
        thalidai:
          name: Thalidai
          status: control world
          owner: garette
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
    - turn: 3
      entries:
        - faction: branara
          units:
            - 24wcha0t
          errand:
            order: move
            start: "2527"
            end: "2726"
            hex: "2726"
            world: valeva
            route:
              - "2626"
              - "2726"
        - faction: branara
          units:
            - 88jfb1g4
          errand:
            order: bombard
            start: "2528"
            end: "2626"
            hex: "2726"
            world: luneth
            route:
              - "2527"
              - "2626"
              - "2726"
        - faction: branara
          units:
            - 8sprq122
          errand:
            order: invade
            start: "2626"
            end: "2928"
            hex: "2928"
            world: lorane-prime
            route:
              - "2727"
              - "2827"
              - "2928"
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
            - kb4zs1fa
          errand:
            order: move
            start: "2626"
            end: "2827"
            hex: "2827"
            world: delamfords-landing
            route:
              - "2727"
              - "2827"
        - faction: garette
          units:
            - 9hgvmjxj
          errand:
            order: move
            start: "3022"
            end: "2826"
            hex: "2826"
            world: mirash
            route:
              - "2923"
              - "2924"
              - "2824"
              - "2825"
              - "2826"
        - faction: garette
          units:
            - mk5cx3xc
          errand:
            order: raid
            start: "2724"
            end: "2725"
            hex: "2625"
            world: borulane
            route:
              - "2725"
              - "2625"
        - faction: garette
          units:
            - x8rvnnw9
          errand:
            order: invade
            start: "2726"
            end: "2726"
            hex: "2726"
            world: valeva
        - faction: mera
          units:
            - 0ynbx9bf
            - 6xw8698v
            - sehpg3v6
            - xnt31tq9
          errand:
            order: invade
            start: "2723"
            end: "2822"
            hex: "2822"
            world: doron
            route:
              - "2822"
        - faction: mera
          units:
            - 52mme91b
            - 5f5qjyqn
            - 7drskjv3
            - 8er57f3m
          errand:
            order: invade
            start: "2722"
            end: "2822"
            hex: "2822"
            world: doron
            route:
              - "2822"
        - faction: mera
          units:
            - u-bq6y9fst
          errand:
            order: raid
            start: "2625"
            end: "2625"
            hex: "2725"
            world: port-karica
            route:
              - "2725"
        - faction: orca
          units:
            - 2wsnk1nc
          errand:
            order: raid
            start: "2326"
            end: "2427"
            hex: "2428"
            world: yarami
            route:
              - "2426"
              - "2427"
              - "2428"
        - faction: orca
          units:
            - ab22579g
            - v492c34r
          errand:
            order: invade
            start: "2427"
            end: "2526"
            hex: "2526"
            world: olstad
            route:
              - "2426"
              - "2526"
        - faction: orca
          units:
            - k7tn2ypw
            - mxxk1tj1
          errand:
            order: invade
            start: "2426"
            end: "2526"
            hex: "2526"
            world: olstad
            route:
              - "2526"
    - turn: 2
      entries:
        - faction: branara
          units:
            - 8sprq122
          errand:
            order: move
            start: "2526"
            end: "2626"
            hex: "2726"
            world: valeva
            route:
              - "2626"
              - "2726"
        - faction: branara
          units:
            - kb4x4dxk
          errand:
            order: invade
            start: "2726"
            end: "2726"
            hex: "2726"
            world: luneth
        - faction: branara
          units:
            - kb4zs1fa
          errand:
            order: invade
            start: "2527"
            end: "2626"
            hex: "2726"
            world: luneth
            route:
              - "2626"
              - "2726"
        - faction: branara
          units:
            - x9yrgc3f
          errand:
            order: raid
            start: "2526"
            end: "2527"
            hex: "2427"
            world: dunande
            route:
              - "2527"
              - "2427"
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
            - 371jkgav
            - 52pbz1de
          errand:
            start: "2723"
            end: "2724"
        - faction: garette
          units:
            - 4xxph41g
            - 8w9cm63x
            - 9mrce7wt
            - ahqe5ba4
          errand:
            order: move
            start: "3023"
            end: "2724"
            hex: "2723"
            world: shanison-prime
            route:
              - "2923"
              - "2822"
              - "2723"
        - faction: garette
          units:
            - 9hgvmjxj
          errand:
            order: invade
            start: "3023"
            end: "3022"
            hex: "3022"
            world: thalidai
            route:
              - "3022"
        - faction: garette
          units:
            - v2ny2a7s
          errand:
            order: patrol
            start: "2724"
            end: "2724"
            hex: "2724"
        - faction: mera
          units:
            - 0ynbx9bf
            - 9390k5jf
            - xnt31tq9
          errand:
            order: invade
            start: "2723"
            end: "2723"
            hex: "2723"
            world: shanison-prime
        - faction: mera
          units:
            - 5f5qjyqn
            - 8er57f3m
            - j2pv1ffk
          errand:
            order: invade
            start: "2723"
            end: "2722"
            hex: "2723"
            world: shanison-prime
        - faction: mera
          units:
            - 6xw8698v
          errand:
            order: move
            start: "2421"
            end: "2723"
            hex: "2723"
            world: belis
            route:
              - "2522"
              - "2622"
              - "2723"
        - faction: mera
          units:
            - ks24tdb8
          errand:
            order: raid
            start: "2424"
            end: "2425"
            hex: "2426"
            world: wesette
            route:
              - "2425"
              - "2426"
        - faction: orca
          units:
            - gash09t1
          errand:
            order: raid
            start: "2326"
            end: "2326"
            hex: "2325"
            world: yarburg
            route:
              - "2325"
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
state_digest: 511b5928f84d2930f30f349345ca9826a5817a7f7c703da894e4a00196ee97a6
published:
  factions/branara.yaml: e7139d58a34dd940
  factions/garette.yaml: c5ae303606c49232
  factions/mera.yaml: 2bed084a2068034c
  factions/orca.yaml: bd6a72c9036b1def
  hexes/2224.yaml: 12119185cc84cfce
  hexes/2225.yaml: 9ed2d95384ded627
  hexes/2226.yaml: 3d8f247ea74e5f44
  hexes/2228.yaml: 77406f52185da139
  hexes/2323.yaml: 5b68b1817d68cb23
  hexes/2324.yaml: 9905d5d69d3433fa
  hexes/2325.yaml: 99140a98ab635d88
  hexes/2326.yaml: b10dae2fc6e4165f
  hexes/2328.yaml: d1a5bc4f267d872c
  hexes/2329.yaml: 7dd92b76f185f292
  hexes/2421.yaml: c3360e6f164787ff
  hexes/2422.yaml: 6b40d5205e4007f3
  hexes/2423.yaml: b617a64b549e98ca
  hexes/2424.yaml: 1603c0b4d3f46136
  hexes/2425.yaml: 0858706cebdd0d2f
  hexes/2426.yaml: e7afd0ca164f6c4e
  hexes/2427.yaml: 1282dfe261db17f0
  hexes/2428.yaml: 9079f8f41269304a
  hexes/2521.yaml: 67fe9cf224ef6343
  hexes/2522.yaml: 3af1e839d62c73a6
  hexes/2523.yaml: e7152e325e777afc
  hexes/2525.yaml: 06c4db615ebc771d
  hexes/2526.yaml: a3df6a125403fba9
  hexes/2527.yaml: b7de75ca01f91035
  hexes/2528.yaml: 451f45ae07d83b1c
  hexes/2529.yaml: 783abb8befd04942
  hexes/2621.yaml: 0b257db3fc122390
  hexes/2622.yaml: c130829a7521d3d6
  hexes/2623.yaml: 61e8f8f25199a048
  hexes/2624.yaml: f89d3cb3433a1af2
  hexes/2625.yaml: 7685927cccf6b9e3
  hexes/2626.yaml: 41b01a6a2b70006b
  hexes/2627.yaml: 628f7f181b299f61
  hexes/2628.yaml: fc946300f6b5a456
  hexes/2629.yaml: 04841c68c209de38
  hexes/2722.yaml: ea262f0af4b3ab01
  hexes/2723.yaml: 643f7178374cd4e7
  hexes/2724.yaml: 53b64fb931fafa97
  hexes/2725.yaml: 1394588c78f56859
  hexes/2726.yaml: 1a95a4702c111227
  hexes/2727.yaml: cd3a95ce0d39e71f
  hexes/2729.yaml: c059f3bd89453344
  hexes/2822.yaml: 06a20fd5e3299178
  hexes/2824.yaml: e9745cb70fe0e39d
  hexes/2825.yaml: b135f47686862a83
  hexes/2826.yaml: 77c14781e4371268
  hexes/2827.yaml: 2411aa6daad161c4
  hexes/2923.yaml: 7f5f6a95a8f01a49
  hexes/2924.yaml: da23c1160d622c52
  hexes/2925.yaml: b3e6c10ede01d824
  hexes/2926.yaml: 246691b36a7f9e7d
  hexes/2928.yaml: 44d432bb9bb70689
  hexes/3022.yaml: 483dfb6aa2292291
  hexes/3023.yaml: da55402fb471e9ef
  hexes/3024.yaml: e51f924005fa1328
  hexes/3025.yaml: 21be9ccbc0a483c4
  hexes/3026.yaml: bc0f108ae00bf4d8
  hexes/3124.yaml: fb55de540d0dcdfb
  hexes/3126.yaml: 272db2269b34830b
