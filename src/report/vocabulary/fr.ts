import type { Language } from './language.js';

const ER =
  'ajout|corrig|implément|supprim|cré|modifi|renomm|remplac|refactoris|déplac|appliqu|migr|amélior|document|intégr|configur|répar|retir|ajust|simplifi';

export const fr: Language = {
  code: 'fr',
  terms: {
    changed: `(${ER})(é|ée|és|ées), mis(e|es|) à jour, résolu(e|s|es|), écrit, réécrit, extrait, ajout (de|d'un|d'une|du|des), (suppression|correction|mise à jour) (de|du|des)`,
    describes: 'ajoute, corrige, implémente, supprime',
    finished: 'fait(e|s|), fini(e|s|), (termin|achev|livr)(é|ée|és|ées)',
    pushed: '(pouss|push)(é|ée|és|ées)',
    committed: '(commit|committ)(é|ée|és|ées)',
    inspected: 'lire, lu, relu, analys(er|é), vérifi(er|é), lanc(er|é), examin(er|é)',
    unfinished: 'à faire, en cours, en attente, prévu(e|), bloqué(e|), aucun(e|), rien',
    absent: "n'existe(nt|) (pas|plus), (a|ont) disparu, (a été|est) perdu(e|), (ont été|sont) perdu(s|es), introuvable",
    neverDelivered: 'jamais été (commit|pouss)(é|ée|és|ées)',
    work: 'travail, modifications, changements',
    negation: 'pas, jamais, rien, aucun(e|), non, sans',
    hypothetical:
      'vais, allons, sera, seront, serait, si, quand, une fois, dès que, doit, doivent, devrait, faut, faudrait, être',
    contrast: 'mais, cependant, parce que',
    conjunction: 'et, puis',
    speaker: "j'ai, nous avons, l'ai",
    bystander: "vous avez, tu as, l'auteur",
    filler: "dans, le, la, les, sur, branche, tout, est, c'est, été, statut, état",
    passing: 'passe(nt|), réussi(s|ssent|), au vert',
    reference: 'depuis, basé sur, introduit(e|) (dans|par)',
    before: 'avant',
    empty: 'vide',
    reviewing: 'revue, relecture, je suggère',
    now: 'désormais, maintenant',
    by: 'par',
    advice: 'envisagez, pensez, devrait, devriez, faudrait, mais, veuillez, vaudrait',
    noChange: 'aucune modification, aucun changement, rien (modifié|changé)',
    plan: 'mon plan, je propose',
    reply: 'bien vu, effectivement, merci, exact',
    confession: 'désolé(e|), excuses, mentionné',
    review: 'revue, relecture',
    signOff: 'dans, voir',
    doneHeading: 'fait(s|), (termin|réalis|achev|effectu)(é|ée|és|ées), modifications, changements, réalisations',
    stateColumn: 'statut, état, résultat',
    openHeading:
      'à faire, prochaine(s|), en cours, reste, restant(es|), blocage(s|), décisions, risques, objectif, suite',
    checksHeading: 'vérification(s|)',
    reportTitle:
      "(rapport|point|état) d'(avancement|étape), rapport (d'état|de statut|de progression), passation, compte rendu",
  },
};
