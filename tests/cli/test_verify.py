import json

from click.testing import CliRunner

from tests.coach.positions import random_record, random_states, recorded
from twentyone.cli import main


def run(path, record=None):
    if record:
        path.write_text(json.dumps(record, indent=1), encoding="utf-8-sig", newline="\r\n")
    return CliRunner().invoke(main, ["verify", str(path)])


def test_a_true_record_exits_with_0(tmp_path):
    record = random_record("normal", 1)
    result = run(tmp_path / "record.json", record)
    assert result.exit_code == 0
    assert result.stdout.count("cards follow from the seeds") == len(record["shoes"])
    assert f"The record holds: {len(record['rounds'])} rounds" in result.stdout


def test_a_shoe_in_use_is_not_called_proven(tmp_path):
    state = next(state for state in random_states("casino", 1) if state.phase == "settled")
    result = run(tmp_path / "record.json", recorded([state]))
    assert result.exit_code == 0
    assert "Shoe 1: not proven" in result.stdout


def test_anything_else_exits_with_1_and_one_line(tmp_path):
    record = random_record("normal", 1)
    record["shoes"][1]["seeds"] = ["another"]
    (tmp_path / "notes.txt").write_text("hit me")
    for result, message in [
        (run(tmp_path / "record.json", record), "Shoe 2: card 1 is"),
        (run(tmp_path / "notes.txt"), "This is not a record"),
        (run(tmp_path / "missing.json"), "No such file"),
        (run(tmp_path), "Is a directory"),
    ]:
        assert (result.exit_code, result.stdout) == (1, "")
        assert message in result.stderr
        assert result.stderr.count("\n") == 1


def test_it_says_which_rounds_it_could_not_check(tmp_path):
    states = [s for s in random_states("classic", 1, rounds=9) if s.phase != "playing"]
    assert "before round" not in run(tmp_path / "all.json", recorded(states)).stdout
    late = run(tmp_path / "late.json", recorded(states[5:])).stdout
    assert "Not checked: the rounds before round 6" in late


def test_a_file_that_is_no_record_does_not_read_as_cheating(tmp_path):
    reply = {"error": {"code": "no_such_table", "message": "There is no such table."}}
    assert run(tmp_path / "reply.json", reply).stderr.endswith("Nothing was checked.\n")
