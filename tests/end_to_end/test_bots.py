"""Outside bots: controllers of seigot/tetris, `contest`, and programs that speak the Tetris Bot Protocol."""

import csv
import json
import subprocess
import textwrap
import unittest
from pathlib import Path

from harness import ROOT, TETRIS, ProgramTest, WindowTest, wait_for

TBP_BOT = str(ROOT / "tests/end_to_end/bots/tbp_bot.py")
DROP = 'move["strategy"].update(direction=0, x=status["judge_info"]["block_index"] % 9, y_operation=1)'


def write_controller(file, body=DROP, ending="return move", top=""):
    """`body` begins on line 4."""
    file.parent.mkdir(parents=True, exist_ok=True)
    method = textwrap.indent(f"{body}\n{ending}", " " * 8)
    file.write_text(f"{top}\nclass Bot:\n    def GetNextMove(self, move, status):\n{method}\nBLOCK_CONTROLLER = Bot()\n", "utf-8")
    return str(file)


def is_running(process):
    status = Path(f"/proc/{process}/stat")
    try:
        return status.read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class ControllerTest(ProgramTest):
    def fault_of(self, *flags, **parts):
        bot = write_controller(self.folder / "bot.py", **parts)
        done = self.tetris("--bot", bot, *flags, "--headless", "-f", "-", status=1)
        return json.loads(done.stdout), done.stderr.splitlines()[-1]

    def test_the_starter_clears_lines_and_its_replay_needs_no_python(self):
        self.tetris("new-bot", "私の bot")
        self.assertIn("there already", self.tetris("new-bot", "私の bot", status=1).stderr)
        result = self.result("--bot", "私の bot", "-l2", "-r7", "--free-thinking")
        judge, debug = result["judge_info"], result["debug_info"]
        self.assertEqual((judge["block_index"], judge["elapsed_time"], result["bot"]["ended"]), (180, 180, "pieces"))
        self.assertGreater(judge["line"], 55)
        self.assertEqual(judge["score"], debug["linescore"] + debug["dropdownscore"] + 500 * (judge["all_block_clear_count"] - judge["gameover_count"]))
        self.env["PATH"] = ""
        (replay,) = (self.user_folder / "replays").iterdir()
        self.assertEqual(self.result("replay", str(replay))["field_info"], result["field_info"])
        self.assertIn("needs Python 3", self.tetris("--bot", "私の bot", "--headless", status=1).stderr)

    def test_a_checkout_runs_from_its_root_with_its_own_files_and_our_board(self):
        code = self.folder / "checkout/game_manager"
        top = "import helper; from board_manager import BOARD_DATA"
        write_controller(code / "block_controller.py", f"assert BOARD_DATA.getShapeData(1)[1] and open('weights').read()\n{DROP}", top=top)
        (code / "helper.py").write_text("import os; os.write(1, b'{not a move}')")
        (code / "board_manager.py").write_text("raise ImportError")
        (code.parent / "weights").write_text("1")
        self.assertEqual(self.result("--bot", "checkout", "--BlockNumMax", "5")["judge_info"]["block_index"], 5)
        self.assertEqual(list(code.glob("__pycache__")), [])

    def test_thinking_counts_against_the_clock_unless_it_is_free(self):
        bot = write_controller(self.folder / "bot.py", f"time.sleep(0.3)\n{DROP}", top="import time")
        flags = ("--bot", bot, "-d100", "-t1")
        self.assertLessEqual(self.result(*flags)["judge_info"]["block_index"], 4)
        self.assertEqual(self.result(*flags, "--free-thinking")["judge_info"]["block_index"], 10)

    def test_a_forced_reset_calls_back_and_can_zero_the_score(self):
        body = f"""{DROP}
move["option"].update(force_reset_field=status["judge_info"]["block_index"] == 2, reset_all_field=ALL, reset_callback_function_addr=lambda: print("called"))"""
        for resets_all, top_outs in ((False, 1), (True, 0)):
            bot = write_controller(self.folder / "bot.py", body, top=f"ALL = {resets_all}")
            done = self.tetris("--bot", bot, "--BlockNumMax", "3", "--headless", "-f", "-")
            judge = json.loads(done.stdout)["judge_info"]
            self.assertEqual((done.stderr.count("called"), judge["gameover_count"], judge["score"] < 0), (1, top_outs, not resets_all))

    def test_a_mistake_is_named_with_its_line(self):
        for parts, line, hint in (
            ({"ending": ""}, 3, "return nextMove"),
            ({"body": "pass"}, 3, "x is 'none'"),
            ({"body": "del move['strategy']['x']"}, 3, 'no ["strategy"]["x"]'),
            ({"top": "import no_such_numpy"}, 1, "pip install no_such_numpy"),
            ({"body": "status['field_info']['backboard'][220]"}, 4, "from 0 to 21"),
            ({"body": "import json; json.loads('')"}, 4, "JSONDecodeError"),
            ({"body": "if True"}, 4, "missing colon"),
            ({"body": "x =\u30001"}, 4, "half-width"),
            ({"body": "raise SystemExit"}, 4, "ended itself"),
        ):
            result, message = self.fault_of(**parts)
            self.assertIn(f"bot.py, line {line}", message)
            self.assertIn(hint, message)
            self.assertEqual(result["bot"]["ended"], "error")
        self.assertIn("行目", self.fault_of("--lang", "ja", ending="")[1])

    def test_an_endless_loop_is_stopped_with_all_that_it_started_and_keeps_its_field(self):
        body = f"""{DROP}
if status["judge_info"]["block_index"] == 3:
    open("child", "w").write(str(subprocess.Popen(["sleep", "1000"]).pid))
    while True: print("again")"""
        result, message = self.fault_of("--think-limit", "1", body=body, top="import subprocess")
        self.assertIn("line 7", message)
        self.assertEqual((result["bot"]["ended"], sum(map(bool, result["field_info"]["backboard"]))), ("timeout", 8))
        wait_for(lambda: not is_running((self.folder / "child").read_text()))

    def test_a_killed_game_leaves_no_bot(self):
        bot = write_controller(self.folder / "bot.py", "print(os.getpid())\nwhile True: pass", top="import os")
        command = [TETRIS, "--bot", bot, "--headless", "--think-limit", "600"]
        with subprocess.Popen(command, env=self.env, stderr=subprocess.PIPE) as game:
            process = int(game.stderr.readline())
            game.kill()
        wait_for(lambda: not is_running(process))

    def test_a_contest_goes_on_past_failures_and_its_table_suits_excel(self):
        self.tetris("new-bot", "class/さくら/tetris/game_manager")
        write_controller(self.folder / "class/=1+1.py")
        write_controller(self.folder / "class/hangs.py", "while True: pass")
        write_controller(self.folder / "class/crashes.py", "1 / 0")
        self.tetris("contest", "class", "--levels", "1,3", "--seeds", "5", "--BlockNumMax", "30", "--think-limit", "2", "--free-thinking", "--with-ours")
        table = self.folder / "contest-results/ranking.csv"
        self.assertEqual(table.read_bytes()[:3], b"\xef\xbb\xbf")
        rows = {row["Name"]: row for row in csv.DictReader(table.read_text("utf-8-sig").splitlines())}
        self.assertEqual(list(rows)[:2], ["The built-in bot", "さくら"])
        self.assertIn("'=1+1", rows)
        self.assertIn("ZeroDivisionError", rows["crashes"]["Problem"])
        self.assertIn("never ends", rows["hangs"]["Problem"])
        replayed = self.result("replay", "contest-results/replays/さくら/level3-seed5.replay")
        self.assertEqual(str(replayed["judge_info"]["score"]), rows["さくら"]["Level 3, seed 5"])


