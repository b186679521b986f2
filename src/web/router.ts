import { createRouter, createWebHistory, type Router } from 'vue-router';
import { adminRoutes } from './admin/routes.js';
import { takeInvitation } from './api/private-links.js';
import { PREFIX } from './api/root.js';
import { archiveRoutes } from './archive/routes.js';
import { signInFirst } from './club/needs-sign-in.js';
import { GAME_PATH } from './games/registry.js';
import LandingPage from './pages/LandingPage.vue';
import { peopleRoutes } from './people/routes.js';
import { scrollBehavior } from './scrolling.js';
import { tournamentRoutes } from './tournaments/routes.js';

export const router: Router = createRouter({
  history: createWebHistory(`${PREFIX}/`),
  scrollBehavior,
  routes: [
    { path: '/', component: LandingPage },
    { path: GAME_PATH, component: () => import('./pages/GamePage.vue'), props: true },
    { path: `${GAME_PATH}/:id`, component: () => import('./sitting/SittingPage.vue'), props: true },
    ...adminRoutes,
    ...archiveRoutes,
    ...peopleRoutes,
    ...tournamentRoutes,
    { path: '/:unknown(.*)*', component: () => import('./pages/NotFoundPage.vue') },
  ],
});

// First, or the invitation would go along to the sign-in page.
router.beforeEach(takeInvitation);
signInFirst(router);
