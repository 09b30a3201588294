import { MAX_MESSAGE_LENGTH, type Fields } from '@hearth/contracts';

const clock = "In the agency's time zone.";

export const replyPromiseFields = {
  replyDays: {
    kind: 'number',
    label: 'Working days to answer',
    required: true,
    min: 1,
    max: 10,
    hint: 'A change holds for new messages. A day that a family has been promised stays.',
  },
  workingDays: {
    kind: 'choices',
    label: 'Working days',
    required: true,
    options: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
  },
  opensAt: { kind: 'time', label: 'The office opens', required: true, hint: clock },
  closesAt: { kind: 'time', label: 'The office closes', required: true, hint: clock },
  onCallPhone: {
    kind: 'phone',
    label: 'On-call phone',
    hint: 'Families see it while the office is closed. Without it, they see the emergency phone.',
  },
  closedDays: {
    kind: 'rows',
    label: 'Closed days',
    noun: 'closed day',
    max: 100,
    fields: {
      date: { kind: 'date', label: 'Date', required: true },
      name: { kind: 'text', label: 'Occasion', max: 60 },
    },
  },
} as const satisfies Fields;

export const savedReplyFields = {
  title: { kind: 'text', label: 'Title', required: true, max: 60 },
  text: { kind: 'text', label: 'Text', required: true, multiline: true, max: MAX_MESSAGE_LENGTH },
  shared: {
    kind: 'boolean',
    label: 'Share with all staff',
    hint: 'Leave out the names of children and families.',
  },
} as const satisfies Fields;
