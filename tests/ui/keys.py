"""The tests of dialogs share these creatures, and these functions that read the open dialog and the campaign."""

from tests.table import SCORES

BAND = (
    f"pc Ada class=fighter hp=20 {SCORES} armour=chain",
    f"pc Ugo class=cleric level=2 hp=16 {SCORES}",
    "give ada longsword",
)
GHOULS = (*BAND, 'foe Ghoul count=3 hd=2 hp=9 ac=6 undead=yes attacks="2 claw 1d3 + paralysis, bite 1d6"')


def last_lines(gm):
    """Returns the command lines of the campaign's latest step."""
    return gm.open_campaign.campaign.steps[-1].commands.lines


def steps(gm):
    return len(gm.open_campaign.campaign.steps)


def foes(gm):
    """Returns the name of each foe in the saved campaign, and whether it is hidden."""
    return [(creature["name"], creature["hidden"]) for creature in gm.saved["creatures"] if creature["side"] == "foes"]


def row_with(gm, text):
    """Returns the first row of the work pane that contains the text, with single spaces between its words."""
    work = gm.app.screen.work.place
    rows = (row[work.x + 1 : work.right - 1] for row in gm.rows[work.y + 1 : work.bottom - 1])
    return " ".join(next(row for row in rows if text in row).split())


def labels(gm):
    """Returns the label of each row of the open list, by the key that picks the row."""
    return {option.key or None: getattr(option.cells[0], "text", option.cells[0]) for option in gm.page.options}


def listed(gm):
    """Returns the labels of the open list's rows, in order."""
    return [getattr(option.cells[0], "text", option.cells[0]) for option in gm.page.options]
