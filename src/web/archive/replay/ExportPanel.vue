<script setup lang="ts">
import type { Game, QueryOf } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import { useAction } from '../../composables/use-action.js';
import { saveFile } from '../../save-file.js';
import type { Source } from './source.js';

const { source, game } = defineProps<{ source: Source; game: Game; formats: readonly string[] }>();

const BYTE_ORDER_MARK = '\uFEFF';
const EXTENSIONS: Readonly<Record<string, string>> = { text: 'txt', phh: 'phhs' };

const { isBusy, refusal, run } = useAction();

// A plain link could not send the seat's token, and would get what a watcher sees.
const download = (format: string): Promise<boolean> =>
  run(async () => {
    const text = await source.client.export(source.game, { format } as QueryOf<'exportGame'>);
    // Reading the answer as text drops the mark by which a spreadsheet knows UTF-8.
    const content = format === 'csv' ? BYTE_ORDER_MARK + text : text;
    saveFile(`${game.type}-${game.id}.${EXTENSIONS[format] ?? format}`, [content]);
  });
</script>

<template>
  <GlassPanel title="Download">
    <div class="row">
      <AppButton v-for="format in formats" :key="format" :is-busy @click="download(format)">
        {{ format === 'text' ? 'Text' : format.toUpperCase() }}
      </AppButton>
    </div>
    <RefusalNote :text="refusal" />
  </GlassPanel>
</template>
