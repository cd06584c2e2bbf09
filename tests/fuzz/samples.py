"""Small, good files of each kind, made without a repository."""

import io
import zipfile
from functools import cache, cached_property

import openpyxl
from PIL import Image

from loremaster.core.dice import Dice
from loremaster.core.events import PUBLIC, Audience
from loremaster.core.setup import Realm, Setup, System
from loremaster.storage import documents
from loremaster.storage.keys import Key
from loremaster.storage.state_book.game import Game
from loremaster.storage.state_book.rows import rows_of
from loremaster.workflow.engine import load_engine
from loremaster.workflow.moving_in import layout_of
from loremaster.workflow.order_forms import forms_of

KEY = Key()
# Fixed, so that each run mutates the same text.
PUBLIC_KEY = "age1ql3z7hjy54pw3hyww5ayyfg7zqgvc7w3j2elw8zmrj2kg5sfn9aqmcac8p"
HEADER = "campaign: war\nfaction: amber\nturn: 1\npassword: 7k2m-x9qa-44fd-b1ne\n"
STAR_MAP = """\
name,x,y,owner,rank,colour,hidden
Hódvár,-40.5,12,Amber,capital,#E0A020,
Brill,22,-7.25,Clan Heron,,,no
Cinder,0,0,,,,
Dusk,-20,5.5,Amber,minor capital,,
"""
SARNA = """\
systemName,alternateName,x,y,3025,3050a
Sol,Terra,0,0,"AL,Core,Faction Capital",AL
Oldtown,Midtown (3000+) / Newtown (3040+),9.5,1,"D(AL,CH)",CH
Whisper,,20,0,PO(H),A
"""
FORCES = {
    "fgc": """\
faction,name,location,FP,type,movement class,skill,hull FP,collars
Amber,1st Guards,Hódvár,9.25,Mech regiment,Transported,Veteran,,
Clan Heron,Resolute,Brill,20,Cruiser,LFB WarShip,Elite,16,4
""",
    "total-war": """\
faction,name,world,battalions,ship,experience,loyalty,formation,position
Amber,1st Guards,Hódvár,"3 heavy mech, 1 light vehicle",,veteran,fanatical,,city
Amber,Dawn,Hódvár,,merchant,,,Home Fleet,
""",
}
SETTINGS = f"""\
format: 1
id: war
name: The Hódvár War
ruleset: RULESET
gms:
  - name: Ann
    login: ann
    key: {PUBLIC_KEY}
schedule:
  days_per_turn: 14
  resolve: when closed
  at_deadline: yes
hold_for: [megamek-*]
tables:
  opening:
    radius: 700
"""
SEAT = f"faction: amber\nlogin: bo\nkey: {PUBLIC_KEY}\ndiscord: 123456789012345678\n"
TURN = f"""\
turn: 1
attempt: 1
opened: "2027-01-05T18:30:00Z"
deadline: "2027-01-19T23:59:00+01:00"
commitments:
  open: {"ab" * 32}
  covert: {"cd" * 32}
roster:
  missed: {{amber: 1}}
"""
GM_INPUT = """\
campaign: war
turn: 1
password: 7k2m-x9qa-44fd-b1ne
answers:
  megamek-brill-1-ground: red 25%, blue 60%
overrides:
  - {purpose: combat, round: 1, roll: 12}
corrections:
  - {path: factions.amber.name, value: Ember, reason: a slip}
messages:
  - {text: Hold fast., to: amber, reason: story}
"""
POST = """\
# To arms

We *march* on [Brill](https://example.org/a?b=1) &amp; ![its moon][moon].

> 1. `first`

| a | b |
|---|--:|
| 1 | 2 |

[moon]: https://example.org/moon.png
"""
MEGAMEK = """\
Ann = red; blue 4.5 FP, winner red, sunk Dawn; warheads red 1
---
<b>Ann</b>: 8,100 / 12,000 BV remaining (67.5%), 900 BV fled.<br>
Blue&nbsp;Lance: 0 BV remaining (from 500 initially) 0 BV fled
"""


class Sample:
    """A war of three worlds."""

    def __init__(self, ruleset):
        self.name = ruleset
        self.engine = load_engine(ruleset, {})
        self.ruleset, self.rules = self.engine.ruleset, self.engine.rules
        realms = [Realm(id=id_, name=id_.title(), colour="#E0A020") for id_ in ("amber", "heron")]
        worlds = (("Hódvár", -20, "amber"), ("Brill", 0, "heron"), ("Cinder", 20, None))
        systems = [System(name=name, x=x, y=0, owner=owner) for name, x, owner in worlds]
        self.state = self.create(Setup(realms, systems))
        self.view = self.ruleset.view(self.rules, self.state, Audience("amber"))
        self.public = documents.as_files(self.ruleset.view(self.rules, self.state, PUBLIC))
        self.orders = [kind.example for kind in self.ruleset.orders if kind.example]

    def create(self, setup):
        return self.ruleset.create(self.rules, setup, Dice(bytes(32)))

    @cached_property
    def forms(self):
        return forms_of(self.ruleset.orders)

    @cached_property
    def layout(self):
        return layout_of(self.engine)

    @cached_property
    def state_book(self):
        return rows_of(self.layout, Game(self.name, 1), self.state)


sample = cache(Sample)


def order_book(*rows):
    return {
        "Start": [line.split(": ") for line in HEADER.splitlines()],
        "Orders": [
            ["Order", "What", "to", "Option", "Value"],
            *(rows or [["move", "1st Guards", "Brill", "via", 203], ["and", "2nd Guards; Dawn"]]),
        ],
        "Standing": [["Standing order", "Change to"], ["retreat when", "40%"]],
        "Lists": [["0203"], ["Smith, Jones"]],
    }


def rows_in(text):
    return [line.split(",") for line in text.splitlines()]


def workbook(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def parts_of(archive):
    """Without the times that openpyxl writes."""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if "docProps" not in name}


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part, method, 1)
    return file.getvalue()


def picture(kind, side=8, mode="RGB"):
    Image.new(mode, (side, side)).save(file := io.BytesIO(), kind)
    return file.getvalue()
