# Words that several screens share.

blue: Blue
red: Red
theBot: The bot

back: Back
close: Close
done: Done
home: Home
privacy: What is stored about you
reload: Reload
save: Save
tryAgain: Try again

number: "{value, number}"
# Adds one more item to a short list, such as "7 × 7, line of 4".
list: "{earlier}, {last}"
# A browser tab's title.
pageTitle: "{page} · {site}"

# The globe's name, for a screen reader.
language: Language
languageNotLoaded: That language could not be fetched. Check your connection.
