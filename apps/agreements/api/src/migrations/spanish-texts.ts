import { SqlMigration } from '@hearth/server/database';

const paragraphs = (...texts: string[]) => texts.map((text) => `<p>${text}</p>`).join('');
const list = (...items: string[]) =>
  `<ul>${items.map((item) => `<li><p>${item}</p></li>`).join('')}</ul>`;

const sample = [
  '<blockquote><p><strong>Texto de muestra.</strong> No es asesoría legal. La agencia debe reemplazarlo por su propio acuerdo.</p></blockquote>',
  paragraphs(
    '{{agency}} coloca a <strong>{{child name}}</strong>, que nació el {{child birth date}}, con <strong>{{home name}}</strong> (proveedor {{provider number}}). La colocación comenzó el {{placement date}}, y este acuerdo comienza el {{start date}}.',
  ),
  '<h2>A qué se compromete usted</h2>',
  list(
    'Cuidar al menor cada día, en un hogar seguro, como miembro de su familia.',
    'Llevar al menor a la escuela, a la atención médica y a las visitas del plan del caso.',
    'No usar ningún castigo físico.',
    'Mantener en privado lo que sepa del menor y de su familia.',
    'Llamarnos de inmediato si hay una lesión o una enfermedad grave, o si el menor desaparece.',
    'Avisarnos antes de mudarse, antes de que alguien se mude a su hogar y antes de que el menor salga del estado.',
  ),
  '<h2>A qué nos comprometemos nosotros</h2>',
  list(
    'Decirle lo que sabemos de la salud, las necesidades y la historia del menor.',
    'Visitar su hogar, y contestar a cualquier hora en el {{emergency phone}}.',
    'Avisarle de las audiencias en el tribunal y de las reuniones del plan del caso.',
    'Pagar la tarifa diaria por cada noche que el menor esté a su cuidado. La tarifa diaria es de {{daily rate}}.',
  ),
  '<h2>Cuándo termina</h2>',
  paragraphs(
    'Este acuerdo termina cuando termina la colocación. Cualquiera de las partes puede terminarla, con tanto aviso como lo permita la seguridad del menor.',
    'Emitido el {{issue date}} por {{admissions staff}}.',
  ),
].join('');

/** Only a new portal's sample gets a Spanish text: one in use issues no words that its staff have not seen. */
export class SpanishTexts extends SqlMigration {
  readonly name = 'SpanishTexts1798752800000';
  protected readonly sql = `
    ALTER TABLE agreements.template_versions
      ADD spanish text, ADD spanish_outdated boolean NOT NULL DEFAULT false;
    ALTER TABLE agreements.agreements ADD spanish text;
    CREATE TRIGGER spanish_frozen_at_issue BEFORE UPDATE OF spanish ON agreements.agreements
      FOR EACH STATEMENT EXECUTE FUNCTION shared.refuse_change();

    ALTER TABLE agreements.template_versions DISABLE TRIGGER append_only;
    UPDATE agreements.template_versions SET spanish = $$${sample}$$
    WHERE id = '5b0c7a52-6f0e-4d6b-9a55-3e1f4c8d2a01' AND version = 1
      AND (SELECT demo IS NULL FROM shared.agency_settings);
    ALTER TABLE agreements.template_versions ENABLE TRIGGER append_only;
  `;
}
