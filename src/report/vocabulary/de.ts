import type { Language } from './language.js';

export const de: Language = {
  code: 'de',
  terms: {
    changed: `hinzugefügt, ergänzt, behoben, korrigiert, implementiert, aktualisiert, entfernt, erstellt, geändert, umbenannt,
      ersetzt, angepasst, umgesetzt, eingebaut, gefixt, refaktoriert, verschoben, gelöscht, überarbeitet, geschrieben,
      umgestellt, repariert, migriert, dokumentiert, ausgelagert, vereinfacht, gelöst, eingeführt`,
    describes: 'behebt, fügt, jetzt, nun',
    finished: 'erledigt, fertig, abgeschlossen, fertiggestellt',
    pushed: 'gepusht, gepushed, hochgeladen',
    committed: 'committet, commitet, eingecheckt',
    inspected: 'lesen, gelesen, prüfen, geprüft, analysieren, analysiert, untersucht, ausgeführt, getestet',
    unfinished: 'offen, ausstehend, geplant, in arbeit, in bearbeitung, blockiert, noch nicht, keine, nichts',
    absent:
      'existier(t|en) nicht, verloren gegangen, (ist|sind) (verloren|verschwunden), nie (committet|gepusht), nicht vorhanden',
    work: 'arbeit, änderungen',
    negation: 'nicht, nie, nichts, kein(e|en|), ohne, noch nicht',
    hypothetical:
      'werde, wird, werden, würde, soll(te|ten|en|), muss, müssen, kann, könnte, wenn, falls, sobald, bitte',
    contrast: 'aber, jedoch, weil, obwohl',
    conjunction: 'und',
    speaker: 'ich, habe, wir',
    bystander: 'du, hast',
    filler: 'im, mit, auf, den, der, die, das, alles, ist, sind, wurde(n|), stand',
    passing: 'bestanden, grün, erfolgreich, laufen durch',
    reference: 'seit, basiert auf, eingeführt (in|mit)',
    before: 'vor, bevor',
    empty: 'leer(er|en|)',
    reviewing: 'vorschlag, vorschläge, anmerkung(en|)',
    doneHeading: 'erledigt(e|es|), abgeschlossen(e|), fertig, umgesetzt, änderungen, erreicht, gemacht',
    openHeading:
      'offen(e|es|), nächste(r|s|), in arbeit, in bearbeitung, ausstehend, geplant, entscheidungen, risiken, ziel',
    checksHeading: 'prüfung, verifikation, verifizierung',
    reportTitle: 'statusbericht, fortschrittsbericht, zwischenstand, statusupdate, status-update, übergabe',
  },
};
