"""What results add up to: leaderboards, streaks, ratings and Stats."""
