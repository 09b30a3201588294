-- Licensing by the demo's templates, which are on. Most checks are in order: of a thousand, 10 are missing, 5 have lapsed and 20 expire soon.
INSERT INTO provider_records.vehicles (id, provider_id, name)
SELECT pg_temp.id('vehicle', n * 2 + i), id, pg_temp.pick('year', n + i, '2014,2017,2019,2022') || ' ' || (ARRAY['minivan', 'sedan'])[i + 1]
FROM home, generate_series(0, n % 2) i;

INSERT INTO provider_records.pets (id, provider_id, pet, quantity) SELECT pg_temp.id('pet', n), id, 'Dog', 1 FROM home WHERE n % 3 = 0;

-- A renewal for each license that ends within 90 days, and a denied one in one home of 40.
INSERT INTO provider_records.applications (id, provider_id, purpose, status, opened_at, moved_at, due_date, since)
SELECT pg_temp.id('application', n), id, 'renewal',
  CASE WHEN licensed_until > current_date + 90 THEN 'denied' ELSE pg_temp.pick('stage', n, 'open,open,open,open,open,open,open,open,recommended,on-hold') END,
  least(licensed_until - 90, current_date), least(licensed_until - 90, current_date), licensed_until, licensed_until - 375
FROM home WHERE NOT closed AND (licensed_until <= current_date + 90 OR n % 40 = 0);

INSERT INTO provider_records.application_steps (id, application_id, number, status, at, actor_id, reason)
SELECT gen_random_uuid(), a.id, 1, a.status, a.moved_at, pg_temp.id('worker', worker), CASE WHEN a.status IN ('denied', 'on-hold') THEN 'As agreed' END
FROM home JOIN provider_records.applications a ON a.provider_id = home.id;

ANALYZE provider_records.providers, provider_records.household, provider_records.licenses, provider_records.training,
  provider_records.vehicles, provider_records.pets, provider_records.applications;

CREATE TEMP TABLE asked AS
SELECT home.id AS provider_id, n, user_id, (requirement).type_id, (requirement).belongs_to, (requirement).months, (requirement).met_by,
  subject_id, application_id, pg_temp.roll((requirement).position || coalesce(subject_name, ''), n, 1000) AS fate
FROM home, provider_records.asked_of(home.id, current_date, false);

INSERT INTO provider_records.checks (id, provider_id, type_id, member_id, vehicle_id, pet_id, outcome, date, end_date)
SELECT gen_random_uuid(), provider_id, type_id, CASE belongs_to WHEN 'person' THEN subject_id END,
  CASE belongs_to WHEN 'vehicle' THEN subject_id END, CASE belongs_to WHEN 'pet' THEN subject_id END, 'Passed',
  current_date - CASE WHEN fate < 35 THEN 300 ELSE fate % 250 END,
  CASE WHEN fate < 15 THEN current_date - fate WHEN fate < 35 THEN current_date + fate END
FROM asked WHERE fate >= 10;

-- A home that is renewing has sent some papers, and one in four has one waiting to be verified.
INSERT INTO provider_records.submissions (id, provider_id, type_id, subject_id, application_id, kind, status, sender_id, sent_at)
SELECT gen_random_uuid(), asked.provider_id, type_id, subject_id, a.id, 'upload',
  CASE WHEN belongs_to = 'vehicle' AND n % 4 = 0 THEN 'sent' ELSE 'accepted' END, user_id, now() - make_interval(hours => fate)
FROM asked JOIN provider_records.applications a ON a.provider_id = asked.provider_id
WHERE met_by = 'upload' AND months IS NOT NULL AND n % 5 > 0;

-- The counts, as the daily review leaves them.
ANALYZE provider_records.checks;
INSERT INTO provider_records.tallies
SELECT own.id, own.today, tally.* FROM home JOIN provider_records.published_homes own USING (id), provider_records.tally_of(own.id, own.today) tally;
DELETE FROM provider_records.stale_tallies WHERE id IN (SELECT id FROM home);
