-- One child in three who is in a home takes a medication twice a day, and has a month of doses on record.
CREATE TEMP TABLE taken AS
SELECT pg_temp.id('order', child.n) AS id, stay.child_id, stay.provider_id, stay.user_id, stay.caregiver, stay.begin_date
FROM stay JOIN child ON child.id = stay.child_id WHERE stay.current AND child.n % 3 = 0;

INSERT INTO children.medications (id, child_id, medication, dosage, times, begin_date)
SELECT id, child_id, 'Guanfacine', '1 tablet', '08:00, 20:00', begin_date FROM taken;

INSERT INTO children.doses (id, child_id, order_id, medication, dosage, quantity, due_date, due_time, date, time, at, outcome,
  provider_id, user_id, given_by, recorded_at)
SELECT gen_random_uuid(), child_id, id, 'Guanfacine', '1 tablet', 1, day, time, day, time, at, 'Given', provider_id, user_id, caregiver, at
FROM generate_series(30, 2, -1) ago, CAST(current_date - ago AS date) day, unnest('{08:00,20:00}'::text[]) time,
  timezone('America/Chicago', day + time::time) at, taken
WHERE day >= begin_date;

-- Each family has been told of the answers to its requests. The newest is unread.
INSERT INTO shared.notices (id, user_id, provider_id, kind, title, link, urgent, bulk, about, created_at, read_at)
SELECT gen_random_uuid(), user_id, provider_id, 'requests',
  jsonb_build_object('text', 'Request {{reference}} is done', 'values', jsonb_build_object('reference', 'R-' || number)),
  '/myrequests?id=' || id, false, false, id, at, CASE WHEN at < now() - interval '70 days' THEN at END
FROM request JOIN (SELECT id, number FROM shared.requests) numbered USING (id) WHERE NOT open;
