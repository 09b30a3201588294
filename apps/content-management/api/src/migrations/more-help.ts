import { SqlMigration } from '@hearth/server/database';

/** More of the help that a new portal starts with. In a portal that is in use, the help is the agency's. */
export class MoreHelp extends SqlMigration {
  readonly name = 'MoreHelp1798564002000';
  protected readonly sql = `
    UPDATE content_management.versions v
    SET words = concat_ws(E'\\n', words, english, spanish), fields = fields || jsonb_build_object(
      'text', (fields ->> 'text') || '<p>' || english || '</p>', 'textInSpanish', (fields ->> 'textInSpanish') || '<p>' || spanish || '</p>'
    )
    FROM content_management.items item, (VALUES
      ('current-children',
       'A respite that is booked with you is under Respites to come. The child’s record opens three days before it begins. What you write about a document that you upload is read by the agency, and by the child’s later homes only if staff release it.',
       'Un relevo reservado con usted aparece en Próximos relevos. El expediente del niño se abre tres días antes de que comience. Lo que usted escriba sobre un documento que suba lo lee la agencia, y los siguientes hogares del niño solo si el personal lo autoriza.'),
      ('previous-children',
       'The summary stays as it was on the day that the child left.',
       'El resumen queda tal como estaba el día en que el niño se fue.'),
      ('critical-incident',
       'A report can have photos, and so can an addendum. An addendum to a report that was already reviewed goes back to your worker.',
       'Un reporte puede llevar fotos, y una nota adicional también. Una nota adicional a un reporte ya revisado vuelve a su trabajador/a.')
    ) more (topic, english, spanish)
    WHERE item.id = v.item_id AND item.kind = 'help' AND v.category = topic AND (SELECT demo IS NULL FROM shared.agency_settings);
  `;
}
