<script setup lang="ts">
// A table at which every seat plays against the dealer.
import CardRow from './CardRow.vue';
import TableFelt from './TableFelt.vue';

defineProps<{
  hand: number;
  dealer: readonly (string | null)[];
  places: number;
  dealerNote: string;
}>();
</script>

<template>
  <TableFelt>
    <div class="dealer">
      <strong
        >Dealer <span class="muted">· Hand {{ hand }}</span></strong
      >
      <CardRow label="Dealer's cards" :cards="dealer" :places />
      <p>{{ dealerNote }}</p>
    </div>
    <div class="places"><slot /></div>
  </TableFelt>
</template>

<style scoped>
.dealer {
  --card-width: clamp(48px, 9cqw, 64px);

  display: grid;
  gap: 6px;
  margin: 0 6% 16px;
  padding-bottom: 14px;
  border-bottom: 2px solid rgb(255 210 122 / 40%);
  border-radius: 0 0 50% 50% / 0 0 28px 28px;
}

p {
  min-height: 1.5em;
}

.places {
  --card-width: clamp(40px, 6cqw, 48px);
  --front-alignment: start;

  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 16px 8px;
}

.places > :deep(*) {
  flex: 1 1 145px;
}

.places > :deep(:only-child) {
  --card-width: clamp(48px, 9cqw, 64px);
}
</style>
