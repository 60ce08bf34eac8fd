"""Runs a controller of seigot/tetris for our game, with nothing but the standard library.

Usage: run_controller.py FILE SECONDS_FOR_A_MOVE

Each line of input is the state of the game as JSON, and is answered by a line with a move or a fault. An empty line
ends it. The game words the faults, in the user's language: see src/outside/controller.cpp.
"""

from __future__ import annotations

import importlib.util
import json
import linecache
import math
import os
import signal
import sys
import sysconfig
import threading
import time
import traceback
from typing import Any, Callable, Dict

from board_manager import BOARD_DATA, Record, Shape

Json = Dict[str, Any]
HERE = os.path.dirname(os.path.abspath(__file__))
# Importing a large library takes longer than a move.
SECONDS_MORE_TO_LOAD = 20


class Mistake(Exception):
    """An answer that the game cannot use, or a file that is no controller."""


def fault(kind: str, detail: object, places: list[tuple[str, int]]) -> Json:
    """Blames the last of the places that is in the bot's own code."""
    not_the_bots = ("<", HERE, os.path.dirname(os.__file__), sysconfig.get_path("purelib"))
    own = [(file, line) for file, line in places if not file.startswith(not_the_bots) and "site-packages" not in file]
    file, line = own[-1] if own else ("", 0)
    try:
        code = linecache.getline(file, line).strip()
    except (SyntaxError, UnicodeError):
        code = ""
    return {"fault": kind, "detail": printable(detail), "file": printable(file), "line": line, "code": printable(code)}


def printable(value: object) -> str:
    return str(value)[-1000:].encode("utf-8", "replace").decode()


def fault_from(error: BaseException) -> Json:
    places = [(frame.filename, frame.lineno or 0) for frame in traceback.extract_tb(error.__traceback__)]
    words = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError):
        places.append((error.filename or "<>", error.lineno or 0))
        words = f"{type(error).__name__}: {error.msg}"
        if any(sign in words.lower() for sign in ("utf-8", "null bytes")):
            return fault("encoding", words, places)
        if "character" in words and not (error.text or "").isascii():
            return fault("wide_character", words, places)
    if isinstance(error, ModuleNotFoundError):
        return fault("module", (error.name or "").partition(".")[0], places)
    if isinstance(error, SystemExit):
        return fault("exit", f"exit({error.code!r})", places)
    kinds = {IndentationError: "indentation", SyntaxError: "syntax", NameError: "name", IndexError: "index", KeyError: "key"}
    return fault(next((kind for base, kind in kinds.items() if isinstance(error, base)), "other"), words, places)


def load_controller(file: str) -> Any:
    folder, name = os.path.split(file)
    os.chdir(os.path.dirname(folder) if os.path.basename(folder) == "game_manager" else folder)
    sys.path.insert(0, folder)
    sys.argv = [file]
    spec = importlib.util.spec_from_file_location(os.path.splitext(name)[0], file)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    named = [getattr(module, name) for name in ("BLOCK_CONTROLLER", "BLOCK_CONTROLLER_SAMPLE") if hasattr(module, name)]
    others = [value for value in vars(module).values() if hasattr(type(value), "GetNextMove")]
    controller = next(iter(named + others), type)
    if isinstance(controller, type):
        raise Mistake("no_controller", "BLOCK_CONTROLLER")
    if not callable(getattr(controller, "GetNextMove", None)):
        raise Mistake("no_method", "GetNextMove")
    return controller


def game_status(state: Json) -> Json:
    board = BOARD_DATA
    piece, board.currentDirection, board.currentX, board.currentY = state["piece"]
    board.backBoard = state["backboard"]
    board.ShapeList = [Shape(number) for number in state["queue"]]
    board.currentShape, board.nextShape = Shape(piece), board.ShapeList[1]
    board.holdShape = Shape(state["hold"]) if state["hold"] else None
    board.random_seed = state["debug_info"]["random_seed"]
    del state["judge_info"]["user_name"]

    def record(shape: Record) -> Json:
        return dict(zip(("class", "index", "direction_range"), shape))

    return {
        "field_info": {
            "width": board.width,
            "height": board.height,
            "backboard": board.getData(),
            "withblock": board.getDataWithCurrentBlock(),
        },
        "block_info": {
            "currentX": board.currentX,
            "currentY": board.currentY,
            "currentDirection": board.currentDirection,
            "currentShape": record(board.getShapeData(0)),
            "nextShape": record(board.getShapeData(1)),
            "nextShapeList": {f"element{n}": record(board.getShapeData(n)) for n in range(len(board.ShapeList))},
            "holdShape": record(board.getholdShapeData()),
        },
        "judge_info": state["judge_info"],
        "debug_info": state["debug_info"],
    }


def empty_move() -> Json:
    return {
        "strategy": {"direction": "none", "x": "none", "y_operation": "none", "y_moveblocknum": "none", "use_hold_function": "n"},
        "option": {"reset_callback_function_addr": None, "reset_all_field": None, "force_reset_field": None},
    }


