<script setup lang="ts">
// What a seated player can do about a game that is not over, as opposed to in it.
import { computed, ref } from 'vue';
import type { Entry, Game, GameType } from '../../client/index.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { useAction } from '../composables/use-action.js';
import { useConfirmation } from '../composables/use-confirmation.js';
import type { Board } from '../games/board.js';
import ActionRow from './ActionRow.vue';
import { waysOut, type WayOut } from './ways-out.js';

const props = defineProps<{
  game: Game;
  board: Board;
  described: GameType;
  heldSeats: readonly number[];
  entries: readonly Entry[];
}>();
const emit = defineEmits<{ gotUp: [] }>();

const { isBusy, refusal, run } = useAction();
const isConfirming = useConfirmation();
const chosenWord = ref('');

const ways = computed(() => waysOut(props));
// Looked up anew, so that its note keeps up with the game.
const asked = computed(() =>
  isConfirming.value ? ways.value.find(({ word }) => word === chosenWord.value) : undefined,
);

function ask({ word }: WayOut): void {
  chosenWord.value = word;
  isConfirming.value = true;
}

async function confirm({ take }: WayOut): Promise<void> {
  const wasWaiting = props.game.status === 'waiting';
  const hasQuit = await run(take);
  isConfirming.value = false;
  if (hasQuit && wasWaiting) emit('gotUp');
}
</script>

<template>
  <ActionRow>
    <slot v-if="!asked" />
    <AppButton
      v-for="way in asked ? [asked] : ways"
      :key="way.word"
      :kind="asked ? 'plain' : 'quiet'"
      :is-busy
      @click="asked ? confirm(way) : ask(way)"
    >
      {{ asked ? `Yes, ${way.word.toLowerCase()}` : way.word }}
    </AppButton>
    <AppButton v-if="asked" kind="quiet" @click="isConfirming = false">Stay</AppButton>
  </ActionRow>
  <p v-if="asked?.note" aria-live="polite">{{ asked.note }}</p>
  <RefusalNote :text="refusal" />
</template>

<style scoped>
p {
  font-size: 0.9rem;
  line-height: 1.2;
  text-align: center;
}
</style>
