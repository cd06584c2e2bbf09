name: Clan Storm Hornet
colour: "#7CDEDE"
capital: galmark
tech: clan
