import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, h, html, p } from '../items/markup';
import { addHelp } from './add-help';

const fields = {
  category: 'offers',
  title: 'Offers and respite',
  text: html(
    p(
      `When a child needs a home, a worker may ask several families at once. You get a notice, and the offer is on your to-do list and under ${a('/offers', 'Offers')}. It has no names.`,
    ),
    p(
      `Choose ${b('Yes, we can')}, ${b('Call me')} or ${b('Not this time')}. Saying no does not count against you. Anyone in your home who has a login can change the answer until the deadline. A yes is not final until the worker confirms, and we tell you either way.`,
    ),
    h('Tell us when you can take a child'),
    p(
      `Under ${a('/availability', 'Availability')}, say whether you are open, open to respite only, or not available until a date.`,
    ),
    h('Ask for a break'),
    p(
      `Under ${a('/respite', 'Respite')}, choose ${b('Ask for respite')}, and enter the children, the drop-off and the pickup. Once a home is confirmed, you have each other's phone number there until the stay is over.`,
    ),
    p(
      'You can change or cancel the request until the day before the drop-off. After that, call your worker. The same screen shows the days that each child has used this year. Each night counts as a day.',
    ),
  ),
  titleInSpanish: 'Ofertas y relevo',
  textInSpanish: html(
    p(
      `Cuando un niño necesita un hogar, un/a trabajador/a puede preguntar a varias familias a la vez. Usted recibe un aviso, y la oferta está en sus pendientes y en ${a('/offers', 'Ofertas')}. No lleva nombres.`,
    ),
    p(
      `Elija ${b('Sí, podemos')}, ${b('Llámeme')} o ${b('Esta vez no')}. Decir que no no le perjudica. Cualquier persona de su hogar que tenga cuenta puede cambiar la respuesta hasta que venza el plazo. Un sí no es definitivo hasta que se confirme, y le avisamos en ambos casos.`,
    ),
    h('Díganos cuándo puede recibir a un niño'),
    p(
      `En ${a('/availability', 'Disponibilidad')}, diga si está disponible, si solo lo está para relevos o si no lo está hasta una fecha.`,
    ),
    h('Pida un descanso'),
    p(
      `En ${a('/respite', 'Relevo')}, elija ${b('Pedir un relevo')} e indique los niños, la entrega y la recogida. Cuando se confirme un hogar, cada uno tendrá allí el teléfono del otro hasta que termine la estancia.`,
    ),
    p(
      'Puede cambiar o cancelar la solicitud hasta el día anterior a la entrega. Después, llame a su trabajador/a. La misma pantalla muestra los días que cada niño ha usado este año. Cada noche cuenta como un día.',
    ),
  ),
};

/** A new section, so a portal that is in use gets it too. */
export class OffersHelp implements MigrationInterface {
  readonly name = 'OffersHelp1798684500000';

  up(runner: QueryRunner): Promise<void> {
    return addHelp(runner, fields);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
