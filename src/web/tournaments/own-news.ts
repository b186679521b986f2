// What an entrant needs to know now.
import type { Pairing, Tournament } from '../../client/index.js';
import { isOver } from '../api/tournaments.js';
import type { Details } from './use-details.js';
import { pointsWords } from './words.js';

function pairingNews(tournament: Tournament, pairing: Pairing, number: number): string {
  const { board, entrants, players, games, isDecided, winner } = pairing;
  const own = entrants.indexOf(number);
  const opponent = players[1 - own];
  if (opponent === undefined) return 'You have no opponent in this round.';
  if (!isDecided) {
    const begins = games.find(({ scores }) => scores === null)?.first === own;
    const order = tournament.overTheBoard ? ` ${begins ? 'You begin' : 'They begin'}.` : '';
    return `You play ${opponent.name} on board ${board}.${order}`;
  }
  if (tournament.format === 'knockout' && winner !== number) return 'You are knocked out.';
  const next = tournament.round === tournament.rounds ? 'It ends' : 'The next round starts';
  return `You are done for this round. ${next} when the other games are over.`;
}

export function ownNews(tournament: Tournament, details: Details, number: number): string {
  const { status, format } = tournament;
  const entrant = details.entrants.find((one) => one.number === number);
  const standing = details.standings?.items.find((one) => one.entrant === number);
  if (status === 'cancelled') return 'The tournament was cancelled.';
  if (entrant?.status === 'withdrawn') return 'You are withdrawn.';
  if (isOver(tournament) && standing) {
    const points = `${pointsWords(standing.points)} point${standing.points > 1 || standing.points === 0 ? 's' : ''}`;
    return `You finished in place ${standing.rank} of ${details.entrants.length}, with ${points}.`;
  }
  if (details.round === undefined)
    return entrant ? `You are in, as ${entrant.player.name}. Your first game will show here.` : '';
  const pairing = details.round.pairings.find(({ entrants }) => entrants.includes(number));
  if (pairing !== undefined) return pairingNews(tournament, pairing, number);
  return format === 'knockout' ? 'You are knocked out.' : 'You play from the next round.';
}
