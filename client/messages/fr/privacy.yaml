summary: >-
  Ni comptes, ni cookies, ni publicités, ni traceurs. Le nom est facultatif, et rien ne t’oblige à
  donner le tien.

keptFor: "Durée :"
seenBy: "Qui le voit :"
days: "{days, plural, one {# jour} other {# jours}}"
hours: "{hours, plural, one {# heure} other {# heures}}"

server:
  title: Sur le serveur
  host: >-
    La personne qui gère ce site peut lire tout cela, et ses sauvegardes peuvent le garder plus
    longtemps.

games:
  title: Tes parties
  kept: "{days, plural, one {# jour} other {# jours}} après le dernier coup"
  what: >-
    Les noms des joueurs et les coups. Une partie sans aucun coup ni invitation peut disparaître au
    bout de {hours, plural, one {# heure} other {# heures}}.
  who: >-
    Toute personne qui a le lien de la partie. Un match rapide figure dans une liste où tout le
    monde peut le regarder, sous des noms inventés.

leaderboard:
  title: Le classement
  kept: jusqu’à suppression
  what: >-
    Pour chaque campagne classée contre le robot : ton nom, ton score, la manche, la carte, et le
    moment où tu as atteint ce score.
  who: Tout le monde.

parties:
  title: Les tournois
  what: Ton nom, tes points et tes adversaires. Chaque match est gardé comme toute autre partie.
  who: Toute personne qui a le code du tournoi.

maps:
  title: Les cartes que tu partages
  what: >-
    La carte et son nom, mais pas qui l’a dessinée. La partager ou y jouer fait repartir le délai de
    zéro.
  who: Toute personne qui a le lien de la carte, ou celui d’une partie jouée dessus.

daily:
  title: La feuille du jour
  kept: jusqu’à {days, plural, one {# jour} other {# jours}}
  what: >-
    Si tu gagnes du premier coup : de quelle partie il s’agit, et combien de tours il t’a fallu.
  who: Tout le monde voit les totaux, sans les noms.

notices:
  title: Les alertes de tour
  kept: autant que la partie
  what: >-
    Si tu les actives, l’adresse à laquelle ton navigateur reçoit les alertes. Les désactiver la
    supprime.
  who: Aucun autre joueur. Les alertes voyagent chiffrées, par le service push de ton navigateur.

address:
  title: Ton adresse réseau
  kept: au choix du site
  what: >-
    Elle est gardée en mémoire pour que l’usage reste équitable, et les journaux du site peuvent la
    noter avec les pages que tu ouvres. Une partie contre le robot garde un code court qui en est
    tiré, commun à des milliers d’adresses.
  who: Aucun autre joueur.

browser:
  title: Dans ce navigateur
  kept: jusqu’à ce que tu l’effaces

seats:
  title: Tes places
  what: >-
    Les clés secrètes de tes parties, invitations et tournois, la dernière position de chaque
    partie, et tout coup pas encore envoyé. L’accueil oublie une partie que le serveur n’a plus.
  who: >-
    Toute personne qui utilise ce navigateur. Une clé est envoyée au serveur, qui n’en garde que
    l’empreinte.

records:
  title: Ton nom et tes records
  what: >-
    Ton nom et tes réglages, tes records, tes étoiles, ta série de feuilles du jour et les cartes
    que tu dessines.
  who: >-
    Toute personne qui utilise ce navigateur. Ton nom est envoyé quand tu lances ou rejoins une
    partie, et une carte quand elle est vérifiée, jouée ou partagée.

removal:
  title: Faire effacer tes données
  server: >-
    Pour faire supprimer une partie ou tes lignes du classement, adresse-toi à la personne qui gère
    ce site. Envoie-lui le lien de la partie, ou le nom inscrit sur ces lignes. Les tournois et les
    cartes partagées disparaissent tout seuls.
  browser: >-
    Pour vider ce navigateur, efface les données de ce site dans ses réglages. Tu perdras pour de
    bon tes places, tes records et les cartes que tu as dessinées.
