# A twist holds only what it changes. It may also have numbers, estimates and drop.
title: Scanners go offline
