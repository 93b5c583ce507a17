button:
  ask: Préviens-moi quand c’est à moi
  busy: Un instant…
  "on": Alertes de tour activées
  onHint: Appuie pour les couper

turnedOn: >-
  Alertes de tour activées. Si tu n’es pas là quand vient ton tour, cet appareil te préviendra.
turnedOff: Alertes de tour désactivées.

trouble:
  notOn: Alertes non activées
  stillOn: Alertes toujours actives
  denied: >-
    Ce navigateur bloque les notifications de ce site. Autorise-les dans les réglages du site, par
    l’icône à côté de son adresse, puis réessaie. En navigation privée, c’est parfois impossible.
  unanswered: >-
    Le navigateur demande ton accord avant qu’un site envoie des notifications. Réessaie, et choisis
    Autoriser.
  noService: >-
    Ce navigateur n’a pas pu s’inscrire à son service de notifications. Il est peut-être hors ligne
    ou en navigation privée, ou ses messages push sont désactivés.
  meanwhile: Ta partie est gardée, et l’accueil indique quand c’est à toi.
  again: Réessayer

nudge:
  button: Faire signe
  line: À toi de jouer dans notre partie de {game} !
  about: Envoie ceci à ton ami. Le lien ouvre sa place dans le navigateur qui lui sert à jouer.
  label: Le message
