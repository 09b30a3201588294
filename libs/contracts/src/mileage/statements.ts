import { defineSection, type Topic } from '../sections/section';

export const statements: Topic = {
  service: 'forms',
  name: 'statements',
  title: 'Statements',
  noun: 'statement',
  path: '/reimbursmenthistory',
};

/** What the agency's accounting system has paid. The lines of one home and day make a statement. */
export const statementLines = defineSection({
  service: 'forms',
  name: 'statement-lines',
  title: 'Statement lines',
  noun: 'statement line',
  path: statements.path,
  fields: {
    paymentDate: { kind: 'date', label: 'Payment date', required: true },
    dueDate: { kind: 'date', label: 'Payment due date' },
    child: { kind: 'text', label: 'Child' },
    serviceType: { kind: 'text', label: 'Type of service', required: true },
    notes: { kind: 'text', label: 'Notes', max: 1000 },
    beginDate: { kind: 'date', label: 'Begin date' },
    endDate: { kind: 'date', label: 'End date', notBefore: 'beginDate' },
    units: { kind: 'number', label: 'Units', min: -100_000, max: 100_000, decimals: 2 },
    rate: { kind: 'number', label: 'Rate', min: -100_000, max: 100_000, decimals: 3 },
    amount: { kind: 'money', label: 'Amount', required: true, negative: true },
  },
  key: ['paymentDate', 'child', 'serviceType', 'beginDate', 'notes'],
  heading: ['serviceType'],
  sort: { by: 'paymentDate', order: 'desc' },
});
