# In the menu of a room on somebody's own map. It opens a copy in the editor.
label: Take this map
