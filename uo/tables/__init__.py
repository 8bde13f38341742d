"""Live play: seats, a log of actions, and the clock. `Rules` says what is played."""
