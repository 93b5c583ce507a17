nameWithColour: "{name} ({colour})"

headline:
  waiting: On attend un ami
  invited: On t’invite
  yourTurn: À toi
  yourTurnNamed: À toi, {name}
  theirTurn: "{name} joue"
  draw: Match nul
  abandoned: Partie rangée
  youWin: Tu gagnes !
  theyWin: "{name} gagne !"
  solved: Réussi !
  notSolved: Pas cette fois
  lastTurn: "{name} a joué"
  turnNumber: Tour {number, number} sur {total, number}
  rematchAsked: Revanche ?

banner:
  you: Toi
  watchers: "{count, plural, one {# regarde} other {# regardent}}"
  dismiss: Fermer
  noClock: Le chrono tourne, mais n’a pas pu s’afficher. Recharge pour le voir.

notice:
  catchingUp: Mise à jour…
  reconnecting: Reconnexion…
  blocked: Ce réseau bloque le jeu. Essaies-en un autre.
  cannotSave: Le serveur ne peut pas enregistrer pour l’instant.
  noWorker: "On attend le robot : aucun processus ne le fait jouer."
  botThinks: Le robot réfléchit…
  away: "{name} n’est pas là. Sa place est gardée."
  awayClocked: "{name} n’est pas là. Le temps file."
  stalled: Ça traîne ? Range la partie (menu).
  onItsWay: "{action} est en route…"
  moreOnTheirWay: "{count, plural, one {Une autre action aussi.} other {# autres actions aussi.}}"

action:
  resign: Ton abandon
  abandon: Ta demande d’arrêt
  rematch: Ta demande de revanche
  withdraw: Ton annulation
  name: Ton nouveau nom

recap:
  again: Revoir
  skip: Passer
  againHint: Revoir le dernier tour (L)
  missed: "Pendant ton absence :"
  asked: "Rappel du tour {number, number} :"

menu:
  title: Menu
  soundOn: Son activé
  soundOff: Son coupé
  rules: Règles et touches
  homeKept: Accueil (la partie est gardée)
  homeClocked: Accueil (le chrono continue)
  yourName: Ton nom
  sideName: "{side, select, 0 {Nom de Bleu} other {Nom de Rouge}}"
  keepPlaying: Continuer

resign:
  label: Abandonner
  question: Abandonner ?
  questionFor: Abandonner pour {name} ?
  consequence: La partie s’arrête, et l’autre camp gagne.
  confirm: Oui, abandonner
  reason: "{name} a abandonné."
  yours: Tu as abandonné.
  gaveUp: L’essai a été abandonné.

ending:
  time: "{name} a dépassé le temps."
  abandoned: La partie n’avançait plus. Personne n’a perdu.
  unjoined: Personne n’a rejoint cette partie.

abandon:
  label: Ranger cette partie
  question: Ranger cette partie ?
  unanswered: Personne n’est encore venu. Le lien d’invitation ne marchera plus.
  notYet: >-
    Si {name} ne joue pas pendant {minutes, plural, one {# minute} other {# minutes}}, tu pourras
    ranger la partie ici.
  stalled: >-
    {name} n’a pas joué depuis au moins {minutes, plural, one {# minute} other {# minutes}}. La partie
    s’arrête, et personne ne gagne ni ne perd.
  confirm: Oui, la ranger
  decline: Attendre encore

timeout:
  turn: Temps écoulé
  yours: Tu as dépassé le temps.
  playedForYou: "Trop tard : on a joué pour toi."
  missedOne: Rate aussi ce tour, et tu perds.
  lastChance: Joue à temps, sinon tu perds.
  lostTwice: Rater deux tours de suite fait perdre la partie.
  lostAtOnce: Dans ce match, rater le premier tour fait perdre.

card:
  details: Détails
  result: Résultat
  invite: Inviter

rematch:
  ask: Revanche
  withdraw: Annuler la demande
  youAsked: Tu as demandé une revanche.
  theyAsked: "{name} demande une revanche."
  left: "{name} a quitté la partie."
  youAskedButLeft: Tu as demandé une revanche. {name} n’est plus là, mais le verra à son retour.
  theyAskedButLeft: "{name} a demandé une revanche, mais n’est plus là pour l’instant."

picture:
  save: Garder l’image
  waiting: Les tours de la partie se chargent. L’image sera enregistrée ensuite.
  failed: Impossible de créer l’image. Réessaie.
  player: "{won, select, true {{name} a gagné} other {{name}}}"
  playerWithScore: >-
    {won, select, true {{name} a gagné : {score, number}} other {{name} : {score, number}}}

replay:
  title: Replay
  slider: Étape
  back: Reculer
  "on": Avancer
  play: Lecture
  pause: Pause
  loading: Chargement des tours de la partie…
  empty: Il n’y a aucun tour à montrer.
  start: Le début
  keys: "Flèches : pas à pas. Espace : lire. Échap : fermer."

waitingRoom:
  title: "{name} attend un ami"
  watchOnly: Ce lien sert seulement à regarder. Pour jouer, demande le lien d’invitation à {name}.
  invited: Tu regardes. La place est encore libre.
  join: Jouer, finalement

share:
  title: Partager
  copy: Copier
  copied: Copié
  copyByHand: "Le lien est sélectionné : copie-le toi-même."
  send: Envoyer
  qrCode: QR code
  qrCodeOf: "QR code : {link}"
  loopback: >-
    Cette adresse ne marche que sur cet ordinateur. Pour un autre appareil, lance Punball avec
    --host 0.0.0.0 et ouvre l’adresse qui s’affiche.
  invite:
    title: Lien d’invitation
    about: La première personne à l’accepter joue.
    elsewhere: >-
      Le lien d’invitation est dans le navigateur qui a lancé cette partie. Ouvre-la là-bas, ou
      lances-en une autre.
  watch:
    title: Lien spectateur
    about: Il permet à tout le monde de regarder, mais pas de jouer.
  party:
    title: Lien du tournoi
    about: Il permet à tout le monde de rejoindre le tournoi.
  map:
    title: Lien de la carte
    about: >-
      Il permet à tout le monde de jouer sur cette carte, ou d’en retoucher une copie. Il dure 90
      jours après le dernier partage ou la dernière partie.
  private:
    summary: Continuer dans un autre navigateur
    title: Lien privé
    about: Quiconque l’ouvre joue à ta place. Garde-le pour toi.
    copy: Copier pour moi
    copied: Ta place est copiée
    warning: >-
      Ne le colle que dans un navigateur à toi. Pour montrer la partie à un ami, copie le lien
      spectateur.

desk:
  armies: Armées
  turns: Tours
  noTurns: Encore aucun.
  hint: Choisis-en un pour le revoir.
  turn: Tour {number, number}, {name}. {summary}
