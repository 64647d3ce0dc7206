"""Colours that only ever decorate. Each is dark or pale enough for a photocopier."""

from reportlab.lib.colors import HexColor

RED = HexColor("#a3141c")
GREEN = HexColor("#14573b")
RULED = HexColor("#9db5a8")
TINT = HexColor("#eef4ef")
