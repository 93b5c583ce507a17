title: La masquer ou l’arrêter ?
unanswered: >-
  Personne n’est venu. Si tu arrêtes la partie, son lien d’invitation ne marchera plus.
stalled: >-
  {name} n’a pas joué depuis un moment. Si tu arrêtes la partie, personne ne gagne ni ne perd.
hide: Juste la masquer
end: Arrêter la partie
