import { borrowPortal, caseOf, day, unreadOf } from '@hearth/testing';

let portal, kinship, mateo, placement;
beforeEach(async () => {
  portal = await borrowPortal();
  kinship = await portal.as('kinship');
  mateo = caseOf(await portal.as('field'), await portal.childId('Mateo'));
  placement = await mateo.stay((await mateo.summary()).placementId);
});
afterEach(() => portal.stop());

const messagesOf = ({ body }) => body.errors.map(({ message }) => message);

/** The lines for the demo's records of him whose date passes this test. */
async function linesFor(test) {
  const [counts] = await portal.query(
    `SELECT (SELECT count(*) FROM forms.forms WHERE child_id = $1 AND kind = 'daily-logs' AND date ${test}) AS "Daily logs",
       (SELECT count(*) FROM children.doses WHERE child_id = $1 AND date ${test}) AS "Doses",
       (SELECT count(*) FROM forms.visits WHERE $1 = ANY(seen_alone || seen_with_others || not_seen || about) AND date ${test}) AS "Visits and case notes",
       (SELECT count(*) FROM forms.trips WHERE $1 = ANY(child_ids) AND date ${test}) AS "Claimed trips",
       (SELECT count(*) FROM forms.forms WHERE child_id = $1 AND kind <> 'daily-logs' AND date ${test}) AS "Other forms"`,
    [mateo.id],
  );
  return Object.entries(counts).flatMap(([name, count]) =>
    Number(count) ? `${name}: ${count}` : [],
  );
}

test('a backdated move, an earlier end and a later begin each say what they leave outside the stay', async () => {
  const [early, confirmed] = [placement.beginDate, []];
  const lost = await linesFor(`> '${early}'`);
  expect(lost).toHaveLength(5);
  const move = await mateo.place(kinship, { beginDate: early, confirmed });
  expect([move.status, ...messagesOf(move)]).toEqual([
    428,
    expect.stringMatching(/^Mateo Rivera would no longer have been with /),
    ...lost,
  ]);
  const end = await mateo.end(placement.id, { endDate: early, confirmed });
  expect(messagesOf(end)).toEqual(messagesOf(move));
  const begin = await mateo.correct(placement.id, { beginDate: day(-1), confirmed });
  expect(messagesOf(begin).slice(1)).toEqual(await linesFor(`BETWEEN '${early}' AND '${day(-2)}'`));
  expect(await mateo.stay(placement.id)).toEqual(placement);

  const again = await mateo.place(kinship, { beginDate: early, confirmed: messagesOf(move) });
  expect(again.status).toBe(204);
  // The days go back to the home whose records they are.
  expect((await mateo.undo(again.id, { confirmed })).status).toBe(204);
});

test('a move on the day asks nothing, and an earlier date for it does', async () => {
  const { id, status } = await mateo.place(kinship, { confirmed: [] });
  expect(status).toBe(204);
  const earlier = await mateo.correct(id, { beginDate: day(-9), confirmed: [] });
  expect(messagesOf(earlier).slice(1)).toEqual(await linesFor(`> '${day(-9)}'`));
});

test('an import counts them in its preview, and tells the home', async () => {
  const [admin, foster] = [await portal.as('admin'), await portal.as('foster')];
  const file = `clientId,kind,providerNumber,beginDate,endDate\nC-2001,Primary,900101,${placement.beginDate},${day(-9)}`;
  const { body } = await admin.upload('/children/sections/placements/import', 'a.csv', file);
  const counts = (await linesFor(`> '${day(-9)}'`)).map((line) => Number(line.split(': ')[1]));
  const all = counts.reduce((sum, count) => sum + count);
  expect(body.notices).toContainEqual(expect.stringMatching(`^Line 2: .*: ${all} in all`));
  expect(await unreadOf(foster)).toContain(
    'A placement or a respite with you is new or has changed',
  );
});
