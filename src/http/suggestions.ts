// Guesses what a caller who got a 404 meant.
import { unescape } from 'node:querystring';
import { distance } from 'fastest-levenshtein';
import { nameSchema } from '../domain/core/player.js';
import type { IndexedRoute, RouteIndex } from './route-index.js';

const MAX_TYPOS = 2;
const MAX_ID_LENGTH = 40;

// In typos. A route that fits as a whole comes before one that only ends alike.
const COSTS = {
  otherMethod: 0.5,
  parameter: 0.1,
  missingWord: 0.6,
  missingParameter: 1,
  onlyLastWord: 5,
};

const API_ROOT = /^(api|v\d+)$/i;

const isParameter = (segment: string): boolean => segment.startsWith('{');

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean);

/** Without `/v1`, or whatever was written in its place. */
function wordsOf(path: string): string[] {
  const segments = segmentsOf(path);
  const start = segments.findIndex((segment) => !API_ROOT.test(segment));
  return start === -1 ? [] : segments.slice(start);
}

/** Infinite for words that are not alike. */
function typosBetween(word: string, sent: string): number {
  if (Math.abs(word.length - sent.length) > MAX_TYPOS) return Infinity;
  const typos = distance(word, sent.toLowerCase());
  return typos <= MAX_TYPOS && typos < word.length / 2 ? typos : Infinity;
}

function costOfWhole(words: readonly string[], sent: readonly string[]): number {
  if (sent.length > words.length) return Infinity;
  const costs = words.map((word, index) => {
    const given = sent[index];
    if (isParameter(word)) return given === undefined ? COSTS.missingParameter : COSTS.parameter;
    if (given !== undefined) return typosBetween(word, given);
    return index > 0 && index === words.length - 1 ? COSTS.missingWord : Infinity;
  });
  return costs.reduce((sum, cost) => sum + cost, 0);
}

function costOf(route: IndexedRoute, method: string, sent: readonly string[]): number {
  const words = wordsOf(route.path);
  const lastWords = COSTS.onlyLastWord + typosBetween(words.at(-1) ?? '', sent.at(-1) ?? '');
  const cost = Math.min(costOfWhole(words, sent), lastWords);
  return route.method === method ? cost : cost + COSTS.otherMethod;
}

/** With the caller's own ids, where they fit. A longer one may be a token, and is not repeated. */
function filledIn(path: string, sent: readonly string[]): string {
  const words = wordsOf(path);
  if (costOfWhole(words, sent) === Infinity) return path;
  return path.replaceAll(/\{\w+\}/g, (parameter) => {
    const given = sent[words.indexOf(parameter)];
    return given === undefined || given.length > MAX_ID_LENGTH ? parameter : given;
  });
}

/** Such as `POST /v1/games`, if any route is near. */
export function nearestRoute(
  { prefix, routes }: RouteIndex,
  method: string,
  path: string,
): string | undefined {
  const sent = wordsOf(path);
  const costs = routes.map((route) => costOf(route, method, sent));
  const least = Math.min(...costs);
  const route = least === Infinity ? undefined : routes[costs.indexOf(least)];
  return route && `${route.method} ${prefix}${filledIn(route.path, sent)}`;
}

const SEARCHES: ReadonlyMap<string, string> = new Map([
  ['players', '/v1/players?name='],
  ['games', '/v1/games?player='],
]);

// An id, whole or cut short, or a number.
const ID_LIKE = /^([\da-f-]{8,}|\d+)$/i;

/** The search to make, where the path has a player's or a game type's name in place of an id. */
export function searchByName({ prefix, gameTypes }: RouteIndex, path: string): string | undefined {
  const [list = '', id = ''] = wordsOf(path);
  const search = SEARCHES.get(list);
  if (search === undefined || ID_LIKE.test(id)) return undefined;
  if (list === 'games' && gameTypes.includes(id)) return `GET ${prefix}/v1/games?type=${id}`;
  // Unlike decodeURIComponent, this throws at no stray %.
  const name = nameSchema.safeParse(unescape(id)).data;
  return name && `GET ${prefix}${search}${encodeURIComponent(name)}`;
}
