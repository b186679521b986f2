<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { Imported } from '../../../client/index.js';
import { client } from '../../api/session.js';
import SignInTo from '../../club/SignInTo.vue';
import AppButton from '../../components/AppButton.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import ScrollingList from '../../components/ScrollingList.vue';
import { useAction } from '../../composables/use-action.js';
import { counted } from '../counted.js';
import GameList from '../GameList.vue';

const emit = defineEmits<{ imported: [] }>();

const SHOWN_AT_ONCE = 5;

const { isBusy, refusal, run } = useAction();
const isListed = ref(true);
const imported = shallowRef<Imported>();
const shownCount = ref(SHOWN_AT_ONCE);

async function send({ target }: Event): Promise<void> {
  const picker = target as HTMLInputElement;
  const file = picker.files?.[0];
  if (file === undefined) return;
  await run(async () => {
    imported.value = undefined;
    shownCount.value = SHOWN_AT_ONCE;
    const visibility = isListed.value ? 'public' : 'unlisted';
    imported.value = await client.value.importGames(file, { visibility });
    emit('imported');
  });
  // Else the same file, once mended, could not be chosen again.
  picker.value = '';
}
</script>

<template>
  <GlassPanel title="Import chess games">
    <p class="muted">Games from another site or program can be replayed and reviewed here.</p>
    <SignInTo what="import">
      <label class="row"><input v-model="isListed" type="checkbox" />List them for everybody</label>
      <label class="picker">
        Choose a PGN file
        <input
          type="file"
          accept=".pgn,.txt"
          @click="isBusy && $event.preventDefault()"
          @change="send"
        />
      </label>
    </SignInTo>
    <RefusalNote :text="refusal" />
    <p role="status" :class="{ 'for-screen-readers': !isBusy && !imported }">
      <template v-if="isBusy">Importing…</template>
      <strong v-else-if="imported">
        Kept {{ imported.items.length.toLocaleString('en') }} of
        {{ counted(imported.items.length + imported.errors.length, 'game') }}.
      </strong>
    </p>
    <template v-if="imported">
      <template
        v-for="(remarks, title) in {
          'Not kept': imported.errors,
          'Kept, with a warning': imported.warnings,
        }"
        :key="title"
      >
        <div v-if="remarks.length > 0">
          <h3>{{ title }}</h3>
          <ScrollingList :label="title">
            <p v-for="({ detail }, index) in remarks" :key="index" class="remark">{{ detail }}</p>
          </ScrollingList>
        </div>
      </template>
      <GameList :games="imported.items.slice(0, shownCount)" />
      <AppButton v-if="imported.items.length > shownCount" @click="shownCount *= 4">
        More of those kept
      </AppButton>
    </template>
  </GlassPanel>
</template>

<style scoped>
.picker {
  position: relative;
  padding: 18px;
  border: 1px dashed var(--accent);
  border-radius: var(--radius-small);
  background: var(--well);
  font-weight: 600;
  text-align: center;
}

.picker:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}

/* It covers its label, so that a file can also be dropped on it. */
.picker input {
  position: absolute;
  inset: 0;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}

h3 {
  font-size: 0.95rem;
}

.remark {
  margin-top: 6px;
  padding-left: 10px;
  border-left: 3px solid var(--bad);
}
</style>
