name: The best stretch
limits:
  time_limit: 1  # seconds
  memory: 256  # MB
subtasks:  # each is all or nothing
  - points: 30
    tests: [tests/small/*]
    description: every number is from -1000 to 1000
  - points: 70
    tests: [tests/small/*, tests/large/*]
    description: no more limits
