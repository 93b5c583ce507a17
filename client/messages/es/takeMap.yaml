label: Copiar este mapa
backToEditor: Volver al editor
