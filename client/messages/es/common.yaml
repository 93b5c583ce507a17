# Glossary. sheet: hoja; square: casilla; side: bando; game, match: partida; round: ronda;
# turn: turno; run: campaña; bank: anotar; leaderboard: ranking; skirmish: escaramuza;
# puzzle: reto; party: torneo; host: quien organiza; seat: lugar; put away: archivar;
# rematch: revancha; resign: rendirse; unit: unidad (list of units: tropas); jet: avión;
# strike: disparar; hit: impacto; stroke: trazo; streak: estela (of days: racha); pull: estirar;
# power: fuerza; timing: ritmo; cover: obstáculo; ridge: sierra; board: embarcar; land: bajar;
# ball: bolita; slide: deslizar, movimiento; line: línea (drawn on the board: raya); notice: aviso.

blue: Azul
red: Rojo
theBot: Bot
back: Volver
close: Cerrar
done: Listo
home: Inicio
privacy: Qué se guarda sobre ti
reload: Recargar
save: Guardar
tryAgain: Reintentar
number: "{value, number}"
list: "{earlier}, {last}"
pageTitle: "{page} · {site}"

language: Idioma
languageNotLoaded: No se pudo cargar ese idioma. Revisa tu conexión.
