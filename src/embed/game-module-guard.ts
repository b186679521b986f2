/** Throws where Parlour has loaded the caller as a game's module, which must not start a server of its own. */
export function refuseInGameModule(what: string): void {
  const { PARLOUR_BOT_THREAD, PARLOUR_LOADING_GAME } = process.env;
  if (PARLOUR_BOT_THREAD !== '1' && PARLOUR_LOADING_GAME !== '1') return;
  throw new Error(
    `${what} was used while Parlour loaded a game's module. Put the game in a file of its own, which starts no server.`,
  );
}
