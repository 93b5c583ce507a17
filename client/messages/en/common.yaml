# Words that several screens share.

blue: Blue
red: Red
theBot: The bot

back: Back
close: Close
done: Done
home: Home
reload: Reload
save: Save
tryAgain: Try again

number: "{value, number}"
# A browser tab's title.
pageTitle: "{page} · {site}"
