name: The best stretch
limits:
  time_limit: 1  # seconds
  memory: 256  # MB
