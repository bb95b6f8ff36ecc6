"""Other programs' players of ultimate, as bots that speak the lines of `marubatsu choose`.

    ultimate.py mcts             OpenSpiel's Monte Carlo tree search, with 10,000 simulations
    ultimate.py ultimattt PATH   the minimax of nelhage/ultimattt, with 250 ms a move

Run it through scripts/bench-ultimate.sh.
"""

import json
import random
import re
import subprocess
import sys
from collections.abc import Callable

import pyspiel

# A small board and a cell of it, each from 0 at the top left.
Move = tuple[int, int]
Player = Callable[[list[Move]], Move]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def read_move(name: str) -> Move:
    column, row = ord(name[0]) - ord("a"), 9 - int(name[1])
    return row // 3 * 3 + column // 3, row % 3 * 3 + column % 3


def write_move(board: int, cell: int) -> str:
    return f"{chr(ord('a') + board % 3 * 3 + cell % 3)}{9 - board // 3 * 3 - cell // 3}"


def mcts() -> Player:
    game, seed = pyspiel.load_game("ultimate_tic_tac_toe"), random.randrange(1 << 30)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, seed), 2.0, 10_000, 1000, True, seed, False)

    def choose(moves: list[Move]) -> Move:
        # A free choice of board is an action of its own there.
        state = game.new_initial_state()

        def is_free() -> bool:
            return "Choose" in state.action_to_string(state.legal_actions()[0])

        for board, cell in moves:
            if is_free():
                state.apply_action(board)
            state.apply_action(cell)
        if not is_free():
            return moves[-1][1], bot.step(state)
        board = bot.step(state)
        state.apply_action(board)
        return board, bot.step(state)

    return choose


def ultimattt(path: str) -> Player:
    pipe = subprocess.PIPE
    worker = subprocess.Popen([path, "worker"], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True, bufsize=1)

    def state_of(cells: list[str]) -> str:
        won = [cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c] != "."]
        return won[0] if won else "." if "." in cells else "#"

    def choose(moves: list[Move]) -> Move:
        assert worker.stdin and worker.stdout
        boards = [["."] * 9 for _ in range(9)]
        for number, (board, cell) in enumerate(moves):
            boards[board][cell] = "XO"[number % 2]
        states = list(map(state_of, boards))
        if moves and states[moves[-1][1]] == ".":
            states[moves[-1][1]] = "@"
        position = f"{'XO'[len(moves) % 2]};{''.join(states)};{'/'.join(map(''.join, boards))}"
        body = {"id": "1", "board": position, "limit": {"secs": 0, "nanos": 250_000_000}}
        print(json.dumps({"op": "getmove", "body": body}), file=worker.stdin)
        board, cell = (ord(letter) - ord("a") for letter in json.loads(worker.stdout.readline())["body"]["move"])
        return board, cell

    return choose


if __name__ == "__main__":
    player = mcts() if sys.argv[1] == "mcts" else ultimattt(sys.argv[2])
    for line in map(str.strip, sys.stdin):
        print(line, write_move(*player([read_move(name) for name in re.findall(r"[a-i]\d", line)])), flush=True)
