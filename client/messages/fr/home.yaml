motto: Les jeux des dernières pages du cahier
play:
  bot: Défier le robot
  local: À deux, un écran
  friend: Inviter un ami
usualGame: Revenir au jeu habituel
moreOf: Plus de {game}
rules: Règles

setUp:
  title: Une partie de {game}
  play: Jouer
  bot: Le robot
  local: À deux ici
  friend: Par lien
  solo: En solo
  name: Ton nom, si tu veux
  start: Jouer

inbox:
  label: Parties en cours et résultats
  title: Reprendre
  putAway: Précédentes
  showAll: Tout voir ({count, number})
  showMore: Voir plus
  showFewer: Voir moins
  dismiss: Masquer
  restore: Ressortir
  undo: Annuler
  offline: Hors ligne, on réessaie…
  unanswered: Sans réponse, on réessaie…
  tabTitle: ({count, number}) {site}
  turns: C’est à toi dans {count, plural, one {# partie} other {# parties}}.

  versus: "{blue} contre {red}"
  noGuest: Pas encore d’invité
  unknown: Une partie gardée

  status:
    undelivered: Ton coup n’est pas passé
    yourTurn: À toi
    theirTurn: À l’adversaire
    turnOf: À {name} de jouer
    roundWon: Manche gagnée. La suite ?
    inviting: En attente d’un ami
    offer: Propose une revanche
    asked: Revanche demandée
    won: Tu as gagné !
    lost: Tu as perdu.
    drawn: Match nul.
    wonOnTime: Gagné au temps !
    lostOnTime: Perdu au temps.
    abandoned: Rangée, sans perdant.
    wonBy: "{name} a gagné."
    rematch: Revanche ?
    outdated: Recharge pour la voir

  caption: "{game} : {caption}"

  left:
    seconds: encore {count, number} s
    minutes: encore {count, number} min
    hours: "{count, plural, one {encore # h} other {encore # h}}"

  age:
    now: à l’instant
    minutes: "{count, plural, one {il y a # min} other {il y a # min}}"
    hours: "{count, plural, one {il y a # h} other {il y a # h}}"
    days: "{count, plural, one {il y a # jour} other {il y a # jours}}"
