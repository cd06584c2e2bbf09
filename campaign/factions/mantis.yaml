name: Clan Storm Mantis
colour: "#48CBAB"
capital: narus
tech: clan
