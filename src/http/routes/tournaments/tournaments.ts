import type { Services } from '../../../services/services.js';
import type { App } from '../routes.js';
import { enteringRoutes } from './entering.js';
import { tournamentExportRoutes } from './exports.js';
import { organisingRoutes } from './organising.js';
import { tournamentReadRoutes } from './reads.js';

export function tournamentRoutes(app: App, services: Services): void {
  enteringRoutes(app, services);
  organisingRoutes(app, services);
  tournamentReadRoutes(app, services);
  tournamentExportRoutes(app, services);
}
