import { SqlMigration } from '@hearth/server/database';

/** For a new portal. In one that is in use, the help is the agency's. */
export class PasskeyHelp extends SqlMigration {
  readonly name = 'PasskeyHelp1798622480000';
  protected readonly sql = `
    UPDATE content_management.versions v
    SET words = concat_ws(E'\\n', words, english, spanish), fields = fields || jsonb_build_object(
      'text', (fields ->> 'text') || '<p>' || english || '</p>', 'textInSpanish', (fields ->> 'textInSpanish') || '<p>' || spanish || '</p>'
    )
    FROM content_management.items item, (VALUES
      ('profile',
       'To log in with your fingerprint, face or PIN, add a passkey under My login. To stay logged in for 30 days, tick This is my own phone when you log in. If you lose the phone, call us, or sign it out under My login, Devices.',
       'Para entrar con su huella, su rostro o su PIN, agregue una llave de acceso en Mi cuenta. Para mantener la sesión abierta 30 días, marque Este es mi propio teléfono al entrar. Si pierde el teléfono, llámenos o cierre su sesión en Mi cuenta, Dispositivos.'),
      ('agreements',
       'If you have a passkey, you can sign with it in place of your password.',
       'Si tiene una llave de acceso, puede firmar con ella en lugar de su contraseña.')
    ) more (topic, english, spanish)
    WHERE item.id = v.item_id AND item.kind = 'help' AND v.category = topic AND (SELECT demo IS NULL FROM shared.agency_settings);
  `;
}
