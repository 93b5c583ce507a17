label: Crea un torneo o entra en uno
about: Una clase o un grupo, un código y un podio al final.
