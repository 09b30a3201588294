import { SqlMigration } from '@hearth/server/database';

/** Each message has its line in the audit trail, which names the home. */
export class TeamMessageHomes extends SqlMigration {
  readonly name = 'TeamMessageHomes1798683100002';
  protected readonly sql = `
    ALTER TABLE children.team_messages ADD provider_id uuid;
    UPDATE children.team_messages message SET provider_id = line.provider_id
    FROM shared.audit line WHERE line.subject_id = message.id AND line.action = 'child.message';
    ALTER TABLE children.team_messages ALTER provider_id SET NOT NULL;
    CREATE INDEX ON children.team_messages (provider_id);
  `;
}
