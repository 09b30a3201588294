import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, h, html, p } from '../items/markup';
import { addHelp } from './add-help';

const PATH = '/form/formindex';

const fields = {
  category: 'custom-forms',
  title: "The agency's own forms",
  text: html(
    p(
      `The agency may have forms of its own, such as a fire drill or a request for permission. They are under ${a(PATH, 'Forms')}: choose ${b('Fill in')}. What you type is kept as you go, also with no signal.`,
    ),
    h('When one is due'),
    p(
      'It is in your to-dos with its date, and goes away when you send it. A monthly form counts for the month of its date.',
    ),
    h('After you send it'),
    p(
      `Find it under ${b('Earlier ones')}. If it asks for an answer, you are told when there is one. If it is returned, choose ${b('Change and send again')}: your answers are still there, and you only sign again.`,
    ),
  ),
  titleInSpanish: 'Los formularios propios de la agencia',
  textInSpanish: html(
    p(
      `La agencia puede tener formularios propios, como un simulacro de incendio o una solicitud de permiso. Están en ${a(PATH, 'Formularios')}: elija ${b('Llenar')}. Lo que escribe se guarda sobre la marcha, también sin señal.`,
    ),
    h('Cuando le toca entregar uno'),
    p(
      'Aparece en sus pendientes con su fecha, y desaparece cuando lo envía. Un formulario mensual cuenta para el mes de su fecha.',
    ),
    h('Después de enviarlo'),
    p(
      `Búsquelo en ${b('Anteriores')}. Si pide una respuesta, le avisaremos cuando llegue. Si se lo devuelven, elija ${b('Corregir y volver a enviar')}: sus respuestas siguen ahí, y solo tiene que volver a firmar.`,
    ),
  ),
};

export class CustomFormsHelp implements MigrationInterface {
  readonly name = 'CustomFormsHelp1798708900000';

  up(runner: QueryRunner): Promise<void> {
    return addHelp(runner, fields);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
