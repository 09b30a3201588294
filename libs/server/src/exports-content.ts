export { sanitizeRichText } from './rich-text/sanitize';
