label: Crie um torneio ou entre em um
about: Uma turma ou um grupo, um código e um pódio no fim.
