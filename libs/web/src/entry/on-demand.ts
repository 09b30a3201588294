import { onDemand } from '../ui/on-demand';
import type { FieldsForm as Form } from './FieldsForm';

const forms = () => import('../forms');

export const RequestForm = onDemand(async () => (await forms()).RequestForm);
export const ReplyForm = onDemand(async () => (await forms()).ReplyForm);
export const RowForm = onDemand(async () => (await forms()).RowForm);
export const FieldsForm = onDemand(async () => (await forms()).FieldsForm) as typeof Form;
