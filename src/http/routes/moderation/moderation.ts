import type { Services } from '../../../services/services.js';
import type { App } from '../routes.js';

export function moderationRoutes(app: App, services: Services): void {
}
