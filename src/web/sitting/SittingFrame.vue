<script setup lang="ts">
// Where a sitting's parts go. The status, the board, the actions and a note fit on one screen.
// Whatever comes and goes is after the board or beside it, so the board never moves.
import { useTemplateRef } from 'vue';
import { useKeptFocus } from '../composables/use-kept-focus.js';

useKeptFocus(useTemplateRef<HTMLElement>('area'));
</script>

<template>
  <div ref="area" class="sitting" tabindex="-1">
    <div class="status"><slot name="status" /></div>
    <div class="board stack"><slot /></div>
    <div class="foot">
      <div class="actions"><slot name="actions" /></div>
      <div class="notes">
        <div id="board-notes" />
        <slot name="notes" />
      </div>
    </div>
    <div class="side stack"><slot name="side" /></div>
  </div>
</template>

<style scoped>
.sitting {
  --status-height: 36px;
  --foot-height: 108px;
  --around-board: calc(var(--header-height) + var(--status-height) + var(--foot-height) + 12px);

  display: grid;
  grid-template:
    'status' var(--status-height)
    'board' auto
    'foot' minmax(var(--foot-height), auto)
    'side' auto / minmax(0, 1fr);
  gap: 6px;
  outline: none;
}

.status {
  display: grid;
  grid-area: status;
  overflow: clip;
  overflow-clip-margin: 5px;
  align-content: safe center;
  line-height: 1.125;
}

.board {
  grid-area: board;
}

.foot {
  grid-area: foot;
}

.side {
  grid-area: side;
}

.foot,
.actions,
.notes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;
}

.actions {
  min-height: 44px;
}

.notes {
  --note-padding: 2px 10px;

  font-size: 0.875rem;
  line-height: 1.2;
}

#board-notes {
  display: contents;
}

/* A long note takes the actions' place too, unless another note needs the room. */
@media (width < 900px) {
  .foot:has(#board-notes:empty + .long:last-child) .actions {
    display: none;
  }

  .notes > :deep(.long) {
    max-height: var(--foot-height);
    overflow-y: auto;
  }
}

@media (min-width: 900px) {
  .sitting {
    --status-height: 60px;
    --foot-height: 130px;
    --around-board: calc(var(--header-height) + 48px);

    grid-template:
      'board status' var(--status-height)
      'board foot' minmax(var(--foot-height), auto)
      'board side' 1fr / minmax(0, 1fr) 350px;
    gap: 8px var(--gap);
  }

  .board {
    align-self: start;
    padding: 15px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--glass);
  }

  .notes {
    --note-padding: 8px 12px;

    font-size: 0.95rem;
  }
}
</style>
