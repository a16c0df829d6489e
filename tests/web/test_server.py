"""What the players' server answers, to whom, and how it bears up."""

import asyncio
import errno
import re
import socket
from html import escape

import pytest

from gm_console.exchange.exporting.any_export import export
from gm_console.storage import address_keys, atomic
from gm_console.text.language import set_language
from gm_console.ui.web import site, viewers
from tests.storage.support import play
from tests.table import AWKWARD
from tests.ui.driver import open_with
from tests.web.serving import Viewer, eventually, fetch, serving

PATHS = ("", "recap", "players.css", "live.js", "icon.svg")


async def test_without_the_key_nothing_is_answered(game):
    async with serving(game.file.path) as server:
        origin, key, _nothing = server.address.rsplit("/", 2)
        wrong = ("", key[:-1], f"{key}x", "x" * len(key), f"x/{key}", f"/{key}", f"?{key}", "%ff%00", "favicon.ico")
        for start in wrong:
            for path in (*PATHS, "live"):
                answer = await fetch(f"{origin}/{start}/{path}")
                assert (answer.status, answer.body, set(answer.headers)) == (
                    404,
                    "",
                    {"date", "content-length", "Connection"},
                )
        assert (await fetch(f"{origin}/{key.upper()}/")).status == 200
        assert (await fetch(f"{origin}/{key}")).headers["location"] == f"/{key}/"
        for path in ("../campaign.json", "templates/game.html", "%2e%2e/site.py"):
            assert (await fetch(server.address + path)).status == 404


async def test_every_answer_has_a_strict_policy_and_names_no_other_site(game):
    async with serving(game.file.path) as server:
        for path in PATHS:
            answer = await fetch(server.address + path)
            assert answer.status == 200
            assert answer.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
            assert (answer.headers["cache-control"], answer.headers["referrer-policy"]) == ("no-store", "no-referrer")
            assert re.findall(r"//[\w.]+", answer.body) in ([], ["//www.w3.org"])


async def test_it_is_read_only(game):
    before = game.file.path.read_bytes()
    async with serving(game.file.path) as server:
        for method in ("POST", "PUT", "PATCH", "DELETE"):
            assert [(await fetch(server.address + path, method)).status for path in ("", "live")] == [405, 405]
    assert game.file.path.read_bytes() == before


async def test_the_key_lasts_and_is_not_in_the_campaign_and_another_campaign_has_its_own(game, tmp_path):
    async with serving(game.file.path) as server:
        key = server.address.split("/")[-2]
    play(game, "round")
    async with serving(game.file.path) as server:
        assert server.address.endswith(f"/{key}/")
    assert key.encode() not in game.file.path.read_bytes()
    assert address_keys.key_of(tmp_path / "other.json") != key


async def test_a_new_key_locks_out_those_who_are_watching(game):
    async with serving(game.file.path) as server:
        old, viewer = server.address, await Viewer.join(server.address)
        await viewer.next_game()
        address_keys.renew(game.file.path)
        await eventually(lambda: server.address != old)
        play(game, "note later")
        assert "later" not in await viewer.rest()
        assert [(await fetch(address)).status for address in (old, server.address)] == [404, 200]
        viewer.leave()


async def test_players_keep_their_address_when_play_moves_to_another_file(game, tmp_path):
    async with serving(game.file.path) as server:
        address, viewer = server.address, await Viewer.join(server.address)
        game.save_as(tmp_path / "other.json")
        play(game, "damage nic 5")
        await viewer.sees("7/12")
        assert server.address == address
        viewer.leave()


async def test_a_change_reaches_fifty_viewers_and_the_next_is_refused_until_one_leaves(game):
    async with serving(game.file.path) as server:
        watching = await asyncio.gather(*(Viewer.join(server.address) for _ in range(53)))
        admitted = [viewer for viewer in watching if viewer.status == 200]
        assert (len(admitted), {viewer.status for viewer in watching}) == (50, {200, 503})
        await eventually(lambda: server.status.watching == 50)
        refused = await fetch(server.address)
        assert refused.status == 503
        assert "The limit is 50 viewers" in refused.body
        play(game, "damage nic 5")
        await asyncio.gather(*(viewer.sees("7/12") for viewer in admitted))
        admitted[0].leave()
        await eventually(lambda: server.status.watching == 49)
        assert (await fetch(server.address)).status == 200
        for viewer in watching:
            viewer.leave()


