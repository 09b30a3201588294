import { SqlMigration } from '../sql-migration';

/** What was sent before there was a reply promise got none, so none of it is late. */
export class Conversations extends SqlMigration {
  readonly name = 'Conversations1798683100000';
  protected readonly sql = `
    CREATE TABLE shared.reply_promise (
      id integer PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      reply_days integer NOT NULL,
      working_days text[] NOT NULL,
      opens_at text NOT NULL,
      closes_at text NOT NULL,
      closed_days jsonb NOT NULL,
      on_call_phone text,
      CONSTRAINT reply_promise_one_row CHECK (id = 1),
      CONSTRAINT reply_promise_some_day CHECK (cardinality(working_days) > 0)
    );
    INSERT INTO shared.reply_promise (id, reply_days, working_days, opens_at, closes_at, closed_days)
    VALUES (1, 2, '{Monday,Tuesday,Wednesday,Thursday,Friday}', '08:00', '17:00', '[]');

    ALTER TABLE shared.request_messages ADD position integer;
    UPDATE shared.request_messages message SET position = counted.position
    FROM (
      SELECT id, row_number() OVER (PARTITION BY request_id ORDER BY id <> request_id, created_at) AS position
      FROM shared.request_messages
    ) counted
    WHERE counted.id = message.id;
    ALTER TABLE shared.request_messages ALTER position SET NOT NULL, ADD UNIQUE (request_id, position);
    DROP INDEX shared.request_messages_request_id_idx;

    ALTER TABLE shared.requests
      ADD set_aside boolean NOT NULL DEFAULT false,
      ADD opened_at timestamptz NOT NULL DEFAULT now(),
      ADD length integer NOT NULL DEFAULT 1,
      ADD last_at timestamptz NOT NULL DEFAULT now(),
      ADD unseen_from integer,
      ADD waiting_from integer,
      ADD answer_by timestamptz,
      ADD escalated boolean NOT NULL DEFAULT false;
    -- Of staff's messages, only the last is known to be unread.
    UPDATE shared.requests request SET
      opened_at = created_at, length = thread.length, last_at = thread.last_at,
      unseen_from = CASE WHEN unread_since IS NOT NULL THEN thread.length END,
      waiting_from = CASE WHEN status = 'open' AND answered < thread.length THEN answered + 1 END
    FROM (
      SELECT request_id, max(position) AS length, max(created_at) AS last_at,
        coalesce(max(position) FILTER (WHERE from_staff AND position > 1), 0) AS answered
      FROM shared.request_messages GROUP BY request_id
    ) thread
    WHERE thread.request_id = request.id;
    ALTER TABLE shared.requests DROP unread_since;
    DROP INDEX shared.requests_created_at_idx;
    CREATE INDEX ON shared.requests (opened_at) WHERE status = 'open';
    CREATE INDEX ON shared.requests (answer_by) WHERE status = 'open';
    CREATE INDEX ON shared.requests (service, last_at);

    CREATE TABLE shared.request_read_marks (
      request_id uuid NOT NULL REFERENCES shared.requests,
      user_id uuid NOT NULL,
      position integer NOT NULL,
      PRIMARY KEY (request_id, user_id)
    );
    INSERT INTO shared.request_read_marks (request_id, user_id, position)
    SELECT request.id, login.id, unseen_from - 1
    FROM shared.requests request
    JOIN provider_records.published_members member USING (provider_id)
    JOIN gateway.published_users login ON login.member_id = member.id
    WHERE unseen_from IS NOT NULL
    UNION ALL
    SELECT request_id, author_id, position
    FROM shared.request_messages JOIN shared.requests request ON request.id = request_id
    WHERE from_staff AND position = length;
  `;
}
