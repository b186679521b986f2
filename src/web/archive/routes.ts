import type { RouteRecordRaw } from 'vue-router';

export const archiveRoutes: readonly RouteRecordRaw[] = [];