def number_in(value: Any) -> float | None:
    """NumPy's numbers count, and so does True. Text such as "3" does not."""
    try:
        number = math.nan if isinstance(value, (str, bytes)) else float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return None if math.isnan(number) else max(-1000.0, min(number, 1000.0))


def move_in(answer: Any, state: Json) -> Json:
    if not isinstance(answer, dict):
        raise Mistake("no_return", repr(answer)[:60])
    for part in ("strategy", "option"):
        if not isinstance(answer.get(part), dict):
            raise Mistake("missing_key", f'["{part}"]')
    strategy, option = answer["strategy"], answer["option"]
    for key in empty_move()["strategy"]:
        if key not in strategy:
            raise Mistake("missing_key", f'["strategy"]["{key}"]')
    holds = strategy["use_hold_function"] == "y"
    direction, x, rows = (number_in(strategy[key]) for key in ("direction", "x", "y_moveblocknum"))
    drops = number_in(strategy["y_operation"]) == 1
    # The rest is never looked at when a piece only goes into an empty hold box.
    if holds and not state["hold"]:
        x, drops = 0, True
    if x is None:
        raise Mistake("bad_x", repr(strategy["x"])[:60])
    if rows is None and not drops:
        raise Mistake("bad_rows", repr(strategy["y_moveblocknum"])[:60])
    if x != int(x):
        # A piece never reaches 4.5: its five side steps go to and fro about it.
        x, goal = 5 if holds else state["piece"][2], x
        for _ in range(5):
            x += 1 if x < goal else -1
    return {
        "direction": int(direction) if direction is not None and direction == int(direction) else -1,
        "x": int(x),
        "rows": 0 if drops else max(1, math.ceil(rows or 0)),
        "holds": bool(holds),
        "forces_reset": number_in(option.get("force_reset_field")) == 1,
        "resets_all": number_in(option.get("reset_all_field")) == 1,
    }


class Session:
    """The desktop's `main` drives it, and so does the browser's Worker."""

    def __init__(self, file: str, seconds_for_a_move: int) -> None:
        self.file = file
        self.seconds_for_a_move = seconds_for_a_move
        self.seconds_to_load = seconds_for_a_move + SECONDS_MORE_TO_LOAD
        self.seconds_allowed = 0
        self.deadline = math.inf
        self.controller: Any = None
        self.on_reset: Callable[[], object] | None = None

    def load(self) -> str:
        def work() -> Json:
            self.controller = load_controller(self.file)
            return {"ready": True}

        return self.guarded(work, self.seconds_to_load)

    def answer(self, line: str) -> str:
        def work() -> Json:
            state = json.loads(line)
            status = game_status(state)
            start = time.perf_counter()
            if state["was_reset"] and self.on_reset:
                self.on_reset()
            answer = self.controller.GetNextMove(empty_move(), status)
            microseconds = round(1e6 * (time.perf_counter() - start))
            move = move_in(answer, state)
            self.on_reset = answer["option"].get("reset_callback_function_addr")
            return {**move, "microseconds": microseconds}

        return self.guarded(work, self.seconds_for_a_move)

    def guarded(self, work: Callable[[], Json], seconds: int) -> str:
        self.seconds_allowed, self.deadline = seconds, time.monotonic() + seconds
        try:
            reply = work()
        except Mistake as mistake:
            code = getattr(getattr(self.controller, "GetNextMove", None), "__code__", None)
            reply = fault(mistake.args[0], mistake.args[1], [(code.co_filename, code.co_firstlineno)] if code else [])
        except BaseException as error:
            reply = fault_from(error)
            # It is how a browser, which has no threads, ends a loop.
            if isinstance(error, KeyboardInterrupt):
                reply.update(fault="timeout", detail=str(seconds))
            else:
                print_traceback(error)
        self.deadline = math.inf
        for stream in (sys.stdout, sys.stderr):
            if not getattr(stream, "closed", True):
                stream.flush()
        return json.dumps(reply)


def print_traceback(error: BaseException) -> None:
    """As Python would, from the bot's first frame on."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename.startswith(("<", HERE)):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames, limit=-20)


def watch(session: Session, say: Callable[[str], None]) -> None:
    """Reports where the bot is when its time is up. It also ends us, and what we started, if the game was killed."""
    game = os.getppid()
    while time.monotonic() < session.deadline and os.getppid() == game:
        time.sleep(0.05)
    try:
        stack = traceback.extract_stack(sys._current_frames()[threading.main_thread().ident or 0])
        say(json.dumps(fault("timeout", session.seconds_allowed, [(one.filename, one.lineno or 0) for one in stack])))
    finally:
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(0, signal.SIGKILL)
        os._exit(1)


def main() -> None:
    # The bot may print, or ask for input, by any means. So it gets other streams than those of the moves.
    states, moves = open(os.dup(0), encoding="utf-8"), open(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr = open(2, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False)

    def say(line: str) -> None:
        moves.write(line + "\n")
        moves.flush()

    session = Session(sys.argv[1], int(sys.argv[2]))
    threading.Thread(target=watch, args=(session, say), daemon=True).start()
    say(session.load())
    while session.controller is not None and (line := states.readline().strip()):
        say(session.answer(line))


if __name__ == "__main__":
    main()
