<script setup lang="ts">
// Starts a game against the bot, from the mover's seat, just before a reviewed move.
import type { Game, NewGame, ReviewedMove } from '../../../client/index.js';
import { gameType } from '../../api/game-types.js';
import { client, guestName, session } from '../../api/session.js';
import { mayStart } from '../../club/needs-sign-in.js';
import AppButton from '../../components/AppButton.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { useSitDown } from '../../composables/use-sit-down.js';

const { game, move } = defineProps<{ game: Game; move: ReviewedMove }>();

const { isBusy, refusal, run } = useAction();
const sitDown = useSitDown();

async function order(): Promise<NewGame> {
  const { botLevels } = await gameType(game.type);
  const bot = botLevels.includes('hard') ? 'hard' : botLevels.at(-1);
  const own = session.value ? { me: true } : guestName.value || 'Guest';
  return {
    type: game.type,
    players: game.players.map(({ seat }) => (seat === move.seat ? own : { bot })),
    options: move.retryOptions,
    visibility: game.visibility === 'private' ? 'private' : 'unlisted',
  } as NewGame;
}

const retry = (): Promise<boolean> =>
  run(async () => sitDown(await client.value.createGame(await order())));
</script>

<template>
  <AppButton v-if="mayStart" :is-busy @click="retry">Try this position again</AppButton>
  <RefusalNote :text="refusal" />
</template>
