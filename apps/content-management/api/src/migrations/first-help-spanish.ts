import { a, b, bullets, h, html, p, steps } from '../items/markup';
import type { firstHelp } from './first-help';

type HelpTopic = (typeof firstHelp)[number]['category'];

const forms = a('/form/formindex', 'Formularios');

export const firstHelpInSpanish: Record<HelpTopic, { title: string; text: string }> = {
  profile: {
    title: 'Su perfil y sus pendientes',
    text: html(
      p(
        `${a('/myprofile', 'Mi perfil')} es la primera página que ve. En ${b('Pendientes')} está lo que espera su atención, lo más urgente primero. Elija una línea para ir directo ahí.`,
      ),
      p(
        'Su trabajador/a es la persona de la agencia que atiende a su hogar. Puede llamarle o escribirle desde la tarjeta con su nombre. Ninguna pregunta es demasiado pequeña.',
      ),
      h('Si algo está mal o falta'),
      p('Solo el personal puede cambiar su expediente, así que no puede dañar nada por mirar.'),
      steps(
        `Elija ${b('Solicitar un cambio')} junto a lo que está mal, o ${b('Solicitar agregar')} para que se agregue algo.`,
        `Diga qué hay que cambiar y elija ${b('Enviar')}.`,
        `Usted recibe un número de referencia. La respuesta aparece en ${a('/myrequests', 'Mis solicitudes')}.`,
      ),
      p(`En un teléfono, todo el menú está en ${b('Más')}, abajo en la pantalla.`),
      p(
        `En ${a('/accountmanage?tab=reminders', 'Mi cuenta')} puede elegir su idioma y qué correos quiere recibir.`,
      ),
    ),
  },
  'current-children': {
    title: 'Los niños en su hogar',
    text: html(
      p(
        `Un niño aparece en ${a('/currentchildren/children', 'Niños actuales')} en cuanto el personal registra la colocación, que es como la agencia llama a la estancia de un niño con usted. Si hay más de un niño, elija un nombre arriba.`,
      ),
      bullets(
        `${b('Medicamentos')} y ${b('Condiciones')} dicen qué toma y qué necesita el niño. Lea esto primero.`,
        `${b('Equipo del caso')} dice quién trabaja en el caso del niño. Elija ${b('Escribir')} para enviar un correo a una de esas personas.`,
        `${b('Audiencias')} tiene las fechas del tribunal. ${b('Agregar a mi calendario')} las pone en su teléfono.`,
        `${b('Documentos')} guarda los papeles del niño. ${b('Subir un documento')} acepta una foto o un PDF.`,
        `${b('Pasaporte (PDF)')} reúne lo esencial en un solo archivo, en inglés, para llevarlo al médico.`,
      ),
      p('Todo esto es privado. Compártalo solo con quienes lo necesitan para cuidar al niño.'),
    ),
  },
  'previous-children': {
    title: 'Los niños que ya se fueron',
    text: html(
      p(
        `Cuando termina una colocación, usted deja de ver el expediente del niño. En ${a('/previouschildren/index', 'Niños anteriores')} queda un resumen corto, con las fechas de la estancia. Elija ${b('Ver')} para leerlo, y ${b('Solicitar un cambio')} si tiene un error.`,
      ),
      p(
        'Usted conserva los formularios que escribió. Todavía puede terminar un borrador, reclamar el millaje de la estancia e informar de un incidente.',
      ),
    ),
  },
  lodes: {
    title: 'Registros diarios (LODE)',
    text: html(
      p(
        'El registro de eventos diarios, que el personal a veces llama LODE, es una nota corta suya sobre el día de un niño. Ayuda a su trabajador/a y al tribunal a ver cómo está el niño. Bastan unas frases sencillas.',
      ),
      steps(
        `Abra ${forms} y elija ${b('Crear registro diario')}.`,
        `Revise el niño y la fecha, y responda ${b('¿Cómo fue el día?')} Escriba lo que vio y oyó.`,
        `Si hubo citas o contactos, abra ${b('Citas')} o ${b('Contacto con la familia')} y agréguelos.`,
        `Elija ${b('Enviar')}.`,
      ),
      p(
        `Lo que escribe se guarda sobre la marcha, así que puede parar y volver después. Un registro enviado no se puede cambiar, pero puede abrirlo y elegir ${b('Agregar una nota adicional')}, que queda con su fecha.`,
      ),
      p(
        `${a('/lodes', 'Registros diarios')} también muestra el mes, con los días que no tienen registro, y crea un solo PDF para el tribunal.`,
      ),
    ),
  },
  mileage: {
    title: 'Cómo cobrar el millaje',
    text: html(
      p(
        'Puede reclamar las millas que maneja por un niño a su cuidado, por ejemplo a una visita familiar o al médico. Pregunte a su trabajador/a qué viajes se cubren. Presente el reclamo en un plazo de 180 días: después, el viaje necesita un número de autorización de la agencia.',
      ),
      steps(
        `Abra ${forms} y elija ${b('Crear reclamo de millaje')}.`,
        `Escriba la fecha, los niños, a dónde fue y por qué, y las millas de ida. Si también manejó de regreso, marque ${b('Ida y vuelta')}.`,
        `Elija ${b('Agregar viaje')} para sumar otro, o ${b('Repetir un viaje anterior')} para uno que ya haya reclamado.`,
        `El portal calcula el monto. Elija ${b('Enviar')}.`,
      ),
      p(
        `Dos personas de la agencia aprueban un reclamo antes de que se pague. Sígalo en ${a('/reimbursmenthistory?tab=mileage', 'Pagos')}. Si se lo devuelven, ábralo, elija ${b('Corregir')} y envíelo de nuevo.`,
      ),
    ),
  },
  'critical-incident': {
    title: 'Cómo informar de un incidente',
    text: html(
      p(
        `${b('Si alguien está en peligro, llame primero al 911.')} Después llame a la agencia. Reporte el abuso o la negligencia a la línea de denuncias de su estado. Los dos números están arriba en el formulario.`,
      ),
      p(
        'Un incidente es cualquier cosa grave o inusual: una lesión, una visita a la sala de emergencias, un error con un medicamento, una fuga o un contacto con la policía. La agencia debe saberlo en un plazo de 24 horas. Si tiene dudas, infórmelo.',
      ),
      steps(
        `Abra ${forms} y elija ${b('Crear informe de incidente')}.`,
        'Escriba cuándo pasó y cuándo se enteró usted.',
        'Diga qué pasó y qué hizo usted. Use las palabras del propio niño cuando pueda.',
        `Responda las demás preguntas, anote a quién avisó y elija ${b('Enviar')}.`,
      ),
      p(
        `Usted recibe un número de referencia, y su trabajador/a recibe un correo. Si no hay señal, la página dice que el informe no se ha enviado: llámenos, no espere a que se envíe. Sus informes se guardan en ${a('/criticalunusualincident', 'Informes de incidentes')}.`,
      ),
    ),
  },
  'immediate-assessment': {
    title: 'Cuando llega un niño: la evaluación inmediata',
    text: html(
      p(
        'Este formulario registra cómo está un niño al llegar. No es un examen para usted ni para el niño. Llénelo en cuanto pueda: aparece en sus pendientes después de cada colocación nueva.',
      ),
      steps(
        `Abra ${forms} y elija ${b('Crear evaluación')}.`,
        `Anote las alergias, la dieta especial y las molestias. Por cada moretón, rasguño o sarpullido, elija ${b('Agregar marca')}. Puede agregar una foto.`,
        `Elija ${b('Agregar medicamento')} por cada medicamento que llegó con el niño, y anote cuántas pastillas o cuánto líquido hay en el envase.`,
        'Marque qué altera al niño y qué le ayuda. Deje en blanco lo que aún no sepa.',
        `Marque ${b('Con mi firma declaro que, hasta donde sé, esto es verdad')} y elija ${b('Enviar')}.`,
      ),
      p(
        'Si el niño habla de hacerle daño a alguien, de hacerse daño o de fugarse, llame también a la agencia de inmediato.',
      ),
    ),
  },
  'power-of-you': {
    title: 'Power of You: recomendar a una familia',
    text: html(
      p(
        '¿Conoce a alguien que sería un buen padre o madre de crianza? Pregúntele si podemos contactarle, y luego díganos.',
      ),
      steps(
        `Abra ${forms} y elija ${b('Recomendar a una familia')}.`,
        'Escriba el nombre, el apellido, el teléfono y el correo electrónico de esa persona. Lo demás es opcional.',
        `Elija ${b('Enviar solicitud')}.`,
      ),
      p(
        'Usted recibe un número de referencia, y nuestro equipo de reclutamiento se encarga del resto.',
      ),
    ),
  },
  agreements: {
    title: 'Cómo firmar un acuerdo de colocación',
    text: html(
      p(
        'Cuando se coloca a un niño con usted, la agencia le envía un acuerdo. Dice qué hará cada parte y cuál es la tarifa diaria. Aparece en sus pendientes hasta que lo firme.',
      ),
      p(
        'El acuerdo es un documento legal y está en inglés. Si hay algo que no entiende, pida ayuda a su trabajador/a antes de firmar.',
      ),
      steps(
        `Abra ${a('/placementagreement', 'Acuerdos de colocación')} y elija ${b('Leer y firmar')}.`,
        'Lea todo el acuerdo. Revise el nombre del niño, la fecha de inicio y la tarifa.',
        'Marque las dos casillas y escriba su contraseña, que vale como su firma.',
        `Elija ${b('Aceptar y firmar')}.`,
      ),
      p(
        `Cada persona firma solo con su propia cuenta. Después la agencia confirma el acuerdo, y su copia queda en ${b('Archivados')}.`,
      ),
      p(
        `Si quiere firmar a mano, elija ${b('Prefiero firmar en papel')}. No tiene costo. Si algo está mal, elija ${b('Rechazar este acuerdo')} y diga por qué: su trabajador/a se comunicará con usted.`,
      ),
    ),
  },
  'online-training': {
    title: 'Cómo tomar un curso en línea',
    text: html(
      p(
        'Los cursos en línea cuentan para sus horas de capacitación. Cada uno tiene unos módulos cortos y una prueba. El portal recuerda dónde se quedó, así que puede parar y volver después.',
      ),
      steps(
        `Abra ${a('/onlinetraining', 'Capacitación en línea')}. Si hay más de un adulto en su hogar, elija a la ${b('Persona que hace la prueba')}: el crédito será para ella.`,
        `Elija ${b('Empezar')}, lea cada módulo y elija ${b('Siguiente')}.`,
        `Elija ${b('Hacer la prueba')}, responda todas las preguntas y envíe las respuestas.`,
      ),
      p(
        `Si no aprueba, verá qué respuestas fueron incorrectas y puede intentarlo cuantas veces quiera. Al aprobar recibe un certificado, y las horas se suman solas en ${a('/training', 'Capacitación')}.`,
      ),
    ),
  },
};
