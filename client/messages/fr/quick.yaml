status:
  searching: On cherche quelqu’un…
  offline: Hors ligne, on réessaie…
  unanswered: Sans réponse, on réessaie…
  busy: Serveur occupé, on réessaie…
  found: Adversaire trouvé !
  cancelled: Trop tard pour annuler. On t’attend !
  away: Adversaire trouvé pendant ton absence.
foundSpoken: Adversaire trouvé. Ton match rapide s’ouvre dans un instant.

cancel: Annuler
play: Jouer
resign: Abandon
see: Ouvrir

stopped:
  cancelled: La recherche est annulée.
  otherGame: "La recherche de match rapide s’est arrêtée : tu as de la compagnie."
  idle: "La recherche de match rapide s’est arrêtée : tu semblais ne plus être là."

page:
  title: "Match rapide : {game}"
  idle: Défier un inconnu
  find: Trouver quelqu’un
  nobody: "Personne d’autre n’attend pour l’instant : cela peut prendre un moment."
  trouble: Impossible de trouver quelqu’un tant que le serveur ne répond pas.
  newcomer: Tu découvres ce jeu ?
  newcomerAdvice: >-
    Suis d’abord une petite leçon. La recherche ne commence qu’après : ton chrono ne tourne pas.
  learn: Apprendre
  skip: Passer
  underWay: Tu as un match en cours
  underWayAdvice: Son chrono tourne. Finis-le ou abandonne avant d’en chercher un autre.
  backToMatch: Retour à ton match

terms:
  watched: Tout le monde peut regarder ces parties.
  clock: "{span} par tour. Rater le premier fait perdre."
  someClock: Les tours sont chronométrés. Rater le premier fait perdre.
  names: Vous recevez des noms inventés.

meanwhile:
  title: En attendant
  about: La recherche continue. Ta partie est gardée.
  mission: Tenter une mission
  watch: Voir un match
  otherGame: Quelqu’un attend pour jouer à {game}

after:
  another: Autre adversaire
  back: Où j’en étais
