import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, h, html, p } from '../items/markup';
import { addHelp } from './add-help';

const fields = {
  category: 'messages',
  title: 'Messages',
  text: html(
    p(
      `${a('/myrequests', 'Messages')} has all that you and the agency have written to each other, the newest first. The number beside it says how many conversations you have not read. Each caregiver has their own.`,
    ),
    p(
      `Choose ${b('Write to my worker')} to start one. To send a photo, choose ${b('Choose a file')}. An answer appears by itself, and what you are typing stays.`,
    ),
    h('When you will hear from us'),
    p(
      'Under your message you see the day by which we will answer. If we miss it, your message goes to a supervisor. While the office is closed, you also see a number to call. In an emergency, call 911.',
    ),
    h('Requests'),
    p(
      'A request to change a record is in the same list, with its number. If it was closed and something is still wrong, just reply. That opens it again.',
    ),
  ),
  titleInSpanish: 'Mensajes',
  textInSpanish: html(
    p(
      `En ${a('/myrequests', 'Mensajes')} está todo lo que usted y la agencia se han escrito, con lo más reciente primero. El número de al lado indica cuántas conversaciones no ha leído. Cada cuidador tiene el suyo.`,
    ),
    p(
      `Elija ${b('Escribir a mi trabajador/a')} para empezar una. Para enviar una foto, elija ${b('Elija un archivo')}. La respuesta aparece sola, y lo que usted está escribiendo no se pierde.`,
    ),
    h('Cuándo tendrá noticias nuestras'),
    p(
      'Debajo de su mensaje verá el día en que tendrá respuesta a más tardar. Si no cumplimos, su mensaje pasa a un supervisor. Mientras la oficina está cerrada, también verá un número al que llamar. En una emergencia, llame al 911.',
    ),
    h('Solicitudes'),
    p(
      'Una solicitud para cambiar un expediente está en la misma lista, con su número. Si se cerró y algo sigue mal, simplemente responda. Así se abre de nuevo.',
    ),
  ),
};

/** A new section, so a portal that is in use gets it too. */
export class MessagesHelp implements MigrationInterface {
  readonly name = 'MessagesHelp1798683100003';

  async up(runner: QueryRunner): Promise<void> {
    await addHelp(runner, fields);
    // In a portal that is in use, the other sections are the agency's.
    await runner.query(`
      UPDATE content_management.versions
      SET fields = replace(replace(fields::text, '>My requests<', '>Messages<'), '>Mis solicitudes<', '>Mensajes<')::jsonb
      WHERE category = 'profile' AND (SELECT demo IS NULL FROM shared.agency_settings)`);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
