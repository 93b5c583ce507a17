# In the menu of a room on somebody's own map. It opens a copy in the editor.
label: Take this map
# In its place, for whoever came from the editor to try the map.
backToEditor: Back to the editor
