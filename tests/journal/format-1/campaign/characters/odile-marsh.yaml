name: Odile Marsh
pronouns: she/her
aspects:
  mental: {advantages: [Patient], disadvantages: [Superstitious]}
skills: {advantages: [Knots], disadvantages: [Can't Read]}
