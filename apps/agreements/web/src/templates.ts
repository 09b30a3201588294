export { Templates } from './templates/Templates';
