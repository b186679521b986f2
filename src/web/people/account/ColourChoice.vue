<script setup lang="ts">
import { ref, useTemplateRef, watchEffect } from 'vue';

const { colour } = defineProps<{ label: string; colour?: string }>();
/** An empty colour is the automatic one. */
const emit = defineEmits<{ choose: [colour: string] }>();

// Apart from `colour`, so that a render leaves alone what an open picker shows.
const picked = ref('');
watchEffect(() => (picked.value = colour ?? '#c0aede'));

const picker = useTemplateRef('picker');

function clear(): void {
  picker.value?.focus();
  emit('choose', '');
}
</script>

<template>
  <div class="choice">
    <label>
      <span class="swatch" :class="{ automatic: !colour }" :style="{ backgroundColor: colour }">
        <input
          ref="picker"
          v-model="picked"
          type="color"
          :aria-label="`${label} colour`"
          @change="emit('choose', picked)"
        />
      </span>
      <span
        >{{ label }}<small class="muted">{{ colour ?? 'Automatic' }}</small></span
      >
    </label>
    <button v-if="colour" type="button" :aria-label="`${label}: automatic colour`" @click="clear">
      <svg viewBox="0 0 12 12" width="12" height="12" aria-hidden="true">
        <path d="M2 2l8 8M10 2l-8 8" stroke="currentColor" stroke-width="1.6" />
      </svg>
    </button>
  </div>
</template>

<style scoped>
.choice,
label {
  display: flex;
  align-items: center;
}

label {
  gap: 8px;
  min-height: 44px;
  font-size: 0.85rem;
  line-height: 1.25;
  cursor: pointer;
}

small {
  display: block;
}

.swatch {
  flex: none;
  width: 32px;
  height: 32px;
  border: 2px solid var(--edge);
  border-radius: 50%;
}

.automatic {
  border: 2px dashed var(--muted);
}

.swatch:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}

.swatch > input[type='color'] {
  height: 100%;
  min-height: 0;
  padding: 0;
  opacity: 0;
  cursor: inherit;
}

button {
  flex: none;
  width: 26px;
  height: 44px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
