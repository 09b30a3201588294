import { leadLabels, type LeadStatus } from '@hearth/forms-contract';
import { Status, t, type Tone } from '@hearth/web';

const tones: Partial<Record<LeadStatus, Tone>> = {
  new: 'waiting',
  'became-a-home': 'done',
  closed: 'past',
};

export const statusOf = ({ status }: { status: LeadStatus }) => (
  <Status tone={tones[status] ?? 'neutral'}>{t(leadLabels[status])}</Status>
);
