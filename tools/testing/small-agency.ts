// A made-up agency in March and April 2019, long before the demo's own history. Alder and Cedar keep Central time, and Birch Mountain.
// The instant EDGE is 12:30 AM on April 1 in the first two, and 11:30 PM on March 31 in Birch.
const EDGE = '2019-04-01T05:30Z';

const files = {
  providers: `number,name,type,state,county,endDate
    1,Alder,Foster Home,KS,Sedgwick,
    2,Birch,Foster Home,KS,Sherman,
    3,Cedar,Foster Home,KS,Sedgwick,2019-04-10`,
  household: `providerNumber,name,type
    1,Ann Alder,Foster Parent
    2,Bo Birch,Foster Parent`,
  workers: `providerNumber,name,email,beginDate,endDate
    1,Dana Whitfield,dana.whitfield@agency.example,2018-01-01,
    2,Noor Haddad,noor.haddad@agency.example,2019-01-01,2019-04-01
    2,Priya Raman,priya.raman@agency.example,2019-04-01,
    3,Noor Haddad,noor.haddad@agency.example,2018-01-01,`,
  licenses: `providerNumber,type,status,number,capacity,beginDate,endDate
    1,Family foster home,Expired,A-1,3,2018-06-01,2019-04-14
    1,Family foster home,Active,A-2,4,2019-04-15,2099-01-01
    2,Family foster home,Active,B-1,2,2019-03-31,2099-01-01
    3,Family foster home,Closed,C-1,2,2018-01-01,2019-04-10`,
  children: `number,name,birthDate,state,county,endDate
    C-9001,Kit Stone,2012-01-01,KS,Reno,2019-06-01
    C-9002,Lee Stone,2013-01-01,KS,Reno,2019-06-01
    C-9003,Max Wood,2014-01-01,KS,Ford,2019-06-01`,
  placements: `clientId,kind,providerNumber,placeName,placeType,beginDate,endDate
    C-9001,Primary,1,,,2019-01-01,2019-06-01
    C-9001,Respite,3,,,2019-03-08,2019-03-10
    C-9002,Primary,3,,,2019-02-01,2019-03-21
    C-9002,Primary,2,,,2019-04-01,2019-06-01
    C-9003,Primary,1,,,2019-03-11,2019-04-11
    C-9003,Primary,,At home,Parent's home,2019-04-11,2019-06-01`,
  visits: `providerNumber,date,contact,seenAlone,seenWithOthers,narrative
    1,2019-03-31,Visit,C-9001,C-9003,Max was not seen alone
    1,2019-05-01,Visit,C-9001,,A day late for April
    2,2019-04-01,Visit,C-9002,,The first day`,
  checks: `providerNumber,type,member,outcome,date,endDate
    1,Home inspection,,Passed,2018-03-30,
    1,Home inspection,,Passed,2019-04-05,2099-01-01
    1,Abuse registry check,Ann Alder,Passed,2018-03-10,
    1,Abuse registry check,Ann Alder,Passed,2019-03-11,2099-01-01
    2,Home inspection,,Passed,2018-04-01,2019-03-31`,
};

/** Imports it, and writes what no import takes. Gives the homes' ids by name. */
export async function addSmallAgency(portal) {
  for (const [section, file] of Object.entries(files)) {
    const { code, stdout, stderr } = await portal.import(section, file.replace(/^ +/gm, ''));
    if (code !== 0) throw new Error(stdout + stderr);
  }
  const idsOf = async (table) =>
    Object.fromEntries(
      (await portal.query(`SELECT name, id FROM ${table}`)).map(({ name, id }) => [name, id]),
    );
  const [homes, children] = [
    await idsOf('provider_records.providers'),
    await idsOf('children.children'),
  ];
  const insert = async (table, row) => {
    const whole = { id: crypto.randomUUID(), ...row };
    const names = Object.keys(whole).map((name) => `"${name}"`);
    const marks = names.map((_, index) => `$${index + 1}`);
    await portal.query(`INSERT INTO ${table} (${names}) VALUES (${marks})`, Object.values(whole));
    return whole.id;
  };
  const someone = crypto.randomUUID();
  const hoursAfter = (at, hours) => new Date(Date.parse(at) + hours * 3_600_000);
  let number = 9000;

  for (const [home, child, at, hours] of [
    ['Alder', 'Kit Stone', '2019-03-05T18:00Z', 2],
    ['Cedar', 'Lee Stone', '2019-03-15T18:00Z', 10],
    ['Alder', 'Max Wood', EDGE, 30],
    ['Birch', 'Lee Stone', EDGE],
  ]) {
    const form_id = await insert('forms.forms', {
      ...{ number: ++number, kind: 'incidents', version: 1, answers: {}, document: {} },
      ...{ provider_id: homes[home], child_id: children[child], date: '2019-03-01' },
      ...{ pdf_id: someone, digest: '', author_id: someone, created_at: at, review_at: at },
    });
    for (const later of hours ? [hours, hours + 100] : [])
      await insert('forms.notes', {
        ...{ form_id, is_review: true, author_id: someone, author_name: 'Dana', text: 'Seen' },
        created_at: hoursAfter(at, later),
      });
  }

  for (const [home, at, hours] of [
    ['Alder', '2019-03-04T15:00Z', 1],
    ['Alder', '2019-03-20T15:00Z', 4],
    ['Birch', EDGE, 20],
    ['Alder', EDGE, 8],
  ]) {
    const request_id = await insert('shared.requests', {
      ...{ service: 'provider-records', provider_id: homes[home], kind: 'message' },
      ...{ status: 'done', created_by: someone, created_at: at, length: 2 },
    });
    const message = { request_id, author_id: someone, author_name: 'Someone', text: 'Hello' };
    await insert('shared.request_messages', {
      ...{ ...message, position: 1, from_staff: false, created_at: at },
    });
    await insert('shared.request_messages', {
      ...{ ...message, position: 2, from_staff: true },
      ...{ created_at: hoursAfter(at, hours), wait_began_at: at },
    });
  }

  const lead_id = await insert('forms.leads', {
    ...{ number: 9000, kind: 'inquiry', name: 'Bo Birch', sources: [], answers: {} },
    ...{ document: {}, pdf_id: someone, home_id: homes.Birch, created_at: '2018-12-31T18:00Z' },
  });
  for (const application of [
    { provider_id: homes.Birch, purpose: 'first', lead_id },
    { provider_id: homes.Alder, purpose: 'renewal' },
  ])
    await insert('provider_records.applications', {
      ...{ ...application, status: 'approved', opened_at: '2019-02-01T18:00Z', moved_at: EDGE },
    });

  const batch_id = await insert('forms.batches', { paid_on: '2019-04-11' });
  for (const [home, created_at] of [
    ['Alder', EDGE],
    ['Birch', EDGE],
    ['Alder', '2019-03-12T18:00Z'],
  ])
    await insert('forms.claims', {
      ...{ provider_id: homes[home], status: 'paid', batch_id, created_at },
      ...{ member_id: someone, member_name: 'Someone', total: 100, digest: '' },
    });
  return { homes, children };
}
