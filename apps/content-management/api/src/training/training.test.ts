import { randomUUID } from 'node:crypto';
import { HIPAA_COURSE } from '@hearth/content-management-contract';
import {
  borrowPortal,
  CONTENT,
  eventually,
  learningOf,
  passingAttempt,
  pdfText,
} from '@hearth/testing';

let portal, foster, attempts;
beforeEach(async () => {
  portal = await borrowPortal();
  foster = await portal.as('foster');
  attempts = `${learningOf(foster)}/attempts`;
});
afterEach(() => portal.stop());

const credits = () =>
  portal.query(
    `SELECT member_id, units::float, certificate_id IS NOT NULL AS certified
     FROM provider_records.training WHERE name LIKE 'HIPAA and%'`,
  );

test('no answer that a family gets tells what is right, until it has passed', async () => {
  const sent = passingAttempt(foster);
  sent.answers.splice(3, 2, 'Ask for a signed release', 'At the next monthly visit');
  const failed = (await foster.post(attempts, sent)).body;
  expect(failed).toMatchObject({ passed: false, passId: null });
  expect(failed.marks.map(({ correct }) => correct)).toEqual([true, true, true, false, false]);

  const course = await foster.read(`${CONTENT}/courses/${HIPAA_COURSE}`);
  expect([course.modules.length, course.questions.length]).toEqual([5, 5]);
  const seen = JSON.stringify([
    failed,
    course,
    await foster.read(`${CONTENT}/published/${HIPAA_COURSE}`),
    await foster.read(`${CONTENT}/published?kind=courses`),
  ]);
  expect(seen).not.toMatch(/"right"|"rightAnswer":"|The sooner the agency knows/);
  expect((await foster.read(`${CONTENT}/published?search=sooner agency knows`)).total).toBe(0);
  expect((await foster.get(`${attempts}/${failed.id}/certificate`)).status).toBe(404);
});

test('a pass earns a certificate and one credit, however often it is sent', async () => {
  const sent = passingAttempt(foster);
  const results = await Promise.all(
    [sent, sent, passingAttempt(foster)].map((one) => foster.post(attempts, one)),
  );
  const [{ passId }, ...others] = results.map(({ body }) => body);
  expect(others).toMatchObject([{ passId }, { passId }]);
  expect(pdfText(await foster.read(`${attempts}/${passId}/certificate`))).toMatch(
    /Certificate of completion.*Grace Okafor/,
  );
  await eventually(async () =>
    expect(await credits()).toEqual([
      { member_id: foster.session.memberId, units: 1, certified: true },
    ]),
  );
});

test("only this home's adults take it, and every question needs an answer", async () => {
  const { memberId } = (await portal.as('kinship')).session;
  for (const [field, change] of [
    ['memberId', { memberId }],
    ['answers.0', { answers: [] }],
  ]) {
    const { body } = await foster.post(attempts, { ...passingAttempt(foster), ...change });
    expect(body.errors).toMatchObject([{ field }]);
  }
});

test('a new version, or deleting the course, leaves past results as they were', async () => {
  const editor = await portal.as('editor');
  const past = (await foster.post(attempts, passingAttempt(foster))).body;
  const path = `${CONTENT}/edit/courses/${HIPAA_COURSE}`;
  const { status } = await editor.put(path, {
    ...{ version: 1, publish: true, title: 'Privacy', credits: 2, passPercent: 100 },
    certificateTitle: 'Well done',
    modules: [{ title: 'One', text: '<p>Words</p>' }],
    questions: [{ text: 'Yes?', answers: [{ text: 'Yes', right: true }, { text: 'No' }] }],
  });
  expect(status).toBe(200);
  expect(
    (await foster.post(attempts, { ...passingAttempt(foster), id: randomUUID() })).status,
  ).toBe(409);
  expect(await foster.read(`${attempts}/${past.id}`)).toEqual(past);
  await editor.send('DELETE', `${path}?version=2`);
  expect(await foster.read(`${attempts}/${past.id}`)).toEqual({ ...past, courseId: null });
});

test('other answers under the id of an earlier attempt never get its marks', async () => {
  const right = passingAttempt(foster);
  await foster.post(attempts, {
    ...right,
    answers: right.answers.with(3, 'Ask for a signed release'),
  });
  expect((await foster.post(attempts, right)).status).toBe(409);
});
