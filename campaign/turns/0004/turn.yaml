turn: 4
opened: "2026-12-30T06:49:04Z"
deadline: "2027-01-13T23:59:00Z"
commitments:
  open: 3aad7d2c656dc55ff285651f0a4b85ebc05b571b06feb1654e954ad7dabbbb3b
  covert: 892ac83c33145d9a6da1ccf43f0cdc3066338dd81e421eb57c69ba263e9cb4f2
