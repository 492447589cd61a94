name: The best stretch
limits:
  time_limit: 1  # seconds
  memory: 256  # MB
input: |
  N
  A[N]
constraints:
  - 1 <= N <= 100
  - -10^9 <= A <= 10^9
subtasks:  # each is all or nothing, and takes every test that meets its constraints
  - {points: 30, constraints: [-1000 <= A <= 1000]}
  - {points: 70}
# After a change here or in solution.cpp: plegma generate FOLDER --save-tests --force
