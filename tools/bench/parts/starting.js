import { call } from '../call.js';
import { withDemos } from '../demos.js';
import { figure, interleave, ratios } from '../figures.js';

/** With its database stopped too, until it has answered a family's first read. */
async function secondsToStart({ start, family }) {
  const started = performance.now();
  const portal = await start();
  await call(portal, family, `/providers/${family.session.providerId}/todos`);
  const seconds = (performance.now() - started) / 1000;
  await portal.stop();
  return seconds;
}

export const title = 'A warm start of the demo';

export const run = ({ against, rounds }) =>
  withDemos(against, async (demos) => {
    for (const demo of Object.values(demos)) await demo.stop();
    const starts = Object.entries(demos).map(([name, demo]) => [name, () => secondsToStart(demo)]);
    const { ours, theirs } = await interleave(rounds, Object.fromEntries(starts));
    const compared = theirs && [
      figure('The other build', theirs, 's'),
      figure('Against it', ratios(ours, theirs), 'times', { atMost: 0.5 }),
    ];
    return [figure('This build', ours, 's'), ...(compared ?? [])];
  });
