export { backUp, copyToPostgres, type CopyProgress } from '../store/maintenance.js';
export { isStoreFailure, StoreOpenError } from '../store/core/errors.js';
