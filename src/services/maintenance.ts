export { backUp, copyToPostgres, type CopyProgress } from '../store/maintenance.js';
export { StoreOpenError } from '../store/core/errors.js';
