title: Match rapide
terms: Avec un inconnu. Tout le monde peut regarder
waiting: "{count, plural, one {# en attente} other {# en attente}}"
watch: Voir
watchWho: Voir {blue} contre {red}
