unreachable: Le serveur est injoignable. Vérifie ta connexion et réessaie.
unknown: Ça n’a pas marché. Recharge la page et réessaie.

byCode:
  bad_map: Ce fichier n’est pas une carte jouable.
  bad_options: >-
    Impossible de lancer une partie avec ces choix. Recharge la page et choisis à nouveau.
  bad_subscription: Les alertes de ce navigateur ne sont pas utilisables ici.
  bad_timing: "La connexion a flanché pendant ton élan : ça ne compte pas. Réessaie."
  foreign_origin: >-
    Cette page n’est pas à l’adresse du jeu, donc le serveur ne lui répond pas. Si tu gères ce site,
    fais transmettre l’en-tête Host par son proxy, ou règle --public-url.
  full: Le serveur n’a plus de place pour une autre partie. Réessaie plus tard.
  headers_too_large: Ce navigateur envoie trop de cookies à cette adresse. Efface-les et réessaie.
  illegal: Les règles ne le permettent pas.
  malformed: Le serveur n’a pas compris. Recharge la page et réessaie.
  newer_format: Le serveur est en cours de mise à jour. Réessaie dans un instant.
  no_client: Le serveur n’est pas encore prêt. Réessaie plus tard.
  no_press: "La connexion a été coupée pendant ton élan : ça ne compte pas. Réessaie."
  no_such_entrant: Cette personne n’est pas dans ce tournoi.
  no_such_map: Cette carte n’existe pas.
  no_such_party: Aucun tournoi n’a ce code. Vérifie-le et réessaie.
  no_such_room: Cette partie n’existe plus.
  no_such_run: Cette campagne n’est pas au classement.
  not_entrant: Tu n’as pas rejoint ce tournoi.
  not_found: Le serveur ne connaît pas la demande de cette page. Recharge la page et réessaie.
  not_host: Il faut être l’hôte pour faire cela.
  not_seated: Tu regardes ce match, tu n’y joues pas.
  not_your_turn: C’est à l’autre camp de jouer.
  party_closed: "Ce tournoi est fini, ou presque : on ne peut plus y entrer."
  rate_limited: Ça fait beaucoup d’un coup. Attends un instant, puis réessaie.
  seat_taken: Quelqu’un a déjà pris la place. Tu peux quand même regarder.
  short_pull: Prends plus d’élan avant de lâcher.
  stale: "La partie avait avancé entre-temps : ça ne compte pas."
  too_large: >-
    Ce fichier est bien trop gros pour être une carte. Une carte est un petit fichier texte qui
    finit par .json.
  too_slow: La connexion est trop lente pour l’instant. Réessaie.
  unavailable: Le serveur a un souci. Réessaie dans un instant.
  wrong_invite: >-
    Cette invitation n’est pas pour cette partie. Demande à ton ami de renvoyer le lien.
  wrong_method: Le serveur est en cours de mise à jour. Réessaie dans un instant.
  wrong_token: Cet appareil n’a pas de place dans cette partie.

