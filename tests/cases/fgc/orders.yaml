- id: unknown-verb
  rule: fgc.admin.orders
  about: An order that is not understood is dropped with a suggestion, and the rest stand.
  orders:
    red:
      - {cancle: all}
      - {cancel: all}
  expect:
    outcomes: {red: [refused, done]}
    events:
      - {kind: refused, to: red, words: "~Did you mean “cancel”?"}
    views: {public: {own: null}}
