"""Our rules of ultimate against OpenSpiel's, on random games."""

import os
import random
import re
import subprocess
import unittest

import pyspiel


def name(board: int, cell: int) -> str:
    return f"{'abcdefghi'[board % 3 * 3 + cell % 3]}{9 - board // 3 * 3 - cell // 3}"


def next_states(state: pyspiel.State) -> dict[str, pyspiel.State]:
    """By our names for the moves. There, a free choice of board is an action of its own."""
    words = state.action_to_string(state.legal_actions()[0])
    if words.startswith("Choose"):
        return {move: after for board in state.legal_actions() for move, after in next_states(state.child(board)).items()}
    board = int(re.search(r"\d", words)[0])
    return {name(board, cell): state.child(cell) for cell in state.legal_actions()}


def random_game(seed: int) -> tuple[list[tuple[str, set[str]]], float]:
    """Each position's moves with the legal ones after them, and the first player's result."""
    state, moves, positions, chance = pyspiel.load_game("ultimate_tic_tac_toe").new_initial_state(), "", [], random.Random(seed)
    while not state.is_terminal():
        states = next_states(state)
        positions.append((moves, set(states)))
        move = chance.choice(sorted(states))
        state, moves = states[move], moves + move
    return [*positions, (moves, set())], state.returns()[0]


def convert(lists: list[str], form: str) -> str:
    text = "".join(f"game=ultimate&moves={moves}\n" for moves in lists)
    command = [os.environ["MARUBATSU"], "convert", "--to", form]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout


class Ultimate(unittest.TestCase):
    def test_the_same_moves_are_legal(self) -> None:
        positions = [position for seed in range(12) for position in random_game(seed)[0]]
        tried = [moves + name(board, cell) for moves, _ in positions for board in range(9) for cell in range(9)]
        accepted = set(re.findall(r"moves=(\w+)", convert(tried, "record")))
        self.assertEqual(accepted, {moves + move for moves, legal in positions for move in legal})

    def test_games_end_alike(self) -> None:
        games = [random_game(seed) for seed in range(500)]
        results = re.findall(r"RE\[(.)", convert([positions[-1][0] for positions, _ in games], "sgf"))
        self.assertEqual(results, [{1: "B", -1: "W", 0: "0"}[result] for _, result in games])
        self.assertEqual(set(results), {"B", "W", "0"})
