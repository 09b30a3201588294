-- Five children for every two homes. Three in five are placed now, one in 25 waits, and the rest have left care.
CREATE TEMP TABLE child AS
SELECT n, pg_temp.id('child', n) AS id, pg_temp.given_name(n + 7) || ' ' || pg_temp.surname(n + 500000) AS name,
  n < homes * 1.5 AS placed, n >= homes * 1.6 AS gone, n % homes AS home, (n * 7 + 1) % homes AS former_home,
  current_date - 1 - pg_temp.roll('placed', n, 300) AS moved_on
FROM CAST(current_setting('hearth.homes') AS int) homes, generate_series(0, homes * 5 / 2 - 1) n;

INSERT INTO children.children (id, number, name, birth_date, gender, race_id, state, county, level_of_care_id, case_number, seeks_adoption, end_date)
SELECT id, 'C-' || 100000 + n, name, current_date - 800 - pg_temp.roll('born', n, 5600), pg_temp.pick('gender', n, 'Female,Male'),
  shared.entry_id('races', pg_temp.pick('race', n, 'White,White,Black or African American,Asian,Two or more')), 'KS', pg_temp.county(n + 3),
  shared.entry_id('levelsOfCare', pg_temp.pick('level', n, 'Basic 1,Basic 2,Basic 3,Intensive 1')), 'F-' || n / 2, n % 30 = 0, CASE WHEN gone THEN moved_on END
FROM child;

CREATE TEMP TABLE stay AS
SELECT pg_temp.id('stay', child.n * 2 + i) AS id, child.n * 2 + i AS n, child.id AS child_id, child.name AS child_name,
  home.id AS provider_id, home.member_id, home.user_id, home.caregiver, i = 0 AS current,
  moved_on - i * 200 AS begin_date, CASE WHEN i = 1 THEN moved_on END AS end_date
FROM child, generate_series(0, 1) i, home
WHERE home.n = CASE WHEN i = 0 THEN child.home ELSE former_home END AND (i = 1 OR placed);

INSERT INTO children.placements (id, child_id, kind, provider_id, level_of_care_id, rate, begin_date, end_date)
SELECT id, child_id, 'Primary', provider_id, shared.entry_id('levelsOfCare', 'Basic 1'), 2700, begin_date, end_date FROM stay;

INSERT INTO children.case_team (id, child_id, name, role)
SELECT gen_random_uuid(), id, pg_temp.given_name(n + i) || ' ' || pg_temp.surname(n + i), 'Case manager' FROM child, generate_series(1, 3) i;

INSERT INTO children.court_dates (id, child_id, date, time, hearing)
SELECT gen_random_uuid(), id, moved_on + i * 120, '09:30', 'Review hearing' FROM child, generate_series(0, 2) i;

INSERT INTO children.medications (id, child_id, medication, dosage)
SELECT gen_random_uuid(), id, medication, '5 mg' FROM child, unnest('{Cetirizine,Melatonin}'::text[]) medication;

INSERT INTO children.child_conditions (id, child_id, condition_id)
SELECT gen_random_uuid(), id, shared.entry_id('conditions', pg_temp.pick('condition', n, 'Autism,Hearing loss,Running away,Stealing')) FROM child;

-- An agreement for each stay, in the demo's words. Those of the last week are not done yet.
INSERT INTO agreements.agreements (id, provider_id, child_id, placement_id, home_name, child_name, admissions_staff, time_zone,
  start_date, rate, template_id, template_version, text, text_sha256, status, moved_at)
SELECT pg_temp.id('agreement', n), stay.provider_id, stay.child_id, stay.id, caregiver, stay.child_name, admissions_staff, time_zone,
  begin_date, 2700, template_id, template_version, text, text_sha256,
  CASE WHEN begin_date < current_date - 7 THEN 'completed' ELSE pg_temp.pick('agreement', n, 'issued,signed') END, begin_date
FROM stay, (SELECT * FROM agreements.agreements ORDER BY number LIMIT 1) sample ORDER BY begin_date;
