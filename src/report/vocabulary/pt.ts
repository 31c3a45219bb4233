import type { Language } from './language.js';

const AR =
  'adicion|implement|atualiz|cri|alter|refator|renome|ajust|aplic|migr|melhor|document|integr|configur|consert|troc|acrescent';

export const pt: Language = {
  code: 'pt',
  speakerForms: /(?:ei|i|í|amos)$|^fiz/,
  terms: {
    changed: `(${AR})(ado|ada|ados|adas|ei|amos), (corrig|remov|resolv|mov)(ido|ida|idos|idas|i), substituí(do|da|), escrevi,
      reescrevi, fiz, apliquei, troquei, extraí, incluí`,
    describes: 'adiciona, corrige, implementa, atualiza',
    finished: '(feit|pront|concluíd|finalizad|terminad)(o|a|os|as), concluí, terminei, finalizei, entregue(s|)',
    pushed: '(enviad|pushad)(o|a|os|as), enviei, subi, (fiz|feito|dei) (o |)push, push (feito|realizado)',
    committed: '(commitad|comitad)(o|a|os|as), commitei, fiz (o |)commit',
    inspected: 'revis(ar|ei), ler, li, analis(ar|ei), verific(ar|ado), verifiquei, rod(ar|ei), execut(ar|ei)',
    unfinished: 'pendente(s|), em andamento, em progresso, a fazer, planejad(o|a), bloquead(o|a), nenhum(a|), nada',
    absent:
      'não existe(m|), (foi|foram) perdid(o|a|os|as), se perdeu, sumiu, não est(á|ão) n(o|a) (repositório|branch)',
    neverDelivered: 'nunca (foi|foram) (commitad|enviad)(o|a|os|as)',
    work: 'trabalho, alterações, mudanças',
    negation: 'não, nao, nunca, sem, nada, nenhum(a|)',
    hypothetical: 'vou, vamos, será, serão, se, quando, assim que, deve(m|ria|), precisa(m|), falta(m|), poderia, ser',
    contrast: 'mas, porém, embora, porque',
    conjunction: 'e',
    speaker: 'eu',
    bystander: 'você, autor',
    filler: 'no, na, em, o, os, para, tudo, já, foi, foram, está, estão, estado',
    tests: 'teste(s|)',
    passing: 'passa(m|ram|ndo|), passou, verde(s|)',
    background: 'desde, originalmente',
    reference: 'desde, baseado em, introduzid(o|a) (em|no)',
    before: 'antes',
    empty: 'vazio',
    reviewing: 'revisão, sugest(ão|ões), sugiro',
    now: 'agora',
    by: 'por, pel(o|a)',
    advice: 'considere, convém, deveria, seria melhor, mas, sugiro, recomendo, por favor',
    noChange: 'não (fiz|alterei|mudei) (nenhuma alteração|alterações|nada), nenhuma alteração',
    plan: 'meu plano, plano proposto, proponho',
    reply: 'tem razão, boa, obrigad(o|a), de acordo',
    confession: 'desculpe, desculpas, mencionei',
    review: 'revisão',
    signOff: 'em, no, ver',
    doneHeading: '(concluíd|feit|realizad|implementad|finalizad)(o|a|os|as), alterações, mudanças, entregas, entregue',
    stateColumn: 'estado, situação, resultado',
    openHeading:
      'pendente(s|), pendências, próxim(o|a|os|as), em andamento, a fazer, bloqueio(s|), decisões, riscos, objetivo, plano',
    checksHeading: 'testes, verificação, validação',
    reportTitle: '(relatório|atualização) de (status|progresso|andamento), passagem de (turno|bastão)',
  },
};
