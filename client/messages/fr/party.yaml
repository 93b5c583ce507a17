title: Tournoi
named: Tournoi de {game}
final: La finale
opening: Recherche du tournoi…
stillTrying: Cette page continue d’essayer.
trouble: Pas de connexion. Ta place est gardée.

code:
  title: Rejoindre un tournoi
  label: Le code à l’écran
  go: OK
  malformed: >-
    Un code a {length, number} lettres et chiffres. Tu peux aussi coller le lien du tournoi.

make:
  title: Créer un tournoi
  about: >-
    Pour une classe ou toute une bande. On enchaîne les matchs, et les deux premiers vont en finale.
  game: Jeu
  minutes: Minutes
  names: Noms
  own: Au choix
  madeUp: Inventés
  submit: Créer le tournoi

noSuch:
  title: Tournoi introuvable
  advice: >-
    Aucun tournoi n’a le code {code}. Vérifie-le sur l’écran de l’hôte. Un tournoi est gardé un jour.
  badLink: Ce lien ne contient aucun code de tournoi. Il a peut-être été coupé.

join:
  about: "{minutes, plural, one {Une minute} other {# minutes}} de matchs, puis une finale."
  present: >-
    {count, plural, =0 {Personne n’est là avant toi.} one {# personne est déjà là.} other {#
    personnes sont déjà là.}}
  name: Ton nom
  shown: Tout le monde le verra. Laisse vide pour un nom inventé.
  madeUp: Tu recevras un nom inventé.
  submit: Entrer
  watch: Regarder
  podium: Voir le podium
  full:
    title: Ce tournoi est complet
    advice: >-
      Il compte {most, number} joueurs, c’est le maximum. Si l’hôte retire quelqu’un, tu pourras
      entrer ici.
  late:
    title: Trop tard pour entrer
    advice: Le temps du tournoi est écoulé. Tu peux encore regarder la finale.
  over:
    title: Ce tournoi est fini
    advice: La finale a été jouée. Demande un nouveau code à l’hôte.

removed:
  title: Tu n’es plus dans ce tournoi
  advice: L’hôte a retiré ton nom. Si tu jouais un match, il revient à ton adversaire.

lesson:
  waiting: Tu en es ! Apprends le jeu en attendant.
  begun: Le tournoi a commencé ! Finis ou passe.

time:
  left: Encore {time}
  paused: En pause à {time}
  up: Temps écoulé
  inMatch: "Tournoi · {time}"

roll:
  count: >-
    {count, plural, =0 {Personne pour l’instant} one {# personne est là} other {# personnes sont là}}
  empty: >-
    Scanne ou tape le code, et ton nom apparaît ici. On enchaîne les matchs, et les deux premiers
    vont en finale.

standings:
  title: Classement
  rule: "victoire : 2, nul : 1"
  top: les {shown, number} premiers sur {count, number}
  points: "{points, plural, one {# point} other {# points}}"
  place: >-
    {place, selectordinal, one {#re} other {#e}} place sur {count, number} pour toi, avec {points,
    plural, one {# point} other {# points}}

last:
  won: Tu as battu {name}.
  lost: Tu as perdu contre {name}.
  drew: Match nul contre {name}.

player:
  you: Tu es {name}
  waiting:
    title: Tu en es !
    about: Garde cette page ouverte. Ton premier match s’ouvrira quand l’hôte lancera le tournoi.
  playing:
    title: On cherche un adversaire…
    about: Ton match s’ouvre tout seul dès que quelqu’un est libre.
  resting:
    title: Sur le banc
    about: Tu gardes tes points. Si tu vas en finale, elle s’ouvrira ici.
  paused:
    title: L’hôte a mis en pause
    about: Les matchs reprendront à son signal.
  closing:
    title: Temps écoulé !
    about: >-
      {count, plural, =0 {La finale va commencer.} one {Le dernier match se termine. Ensuite, la
      finale.} other {# matchs se terminent. Ensuite, la finale.}}
  final:
    title: La finale est en cours
    about: Ensuite, le podium.
  rest: Faire une pause
  ready: J’y vais
  learn: S’entraîner
  next: Match suivant
  finalist: Tu es en finale. Bonne chance !
  toPodium: Voir le podium
  watch: Voir un match
  watchFinal: Voir la finale

invitation:
  title: Pour participer
  goTo: Va sur {address} et tape
  qrCode: "QR code : le lien du tournoi"
  link: Lien

screen:
  minutes: "{minutes, plural, one {# minute} other {# minutes}}"
  fullScreen: Plein écran
  play: Jouer aussi
  playIt: Jouer
  backToPlay: Retour au jeu
  playing: >-
    {count, plural, =0 {On forme les paires…} one {# match en cours} other {# matchs en cours}}
  paused: >-
    {count, plural, =0 {Pause : pas de nouveau match} one {Pause : # match à finir} other {Pause : #
    matchs à finir}}
  closing: >-
    {count, plural, =0 {Place à la finale…} one {Le dernier match, puis la finale} other {Les #
    derniers matchs, puis la finale}}
  idle: >-
    Pour recevoir un adversaire, il faut avoir la page du tournoi à l’écran, et avoir fini ou passé
    la leçon.
  draw: Match nul
  watch: Regarder {blue} contre {red}
  removed: (nom retiré)

host:
  title: Les commandes de l’hôte
  screen: Grand écran
  start: Lancer le tournoi
  tooFew: Lancer (2 minimum)
  pause: Pause
  resume: Reprendre
  end:
    label: Finir
    question: Finir le tournoi maintenant ?
    consequence: Les matchs en cours se terminent, puis les deux premiers jouent la finale.
    decline: Continuer
    confirm: Passer à la finale

players:
  title: Joueurs
  rename: Renommer
  renameWho: Renommer {name}
  newName: Nouveau nom
  orMadeUp: Laisse vide pour un nom inventé.
  remove: Retirer
  removeWho: Retirer {name}
  question: Retirer {name} ?
  consequence: Cette personne perd ses points et son match en cours. C’est définitif.
  decline: Garder
  confirm: Oui, retirer

podium:
  wins: "{name} gagne !"
  youWin: Tu gagnes le tournoi !
  place: "{place, selectordinal, one {#er} other {#e}}"
  own: Tu finis à la {place, selectordinal, one {#re} other {#e}} place sur {count, number}.
  beat: "{winner} a battu {loser} en finale."
  drawn: "Match nul en finale : c’est le classement qui départage."
  over: Le tournoi est fini
  noWinner: Il ne restait personne à la fin, donc personne ne gagne.
  hostAnother: En créer un autre
  joinAnother: En rejoindre un autre
