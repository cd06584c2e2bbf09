name: Eressa Federation
colour: "#7CDEDE"
capital: eressa
