<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import type { LedgerLine, Profile } from '../../../client/index.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import MomentText from '../../components/MomentText.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { usePaged } from '../../composables/use-paged.js';
import FigureTable from '../FigureTable.vue';
import FigureTiles from '../FigureTiles.vue';
import PagedList from '../PagedList.vue';
import { figure } from '../words.js';
import WalletTables from './WalletTables.vue';

const { profile } = defineProps<{ profile: Profile }>();

const CAUSES: Readonly<Record<LedgerLine['kind'], string>> = {
  opening: 'Opening chips',
  'buy-in': 'Buy-in',
  'cash-out': 'Cash-out',
  'top-up': 'Top-up',
};
const SIGNED = new Intl.NumberFormat('en', { signDisplay: 'exceptZero' });

const wallet = shallowRef(profile);
const ledger = usePaged(() => client.value.ledger(), { name: 'ledger', size: 6 });
// A top-up adds a line.
watch(wallet, ledger.reload);

const { isBusy, refusal, run } = useAction();
const topUp = (): Promise<boolean> => run(async () => (wallet.value = await client.value.topUp()));
</script>

<template>
  <GlassPanel title="Wallet">
    <FigureTiles
      aria-live="polite"
      :figures="{ Chips: wallet.chips, 'At tables': wallet.chipsAtTables }"
    />
    <div class="row">
      <small class="muted offer">Chips are play money. When they run low, a top-up is free.</small>
      <AppButton :is-busy @click="topUp">Top up</AppButton>
    </div>
    <RefusalNote :text="refusal" />
    <WalletTables v-if="wallet.chipsAtTables > 0" :player-id="profile.id" />
    <PagedList v-slot="{ items }" :list="ledger">
      <FigureTable label="Ledger">
        <template #head>
          <th class="words">Ledger</th>
          <th>Amount</th>
          <th>Balance</th>
        </template>
        <tr v-for="{ number, kind, amount, balance, gameId, at } in items" :key="number">
          <th scope="row">
            <RouterLink v-if="gameId" :to="`/lobby/mine/${gameId}`">{{ CAUSES[kind] }}</RouterLink>
            <template v-else>{{ CAUSES[kind] }}</template>
            <MomentText class="muted" :at />
          </th>
          <td :class="{ gain: amount > 0 }">{{ SIGNED.format(amount) }}</td>
          <td>{{ figure(balance) }}</td>
        </tr>
      </FigureTable>
    </PagedList>
  </GlassPanel>
</template>

<style scoped>
.offer {
  flex: 1 1 12em;
}

time {
  display: block;
  font-size: 0.8rem;
  font-weight: 400;
}

.gain {
  color: var(--good);
}
</style>
