"""Treasure as authors word it gives its worth, or is refused. It never gives another sum."""

import pytest

from gm_console.model.gear import Valuables
from gm_console.model.refusal import Refusal
from gm_console.reading import treasure_text
from gm_console.rules.tables import tables_for
from gm_console.text.phrases import phrase_text


def finds(text):
    return treasure_text.read(tables_for(), treasure_text.with_secrets_bracketed(tables_for(), text))


@pytest.mark.parametrize(
    ("text", "most_gold"),
    [
        ("9 amber buttons, flecked with black (10gp each)", 90),
        ("Four tall, dented pewter mugs, each worth 5 gp", 20),
        ("5 small, flawed garnets worth 15 gp each", 75),
        ("4 ivory dice, yellowed with age, 50 gp each", 200),
        ("8 perle, piccole e opache (20 mo ciascuna)", 160),
        ("Tre coppe d'argento, ammaccate, da 30 mo l'una", 90),
        ("3-18 (3d6) gold pieces, 2-5 (1d4+1) platinum pieces", 68),
        ("a box of jewels (2 rings 100 gp each, a torc worth 500 gp)", 700),
        ("un sacchetto (5 gemme da 10 mo, 2 gemme da 100 mo)", 250),
        ("a lace shawl. Worth 30g in town", 30),
        ("a ring of invisibility. It is worth 120 gp", 120),
        ("3 cups. Each is worth 5 gp", 15),
        ("un arazzo logoro. Vale 80 mo per un collezionista", 80),
        ("The 3 urns hold 200gp each", 600),
        ("I 3 forzieri contengono 500 mo ciascuno", 1500),
        ("circa 30 pellicce da 20 mo l'una", 600),
        ("there are 3 opals worth 20 gp each", 60),
        ("a pair of earrings worth 200 gp each", 400),
        ("half a dozen rings at 10 gp each", 60),
        ("two dozen spoons, 2 gp each", 48),
        ("twenty-five gems worth 50 gp each", 1250),
        ("five hundred gold pieces", 500),
        ("trecento monete d'oro", 300),
        ("2 torches, ruby worth 100 gp", 100),
        ("a key (opens the box with the 500 gp)", 0),
        ("7 gp, a heap of rotten planks and bent nails that was once a bed fit for the lord of a small country", 7),
    ],
)
def test_the_worth(text, most_gold):
    priced = [find for find in finds(text) if isinstance(find, Valuables)]
    assert sum(find.number.highest * find.value.highest * find.coin.copper for find in priced) == 100 * most_gold


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("some gems worth 50 gp each", "not how many"),
        ("3 statuettes, carved bowls worth 50 gp each", "not how many"),
        ("3 statuette, pellicce da 20 mo l'una", "not how many"),
        ("3 sacks holding 600 gp", "two ways"),
        ("3 cups. They are worth 60 gp", "two ways"),
        ("a statuette. A sage would pay 30 gp for it", "a sum in its secret"),
        ("sixty gold pieces", "needs a number"),
        ("two hundred and fifty gold pieces", "needs a number"),
    ],
)
def test_a_doubtful_worth_is_refused(text, cause):
    with pytest.raises(Refusal) as refused:
        finds(text)
    assert cause in phrase_text(refused.value)
