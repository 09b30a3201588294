import type { MigrationInterface, QueryRunner } from 'typeorm';
import { b, bullets, html, p } from '../items/markup';
import { addHelp } from './add-help';

export class PacketHelp implements MigrationInterface {
  readonly name = 'PacketHelp1798733135228';

  up(runner: QueryRunner): Promise<void> {
    return addHelp(runner, {
      category: 'audit-packet',
      title: 'For staff and auditors: search and audit packets',
      text: html(
        p(
          `Press ${b('Ctrl-K')}, or the magnifier on a phone, to find a home, caregiver, child, lead, phone number or reference. You find only what you may open.`,
        ),
        p(`An ${b('Audit packet')} holds the records of up to 50 homes for up to five years.`),
        bullets(
          `Add the homes and set the days. ${b('What is missing')} comes first, and each line opens its record.`,
          `${b('Download the packet')} saves one ZIP file. Open ${b('00 Index')} first. You can cancel while it is being made.`,
          'A part or a file that could not be put in is named on the first page. Try again later to get it.',
          'The file holds children’s records, so keep it as the agency requires. Each download is in the audit trail.',
        ),
      ),
      titleInSpanish: 'Para el personal y los auditores: búsqueda y paquetes de auditoría',
      textInSpanish: html(
        p(
          `Presione ${b('Ctrl-K')}, o la lupa en un teléfono, para buscar un hogar, un cuidador, un niño, un prospecto, un teléfono o una referencia. Solo encuentra lo que puede abrir.`,
        ),
        p(
          `Un ${b('Paquete de auditoría')} reúne los registros de hasta 50 hogares durante un máximo de cinco años.`,
        ),
        bullets(
          `Agregue los hogares y elija los días. ${b('Lo que falta')} aparece primero, y cada línea abre su registro.`,
          `${b('Descargar el paquete')} guarda un archivo ZIP, en inglés. Abra primero ${b('00 Index')}. Puede cancelar mientras se prepara.`,
          'La primera página indica las partes o los archivos que no se pudieron incluir. Vuelva a intentarlo más tarde para obtenerlos.',
          'El archivo contiene expedientes de niños, así que guárdelo como exige la agencia. Cada descarga queda en el registro de auditoría.',
        ),
      ),
    });
  }

  down(): Promise<never> {
    return Promise.reject(new Error(`${this.name} cannot be undone`));
  }
}
