name: Miralen Commonwealth
colour: "#7CDEDE"
capital: miralen
