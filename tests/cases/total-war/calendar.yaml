- id: income-follows-population
  rule: tw.turn.income
  about: Each world pays a fifth of its population.
  expect:
    ledger: {red: {credits: {tw.turn.income: 2800, closing: 2800}}}
