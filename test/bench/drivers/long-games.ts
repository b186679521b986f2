/** The highest that Parlour takes. Such a game has about 1,400 rounds. */
export const LONG_TARGET = 10_000;

/** A player whose `playGame` is one roll. Its game is created beforehand, and seldom again. */
export async function inLongGames(connection, openGame) {
  let game = await openGame();
  return {
    async playGame(timeRoll) {
      if (await timeRoll(game.roll)) return;
      game.close?.();
      game = await openGame();
    },
    close() {
      game.close?.();
      connection.close();
    },
  };
}
