import { SqlMigration } from '../sql-migration';

/** An earlier answer counts from the first of the family's messages that came right before it. */
export class AnswerTimes extends SqlMigration {
  readonly name = 'AnswerTimes1798732578753';
  protected readonly sql = `
    ALTER TABLE shared.request_messages ADD wait_began_at timestamptz;
    UPDATE shared.request_messages answer SET wait_began_at = asked.at
    FROM (
      SELECT request_id, max(position) AS last, min(created_at) AS at
      FROM (
        SELECT *, count(*) FILTER (WHERE from_staff) OVER (PARTITION BY request_id ORDER BY position) AS round
        FROM shared.request_messages
      ) message
      WHERE NOT from_staff GROUP BY request_id, round
    ) asked
    WHERE answer.request_id = asked.request_id AND answer.position = asked.last + 1;
    CREATE INDEX request_messages_wait_began_at_idx ON shared.request_messages (wait_began_at) WHERE wait_began_at IS NOT NULL;
  `;
}
