chapters:
  range:
    title: À bonne portée
    about: Jusqu’où va un tir, et où se placer.
  gaps:
    title: Sur la brèche
    about: Un tir passe par le moindre trou de souris.
  friends:
    title: Tirs amis
    about: Ami ou pas, le premier obstacle arrête ton tir.
  jets:
    title: À tire-d’aile
    about: Un avion survole tout, mais il faut bien qu’il se pose.
  boats:
    title: Tous à bord
    about: Les bateaux ne tirent pas, mais transportent les tireurs.
  plans:
    title: Un coup d’avance
    about: La base ou l’armée ? Et par quoi commencer ?
  finale:
    title: Les dernières pages
    about: Tout ce que tu as appris, d’un seul coup.
briefs:
  first-shot: Un char rouge attend de l’autre côté du ruisseau. As-tu besoin du pont ?
  long-arm: Deux chars après la mare. Ton unité la plus proche est-elle la bonne ?
  middle-ground: Un soldat, et un char dans chaque champ. Tâche de ne marcher qu’une fois.
  step-back: Le bois cache un char de chaque côté. Par où est-ce le plus court ?
  keyhole: Deux tirs abattront cette base. Mais sa porte est bien loin.
  standing-stones: Trois chars rôdent autour du cercle. Leur courir après prendrait la journée.
  three-doors: Un char dans chaque box. Faut-il vraiment frapper à toutes les portes ?
  gates-in-a-row: Deux chars à deux champs d’ici, et quelqu’un se cache derrière toi.
  after-you: Ton char a la portée, et ton soldat la meilleure vue. Dommage.
  bad-mooring: Le canal file droit vers la base rouge. Qui a laissé ce bateau là ?
  change-places: Le bout de la jetée, quel beau poste de tir ! Le soldat est bien de cet avis.
  parting-shot: Ton soldat gêne encore. Est-ce si pressé de le bouger ?
  over-the-top: Ils sont quatre, retranchés derrière la crête, tous tournés vers toi.
  clearings: On ne se pose ni sur les arbres ni sur l’eau. Va à la base par les clairières.
  island-hopping: Quatre guetteurs sur quatre îles, et un seul avion pour s’en occuper.
  seat-taken: Le détroit est trop large pour un seul vol, et l’unique île est occupée.
  ferry: Le pont est loin. Près d’un bateau, une unité peut embarquer, puis débarquer.
  pontoon: La rivière est étroite, le bateau est ailleurs. Navigue le moins possible.
  right-passenger: Impossible de débarquer au fort. Un soldat attend déjà près du bateau.
  two-seats: Un poste de garde sur chaque rive, et un seul bateau.
  doorkeepers: La grande porte est droit devant, et il y a la queue.
  easy-prize: Personne ne garde la base. Son armée est partie flâner dans les prés.
  three-lanes: Il faut jeter un œil dans chaque ruelle du village. Laquelle d’abord ?
  sitting-ducks: Ils ne sont que quatre sur la route du col, et tu en as déjà un dans le viseur.
  harbour-raid: Cinq gardes surveillent le port. Choisis bien où tu débarques.
  eyrie: Aucun tir n’atteint cette base. Son armée se cache dans toute la montagne.
  delta: Ils sont six, sur quatre rives. Le bateau peut très bien partir sans toi.
  citadel: Une fissure dans les murs, un rocher dans la mer, et du travail pour tous.
