import { SqlMigration } from '@hearth/server/database';

/** For a new portal. In one that is in use, the help is the agency's. */
export class NoticesHelp extends SqlMigration {
  readonly name = 'NoticesHelp1798684400000';
  protected readonly sql = `
    UPDATE content_management.versions v
    SET words = concat_ws(E'\\n', words, english, spanish), fields = fields || jsonb_build_object(
      'text', (fields ->> 'text') || '<p>' || english || '</p>', 'textInSpanish', (fields ->> 'textInSpanish') || '<p>' || spanish || '</p>'
    )
    FROM content_management.items item, (VALUES (
      'The bell at the top shows your notices. To get them on your phone too, open My login, then Notices. There you also set quiet hours, in which only urgent ones ring. On an iPhone, first add the portal to your Home Screen.',
      'La campana de arriba muestra sus avisos. Para recibirlos también en su teléfono, abra Mi cuenta y luego Avisos. Allí también fija las horas de silencio, en las que solo suenan los urgentes. En un iPhone, primero agregue el portal a su pantalla de inicio.'
    )) more (english, spanish)
    WHERE item.id = v.item_id AND item.kind = 'help' AND v.category = 'profile' AND (SELECT demo IS NULL FROM shared.agency_settings);
  `;
}
