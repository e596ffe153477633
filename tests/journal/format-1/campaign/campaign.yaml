title: The Salt Road
format: 1
id: 50fa8af6
setting: fantasy
heroes:
- little-nim
- gudrun-pike
- odile-marsh
