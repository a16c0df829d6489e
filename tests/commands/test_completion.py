import pytest

from gm_console.commands.apply import scratch_scene
from gm_console.commands.completion import complete
from tests.play import Player
from tests.rules.party import ada


def completed(line, language="en"):
    scene = scratch_scene(ada("foe Goblin count=2 hp=5", "effect ada veleno", "give ada rope").state)
    completion = complete(line, scene, language)
    return [line[: completion.start] + option for option in completion.options]


@pytest.mark.parametrize(
    ("line", "language", "lines"),
    [
        ("dam", "en", ["damage"]),
        ("da", "it", ["danno", "dai"]),
        ("rinv", "en", ["rinvieni"]),
        ("damage A", "en", ["damage Ada"]),
        ("damage gob", "en", ['damage "Goblin 1"', 'damage "Goblin 2"']),
        ('damage "goblin 2', "en", ['damage "Goblin 2"']),
        ("damage g1,a", "en", ["damage g1,Ada"]),
        ("heal ada s", "en", ["heal ada serious"]),
        ("cura ada g", "it", ["cura ada gravi"]),
        ("clear ada v", "en", ["clear ada veleno"]),
        ("drop ada r", "en", ["drop ada rope"]),
        ("foe gob", "en", ["foe Goblin"]),
        ("pc Ugo cl", "en", ["pc Ugo class="]),
        ("pc Ugo class=thief cl", "en", []),
        ("pg Ugo classe=la", "it", ["pg Ugo classe=ladro"]),
        ("cast ada luce level=very", "en", ['cast ada luce level="very powerful"']),
        ("round 3 f", "en", ["round 3 force"]),
        ("amend 2 dam", "en", ["amend 2 damage"]),
        ("insert force 2 heal A", "en", ["insert force 2 heal Ada"]),
        ("heal g1, ada s", "en", ["heal g1, ada serious"]),
        ("frobnicate a", "en", []),
    ],
)
def test_completion(line, language, lines):
    assert completed(line, language) == lines


def test_any_half_typed_line_completes_within_itself():
    player = Player(1)
    scene = scratch_scene(player.table.state)
    for line in (player.line() for _ in range(150)):
        for end in range(len(line) + 1):
            assert 0 <= complete(line[:end], scene, "it").start <= end
