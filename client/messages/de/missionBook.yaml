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
missions:
  first-shot:
    name: Der erste Schuss
    brief: Hinter dem Bach wartet ein roter Panzer. Brauchst du die Brücke?
  long-arm:
    name: Der lange Arm
    brief: Zwei Panzer hinterm Teich. Wer am nächsten steht, ist nicht immer erste Wahl.
  middle-ground:
    name: Die goldene Mitte
    brief: Ein Soldat, und auf jedem Feld ein Panzer. Lauf möglichst nicht zweimal.
  step-back:
    name: Ein Schritt zurück
    brief: Der Wald verbirgt links und rechts einen Panzer. Wo herum geht es schneller?
  keyhole:
    name: Das Schlüsselloch
    brief: Zwei Treffer, und diese Basis fällt. Zum Tor ist es ein weiter Umweg.
  standing-stones:
    name: Hinkelsteine
    brief: Drei Panzer lauern rund um den Kreis. Sie zu jagen dauert den ganzen Tag.
  three-doors:
    name: Drei Türen
    brief: In jedem Stall ein Panzer. Musst du wirklich an jede Tür klopfen?
  gates-in-a-row:
    name: Tor hinter Tor
    brief: Zwei Panzer stehen zwei Felder weiter, und hinter dir versteckt sich jemand.
  after-you:
    name: Bitte nach dir
    brief: Dein Panzer hat die Reichweite, dein Soldat die beste Aussicht. Schade.
  bad-mooring:
    name: Falsch geparkt
    brief: Der Kanal führt direkt zur roten Basis. Wer hat das Boot da liegen lassen?
  change-places:
    name: Platztausch
    brief: Am Ende des Stegs schießt es sich prima. Das findet der Soldat auch.
  parting-shot:
    name: Ein Gruß zum Schluss
    brief: Dein Soldat steht schon wieder im Weg. Muss er denn sofort weg?
  over-the-top:
    name: Über den Berg
    brief: Vier haben sich hinterm Grat verschanzt, und alle schauen zu dir.
  clearings:
    name: Lichtblicke
    brief: Kein Jet landet auf Bäumen oder Wasser. Flieg über die Lichtungen zur Basis.
  island-hopping:
    name: Inselhüpfen
    brief: Vier Späher auf vier Inseln, und nur ein Jet für alle.
  seat-taken:
    name: Besetzt!
    brief: Die Meerenge ist zu breit für einen Flug, und die einzige Insel ist besetzt.
  ferry:
    name: Die Fähre
    brief: Die Brücke ist weit. Wer nah am Boot steht, kann ein- und später aussteigen.
  pontoon:
    name: Der Ponton
    brief: Der Fluss ist schmal, das Boot woanders. Wie wenig Fahrt reicht dir?
  right-passenger:
    name: Wer darf mit?
    brief: An der Seefestung kann niemand landen. Ein Soldat steht schon am Boot.
  two-seats:
    name: Zweisitzer
    brief: An jedem Ufer ein Wachhaus, und nur ein Boot.
  doorkeepers:
    name: Türsteher
    brief: Das Haupttor liegt genau vor dir, und davor steht eine Schlange.
  easy-prize:
    name: Leichte Beute
    brief: Niemand bewacht die Basis. Ihre Armee bummelt über die Wiesen.
  three-lanes:
    name: Drei Gassen
    brief: Du musst in jede Gasse des Dorfs schauen. In welche zuerst?
  sitting-ducks:
    name: Schießbude
    brief: Nur vier halten die Bergstraße, und einen hast du schon im Visier.
  harbour-raid:
    name: Sturm auf den Hafen
    brief: Fünf Wachen hüten den Hafen. Überleg gut, wo du an Land gehst.
  eyrie:
    name: Der Adlerhorst
    brief: Kein Schuss erreicht diese Basis. Ihre Armee versteckt sich überall am Berg.
  delta:
    name: Das Delta
    brief: Sechs Gegner an vier Ufern. Das Boot kann auch ohne dich ablegen.
  citadel:
    name: Die Zitadelle
    brief: Ein Riss in der Mauer, ein Fels im Meer und Arbeit für alle.
