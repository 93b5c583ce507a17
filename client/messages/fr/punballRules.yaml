learn: Apprends en jouant, en 1 min

win:
  title: Gagner
  goal: >-
    Touche la base adverse {hits, plural, one {une fois} other {# fois}} (moins sur une petite
    feuille), ou détruis tous les soldats, chars et avions adverses, passagers compris.
  turns: >-
    Bleu commence, puis on joue à tour de rôle. Un tour, c’est une action d’une seule unité : tirer,
    bouger ou embarquer. Tu peux abandonner à tout moment.

pull:
  title: L’élan et le timing
  aim: >-
    Touche une unité et choisis Bouger ou Tirer. Appuie où tu veux et glisse à l’opposé de ta cible,
    comme pour tendre un lance-pierre. Plus tu prends d’élan, jusqu’au cercle en pointillés, plus le
    trait est long.
  timing: >-
    Lâche quand la bille est sur le vert. Trop tôt ou trop tard, tu perds jusqu’à {loss, number,
    percent} de portée, et le trait dévie de {wobble, number}° au plus. La bille repasse sur le
    vert, alors prends ton temps.
  cancel: Lâche dans le petit cercle pour annuler. Tu ne perds pas ton tour.

strike:
  title: Tirer
  hit: >-
    Un trait s’arrête à la première chose qu’il rencontre. Un soldat, un char ou un avion est
    détruit, et une base encaisse un tir. Un bateau ne fait que l’arrêter. L’unité qui a tiré reste
    où elle est.
  friendlyFire: >-
    Tu peux détruire tes propres unités et toucher ta propre base. Cela ne rapporte de points à
    personne.

cover:
  title: Obstacles
  what: >-
    Les arbres, les rochers, les crêtes et les ruines sont des obstacles. Ils arrêtent tous les
    tirs, et toutes les unités sauf les avions. On ne peut pas les détruire.
  water: "L’eau et les ponts ne sont pas des obstacles : les tirs passent au-dessus."

move:
  title: Bouger
  streak: >-
    Bouger dessine un tracé noir, et tu ne peux plus changer d’avis : arrête-toi où tu veux sur sa
    partie verte, ou reste sur place. Tu peux traverser des unités, mais pas t’arrêter dessus.
  path: >-
    Pour un soldat ou un char, le chemin s’arrête à un obstacle, à l’une des bases, ou à l’eau s’il
    n’y a pas de pont.

jets:
  title: Avions
  text: >-
    Un avion survole tout. Il doit se poser en terrain libre ou sur un pont : jamais sur l’eau, un
    obstacle, une base ou une autre unité.

boats:
  title: Bateaux
  sail: Un bateau reste sur l’eau et passe sous les ponts. Il ne tire pas, et rien ne l’abîme.
  board: >-
    Un soldat ou un char peut embarquer sur un bateau de son camp à {reach, plural, one {# carreau}
    other {# carreaux}} au plus, sans obstacle ni base entre eux. Places à bord : {seats, number}.
  passengers: >-
    Les passagers ne peuvent ni tirer, ni être touchés, ni changer de bateau. Ils débarquent en
    bougeant, sur {reach, plural, one {# carreau} other {# carreaux}} d’eau au plus.

army:
  title: L’armée
  unit: Unité
  moves: Bouge
  fires: Tire
  points: Points
  kind: "{kind, select, soldier {soldat} tank {char} jet {avion} other {bateau}}"
  never: jamais
  none: aucun
  score: >-
    Les portées sont en carreaux. Tu marques les points de chaque unité que tu détruis, {base,
    number} par tir sur la base adverse, et {win, number} + {perRound, number} × le numéro de la
    manche pour une victoire.

quiet:
  title: Quand rien n’est touché
  limit: >-
    Une manche se termine aussi après {turns, plural, one {# tour} other {# tours}} de suite, en
    comptant ceux des deux camps, sans unité détruite ni base touchée.
  count: >-
    Le camp à qui il reste le plus de forces gagne. Additionne les points de ses unités, et {base,
    number} pour chaque tir que sa base peut encore encaisser. À totaux égaux, c’est match nul.

small:
  title: Petites feuilles
  skirmish: >-
    Une escarmouche est une courte manche, sur une petite feuille, avec quelques unités. Les ronds
    sous une base comptent les tirs qu’elle peut encaisser. Contre le robot, tu choisis son niveau,
    et rien ne compte pour le classement.
  limit: >-
    Une escarmouche a une limite de tours. À la limite, le camp à qui il reste le plus de forces
    gagne, en comptant comme ci-dessus. À égalité, c’est celui qui a le plus avancé vers la base
    adverse, et s’il y a encore égalité, c’est match nul. Le terrain pris tôt et tenu compte le
    plus, et le dernier tiers des tours ne compte pas du tout.
  solo: >-
    Dans une mission ou sur la feuille du jour, tu joues en solo, et Rouge ne bouge jamais. Gagne en
    un minimum de tours, avant qu’il n’en reste plus.

run:
  title: La campagne
  rounds: >-
    À deux, on joue une seule manche, et l’autre camp commence la revanche. Dans une bataille contre
    le robot, chaque victoire amène de nouvelles armées et un robot plus malin, jusqu’à la manche
    {last, number}, et ton score se cumule.
  bank: >-
    Après une victoire, inscris ton score pour le mettre au classement. Une défaite ou un match nul
    met fin à la campagne, et l’inscrit aussi. Seules sont classées les campagnes parties de la
    manche 1, sur les dix champs de bataille, en timing classique.

keys:
  title: Touches
  key: Touche
  does: Effet
  pick:
    key: Flèches ou U
    does: choisir une unité
  again:
    key: A
    does: reprendre la même unité
  verb:
    key: M, S, B
    does: Bouger, Tirer, Embarquer
  aim:
    key: Flèches
    does: viser par pas de {coarse, number}°, ou de {fine, number}° avec Maj
  power:
    key: "+ et −"
    does: régler l’élan ; sinon, zoomer
  release:
    key: Espace
    does: maintenir, et lâcher sur le vert
  land:
    key: Flèches, Entrée
    does: choisir l’arrivée, Aller ici
  back:
    key: Échap
    does: annuler, revenir ou passer
  last:
    key: L
    does: revoir le dernier tour
  whole:
    key: W
    does: vue entière

timeoutRule: >-
  Une fois le temps écoulé, tu passes ton tour, et une unité qui a un tracé reste sur place.
