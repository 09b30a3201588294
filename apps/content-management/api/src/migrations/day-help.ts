import type { MigrationInterface, QueryRunner } from 'typeorm';
import { b, html, p } from '../items/markup';
import { addHelp } from './add-help';

const sections = [
  {
    category: 'today',
    title: 'Today',
    text: html(
      p(
        `${b('Today')} shows the doses that are due, the way to tonight’s logs, what is on the calendar, and the three most urgent things to do.`,
      ),
      p(
        `Choose ${b('Give')} as you give a dose. If the other caregiver has given it, you see their name in its place. ${b('Other and as-needed doses')} opens the rest of the day.`,
      ),
    ),
    titleInSpanish: 'Hoy',
    textInSpanish: html(
      p(
        `${b('Hoy')} muestra las dosis que tocan, el camino a los registros de esta noche, lo que hay en el calendario y las tres tareas más urgentes.`,
      ),
      p(
        `Elija ${b('Dar')} al dar una dosis. Si el otro cuidador ya la dio, verá su nombre. ${b('Otras dosis y las de según necesidad')} abre el resto del día.`,
      ),
    ),
  },
  {
    category: 'bedtime',
    title: 'Bedtime',
    text: html(
      p(
        `${b('Bedtime')} is one screen for all the children. ${b('Give')} records each dose at once. Choose a word for each child’s day, and add a line if you like. Then choose ${b('Submit')}.`,
      ),
      p(
        `Each child gets an ordinary daily log, which you find under ${b('Forms')}. It names each appointment to which you have answered ${b('Yes')}. Until 4 AM, it is for the day before.`,
      ),
    ),
    titleInSpanish: 'La hora de dormir',
    textInSpanish: html(
      p(
        `${b('La hora de dormir')} es una sola pantalla para todos los niños. ${b('Dar')} registra cada dosis de inmediato. Elija una palabra para el día de cada niño y, si quiere, agregue una línea. Luego elija ${b('Enviar')}.`,
      ),
      p(
        `Cada niño recibe un registro diario normal, que encontrará en ${b('Formularios')}. Incluye cada cita a la que respondió ${b('Sí')}. Hasta las 4 a. m., es del día anterior.`,
      ),
    ),
  },
  {
    category: 'medication',
    title: 'Medication and doses',
    text: html(
      p(
        `${b('Give')} records a dose with your name and the time. If it was refused, missed, given elsewhere or given at another time, choose the three dots beside it.`,
      ),
      p(
        `Tapped the wrong one? ${b('Undo')} is there for ten minutes. After that, choose the three dots and ${b('Correct')}. The first entry stays on record beside yours.`,
      ),
      p(
        'With no signal you cannot see what the other caregiver has just given, so ask them. If a dose is recorded twice, you and your worker are told. If it really was given twice, call the doctor or Poison Control, 1-800-222-1222.',
      ),
      p(
        `Back from the doctor? Choose ${b('New prescription')} or ${b('The dose has changed')}, and copy the label. You can record its doses at once. If a medication says ${b('Set its times')}, enter when you give it.`,
      ),
      p(
        `For a controlled drug, choose ${b('Count')} when you count it or get a refill. At the end of a month, choose ${b('Sign the month')}. ${b('The month (PDF)')} prints it as a grid.`,
      ),
    ),
    titleInSpanish: 'Medicamentos y dosis',
    textInSpanish: html(
      p(
        `${b('Dar')} registra una dosis con su nombre y la hora. Si fue rechazada, se omitió, o se dio en otro lugar o a otra hora, elija los tres puntos a su lado.`,
      ),
      p(
        `¿Tocó la que no era? Tiene diez minutos para ${b('Deshacer')}. Después, elija los tres puntos y ${b('Corregir')}. La primera anotación queda junto a la suya.`,
      ),
      p(
        'Sin señal no puede ver lo que acaba de dar el otro cuidador, así que pregúntele. Si una dosis se registra dos veces, se les avisa a usted y a su trabajador/a. Si de verdad se dio dos veces, llame al médico o al Centro de Toxicología, 1-800-222-1222.',
      ),
      p(
        `¿Vuelve del médico? Elija ${b('Receta nueva')} o ${b('La dosis cambió')} y copie la etiqueta. Puede registrar sus dosis de inmediato. Si un medicamento dice ${b('Indicar sus horas')}, escriba cuándo lo da.`,
      ),
      p(
        `Con un medicamento controlado, elija ${b('Contar')} cuando lo cuente o lo vuelva a surtir. Al final del mes, elija ${b('Firmar el mes')}. ${b('El mes (PDF)')} lo imprime como una tabla, en inglés.`,
      ),
    ),
  },
];

export class DayHelp implements MigrationInterface {
  readonly name = 'DayHelp1798695600000';

  async up(runner: QueryRunner): Promise<void> {
    for (const section of sections) await addHelp(runner, section);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
