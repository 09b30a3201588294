import { SqlMigration } from '@hearth/server/database';

/** A training's end date used to cancel its hours. It is now the last day of the course. */
export class VoidedTraining extends SqlMigration {
  readonly name = 'VoidedTraining1798560006000';
  protected readonly sql = `
    ALTER TABLE provider_records.training ADD void_reason text;

    -- It stays canceled where the date cannot be a last day, or where it came from End: an edit of nothing else,
    -- to the day of that edit, which no import made.
    UPDATE provider_records.training r SET void_reason = 'Ended on ' || to_char(end_date, 'Mon FMDD, YYYY'), end_date = NULL
    WHERE end_date < date OR EXISTS (
      SELECT FROM shared.audit edit
      WHERE subject_id = r.id AND action = 'record.update' AND details - 'endDate' = '{}'
        AND (details #>> '{endDate,to}')::date = r.end_date AND r.end_date >= (edit.at AT TIME ZONE 'America/Denver')::date
        AND NOT EXISTS (SELECT FROM shared.audit WHERE at = edit.at AND action = 'section.import')
    );
    ALTER TABLE provider_records.training ADD CONSTRAINT training_end_date_check CHECK (end_date >= date);

    CREATE VIEW provider_records.published_training AS SELECT id, member_id, void_reason IS NOT NULL AS void FROM provider_records.training;
  `;
}
