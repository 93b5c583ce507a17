title: Blitzspiel
terms: Gegen Unbekannt. Alle können zuschauen
waiting: "{count, plural, one {# wartet} other {# warten}}"
watch: Ansehen
watchWho: "Ansehen: {blue} gegen {red}"
