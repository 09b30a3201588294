export { Details as Overview } from '../child/Details';
