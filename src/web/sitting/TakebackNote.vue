<script setup lang="ts">
// A request for a takeback, and then what came of it.
import type { Entry, Game } from '../../client/index.js';
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import { namesOf } from '../games/board.js';
import PromptNote from './PromptNote.vue';
import type { Takeback } from './use-takeback.js';

const { takeback } = defineProps<{
  game: Game;
  heldSeats: readonly number[];
  lastEntry?: Entry;
  takeback: Takeback;
}>();
const { isBusy, refusal, send } = takeback;
</script>

<template>
  <template v-if="game.takebackAskedBy !== undefined">
    <PromptNote
      v-if="heldSeats.includes(game.takebackAskedBy)"
      text="You have asked to take your move back."
    />
    <PromptNote
      v-else
      :text="`Let ${namesOf(game)[game.takebackAskedBy]} take back? This becomes a practice game.`"
    >
      <AppButton kind="primary" :is-busy @click="send('accept')">Accept</AppButton>
      <AppButton kind="quiet" :is-busy @click="send('decline')">Decline</AppButton>
    </PromptNote>
  </template>
  <PromptNote
    v-else-if="lastEntry?.kind === 'takeback' || lastEntry?.kind === 'takeback-declined'"
    :text="lastEntry.lines.join(' ')"
  />
  <RefusalNote :text="refusal" />
</template>
