mp_price: 1  # RP for each MP bought (fgc.move.buy-mp)
