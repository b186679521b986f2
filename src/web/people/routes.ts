import type { RouteRecordRaw } from 'vue-router';

const leaderboardPage = (): Promise<unknown> => import('./LeaderboardPage.vue');

// Nested, so that the header marks a section on each of its pages.
export const peopleRoutes: readonly RouteRecordRaw[] = [
  {
    path: '/players',
    children: [
      { path: '', component: () => import('./PlayersPage.vue') },
      { path: ':id', component: () => import('./PlayerPage.vue'), props: true },
      {
        path: ':id/against/:opponentId',
        component: () => import('./HeadToHeadPage.vue'),
        props: true,
      },
    ],
  },
  {
    path: '/leaderboards',
    children: [
      { path: '', component: leaderboardPage },
      { path: ':type', component: leaderboardPage, props: true },
    ],
  },
  { path: '/lobby/mine', component: () => import('../my-games/MyGamesPage.vue') },
  { path: '/lobby/mine/:id', component: () => import('../my-games/GameFinder.vue'), props: true },
  { path: '/account', component: () => import('./account/AccountPage.vue') },
];
