difficulties: {easy: 9, normal: 12, hard: 15, impossible: 17}

# Added to a task's difficulty.
task_modifiers:
  no tools: 1
  no materials: 1
  in combat: 1
  bad conditions: 1
  related profession: 1
  distant profession: 2
  no applicable skill: 3

# Added to the roll to hit.
attack_modifiers:
  from behind: 1
  from below: -1
  target fallen: 1
  target lower: 1
  target helpless: 3
  target dodging: -3
  large target: 1
  small target: -1
  ganging up: 1         # for each attacker after the second
  low light: -1
  bad weather: -1
  no light: -3
  blind: -3
  horrible weather: -3
  close range: 1        # up to half the weapon's range
  in range: 0
  long range: -1        # up to one and a half times
  extreme range: -3     # up to twice
