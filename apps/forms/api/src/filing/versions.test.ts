import { hash } from 'node:crypto';
import { assessmentForm, dailyLogForm, incidentForm } from '@hearth/forms-contract';

const shapeOf = (fields) =>
  Object.entries(fields).map(([name, { kind, options, fields: inner }]) => [
    ...[name, kind, options],
    inner && shapeOf(inner),
  ]);

// Stored answers say which version they follow. If this fails, raise the form's version, and pin both here.
test.each([
  [incidentForm, 1, 'A'],
  [assessmentForm, 1, 'B'],
  [dailyLogForm, 1, 'C'],
])('$kind keeps its fields for as long as it keeps its version', (form, version, shape) => {
  const pinned = hash('sha256', JSON.stringify(shapeOf(form.fields))).slice(0, 12);
  expect([form.version, pinned]).toEqual([version, shape]);
});
