import { createApp } from 'vue';
import { loadProfile, session } from './api/session.js';
import App from './App.vue';
import { guardAgainstDoubleTaps } from './double-tap-guard.js';
import { router } from './router.js';
import './style.css';

guardAgainstDoubleTaps();
createApp(App).use(router).mount('#app');
// Where this fails, the name that the browser has kept will do.
if (session.value !== null) loadProfile().catch(() => {});
