name: Clan Ash Orca
colour: "#7CDE7C"
capital: dunande
tech: clan
