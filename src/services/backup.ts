export { backUp } from '../store/backup.js';
export { StoreOpenError } from '../store/errors.js';
