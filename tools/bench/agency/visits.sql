-- A year of visits to each home that had a child, and a note beside every other one. One visit in ten was not made.
CREATE TEMP TABLE visit AS
SELECT pg_temp.id('visit', home.n * 12 + i) AS id, home.n * 12 + i AS n, i, home.id AS provider_id, home.caregiver, day,
  array_agg(stay.child_id ORDER BY stay.child_id) AS child_ids, worker.user_id AS worker_id
FROM home JOIN provider_records.published_caseloads worker ON worker.provider_id = home.id, generate_series(0, 11) i,
  LATERAL (SELECT (date_trunc('month', current_date) - make_interval(months => i))::date + pg_temp.roll('visited', home.n * 12 + i, 28) AS day) visited,
  stay
WHERE stay.provider_id = home.id AND daterange(stay.begin_date, stay.end_date, '[]') @> day AND day < current_date
  AND pg_temp.roll('missed', home.n * 12 + i, 10) > 0
GROUP BY home.n, home.id, home.caregiver, i, day, worker.user_id;

INSERT INTO forms.visits (id, provider_id, date, contact, minutes, place, notice, present, seen_alone, seen_with_others, not_seen, about,
  narrative, status, writer_ids, created_at)
SELECT id, provider_id, day, 'Visit', 60, 'In the home', 'Announced', caregiver, child_ids, '{}'::uuid[], '{}'::uuid[], '{}'::uuid[],
  repeat('We talked about school, sleep and the next family visit. ', 12),
  CASE WHEN day > current_date - 5 THEN pg_temp.pick('visit', n, 'waiting,waiting,returned,approved') ELSE 'approved' END, ARRAY[worker_id], day
FROM visit
UNION ALL
SELECT pg_temp.id('case note', n), provider_id, day, 'Phone call', NULL, NULL, NULL, caregiver, '{}', '{}', '{}', '{}',
  'Called to confirm the time of the next visit.', NULL, ARRAY[worker_id], day
FROM visit WHERE n % 2 = 0
ORDER BY 3;

INSERT INTO forms.follow_ups (id, visit_id, provider_id, position, task, owner_id, due_date, done_on)
SELECT gen_random_uuid(), id, provider_id, 0, 'Send the list of respite homes', worker_id, day + 14, CASE WHEN i > 0 THEN day + 7 END
FROM visit WHERE pg_temp.roll('followed', n, 3) = 0;
