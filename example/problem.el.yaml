name: Το καλύτερο τμήμα
limits:
  time_limit: 1  # δευτερόλεπτα
  memory: 256  # MB
input: |
  N
  A[N]
constraints:
  - 1 <= N <= 100
  - -10^9 <= A <= 10^9
subtasks:  # το καθένα παίρνει όσα αρχεία ελέγχου τηρούν τους περιορισμούς του
  - {points: 30, constraints: [-1000 <= A <= 1000]}
  - {points: 70}
# Μετά από αλλαγή εδώ ή στο solution.cpp: plegma generate ΦΑΚΕΛΟΣ --save-tests --force