byReason:
  abandon_needs_friend: On ne peut ranger qu’une partie avec un ami invité.
  abandon_on_own_turn: "C’est à toi de jouer : cette partie n’est donc pas bloquée."
  abandon_too_soon: >-
    Laisse-lui encore un peu de temps. Tu pourras ranger la partie dans {minutes, plural, one {#
    minute} other {# minutes}}.
  abandon_with_clock: "Cette partie a un chrono : elle finira toute seule si l’autre n’est plus là."
  entrant_removed: L’hôte a retiré ton nom de ce tournoi.
  host_token: "Tu as lancé cette partie : l’autre place est pour ton ami."
  invite_withdrawn: Ton ami a rangé cette partie. Demande une nouvelle invitation.
  log_full: >-
    Cette manche a connu trop de changements pour cela. Tu peux quand même continuer à jouer.
  match_not_over: On ne peut demander une revanche qu’une fois le match fini.
  match_over: Le match est fini.
  name_blocked: Ce nom contient un mot interdit ici. Choisis-en un autre.
  name_character: Ce nom contient un caractère impossible à afficher. Retape-le.
  name_too_long: Un nom a au plus {most, plural, one {# caractère} other {# caractères}}.
  names_are_fixed: On ne peut pas changer de nom dans cette partie.
  naming_other_side: Tu ne peux nommer que ton propre camp.
  naming_out_of_turn: Quand le chrono tourne, change de nom pendant ton tour.
  no_rematch_in_party: Il n’y a pas de revanche en tournoi.
  no_rematch_unjoined: "Personne n’a rejoint cette partie : il n’y a pas de revanche."
  no_such_room: >-
    Cette partie n’existe plus. Une partie est gardée {days, plural, one {# jour} other {# jours}}
    après son dernier coup, ou quelques heures si personne n’a joué.
  not_started: Le match commencera à l’arrivée de ton ami.
  party_full: Ce tournoi est complet.
  resigning_other_side: Tu ne peux abandonner que pour ton propre camp.
  too_many_new_rooms: >-
    Beaucoup de parties viennent d’être lancées depuis ton réseau. Attends un instant, puis réessaie.
  too_many_wrong_codes: >-
    Trop de codes faux sont venus de ton réseau. Attends une minute, puis réessaie.

  already_aboard: Un passager ne peut pas changer de bateau.
  boat_blocked: Un obstacle ou une base barre l’accès au bateau.
  boat_cannot_fire: Un bateau ne peut pas tirer.
  boat_full: >-
    Le bateau est plein : il transporte {seats, plural, one {# passager} other {# passagers}}.
  boat_too_far: Le bateau est à plus de {reach, plural, one {# carreau} other {# carreaux}}.
  cannot_board: Seul un soldat ou un char peut embarquer.
  enemy_unit: Cette unité est à l’autre camp.
  must_land: Choisis d’abord un point sur le tracé.
  no_streak: "Il n’y a pas de tracé où s’arrêter : bouge d’abord une unité."
  no_such_unit: Cette unité n’est pas sur la feuille.
  not_your_boat: Ce bateau n’est pas à toi.
  off_the_green: "L’unité ne peut pas s’arrêter là : choisis un point sur le vert."
  passenger_cannot_fire: Un passager ne peut pas tirer.
  round_not_won: Gagne d’abord la manche.
  round_over: La manche est finie.
  unranked_run: "Cette campagne est un entraînement : il n’y a rien à inscrire."

  map_not_served: Cette feuille n’est plus sur ce serveur.
  maps_full: >-
    Ce serveur n’a plus de place pour une autre carte partagée. Enregistre la tienne dans un
    fichier, ou réessaie plus tard.
  no_shared_map: >-
    Cette carte n’existe plus, ou le lien est incomplet. Une carte partagée est gardée {days,
    plural, one {# jour} other {# jours}} après son dernier partage ou sa dernière partie.
  no_solution: Cette carte n’a pas de solution à montrer.
  no_such_day: >-
    Il n’y a pas de feuille ce jour-là. Chaque feuille sort le jour dit, et reste environ un mois.
  sheet_not_made: La feuille de ce jour n’a pas pu être dessinée. Réessaie dans un instant.
  solo_needs_still: "Cette carte est faite pour deux camps : on ne peut pas y jouer en solo."
  solution_secret: >-
    La solution reste secrète tant que la journée n’est pas finie dans le monde entier.
  still_needs_solo: "Cette carte est un casse-tête : on ne peut y jouer qu’en solo."

  must_place: Pose toutes tes boulettes avant d’en glisser une.
  must_slide: "Toutes tes boulettes sont posées : fais-en glisser une."
  not_a_neighbour: Une boulette suit un trait de la grille, jusqu’au point voisin.
  not_your_ball: Tu n’as pas de boulette sur ce point.
  off_the_board: Ce point est hors du plateau.
  point_taken: Il y a déjà une boulette sur ce point.

byMapFault:
  file_empty: Le fichier est vide.
  file_too_deep: Ce fichier imbrique bien plus de crochets et d’accolades qu’une carte.
  file_too_large: >-
    Ce fichier est trop gros pour être une carte. Une carte est un fichier texte de {kib, number} Ko
    au plus, qui finit par .json.
  not_an_object: >-
    Ce fichier n’est pas une carte. Une carte est un seul objet JSON, entre accolades.
  not_text: >-
    Ce fichier n’est pas une carte, ou n’est pas enregistré en UTF-8. La ligne {line, number} n’est
    pas du texte lisible.

  json_comma: "ligne {line, number}, colonne {column, number} : une virgule en trop."
  json_comment: >-
    ligne {line, number}, colonne {column, number} : il n’y a pas de commentaires en JSON.
  json_quotes: >-
    ligne {line, number}, colonne {column, number} : le JSON demande des guillemets droits (").
  json_syntax: >-
    ligne {line, number}, colonne {column, number} : ce n’est pas du JSON, le format des cartes.
  json_unclosed: >-
    ligne {line, number}, colonne {column, number} : le fichier se termine sans fermer ses crochets
    ou ses accolades.

  broken_unicode: "{path} : ce texte contient de l’Unicode invalide."
  count_range: "{path} : il faut une valeur de 1 à {most, number}."
  expected_boolean: "{path} : il faut true ou false, sans guillemets."
  expected_integer: "{path} : il faut un nombre entier, sans guillemets."
  expected_length: >-
    {path} : il faut une liste de {length, plural, one {# élément} other {# éléments}}.
  expected_list: "{path} : il faut une liste, entre crochets."
  expected_number: "{path} : il faut un nombre, sans guillemets."
  expected_object: "{path} : il faut un objet, entre accolades."
  expected_text: "{path} : il faut du texte, entre guillemets droits."
  field_missing: "{path} : ce champ manque."
  field_repeated: "{path} : ce champ est donné deux fois."
  number_range: "{path} : les nombres ne doivent pas dépasser ±{most, number}."
  unknown_kind: "{path} : {value} ne figure pas parmi {allowed}."
  unknown_side: "{path} : {value} n’est ni 0 ni 1."

  base_off_sheet: "{path} : la base sort de la feuille."
  bases_overlap: "{path} : la base chevauche l’autre."
  map_format: >-
    {path} : cette version de Punball ne lit que les cartes de format 1 à {format, number}.
  map_name_blocked: Le nom de la carte contient un mot interdit ici. Choisis-en un autre.
  map_name_character: "{path} : {character} est un caractère de contrôle."
  map_name_length: >-
    {path} : le nom d’une carte a de 1 à {most, plural, one {# caractère} other {# caractères}}.
  sheet_size: >-
    {path} : une feuille fait de 1 à {most, plural, one {# carreau} other {# carreaux}} dans chaque
    sens.

  circle_or_polygon: "{path} : une forme a soit un champ circle, soit un champ polygon."
  circle_radius: "{path} : le rayon doit être supérieur à 0."
  polygon_corners: "{path} : il faut à un polygon au moins 3 sommets différents."
  polygon_crosses: "{path} : le contour se croise ou se touche en [{x}, {y}]."
  too_many_shapes: >-
    {path} : {count, plural, one {# forme} other {# formes}}, alors qu’une carte en a au plus {most,
    number}.
  too_many_vertices: >-
    {path} : {count, plural, one {# sommet} other {# sommets}}, alors qu’une carte en a au plus
    {most, number}.

  army_size: >-
    {path} : le camp {side, number} {count, plural, =0 {n’a aucune unité} one {a # unité} other {a #
    unités}}, alors qu’il en faut de 1 à {most, number}.
  boat_on_land: "{path} : le bateau {unit} n’est pas sur l’eau."
  only_boats: >-
    {path} : il faut au camp {side, number} un soldat, un char ou un avion, car les bateaux ne
    tirent pas.
  unit_id: >-
    {path} : un id a de 1 à 16 lettres, chiffres, _ ou -, et commence par une lettre ou un chiffre.
  unit_id_taken: "{path} : {unit} est déjà pris par {other}."
  unit_in_water: "{path} : {unit} est dans l’eau, sans pont dessous."
  unit_off_sheet: "{path} : {unit} dépasse de la feuille."
  unit_overlaps: >-
    {path} : {unit} chevauche {obstacle, select, tree {l’arbre} rock {le rocher} ridge {la crête}
    ruin {la ruine} base {la base} other {l’obstacle}} en {other}.
  units_overlap: "{path} : {unit} chevauche {obstacle} en {other}."
