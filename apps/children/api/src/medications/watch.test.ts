import { dateIn, timeIn } from '@hearth/contracts';
import { day, eventually, hoursAgo, prescribe, startPortal, unreadOf } from '@hearth/testing';

const ZONE = 'America/Chicago';
const slotOf = (hours) => ({
  date: dateIn(ZONE, new Date(hoursAgo(hours))),
  time: timeIn(ZONE, new Date(hoursAgo(hours))),
});

test('who asked is reminded, and the worker hears of an unrecorded dose and a lapsed consent, each once', async () => {
  const portal = await startPortal({ settings: { LOG_LEVEL: 'info' } });
  async function watch() {
    // Chores are looked for at start, and then only once a minute.
    await portal.running.gateway.stop();
    await portal.query(`UPDATE shared.chores SET due_at = now() WHERE name LIKE 'dose%'`);
    await portal.start();
    await eventually(() =>
      expect(portal.running.gateway.log().map(({ chore }) => chore)).toContain(
        'doses and consents',
      ),
    );
  }
  try {
    const [field, foster] = await Promise.all(['field', 'foster'].map(portal.as));
    const samuel = await portal.asMember('Samuel Okafor');
    const sofia = await portal.childId('Sofía');
    await portal.query('UPDATE children.medications SET times = NULL');
    const due = slotOf(0.1);
    const now = await prescribe(field, sofia, { medication: 'Nowol', times: due.time });
    const order = { medication: 'Tramex', psychotropic: true, consentUntil: day(-1) };
    await prescribe(field, sofia, { ...order, times: slotOf(13).time });
    await foster.put(`/children/providers/${foster.session.providerId}/dose-reminders`, {
      wanted: true,
    });
    await portal.query(
      `UPDATE children.medications SET timed_at = now() - interval '20 hours'; DELETE FROM shared.notices`,
    );

    await watch();
    expect(await unreadOf(foster)).toEqual([expect.stringContaining('A dose is due at')]);
    expect(await unreadOf(samuel)).toEqual([]);
    expect((await unreadOf(field)).toSorted()).toEqual([
      'A psychotropic dose has no record',
      'The consent to a psychotropic medication has lapsed',
    ]);
    await now.give(samuel, { due });
    await watch();
    expect(await portal.query('SELECT count(*)::int FROM shared.notices')).toEqual([{ count: 2 }]);
  } finally {
    await portal.stop();
  }
});
