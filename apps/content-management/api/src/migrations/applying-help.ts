import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, bullets, html, p } from '../items/markup';
import { addHelp } from './add-help';

const checklist = {
  category: 'checklist',
  title: 'Your license checklist',
  text: html(
    p(
      `${a('/license/checklist', 'Your license')} lists what the agency needs. ${b('For you')} has your next step at the top. ${b('With others')} says who has the rest.`,
    ),
    bullets(
      `When you first apply, start with ${b('Your household')}: who lives with you, your pets, vehicles and address. The list grows to match. Later on, ask your worker for a change.`,
      'For a document, a photo is enough. Add one for each page, then send them. You can take it back until the agency has looked at it.',
      `If something comes back, it says why. Choose ${b('Redo')}.`,
      'Each caregiver reads and signs with their own login. Health papers and references are private to each adult.',
      `We tell you before something expires. Choose ${b('Renew')} and send the new one. A renewal of your license asks only for what is new or has run out.`,
    ),
  ),
  titleInSpanish: 'La lista de su licencia',
  textInSpanish: html(
    p(
      `${a('/license/checklist', 'Su licencia')} muestra lo que necesita la agencia. ${b('Para usted')} tiene su siguiente paso al principio. ${b('En manos de otros')} dice quién tiene lo demás.`,
    ),
    bullets(
      `En su primera solicitud, empiece por ${b('Su hogar')}: quién vive con usted, sus mascotas, vehículos y dirección. La lista crece según eso. Más adelante, pida los cambios a su trabajador/a.`,
      'Para un documento, basta una foto. Agregue una por cada página y envíelas. Puede retirarlo hasta que la agencia lo revise.',
      `Si le devuelven algo, verá el motivo. Elija ${b('Repetir')}.`,
      'Cada cuidador lee y firma con su propia cuenta. Los papeles de salud y las referencias son privados de cada adulto.',
      `Le avisamos antes de que algo venza. Elija ${b('Renovar')} y envíe el nuevo. La renovación de su licencia solo pide lo que es nuevo o ha vencido.`,
    ),
  ),
};

const references = {
  category: 'references',
  title: 'Asking for references',
  text: html(
    p(
      'Give the name and email address of someone outside your household. We email them a few questions, which they answer with no login. Only the agency reads the answers.',
    ),
    p(
      `They have 14 days. ${b('Remind')} sends a new link, once a day and up to three times. If you mistyped, open the item and choose ${b('Correct the address')}. If they do not answer, ask someone else. If they have no email, tell your worker.`,
    ),
  ),
  titleInSpanish: 'Cómo pedir referencias',
  textInSpanish: html(
    p(
      'Dé el nombre y el correo de alguien que no viva en su hogar. Le enviamos unas preguntas, que responde sin iniciar sesión. Solo la agencia lee las respuestas.',
    ),
    p(
      `Tiene 14 días. ${b('Recordar')} envía un enlace nuevo, una vez al día y hasta tres veces. Si se equivocó, abra el requisito y elija ${b('Corregir la dirección')}. Si no responde, pídaselo a otra persona. Si no tiene correo, avise a su trabajador/a.`,
    ),
  ),
};

const reworded = [
  [
    'A renewal shows on your to-do list when it is near.',
    'A renewal opens on your license checklist 90 days before the license ends.',
  ],
  [
    'La renovación aparece en sus pendientes cuando se acerca.',
    'La renovación se abre en la lista de su licencia 90 días antes de que esta termine.',
  ],
];

export class ApplyingHelp implements MigrationInterface {
  readonly name = 'ApplyingHelp1798721815423';

  async up(runner: QueryRunner): Promise<void> {
    for (const section of [checklist, references]) await addHelp(runner, section);
    // In a portal that is in use, the help that it has is the agency's.
    for (const [was, now] of reworded)
      await runner.query(
        `UPDATE content_management.versions
         SET fields = replace(fields::text, $1, $2)::jsonb, words = replace(words, $1, $2)
         WHERE category = 'license' AND (SELECT demo IS NULL FROM shared.agency_settings)`,
        [was, now],
      );
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
