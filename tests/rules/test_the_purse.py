"""Small coins, selling, wages and the price list."""

SCORES = "str=9 dex=9 con=9 int=9 wis=9 cha=9"
