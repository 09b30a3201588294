-- Made-up homes, their records and their logins. `hearth.homes` says how many.
-- The same size always gives the same rows, with dates counted from today.
CREATE FUNCTION pg_temp.id(kind text, n bigint) RETURNS uuid LANGUAGE sql IMMUTABLE
RETURN overlay(overlay(md5(kind || n::text) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid;

-- A whole number from 0 to below `sides`.
CREATE FUNCTION pg_temp.roll(kind text, n bigint, sides int) RETURNS int LANGUAGE sql IMMUTABLE
RETURN abs(hashtextextended(kind, n) % sides);

CREATE FUNCTION pg_temp.pick(kind text, n bigint, words text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN (string_to_array(words, ','))[1 + pg_temp.roll(kind, n, cardinality(string_to_array(words, ',')))];

CREATE FUNCTION pg_temp.given_name(n bigint) RETURNS text LANGUAGE sql IMMUTABLE
RETURN pg_temp.pick('given', n, 'Ada,Ben,Cora,Dev,Elena,Finn,Gwen,Hugo,Inés,Jon,Kira,Luis,Maya,Noah,Opal,Paul,Rosa,Sam,Tess,Wren');

CREATE FUNCTION pg_temp.surname(n bigint) RETURNS text LANGUAGE sql IMMUTABLE
RETURN pg_temp.pick('first', n, 'Ash,Bel,Cal,Dun,Eck,Far,Gil,Hol,Ing,Jar,Kel,Lam,Mor,Nor,Ock,Pem,Quin,Rad,Stan,Tol')
  || pg_temp.pick('middle', n, ',en,ing,er,ley,ra,mo,sa')
  || pg_temp.pick('last', n, 'by,croft,dale,field,ford,ham,more,ridge,son,ton,well,wick,worth');

CREATE FUNCTION pg_temp.county(n bigint) RETURNS text LANGUAGE sql IMMUTABLE
RETURN pg_temp.pick('county', n, 'Sedgwick,Sedgwick,Sedgwick,Johnson,Johnson,Shawnee,Wyandotte,Douglas,Saline,Reno,Riley,Butler,Finney,Ford,Ellis,Barton,Lyon,Harvey,Cowley,Sherman');

-- A worker has 25 homes. One home in 12 has closed, and one in 20 has no login yet.
CREATE TEMP TABLE home AS
SELECT n, pg_temp.id('home', n) AS id, pg_temp.id('member', n * 3) AS member_id, pg_temp.id('user', n) AS user_id,
  pg_temp.surname(n) AS surname, pg_temp.given_name(n * 3) || ' ' || pg_temp.surname(n) AS caregiver,
  n / 25 AS worker, n % 12 = 11 AS closed, n % 20 <> 19 AS invited,
  current_date + pg_temp.roll('license', n, 375) - 10 AS licensed_until
FROM generate_series(0, current_setting('hearth.homes')::int - 1) n;

INSERT INTO provider_records.providers (id, number, name, type_id, email, phone, state, county, training_date, email_consent_date, end_date)
SELECT id, 100000 + n, surname || ', ' || pg_temp.given_name(n * 3),
  shared.entry_id('providerTypes', pg_temp.pick('type', n, 'Foster Home,Foster Home,Foster Home,Kinship Home,Kinship Home,Therapeutic Home,Respite Home')),
  'home' || n || '@family.example', '(316) 555-0100', 'KS', pg_temp.county(n), current_date - 900, current_date - 900,
  CASE WHEN closed THEN current_date - 30 END
FROM home;

INSERT INTO provider_records.household (id, provider_id, name, type, birth_date, email)
SELECT pg_temp.id('member', n * 3 + i), id, pg_temp.given_name(n * 3 + i) || ' ' || surname,
  CASE WHEN i = 2 THEN 'Child' ELSE 'Foster Parent' END, current_date - CASE WHEN i = 2 THEN 4000 ELSE 15000 END,
  CASE WHEN i = 0 THEN 'home' || n || '@family.example' END
FROM home, generate_series(0, 2) i;

INSERT INTO provider_records.addresses (id, provider_id, type, street, city, state, zip, begin_date)
SELECT gen_random_uuid(), id, type, n || ' Example Street', 'Wichita', 'KS', '67202', current_date - 900
FROM home, unnest('{Service,Billing}'::text[]) type;

INSERT INTO provider_records.licenses (id, provider_id, type_id, status, number, capacity, begin_date, end_date)
SELECT gen_random_uuid(), id, shared.entry_id('licenseTypes', 'Family foster home'), CASE WHEN i = 0 THEN 'Active' ELSE 'Expired' END,
  n || '-' || 3 - i, 4, licensed_until - 365 * (i + 1) - 10, licensed_until - 365 * i
FROM home, generate_series(0, 2) i;

INSERT INTO provider_records.training (id, provider_id, name, member_id, type_id, sponsor, date, units)
SELECT gen_random_uuid(), id, 'Course ' || i, pg_temp.id('member', n * 3 + i % 2),
  shared.entry_id('trainingTypes', pg_temp.pick('training', n * 24 + i, 'Self-study,Instructor-led,Online')), 'The agency', current_date - i * 30, 3
FROM generate_series(1, 24) i, home;

INSERT INTO provider_records.offices (id, provider_id, name) SELECT gen_random_uuid(), id, 'Wichita office' FROM home;

INSERT INTO provider_records.preferences (id, provider_id, youngest_age, oldest_age, gender, capacity, will_take_respite)
SELECT gen_random_uuid(), id, pg_temp.roll('youngest', n, 6), 9 + pg_temp.roll('oldest', n, 10),
  pg_temp.pick('wish', n, 'Any,Any,Any,Female,Male'), 3, n % 2 = 0
FROM home;

INSERT INTO provider_records.conditions (id, provider_id, "group", condition_id, checked)
SELECT gen_random_uuid(), id, 'Behaviors', shared.entry_id('conditions', condition), pg_temp.roll(condition, n, 3) = 0
FROM home, unnest('{Fire setting,Running away,Stealing}'::text[]) condition;

-- Every login has the demo's password.
INSERT INTO gateway.users (id, username, email, name, roles, member_id, password_hash)
SELECT person.*, (SELECT password_hash FROM gateway.users WHERE username = 'foster') FROM (
  SELECT user_id, 'home' || 100000 + n, 'home' || n || '@family.example', caregiver, '{FosterHome}'::text[], member_id FROM home WHERE invited
  UNION ALL
  SELECT DISTINCT pg_temp.id('worker', worker), 'worker' || worker, 'worker' || worker || '@agency.example',
    pg_temp.given_name(-worker) || ' ' || pg_temp.surname(-worker), '{FCHFieldStaff}'::text[], NULL::uuid
  FROM home
) person;

-- After the logins, to which a trigger ties them.
INSERT INTO provider_records.workers (id, provider_id, name, email, phone, begin_date)
SELECT gen_random_uuid(), id, pg_temp.given_name(-worker) || ' ' || pg_temp.surname(-worker),
  'worker' || worker || '@agency.example', '(316) 555-0101', current_date - 400
FROM home;

-- Six requests each. One home in five has an open one.
CREATE TEMP TABLE request AS
SELECT pg_temp.id('request', n * 6 + i) AS id, id AS provider_id, user_id, caregiver, i = 0 AND n % 5 = 0 AS open,
  now() - make_interval(days => i * 60, mins => pg_temp.roll('request', n, 9000)) AS at
FROM home, generate_series(0, 5) i ORDER BY at;

INSERT INTO shared.requests (id, service, provider_id, kind, status, created_by, created_at, opened_at, last_at, waiting_from, answer_by, length)
SELECT id, 'provider-records', provider_id, 'message', CASE WHEN open THEN 'open' ELSE 'done' END, user_id, at, at, at,
  CASE WHEN open THEN 1 END, CASE WHEN open THEN at + interval '4 days' END, CASE WHEN open THEN 1 ELSE 2 END
FROM request;

INSERT INTO shared.request_messages (id, request_id, position, author_id, author_name, from_staff, text, created_at)
SELECT id, id, 1, user_id, caregiver, false, 'Could you call us this week about the next home visit?', at FROM request;

INSERT INTO shared.request_messages (id, request_id, position, author_id, author_name, from_staff, text, created_at, wait_began_at)
SELECT gen_random_uuid(), id, 2, user_id, 'The worker', true, 'I will call tomorrow.', least(now(), at + interval '5 hours'), at FROM request WHERE NOT open;
