import { SqlMigration } from '@hearth/server/database';

/** For a new portal. In one that is in use, the help is the agency's. */
export class ZoneHelp extends SqlMigration {
  readonly name = 'ZoneHelp1798707000005';
  protected readonly sql = `
    UPDATE content_management.versions v
    SET words = concat_ws(E'\\n', words, english, spanish), fields = fields || jsonb_build_object(
      'text', (fields ->> 'text') || '<p>' || english || '</p>', 'textInSpanish', (fields ->> 'textInSpanish') || '<p>' || spanish || '</p>'
    )
    FROM content_management.items item, (VALUES (
      'Doses, appointments and forms go by your home’s time zone, which Our home shows. If it is wrong, tell your worker.',
      'Las dosis, las citas y los formularios siguen la zona horaria de su hogar, que aparece en Nuestro hogar. Si no es la correcta, avise a su trabajador.'
    )) more (english, spanish)
    WHERE item.id = v.item_id AND item.kind = 'help' AND v.category = 'our-home' AND (SELECT demo IS NULL FROM shared.agency_settings);
  `;
}
