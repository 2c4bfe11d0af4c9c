import json

import pytest

from playground.command import main


class Playground:
    """Runs the command in this process, in an empty folder."""

    def __init__(self, capsys):
        self.capsys = capsys

    def write(self, text, name="t.csv", encoding="utf-8"):
        with open(name, "w", encoding=encoding, newline="") as file:
            file.write(text)
        return name

    def run(self, *arguments):
        status = main([str(argument) for argument in arguments])
        output = self.capsys.readouterr()
        assert status == 0, output.err
        return output

    def text(self, *arguments):
        return self.run(*arguments).out

    def prose(self, *arguments):
        return " ".join(self.text(*arguments).split())

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refusal(self, *arguments):
        assert main([str(argument) for argument in arguments]) == 2
        output = self.capsys.readouterr()
        assert (output.out, output.err.count("\n")) == ("", 1)
        return output.err


@pytest.fixture
def play(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Playground(capsys)
