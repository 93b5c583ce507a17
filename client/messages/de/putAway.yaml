title: Ausblenden oder beenden?
unanswered: Niemand ist beigetreten. Beendest du das Spiel, gilt sein Einladungslink nicht mehr.
stalled: >-
  {name} hat schon länger nicht gezogen. Beendest du das Spiel, gewinnt und verliert niemand.
hide: Nur ausblenden
end: Spiel beenden
