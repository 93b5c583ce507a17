# Home's link to parties. It has a file to itself, since the rest is not in the first load.

label: Host or join a party
about: A class or a crowd, one code, and a podium at the end.
