import { startRelease } from '@hearth/testing';

const PLANTED = `
  UPDATE provider_records.licenses SET version = 5, begin_date = '2020-01-01' WHERE number = '0090102-001';
  INSERT INTO shared.audit (at, action, subject_id, details)
  SELECT at::date + time '18:00', 'record.update', id, jsonb_build_object('status', jsonb_build_object('from', was, 'to', became))
  FROM provider_records.licenses, (VALUES
    ('2021-03-01', 'Active', 'Closed'), ('2021-04-01', 'Closed', 'Active'),
    ('2021-06-01', 'Active', 'Suspended'), ('2021-06-01', 'Suspended', 'Active')
  ) edit (at, was, became) WHERE number = '0090102-001';
  INSERT INTO shared.audit (at, action, subject_id, details)
  SELECT '2021-05-01 18:00Z', 'record.update', id, '{"county": {"from": "Reno", "to": "Shawnee"}}'
  FROM provider_records.providers WHERE number = '900102'`;

test("an upgrade finds a license's gaps and a home's moves in the audit trail", async () => {
  const portal = await startRelease(1, PLANTED);
  const [admin, { home }] = [await portal.as('admin'), await portal.as('kinship')];
  expect((await admin.read(`${home}/license-gaps`)).items).toMatchObject([
    { status: 'Closed', beginDate: '2021-03-01', endDate: '2021-03-31', confirmed: false },
  ]);
  expect((await admin.read(`${home}/earlier-counties`)).items).toMatchObject([
    { state: 'KS', county: 'Reno', endDate: '2021-05-01' },
  ]);
  await portal.stop();
});
