"""Plays the top level of five in a row against another program.

Run it through scripts/bench-five.sh. OpenSpiel referees every game.
"""

import argparse
import random
import re
import subprocess
import time
from collections import Counter
from typing import Protocol

import pyspiel

SIZE = 15
# Its `mnk` game has the same rules, but makes the rollouts of MCTS twenty times slower.
GAME = pyspiel.load_game("gomoku", {"size": SIZE, "connect": 5})


class Player(Protocol):
    def choose(self, state: pyspiel.State) -> int: ...


def name_of(action: int) -> str:
    return f"{chr(ord('a') + action % SIZE)}{action // SIZE + 1}"


class Program:
    """Another process, spoken to in lines."""

    def __init__(self, command: str) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def tell(self, text: str) -> None:
        print(text, file=self.process.stdin, flush=True)

    def ask(self, text: str, answer: str) -> str:
        """Returns the first line that matches the pattern `answer`."""
        self.tell(text)
        for line in self.process.stdout or ():
            if re.fullmatch(answer, line.strip()):
                return str(line)
        raise EOFError(f"{self.process.args!r} ended without an answer")


class Ours:
    """Asks benches/choose.rs, and keeps the time that its moves took."""

    def __init__(self) -> None:
        self.program = Program("target/release/examples/choose")
        self.seconds: list[float] = []

    def choose(self, state: pyspiel.State) -> int:
        start = time.perf_counter()
        name = self.program.ask("".join(map(name_of, state.history())), r"[a-z]\d+")
        self.seconds.append(time.perf_counter() - start)
        return ord(name[0]) - ord("a") + SIZE * (int(name[1:]) - 1)


class Mcts:
    def __init__(self, seed: int) -> None:
        evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed)
        self.bot = pyspiel.MCTSBot(GAME, evaluator, 2.0, 10_000, 1000, True, seed, False)

    def choose(self, state: pyspiel.State) -> int:
        return int(self.bot.step(state))


class Figrid:
    """Speaks the Piskvork protocol."""

    def __init__(self, milliseconds: int) -> None:
        self.program = Program("pbrain-figrid")
        self.seconds: list[float] = []
        self.program.ask(f"START {SIZE}", "OK")
        self.program.tell(f"INFO rule 0\nINFO timeout_turn {milliseconds}")

    def choose(self, state: pyspiel.State) -> int:
        history, start = state.history(), time.perf_counter()
        pieces = [f"{action % SIZE},{action // SIZE},{1 + (len(history) - index) % 2}" for index, action in enumerate(history)]
        column, row = map(int, self.program.ask("\n".join(["BOARD", *pieces, "DONE"]), r"\d+,\d+").split(","))
        self.seconds.append(time.perf_counter() - start)
        return column + SIZE * row


def opening(seed: int) -> list[int]:
    """Four pieces scattered over the central 7×7."""
    return random.Random(seed).sample([column + SIZE * row for column in range(4, 11) for row in range(4, 11)], 4)


def play(players: list[Player], first_moves: list[int]) -> pyspiel.State:
    state = GAME.new_initial_state()
    for action in first_moves:
        state.apply_action(action)
    while not state.is_terminal():
        state.apply_action_with_legality_check(players[state.current_player()].choose(state))
    return state


def pace(seconds: list[float]) -> str:
    return f"{sum(seconds) / len(seconds):.2f} s a move, {max(seconds):.2f} s at most"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", choices=["mcts", "figrid"])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--milliseconds", type=int, default=700, help="figrid's time for a move")
    options = parser.parse_args()

    ours, results = Ours(), Counter[float]()
    figrid = Figrid(options.milliseconds) if options.opponent == "figrid" else None
    for number in range(options.games):
        side, theirs = number % 2, figrid or Mcts(number)
        state = play([theirs, ours] if side else [ours, theirs], opening(number // 2))
        results[state.returns()[side]] += 1
        print(f"{state.returns()[side]:+.0f}", "".join(map(name_of, state.history())), flush=True)
    print(f"won {results[1]}, drew {results[0]}, lost {results[-1]}; ours took {pace(ours.seconds)}")
    if figrid:
        print(f"figrid took {pace(figrid.seconds)}")


if __name__ == "__main__":
    main()
