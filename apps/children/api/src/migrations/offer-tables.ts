import { SqlMigration } from '@hearth/server/database';

export class OfferTables extends SqlMigration {
  readonly name = 'OfferTables1798683629982';
  protected readonly sql = `
    CREATE TABLE children.respite_requests (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      provider_id uuid NOT NULL,
      state text NOT NULL DEFAULT 'asked',
      asked_by uuid NOT NULL,
      asked_at timestamptz NOT NULL DEFAULT now(),
      begin_date date NOT NULL,
      begin_time text NOT NULL,
      end_date date NOT NULL,
      end_time text NOT NULL,
      note text,
      reason text,
      told text[] NOT NULL DEFAULT '{}'
    );
    CREATE INDEX respite_requests_end_date_idx ON children.respite_requests (end_date);
    CREATE INDEX respite_requests_provider_id_begin_date_idx ON children.respite_requests (provider_id, begin_date);

    CREATE TABLE children.respite_children (
      request_id uuid REFERENCES children.respite_requests,
      child_id uuid REFERENCES children.children,
      stay_id uuid,
      PRIMARY KEY (request_id, child_id)
    );
    CREATE INDEX respite_children_stay_id_idx ON children.respite_children (stay_id);
    CREATE INDEX respite_children_child_id_idx ON children.respite_children (child_id);

    CREATE TABLE children.offers (
      id uuid PRIMARY KEY,
      version integer NOT NULL DEFAULT 1,
      kind text NOT NULL,
      state text NOT NULL DEFAULT 'open',
      sender_id uuid NOT NULL,
      sent_at timestamptz NOT NULL DEFAULT now(),
      deadline timestamptz NOT NULL,
      begin_date date NOT NULL,
      begin_time text,
      end_date date,
      end_time text,
      length text,
      school text,
      note text,
      request_id uuid REFERENCES children.respite_requests,
      confirmed_by uuid,
      chosen_id uuid
    );
    CREATE INDEX offers_request_id_idx ON children.offers (request_id);
    CREATE INDEX offers_deadline_idx ON children.offers (deadline) WHERE state = 'open';
    CREATE INDEX offers_sent_at_idx ON children.offers (sent_at);

    CREATE TABLE children.offered_children (
      offer_id uuid REFERENCES children.offers,
      child_id uuid REFERENCES children.children,
      position integer NOT NULL,
      age integer NOT NULL,
      gender text,
      strengths text,
      needs text,
      rate integer,
      replaces uuid,
      stay_id uuid,
      PRIMARY KEY (offer_id, child_id)
    );
    CREATE INDEX offered_children_child_id_idx ON children.offered_children (child_id);

    CREATE TABLE children.asked_homes (
      offer_id uuid REFERENCES children.offers,
      provider_id uuid,
      seen boolean NOT NULL DEFAULT false,
      answer text,
      PRIMARY KEY (offer_id, provider_id)
    );
    CREATE INDEX asked_homes_provider_id_idx ON children.asked_homes (provider_id);

    CREATE TABLE children.offer_replies (
      id uuid PRIMARY KEY,
      offer_id uuid NOT NULL REFERENCES children.offers,
      provider_id uuid NOT NULL,
      answer text,
      reason text,
      note text,
      by_id uuid NOT NULL,
      by_phone boolean NOT NULL,
      at timestamptz NOT NULL
    );
    CREATE INDEX offer_replies_offer_id_provider_id_idx ON children.offer_replies (offer_id, provider_id);
  `;
}
