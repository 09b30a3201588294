import { hash } from 'node:crypto';
import { assessmentForm, dailyLogForm, incidentForm } from '@hearth/forms-contract';

const shapeOf = (fields) =>
  Object.entries(fields).map(([name, { kind, options, fields: inner }]) => [
    ...[name, kind, options],
    inner && shapeOf(inner),
  ]);

// Stored answers say which version they follow. If this fails, raise the form's version, and pin both here.
test.each([
  ['incidents', incidentForm, 1, '911e5153bd8b'],
  ['assessments', assessmentForm, 1, 'f54fa0aa2992'],
  ['logs', dailyLogForm, 1, '10f357d80e97'],
])('%s keep their fields for as long as they keep their version', (_, form, version, shape) => {
  const pinned = hash('sha256', JSON.stringify(shapeOf(form.fields))).slice(0, 12);
  expect([form.version, pinned]).toEqual([version, shape]);
});
