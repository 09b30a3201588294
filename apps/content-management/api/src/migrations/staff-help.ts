import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, bullets, html, p } from '../items/markup';
import { addHelp } from './add-help';

const day = {
  category: 'staff-day',
  title: 'For staff: your day',
  text: html(
    p(
      `${a('/workqueue', 'My day')} lists what is waiting on you. A child's safety comes first, then a child's health, such as a request about medication. The rest goes by date, and what waits on someone else comes last.`,
    ),
    bullets(
      `${b('Visits due')} and ${b('Offers awaiting answers')} stand beside the list, or below it on a phone.`,
      `${b('My homes')} keeps to yours, your team's and those that you cover.`,
      `Each entry of the menu has its other screens in a row at the top. ${b('Content')} and ${b('Administration')} list theirs.`,
      'Your name, at the top, opens your login and your notices.',
    ),
  ),
  titleInSpanish: 'Para el personal: su día',
  textInSpanish: html(
    p(
      `${a('/workqueue', 'Mi día')} muestra lo que le espera. Primero va la seguridad de un niño y luego su salud, como una solicitud sobre un medicamento. Lo demás va por fecha, y lo que depende de otra persona va al final.`,
    ),
    bullets(
      `${b('Visitas pendientes')} y ${b('Ofertas en espera de respuesta')} están junto a la lista, o debajo en un teléfono.`,
      `${b('Mis hogares')} se limita a los suyos, los de su equipo y los que usted cubre.`,
      `Cada entrada del menú tiene sus otras pantallas en una fila, arriba. ${b('Contenido')} y ${b('Administración')} muestran las suyas en una lista.`,
      'Su nombre, arriba, abre su cuenta y sus avisos.',
    ),
  ),
};

const home = {
  category: 'staff-home',
  title: 'For staff: a home and a child',
  text: html(
    p(
      "A home's page shows who is there, its license and checks, the visit that is due, and what is open. Its tabs lead to the records. A child's page has the child's warnings, placement and record.",
    ),
    bullets(
      `The ${b('Timeline')} has what happened, the newest first. Choose a kind to see only that, and an entry to open its record.`,
      'It shows only what your role and your caseload allow. Families never see it.',
      "A child's timeline spans homes, and reading it is recorded like any read of the child's record.",
      `${b('Change home')} is beside the home's name on each of its screens.`,
    ),
  ),
  titleInSpanish: 'Para el personal: un hogar y un niño',
  textInSpanish: html(
    p(
      'La página de un hogar muestra quién vive allí, su licencia y verificaciones, la visita pendiente y lo que está abierto. Sus pestañas llevan a los registros. La página de un niño tiene sus advertencias, su colocación y su expediente.',
    ),
    bullets(
      `La ${b('Cronología')} tiene lo que ha pasado, lo más reciente primero. Elija un tipo para ver solo eso, y una entrada para abrir su registro.`,
      'Muestra solo lo que permiten su rol y sus casos. Las familias nunca la ven.',
      'La cronología de un niño abarca varios hogares, y leerla queda registrado como cualquier lectura de su expediente.',
      `${b('Cambiar de hogar')} está junto al nombre del hogar en cada una de sus pantallas.`,
    ),
  ),
};

export class StaffHelp implements MigrationInterface {
  readonly name = 'StaffHelp1798733093372';

  async up(runner: QueryRunner): Promise<void> {
    for (const section of [day, home]) await addHelp(runner, section);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
