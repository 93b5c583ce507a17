chapters:
  range:
    title: In Schussweite
    about: Wie weit ein Schuss reicht und wo man am besten steht.
  gaps:
    title: Mut zur Lücke
    about: Ein Schuss passt durch die kleinste Ritze.
  friends:
    title: Eigentor
    about: Dein Schuss trifft, was zuerst kommt, ob Freund oder Feind.
  jets:
    title: Überflieger
    about: Ein Jet fliegt über alles, aber runter muss er doch.
  boats:
    title: Alle an Bord
    about: Boote schießen nicht, aber sie nehmen Schützen mit.
  plans:
    title: Mit Köpfchen
    about: Basis oder Armee? Und was kommt zuerst?
  finale:
    title: Die letzten Seiten
    about: Alles, was du gelernt hast, auf einmal.
briefs:
  first-shot: Hinter dem Bach wartet ein roter Panzer. Brauchst du die Brücke?
  long-arm: Zwei Panzer hinterm Teich. Wer am nächsten steht, ist nicht immer erste Wahl.
  middle-ground: Ein Soldat, und auf jedem Feld ein Panzer. Lauf möglichst nicht zweimal.
  step-back: Der Wald verbirgt links und rechts einen Panzer. Wo herum geht es schneller?
  keyhole: Zwei Treffer, und diese Basis fällt. Zum Tor ist es ein weiter Umweg.
  standing-stones: Drei Panzer lauern rund um den Kreis. Sie zu jagen dauert den ganzen Tag.
  three-doors: In jedem Stall ein Panzer. Musst du wirklich an jede Tür klopfen?
  gates-in-a-row: Zwei Panzer stehen zwei Felder weiter, und hinter dir versteckt sich jemand.
  after-you: Dein Panzer hat die Reichweite, dein Soldat die beste Aussicht. Schade.
  bad-mooring: Der Kanal führt direkt zur roten Basis. Wer hat das Boot da liegen lassen?
  change-places: Am Ende des Stegs schießt es sich prima. Das findet der Soldat auch.
  parting-shot: Dein Soldat steht schon wieder im Weg. Muss er denn sofort weg?
  over-the-top: Vier haben sich hinterm Grat verschanzt, und alle schauen zu dir.
  clearings: Kein Jet landet auf Bäumen oder Wasser. Flieg über die Lichtungen zur Basis.
  island-hopping: Vier Späher auf vier Inseln, und nur ein Jet für alle.
  seat-taken: Die Meerenge ist zu breit für einen Flug, und die einzige Insel ist besetzt.
  ferry: Die Brücke ist weit. Wer nah am Boot steht, kann ein- und später aussteigen.
  pontoon: Der Fluss ist schmal, das Boot woanders. Wie wenig Fahrt reicht dir?
  right-passenger: An der Seefestung kann niemand landen. Ein Soldat steht schon am Boot.
  two-seats: An jedem Ufer ein Wachhaus, und nur ein Boot.
  doorkeepers: Das Haupttor liegt genau vor dir, und davor steht eine Schlange.
  easy-prize: Niemand bewacht die Basis. Ihre Armee bummelt über die Wiesen.
  three-lanes: Du musst in jede Gasse des Dorfs schauen. In welche zuerst?
  sitting-ducks: Nur vier halten die Bergstraße, und einen hast du schon im Visier.
  harbour-raid: Fünf Wachen hüten den Hafen. Überleg gut, wo du an Land gehst.
  eyrie: Kein Schuss erreicht diese Basis. Ihre Armee versteckt sich überall am Berg.
  delta: Sechs Gegner an vier Ufern. Das Boot kann auch ohne dich ablegen.
  citadel: Ein Riss in der Mauer, ein Fels im Meer und Arbeit für alle.
