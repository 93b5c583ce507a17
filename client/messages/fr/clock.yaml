dial:
  seconds: "{seconds, number}"
  both: "{minutes, number}:{seconds}"
  minutes: "{minutes, number}’"
  hours: "{hours, number} h"
lastChanceMark: "!"

span:
  seconds: "{count, plural, one {# seconde} other {# secondes}}"
  minutes: "{count, plural, one {# minute} other {# minutes}}"
  hours: "{count, plural, one {# heure} other {# heures}}"
  days: "{count, plural, one {# jour} other {# jours}}"

yours: Il te reste {span}.{last, select, true { Passé ce délai, tu perds.} other {}}
theirs: >-
  Il reste {span} à {name}.{last, select, true { Passé ce délai, sa partie est perdue.} other {}}
warning: Plus que {span}{last, select, true {, sinon tu perds} other {}}.

terms: "Au chrono : {span} par tour."
rule: Temps écoulé, tu passes ton tour. Deux fois de suite, tu perds.

choice:
  legend: Temps par tour
  none: Sans chrono
  noneAbout: Vous jouez quand vous voulez.

change:
  add: Avec chrono
  current: "{span} par tour"
  starts: Le chrono démarre dès que ton ami arrive.
  title: Le chrono
  newLink: Cela crée un nouveau lien d’invitation. L’ancien ne marchera plus.
  confirm: Créer le nouveau lien

rules:
  title: Chrono et absences
  clock: >-
    Une partie sur deux appareils peut avoir un chrono, qui donne le même temps à chaque tour.
  losing: >-
    Dépasser le temps deux fois de suite fait perdre la partie. En match rapide ou en tournoi, le
    dépasser à ton premier tour suffit.
  leaving: >-
    Sans chrono, un ami peut t’oublier. Au bout de {minutes, plural, one {# minute} other {#
    minutes}}, tu peux ranger la partie depuis le menu, et personne ne perd.
