// A program that uses the package. It is type-checked, and then run in Node.js and from a bundle.

import { Game, chooseMove, convert, explain, isMarubatsuError, review, solve, type MarubatsuError } from "marubatsu";

function expect(found: unknown, wanted: unknown) {
  if (JSON.stringify(found) !== JSON.stringify(wanted)) throw new Error(`Expected ${JSON.stringify(wanted)}, but found ${JSON.stringify(found)}`);
}

async function codeOf(action: () => unknown): Promise<MarubatsuError["code"] | undefined> {
  try {
    await action();
  } catch (error) {
    if (!isMarubatsuError(error)) throw error;
    return error.code;
  }
}

export async function use(): Promise<string> {
  const game = new Game({ game: "four", moves: "445" });
  expect([game.play(5), game.moves, game.turn, game.outcome, game.legalMoves.length], ["e2", "4455", "o", null, 7]);
  const solving = solve(game, { all: true });
  game.undo();
  const { score, moves } = await solving;
  expect([score, moves["3"].verdict], [18, "win"]);
  expect((await solve(new Game({ game: "four" }))).score, 1);
  expect((await explain("4455")).best, ["3", "6"]);
  expect((await review("4455667")).deciding, 4);
  expect(await chooseMove("h8a1h9a3h10a5h11h7", { level: 11 }), "h12");
  expect(Game.read(convert("h8h9", { to: "sgf" })).toString(), "game=five&moves=h8h9&first=o");

  expect((await solve("game=9x6k4g", { nodes: 1000 })).finished, false);
  expect((await solve("game=five", { timeLimit: 50 })).verdict, "unknown");
  expect(await solve("game=five", { signal: AbortSignal.timeout(50) }).catch((error) => error.name), "TimeoutError");

  expect(await codeOf(() => new Game().play("d4")), "not-a-move");
  expect(await codeOf(() => new Game({ moves: "b2" }).play("b2")), "illegal-move");
  expect(await codeOf(() => solve("4444444")), "bad-game");
  expect(await codeOf(() => explain("h8h9i9g7", { nodes: 1 })), "limit-reached");
  expect(await codeOf(() => solve("44", { timeLimit: NaN })), "bad-argument");
  // @ts-expect-error A game is a Game or a string.
  expect(await codeOf(() => solve({})), "bad-argument");
  // @ts-expect-error There is no such form.
  expect(await codeOf(() => convert("44", { to: "pgn" })), "bad-argument");
  return "used";
}