async def test_a_stalled_viewer_holds_up_nobody_and_loses_its_place(game, monkeypatch):
    monkeypatch.setattr(site, "_STALLED_SECONDS", 0.5)
    async with serving(game.file.path) as server:
        server.listening.sockets[0].setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        stalled, reading = await Viewer.join(server.address), await Viewer.join(server.address)
        stalled.writer.transport.pause_reading()
        for number in range(12):
            play(game, f'note "{"&" * 9000} bell {number}."')
            await reading.sees(f"bell {number}.")
        await eventually(lambda: server.status.watching == 1)
        play(game, "damage nic 5")
        await reading.sees("7/12")
        stalled.leave()
        reading.leave()


async def test_a_secret_command_sends_nothing_and_a_quiet_stream_has_a_heartbeat(game, monkeypatch):
    monkeypatch.setattr(viewers, "_HEARTBEAT_SECONDS", 0.02)
    async with serving(game.file.path) as server:
        viewer = await Viewer.join(server.address, "Morgana")
        await viewer.next_game()
        for line in ("roll 2d6 secret", "foe Shade hp=9 hidden=yes", "effect mor hex to_ac=-3 secret"):
            play(game, line)
            await asyncio.sleep(0.05)
        play(game, "note dawn")
        assert "dawn" in await viewer.next_game()
        assert "event: heartbeat" in viewer.raw
        viewer.leave()


async def test_the_sheet_and_the_recap_are_those_of_the_exports(game):
    play(game, "evening", "damage nic 5", "note Dawn", "evening", "note Dusk")

    def sections(html):
        return re.findall(r'<section class="section">.*?</section>', html, re.DOTALL)

    async with serving(game.file.path) as server:
        (sheet,) = sections((await fetch(f"{server.address}?sheet=Morgana")).body)
        assert sheet in export(game.campaign, "party", "html")
        assert '<tr><th scope="row">STR</th><td>10</td></tr>' in sheet
        last = (await fetch(f"{server.address}recap")).body
        exported = [sections(export(game.campaign, "recap", "html", evening=evening)) for evening in (2, 1)]
        assert sections(last) == exported[0] + exported[1]
        assert last.index("Dusk") < last.index("Dawn")


async def test_a_sheet_is_only_ever_a_party_members(game):
    async with serving(game.file.path) as server:
        for name in ("Goblin%201", "%22%3E%3Cb%3E", "%ff", "x" * 5000):
            page = (await fetch(f"{server.address}?sheet={name}&theme=%22%3E")).body
            assert 'class="section"' not in page
            assert "<b>" not in page
            assert '<html lang="en" class="">' in page


@pytest.mark.parametrize(("language", "words"), [("en", "ROUNDS TO LIVE"), ("it", "ROUND DI VITA")])
async def test_the_page_is_in_the_consoles_language(game, language, words):
    play(game, "bleed nic")
    set_language(language)
    async with serving(game.file.path) as server:
        page = (await fetch(server.address)).body
    assert f'<html lang="{language}"' in page
    assert words in page
    assert escape(AWKWARD, quote=False).split()[0] in page


async def test_the_master_can_hide_how_hurt_the_foes_look(game):
    play(game, "damage g1 4", "damage g2 9")
    async with serving(game.file.path) as server:
        viewer = await Viewer.join(server.address)
        assert "badly hurt" in await viewer.next_game()
        play(game, "option foes_health=hidden")
        foes = re.search(r'class="foes".*?</section>', await viewer.next_game(), re.DOTALL)[0]
        assert re.findall(r"hurt|<i|slain|Goblin \d", foes) == ["Goblin 1", "Goblin 2", "slain"]
        viewer.leave()


async def test_a_page_that_may_be_behind_the_game_says_so(game, monkeypatch):
    def disk_is_full(*_arguments, **_options):
        raise OSError(errno.ENOSPC, "full")

    async with serving(game.file.path) as server:
        viewer = await Viewer.join(server.address)
        assert "is-behind" not in await viewer.next_game()
        with monkeypatch.context() as patched:
            patched.setattr(atomic, "write", disk_is_full)
            play(game, "damage nic 5")
            await viewer.sees("is-behind")
        game.save()
        while "is-behind" in await viewer.next_game():
            pass

        whole = game.file.path.read_bytes()
        game.file.path.write_text("{")
        assert "7/12" in await viewer.sees("is-behind")
        game.file.path.write_bytes(whole)
        assert "is-behind" not in await viewer.next_game()
        viewer.leave()


def test_a_new_campaign_in_a_deleted_ones_place_gets_a_new_key(game):
    path, key = game.file.path, address_keys.key_of(game.file.path)
    game.close()
    path.unlink()
    with open_with(path):
        assert address_keys.key_of(path) != key
