label: Karte übernehmen
backToEditor: Zurück zum Editor
