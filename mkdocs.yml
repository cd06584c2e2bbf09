site_name: Loremaster
