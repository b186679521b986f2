export { databaseUrlSchema, isPostgresUrl } from '../store/url.js';
