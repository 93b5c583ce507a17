label: Copier cette carte
backToEditor: Retour à l’éditeur
