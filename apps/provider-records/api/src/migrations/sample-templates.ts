import { SqlMigration } from '@hearth/server/database';
import { items } from './sample-items';

const { application, consent, driving, health, tuberculosis, vaccinations, insurance } = items;
const { rabies, preparation, firstAid, references, fingerprints, registry, inspection } = items;

const ofAdults = { minAge: 18 };
const byAgency = [fingerprints, registry, inspection, items.study];

const first = {
  KS: [
    ...[application, consent, driving, health, tuberculosis, vaccinations, insurance, rabies],
    ...[preparation, firstAid, items.precautions, items.medication, references, ...byAgency],
  ],
  other: [
    ...[application, consent, driving, { ...health, ...ofAdults }, insurance, rabies],
    ...[preparation, firstAid, references, ...byAgency],
  ],
};

const kinship = [
  ...[application, consent, items.identity, insurance, rabies, items.orientation],
  ...[{ ...references, needed: 2 }, ...byAgency],
];

const states = [
  { state: 'KS', months: 12, hours: 8, first: first.KS },
  { state: 'NE', months: 24, hours: 12, first: first.other },
  { state: 'OK', months: 12, hours: 12, first: first.other },
];

const templates = states.flatMap(({ state, months, hours, first }) => [
  { state, months, purpose: 'first', items: first },
  { state, months, purpose: 'kinship', items: kinship },
  { state, months, purpose: 'renewal', items: [items.renewal, { ...items.hours, needed: hours }] },
]);

/** They are off, so no home gets a list until an Admin has checked one. */
export class SampleTemplates extends SqlMigration {
  readonly name = 'SampleTemplates1798720006000';
  protected readonly sql = `
    INSERT INTO shared.lookup_entries (list, value, position)
    SELECT 'checkTypes', item ->> 'name', position
    FROM jsonb_array_elements($json$${JSON.stringify(Object.values(items))}$json$) WITH ORDINALITY AS one (item, position);

    WITH sample AS MATERIALIZED (
      SELECT gen_random_uuid() AS id, * FROM jsonb_to_recordset($json$${JSON.stringify(templates)}$json$)
        AS one (state text, months integer, purpose text, items jsonb)
    ), made AS (
      INSERT INTO provider_records.templates (id, state, purpose, home_type_ids, license_months, sample)
      SELECT id, state, purpose,
        CASE purpose WHEN 'kinship' THEN array_remove(ARRAY[shared.entry_id('providerTypes', 'Kinship Home')], NULL) ELSE '{}' END, months, true
      FROM sample
    )
    INSERT INTO provider_records.requirements (template_id, type_id, position, spanish, hint, spanish_hint, belongs_to, roles,
      min_age, except_pets, met_by, design_id, needed, months, staff_only, personal, signed, anew)
    SELECT sample.id, shared.entry_id('checkTypes', r.name), position, r.spanish, r.hint, r."spanishHint", r."belongsTo", coalesce(r.roles, '{}'),
      r."minAge", coalesce(r."exceptPets", '{}'), r."metBy", r."designId", coalesce(r.needed, 1), r.months,
      r."staffOnly" IS TRUE, r.personal IS TRUE, r.signed IS TRUE, r.anew IS TRUE
    FROM sample, jsonb_array_elements(sample.items) WITH ORDINALITY AS one (item, position), jsonb_to_record(item) AS r (
      name text, spanish text, hint text, "spanishHint" text, "belongsTo" text, roles text[], "minAge" integer, "exceptPets" text[],
      "metBy" text, "designId" uuid, needed integer, months integer, "staffOnly" boolean, personal boolean, signed boolean, anew boolean);
  `;
}
