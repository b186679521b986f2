import type { RouteRecordRaw } from 'vue-router';

// Nested, so that the header marks the section on each of its pages.
export const tournamentRoutes: readonly RouteRecordRaw[] = [
  {
    path: '/lobby/tournaments',
    meta: { leadsBack: true },
    children: [
      { path: '', component: () => import('./TournamentsPage.vue') },
      { path: 'new', component: () => import('./create/NewTournamentPage.vue') },
      { path: ':id', component: () => import('./TournamentPage.vue'), props: true },
      {
        path: ':id/projector',
        component: () => import('./projector/ProjectorPage.vue'),
        props: true,
        meta: { fillsScreen: true },
      },
    ],
  },
];
