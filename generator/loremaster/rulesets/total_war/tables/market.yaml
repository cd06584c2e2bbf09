fee: 20          # Percent that the black market adds to the price (tw.market.sale).
most_lines: 2    # That a realm may sell in a turn (tw.market.limits).
offer_turns: 4   # House value: how long an offer stays open.
