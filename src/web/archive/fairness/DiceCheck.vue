<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue';
import type { Entry } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import type { GameOf } from '../../games/board.js';
import { counted } from '../counted.js';
import { checkDice, type Finding } from './check-dice.js';

const { game, entries } = defineProps<{
  game: GameOf<'dice'>;
  /** Those that the replay shows, so that what is checked is what is seen. */
  entries: readonly Entry[];
  isRead: boolean;
}>();

const refusal = ref<string>();
const noted = ref('');
const finding = shallowRef<Finding>();

// A verdict is about the commitment that was checked.
watch(noted, forget);

function forget(): void {
  finding.value = undefined;
  refusal.value = undefined;
}

function check(): void {
  forget();
  const commitment = noted.value.trim();
  if (/^([\da-f]{64})?$/i.test(commitment)) finding.value = checkDice(game, entries, commitment);
  else refusal.value = 'A commitment is 64 hex digits. Check that it was copied whole.';
}
</script>

<template>
  <GlassPanel title="Were the dice fair?">
    <p v-if="game.options.dice === 'manual'" class="muted">
      This game's dice were typed in, so there is nothing to check.
    </p>
    <template v-else>
      <dl>
        <dt class="muted">Commitment, fixed before the first roll</dt>
        <dd>
          <code>{{ game.fairness.commitment }}</code>
        </dd>
        <template v-if="game.fairness.seed">
          <dt class="muted">Seed, revealed at the end</dt>
          <dd>
            <code>{{ game.fairness.seed }}</code>
          </dd>
        </template>
      </dl>
      <p v-if="!game.outcome" class="muted">
        The seed is secret until the game is over. Note the commitment now, and check the dice then.
      </p>
      <form v-else class="stack" @submit.prevent="isRead && check()">
        <FormField label="The commitment you noted, if any">
          <input v-model="noted" autocomplete="off" spellcheck="false" />
        </FormField>
        <AppButton type="submit" :is-busy="!isRead">Check the dice</AppButton>
        <RefusalNote
          :text="finding && 'fault' in finding ? `Not verified: ${finding.fault}` : refusal"
        />
        <p role="status" :class="finding && 'rolls' in finding ? 'verified' : 'for-screen-readers'">
          <template v-if="finding && 'rolls' in finding">
            <strong>Verified in this browser.</strong> The seed matches the commitment, and gives
            the {{ counted(finding.rolls, 'roll') }} and the scores shown.
          </template>
        </p>
      </form>
    </template>
  </GlassPanel>
</template>

<style scoped>
dl {
  display: grid;
  gap: 4px;
  margin: 0;
  font-size: 0.85rem;
}

dd {
  margin: 0;
}

code {
  display: block;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--well);
  font-size: 0.8rem;
  overflow-wrap: anywhere;
  user-select: all;
}

.verified {
  padding: 8px 12px;
  border-left: 3px solid var(--good);
  border-radius: 6px;
  background: var(--well);
}
</style>
