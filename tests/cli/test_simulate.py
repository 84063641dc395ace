import json
import os
import pty
import select
import subprocess
import sys

from click.testing import CliRunner

from twentyone.cli import main
from twentyone.coach.simulate import simulate


def test_all_cores_give_the_result_of_one_and_show_progress_on_a_terminal():
    ours, terminal = pty.openpty()
    command = [sys.executable, "-c", "from twentyone.cli import main; main()", "simulate"]
    command += ["--rules", "hard", "--player", "mimic", "--matches", "600", "--seed", "7", "--json"]
    result = json.loads(subprocess.check_output(command, stderr=terminal))
    screen = b""
    while select.select([ours], [], [], 0 if b"100%" in screen else 30)[0]:
        screen += os.read(ours, 10_000)
    os.close(terminal)
    os.close(ours)
    assert b"100%" in screen
    assert result["win_rate"] == simulate("hard", (), "mimic", "7", range(600)).win_rate
    assert result["interval"][0] < result["win_rate"] < result["interval"][1]


def test_the_report_gives_the_seed_and_the_intervals():
    result = CliRunner().invoke(main, ["simulate", "--rules", "casino", "--matches", "3"])
    assert "of 3 casino matches (seed " in result.stdout
    assert "95% confidence interval" in result.stdout
    assert "stakes a round" in result.stdout
    assert result.stderr == ""


def test_no_matches_is_refused():
    assert CliRunner().invoke(main, ["simulate", "--matches", "0"]).exit_code == 2
