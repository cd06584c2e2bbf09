apples: 2.5
rule_on_ties: false
