title: ¿Ocultarla o terminarla?
unanswered: No ha entrado nadie. Si terminas la partida, su enlace de invitación dejará de funcionar.
stalled: "{name} lleva un rato sin jugar. Si terminas la partida, nadie gana ni pierde."
hide: Solo ocultarla
end: Terminarla
