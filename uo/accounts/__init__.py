"""Who a player is: names, passwords, sessions, email addresses and outside identities."""
