"""What staff see and do. Each change commits together with its line of the log, and returns it."""
