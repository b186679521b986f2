import { ParlourClient, ParlourError, type Tournament } from '../../client/index.js';
import { CommandError } from '../command-error.js';
import { withClient } from '../connect.js';
import { gamesIn, typeAmong } from '../own-games/game-flag.js';
import { explainExportFailure, saveAs } from '../save-file.js';
import { stopSignal } from '../stop-signal.js';
import { inTermsOfFlags, type TournamentFlags } from './flags.js';
import { endingLine, fateLine, openingLines, resumeLines } from './notices.js';
import { planOf, type Output, type Plan } from './plan.js';
import { Progress } from './progress.js';
import { despiteOutages, type Run } from './run.js';
import { tableLines } from './table.js';
import { isOver, watch } from './watch.js';

const INTERRUPTED_EXIT_CODE = 130;
const LAST_LOOK_MS = 3_000;

// Nobody watches the moves of a server in this process, and it has no other caller.
const IN_PROCESS = { botDelayMs: 0, rateLimitPerMinute: 0 };

/** `token` is a new tournament's own. */
async function findOrCreate(
  client: ParlourClient,
  { tournament: wanted, action, startAtEntrants }: Plan,
): Promise<Tournament & { token?: string }> {
  if (typeof wanted !== 'string') {
    const created = await client.tournaments.create(wanted).catch((error: unknown) => {
      throw inTermsOfFlags(error);
    });
    if (action === undefined) return created;
    try {
      return { ...(await client.tournaments.start(created)), token: created.token };
    } catch (error) {
      // Left open, it would count against its organiser's limit for a month.
      if (error instanceof ParlourError) await client.tournaments.cancel(created);
      throw error;
    }
  }
  const found = await client.tournaments.get(wanted);
  const isToStart = startAtEntrants !== undefined && found.status === 'open';
  if ((action !== undefined || isToStart) && !found.you?.isOrganiser)
    throw new CommandError(`--${action ?? 'entrants'} needs the organiser's --token, or --mine.`);
  return found;
}

/** People would lose on time or as no-shows at a server that they cannot reach. */
async function checkOnlyBots(
  { client, id }: Run,
  { status }: Tournament,
  { action }: Plan,
): Promise<void> {
  const entrants = await client.tournaments.entrants(id);
  const isWaiting = status === 'open' && action !== 'start';
  if (isWaiting || entrants.some(({ player }) => player.kind !== 'bot'))
    throw new CommandError(
      'Its players need a running server. Start one with "parlour serve", or name one with --url.',
    );
}

async function act(run: Run, found: Tournament, plan: Plan): Promise<Tournament> {
  const { action } = plan;
  if (typeof plan.tournament !== 'string') return found;
  const isEnding = action === 'finish' || action === 'cancel';
  if (run.isInProcess && !isEnding && !isOver(found)) await checkOnlyBots(run, found, plan);
  return action === undefined ? found : run.client.tournaments[action](run.id);
}

async function printTable({ client, id, signal }: Run, tournament: Tournament): Promise<void> {
  if (tournament.round === 0) return;
  const standings = await client.tournaments.standings(id, { signal });
  console.log(tableLines(tournament.format, standings).join('\n'));
}

async function save(run: Run, { path, format }: Output): Promise<void> {
  const { client, id, signal } = run;
  await despiteOutages(run, () =>
    saveAs(path, client.tournaments.export(id, { format }, { signal })),
  ).catch((error: unknown) => {
    throw explainExportFailure(error, path);
  });
  run.progress.say(`Saved ${path}.`);
}

/** Prints the table so far, if the server gives it at once. */
async function takeLastLook(run: Run): Promise<Tournament | undefined> {
  const signal = AbortSignal.timeout(LAST_LOOK_MS);
  const client = new ParlourClient({ url: run.url, token: run.token, retries: 0 });
  try {
    const tournament = await client.tournaments.get(run.id, { signal });
    await printTable({ ...run, client, signal }, tournament);
    return tournament;
  } catch {
    return undefined;
  }
}

async function seeThrough(run: Run, first: Tournament, plan: Plan): Promise<void> {
  const last = isOver(first) ? first : await watch(run, first, plan.startAtEntrants);
  run.progress.say(endingLine(last));
  await despiteOutages(run, () => printTable(run, last));
  if (plan.output) await save(run, plan.output);
  if (last.status === 'cancelled' && plan.action !== 'cancel') process.exitCode = 1;
}

export async function runTournament(
  type: string | undefined,
  flags: TournamentFlags,
): Promise<void> {
  const games = await gamesIn(flags.game);
  const plan = planOf(type ?? (flags.id === undefined ? typeAmong(games) : undefined), flags);

  async function attend(anybody: ParlourClient, url: string, isInProcess: boolean): Promise<void> {
    const signal = stopSignal();
    const { token, ...found } = await findOrCreate(anybody.as(plan.token), plan);
    const run: Run = {
      // A tournament's own token outlasts a session.
      client: anybody.as(token ?? plan.token),
      token: token ?? plan.token,
      id: found.id,
      url,
      isInProcess,
      progress: new Progress(process.stderr),
      signal,
    };
    const first = await act(run, found, plan);
    run.progress.say(...openingLines(run, first, plan.startAtEntrants));
    try {
      await seeThrough(run, first, plan);
      // Nothing else opens a private tournament that a guest has made.
      if (first.visibility === 'private' && plan.token === undefined)
        run.progress.say(`To read it again: parlour tournament --id ${run.id} --token ${token}`);
    } catch (error) {
      if (run.signal.aborted) run.progress.say(fateLine(run, await takeLastLook(run)));
      // The token is printed only now, since the screen may be a class's to see until then.
      run.progress.say(...resumeLines(run.id, flags, plan.token === undefined ? token : undefined));
      if (!run.signal.aborted) throw error;
      process.exitCode = INTERRUPTED_EXIT_CODE;
    }
  }

  await withClient(flags.url, attend, {
    isShared: plan.isShared,
    sharedFor: 'A tournament that others enter',
    howToSignIn: "Add --mine, with an account's API key or session in PARLOUR_TOKEN.",
    inProcess: IN_PROCESS,
    games,
  });
}
