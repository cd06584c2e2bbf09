name: Clan Sun Lynx
colour: "#7CDEDE"
capital: sarito
tech: clan
