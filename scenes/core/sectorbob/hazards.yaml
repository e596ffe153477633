# Each does one bruising wound for every whole interval, and armor is no help.
hazards:
  - {name: weak poison, unit: minutes}
  - {name: strong poison, unit: turns}
  - {name: weak disease, unit: days}
  - {name: strong disease, unit: hours}
  - {name: weak electrocution, every: 5, unit: turns, shock: yes}
  - {name: strong electrocution, unit: turns, shock: yes}
  - {name: weak exposure, unit: days}
  - {name: strong exposure, unit: hours}
  - {name: drowning or no air, every: 5, unit: turns}
  - {name: falling, every: 8, unit: metres, shock: yes}
  - {name: impact, every: 200, unit: kg, shock: yes}
