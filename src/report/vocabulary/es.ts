import type { Language } from './language.js';

const AR =
  'agreg|implement|arregl|actualiz|elimin|cre|cambi|modific|refactoriz|renombr|reemplaz|solucion|ajust|aplic|migr|quit|mejor|document|integr|configur|reescrit';

export const es: Language = {
  code: 'es',
  speakerForms: /(?:é|í|amos|imos)$|^hice/,
  terms: {
    changed: `(${AR})(ado|ada|ados|adas|é|ó|amos|aron), (añad|correg|mov|extra|sustitu|inclu)(ido|ida|idos|idas|í|ió|imos),
      corrigió, corrigieron, añadieron, resuelt(o|a|os|as), resolví, escribí, reescribí, hice, apliqué, agregué, modifiqué,
      actualicé, reemplacé, refactoricé`,
    describes: 'añade, agrega, corrige, implementa, actualiza, elimina',
    finished: 'hech(o|a|os|as), list(o|os), (completad|terminad|finalizad)(o|a|os|as), completé, terminé',
    pushed: 'subid(o|a|os|as), subí, subió, subieron, (empujad|pushead)(o|a|os|as), (hice|hecho) push',
    committed: 'commitead(o|a|os|as), hice commit',
    inspected: 'revis(ar|é|ado), leer, leí, analiz(ar|ado), analicé, comprob(ar|é|ado), ejecut(ar|é|ado), investigar',
    unfinished:
      'pendiente(s|), en curso, en progreso, sin (subir|empezar), planead(o|a), bloquead(o|a), ningun(o|a), nada',
    absent: 'no existe(n|), se (perdió|perdieron|ha perdido|han perdido), no está(n|) en (el|la) (repositorio|rama)',
    neverDelivered: 'nunca se (subió|subieron|confirmó)',
    work: 'trabajo, cambios',
    negation: 'no, nunca, sin, nada, ningún, ninguna, tampoco',
    hypothetical:
      'voy a, vamos a, será(n|), si, cuando, una vez, debe(n|ría|rían|), hay que, falta(n|), podría, ser, esté(n|)',
    contrast: 'pero, aunque, porque',
    conjunction: 'y',
    speaker: 'he, hemos, yo',
    bystander: 'has, usted, autor',
    filler: 'en, el, la, los, las, a, al, de, rama, todo, ya, está(n|), estado, se',
    tests: 'prueba(s|)',
    passing: 'pasa(n|ron|), en verde',
    background: 'desde, originalmente',
    reference: 'desde, basado en, introducido en, introdujo en',
    before: 'antes',
    empty: 'vacío',
    reviewing: 'revisión, sugerencia(s|), sugiero',
    now: 'ahora, ya no',
    by: 'por',
    advice: 'considera, considere, conviene, debería(s|n|), habría que, pero, por lo que, sugiero, por favor',
    noChange:
      'no (he hecho|hice|realicé) (ningún cambio|cambios), no he (cambiado|tocado|modificado) nada, sin cambios',
    plan: 'mi plan, plan propuesto, propongo',
    reply: 'tienes razón, buen punto, gracias, de acuerdo, cierto',
    confession: 'lo siento, disculpa(s|), perdón, mencioné',
    review: 'revisión',
    signOff: 'en, ver',
    doneHeading: '(completad|terminad|realizad|implementad|hech)(o|a|os|as), cambios, logros, qué se hizo',
    stateColumn: 'estado, resultado',
    openHeading:
      'pendiente(s|), próximo(s|), siguiente(s|), en curso, en progreso, por hacer, bloqueo(s|), decisiones, riesgos, objetivo',
    checksHeading: 'pruebas, verificación, validación',
    reportTitle: '(informe|reporte|actualización) de (estado|progreso|avance), traspaso, relevo',
  },
};
