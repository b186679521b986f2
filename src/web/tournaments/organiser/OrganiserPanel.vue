<script setup lang="ts">
import type { Entrant, Tournament } from '../../../client/index.js';
import { hasGuests } from '../../api/access.js';
import { client } from '../../api/session.js';
import { organiserRefOf, tokensOf } from '../../api/tournaments.js';
import ConfirmedButton from '../../components/ConfirmedButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import { takesEntries } from '../stages.js';
import AddEntrant from './AddEntrant.vue';
import StartTournament from './StartTournament.vue';
import WithdrawEntrant from './WithdrawEntrant.vue';

const { tournament } = defineProps<{ tournament: Tournament; entrants: readonly Entrant[] }>();

const order = (what: 'finish' | 'cancel') => (): Promise<Tournament> =>
  client.value.tournaments[what](organiserRefOf(tournament.id));
</script>

<template>
  <GlassPanel title="You organise it">
    <p v-if="tournament.status === 'running'" class="muted">
      Enter or decide a result under Pairings.
    </p>
    <p v-else-if="tournament.entrantCount < 2" class="muted">
      Send the link to the players. It can start once there are two.
    </p>
    <StartTournament v-else :tournament />
    <AddEntrant
      v-if="takesEntries(tournament) && (hasGuests || !tokensOf(tournament.id).organiserToken)"
      :tournament
    />
    <WithdrawEntrant :tournament :entrants />
    <div class="row">
      <ConfirmedButton
        v-if="tournament.status === 'running'"
        word="Finish early"
        warning="The standings as they are become final. Games that are being played do not count."
        :act="order('finish')"
      />
      <ConfirmedButton
        word="Cancel the tournament"
        warning="It ends for everybody, and nobody wins."
        :act="order('cancel')"
      />
    </div>
  </GlassPanel>
</template>
