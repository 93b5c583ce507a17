# Quick match, as the home page offers it.

title: Quick match
# Small print on the button: two lines of about 26 letters at most.
terms: With a stranger. Anyone can watch
# Beside the title, when someone is in the queue.
waiting: "{count, plural, one {# waiting} other {# waiting}}"
# A small button, and its full name.
watch: Watch
watchWho: Watch {blue} v {red}
