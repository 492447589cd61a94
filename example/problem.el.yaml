name: Το καλύτερο τμήμα
limits:
  time_limit: 1  # δευτερόλεπτα
  memory: 256  # MB
subtasks:  # το καθένα δίνει όλους τους βαθμούς του ή κανέναν
  - points: 30
    tests: [tests/small/*]
    description: κάθε αριθμός είναι από -1000 έως 1000
  - points: 70
    tests: [tests/small/*, tests/large/*]
    description: χωρίς άλλους περιορισμούς
