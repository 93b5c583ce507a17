loading:
  finding: On cherche la page…
  slow: On essaie encore de joindre le serveur…
  slowAdvice: Vérifie ta connexion. La partie s’ouvrira toute seule dès que possible.
  blocked: La connexion en direct est bloquée
  blockedAdvice: >-
    Le serveur répond, mais quelque chose en chemin bloque les WebSockets, dont le jeu a besoin.
    Essaie un autre réseau, ou coupe ton VPN ou ton proxy. Si personne ne peut jouer ici, préviens
    la personne qui gère ce site.
  blockedCure: >-
    Si c’est toi : un proxy doit transmettre les en-têtes Host et Upgrade, et Punball a peut-être
    besoin de --public-url {url}
  seatKept: Ta place est gardée.
  actionKept: Ta place est gardée, et ton dernier coup attend d’être envoyé.

failure:
  gone: Cette feuille a disparu
  goneAdvice: >-
    Le lien est mal tapé, ou sa partie a été jetée. Une partie est gardée 7 jours, ou quelques
    heures si personne n’a joué.
  outdated: Cette page n’est plus à jour
  outdatedAdvice: >-
    Cette partie utilise quelque chose que la page ne connaît pas encore. Recharge-la pour la mettre
    à jour.
  noMap: La carte ne s’est pas chargée

invitation:
  label: Invitation
  from: "{host} t’invite à jouer à {game}"
  fromUnnamed: On t’invite à jouer à {game}
  own: C’est ta propre invitation. Si tu l’acceptes, cet onglet jouera contre {host}.
  learn: Tu débutes ? Petite leçon
  learnFirst: Apprendre, puis jouer
  join: Jouer
  watch: Regarder
  backToSeat: Retour à ma place

watching:
  noSeat: Ce lien ne donne pas de place ici, alors tu regardes.
  usedInvite: "La place est prise : tu regardes. Pour jouer, demande une autre invitation."
  wrongInvite: Invitation coupée, ou faite pour une autre partie. Redemande le lien.

undelivered: >-
  {action, select, resign {Ton abandon n’a pas compté. {why}} abandon {La partie n’a pas été rangée.
  {why}} rematch {Ta réponse pour la revanche n’a pas compté. {why}} name {Ton nouveau nom n’a pas
  été enregistré. {why}} bank {Ton score n’a pas été inscrit. {why}} continue {Ton « Continuer » n’a
  pas compté. {why}} retire {Ta campagne n’a pas été arrêtée. {why}} other {Ton dernier coup n’a pas
  été joué. {why}}}
tooLate: Le temps était écoulé.
movedOn: La partie avait avancé entre-temps.
tooManyWaiting: >-
  Trop de choses attendent d’être envoyées. Réessaie quand la connexion sera revenue.
