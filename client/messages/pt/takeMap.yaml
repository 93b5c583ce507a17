label: Copiar este mapa
backToEditor: Voltar ao editor
