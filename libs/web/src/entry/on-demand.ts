import { onDemand } from '../ui/on-demand';

const forms = () => import('../forms');

export const RequestForm = onDemand(async () => (await forms()).RequestForm);
export const ReplyForm = onDemand(async () => (await forms()).ReplyForm);
export const RowForm = onDemand(async () => (await forms()).RowForm);
