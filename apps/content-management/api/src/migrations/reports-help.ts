import type { MigrationInterface, QueryRunner } from 'typeorm';
import { a, b, bullets, html, p } from '../items/markup';
import { addHelp } from './add-help';

const reports = {
  category: 'staff-reports',
  title: 'For staff: reports',
  text: html(
    p(
      `${a('/reports', 'Reports')} has a month's figures, of the homes that you reach. Open one to read how it is worked out.`,
    ),
    bullets(
      'Compare it by month, team, worker or county. Choose a bar to see the rows behind it.',
      'A row counts for whoever was the worker of its home on that day.',
      `${b('Missing')} means that part of the portal is not answering. It never means zero.`,
    ),
  ),
  titleInSpanish: 'Para el personal: informes',
  textInSpanish: html(
    p(
      `${a('/reports', 'Informes')} muestra las cifras de un mes, de los hogares a su alcance. Abra una para leer cómo se calcula.`,
    ),
    bullets(
      'Compárela por mes, equipo, trabajador o condado. Elija una barra para ver sus filas.',
      'Una fila cuenta para quien tenía ese hogar a su cargo aquel día.',
      `${b('Falta')} significa que una parte del portal no responde. Nunca significa cero.`,
    ),
  ),
};

export class ReportsHelp implements MigrationInterface {
  readonly name = 'ReportsHelp1798733525000';

  async up(runner: QueryRunner): Promise<void> {
    await addHelp(runner, reports);
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
