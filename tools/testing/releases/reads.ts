import { lastingAnswer } from './answers';
import { recordingOf } from './restore';

/** The release left records behind when it reworded an entry of a list. They have caught up. */
const reworded = {
  'Respite Home': 'Short-stay Home',
  Policy: 'Rules',
  'Fire setting': 'Setting fires',
};
const caughtUp = (answer) =>
  JSON.parse(
    JSON.stringify(answer),
    (_, value) => (typeof value === 'string' && reworded[value]) || value,
  );

/** A portal on a release's backup answers all that the release did. */
export async function expectReadsOf(format, portal) {
  for (const { login, path, answer } of recordingOf(format).reads) {
    const now = await lastingAnswer(await portal.as(login), path);
    expect({ [path]: now }).toMatchObject({ [path]: caughtUp(answer) });
  }
}