class TbpTest(ProgramTest):
    def play(self, habits, *flags, status=0):
        log = self.folder / "log"
        log.write_text("")
        self.env.update(HABITS=habits, LOG=str(log))
        done = self.tetris(*flags, "-r1", "--headless", "-f", "-", status=status)
        return json.loads(done.stdout), log.read_text().split()

    def test_a_bot_is_told_each_move_and_piece_and_needs_one_start(self):
        result, log = self.play("spins stays", "--bot", TBP_BOT, "--BlockNumMax", "40")
        self.assertEqual((result["judge_info"]["block_index"], result["bot"]["ended"]), (40, "pieces"))
        self.assertGreater(result["judge_info"]["line"], 8)
        self.assertEqual((log.count("start"), log.count("suggest"), log[-2:]), (1, 40, ["stop", "quit"]))

    def test_a_bot_that_has_no_move_yet_gets_more_time(self):
        self.assertEqual(self.play("slow", "--bot", TBP_BOT, "--BlockNumMax", "3")[0]["judge_info"]["block_index"], 3)

    def test_garbage_starts_an_opponent_anew_and_the_replay_confirms(self):
        result, log = self.play("", "-m", "sample", "--opponent", TBP_BOT)
        self.assertEqual((result["versus"]["wins"], result["opponent_bot"]["ended"]), (2, "wins"))
        self.assertGreater(log.count("start"), 2)
        (replay,) = (self.user_folder / "replays").iterdir()
        self.assertEqual(self.result("replay", str(replay))["versus"], result["versus"])

    def test_a_bot_that_misbehaves_loses_and_is_told_why(self):
        for habit, why in (("endless", "over 1 MiB"), ("rubbish", "not the Tetris Bot Protocol"), ("silent", "did not get ready"), ("refuses", "unsupported_rules"), ("floats", "no keys")):
            limit = ["--think-limit", "1"] if habit == "silent" else []
            result, _ = self.play(habit, "-m", "sample", "--opponent", TBP_BOT, *limit, status=1)
            self.assertIn(why, result["opponent_bot"]["message"])
            self.assertEqual(result["versus"]["wins"], 2)


class BotWindowTest(WindowTest):
    def calls(self):
        file = self.folder / "calls"
        return file.read_text().split() if file.exists() else []

    def test_it_asks_first_and_then_pauses_steps_and_restarts_on_a_save(self):
        def save(name):
            return write_controller(self.folder / "bot.py", f"""print("{name}" + str(status["judge_info"]["block_index"]), file=open("calls", "a"))\n{DROP}""")

        self.start(save("a"))
        self.keys("Down")
        self.assertEqual(self.calls(), [])
        self.keys("Return")
        wait_for(self.calls)
        self.keys("space")
        save("again")
        self.keys("space space")
        # Paused, a game goes only as far as it is stepped.
        wait_for(lambda: self.keys("Right") or "again2" in self.calls())
        self.assertEqual([call for call in self.calls() if call.startswith("again")][0], "again1")
        self.finish(terminate=True)


if __name__ == "__main__":
    unittest.main()
