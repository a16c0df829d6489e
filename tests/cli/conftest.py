import io
import sys
from typing import NamedTuple

import pytest

from gm_console.cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def cli(monkeypatch, capfd, tmp_path):
    """Runs `main` in this process, which is far quicker than starting one, in a folder of its own."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b"", terminal=False):
        stream = io.TextIOWrapper(io.BytesIO(stdin), "utf-8")
        stream.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stdin", stream)
        monkeypatch.setattr(sys, "argv", ["gm-console", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        out, err = capfd.readouterr()
        code = end.value.code
        return Result(1, out, err + code) if isinstance(code, str) else Result(code or 0, out, err)

    return run


@pytest.fixture
def file(cli, tmp_path):
    path = tmp_path / "crypt.json"
    assert cli("new", path).code == 0
    assert cli("do", path, "pc Ada class=fighter hp=20").code == 0
    return path
