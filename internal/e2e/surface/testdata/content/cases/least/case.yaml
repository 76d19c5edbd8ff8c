title: Least
minutes: {requirements: 1, estimates: 1, topics: 1, architecture: 1, hard_parts: 1}
