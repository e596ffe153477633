title: The Distraint
format: 1
id: 204b95bd
setting: fantasy
heroes:
- gudrun-pike
