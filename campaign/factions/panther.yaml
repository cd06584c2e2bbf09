name: Clan Dusk Panther
colour: "#309130"
capital: marica
tech: clan
