import type { RouteRecordRaw } from 'vue-router';

export const ADMIN_PATH = '/account/admin';

export const adminPlayerPath = (id: string): string => `${ADMIN_PATH}/players/${id}`;

export const adminGamePath = (id: string): string => `${ADMIN_PATH}/games/${id}`;

export const adminRoutes: readonly RouteRecordRaw[] = [
  {
    path: ADMIN_PATH,
    component: () => import('./AdminPage.vue'),
    meta: { leadsBack: true },
    children: [
      { path: '', component: () => import('./ReportsPanel.vue') },
      { path: 'players', component: () => import('./players/PlayerSearch.vue') },
      { path: 'players/:id', component: () => import('./players/OnePlayer.vue'), props: true },
      { path: 'games', component: () => import('./games/GameSearch.vue') },
      { path: 'games/:id', component: () => import('./games/OneGame.vue'), props: true },
      { path: 'tournaments', component: () => import('./TournamentsPanel.vue') },
      { path: 'invitations', component: () => import('../club/InvitationsPanel.vue') },
      { path: 'log', component: () => import('./LogPanel.vue') },
    ],
  },
];
