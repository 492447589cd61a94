name: Το καλύτερο τμήμα
limits:
  time_limit: 1  # δευτερόλεπτα
  memory: 256  # MB
