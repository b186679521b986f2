import type { Services } from '../../../services/services.js';
import type { App } from '../routes.js';
import { blockRoutes } from './blocks.js';
import { chatModerationRoutes } from './chat.js';
import { adminGameListRoutes } from './game-list.js';
import { adminLogRoutes } from './log.js';
import { adminPlayerRoutes } from './players.js';
import { removalRoutes } from './removal.js';
import { reportRoutes } from './reports.js';

export function moderationRoutes(app: App, services: Services): void {
  reportRoutes(app, services);
  blockRoutes(app, services);
  chatModerationRoutes(app, services);
  removalRoutes(app, services);
  adminPlayerRoutes(app, services);
  adminGameListRoutes(app, services);
  adminLogRoutes(app, services);
}
