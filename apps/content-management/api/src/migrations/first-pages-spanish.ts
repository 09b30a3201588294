import type { TextPage } from '@hearth/content-management-contract';
import { a, b, bullets, h, html, p, steps } from '../items/markup';

export const firstPagesInSpanish: Record<TextPage, { title: string; text: string }> = {
  about: {
    title: 'Sobre nosotros',
    text: html(
      p(
        'Cuando un niño no puede quedarse en su casa sin peligro, buscamos una familia que lo cuide, y acompañamos a esa familia todo el tiempo que haga falta.',
      ),
      p(
        `En este portal, nuestras familias de crianza y de parientes se mantienen al día con su expediente, sus formularios y su trabajador/a. Lea ${a('/whoweare', 'quiénes somos')} y ${a('/whatwedo', 'qué hacemos')}.`,
      ),
    ),
  },
  disclaimer: {
    title: 'Aviso legal',
    text: p(
      'Lo que lee aquí es información general, no asesoría legal ni médica. No controlamos los otros sitios web que enlazamos. Nadie vigila este portal las 24 horas: en una emergencia, llame al 911.',
    ),
  },
  whoweare: {
    title: 'Personas que acompañan a las familias',
    text: html(
      p(
        'Somos una agencia de bienestar infantil. Nuestro personal recluta, capacita y apoya a las familias de crianza, y a los parientes y amigos que se hacen cargo de un niño al que ya quieren.',
      ),
      p(
        'A los niños les va mejor entre personas y lugares que conocen. Por eso buscamos primero a sus parientes, mantenemos juntos a los hermanos cuando se puede y trabajamos por un regreso seguro a casa.',
      ),
    ),
  },
  whatwedo: {
    title: 'Un hogar por el tiempo que un niño lo necesite',
    text: html(
      bullets(
        `${b('Crianza temporal.')} Una familia con licencia cuida a un niño mientras sus padres trabajan para que vuelva a casa.`,
        `${b('Cuidado por parientes.')} Un abuelo o una abuela, otro pariente o una amistad cercana hace lo mismo, con nuestra ayuda.`,
        `${b('Cuidado terapéutico.')} Una familia con más capacitación cuida a un niño que necesita más.`,
        `${b('Relevo.')} Una estancia corta que da un descanso a los cuidadores del niño.`,
        `${b('Adopción.')} Una familia permanente, cuando no es posible volver a casa.`,
      ),
      h('Cómo empezar'),
      steps(
        `${a('/fosterfamilyinquiry', 'Pídanos que le contactemos')}. Preguntar no le compromete a nada.`,
        'Conozca a un/a trabajador/a y tome las clases de preparación.',
        'Complete la verificación de antecedentes y el estudio del hogar para su licencia.',
      ),
    ),
  },
  whereweserve: {
    title: 'Kansas, Nebraska y Oklahoma',
    text: p(
      'Trabajamos con familias de estos tres estados. Cada uno tiene sus propias reglas de licencias y capacitación, y su trabajador/a le explicará las de su estado. Llámenos para encontrar la oficina más cercana.',
    ),
  },
  newsroom: {
    title: 'Para periodistas',
    text: p(
      'Con gusto hablamos de la crianza temporal y del cuidado por parientes. Nunca hablamos de un niño ni de una familia, ni decimos si un niño está a nuestro cuidado.',
    ),
  },
};
