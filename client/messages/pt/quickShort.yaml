title: Partida rápida
terms: Com alguém ao acaso. Todos podem assistir
waiting: "{count, plural, one {# na fila} other {# na fila}}"
watch: Ver
watchWho: Ver {blue} contra {red}
