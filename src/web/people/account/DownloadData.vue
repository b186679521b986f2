<script setup lang="ts">
import { collect } from '../../api/game-types.js';
import { client } from '../../api/session.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { saveFile } from '../../save-file.js';

const { isBusy, refusal, run } = useAction();

const download = (): Promise<boolean> =>
  run(async () => saveFile('account.json', await collect(client.value.exports.account())));
</script>

<template>
  <GlassPanel title="Your data">
    <p class="muted">One JSON file has all that this server keeps about the account.</p>
    <div class="row">
      <AppButton :is-busy @click="download">
        {{ isBusy ? 'Downloading…' : 'Download my data' }}
      </AppButton>
    </div>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>
