"""Our brain through the PyPI client `pygomo-lib`, with the package `renju` as the referee."""

import os
import unittest
from pathlib import Path

from pygomo import BoardPosition, EngineClient, Move
from renju import BoardStatus, RenjuBoard, Rule, WinReason

BRAIN = str(Path(os.environ["MARUBATSU"]).with_name("pbrain-marubatsu"))


class Protocol(unittest.TestCase):
    def brain(self, size: int, rule: Rule, nodes: int = 2000) -> EngineClient:
        client = EngineClient(BRAIN)
        self.addCleanup(client.quit)
        self.assertTrue(client.start(size, timeout=30))
        client.set_rule(int(rule))
        client.set_memory(64 << 20)
        client.set_time(turn_time_ms=20_000)
        client.configure(max_node=nodes)
        return client

    def test_two_brains_play_a_whole_game_under_each_rule(self) -> None:
        for size, rule in [(20, Rule.FREESTYLE), (15, Rule.STANDARD), (15, Rule.RENJU)]:
            with self.subTest(rule=rule):
                brains, board = [self.brain(size, rule), self.brain(size, rule, nodes=20)], RenjuBoard(board_size=size, rule=rule)
                move = brains[0].begin(timeout=30).move
                while board.play_move(*move.to_tuple())[0] == BoardStatus.ONGOING:
                    move = brains[len(board) % 2].turn(move, timeout=30).move
                self.assertIn(board.reason, [WinReason.FIVE_IN_A_ROW, WinReason.DRAW])

    def test_it_takes_a_board_and_goes_on_after_a_bad_command(self) -> None:
        brain, position = self.brain(20, Rule.FREESTYLE), BoardPosition()
        for row in range(4):
            position.add_move(Move((19, 15 + row)), 1)
            position.add_move(Move((2 * row, 0) if row else (19, 14)), 2)
        brain.send_raw("DANCE")
        self.assertIn("UNKNOWN", brain.receive_raw(timeout=30))
        self.assertEqual(brain.board(position, timeout=30).move.to_tuple(), (19, 19))
        self.assertTrue(brain.restart(timeout=30))
        self.assertIn("arubatsu", brain.about(timeout=30))
