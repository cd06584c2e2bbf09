name: Clan Dusk Shrike
colour: "#7CDEDE"
capital: narisus
tech: clan
