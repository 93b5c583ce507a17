# sheet feuille · map carte · square carreau · side camp · turn tour · round manche · game partie
# skirmish escarmouche · battle bataille · run campagne · party tournoi · quick match match rapide
# soldier soldat · tank char · jet avion · boat bateau · cover obstacle · what is left forces
# Move Bouger · Strike Tirer · Board Embarquer · pull glisser, élan · let go lâcher · power force
# stroke trait · streak tracé · daily streak série · par objectif · puzzle casse-tête
# bot robot · clock chrono · seat place · host hôte · turn notice alerte de tour
# resign abandonner · put away ranger · bank inscrire · leaderboard classement · draw match nul
# ball boulette · board plateau · place poser · slide glisser · row rangée · line ligne

blue: Bleu
red: Rouge
theBot: Robot

back: Retour
close: Fermer
done: OK
home: Accueil
privacy: Ce qu’on garde sur toi
reload: Recharger
save: Valider
tryAgain: Réessayer

number: "{value, number}"
list: "{earlier}, {last}"
pageTitle: "{page} · {site}"

language: Langue
languageNotLoaded: Impossible de charger cette langue. Vérifie ta connexion.
