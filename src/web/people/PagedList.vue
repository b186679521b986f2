<script setup lang="ts" generic="Item">
// What surrounds every long list: its empty state, its failure, and the way to more of it.
import AppButton from '../components/AppButton.vue';
import RefusalNote from '../components/RefusalNote.vue';
import type { Paged } from '../composables/use-paged.js';

const { list } = defineProps<{ list: Paged<Item> }>();
const { items, hasMore, isLoading, failure, more } = list;
</script>

<template>
  <slot v-if="items.length > 0" :items />
  <p v-else-if="isLoading" class="muted">Loading…</p>
  <div v-else-if="!failure" class="stack muted" role="status"><slot name="empty" /></div>
  <RefusalNote :text="failure" />
  <AppButton v-if="hasMore" class="more" kind="quiet" :is-busy="isLoading" @click="more">
    Show more
  </AppButton>
</template>

<style scoped>
.more {
  justify-self: center;
}
</style>
