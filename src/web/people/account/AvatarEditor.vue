<script setup lang="ts">
import { computed } from 'vue';
import type { AvatarStyle } from '../../../client/index.js';
import AppButton from '../../components/AppButton.vue';
import FormField from '../../components/FormField.vue';
import GlassPanel from '../../components/GlassPanel.vue';
import PlayerAvatar from '../../components/PlayerAvatar.vue';
import RefusalNote from '../../components/RefusalNote.vue';
import SegmentedChoice from '../../components/SegmentedChoice.vue';
import { spelledOut } from '../words.js';
import ColourChoice from './ColourChoice.vue';
import { useAvatar, type Avatar } from './use-avatar.js';

const { playerId, saved, styles } = defineProps<{
  playerId: string;
  saved: Avatar;
  styles: readonly AvatarStyle[];
}>();

const { avatar, isBusy, refusal, setStyle, setPart, reset, save } = useAvatar(playerId, saved);

const styleChoices = styles.map(({ style }) => ({
  value: style as Avatar['style'],
  text: spelledOut(style),
}));
const parts = computed(() => styles.find(({ style }) => style === avatar.value.style));
const progress = computed(() => {
  if (isBusy.value) return 'Saving…';
  if (refusal.value) return 'Not saved';
  return avatar.value === saved ? 'Saved as you choose' : 'Saved';
});

const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;
</script>

<template>
  <GlassPanel title="Avatar">
    <div class="editor">
      <div class="preview">
        <PlayerAvatar :id="playerId" :size="160" />
        <small class="muted" role="status">{{ progress }}</small>
        <AppButton v-if="refusal" @click="save">Save again</AppButton>
        <AppButton v-else kind="quiet" @click="reset">Start afresh</AppButton>
      </div>
      <div class="stack">
        <RefusalNote :text="refusal" />
        <SegmentedChoice
          :model-value="avatar.style"
          label="Style"
          :choices="styleChoices"
          @update:model-value="setStyle"
        />
        <div class="parts">
          <FormField
            v-for="(choices, feature) in parts?.features"
            :key="`${avatar.style} ${feature}`"
            :label="spelledOut(feature)"
          >
            <select
              :value="avatar.features[feature] ?? ''"
              @change="setPart('features', feature, valueOf($event))"
            >
              <option value="">Automatic</option>
              <option v-for="value in choices" :key="value" :value>{{ spelledOut(value) }}</option>
            </select>
          </FormField>
        </div>
        <div class="parts" role="group" aria-label="Colours">
          <small class="caption muted">Colours</small>
          <ColourChoice
            v-for="part in parts?.colors"
            :key="`${avatar.style} ${part}`"
            :label="spelledOut(part)"
            :colour="avatar.colors[part]"
            @choose="setPart('colors', part, $event)"
          />
        </div>
      </div>
    </div>
  </GlassPanel>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: 200px minmax(0, 1fr);
  align-items: start;
  gap: var(--gap);
}

.preview {
  display: grid;
  justify-items: center;
  gap: 10px;
}

.parts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: 10px;
}

.caption {
  grid-column: 1 / -1;
  margin-bottom: -6px;
}

/* The picture stays in sight above the long list of parts. */
@media (max-width: 680px) {
  .editor {
    display: block;
  }

  .preview {
    position: sticky;
    top: 4px;
    z-index: 1;
    grid-template-columns: auto 1fr auto;
    place-items: center start;
    margin-bottom: var(--gap);
    padding: 8px;
    border-radius: var(--radius);
    background: var(--solid);
  }

  .preview > img {
    width: 88px;
    height: 88px;
  }

  .editor :deep(:is(input, select, button)) {
    scroll-margin-top: 140px;
  }
}
</style>
