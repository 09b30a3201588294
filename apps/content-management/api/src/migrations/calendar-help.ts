import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, h, html, p } from '../items/markup';
import { addHelp } from './add-help';

const PATH = '/currentchildren/calendar';

const fields = {
  category: 'calendar',
  title: 'Appointments and visits',
  text: html(
    p(
      `Each child's ${a(PATH, 'Calendar')} has appointments, family visits and court dates. Choose ${b('Add an appointment or visit')}, and tick the other children who go too. For a visit that comes back, tick ${b('It repeats')}. Your worker is told, and you are told of what your worker adds.`,
    ),
    h('When plans change'),
    p(
      `Open the day. ${b('Change or move')} changes that day alone, or all later ones too. ${b('Cancel this day')} leaves the other days as they are. ${b('Remove')} is for a mistake, and ${b('Bring it back')} undoes it.`,
    ),
    h('Afterward'),
    p(
      `Choose ${b('Attended')} or ${b('Missed')}. What was attended fills in that day's log, and ${b('Claim the mileage')} starts a claim with the trip. If you tapped the wrong one, choose ${b('Undo')}.`,
    ),
    h('Checkups'),
    p(
      `A to-do tells you a month before a physical or a dental checkup is due, and goes away once you add the appointment. If it has been done already, add it with its date and tick ${b('It has already taken place')}.`,
    ),
    p(
      'A respite home reads what you write about the days of its stay. If the child moves, the next home gets the days and times, but nothing that you typed.',
    ),
  ),
  titleInSpanish: 'Citas y visitas',
  textInSpanish: html(
    p(
      `El ${a(PATH, 'Calendario')} de cada niño tiene las citas, las visitas familiares y las audiencias. Elija ${b('Agregar una cita o visita')} y marque a los otros niños que también van. Si la visita es periódica, marque ${b('Se repite')}. Le avisamos a su trabajador/a, y a usted le avisamos de lo que agregue su trabajador/a.`,
    ),
    h('Si cambian los planes'),
    p(
      `Abra el día. ${b('Cambiar o mover')} cambia solo ese día, o también todos los siguientes. ${b('Cancelar este día')} deja los demás días como están. ${b('Quitar')} es para un error, y ${b('Restaurar')} lo deshace.`,
    ),
    h('Después'),
    p(
      `Elija ${b('Asistió')} u ${b('Omitida')}. Si asistió, se anota en el registro de ese día, y ${b('Reclamar el millaje')} empieza un reclamo con el viaje. Si se equivocó, elija ${b('Deshacer')}.`,
    ),
    h('Revisiones de salud'),
    p(
      `Un pendiente le avisa un mes antes de que toque un examen físico o una revisión dental, y desaparece cuando agrega la cita. Si ya se hizo, agréguela con su fecha y marque ${b('Ya se llevó a cabo')}.`,
    ),
    p(
      'Un hogar de relevo lee lo que usted escriba sobre los días de su estancia. Si el niño se muda, el siguiente hogar recibe los días y las horas, pero nada de lo que usted escribió.',
    ),
  ),
};

/** A new section, so a portal that is in use gets it too. */
export class CalendarHelp implements MigrationInterface {
  readonly name = 'CalendarHelp1798695900000';

  up(runner: QueryRunner): Promise<void> {
    return addHelp(runner, fields);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
