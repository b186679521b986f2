// The part of a sample database that a club and a back end leave, and the reads that show it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CreatedTournament, ParlourClient } from '../src/client/index.js';
import { setAdmin } from '../src/services/moderation/admin-role.js';

/** `token` is an admin's key, which does not expire. */
type Club = Readonly<{ token: string; paths: string[]; running: CreatedTournament }>;

const PASSWORD = 'sample password';
const user = (name: string): Readonly<{ name: string; externalId: string }> => ({
  name,
  externalId: name.toLowerCase(),
});

/** Gives the ids of its games. */
async function runBackEnd(dee: ParlourClient): Promise<string[]> {
  const receiver = createServer((_request, response) => response.end());
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/`;
  await dee.webhooks.test((await dee.webhooks.create({ url })).id);

  const secret = await dee.createGame({
    type: 'tic-tac-toe',
    players: [user('Fay'), user('Gus')],
    visibility: 'private',
    metadata: { room: 'cellar' },
    takebacks: true,
  });
  await dee.move(secret.id, { move: { type: 'place', cell: 4 } });
  await dee.takeback(secret.id, { seat: 0 });

  const erased = await dee.createGame({ players: [user('Fay'), user('Hal')] });
  await dee.say(erased.id, { externalId: 'hal', text: 'Forget me' });
  await dee.users.erase('hal');
  // For the last events to be delivered.
  await sleep(1_000);
  receiver.unref();
  return [secret.id, erased.id];
}

async function moderate(client: ParlourClient, dee: ParlourClient): Promise<string> {
  const session = await client.signUp({ name: 'Eve', password: PASSWORD });
  const eve = client.as(session.token);
  const game = await eve.createGame({ players: [{ me: true }, 'Ida'], visibility: 'unlisted' });
  const line = await eve.say(game.id, { text: 'A rude word' });
  await dee.admin.chat.remove(game.id, line.number);
  await dee.blocks.add(session.player.id);
  await dee.admin.players.update(session.player.id, { banned: true });
  await dee.report({ playerId: session.player.id, reason: 'abuse' });
  await dee.admin.invitations.create();
  return game.id;
}

async function rollRound(client: ParlourClient, tournament: CreatedTournament): Promise<void> {
  const { token } = tournament;
  for await (const { you } of client.tournaments.follow(tournament)) {
    if (you?.gameIds.length === 0) continue;
    for (const id of you?.gameIds ?? [])
      while ((await client.roll({ id, token })).outcome === null);
    return;
  }
}

/** One that is finished, and one that has its second round to play. */
async function runTournaments(dee: ParlourClient): Promise<[string, CreatedTournament]> {
  const order = { name: 'Sample', visibility: 'unlisted', noShowSeconds: 3_600 } as const;
  const create = (entrants: string[]): Promise<CreatedTournament> =>
    dee.tournaments.create({ ...order, format: 'round-robin', entrants });
  const [finished, running] = [await create(['Jo', 'Kit']), await create(['Jo', 'Kit', 'Lu'])];
  for (const tournament of [finished, running]) {
    await dee.tournaments.start(tournament);
    await rollRound(dee, tournament);
  }
  return [finished.id, running];
}

export async function playClub(client: ParlourClient, databaseUrl: string): Promise<Club> {
  const credentials = { name: 'Dee', password: PASSWORD };
  await client.signUp(credentials);
  await setAdmin(databaseUrl, credentials.name, true);
  const dee = client.as((await client.signIn(credentials)).token);
  const key = await dee.keys.create({ name: 'All', scopes: ['read', 'play', 'manage', 'admin'] });

  const [finished, running] = await runTournaments(dee);
  const challenge = await dee.createGame({ players: [{ me: true }, { account: 'Bea' }] });
  const games = [challenge.id, await moderate(client, dee), ...(await runBackEnd(dee))];

  const { id: webhookId = '' } = (await dee.webhooks.list().next()).value ?? {};
  const under = (start: string, ends: string[]): string[] => ends.map((end) => start + end);
  const paths = [
    ...under('/v1/me/', ['games', 'events?after=0', 'blocks', 'webhooks']),
    `/v1/me/webhooks/${webhookId}/deliveries`,
    ...under('/v1/admin/', ['log', 'reports', 'invitations', 'players']),
    ...games.flatMap((id) => under(`/v1/games/${id}`, ['', '/history', '/chat'])),
    ...[finished, running.id].flatMap((id) =>
      under(`/v1/tournaments/${id}`, ['', '/entrants', '/rounds', '/standings', '/export']),
    ),
  ];
  return { token: key.key, paths, running };
}
