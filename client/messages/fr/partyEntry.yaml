label: Créer ou rejoindre un tournoi
about: Une classe ou une bande, un code, et un podium à la fin.
