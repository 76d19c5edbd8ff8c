title: The holiday rush
numbers:
  peak_factor: {kind: count, is: 50}
