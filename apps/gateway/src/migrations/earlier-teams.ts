import { SqlMigration } from '@hearth/server/database';

export class EarlierTeams extends SqlMigration {
  readonly name = 'EarlierTeams1798766600004';
  protected readonly sql = `
    CREATE TABLE gateway.earlier_teams (
      user_id uuid NOT NULL,
      end_date date NOT NULL,
      team_id uuid,
      PRIMARY KEY (user_id, end_date)
    );
    CREATE VIEW gateway.published_earlier_teams AS SELECT user_id, end_date, team_id FROM gateway.earlier_teams;

    -- Of a day's edits, the first has the team that was left. Whoever gets a first supervisor has had that one all along.
    CREATE FUNCTION gateway.note_team() RETURNS trigger LANGUAGE plpgsql AS $$
      DECLARE
        was uuid = CASE WHEN 'Supervisor' = ANY(OLD.roles) THEN OLD.id ELSE OLD.supervisor_id END;
      BEGIN
        IF was IS NOT NULL OR 'Supervisor' = ANY(NEW.roles) OR EXISTS (SELECT FROM gateway.earlier_teams WHERE user_id = OLD.id) THEN
          INSERT INTO gateway.earlier_teams VALUES (OLD.id, shared.agency_today(), was) ON CONFLICT DO NOTHING;
        END IF;
        RETURN NULL;
      END
    $$;
    CREATE TRIGGER note_team AFTER UPDATE OF supervisor_id, roles ON gateway.users FOR EACH ROW
    WHEN ((OLD.supervisor_id, 'Supervisor' = ANY(OLD.roles)) IS DISTINCT FROM (NEW.supervisor_id, 'Supervisor' = ANY(NEW.roles)))
    EXECUTE FUNCTION gateway.note_team();
  `;
}
