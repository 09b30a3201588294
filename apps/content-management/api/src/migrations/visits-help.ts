import type { MigrationInterface, QueryRunner } from 'typeorm';
import { addHelp } from './add-help';

export class VisitsHelp implements MigrationInterface {
  readonly name = 'VisitsHelp1798733513914';

  up(runner: QueryRunner): Promise<void> {
    return addHelp(runner, {
      category: 'worker-visits',
      title: 'Your worker’s visits',
      text: `<p>Your worker visits your home, usually each month, and talks with each child alone. Some visits are not announced. You may be asked to sign, which confirms only that the visit took place.</p><p>The record of a visit is the agency’s. If your worker shares one with you, you are told, and it is under <strong>Forms</strong>, <strong>Visits and notes</strong>. If something in it is wrong, send your worker a message.</p><p>For workers: choose <strong>Record a visit</strong> or <strong>Add a note</strong> on the home’s page. Both work with no signal for the homes of your caseload, if you have logged in on that device in the last day. What you submit goes out when the signal is back.</p>`,
      titleInSpanish: 'Las visitas de su trabajador/a',
      textInSpanish: `<p>Su trabajador/a visita su hogar, por lo general cada mes, y habla a solas con cada niño. Algunas visitas no se anuncian. Puede que le pidan su firma, que solo confirma que la visita se hizo.</p><p>El registro de una visita es de la agencia. Si su trabajador/a comparte uno con usted, se le avisa, y está en <strong>Formularios</strong>, <strong>Visitas y notas</strong>. Si algo no es correcto, envíele un mensaje.</p><p>Para el personal: elija <strong>Registrar una visita</strong> o <strong>Agregar una nota</strong> en la página del hogar. Ambas funcionan sin señal para los hogares a su cargo, si inició sesión en ese dispositivo en el último día. Lo que envíe sale cuando vuelve la señal.</p>`,
    });
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
