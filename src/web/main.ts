import { createApp } from 'vue';
import App from './App.vue';
import { guardAgainstDoubleTaps } from './double-tap-guard.js';
import { router } from './router.js';
import './style.css';

guardAgainstDoubleTaps();
createApp(App).use(router).mount('#app');
