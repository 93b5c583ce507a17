# Home's way back to a party.

back: Back to your party
match: Your match is waiting!
final: You are in the final!
podium: See your party’s podium
hide: Hide this party
