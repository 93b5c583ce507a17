# Glossary. sheet: folha; square: casa; side: lado; game, match: partida; round: rodada;
# turn: jogada (whose: vez); run: campanha; bank: registrar; leaderboard: ranking;
# skirmish: escaramuça; puzzle: desafio; party: torneio; host: quem organiza; seat: lugar;
# put away: arquivar; rematch: revanche; resign: desistir; unit: unidade (list of units: tropas);
# jet: avião; strike: atirar, tiro; hit: acerto; stroke: traço; streak: rastro (of days: sequência);
# pull: puxar; power: força; timing: ritmo; cover: obstáculo; ridge: serra; left: em pé;
# board: embarcar; land: descer; ball: bolinha; slide: deslizar, movimento;
# line: linha (drawn on the board: risco); row: fileira; notice: aviso; practice: treino.

blue: Azul
red: Vermelho
theBot: Bot
back: Voltar
close: Fechar
done: Pronto
home: Início
privacy: O que se guarda sobre você
reload: Recarregar
save: Salvar
tryAgain: Tentar de novo
number: "{value, number}"
list: "{earlier}, {last}"
pageTitle: "{page} · {site}"

language: Idioma
languageNotLoaded: Não deu para carregar esse idioma. Confira sua conexão.
