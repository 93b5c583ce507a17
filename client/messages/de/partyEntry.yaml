label: Turnier leiten oder mitspielen
about: Eine Klasse oder Bande, ein Code und am Ende ein Treppchen.
