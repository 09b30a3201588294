import { defineSection, type Topic } from '@hearth/contracts';
import { formPaths } from '../paths';

export const statements: Topic = {
  service: 'forms',
  name: 'statements',
  title: 'Statements',
  noun: 'statement',
  path: formPaths.payments,
};

const day = (label: string, daysAhead = 366) =>
  ({ kind: 'date', label, daysAhead, earliest: '1990-01-01' }) as const;

const voidReason = { kind: 'text', label: 'Reason for voiding', max: 400 } as const;
export const voidFields = {
  reason: { ...voidReason, required: true, hint: 'The family does not see it.' },
} as const;

/** What the agency's accounting system has paid. The lines of one home and day make a statement. */
export const statementLines = defineSection({
  service: 'forms',
  name: 'statement-lines',
  title: 'Statement lines',
  noun: 'statement line',
  path: statements.path,
  fields: {
    // Accounting may send a payment run before its day.
    paymentDate: { ...day('Payment date', 31), required: true },
    dueDate: day('Payment due date'),
    child: { kind: 'text', label: 'Child' },
    serviceType: {
      kind: 'text',
      label: 'Type of service',
      required: true,
      suggestions: [
        'Foster care board',
        'Respite care',
        'Clothing allowance',
        'Mileage',
        'Adjustment',
      ],
    },
    notes: { kind: 'text', label: 'Notes', max: 1000 },
    beginDate: day('Begin date'),
    endDate: { ...day('End date'), notBefore: 'beginDate' },
    units: { kind: 'number', label: 'Units', min: -100_000, max: 100_000, decimals: 2 },
    rate: { kind: 'number', label: 'Rate', min: -100_000, max: 100_000, decimals: 3 },
    amount: { kind: 'money', label: 'Amount', required: true, negative: true },
    voidReason,
  },
  key: ['paymentDate', 'child', 'serviceType', 'beginDate', 'notes'],
  heading: ['serviceType'],
  namesChild: 'child',
  sort: { by: 'paymentDate', order: 'desc' },
});
