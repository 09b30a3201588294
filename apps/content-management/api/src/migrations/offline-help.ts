import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, h, html, p } from '../items/markup';
import { addHelp } from './add-help';

const OWN_PHONE = '/accountmanage?tab=phone';

const fields = {
  category: 'no-signal',
  title: 'With no signal',
  text: html(
    p(
      `On your own phone, Today, Bedtime, the emergency cards and the forms open with no signal. To turn this on, go to ${a(OWN_PHONE, 'My own phone')}, and wait until it says that the phone is ready. Do this only on a phone that has a screen lock and that nobody else uses.`,
    ),
    p(
      'Record doses and fill in forms as always, photos too. A line at the top says how many things are waiting, and how old the information is. With no signal you cannot see what another caregiver has recorded since then, so ask before you give a dose.',
    ),
    p(
      `When the signal is back, open the portal, and all of it goes out by itself. If you are asked to log in, your work is still there. If the portal cannot take something, it tells you: choose ${b('See why')}. After an injury or an emergency, do not wait for a signal to send the report. Phone us.`,
    ),
    h('What stays on the phone'),
    p(
      'The copy of the children’s information is erased when you log out, and after seven days with no signal. What you have not sent is never erased without asking you. If you lose the phone, call us. On a computer that others use, always log out.',
    ),
  ),
  titleInSpanish: 'Sin señal',
  textInSpanish: html(
    p(
      `En su propio teléfono, Hoy, La hora de dormir, las tarjetas de emergencia y los formularios se abren sin señal. Para activarlo, vaya a ${a(OWN_PHONE, 'Mi propio teléfono')} y espere hasta que diga que el teléfono está listo. Hágalo solo en un teléfono que tenga bloqueo de pantalla y que nadie más use.`,
    ),
    p(
      'Anote las dosis y llene los formularios como siempre, también con fotos. Una línea arriba dice cuántas cosas están en espera y de cuándo son los datos. Sin señal no puede ver lo que otro cuidador haya anotado desde entonces, así que pregunte antes de dar una dosis.',
    ),
    p(
      `Cuando vuelva la señal, abra el portal y todo se enviará solo. Si se le pide entrar de nuevo, su trabajo sigue ahí. Si el portal no puede aceptar algo, se lo dice: elija ${b('Ver por qué')}. Después de una lesión o una emergencia, no espere a tener señal para enviar el informe. Llámenos.`,
    ),
    h('Lo que queda en el teléfono'),
    p(
      'La copia de los datos de los niños se borra cuando usted sale, y después de siete días sin señal. Lo que no ha enviado nunca se borra sin preguntarle. Si pierde el teléfono, llámenos. En una computadora que otros usan, salga siempre.',
    ),
  ),
};

/** A new section, so a portal that is in use gets it too. */
export class OfflineHelp implements MigrationInterface {
  readonly name = 'OfflineHelp1798695500005';

  up(runner: QueryRunner): Promise<void> {
    return addHelp(runner, fields);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
