import type { RouteRecordRaw } from 'vue-router';
import { GAME_PATH } from '../games/registry.js';

export const archiveRoutes: readonly RouteRecordRaw[] = [
  { path: '/history', component: () => import('./history/HistoryPage.vue') },
  { path: '/lobby', component: () => import('./lobby/LobbyPage.vue') },
  {
    path: `${GAME_PATH}/:id/replay`,
    component: () => import('./replay/ReplayPage.vue'),
    props: true,
  },
];
