import type { ChatLine, Game } from './types.js';

/** The name of whoever said a line. Undefined where they have since given their seat up. */
export function speakerOf({ seat, playerId }: ChatLine, { players }: Game): string | undefined {
  const player = players[seat];
  return playerId === undefined || playerId === player?.id ? player?.name : undefined;
}
