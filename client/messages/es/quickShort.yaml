title: Partida rápida
terms: Con alguien al azar. Cualquiera puede mirar
waiting: "{count, plural, one {# en espera} other {# en espera}}"
watch: Ver
watchWho: Ver a {blue} contra {red}
