import { SqlMigration } from '@hearth/server/database';

export class ProviderRecordsTables extends SqlMigration {
  readonly name = 'ProviderRecordsTables1798156802000';
  protected readonly sql = `
    CREATE SCHEMA provider_records;

    CREATE TABLE provider_records.providers (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      number text NOT NULL,
      name text NOT NULL,
      type text NOT NULL,
      email text,
      phone text,
      state text NOT NULL,
      county text,
      time_zone text,
      tax_number text,
      training_type text,
      training_date date,
      mapp_date date,
      dt_date date,
      weekly_day_care text,
      email_consent_date date,
      pay_semi_monthly boolean NOT NULL DEFAULT false,
      is_employee boolean NOT NULL DEFAULT false,
      end_date date,
      CONSTRAINT providers_tax_number_check CHECK (tax_number ~ '^[0-9]{4}$')
    );

    CREATE TABLE provider_records.addresses (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      type text NOT NULL,
      street text NOT NULL,
      city text,
      state text,
      zip text,
      phone text,
      begin_date date,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT addresses_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE provider_records.household (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      type text NOT NULL,
      gender text,
      birth_date date,
      email text,
      end_date date,
      UNIQUE (provider_id, external_id)
    );

    CREATE TABLE provider_records.pets (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      pet text NOT NULL,
      quantity integer NOT NULL,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT pets_quantity_check CHECK (quantity BETWEEN 1 AND 999)
    );

    CREATE TABLE provider_records.licenses (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      type text NOT NULL,
      status text NOT NULL,
      number text NOT NULL,
      capacity integer,
      begin_date date,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT licenses_capacity_check CHECK (capacity BETWEEN 0 AND 20),
      CONSTRAINT licenses_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE provider_records.license_exceptions (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      date date NOT NULL,
      child_name text,
      reason text NOT NULL,
      dcf_approval text,
      agency_status text,
      end_date date,
      UNIQUE (provider_id, external_id)
    );

    CREATE TABLE provider_records.training (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      member_id uuid REFERENCES provider_records.household,
      type text,
      sponsor text,
      date date NOT NULL,
      units numeric(12,2) NOT NULL,
      relicense_year integer,
      license_number text,
      certificate_id uuid REFERENCES shared.files,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT training_units_check CHECK (units BETWEEN 0 AND 200),
      CONSTRAINT training_relicense_year_check CHECK (relicense_year BETWEEN 1950 AND 2199)
    );

    CREATE TABLE provider_records.documents (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      type text NOT NULL,
      upload_date date NOT NULL,
      description text,
      file_id uuid REFERENCES shared.files,
      former_file text,
      end_date date,
      UNIQUE (provider_id, external_id)
    );

    CREATE TABLE provider_records.conditions (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      "group" text NOT NULL,
      condition text NOT NULL,
      checked boolean NOT NULL DEFAULT false,
      end_date date,
      UNIQUE (provider_id, external_id)
    );

    CREATE TABLE provider_records.levels_of_care (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      level text NOT NULL,
      checked boolean NOT NULL DEFAULT false,
      end_date date,
      UNIQUE (provider_id, external_id)
    );

    CREATE TABLE provider_records.preferences (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      youngest_age integer,
      oldest_age integer,
      race text,
      gender text,
      capacity integer,
      age_is_flexible boolean NOT NULL DEFAULT false,
      race_is_flexible boolean NOT NULL DEFAULT false,
      gender_is_flexible boolean NOT NULL DEFAULT false,
      respite_only boolean NOT NULL DEFAULT false,
      will_take_respite boolean NOT NULL DEFAULT false,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT preferences_youngest_age_check CHECK (youngest_age BETWEEN 0 AND 21),
      CONSTRAINT preferences_oldest_age_check
        CHECK (oldest_age >= youngest_age AND oldest_age BETWEEN 0 AND 21),
      CONSTRAINT preferences_capacity_check CHECK (capacity BETWEEN 0 AND 20)
    );

    CREATE TABLE provider_records.schools (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      district text,
      city text,
      state text,
      begin_date date,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT schools_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE provider_records.workers (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      email text,
      phone text,
      begin_date date,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT workers_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE provider_records.offices (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES provider_records.providers,
      external_id text,
      version integer NOT NULL DEFAULT 1,
      name text NOT NULL,
      address text,
      city text,
      state text,
      phone text,
      begin_date date,
      end_date date,
      UNIQUE (provider_id, external_id),
      CONSTRAINT offices_end_date_check CHECK (end_date >= begin_date)
    );

    CREATE TABLE provider_records.agency_documents (
      name text PRIMARY KEY,
      file_id uuid NOT NULL REFERENCES shared.files
    );

    -- A spreadsheet turns 004101 into 4101, so the two must never be different homes.
    CREATE UNIQUE INDEX providers_number_key ON provider_records.providers (lower(ltrim(number, '0')));

    CREATE VIEW provider_records.published_homes AS
    SELECT p.id, p.number, p.name, p.type, p.email, p.phone, p.state, p.county, zone.time_zone,
      p.training_date, p.tax_number IS NOT NULL AS has_tax_number,
      day.today, coalesce(p.end_date > day.today, true) AS active,
      worker.name AS worker_name, worker.email AS worker_email, worker.phone AS worker_phone,
      (SELECT name FROM provider_records.offices
       WHERE provider_id = p.id AND coalesce(end_date > day.today, true)
       ORDER BY begin_date DESC NULLS LAST LIMIT 1) AS office,
      (SELECT concat_ws(', ', street, city, nullif(concat_ws(' ', state, zip), '')) FROM provider_records.addresses
       WHERE provider_id = p.id AND type IN ('Billing', 'Service')
         AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
       ORDER BY type, begin_date DESC NULLS LAST LIMIT 1) AS billing_address
    FROM provider_records.providers p
    CROSS JOIN LATERAL (
      SELECT coalesce(p.time_zone, CASE
        WHEN p.state || ' ' || regexp_replace(lower(p.county), ' county$', '') IN (
          'KS greeley', 'KS hamilton', 'KS sherman', 'KS wallace', 'NE arthur', 'NE banner',
          'NE box butte', 'NE chase', 'NE cheyenne', 'NE dawes', 'NE deuel', 'NE dundy', 'NE garden',
          'NE grant', 'NE hooker', 'NE keith', 'NE kimball', 'NE morrill', 'NE perkins',
          'NE scotts bluff', 'NE sheridan', 'NE sioux'
        ) THEN 'America/Denver' ELSE 'America/Chicago' END) AS time_zone
    ) zone
    CROSS JOIN LATERAL (SELECT (now() AT TIME ZONE zone.time_zone)::date AS today) day
    LEFT JOIN LATERAL (
      SELECT name, email, phone FROM provider_records.workers
      WHERE provider_id = p.id
        AND coalesce(begin_date <= day.today, true) AND coalesce(end_date > day.today, true)
      ORDER BY begin_date DESC NULLS LAST, id LIMIT 1
    ) worker ON true;

    CREATE VIEW provider_records.published_members AS
    SELECT m.id, m.provider_id, m.name, m.type, m.email,
      home.active AND coalesce(m.end_date > home.today, true) AS active
    FROM provider_records.household m
    JOIN provider_records.published_homes home ON home.id = m.provider_id;

    -- What placing a child needs to know of a home. Its preference of race is left out on purpose:
    -- race may not delay or deny a placement (42 U.S.C. 1996b).
    CREATE VIEW provider_records.published_care AS
    SELECT home.id AS provider_id, license.capacity, license.end_date AS licensed_until,
      coalesce(license.status <> 'Expired' AND coalesce(license.end_date >= home.today, true), false) AS licensed,
      (SELECT count(*) FROM provider_records.household
       WHERE provider_id = home.id AND type IN ('Foster Parent', 'Kinship Caregiver')
         AND coalesce(end_date > home.today, true)) AS caregivers,
      ARRAY(SELECT birth_date::text FROM provider_records.household
       WHERE provider_id = home.id AND type = 'Child' AND coalesce(end_date > home.today, true)) AS own_children,
      ARRAY(SELECT level FROM provider_records.levels_of_care
       WHERE provider_id = home.id AND checked AND coalesce(end_date > home.today, true)) AS refused_levels,
      ARRAY(SELECT condition FROM provider_records.conditions
       WHERE provider_id = home.id AND checked AND coalesce(end_date > home.today, true)) AS refused_conditions,
      (SELECT coalesce(json_agg(json_build_object(
         'youngestAge', youngest_age, 'oldestAge', oldest_age, 'gender', gender, 'capacity', capacity,
         'ageIsFlexible', age_is_flexible, 'genderIsFlexible', gender_is_flexible,
         'respiteOnly', respite_only, 'willTakeRespite', will_take_respite
       )), '[]') FROM provider_records.preferences
       WHERE provider_id = home.id AND coalesce(end_date > home.today, true)) AS preferences
    FROM provider_records.published_homes home
    LEFT JOIN LATERAL (
      SELECT status, capacity, end_date FROM provider_records.licenses
      WHERE provider_id = home.id AND status IN ('Active', 'Provisional', 'Expired')
        AND coalesce(begin_date <= home.today, true)
      ORDER BY status = 'Expired', end_date DESC NULLS FIRST LIMIT 1
    ) license ON true;
  `;
}
