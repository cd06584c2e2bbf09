# What a faction does until it says otherwise.
engage_transit: when stronger
buy_mp: 0
retreat_when: 50%
