names:
  millrace: Mühlbach
  appleorchard: Apfelgarten
  abbeyruins: Klosterruine
  herringharbour: Heringshafen
  brokenwall: Mauerbresche
  oxbowbend: Flussschleife
  corallagoon: Korallenlagune
  craterlake: Kratersee

ideas:
  millrace: Zwei Brücken, und die Mühle verdeckt die Sicht dazwischen.
  appleorchard: Schieß durch die Reihen, duck dich hinter die Stämme.
  abbeyruins: Soldaten kämpfen sich von Säule zu Säule.
  herringharbour: Zu Fuß durch die Stadt oder per Boot über die Bucht.
  brokenwall: Panzer brauchen eine Lücke. Jets nicht.
  oxbowbend: Der Fluss stoppt Panzer, aber nicht ihre Schüsse.
  corallagoon: Lang über die Planken oder kurz mit dem Boot.
  craterlake: Zwei Wege um den Berg herum, einer darüber.
